/** Keeps the text across a reload, and the texts that others have replaced. */
import type { Work } from "./work.js";

const KEY = "ludex playground";
const MOST_EARLIER = 20;

/** A tab has its own store. A new tab starts from what any tab stored last. */
const STORES = [() => sessionStorage, () => localStorage];

/** A browser may refuse a store altogether. */
function readFrom(store: () => Storage): Work[] {
  try {
    const works: unknown = JSON.parse(store().getItem(KEY) ?? "[]");
    return Array.isArray(works) ? (works as Work[]).filter(({ text }) => typeof text === "string") : [];
  } catch {
    return [];
  }
}

/** Stores as many as fit, and returns how many. */
function writeTo(store: () => Storage, works: readonly Work[]): number {
  const stored = works.map((work) => ({ ...work, file: undefined }));
  for (; stored.length; stored.pop()) {
    try {
      store().setItem(KEY, JSON.stringify(stored));
      break;
    } catch {
      continue;
    }
  }
  return stored.length;
}

export class Shelf {
  /** The latest first. At the start, that is what the page showed before it was loaded. */
  readonly earlier: Work[] = STORES.map(readFrom).find((works) => works.length) ?? [];

  put(work: Work): void {
    const twin = this.earlier.findIndex(({ text, file }) => text === work.text && file === work.file);
    if (twin >= 0) this.earlier.splice(twin, 1);
    this.earlier.unshift(work);
    const spare = this.earlier.findLastIndex(({ file }) => !file?.hasUnsavedMends);
    if (this.earlier.length > MOST_EARLIER && spare > 0) this.earlier.splice(spare, 1);
  }

  /** False if leaving the page would lose something. */
  store(current: Work): boolean {
    const works = [current, ...this.earlier];
    const [kept] = STORES.map((store) => writeTo(store, works));
    return Boolean(kept) && !works.some(({ file }) => file?.hasUnsavedMends);
  }
}
