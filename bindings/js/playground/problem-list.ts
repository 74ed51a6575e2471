/** The verdict on the editor's text, and its errors and warnings. */
import type { NotationRecord } from "ludex";
import { button, byId, element } from "./dom.js";
import { type Editor, spanIn } from "./editor.js";
import { addToTally, type Problem, problemItem, verdictOf } from "./problems.js";

/** Of each severity, so that warnings cannot crowd out an error. */
const FIRST_LISTED = 300;

export class ProblemList {
  readonly #editor: Editor;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  show(records: readonly NotationRecord[], failure: string, prefix: string): void {
    const tally = records.reduce(addToTally, { records: 0, invalid: 0, warnings: 0 });
    const className = failure || tally.invalid ? "error" : tally.warnings ? "warning" : "valid";
    Object.assign(byId("status"), {
      className,
      value: failure || (tally.records ? prefix + verdictOf(tally) : ""),
    });
    const problems = records.flatMap((record) =>
      record.diagnostics.map((diagnostic) => ({ ...spanIn(record, diagnostic), diagnostic })),
    );
    this.#editor.mark(problems);
    this.#list(problems, FIRST_LISTED);
  }

  #list(problems: readonly Problem[], most: number): void {
    const met = { error: 0, warning: 0 };
    const listed = problems.filter(({ diagnostic }) => ++met[diagnostic.severity] <= most);
    const items = new DocumentFragment();
    for (const problem of listed)
      items.append(problemItem(problem.diagnostic, () => this.#editor.select(problem)));
    const left = problems.length - listed.length;
    const words = `Show more of the other ${left.toLocaleString("en")}`;
    if (left)
      items.append(
        element(
          "li",
          {},
          button(words, () => this.#list(problems, 4 * most)),
        ),
      );
    byId("problems").replaceChildren(items);
  }
}
