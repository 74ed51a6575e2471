/** The views that only show what the library writes. */
import { explain } from "ludex";
import { data } from "../data.js";
import { element, svgElement } from "../dom.js";
import { hasForm, output, validRecord, type View } from "./view.js";

export const explanationView: View = {
  title: "Explanation",
  suits: (notation) => hasForm(explain, notation),
  render(subject) {
    const { text, notation } = validRecord(subject);
    return { content: output(explain(text, notation, subject.options), "explanation.txt") };
  },
};

export const valueView: View = {
  title: "Value",
  render: (subject) => ({
    content: output(JSON.stringify(validRecord(subject).value, null, 2), "value.json"),
  }),
};

export const grammarView: View = {
  title: "Grammar",
  render({ notation: { name, summary } }) {
    const content = element("div", { className: "grammar", tabIndex: 0 });
    const diagram = element("div");
    // The picture has a style sheet and names of its own, which must not reach the page.
    const inner = diagram.attachShadow({ mode: "open" });
    inner.append(svgElement(data().grammars[name] ?? ""));
    inner.addEventListener("click", (event) => {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      const rule = inner.getElementById(link?.getAttribute("href")?.slice(1) ?? "");
      if (!rule) return;
      event.preventDefault();
      for (const other of inner.querySelectorAll<SVGElement>(".rule"))
        other.style.fill = other === (rule as Element) ? "#b3261e" : "";
      content.scrollTo(
        0,
        content.scrollTop + rule.getBoundingClientRect().top - content.getBoundingClientRect().top - 8,
      );
    });
    content.append(element("p", { className: "hint" }, `${name}: ${summary}.`), diagram);
    return { content };
  },
};
