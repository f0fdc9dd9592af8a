// Choosing a file, and getting its bytes to Python.

import { button, h } from "../common/dom.js";

/** Call once and keep the result: a redraw while the dialogue is open would lose the choice. */
export function filePicker(label, take, { multiple, name = label, ...attributes } = {}) {
  const input = h("input", { type: "file", multiple, hidden: true, "aria-label": name });
  input.addEventListener("change", () => {
    if (input.files.length > 0) take(...input.files);
    input.value = "";
  });
  return h(
    "span",
    button(label, () => input.click(), attributes),
    input,
  );
}

/** Files may be dropped anywhere on `element`. */
export function catchFiles(element, take) {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    take(...event.dataTransfer.files);
  });
}

export function inBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("That file could not be read."));
    reader.readAsDataURL(blob);
  });
}
