// Draws Home or the contents of the course before Python runs. The builder puts it into their pages.

const KEY = "euchre-tutor-preview";

/** Python says how these pages would look whenever the saves change, so that they wake as they were drawn. */
export function rememberPreviews(states) {
  try {
    localStorage.setItem(KEY, JSON.stringify(states));
  } catch {
    // Without storage, everyone is a newcomer.
  }
}

export function drawPreview(widget, name, newcomer) {
  const el = document.currentScript.previousElementSibling;
  const draw = (state) => {
    el.replaceChildren();
    widget.render({ el, model: { get: () => state, on() {}, off() {}, send() {} } });
  };
  try {
    draw({ ...newcomer, ...JSON.parse(localStorage.getItem(KEY))?.[name] });
  } catch {
    // Storage is off, or another build left a state that this one cannot draw.
    draw(newcomer);
  }
  for (const control of el.querySelectorAll("button, select")) control.disabled = true;
}
