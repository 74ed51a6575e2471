/** Fields for the options that the library lists. */
import type { OptionInfo } from "ludex";
import { element } from "./dom.js";

/** Only those that are set. */
export type Values = Record<string, string | true>;

export const COMMON_OPTIONS: readonly OptionInfo[] = [
  { name: "strict", argument: null, help: "warnings make a record invalid", long: false },
];

/** The values that these options know. */
export function valuesFor(options: readonly OptionInfo[], values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).filter(([name]) => options.some((each) => each.name === name)),
  );
}

function inputFor(
  { argument, long }: OptionInfo,
  value: string | true | undefined,
): HTMLElement & { value: string } {
  if (argument === null) return element("input", { type: "checkbox", checked: value !== undefined });
  const text = typeof value === "string" ? value : "";
  if (/^[^|A-Z]+(\|[^|A-Z]+)+$/.test(argument)) {
    const choices = ["", ...argument.split("|")].map(
      (each) => new Option(each || "default", each, false, each === text),
    );
    return element("select", {}, ...choices);
  }
  const properties = { value: text, placeholder: argument, spellcheck: false };
  return long ? element("textarea", { ...properties, rows: 1 }) : element("input", properties);
}

/** The fields write into `values`. */
export function optionFields(
  options: readonly OptionInfo[],
  values: Values,
  changed: () => void,
): HTMLElement[] {
  return options.map((option) => {
    const input = inputFor(option, values[option.name]);
    input.oninput = () => {
      const value = option.argument === null ? (input as HTMLInputElement).checked : input.value;
      if (value) values[option.name] = value;
      else Reflect.deleteProperty(values, option.name);
      changed();
    };
    const name = option.name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    return element(
      "label",
      {},
      element("b", {}, name),
      input,
      element("span", { className: "hint" }, option.help),
    );
  });
}
