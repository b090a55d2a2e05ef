"""Installs the archives that bookbuild/site/python/split.py made, and notices a missing one."""

import marshal
import site
import sys
from collections.abc import Callable
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

_FOLDER = Path(site.getsitepackages()[0])


class NotDownloaded(BaseException):
    """Ends a call until the rest has come. An ImportError would be taken as final, and cached."""


def unpack(archive: memoryview) -> None:
    zstd = import_module("compression.zstd")  # newer than the Python that builds the book
    members: dict[str, bytes] = marshal.loads(zstd.decompress(archive))
    for folder in {path.rpartition("/")[0] for path in members}:
        (_FOLDER / folder).mkdir(parents=True, exist_ok=True)
    for path, content in members.items():
        (_FOLDER / path).write_bytes(content)
    invalidate_caches()


class _Finder:
    """The last to be asked for a module. It also joins packages that the archives divide."""

    ask_for_rest: Callable[[], None]

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if spec := PathFinder.find_spec(name, [str(_FOLDER.joinpath(*name.split(".")[:-1]))]):
            return spec
        if name not in (_FOLDER / "rest.txt").read_text(encoding="utf-8").split():
            return None
        self.ask_for_rest()
        raise NotDownloaded(name)


_FINDER = _Finder()


def install(numpy: memoryview) -> None:
    """Import what nearly every call needs. The page keeps the memory as this leaves it."""
    unpack(numpy)
    sys.meta_path.append(_FINDER)
    for name in ("numpy.random", "numpy.ma", "csv", "importlib.readers", "inpage.editor"):
        import_module(name)


def begin(ask_for_rest: Callable[[], None]) -> None:
    """Do what no kept memory can hold: fresh seeds, and whom to tell when the rest is needed."""
    for name in ("random", "numpy.random"):
        import_module(name).seed()
    _FINDER.ask_for_rest = ask_for_rest
