// A link or a code, in a box to copy it from.

import { localWarning } from "./address.js";
import { button, h } from "./dom.js";

export function drawCopyBox(label, text, copied = "Copied.") {
  const box = h("input.et-input", { readonly: true, value: text, "aria-label": label });
  const said = h("span.et-muted", { role: "status" });
  async function copy() {
    box.select();
    try {
      await navigator.clipboard.writeText(text);
      said.textContent = copied;
    } catch {
      // Browsers keep the clipboard from pages that are not served over HTTPS.
      said.textContent = "It is selected: copy it with your keyboard or a long press.";
    }
  }
  return h(".et-row.et-link", box, button("Copy", copy, { "aria-description": label }), said);
}

export function drawLink(label, address, copied) {
  const warning = localWarning(address);
  return [drawCopyBox(label, address, copied), warning && h("p.et-muted", warning)];
}
