// Goes from page to page without leaving the document, so that Python keeps running.

import { element } from "./notices.js";
import { forgetPage, pageAt, withPage } from "./pages.js";
import { notePlace, returnToPlace } from "./place.js";
import { readOver } from "./reading.js";

function show(page) {
  document.title = page.title;
  document.body.className = page.body.className;
  const links = page.querySelectorAll(".tutor-bar a");
  document.querySelectorAll(".tutor-bar a").forEach((link, place) => {
    link.ariaCurrent = links[place].ariaCurrent;
  });
  const main = page.getElementById("rendered_cells");
  document.getElementById("rendered_cells").replaceWith(main);
  // A parsed script does not run.
  for (const script of main.querySelectorAll("script[data-preview]")) {
    script.replaceWith(element("script", { text: script.text }));
  }
  for (const over of document.querySelectorAll(".et-notices, .tutor-reading")) over.remove();
  scrollTo(0, 0);
  main.tabIndex = -1;
  main.focus({ preventScroll: true });
}

/** `leave` is called before a page goes, and `arrive` once the next is there. */
export function route(leave, arrive) {
  // Entries of the history that are sections of one page share its `opening`.
  const newEntry = (opening = Math.random()) => ({ opening, entry: Math.random() });
  let shown = history.state?.opening ? { ...history.state, followed: undefined } : newEntry();

  function enter(state, address, isNew) {
    shown = state;
    history[isNew ? "pushState" : "replaceState"](state, "", address);
  }

  function go(address, revisited) {
    withPage(pageAt(address), (page) => {
      // A page of another build, or none: the browser takes it from here.
      if (!page) return revisited ? location.reload() : location.assign(address);
      notePlace(shown.entry);
      leave();
      enter({ ...(revisited ?? newEntry()), followed: !revisited }, address, !revisited);
      name = pageAt(address);
      show(page);
      returnToPlace(shown.entry);
      arrive();
    });
  }

  function goToSection(state, address, isNew) {
    forgetPage();
    notePlace(shown.entry);
    enter(state, address, isNew);
    returnToPlace(state.entry);
  }

  let name = pageAt(location);
  let beneathReading;
  history.scrollRestoration = "manual";
  enter(shown, location.href, false);
  returnToPlace(shown.entry);
  addEventListener("pagehide", () => notePlace(shown.entry));

  addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]:not([download])");
    const isPlain = !(
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.shiftKey ||
      event.altKey
    );
    // A link with a query that asks for a new tab has work to do there.
    if (!link || !isPlain || !pageAt(link) || (link.target && link.search)) return;
    event.preventDefault();
    const address = new URL(link.href);
    const isSection = link.hash && link.pathname + link.search === location.pathname + location.search;
    if (link.target) {
      beneathReading = location.href;
      withPage(pageAt(link), (page) => (page ? readOver(page, address) : location.assign(address)));
    } else if (isSection) {
      link.closest("dialog")?.close();
      goToSection(newEntry(shown.opening), address, true);
    } else go(address);
  });
  addEventListener("popstate", ({ state }) => {
    // Back closes a lesson that is read over the game, and no more.
    const reading = document.querySelector(".tutor-reading[open]");
    if (reading) {
      reading.close();
      return enter(shown, beneathReading, true);
    }
    const isSection = pageAt(location) === name && (!state || state.opening === shown.opening);
    if (isSection) goToSection(state ?? newEntry(shown.opening), location.href, false);
    else go(new URL(location.href), state?.opening ? state : newEntry());
  });
}
