// The page's end of worker.js: gets Python's files, starts it, and carries messages to it.

import { buildFile, keep, trouble, watchForSilence } from "./download.js";
import { isServed } from "./offline.js";
import { BUILD, ROOT } from "./pages.js";

const FILES = Object.keys(self.contents.files);
const TOTAL = FILES.reduce((sum, name) => sum + self.contents.files[name].size, 0);
// The rest of the bar is for starting.
const DOWNLOAD_SHARE = 0.8;
// A module whose only content is a type with a vector in it.
const NEEDS_SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

export const canRunPython = Boolean(self.Worker && self.WebAssembly?.validate(NEEDS_SIMD));

/** Whole files are kept as they come, in the cache that the service worker completes. */
async function getFiles(signal, onShare) {
  const sizes = new Map();
  async function get(name) {
    const onBytes = (size) => onShare([...sizes.set(name, size).values()].reduce((a, b) => a + b) / TOTAL);
    const { content, isKept } = await buildFile(ROOT, name, { signal, onBytes });
    onBytes(content.size);
    // The service worker reports a full storage.
    if (!isKept) await keep(ROOT, `${ROOT}${BUILD}/${name}`, content).catch(() => {});
    return [name, content];
  }
  return Object.fromEntries(await Promise.all(FILES.map(get)));
}

/** Python's messages go to `receive`, and so do `progress` and `trouble`. */
export function startKernel(receive) {
  const downloads = new AbortController();
  const mailbox = `euchre-tutor-${Math.random()}`;
  const tell = (message) => downloads.signal.aborted || receive(message);
  // The download goes on meanwhile, since part of a file cannot be kept.
  const silence = watchForSilence(() => tell({ type: "trouble", kind: "stalled" }));
  let [worker, channel] = [null, null];
  let [unheard, count] = [[], 0];

  function stop() {
    downloads.abort();
    silence.stop();
    worker?.terminate();
    channel?.close();
  }

  function fail({ kind = "download" }) {
    tell({ type: "trouble", kind });
    stop();
  }

  async function start() {
    const files = await getFiles(downloads.signal, (share) => {
      silence.heard();
      tell({ type: "progress", share: DOWNLOAD_SHARE * share });
    });
    const canPause = "Suspending" in WebAssembly;
    const hasMail = !canPause && (await isServed());
    downloads.signal.throwIfAborted();
    if (hasMail) {
      channel = new BroadcastChannel(mailbox);
      channel.onmessage = () => channel.postMessage(unheard);
    }
    let hasLoaded = false;
    worker = new Worker(`${ROOT}${BUILD}/worker.js`, { type: "module" });
    worker.onerror = () => fail(trouble(hasLoaded ? "python" : "download"));
    worker.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      hasLoaded = true;
      silence.stop();
      if (message.type === "heard") unheard = unheard.filter(({ number }) => number > message.number);
      else if (message.type === "trouble") fail(message);
      else tell(message);
    };
    const avoidsGc = !canPause && navigator.vendor.startsWith("Apple");
    worker.postMessage({ files, avoidsGc, mailbox: hasMail && mailbox });
    for (const letter of unheard) worker.postMessage(letter);
  }

  start().catch(fail);
  return {
    stop,
    /** Gives a function that says whether Python has had the message. */
    send(message) {
      const letter = { number: ++count, text: JSON.stringify(message) };
      unheard.push(letter);
      worker?.postMessage(letter);
      return () => !unheard.includes(letter);
    },
  };
}
