/** The tabs beside the text, and the view that is open. */
import { button, byId, element } from "./dom.js";
import { convertView } from "./views/convert.js";
import { pictureView } from "./views/picture.js";
import { explanationView, grammarView, valueView } from "./views/simple.js";
import { treeView } from "./views/tree.js";
import { reasonFor, type Rendering, type Subject, type View } from "./views/view.js";

const VIEWS = [pictureView, explanationView, valueView, treeView, convertView, grammarView];

export class Tabs {
  readonly #panel = byId("view");
  readonly #tabs = new Map<View, HTMLButtonElement>();
  #subject: Subject | undefined;
  #rendering: Rendering | undefined;

  constructor() {
    for (const view of VIEWS) {
      const tab = button(view.title, () => this.#choose(view), { role: "tab", id: `tab-${view.title}` });
      tab.onkeydown = (event) => this.#moveFrom(view, event);
      this.#tabs.set(view, tab);
    }
    byId("tabs").append(...this.#tabs.values());
    document.addEventListener("keydown", (event) => this.#passOn(event));
  }

  /** A view that has changed the text itself is up to date. */
  show(subject: Subject, keepsView = false): void {
    this.#subject = subject;
    if (keepsView) return;
    const suited = VIEWS.filter((view) => view.suits?.(subject.notation) ?? true);
    // The user's choice is kept while a notation lacks it.
    const open = suited.find(({ title }) => title === subject.place.view) ?? suited[0] ?? valueView;
    for (const [view, tab] of this.#tabs)
      Object.assign(tab, {
        hidden: !suited.includes(view),
        ariaSelected: String(view === open),
        tabIndex: view === open ? 0 : -1,
      });
    this.#panel.setAttribute("aria-labelledby", `tab-${open.title}`);
    subject.editor.light();
    const [old, hadFocus] = [this.#rendering, this.#panel.contains(document.activeElement)];
    try {
      this.#rendering = open.render(subject);
    } catch (error) {
      this.#rendering = { content: element("p", { className: "placeholder" }, reasonFor(error)) };
    }
    this.#panel.replaceChildren(this.#rendering.content);
    old?.close?.();
    if (hadFocus) this.#panel.focus({ preventScroll: true });
    this.follow();
  }

  follow(): void {
    this.#rendering?.follow?.();
  }

  #choose(view: View): void {
    if (!this.#subject) return;
    this.#subject.place.view = view.title;
    this.show(this.#subject);
  }

  #moveFrom(view: View, event: KeyboardEvent): void {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction) return;
    const shown = [...this.#tabs].filter(([, tab]) => !tab.hidden);
    const next = shown.at((shown.findIndex(([each]) => each === view) + direction) % shown.length);
    next?.[1].click();
    next?.[1].focus();
    event.preventDefault();
  }

  /** The view gets the keys that are pressed in it, and the arrows that nothing else has a use for. */
  #passOn(event: KeyboardEvent): void {
    const { target, key } = event;
    if (event.defaultPrevented || event.altKey) return;
    if (!(target instanceof Element) || target.closest("input, select, textarea, .cm-editor")) return;
    if (event.ctrlKey || event.metaKey) {
      if (key === "y" || (key.toLowerCase() === "z" && event.shiftKey)) this.#subject?.editor.redo();
      else if (key === "z") this.#subject?.editor.undo();
      return;
    }
    const isMeant = this.#panel.contains(target) || key === "ArrowLeft" || key === "ArrowRight";
    if (isMeant && this.#rendering?.press?.(key)) event.preventDefault();
  }
}
