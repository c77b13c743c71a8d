// `node compile.mjs PACKAGES.zip BYTECODE.zip` runs bytecode.py under Pyodide, since bytecode must
// come from the Python that will run it.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [packages, bytecode] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.unpackArchive(new Uint8Array(readFileSync(packages)), "zip");
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
writeFileSync(bytecode, pyodide.FS.readFile("bytecode.zip"));
