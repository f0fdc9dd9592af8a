// The static site's page: it has Python run each page's cells. euchre_tutor/server/site/host.py is the other end.
// The builder puts `self.contents` above this.

import { canRunPython, startKernel } from "./kernel.js";
import { widgetHost } from "./models.js";
import { hideProgress, showProgress, showTrouble } from "./notices.js";
import { hasEarlierBuild, keepOffline } from "./offline.js";
import { drawOutputs } from "./outputs.js";
import { keepingPlace } from "./place.js";
import { rememberPreviews } from "./preview.js";
import { route } from "./router.js";

// Work that has not let a new page in by then is ended, by starting Python again. Where work can give way,
// a long wait more likely means a slow device, on which a new start would be slower still.
const BUSY_MS = "Suspending" in (self.WebAssembly ?? {}) || navigator.serviceWorker ? 45_000 : 8000;
const PREVIEW_MS = 700;
let current = null;

function restart() {
  current?.stop();
  current = start();
  current.arrive();
}

function start() {
  // In turn, since a widget's messages must wait for its module to load.
  let handled = Promise.resolve();
  let [visit, cells] = [0, []];
  let [isReady, isStopped] = [false, false];
  let [busy, previewing] = [null, null];
  const kernel = startKernel((message) => {
    handled = handled.then(() => isStopped || handlers[message.type](message)).catch(reportError);
  });
  const widgets = widgetHost(kernel.send);

  function askForPreviews() {
    if (previewing) return;
    previewing = setTimeout(() => {
      previewing = null;
      kernel.send({ type: "preview" });
    }, PREVIEW_MS);
  }

  const handlers = {
    ...widgets,
    comm_msg(message) {
      widgets.comm_msg(message);
      if (["write", "remove"].includes(message.data.content?.type)) askForPreviews();
    },
    previews: ({ states }) => rememberPreviews(states),
    progress: ({ share }) => showProgress(share),
    async trouble({ kind }) {
      isReady = false;
      // A reload finds the site as it is now, or the build that is whole on this device.
      const tryAgain = kind === "gone" || (await hasEarlierBuild()) ? window.tutorReload : restart;
      showTrouble(kind, kind !== "browser" && tryAgain);
      // A later build may be the cure.
      if (["gone", "start", "browser"].includes(kind)) keepOffline();
    },
    outputs: (message) =>
      message.visit === visit &&
      keepingPlace(() => drawOutputs(cells[message.cell], message.outputs, widgets)),
    ran(message) {
      if (message.visit === visit) document.getElementById("rendered_cells").dataset.live = "";
      askForPreviews();
      isReady = true;
      hideProgress();
      keepOffline();
    },
  };
  showProgress(0);
  return {
    leave: widgets.leavePage,
    arrive() {
      cells = [...document.querySelectorAll("[data-code]")];
      const code = cells.map((cell) => cell.dataset.code);
      const previewed = Boolean(document.querySelector("script[data-preview]"));
      const wasHeard = kernel.send({ type: "open", visit: ++visit, previewed, cells: code });
      clearTimeout(busy);
      if (isReady) busy = setTimeout(() => wasHeard() || restart(), BUSY_MS);
    },
    stop() {
      isStopped = true;
      clearTimeout(busy);
      kernel.stop();
      widgets.closeAll();
    },
  };
}

window.tutorStarted = true;
route(
  () => current?.leave(),
  () => current?.arrive(),
);
if (canRunPython) restart();
else showTrouble("browser");
