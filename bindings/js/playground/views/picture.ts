/** The picture of a record. */
import { draw } from "ludex";
import { button, element, save, svgElement } from "../dom.js";
import { Study } from "./study.js";
import { hasForm, validRecord, type View } from "./view.js";

export const pictureView: View = {
  title: "Picture",
  suits: (notation) => notation.hasGames || hasForm(draw, notation),
  render(subject) {
    if (subject.notation.hasGames) return new Study(subject);
    const { text, notation } = validRecord(subject);
    const svg = draw(text, notation, subject.options);
    const saving = button("Save", () => save(svg, "picture.svg"), { ariaLabel: "Save the picture" });
    const figure = element("figure", { className: "drawing" }, svgElement(svg));
    return {
      content: element(
        "div",
        { className: "picture" },
        figure,
        element("div", { className: "tools" }, saving),
      ),
    };
  },
};
