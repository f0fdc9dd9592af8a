// The steps of a build that need the browser's Python, run under Node.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// From text, since Node takes a .js file outside a package for an old-style script.
const fromText = (path) => import(`data:text/javascript;base64,${readFileSync(path, "base64")}`);
const load = (...path) => import(pathToFileURL(join(...path)));

const ARCHIVE = `
import importlib.util, marshal, pathlib, zipfile
root = pathlib.Path("/sources")
unused = ["**/tests/**", "**/*.pyi", "**/*.a", "**/*.h", "numpy/f2py/**", "numpy/testing/**", "pydantic/v1/**",
          "pygments/lexers/[!_]*", "pygments/lexers/_*builtins.py", "_pyrepl/**", "*.dist-info/RECORD",
          "*.dist-info/*/**", "*.data/**", "**/*extension/**", "**/*.pxd", "numpy/_core/include/**"]
with zipfile.ZipFile("/archive.zip", "w") as archive:
    for path in sorted(root.rglob("*")):
        name = path.relative_to(root)
        if path.is_dir() or any(map(name.full_match, unused)):
            continue
        data = path.read_bytes()
        if path.suffix == ".py":
            # Other people's docstrings are a sixth of the download.
            code = compile(data, name, "exec", optimize=0 if name.parts[0] == "euchre_tutor" else 2)
            name, data = name.with_suffix(".pyc"), importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        archive.writestr(zipfile.ZipInfo(str(name)), data, zipfile.ZIP_DEFLATED, 9)
`;

const CHECK = `
import json
from euchre_tutor.server.site import check, host, previews
host.Host(lambda message: None, lambda: None)
json.dumps({"figures": check.figures(), "previews": previews.states()})
`;

const steps = {
  async archive(pyodide, sources, archive) {
    const { loadPyodide } = await load(pyodide, "pyodide.mjs");
    const python = await loadPyodide();
    python.mountNodeFS("/sources", sources);
    python.runPython(ARCHIVE);
    writeFileSync(archive, python.FS.readFile("/archive.zip"));
  },

  async check(code, pyodide) {
    const { startPython } = await fromText(new URL("python.js", import.meta.url));
    const module = (name) => load(pyodide, name.replace(/js$/, "mjs"));
    const read = (name) => new Uint8Array(readFileSync(join(code, name)));
    // As on an iPhone, so that a Pyodide whose fallbacks have moved stops the build.
    const python = await startPython(`${code}/`, module, read, true);
    process.stdout.write(python.runPython(CHECK));
  },
};

const [step, ...paths] = process.argv.slice(2);
// Left alone, Node would print a whole line of Pyodide's minified source.
await steps[step](...paths).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
