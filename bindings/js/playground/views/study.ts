/** A game to step through and to play on. Each change goes into the text, whose history undoes it. */
import { Game, type GameNode, type Options, tree, walk } from "ludex";
import { button, element, notify, save } from "../dom.js";
import { spanIn } from "../editor.js";
import { Board } from "./board.js";
import { Lines, openingComments } from "./lines.js";
import { reasonFor, type Rendering, type Subject, validRecord } from "./view.js";

function pathTo(node: GameNode): number[] {
  const path = [];
  for (let child = node, parent; (parent = child.parent); child = parent)
    path.push(parent.children.indexOf(child));
  return path.reverse();
}

/** As far as the path leads. */
function nodeAt(root: GameNode, path: readonly number[]): GameNode {
  let node = root;
  for (const index of path) {
    const child = node.children[index];
    if (!child) break;
    node = child;
  }
  return node;
}

function endOf(node: GameNode): GameNode {
  for (let next; (next = node.children[0]);) node = next;
  return node;
}

/** A game without rules has no picture and lists no moves. */
function orElse<Result>(ask: () => Result, otherwise: Result): Result {
  try {
    return ask();
  } catch {
    return otherwise;
  }
}

export class Study implements Rendering {
  readonly content: HTMLElement;
  readonly #subject: Subject;
  readonly #options: Options;
  readonly #offset: number;
  readonly #board = new Board((move) => this.#change(() => this.#node.play(move)));
  readonly #lines = new Lines((node) => this.#goTo(node));
  readonly #players = element("p", { className: "players" });
  readonly #caption = element("span", { className: "caption", role: "status" });
  readonly #comment = element("textarea", { ariaLabel: "Comment", placeholder: "Comment", rows: 2 });
  readonly #promote = button("Promote", () => this.#change(() => (this.#node.promote(), this.#node)), {
    title: "Make this line the main one",
  });
  readonly #remove = button("Remove", () => this.#removeLine(), {
    title: "Remove this move and all after it",
  });
  #text: string;
  #game: Game;
  #node: GameNode;

  constructor(subject: Subject) {
    const isNew = !subject.record && !subject.editor.text.trim();
    ({ text: this.#text, offset: this.#offset } = isNew ? { text: "", offset: 0 } : validRecord(subject));
    this.#subject = subject;
    this.#options = Object.fromEntries(
      Object.entries(subject.options).filter(([name]) => !["at", "strict"].includes(name)),
    );
    this.#game = this.#openGame();
    this.#node = this.#game.root;
    this.#comment.oninput = () => this.#change(() => this.#setComment(), true);
    const board = element("div", { className: "board" }, this.#board.figure, this.#stepping());
    const side = element("div", { className: "side" }, this.#lines.list, this.#comment);
    this.content = element("div", { className: "study" }, this.#players, board, side, this.#tools());
    this.#showGame();
  }

  follow(): void {
    const { place, editor, options } = this.#subject;
    const { root } = this.#game;
    const before = [...this.#lines.moves].filter(([, move]) => this.#offset + move.offset <= editor.cursor);
    let node = before.sort(([, one], [, other]) => other.offset - one.offset)[0]?.[0] ?? root;
    const { at } = options;
    if (typeof at === "string" && node === root)
      node = /^\d{1,6}$/.test(at)
        ? nodeAt(root, Array<number>(Number(at)).fill(0))
        : orElse(() => this.#game.at(at), root);
    this.#goTo(place.path ? nodeAt(root, place.path) : node, place.path !== undefined, false);
  }

  press(key: string): boolean {
    const node = this.#node;
    const siblings = node.parent?.children ?? [node];
    const sibling = (step: number): GameNode | undefined =>
      siblings.at((siblings.indexOf(node) + step) % siblings.length);
    const find = {
      ArrowLeft: () => node.parent,
      ArrowRight: () => node.children[0],
      ArrowUp: () => sibling(-1),
      ArrowDown: () => sibling(1),
      Home: () => this.#game.root,
      End: () => endOf(node),
    }[key];
    if (find) this.#goTo(find() ?? node);
    return find !== undefined;
  }

  close(): void {
    this.#game.close();
  }

  #openGame(): Game {
    return new Game(this.#text, this.#subject.notation.name, this.#options);
  }

  #stepping(): HTMLElement {
    const step = (label: string, ariaLabel: string, key: string): HTMLElement =>
      button(label, () => this.press(key), { ariaLabel, title: ariaLabel });
    const back = [step("«", "Start", "Home"), step("‹", "Back", "ArrowLeft")];
    const on = [step("›", "Forward", "ArrowRight"), step("»", "End", "End")];
    return element("div", { className: "steps" }, ...back, this.#caption, this.#board.choices, ...on);
  }

  #tools(): HTMLElement {
    const { editor, notation } = this.#subject;
    const typed = element("input", {
      ariaLabel: "Move to play",
      placeholder: "Move",
      size: 7,
      spellcheck: false,
    });
    typed.onkeydown = ({ key }) => {
      if (key === "Enter" && this.#change(() => this.#node.play(typed.value.trim()))) typed.value = "";
    };
    return element(
      "div",
      { className: "tools" },
      typed,
      this.#promote,
      this.#remove,
      button("Undo", () => editor.undo()),
      button("Redo", () => editor.redo()),
      button("New", () => this.#subject.open("", this.#game.notation), {
        ariaLabel: `New game of ${notation.name}`,
      }),
      button("Save", () => save(this.#node.draw(), "picture.svg"), { ariaLabel: "Save the picture" }),
    );
  }

  #showGame(): void {
    const { root, tags, result } = this.#game;
    const sides = ["White", "Black"].sort((side) => (side.toLowerCase() === root.turn ? -1 : 1));
    const named = sides.flatMap((side) =>
      tags[side] && tags[side] !== "?" ? [`${tags[side]} (${side})`] : [],
    );
    this.#players.textContent = [named.join(" – "), result === "*" ? "" : result].filter(Boolean).join(", ");
    this.#players.title = this.#players.textContent;
    // A game without moves may have no text that reads.
    const source = [this.#text, this.#subject.notation.name, this.#options] as const;
    if (root.children.length)
      this.#lines.show(root, walk(...source), openingComments(this.#text, tree(...source)));
    else this.#lines.show(root, [], new Map());
  }

  #goTo(node: GameNode, scrollsText = true, isChosen = true): void {
    const { editor, place } = this.#subject;
    const move = this.#lines.moves.get(node);
    const path = pathTo(node);
    this.#node = node;
    if (isChosen) place.path = path;
    this.#caption.textContent = [this.#lines.nameOf(node), orElse(() => node.ending, null)]
      .filter(Boolean)
      .join(", ");
    if (document.activeElement !== this.#comment) this.#comment.value = node.comment;
    this.#promote.disabled = !path.some(Boolean);
    this.#remove.disabled = !path.length;
    const svg = orElse(() => node.draw(), "");
    if (svg)
      this.#board.show(
        svg,
        orElse(() => node.legalMoves(), {}),
      );
    this.#lines.light(node);
    editor.light(move && spanIn({ offset: this.#offset }, move), scrollsText);
  }

  /** Most notations keep a comment's words, but not its lines. */
  #setComment(): GameNode {
    const words = this.#comment.value.trim();
    try {
      this.#node.comment = words;
    } catch {
      this.#node.comment = words.replace(/\s+/g, " ");
    }
    return this.#node;
  }

  #removeLine(): void {
    const { parent } = this.#node;
    if (parent) this.#change(() => (this.#node.remove(), parent));
  }

  /** The action gives the node to show. If the game cannot be written after it, nothing has changed. */
  #change(action: () => GameNode, isTyping = false): boolean {
    const { editor, notation } = this.#subject;
    const path = pathTo(this.#node);
    if (this.#subject.isStale()) return false;
    try {
      const before = this.#game.write();
      const node = action();
      const text = this.#game.write();
      if (text !== before && this.#game.notation !== notation.name) {
        this.#subject.open(text, this.#game.notation, pathTo(node));
        notify(`${notation.name} is only read, so this game is now ${this.#game.notation}.`, "good");
      } else if (text !== before) {
        const old = { from: this.#offset, to: this.#offset + this.#text.length };
        editor.rewrite(old, text, isTyping);
        this.#text = text;
        this.#showGame();
        if (this.#game.advice) notify(this.#game.advice);
      }
      this.#goTo(node);
      return true;
    } catch (error) {
      notify(reasonFor(error));
      this.#game.close();
      this.#game = this.#openGame();
      this.#showGame();
      this.#goTo(nodeAt(this.#game.root, path));
      return false;
    }
  }
}
