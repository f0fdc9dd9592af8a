// Starts the browser's Python, with the tutor in it. The build's check does the same under Node.

const ARCHIVES = ["packages.zip", "tutor.zip"];
// An export of each of the two small modules in which Pyodide uses WebAssembly GC.
const GC_EXPORTS = ["JsvError_Check", "trampoline_call"];
const SMALL_BYTES = 2000;

/**
 * iOS 18 accepts those modules and can then crash, and Pyodide no longer guards against that. It falls back on
 * JavaScript where they do not compile, so they are refused. Gives the function that ends this.
 */
function refuseGc() {
  const { compile, Module } = WebAssembly;
  const unmet = new Set(GC_EXPORTS);
  function screen(bytes) {
    const text = bytes.byteLength < SMALL_BYTES ? new TextDecoder().decode(bytes) : "";
    const name = GC_EXPORTS.find((one) => text.includes(one));
    if (!name) return bytes;
    unmet.delete(name);
    throw new WebAssembly.CompileError("WebAssembly GC is avoided");
  }
  WebAssembly.compile = async (bytes) => compile(screen(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(screen(bytes)) });
  return () => {
    Object.assign(WebAssembly, { compile, Module });
    if (unmet.size) throw new Error(`Pyodide's use of WebAssembly GC has changed: no ${[...unmet]}`);
  };
}

/** `folder` holds Pyodide. `load(name)` imports one of its modules, and `read(name)` gives another file. */
export async function startPython(folder, load, read, avoidsGc) {
  const allowGc = avoidsGc ? refuseGc() : null;
  const [{ loadPyodide }, compiled] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map(load));
  const [python, ...archives] = await Promise.all([
    loadPyodide({
      indexURL: folder,
      createPyodideModule: compiled.default,
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
      env: { EUCHRE_TUTOR_STORAGE: "browser", EUCHRE_TUTOR_THREADS: "1", PYTHONPATH: "/tutor" },
    }),
    ...ARCHIVES.map(read),
  ]);
  allowGc?.();
  for (const archive of archives) python.unpackArchive(archive, "zip", { extractDir: "/tutor" });
  python.pyimport("importlib").invalidate_caches();
  return python;
}
