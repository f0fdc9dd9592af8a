// The page's half of service-worker.js.

import { latestWhole } from "./download.js";
import { tell, withdraw } from "./notices.js";
import { BUILD, ROOT } from "./pages.js";

const RETRY_MS = 20_000;
const CLAIM_MS = 3000;
const NEWS_MS = 5000;
const READY = "Ready for use offline.";
const FULL =
  "The tutor works, but could not be kept for use offline: this device's storage is full. " +
  "Your progress is not affected.";
// Browsers have them only over HTTPS, and on the machine itself.
const workers = navigator.serviceWorker;
const registered = workers?.register(new URL("service-worker.js", ROOT)).catch(() => null);
const wasKept = self.caches?.match(`${ROOT}?${BUILD}`).catch(() => null);
const status = document.getElementById("tutor-offline");

/** Whether the service worker will see the requests of a worker that starts now. */
export async function isServed() {
  if (workers && !workers.controller) {
    await new Promise((resolve) => {
      workers.addEventListener("controllerchange", resolve);
      setTimeout(resolve, CLAIM_MS);
    });
  }
  return Boolean(workers?.controller);
}

export async function hasEarlierBuild() {
  return ![undefined, `${ROOT}${BUILD}/`].includes(await latestWhole(ROOT));
}

let hasBegun = false;

/** Call it once Python's files have come, or failed to, so that nothing is downloaded twice. */
export async function keepOffline() {
  if (hasBegun) return;
  hasBegun = true;
  if (!workers) {
    status.textContent = "This browser cannot keep this address for use offline.";
    return;
  }
  const told = new Set((await wasKept) ? ["ready"] : []);
  const tellOnce = (topic, ...rest) => {
    if (!told.has(topic)) tell(topic, ...rest);
    told.add(topic);
  };
  status.textContent = told.has("ready") ? READY : "Not yet ready for use offline.";
  workers.onmessage = ({ data: { kept, isComplete, isFull } }) => {
    if (kept) status.textContent = READY;
    if (isFull && !kept) tellOnce("full", FULL, { Dismiss: null });
    if (kept === BUILD) {
      tellOnce("ready", READY);
      setTimeout(withdraw, NEWS_MS, "ready");
    }
    if (isComplete && kept !== BUILD) {
      tellOnce("update", "A new version is ready.", { "Use it now": () => location.reload(), Later: null });
    }
  };
  // Asking also keeps the service worker alive through a long download.
  const ask = async () => (await workers.getRegistration())?.active?.postMessage("complete");
  const check = async () => {
    const registration = (await registered) ?? (await workers.register(new URL("service-worker.js", ROOT)));
    await registration.update();
  };
  // Without a connection, there is no newer build to find.
  const refresh = () => Promise.allSettled([ask(), check()]);
  workers.addEventListener("controllerchange", ask);
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  setInterval(() => told.has("full") || ask(), RETRY_MS);
  refresh();
}
