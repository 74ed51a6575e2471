/** The record's tree. A node and its text light up together. */
import { element, reveal } from "../dom.js";
import { type Row, rowsOf, styleOf } from "../nodes.js";
import { validRecord, type View } from "./view.js";

const MOST_ROWS = 5000;
const DEEPEST_INDENT = 16;
const LONGEST_TEXT = 120;

function itemOf(row: Row, index: number, text: string): HTMLElement {
  const properties = { id: `node-${index}`, role: "treeitem", ariaLevel: String(row.depth + 1) };
  const item = element("li", properties, element("span", { className: "kind" }, row.kind));
  if (row.isLeaf) item.append(element("span", { className: styleOf(row.kind) }, text.slice(0, LONGEST_TEXT)));
  item.style.setProperty("--depth", String(Math.min(row.depth, DEEPEST_INDENT)));
  return item;
}

export const treeView: View = {
  title: "Tree",
  render(subject) {
    const { editor, place } = subject;
    const record = validRecord(subject);
    const allRows = rowsOf(record, subject.options);
    const rows = allRows.slice(0, MOST_ROWS);
    const items = rows.map((row, index) =>
      itemOf(row, index, record.text.slice(row.from - record.offset, row.to - record.offset)),
    );
    const list = element("ul", { className: "tree", role: "tree", ariaLabel: "Tree", tabIndex: 0 }, ...items);
    if (allRows.length > rows.length)
      list.append(element("li", { className: "hint" }, `Only the first ${MOST_ROWS} nodes are shown.`));

    let current = 0;
    const choose = (index: number, leader: "text" | "tree"): void => {
      const item = items[index];
      if (!item) return;
      items[current]?.setAttribute("aria-selected", "false");
      current = index;
      if (leader === "tree") place.row = index;
      item.ariaSelected = "true";
      list.setAttribute("aria-activedescendant", item.id);
      reveal(item, list);
      editor.light(rows[index], leader === "tree");
    };
    for (const [index, item] of items.entries()) {
      item.onclick = () => choose(index, "tree");
      item.onpointerenter = () => editor.light(rows[index]);
    }
    list.onpointerleave = () => editor.light(rows[current]);

    return {
      content: list,
      follow() {
        const atCursor = rows.findLastIndex(({ from, to }) => from <= editor.cursor && editor.cursor <= to);
        choose(place.row ?? Math.max(0, atCursor), "text");
      },
      press(key) {
        const row = rows[current];
        const targets: Record<string, number | undefined> = {
          ArrowDown: current + 1,
          ArrowRight: current + 1,
          ArrowUp: current - 1,
          ArrowLeft: rows.findLastIndex(({ depth }, index) => index < current && depth < (row?.depth ?? 0)),
          Home: 0,
          End: rows.length - 1,
        };
        if (key === "Enter" && row) editor.select(row);
        else choose(targets[key] ?? -1, "tree");
        return key === "Enter" || key in targets;
      },
    };
  },
};
