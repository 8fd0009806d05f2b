/** Settings of this device. The theme's head script puts them on <html> before first paint. */
import { closest, remembered } from "./site.ts";

const OPPOSITE: Record<string, string> = { on: "off", off: "on", light: "dark", dark: "light" };

export const settings = {
  get(name: string): string {
    return document.documentElement.dataset[name] ?? "";
  },
  flip(name: string): void {
    const value = OPPOSITE[settings.get(name)] ?? "on";
    document.documentElement.dataset[name] = value;
    remembered.set(name, value);
  },
};

/** An evening's game outlasts sunset, so follow the device until the reader picks a theme. */
export function followDeviceTheme(): void {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", ({ matches }) => {
    const device = matches ? "dark" : "light";
    document.documentElement.dataset.theme = remembered.get("theme") ?? device;
  });
}

/** Buttons that need no Python: a setting, a dialog, or the printer. */
export function watchButtons(): void {
  document.addEventListener(
    "click",
    (event) => {
      const { setting, dialog, print } = closest(event, "button")?.dataset ?? {};
      if (setting) settings.flip(setting);
      if (dialog) (document.getElementById(dialog) as HTMLDialogElement).showModal();
      if (print !== undefined) window.print();
    },
    { capture: true },
  );
}
