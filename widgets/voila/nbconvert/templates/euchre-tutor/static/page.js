// Ties a page's kernel to the life of the page.

// Voila would otherwise count cells aloud ("Executing 3 of 9").
window.voila_process = () => {};

window.tutorStopped = () => {
  const loading = document.getElementById("loading");
  loading.textContent = "The tutor stopped before this page was ready. Please reload it.";
};

// Voila's goodbye to the kernel is refused without this cookie, and nothing else sets it.
const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
if (!xsrf()) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const base = document.body.dataset.baseUrl.replace(/voila\/$/, "");
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a classroom may lack
  document.cookie = `_xsrf=${token}; path=${base}; SameSite=Lax`;
}

// Voila says goodbye on beforeunload, once it has loaded. That misses phones, and anyone who clicks on early.
addEventListener("pagehide", () => {
  const config = document.getElementById("jupyter-config-data");
  if (!config) return;
  const form = new FormData();
  form.append("_xsrf", xsrf());
  const { kernelId } = JSON.parse(config.textContent);
  navigator.sendBeacon(`${document.body.dataset.baseUrl}api/shutdown/${kernelId}`, form);
});

// The Back button can bring back a page whose kernel has ended.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

// On a slow line the server gives the seat away before the page has loaded. A second load finds it all cached.
async function startAgainIfEnded() {
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`).catch(() => null);
  const isSecondTry = history.state?.startedAgain;
  history.replaceState({ startedAgain: answer?.status === 404 && !isSecondTry }, "");
  if (answer?.status !== 404) return;
  if (!isSecondTry) return location.reload();
  document.getElementById("rendered_cells").textContent =
    "This page took too long to arrive. Reload it when your connection is better.";
}

// The widget manager polls for a model for two seconds, then gives up without a last look. On a busy
// device that shows "model not found" for a model that has come. Voila sets this global just before it draws.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app, writable: true });
    startAgainIfEnded();
    const manager = app.widgetManager;
    if (!manager) return;
    const find = manager.get_model.bind(manager);
    manager.get_model = (id) =>
      find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
  },
});

// A link to a section arrives while the page is hidden, and widgets then grow above it.
const toSection = new ResizeObserver(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());
toSection.observe(document.body);
for (const type of ["pointerdown", "wheel", "keydown"]) addEventListener(type, () => toSection.disconnect());
