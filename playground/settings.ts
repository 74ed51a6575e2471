/** Which notation the text is read in, and with which options. */
import { describe, detect, type NotationInfo, notations } from "ludex";
import { byId } from "./dom.js";
import { COMMON_OPTIONS, optionFields, type Values, valuesFor } from "./options.js";

export class Settings {
  /** That of an example, a link or a file's name. It holds until the whole text is replaced. */
  suggested: string | undefined;
  readonly #select = byId("notation") as HTMLSelectElement;
  readonly #automatic = new Option("Detect", "");
  readonly #changed: () => void;
  /** Each notation has its own, since the same name may take other values elsewhere. */
  readonly #values = new Map<string, Values>();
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
    const values = this.#values.get(notation) ?? {};
    this.#values.set(notation, values);
    return values;
  }

  /** Drops the user's choice for the notation of an example or a link. */
  adopt(notation: string, options: Values): void {
    if (!notations().includes(notation)) return;
    this.#select.value = "";
    this.suggested = notation;
    this.#notation = describe(notation);
    this.#values.set(notation, valuesFor([...this.#notation.options, ...COMMON_OPTIONS], options));
    this.#showFields();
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
    const options = [...this.#notation.options, ...COMMON_OPTIONS];
    byId("options").replaceChildren(...optionFields(options, this.optionsOf(), this.#changed));
  }
}
