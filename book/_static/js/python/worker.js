// Python's thread. It imports nothing by address: the page hands it every file, so it can be
// ended and started again without the network.
const MOST_PRINTED = 10_000; // characters a call

const NO_REST = "This code imports a part of Python's library that could not be downloaded. Check your connection and try again.";

let python, call, room, needsRest, takeRest;
let turn = Promise.resolve();

function print(bytes) {
  if (room > 0) {
    const text = new TextDecoder().decode(bytes.slice(0, 4 * MOST_PRINTED)).slice(0, room);
    room -= text.length;
    postMessage({ printed: room > 0 ? text : `${text}\n[The rest of the output is not shown.]\n` });
  }
  return bytes.length;
}

/**
 * WebKit ends a worker only when it calls certain built-ins, which a loop inside WebAssembly never
 * does. Python looks at its interrupt buffer all the time, so this one makes such a call.
 */
function stoppingPoints() {
  let looks = 0;
  return {
    get 0() {
      return ++looks % 1000 ? 0 : structuredClone(0);
    },
    set 0(_) {},
  };
}

const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** NumPy's compiled modules by their paths, from the archive that split.py made. */
async function compiledModules({ ZSTDDecoder }, archive) {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  const bytes = decoder.decode(await bytesOf(archive));
  const start = bytes.indexOf(10) + 1;
  const places = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  return new Map(places.map(([path, from, to]) => [path, bytes.subarray(start + from, start + to)]));
}

/** Starts from `memory`. Without one, it returns one for the next time. */
async function start({ files, memory, isWebKit }) {
  const load = (name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  const [kept, helpers, often] = [memory, files["labhelpers.zip"], files["often.zst"]].map((blob) => blob && bytesOf(blob));
  const unpacking = load("zstddec.mjs").then((zstd) => compiledModules(zstd, files["compiled.zst"]));
  const [{ loadPyodide }, { default: create }, compiled] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs"), unpacking]);
  // Pyodide fetches its binaries by name.
  self.fetch = async (address) => {
    const name = String(address).slice(location.origin.length + 1);
    return new Response(files[name] ?? compiled.get(name), { headers: { "Content-Type": "application/wasm" } });
  };
  // Linked before Python starts, NumPy's modules lie at the same addresses each time, as the kept memory expects.
  async function createPyodideModule(settings) {
    const module = await create(Object.assign(settings, { dynamicLibraries: [...compiled.keys()] }));
    if (memory) module.growMemory(memory.size);
    return module;
  }
  let standIn;
  python = await loadPyodide({
    indexURL: `${location.origin}/`,
    createPyodideModule,
    lockFileContents: JSON.parse(await files["pyodide-lock.json"].text()),
    // Pyodide's core imports asyncio, which is large and which it uses only to await.
    fsInit: (FS, { sitePackages }) => FS.writeFile((standIn = `${sitePackages}/asyncio.py`), "class InvalidStateError(Exception): ..."),
    _loadSnapshot: kept,
    _makeSnapshot: !kept,
  });
  compiled.clear();
  python.FS.unlink(standIn);
  python.runPython("import sys; sys.modules.pop('asyncio', None)");
  // The memory holds no files, so these are unpacked every time.
  python.unpackArchive(await helpers, "zip", { extractDir: python.runPython("import site; site.getsitepackages()[0]") });
  const libraries = python.pyimport("inpage.libraries");
  libraries.unpack(python.toPy(await often));
  if (!kept) libraries.install(python.toPy(await bytesOf(files["numpy.zst"])));
  const fresh = kept ? undefined : new Blob([python.makeMemorySnapshot()]);
  libraries.begin(() => (needsRest = true));
  python.setStdout({ write: print, isatty: true });
  python.setStderr({ write: print, isatty: true });
  python.setStdin({ stdin: () => null });
  if (isWebKit) python.setInterruptBuffer(stoppingPoints());
  call = python.pyimport("inpage").call;
  return { value: fresh };
}

function attempt({ name, args }) {
  room = MOST_PRINTED;
  needsRest = false;
  const given = python.toPy(args);
  try {
    const result = call(name, given);
    const reply = result.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
    result.destroy();
    return reply;
  } catch (error) {
    if (!needsRest) throw error;
  } finally {
    given.destroy();
  }
}

/** Python cannot wait for a download, so a call that needs the rest of the library begins again with it. */
async function answer(request) {
  const reply = attempt(request);
  if (!needsRest) return reply;
  postMessage({ needsRest });
  const rest = await new Promise((resolve) => (takeRest = resolve));
  if (!rest) return { error: NO_REST, kind: "own-code" };
  const archive = python.toPy(await bytesOf(rest));
  python.pyimport("inpage.libraries").unpack(archive);
  archive.destroy();
  return attempt(request);
}

async function serve(request) {
  try {
    postMessage(await (request.files ? start(request) : answer(request)));
  } catch (error) {
    postMessage({ crashed: String(error.message ?? error).trim().split("\n").pop() });
  }
}

onmessage = ({ data }) => ("rest" in data ? takeRest(data.rest) : (turn = turn.then(() => serve(data))));
