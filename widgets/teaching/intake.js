// The box into which a teacher pastes codes or drops files. It is drawn once, so that nothing in it is lost.

import { button, h } from "../common/dom.js";

/** `longest()` is the most characters that Python takes. */
export function intake(python, longest) {
  const box = h("textarea.et-input", {
    rows: 3,
    "aria-label": "Codes",
    placeholder: "Paste codes here, with any other text around them, or drop files",
    spellcheck: "false",
  });
  const isTooLong = (size) => {
    if (size > longest()) python.notice(`That is over ${longest() / 1e6} MB of text. Add it in parts.`);
    return size > longest();
  };

  let sent = null;
  function add() {
    sent = box.value;
    if (!isTooLong(sent.length)) python.send("take_in", { text: sent.toWellFormed?.() ?? sent });
  }
  python.on("taken-in", () => {
    if (box.value === sent) box.value = "";
  });

  // Files go through the box under their names, where a damaged one can be seen and mended.
  async function addFiles(files) {
    if (isTooLong(files.reduce((sum, file) => sum + file.size, 0))) return;
    const read = async (file) =>
      `[${file.name}]\n${await file.text().catch(() => "(It could not be read.)")}`;
    box.value = [box.value, ...(await Promise.all(files.map(read)))].filter(Boolean).join("\n");
    add();
  }

  const picker = h("input", { type: "file", multiple: true, hidden: true, "aria-label": "Files of codes" });
  picker.addEventListener("change", () => {
    addFiles([...picker.files]);
    picker.value = "";
  });

  /** Files may be dropped anywhere on `element`. */
  function catchFiles(element) {
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      if (event.dataTransfer.files.length === 0) return;
      event.preventDefault();
      addFiles([...event.dataTransfer.files]);
    });
  }

  const buttons = [
    button("Add codes", add, { kind: "primary" }),
    button("Choose files", () => picker.click()),
  ];
  return { parts: [box, h(".et-row", buttons, picker)], catchFiles };
}
