/** A record's tree as a list of spans in the editor, and the colours that come of it. */
import { type NotationRecord, type Options, tree } from "ludex";
import { type Span, spanIn } from "./editor.js";

export interface Row extends Span {
  readonly kind: string;
  readonly depth: number;
  readonly isLeaf: boolean;
}

const COLOURS = 5;
/** In characters, on both sides of the cursor. */
const COLOURED_REACH = 10_000;

/** In the order of the text, each node before its children. An invalid record has none. */
export function rowsOf(record: NotationRecord, options: Options): Row[] {
  const rows: Row[] = [];
  const root = record.valid && tree(record.text, record.notation, options);
  const pending = root ? [{ node: root, depth: 0 }] : [];
  for (let next; (next = pending.pop());) {
    const { node, depth } = next;
    rows.push({ kind: node.kind, ...spanIn(record, node), depth, isLeaf: !node.children.length });
    for (const child of node.children.toReversed()) pending.push({ node: child, depth: depth + 1 });
  }
  return rows;
}

/** Notations share the names of the commonest kinds. Any other gets a colour by chance, but always the same. */
export function styleOf(kind: string): string {
  if (kind === "move" || kind === "comment") return `kind-${kind}`;
  let sum = 0;
  for (const letter of kind) sum += letter.charCodeAt(0);
  return `kind-${sum % COLOURS}`;
}

export function coloursAround(
  cursor: number,
  records: readonly NotationRecord[],
  options: Options,
): (Span & { style: string })[] {
  return records
    .filter(
      ({ offset, text }) =>
        offset < cursor + COLOURED_REACH && offset + text.length > cursor - COLOURED_REACH,
    )
    .flatMap((record) => rowsOf(record, options))
    .filter(({ isLeaf, from }) => isLeaf && Math.abs(from - cursor) < 2 * COLOURED_REACH)
    .map(({ from, to, kind }) => ({ from, to, style: styleOf(kind) }));
}
