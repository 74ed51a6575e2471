/** The errors and warnings of a text, as a list and as a verdict. */
import type { Diagnostic, NotationRecord } from "ludex";
import { counted, element } from "./dom.js";
import type { Span } from "./editor.js";

export interface Problem extends Span {
  readonly diagnostic: Diagnostic;
}

export function problemItem(diagnostic: Diagnostic, onclick: () => void): HTMLElement {
  const { severity, line, column, message, hint } = diagnostic;
  const advice = hint === null ? [] : [element("span", { className: "hint" }, hint)];
  const parts = [
    element("span", { className: "severity" }, severity),
    element("span", { className: "words" }, message, ...advice),
    element("span", { className: "place" }, `${line}:${column}`),
  ];
  return element("li", { className: severity }, element("button", { onclick }, ...parts));
}

export interface Tally {
  records: number;
  invalid: number;
  warnings: number;
}

export function addToTally(tally: Tally, { valid, diagnostics }: NotationRecord): Tally {
  tally.records++;
  tally.invalid += Number(!valid);
  tally.warnings += diagnostics.filter(({ severity }) => severity === "warning").length;
  return tally;
}

export function verdictOf({ records, invalid, warnings }: Tally): string {
  const all = counted(records, "record");
  const verdict = invalid ? `${invalid.toLocaleString("en")} of ${all} invalid` : `${all}, valid`;
  return warnings ? `${verdict}, ${counted(warnings, "warning")}` : verdict;
}
