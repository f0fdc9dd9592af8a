// Pages that take the table's place for a while: the review, and links to share.

import { localWarning } from "../common/address.js";
import { h } from "../common/dom.js";
import { drawCopyBox } from "../common/link.js";

const LINKS = {
  position: ["Share this hand", "Opens at this very position, under these rules."],
  deal: ["Share this deal from the start", "The same cards, before any bid."],
  class: ["Class link", "Everyone who opens it gets the same deals, rules and opponents."],
};

export function reviewSheet(review, python) {
  const holder = h("div");
  return { parts: holder, remove: python.nest(holder, review).remove };
}

export function shareSheet(links) {
  const warning = localWarning(links.class);
  const panels = Object.entries(links).map(([kind, url]) => {
    const [title, explanation] = LINKS[kind];
    return h(".et-panel.et-stack", h("strong", title), h("p.et-muted", explanation), drawCopyBox(title, url));
  });
  return { parts: [panels, warning && h("p.et-muted", warning)] };
}
