/** Buttons that write into the box beside them: a stepper's two, and the keys of the dice pad. */

function stepped(box: HTMLInputElement, by: string): string {
  const { low, high } = box.dataset;
  const number = (Number.parseInt(box.value, 10) || 0) + Number(by);
  return String(Math.max(Number(low), Math.min(Number(high), number)));
}

function padded(box: HTMLInputElement, key: string): string {
  const faces = box.value.match(/10|\d/g) ?? [];
  return (key === "back" ? faces.slice(0, -1) : [...faces, key]).join(" ");
}

/** Returns the box that the button has written into, if it is one of these. */
export function pressNumberKey(button: HTMLElement): HTMLInputElement | undefined {
  const { step, pad } = button.dataset;
  const box = button.closest(".stepper, .real-dice")?.querySelector("input");
  if (!box || !(step || pad)) return undefined;
  box.value = step ? stepped(box, step) : padded(box, pad ?? "");
  return box;
}
