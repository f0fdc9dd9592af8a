// The box into which a teacher pastes codes or drops files. It is drawn once, so that nothing in it is lost.

import { catchFiles, filePicker } from "../coach/files.js";
import { button, h, onSingleClick } from "../common/dom.js";

/** `longest()` is the most characters that Python takes. Files may be dropped anywhere on `page`. */
export function intake(python, longest, page) {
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
  async function addFiles(...files) {
    if (isTooLong(files.reduce((sum, file) => sum + file.size, 0))) return;
    const read = async (file) =>
      `[${file.name}]\n${await file.text().catch(() => "(It could not be read.)")}`;
    box.value = [box.value, ...(await Promise.all(files.map(read)))].filter(Boolean).join("\n");
    add();
  }

  catchFiles(page, addFiles);
  const picker = filePicker("Choose files", addFiles, { multiple: true, name: "Files of codes" });
  return [box, h(".et-row", button("Add codes", onSingleClick(add), { kind: "primary" }), picker)];
}
