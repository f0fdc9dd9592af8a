// Hosts widgets behind anywidget's published interface: `initialize` once a model, `render` once a view.

const modules = new Map();

function load(source) {
  if (!modules.has(source)) {
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    modules.set(source, import(address));
  }
  return modules.get(source).then((module) => {
    const widget = module.default ?? module;
    return typeof widget === "function" ? widget() : widget;
  });
}

function open(state, send) {
  const listeners = new Map();
  let unsaved = {};
  const tell = (event, ...details) => {
    for (const listener of listeners.get(event) ?? []) listener(...details);
  };
  const change = (values) => {
    Object.assign(state, values);
    for (const name of Object.keys(values)) tell(`change:${name}`);
  };
  const model = {
    get: (name) => state[name],
    set(name, value) {
      unsaved[name] = value;
      change({ [name]: value });
    },
    save_changes() {
      send({ method: "update", state: unsaved });
      unsaved = {};
    },
    on: (event, listener) => listeners.set(event, [...(listeners.get(event) ?? []), listener]),
    off(event, listener) {
      const others = (listeners.get(event) ?? []).filter((one) => listener && one !== listener);
      listeners.set(event, others);
    },
    send: (content) => send({ method: "custom", content }),
  };
  const receive = ({ method, state: values, content }) => {
    if (method === "update") change(values);
    if (method === "custom") tell("msg:custom", content, []);
  };
  return { model, receive };
}

export function widgetHost(send) {
  const widgets = new Map();
  const styles = new Map();
  let views = [];

  /** The models stay until Python closes them, since a last save may be on its way. */
  function leavePage() {
    for (const close of views) close?.();
    for (const sheet of styles.values()) sheet.remove();
    views = [];
    styles.clear();
  }

  return {
    async comm_open({ id, data: { state } }) {
      if (!state._esm) return;
      const { model, receive } = open(state, (data) => send({ type: "comm_msg", id, data }));
      const code = await load(state._esm);
      widgets.set(id, { model, receive, code, close: await code.initialize?.({ model }) });
      if (state._css && !styles.has(state._css)) {
        const sheet = Object.assign(document.createElement("style"), { textContent: state._css });
        styles.set(state._css, document.head.appendChild(sheet));
      }
    },
    comm_msg: ({ id, data }) => widgets.get(id)?.receive(data),
    comm_close({ id }) {
      widgets.get(id)?.close?.();
      widgets.delete(id);
    },
    has: (id) => widgets.has(id),
    async show(id, el) {
      const { code, model } = widgets.get(id);
      views.push(await code.render?.({ model, el }));
    },
    leavePage,
    /** For when Python has gone. */
    closeAll() {
      leavePage();
      for (const { close } of widgets.values()) close?.();
      for (const view of document.querySelectorAll("[data-live] .tutor-output:has(.et)")) view.remove();
      document.getElementById("rendered_cells").removeAttribute("data-live");
    },
  };
}
