/** Which notation the text is read in, and with which options. */
import { describe, detect, type NotationInfo, notations, type OptionInfo } from "ludex";
import { byId } from "./dom.js";
import { COMMON_OPTIONS, optionFields, type Values } from "./options.js";
import type { Work } from "./work.js";

function optionsIn(notation: string): OptionInfo[] {
  return [...describe(notation).options, ...COMMON_OPTIONS];
}

function keyOf({ name, argument }: OptionInfo): string {
  return `${name} ${argument ?? ""}`;
}

export class Settings {
  /** That of an example, a link or a file's name. It holds until the whole text is replaced. */
  suggested: string | undefined;
  readonly #select = byId("notation") as HTMLSelectElement;
  readonly #automatic = new Option("Detect", "");
  readonly #changed: () => void;
  /** By an option's name and argument, so that it holds for every notation in which it means the same. */
  readonly #values = new Map<string, string | true>();
  #notation = describe(notations()[0] ?? "");

  constructor(changed: () => void) {
    this.#changed = changed;
    const choices = notations().map((name) => new Option(`${name}: ${describe(name).summary}`, name));
    this.#select.append(this.#automatic, ...choices);
    this.#select.onchange = () => changed();
    const [toggle, panel] = [byId("show-options"), byId("options")];
    toggle.onclick = () => {
      panel.hidden = !panel.hidden;
      toggle.ariaExpanded = String(!panel.hidden);
    };
    this.#showFields();
  }

  get notation(): NotationInfo {
    return this.#notation;
  }

  /** The user's own choice, if any. */
  get chosen(): string | undefined {
    return this.#select.value || undefined;
  }

  optionsOf(notation: string = this.#notation.name): Values {
    const set = optionsIn(notation).map((option) => [option.name, this.#values.get(keyOf(option))]);
    return Object.fromEntries(set.filter(([, value]) => value !== undefined)) as Values;
  }

  adopt({ text, notation, isChosen, options }: Work): void {
    this.suggested = notations().includes(notation) ? notation : undefined;
    this.#select.value = (isChosen && this.suggested) || "";
    this.settle(text);
    this.#take(options);
    this.#showFields();
  }

  #take(values: Values): void {
    for (const option of optionsIn(this.#notation.name)) {
      const value = values[option.name];
      if (value === undefined) this.#values.delete(keyOf(option));
      else this.#values.set(keyOf(option), option.argument === null || value);
    }
  }

  /** Settles the notation for a text. False if it cannot be told, and the last one is kept. */
  settle(text: string): boolean {
    const given = this.chosen ?? this.suggested;
    const candidates = given ? [given] : detect(text).candidates;
    const name = candidates.includes(this.#notation.name) ? this.#notation.name : candidates[0];
    if (name && name !== this.#notation.name) {
      this.#notation = describe(name);
      this.#showFields();
    }
    this.#automatic.text = this.chosen || !name ? "Detect" : `${name} (detected)`;
    const count = Object.keys(this.optionsOf()).length;
    byId("show-options").textContent = count ? `Options (${count})` : "Options";
    return name !== undefined;
  }

  #showFields(): void {
    const values = this.optionsOf();
    const changed = (): void => {
      this.#take(values);
      this.#changed();
    };
    byId("options").replaceChildren(...optionFields(optionsIn(this.#notation.name), values, changed));
  }
}
