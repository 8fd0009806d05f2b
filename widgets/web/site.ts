/** Where the site is. Worked out from this script's own address, so any host or path will do. */
export const root = new URL("../../", import.meta.url);

/** Sites on one origin share storage, so every key says whose it is. */
export const storageName = `tableside:${root.pathname}`;

/** Small preferences. Storage may be blocked, and then they last only as long as the page. */
export const remembered = {
  get(key: string): string | null {
    try {
      return localStorage.getItem(storageName + key);
    } catch {
      return null;
    }
  },
  set(key: string, value: string): void {
    try {
      localStorage.setItem(storageName + key, value);
    } catch {
      // The setting still holds on the page's root element.
    }
  },
};

export function closest<T extends HTMLElement>(event: Event, selector: string): T | null {
  return event.target instanceof Element ? event.target.closest<T>(selector) : null;
}

/** A copy of one of the theme's templates, which hold all of the shell's own words. */
export function fromTemplate<T extends HTMLElement>(id: string): T {
  const template = document.getElementById(id) as HTMLTemplateElement;
  return template.content.firstElementChild?.cloneNode(true) as T;
}

export function said(id: string): string {
  return fromTemplate(id).textContent ?? "";
}
