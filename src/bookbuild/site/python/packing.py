"""Puts Pyodide, NumPy and part of labhelpers in the site's _python folder, if a page needs them.

Each file is gzipped here and unpacked by the page, so that the size a reader is told is the size
they download from any host. Their names change with their content, and so does the name of their
list. A page names its list, and so never runs the Python of another version of the book.
"""

import gzip
import io
import json
import math
import subprocess
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from bookbuild.document.gathering import contributed
from bookbuild.project import BOOK, NODE_MODULES, BookError, digest, digest_files, write
from bookbuild.site.pages import Rendered
from bookbuild.site.python.needs import PACKAGE, shipped_files

REST = "rest.zst"  # fetched only when a reader's code imports from it
_PYODIDE = NODE_MODULES / "pyodide"
_DECODER = NODE_MODULES / "zstddec/dist/zstddec.mjs"
_PROGRAMS = [
    *(_PYODIDE / name for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")),
    _DECODER,
]
_LOCK = "pyodide-lock.json"
_ARCHIVES = ["python_stdlib.zip", "compiled.zst", "numpy.zst", "often.zst", REST]
_SPLIT = [Path(__file__).with_name(name) for name in ("precompile.js", "split.py")]
_WHEELS = Path(sys.prefix, "browser")
_WORKER = BOOK / "_static/js/python/worker.js"
_CACHE = BOOK / "_build/python"


def _stored(members: Mapping[str, bytes]) -> bytes:
    """An uncompressed zip, which is smaller once it is gzipped whole."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()


def _pinned_contents(wheel: Path) -> dict[str, bytes]:
    archives = ZipFile(io.BytesIO(subprocess.check_output(["node", _SPLIT[0], wheel])))
    lock = {**json.loads((_PYODIDE / _LOCK).read_bytes()), "packages": {}}
    return {
        **{path.name: path.read_bytes() for path in _PROGRAMS},
        **{name: archives.read(name) for name in _ARCHIVES},
        _LOCK: json.dumps(lock).encode(),
    }


def _pinned_files() -> dict[str, Path]:
    """The large files, packed once for each set of pins."""
    wheel = next(_WHEELS.glob("numpy-*.whl"), None)
    if wheel is None:
        raise BookError(f"NumPy's wheel for the browser is not in {_WHEELS}. Run `make setup`.")
    recipe = digest_files([_PYODIDE / "package.json", _DECODER, *_SPLIT, Path(__file__)])
    folder = _CACHE / digest(wheel.name, recipe)
    names = [*(path.name for path in _PROGRAMS), _LOCK, *_ARCHIVES]
    packed = {name: folder / f"{name}-{folder.name}.bin" for name in names}
    if not all(path.exists() for path in packed.values()):
        for name, content in _pinned_contents(wheel).items():
            write(packed[name], gzip.compress(content, 7, mtime=0))
    return packed


def _own_files() -> dict[str, bytes]:
    code = {p.relative_to(PACKAGE.parent).as_posix(): p.read_bytes() for p in shipped_files()}
    files = {"labhelpers.zip": _stored(code), "worker.js": _WORKER.read_bytes()}
    return {name: gzip.compress(content, 6, mtime=0) for name, content in files.items()}


def download_size() -> str:
    """What to tell a reader before they ask for Python, such as "7 MB"."""
    pinned = [path.stat().st_size for name, path in _pinned_files().items() if name != REST]
    return f"{math.ceil(sum(pinned) / 1e6)} MB"


@cache
def _list_path() -> str:
    pinned = (path.name for path in _pinned_files().values())
    return f"_python/files-{digest(*pinned, digest_files([_WORKER, *shipped_files()]))}.json"


def _pages_with_python(env: BuildEnvironment) -> list[str]:
    kinds = ("live exercise", "studio")
    return [name for name in env.found_docs if any(contributed(env, name, k) for k in kinds)]


def _pages_to_rewrite(app: Sphinx, env: BuildEnvironment) -> list[str]:
    pages = _pages_with_python(env)
    return pages if pages and not Path(app.outdir, _list_path()).exists() else []


def _name_list(app: Sphinx, page: Rendered) -> None:
    if page.entry.docname in _pages_with_python(app.env):
        page.context["python_files"] = _list_path()


def _install(app: Sphinx, error: Exception | None) -> None:
    if error or not _pages_with_python(app.env):
        return
    folder, placed = Path(app.outdir, "_python"), {}
    for name, source in _pinned_files().items():
        placed[name] = folder / source.name
        if not placed[name].exists():
            write(placed[name], source.read_bytes())
    for name, content in _own_files().items():
        placed[name] = folder / f"{name}-{digest(content)}.bin"
        write(placed[name], content)
    for stale in set(folder.iterdir()) - set(placed.values()):
        stale.unlink()
    listed = [{"name": n, "file": p.name, "bytes": p.stat().st_size} for n, p in placed.items()]
    write(Path(app.outdir, _list_path()), json.dumps(listed))


def setup(app: Sphinx) -> None:
    app.connect("env-get-updated", _pages_to_rewrite)
    app.connect("page-decorate", _name_list)
    app.connect("build-finished", _install)
