/** A picture on which moves are played. The picture names its squares, and a move's coordinates hold those names. */
import { button, element, svgElement } from "../dom.js";

interface Spot {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

interface Choice {
  readonly san: string;
  readonly uci: string;
  /** What is picked to play it, in order. */
  readonly spots: readonly string[];
}

const DIRECTIONS: Record<string, readonly [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** From a list such as "a:52 b:100". */
function centres(list = ""): (readonly [string, number])[] {
  return [...list.matchAll(/(\S+):(\d+)/g)].map(([, name = "", centre]) => [name, Number(centre)]);
}

function spotsOf(picture: SVGSVGElement): Spot[] {
  const { files, ranks } = picture.querySelector<SVGElement>("[data-cell]")?.dataset ?? {};
  const squares = centres(ranks).flatMap(([rank, y]) =>
    centres(files).map(([file, x]) => ({ name: file + rank, x, y })),
  );
  const held = [...picture.querySelectorAll<SVGElement>("[data-held]")].map(({ dataset }) => ({
    name: dataset.held ?? "",
    x: Number(dataset.x),
    y: Number(dataset.y),
  }));
  return [...squares, ...held];
}

export class Board {
  readonly figure = element("figure", { className: "drawing" });
  /** The moves that picking cannot tell apart, as promotions; or else those that need no square, as a pass. */
  readonly choices = element("span", { className: "choices" });
  readonly #play: (move: string) => void;
  #spots = new Map<Spot, SVGElement>();
  #moves: Choice[] = [];
  #picked: string[] = [];
  /** The spot that Tab reaches. */
  #focused: Spot | undefined;
  #dragged: Spot | undefined;

  constructor(play: (move: string) => void) {
    this.#play = play;
  }

  show(svg: string, legalMoves: Record<string, string>): void {
    const hadFocus = [this.figure, this.choices].some((part) => part.contains(document.activeElement));
    const picture = svgElement(svg);
    const spots = spotsOf(picture);
    const size = Number(picture.querySelector<SVGElement>("[data-cell]")?.dataset.cell);
    const names = spots.map(({ name }) => name).sort((one, other) => other.length - one.length);
    const anyName = new RegExp(names.join("|") || "$^", "g");
    this.#moves = Object.entries(legalMoves).map(([san, uci]) => ({
      san,
      uci,
      spots: uci.match(anyName) ?? [],
    }));
    this.#spots = new Map(spots.map((spot) => [spot, this.#areaFor(spot, size)]));
    picture.role = "group";
    picture.append(...this.#spots.values());
    this.figure.replaceChildren(picture);
    this.#focus(spots.find(({ name }) => name === this.#focused?.name) ?? spots[0], hadFocus);
    this.#pick([]);
  }

  #areaFor(spot: Spot, size: number): SVGElement {
    const area = document.createElementNS("http://www.w3.org/2000/svg", "rect");
    const place = { x: spot.x - size / 2, y: spot.y - size / 2, width: size, height: size };
    for (const [name, value] of Object.entries({ ...place, class: "spot", role: "button", tabindex: -1 }))
      area.setAttribute(name, String(value));
    area.setAttribute("aria-label", spot.name);
    area.onclick = () => this.#choose(spot);
    area.onkeydown = (event) => this.#press(spot, event);
    // A click leaves the arrows to step through the game.
    area.onmousedown = (event) => {
      event.preventDefault();
      this.figure.closest<HTMLElement>("[role=tabpanel]")?.focus({ preventScroll: true });
      this.#dragged = spot;
    };
    area.onmouseup = () => {
      const from = this.#dragged;
      this.#dragged = undefined;
      if (!from || from === spot || !this.#movesAlong([from.name, spot.name]).length) return;
      this.#picked = [from.name];
      this.#choose(spot);
    };
    return area;
  }

  #focus(spot: Spot | undefined, takesFocus: boolean): void {
    if (!spot) return;
    if (this.#focused) this.#spots.get(this.#focused)?.setAttribute("tabindex", "-1");
    this.#focused = spot;
    this.#spots.get(spot)?.setAttribute("tabindex", "0");
    if (takesFocus) this.#spots.get(spot)?.focus({ preventScroll: true });
  }

  #press(spot: Spot, event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    if (direction) this.#focus(this.#neighbour(spot, ...direction), true);
    else if (event.key === "Enter" || event.key === " ") this.#choose(spot);
    else if (event.key === "Escape") this.#pick([]);
    else return;
    event.preventDefault();
  }

  #neighbour(from: Spot, right: number, down: number): Spot | undefined {
    const ahead = ({ x, y }: Spot): number => (x - from.x) * right + (y - from.y) * down;
    const aside = ({ x, y }: Spot): number => Math.abs((x - from.x) * down + (y - from.y) * right);
    const cost = (spot: Spot): number => ahead(spot) + aside(spot) * (right ? 20 : 0.2);
    return [...this.#spots.keys()]
      .filter((spot) => ahead(spot) > 0)
      .sort((one, other) => cost(one) - cost(other))[0];
  }

  #movesAlong(picked: readonly string[]): Choice[] {
    return this.#moves.filter(({ spots }) => picked.every((name, index) => spots[index] === name));
  }

  #choose({ name }: Spot): void {
    const tries = [[...this.#picked, name], ...(this.#picked.at(-1) === name ? [] : [[name]])];
    const picked = tries.find((each) => this.#movesAlong(each).length) ?? [];
    const [move, ...others] = this.#movesAlong(picked);
    if (picked.length && move?.spots.length === picked.length && !others.length) this.#play(move.uci);
    else this.#pick(picked);
  }

  #pick(picked: string[]): void {
    this.#picked = picked;
    const moves = this.#movesAlong(picked);
    const targets = new Set(picked.length ? moves.map(({ spots }) => spots[picked.length]) : []);
    for (const [{ name }, area] of this.#spots) {
      area.classList.toggle("picked", picked.includes(name));
      area.classList.toggle("target", targets.has(name));
    }
    const whole = moves.filter(({ spots }) => spots.length === picked.length);
    const className = picked.length ? "primary" : "";
    const buttons = whole.map(({ san, uci }) =>
      button(picked.length ? san : uci, () => this.#play(uci), { className }),
    );
    this.choices.replaceChildren(...buttons);
    if (picked.length) buttons[0]?.focus({ preventScroll: true });
  }
}
