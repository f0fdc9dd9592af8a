// Runs Python, away from the page so that it never freezes. kernel.js is the other end.

import { startPython } from "./python.js";

const FOLDER = new URL(".", import.meta.url).href;
const MAIL_PATIENCE_MS = 2000;
const MOST_MISSES = 5;
const post = (message) => postMessage(JSON.stringify(message));
let starting = null;
let host = null;
let heard = 0;
let misses = 0;

function fail(kind, error) {
  console.error(error);
  post({ type: "trouble", kind });
}

/** A letter that was collected early comes again by the ordinary way. */
function deliver({ number, text }) {
  if (number !== heard + 1) return;
  heard = number;
  post({ type: "heard", number });
  try {
    host.receive(text);
  } catch (error) {
    fail("python", error);
  }
}

/** Without JSPI, running Python cannot return to the event loop. It can wait for the service worker. */
function collect(mailbox) {
  // By then it is the network that is being asked.
  if (!mailbox || misses === MOST_MISSES) return;
  const request = new XMLHttpRequest();
  request.open("GET", `${FOLDER}?mailbox=${mailbox}`, false);
  request.timeout = MAIL_PATIENCE_MS;
  try {
    request.send();
    JSON.parse(request.responseText).forEach(deliver);
    misses = 0;
  } catch {
    misses += 1;
  }
}

async function start({ files, avoidsGc, mailbox }) {
  post({ type: "progress", share: 0.85 });
  // Pyodide fetches its own files. It gets these, which have been checked.
  self.fetch = async (address) => new Response(files[String(address).slice(FOLDER.length)]);
  // Pyodide would wait for ever on code that the browser refuses.
  if (!WebAssembly.validate(await files["pyodide.asm.wasm"].arrayBuffer())) {
    return fail("browser", "Pyodide's WebAssembly is refused");
  }
  const load = (name) => import(URL.createObjectURL(files[name]));
  const python = await startPython(FOLDER, load, (name) => files[name].arrayBuffer(), avoidsGc);
  self.fetch = undefined;
  post({ type: "progress", share: 0.9 });
  const { Host } = python.pyimport("euchre_tutor.server.site.host");
  host = Host(
    (text) => postMessage(text),
    () => collect(mailbox),
  );
}

self.onmessage = async ({ data }) => {
  if (data.files) starting = start(data).catch((error) => fail("start", error));
  else {
    await starting;
    if (host) deliver(data);
  }
};
