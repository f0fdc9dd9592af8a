// Choosing a file, and getting its bytes to Python.

import { button, h } from "../common/dom.js";

/** Call once and keep the result: a redraw while the dialogue is open would lose the choice. */
export function filePicker(label, take, attributes) {
  const input = h("input", { type: "file", hidden: true, "aria-label": label });
  input.addEventListener("change", () => {
    const [file] = input.files;
    if (file) take(file);
    input.value = "";
  });
  return h(
    "span",
    button(label, () => input.click(), attributes),
    input,
  );
}

export function inBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("That file could not be read."));
    reader.readAsDataURL(blob);
  });
}
