/** The ways in which a file comes to the page: the button, and a drop anywhere. */
import { byId } from "./dom.js";

export function awaitFiles(open: (file: File) => void): void {
  const picker = byId("file") as HTMLInputElement;
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    if (picker.files?.[0]) open(picker.files[0]);
    picker.value = "";
  };
  const drag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer.files[0]) open(event.dataTransfer.files[0]);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const)
    addEventListener(type, drag, { capture: true });
}
