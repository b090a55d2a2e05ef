"""Divides the standard library and NumPy by when they are needed. It runs in Pyodide.

python_stdlib.zip has what Python needs to start, compiled.zst and numpy.zst have NumPy, often.zst
has the modules that readers often import, and rest.zst has all else. The page's worker unpacks
compiled.zst, and inpage.libraries the other three.
"""

import importlib
import io
import json
import marshal
import re
import site
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# What the book's own code imports, some of it only to report an error or a warning.
_AT_START = """
    csv dataclasses encodings.cp437 encodings.utf_8_sig importlib.readers
    importlib.resources._adapters numpy.lib.stride_tricks numpy.ma numpy.random numpy.rec
"""
_OFTEN = """
    __future__ _pylong decimal difflib encodings.ascii encodings.latin_1 fractions heapq pprint
    statistics string timeit
"""
# Pyodide's package starts an event loop, which no code in the page can wait on.
_EVENT_LOOP = """
    asyncio concurrent logging pyodide._state pyodide.webloop selectors signal socket ssl subprocess
"""
_ONLY_FOR_DEVELOPERS = re.compile(r"/(tests|include|_examples)/|\.(pyi|pxd|a)$|/RECORD$|/$")

Members = dict[str, bytes]


def _read(path: str) -> Members:
    with ZipFile(path) as archive:
        names = [name for name in archive.namelist() if not _ONLY_FOR_DEVELOPERS.search(name)]
        return {name: archive.read(name) for name in names}


def _module(path: str) -> str:
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _imported(names: str) -> set[str]:
    """Every module that is loaded from a file once these are, but for the event loop's."""
    for name in names.split():
        importlib.import_module(name)
    unused = tuple(f"{name}." for name in _EVENT_LOOP.split())
    specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.items()}
    from_files = {name for name, spec in specs.items() if spec and spec.has_location}
    return {name for name in from_files if not f"{name}.".startswith(unused)}


def _take(members: Members, modules: set[str]) -> Members:
    return {path: members.pop(path) for path in list(members) if _module(path) in modules}


def _compiled(members: Members) -> Members:
    result = {}
    for path, content in members.items():
        if path.endswith(".py"):
            code = marshal.dumps(compile(content, path, "exec", dont_inherit=True))
            path, content = f"{path}c", MAGIC_NUMBER + bytes(12) + code
        result[path] = content
    return result


def _stored(members: Members) -> bytes:
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()


def _joined(members: Members) -> bytes:
    """A line of JSON with each file's full path, start and end, and then the files."""
    folder, places, end = site.getsitepackages()[0], [], 0
    for path, content in members.items():
        places.append([f"{folder}/{path}", end, end := end + len(content)])
    return b"".join([json.dumps(places).encode(), b"\n", *members.values()])


def _compressed(content: bytes, level: int = 18) -> bytes:
    zstd = importlib.import_module("compression.zstd")  # newer than the Python that builds the book
    return zstd.compress(content, level)


def _split() -> Members:
    library, numpy = _read(next(p for p in sys.path if p.endswith(".zip"))), _read("/numpy.whl")
    # No event loop. A memory snapshot still expects the one object that it takes from JavaScript.
    library["pyodide/__init__.py"] = b"from pyodide_js._api import scheduleCallback"
    with ZipFile("/numpy.whl") as wheel:
        wheel.extractall(site.getsitepackages()[0], numpy)
    importlib.invalidate_caches()
    at_start, often = _imported(_AT_START), _imported(_OFTEN)
    licenses = {path: numpy.pop(path) for path in list(numpy) if ".dist-info/" in path}
    first = _compiled(_take(library, at_start))
    second, third = _compiled(_take(numpy, at_start)) | licenses, _take(library, often)
    binaries = {path: content for path, content in second.items() if path.endswith(".so")}
    second |= dict.fromkeys(binaries, b"")  # importing looks for the file, but it is already linked
    # The names of the modules that are still to come. Unpacking the rest empties the list.
    third["rest.txt"] = " ".join(map(_module, library | numpy)).encode()
    return {
        "python_stdlib.zip": _stored(first),
        "compiled.zst": _compressed(_joined(binaries)),
        "numpy.zst": _compressed(marshal.dumps(second)),
        "often.zst": _compressed(marshal.dumps(third)),
        "rest.zst": _compressed(marshal.dumps(library | numpy | {"rest.txt": b""}), 6),
    }


if __name__ == "__main__":
    Path("/archives.zip").write_bytes(_stored(_split()))
