// A lesson read over the game. In a tab of its own it would start a second Python.

import { element } from "./notices.js";

export function readOver(page, address) {
  const text = element("div", { className: "tutor-reading-text", tabIndex: 0 });
  text.append(...page.querySelectorAll("#rendered_cells > *"));
  for (const cell of text.querySelectorAll("[data-code]")) cell.removeAttribute("data-code");
  for (const link of text.querySelectorAll("a[href^='#']")) link.href = new URL(link.hash, address);
  const sheet = element("dialog", { className: "tutor-reading", onclose: () => sheet.remove() });
  const close = element("button", { onclick: () => sheet.close() }, "Close");
  const whole = element("a", { href: address }, "Open the full page");
  sheet.setAttribute("aria-label", page.title);
  sheet.append(element("header", {}, close, whole), text);
  // The keys of the table beneath must not act.
  sheet.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(sheet);
  sheet.showModal();
  const section =
    address.hash && text.querySelector(`#${CSS.escape(decodeURIComponent(address.hash.slice(1)))}`);
  if (!section) return;
  // Pictures above the section have no height until they are decoded.
  const pictures = [...text.querySelectorAll("img")].map((picture) => picture.decode());
  Promise.allSettled(pictures).then(() => {
    text.scrollTop += section.getBoundingClientRect().top - text.getBoundingClientRect().top - 8;
  });
}
