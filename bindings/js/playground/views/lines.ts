/** The moves of a game with their variations, as a list to click, and where each stands in the text. */
import type { GameNode, Move, TreeNode } from "ludex";
import { button, element, reveal } from "../dom.js";

const GLYPHS: Record<number, string | undefined> = {
  ...{ 1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: " □" },
  ...{ 10: " =", 13: " ∞", 14: " ⩲", 15: " ⩱", 16: " ±", 17: " ∓", 18: " +−", 19: " −+" },
};

/** Looks through nodes that only set pieces up. */
function childrenWithMoves(node: GameNode): GameNode[] {
  return node.children.flatMap((child) => (child.ply > node.ply ? [child] : childrenWithMoves(child)));
}

/** The moves are in the order of a walk, in which a variation follows the move that it replaces. */
function matchMoves(root: GameNode, moves: readonly Move[]): Map<GameNode, Move> {
  const matched = new Map<GameNode, Move>();
  const lastAtDepth: GameNode[] = [];
  for (const move of moves) {
    let parent = lastAtDepth[move.depth] ?? lastAtDepth.at(-1) ?? root;
    while (parent.parent && (parent.ply >= move.ply || !matched.has(parent))) parent = parent.parent;
    const free = childrenWithMoves(parent).filter((child) => !matched.has(child));
    const node = (free.length > 1 ? free.find(({ san }) => san === move.san) : undefined) ?? free[0];
    if (!node) continue;
    matched.set(node, move);
    lastAtDepth.splice(move.depth, Infinity, node);
  }
  return matched;
}

/** The comments that open a variation, and so follow no move, by the offset of the move after them. */
export function openingComments(text: string, root: TreeNode): Map<number, string> {
  const found = new Map<number, string>();
  let waiting: string[] | undefined;
  for (let pending = [root], node; (node = pending.pop());) {
    if (node.kind === "variation") waiting = [];
    if (node.kind === "comment") waiting?.push(text.slice(node.offset, node.offset + node.length));
    if (node.kind === "move") {
      if (waiting?.length) found.set(node.offset, waiting.join(" "));
      waiting = undefined;
    }
    for (const child of node.children.toReversed()) pending.push(child);
  }
  return found;
}

export class Lines {
  readonly list = element("div", { className: "moves", role: "group", ariaLabel: "Moves" });
  moves = new Map<GameNode, Move>();
  #openings = new Map<number, string>();
  readonly #buttons = new Map<GameNode, HTMLElement>();
  readonly #goTo: (node: GameNode) => void;

  constructor(goTo: (node: GameNode) => void) {
    this.#goTo = goTo;
  }

  show(root: GameNode, moves: readonly Move[], openings: Map<number, string>): void {
    this.#openings = openings;
    this.moves = matchMoves(root, moves);
    this.#buttons.clear();
    this.list.replaceChildren();
    this.#putLine(this.list, root);
  }

  light(node: GameNode): void {
    this.list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const chosen = this.#buttons.get(node);
    chosen?.setAttribute("aria-current", "step");
    if (chosen) reveal(chosen, this.list);
  }

  /** Such as "12… Nf6!". The number can be left out where the move before has the same. */
  nameOf(node: GameNode, hasNumber = true): string {
    const { parent } = node;
    const move = this.moves.get(node);
    if (!move || !parent) return parent ? "Setup" : "Start";
    const isReply = this.moves.get(parent)?.number === move.number;
    const number = isReply ? (hasNumber ? `${move.number}… ` : "") : `${move.number}. `;
    return number + move.san + move.nags.map((glyph) => GLYPHS[glyph] ?? ` $${glyph}`).join("");
  }

  #putLine(line: HTMLElement, first: GameNode): void {
    const opening = this.#openings.get(this.moves.get(first)?.offset ?? -1);
    if (opening) line.append(element("span", { className: "kind-comment" }, opening));
    let isInterrupted = true;
    let alternatives: GameNode[] = [];
    for (let node: GameNode | undefined = first; node; [node, ...alternatives] = node.children) {
      const own = node;
      const made = button(this.nameOf(own, isInterrupted), () => this.#goTo(own), { tabIndex: -1 });
      const { comment } = this.moves.get(own) ?? own;
      this.#buttons.set(own, made);
      line.append(made, ...(comment ? [element("span", { className: "kind-comment" }, comment)] : []));
      for (const other of alternatives)
        this.#putLine(line.appendChild(element("div", { className: "variation" })), other);
      isInterrupted = Boolean(comment) || alternatives.length > 0;
    }
  }
}
