// Downloads that notice silence and damage, for the page and for the service worker.

export const PATIENCE_MS = 15_000;

/** An error that names one of the page's messages. */
export function trouble(kind) {
  return Object.assign(new Error(kind), { kind });
}

/** `fetch` has no time-out, and a phone that loses its signal leaves the connection open. */
export function watchForSilence(onSilence) {
  let timer = null;
  const stop = () => clearTimeout(timer);
  const heard = () => {
    stop();
    timer = setTimeout(onSilence, PATIENCE_MS);
  };
  heard();
  return { heard, stop };
}

/** Runs `work({ signal, onBytes })`, and aborts its downloads if they all fall silent. */
export function unlessSilent(work) {
  const downloads = new AbortController();
  const { heard, stop } = watchForSilence(() => downloads.abort());
  return work({ signal: downloads.signal, onBytes: heard }).finally(stop);
}

/** `onBytes` is told how many have come so far. */
export async function download(address, { onBytes, ...options }) {
  const answer = await fetch(address, options);
  if (!answer.ok) throw trouble(answer.status === 404 ? "gone" : "download");
  const reader = answer.body.getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    onBytes(size);
  }
  return new Blob(parts);
}

async function isIntact(content, { size, sha256 }) {
  if (content?.size !== size) return false;
  // Over plain HTTP a browser has no digests, and keeps nothing either.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

/** Each build has a cache, named for its folder. These are the site's, oldest first. */
export async function keptBuilds(root) {
  const names = (await self.caches?.keys().catch(() => [])) ?? [];
  return names.filter((name) => name.startsWith(`${root}build-`));
}

export function pageAddress(folder, path) {
  const [, root, build] = folder.match(/^(.*\/)([^/]+)\/$/);
  return `${root}${path}?${build}`;
}

export function keptPage(folder, path) {
  return caches.match(pageAddress(folder, path), { cacheName: folder });
}

/** The folder of the latest build that is whole, which shows in its front page, since that is kept last. */
export async function latestWhole(root) {
  const [own, kept] = [`${root}${self.contents.build}/`, (await keptBuilds(root)).reverse()];
  for (const folder of kept.includes(own) ? [own, ...kept] : kept) {
    if (await keptPage(folder, "")) return folder;
  }
}

/** One of the build's files, checked against its digest. Most are the same as an earlier build's. */
export async function buildFile(root, name, options) {
  const { build, files } = self.contents;
  const folder = `${root}${build}/`;
  const found = (content, isKept) => ({ content: content.slice(0, undefined, files[name].type), isKept });
  for (const cacheName of (await keptBuilds(root)).reverse()) {
    const answer = await caches.match(cacheName + name, { cacheName });
    const content = await answer?.blob().catch(() => null);
    if (await isIntact(content, files[name])) return found(content, cacheName === folder);
    if (answer && cacheName === folder) await (await caches.open(folder)).delete(folder + name);
  }
  // The damage may be in the browser's own cache.
  for (const cache of ["default", "reload"]) {
    const content = await download(folder + name, { ...options, cache, priority: "low" });
    if (await isIntact(content, files[name])) return found(content, false);
  }
  throw trouble("damaged");
}

export async function keep(root, address, content) {
  const cache = await caches.open(`${root}${self.contents.build}/`);
  await cache.put(address, new Response(content));
}
