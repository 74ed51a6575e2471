/** Light or dark: as the system says, until the user switches. */
import { byId } from "./dom.js";
import type { Editor } from "./editor.js";

export function followTheme(editor: Editor): void {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const set = (dark: boolean): void => {
    root.dataset.theme = dark ? "dark" : "light";
    editor.dark = dark;
  };
  set(system.matches);
  system.onchange = () => set(system.matches);
  byId("theme").onclick = () => set(root.dataset.theme !== "dark");
}
