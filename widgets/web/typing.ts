/** What has been entered in a screen's forms, and that Python has not yet been told. */
import type { Edits } from "./messages.ts";

interface Entered {
  move: string;
  revision: number | null;
  /** The latest change comes last. */
  values: Map<string, string>;
}

export class Typing {
  private forms: Entered[] = [];

  get isEmpty(): boolean {
    return this.forms.length === 0;
  }

  enter(move: string, revision: number | null, name: string, value: string): void {
    let form = this.forms.at(-1);
    if (form?.move !== move || form.revision !== revision) {
      form = { move, revision, values: new Map() };
      this.forms.push(form);
    }
    form.values.delete(name);
    form.values.set(name, value);
  }

  unsent(): Edits[] {
    return this.forms.map((form) => ({ ...form, values: Object.fromEntries(form.values) }));
  }

  /** Whatever has been changed again since it was `sent` is still unsent. */
  forget(sent: Edits[]): void {
    for (const [place, { values }] of sent.entries()) {
      const form = this.forms[place];
      for (const [name, value] of Object.entries(values)) {
        if (form?.values.get(name) === value) form.values.delete(name);
      }
    }
    this.forms = this.forms.filter(({ values }) => values.size > 0);
  }

  clear(): void {
    this.forms = [];
  }
}
