// The site's pages: which one an address names, and getting it.

import { download, unlessSilent } from "./download.js";
import { tell, withdraw } from "./notices.js";

export const ROOT = new URL("..", import.meta.url).href;
export const BUILD = document.documentElement.dataset.build;
const SLOW_MS = 1000;

export function pageAt({ origin, pathname }) {
  if (!(origin + pathname).startsWith(ROOT)) return undefined;
  const rest = (origin + pathname).slice(ROOT.length).replace(/index\.html$/, "");
  return rest ? rest.match(/^([^/]+\.ipynb)\/?$/)?.[1] : "home.ipynb";
}

let latest = null;

export function forgetPage() {
  latest = null;
  withdraw("page");
}

/**
 * Gives the page to `show`, or null if this build has none, unless another has been asked for since.
 * Without a signal the reader stays where they are.
 */
export async function withPage(name, show) {
  forgetPage();
  const asked = Symbol();
  latest = asked;
  const slow = setTimeout(() => latest === asked && tell("page", "Opening the page…"), SLOW_MS);
  const found = await unlessSilent((options) => download(`${ROOT}${name}/?${BUILD}`, options))
    .then((content) => content.text())
    .catch((error) => error);
  clearTimeout(slow);
  if (latest !== asked) return;
  forgetPage();
  if (typeof found === "string") {
    const page = new DOMParser().parseFromString(found, "text/html");
    show(page.documentElement.dataset.build === BUILD ? page : null);
  } else if (found.kind === "gone") show(null);
  else {
    const choices = { "Try again": () => withPage(name, show), Dismiss: null };
    tell("page", "That page did not arrive. Check your connection.", choices);
  }
}
