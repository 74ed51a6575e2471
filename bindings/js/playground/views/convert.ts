/** The whole text as canonical text, or in any form that the library converts it to. */
import { convert, describe, NotationError, notations } from "ludex";
import { counted, element, wordsOf } from "../dom.js";
import { joinRecords } from "../files.js";
import { optionFields, valuesFor } from "../options.js";
import { output, type Subject, validRecord, type View } from "./view.js";

/** The text of all records that can be converted, and what became of the others. */
function convertAll(
  { notation, options, records, place }: Subject,
  to: string,
): { text: string; remark: string } {
  const conversion = notation.conversions.find((each) => each.to === to);
  const allOptions = { ...options, ...valuesFor(conversion?.options ?? [], place.targetOptions) };
  const texts = [];
  let firstFailure = "";
  for (const record of records) {
    try {
      texts.push(convert(record.text, notation.name, to, allOptions));
    } catch (error) {
      if (!(error instanceof NotationError)) return { text: "", remark: wordsOf(error) };
      const { message, hint } = record.error ?? error.diagnostic;
      firstFailure ||= `at line ${record.line}: ${message}${hint === null ? "" : `; ${hint}`}`;
    }
  }
  const separator = notations().includes(to) ? describe(to).separator : "";
  return {
    text: joinRecords(texts, conversion?.paragraphs ? `\n${separator}` : separator),
    remark:
      firstFailure && `${counted(records.length - texts.length, "record")} left out, first ${firstFailure}`,
  };
}

export const convertView: View = {
  title: "Convert",
  render(subject) {
    if (!subject.record) validRecord(subject);
    const { name, conversions } = subject.notation;
    const choices = conversions.map(
      ({ to, help }) => new Option(`${to}: ${help}`, to, false, to === subject.place.target),
    );
    const target = element(
      "select",
      { ariaLabel: "Convert to" },
      new Option(`canonical ${name}`, name),
      ...choices,
    );
    const fields = element("div", { className: "options" });
    const remark = element("p", { className: "remark", role: "status" });
    const result = element("div");
    const showResult = (): void => {
      const converted = convertAll(subject, target.value);
      remark.textContent = converted.remark;
      result.replaceChildren(output(converted.text, `records.${target.value}`, converted.remark));
    };
    const showTarget = (): void => {
      const options = conversions.find(({ to }) => to === target.value)?.options ?? [];
      fields.replaceChildren(...optionFields(options, subject.place.targetOptions, showResult));
      showResult();
    };
    target.onchange = () => {
      subject.place.target = target.value;
      showTarget();
    };
    showTarget();
    return {
      content: element(
        "div",
        { className: "convert" },
        element("label", {}, "To", target),
        fields,
        remark,
        result,
      ),
    };
  },
};
