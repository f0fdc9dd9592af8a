// The reader's place in a page. It is counted from a cell, since widgets grow above it as they wake.

const KEY = "euchre-tutor-place/";
const cells = () => [...document.querySelectorAll("#rendered_cells > *")];
let held = null;

function here() {
  const cell = cells().findIndex((one) => one.getBoundingClientRect().bottom > 0);
  return scrollY > 0 && cell >= 0
    ? { cell, top: cells()[cell].getBoundingClientRect().top }
    : { isTop: true };
}

function goTo({ cell, top, section, isTop }) {
  if (isTop) scrollTo(0, 0);
  else if (section) document.getElementById(section)?.scrollIntoView();
  else if (cells()[cell]) {
    const drift = cells()[cell].getBoundingClientRect().top - top;
    // Even a scroll of nothing would stop a flick.
    if (Math.abs(drift) >= 1) scrollBy(0, drift);
  }
}

new ResizeObserver(() => held && goTo(held)).observe(document.body);
for (const type of ["pointerdown", "wheel", "keydown"]) {
  addEventListener(type, () => {
    held = null;
  });
}

/** A browser that refuses storage loses only the place. */
function withStorage(work) {
  try {
    return work(sessionStorage);
  } catch {
    return null;
  }
}

export function notePlace(entry) {
  withStorage((storage) => storage.setItem(KEY + entry, JSON.stringify(here())));
}

/** Go to where the reader left this entry of the history, or else to its section, and stay until they move. */
export function returnToPlace(entry) {
  const section = decodeURIComponent(location.hash.slice(1));
  held = withStorage((storage) => JSON.parse(storage.getItem(KEY + entry))) ?? (section ? { section } : null);
  if (held) goTo(held);
  if (held?.isTop) held = null;
}

/** Safari lets the words slide when something above them changes size. */
export async function keepingPlace(change) {
  const place = here();
  await change();
  if (!place.isTop) goTo(held ?? place);
}
