/** The picture of a record. A game can be stepped through. */
import { draw, type Move, type NotationRecord, type Options, walk } from "ludex";
import { button, element, reveal, save, svgAddress } from "../dom.js";
import { type Editor, spanIn } from "../editor.js";
import { hasForm, type Rendering, validRecord, type View } from "./view.js";

/** A button each is too many for the longest games, which the slider still covers. */
const MOST_MOVES_LISTED = 2000;

class Picture {
  readonly image = element("img");
  readonly saveButton = button("Save", () => save(this.#svg, "picture.svg"), {
    ariaLabel: "Save the picture",
  });
  #svg = "";

  show(record: NotationRecord, options: Options, description: string): void {
    this.#svg = draw(record.text, record.notation, options);
    Object.assign(this.image, { src: svgAddress(this.#svg), alt: description });
  }
}

function captionOf(move: Move | undefined, total: number): string {
  if (!move) return "The start";
  return `${move.san}, half-move ${move.ply} of ${total}${move.comment && `. ${move.comment}`}`;
}

function renderGame(record: NotationRecord, options: Options, editor: Editor): Rendering {
  const moves = walk(record.text, record.notation, { ...options, variations: false });
  const spans = moves.map((move) => spanIn(record, move));
  const picture = new Picture();
  const caption = element("p", { className: "caption", role: "status" });
  const slider = element("input", { type: "range", max: String(moves.length), ariaLabel: "Half-move" });
  const buttons = moves
    .slice(0, MOST_MOVES_LISTED)
    .map(({ san, ply }) => button(san, () => step(ply), { tabIndex: -1 }));
  const list = element("div", { className: "moves" }, ...buttons);

  let current = Math.min(Number(options.at ?? Infinity), moves.length);
  function step(ply: number, scroll = true): void {
    buttons[current - 1]?.removeAttribute("aria-current");
    current = Math.max(0, Math.min(ply, moves.length));
    slider.value = String(current);
    caption.textContent = captionOf(moves[current - 1], moves.length);
    picture.show(record, { ...options, at: current }, `The position: ${caption.textContent}`);
    editor.light(spans[current - 1], scroll);
    const chosen = buttons[current - 1];
    chosen?.setAttribute("aria-current", "step");
    if (chosen) reveal(chosen, list);
  }
  slider.oninput = () => step(slider.valueAsNumber);
  step(current, false);

  const controls = [
    button("«", () => step(0), { ariaLabel: "Start", title: "Start (Home)" }),
    button("‹", () => step(current - 1), { ariaLabel: "Back", title: "Back (←)" }),
    slider,
    button("›", () => step(current + 1), { ariaLabel: "Forward", title: "Forward (→)" }),
    button("»", () => step(Infinity), { ariaLabel: "End", title: "End (End)" }),
    picture.saveButton,
  ];
  const top = element("div", { className: "board" }, element("figure", {}, picture.image), list);
  return {
    content: element(
      "div",
      { className: "picture" },
      top,
      caption,
      element("div", { className: "tools" }, ...controls),
    ),
    follow(cursor) {
      step(spans.findLastIndex(({ from }) => from <= cursor) + 1 || current, false);
    },
    press(key) {
      const target = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: Infinity }[key];
      if (target !== undefined) step(target);
      return target !== undefined;
    },
  };
}

export const pictureView: View = {
  title: "Picture",
  suits: (notation) => hasForm(draw, notation),
  render(subject) {
    const record = validRecord(subject);
    const { notation, options, editor } = subject;
    if (notation.options.some(({ name }) => name === "at")) return renderGame(record, options, editor);
    const picture = new Picture();
    picture.show(record, options, `A picture of ${notation.summary}`);
    const top = element("div", { className: "board" }, element("figure", {}, picture.image));
    return {
      content: element(
        "div",
        { className: "picture" },
        top,
        element("div", { className: "tools" }, picture.saveButton),
      ),
    };
  },
};
