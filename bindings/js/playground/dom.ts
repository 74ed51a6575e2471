/** Making and finding elements. Strings only ever become text, never markup. */

type Child = Node | string;
type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<HTMLElementTagNameMap[Tag]>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<Tag> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(
  label: string,
  onclick: () => void,
  properties: Properties<"button"> = {},
): HTMLButtonElement {
  return element("button", { onclick, ...properties }, label);
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** For the library's own pictures, in which it has escaped any text of the user's. */
export function svgElement(svg: string): SVGSVGElement {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("svg");
  if (!root) throw new Error("The picture cannot be shown.");
  return document.adoptNode(root);
}

/** Scrolls a list to one of its items, and leaves the page where it is. */
export function reveal(item: HTMLElement, list: HTMLElement): void {
  const [inner, outer] = [item.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.min(inner.top - outer.top - 8, Math.max(0, inner.bottom - outer.bottom + 8));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function wordsOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Tells the user something, until the next thing that they do. */
export function notify(words: string, kind: "good" | "bad" = "bad"): void {
  Object.assign(byId("notice"), { textContent: words, className: kind });
}

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} is copied.`, "good");
  } catch {
    notify("The browser does not let this page copy.");
  }
}

export function save(text: string | Blob, fileName: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  element("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
