// Draws a cell's outputs over the stored ones, with the classes that the app's styles expect.

import { element } from "./notices.js";

const image = (src, data) => element("img", { src, alt: data["text/plain"] ?? "" });

function still(data) {
  if (data["text/html"])
    return element("div", {
      className: "jp-RenderedHTMLCommon jp-RenderedHTML",
      innerHTML: data["text/html"],
    });
  if (data["image/svg+xml"])
    return image(`data:image/svg+xml,${encodeURIComponent(data["image/svg+xml"])}`, data);
  return element("pre", { textContent: data["text/plain"] });
}

export async function drawOutputs(cell, outputs, widgets) {
  // A preview gives way to its widget, and the reader should not notice.
  const wasOpen = Array.from(cell.querySelectorAll("details"), (part) => part.open);
  const focused = cell.contains(document.activeElement) && document.activeElement.dataset.key;
  cell.replaceChildren();
  for (const data of outputs) {
    const area = cell.appendChild(element("div", { className: "tutor-output" }));
    const id = data["application/vnd.jupyter.widget-view+json"]?.model_id;
    if (widgets.has(id)) await widgets.show(id, area);
    else area.append(still(data));
  }
  cell.querySelectorAll("details").forEach((part, place) => {
    part.open ||= Boolean(wasOpen[place]);
  });
  if (focused) cell.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}
