// Pages that take the table's place for a while: the settings, the review, and links to share.

import { button, h, redraw } from "../common/dom.js";

const LINKS = {
  position: ["Share this hand", "Opens at this very position, under these rules."],
  deal: ["Share this deal from the start", "The same cards, before any bid."],
  class: ["Class link", "Everyone who opens it gets the same deals, rules and opponents."],
};

export function settingsSheet({ tabs, footer }, embed) {
  const pages = new Map();
  const bar = h(".tb-tabs");
  const body = h(".tb-form-pages");
  function show(title, id) {
    // A page is drawn when first opened: the rules alone are a hundred widgets.
    if (!pages.has(id)) pages.set(id, body.appendChild(embed(id)));
    for (const [own, page] of pages) page.hidden = own !== id;
    redraw(
      bar,
      tabs.map((tab) => button(tab[0], () => show(...tab), { "aria-pressed": tab[0] === title })),
    );
  }
  show(...tabs[0]);
  const foot = embed(footer);
  foot.setAttribute("aria-live", "polite");
  return [bar, body, foot];
}

export function shareSheet(links, python) {
  return Object.entries(links).map(([kind, url]) => {
    const [title, explanation] = LINKS[kind];
    const field = h("input.et-input", {
      readonly: true,
      value: url,
      "aria-label": title,
      onfocus: () => field.select(),
    });
    const copy = button("Copy", async () => {
      field.select();
      // There is no clipboard on a plain http address; the link is then left selected.
      const copied = await navigator.clipboard?.writeText(url).then(
        () => true,
        () => false,
      );
      copy.textContent = copied ? "Copied" : "Selected";
      python.announce(copied ? "Link copied." : "Link selected. Copy it with your keyboard.");
    });
    return h(
      ".et-panel.et-stack",
      h("strong", title),
      h("p.et-muted", explanation),
      h(".tb-link", field, copy),
    );
  });
}
