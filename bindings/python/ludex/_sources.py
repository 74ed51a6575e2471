"""What is read: a folder, a file, a range of it, or a file object."""

from __future__ import annotations

import functools
import io
import operator
import os
import select
import threading
import weakref
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from . import _native

if TYPE_CHECKING:
    from ._native import Settings

FilePath: TypeAlias = str | os.PathLike[str]
ByteRange: TypeAlias = tuple[int, int | None]

END_OF_ANY_FILE = 2**64 - 1


class Readable(Protocol):
    def read(self, size: int, /) -> str | bytes: ...


def descriptor_of(file: Any) -> int | None:
    try:
        return int(file.fileno())
    except OSError:
        return None


class ByteStream:
    """A file object as bytes. It stays open, and can be read once."""

    def __init__(self, file: Readable) -> None:
        # read1 gives what a pipe has, without waiting for more.
        self.read_some = file.read1 if isinstance(file, io.BufferedReader) else file.read
        self.is_text = isinstance(file.read(0), str)
        is_pipe = isinstance(file, io.BufferedReader | io.FileIO) and not file.seekable()
        self.pipe = descriptor_of(file) if is_pipe else None
        self.left, self.opened = b"", False

    def wait(self, milliseconds: int, /) -> bool:
        if self.pipe is None or self.left:
            return True
        poll = select.poll()
        poll.register(self.pipe, select.POLLIN)
        return bool(poll.poll(milliseconds))

    def read(self, size: int, /) -> bytes:
        data = self.left or self.read_some(size)
        data = data.encode(errors="surrogateescape") if isinstance(data, str) else bytes(data)
        self.left = data[size:]
        return data[:size]


def list_paths(paths: Any) -> list[Any]:
    """One path or file object, or any number of them."""
    return [paths] if isinstance(paths, str | bytes | os.PathLike) or hasattr(paths, "read") else list(paths)


def may_wait(path: str) -> bool:
    return Path(path).is_fifo() or Path(path).is_char_device()


def open_path(path: str) -> bytes | ByteStream:
    """Python itself reads a pipe or a terminal, so that Ctrl-C ends the wait."""
    if not may_wait(path):
        return os.fsencode(path)
    file = io.FileIO(path)
    stream = ByteStream(file)
    weakref.finalize(stream, file.close)
    return stream


class PackedText:
    """How much text lies before offsets in a zstd file. A process unpacks each part for this only once."""

    def __init__(self, path: str) -> None:
        self.path, self.known, self.lock = os.fsencode(path), {0: 0}, threading.Lock()

    def before(self, offset: int) -> int:
        with self.lock:
            start = max(each for each in self.known if each <= offset)
            self.known[offset] = self.known[start] + _native.measure_frames(self.path, start, offset)
            return self.known[offset]


@functools.lru_cache(maxsize=64)
def packed_text(path: str, _size_and_time: tuple[int, int]) -> PackedText:
    return PackedText(path)


@dataclass(frozen=True)
class Source:
    """`name` is what rows and messages call it."""

    origin: str | ByteStream
    name: str
    byte_range: tuple[int, int] | None = None
    # It was found in a folder, so that its failure costs only itself.
    is_member: bool = False

    @staticmethod
    def of(file: FilePath | Readable, byte_range: ByteRange | None = None) -> Source:
        if not isinstance(file, str | bytes | os.PathLike):
            if not hasattr(file, "read"):
                raise TypeError(f"a path or a file object is wanted, not {type(file).__name__}")
            if byte_range is not None:
                raise ValueError("byte_range needs a path, not a file object")
            own_name = getattr(file, "name", None)
            return Source(ByteStream(file), own_name if isinstance(own_name, str) else "<file>")
        name = os.fsdecode(file)
        # It may be opened later, after a change of directory or on another machine.
        path = str(Path(name).absolute()) if name else name
        if byte_range is None:
            return Source(path, name)
        start, end = byte_range
        start, end = operator.index(start), END_OF_ANY_FILE if end is None else operator.index(end)
        if not 0 <= start <= end <= END_OF_ANY_FILE:
            raise ValueError(f"byte_range takes two byte offsets in order, not {byte_range!r}")
        return Source(path, name, (start, end))

    def open(self, only: str | None) -> _native.File:
        if isinstance(self.origin, str):
            try:
                return _native.File(open_path(self.origin), os.fsencode(self.name), only)
            except OSError as error:
                error.filename = self.name
                raise
        if self.origin.opened:
            raise ValueError(f"{self.name}: a file object can be read only once; give a path instead")
        self.origin.opened = True
        return _native.File(self.origin, os.fsencode(self.name), only)

    def confine(self, file: _native.File, notation: str, *, shows_offsets: bool) -> None:
        """Sets the range, if there is one."""
        if self.byte_range is None:
            return
        if file.describe()[1]:
            raise ValueError(f"{self.name}: a range needs a plain file, not a folder or an archive")
        before = 0
        if shows_offsets and isinstance(self.origin, str):
            about = Path(self.origin).stat()
            before = packed_text(self.origin, (about.st_size, about.st_mtime_ns)).before(self.byte_range[0])
        file.set_range(notation, *self.byte_range, before)

    def notation_by_name(self) -> str | None:
        return _native.notation_for_path(os.fsencode(self.name))

    def suiting(self, settings: Settings) -> Settings:
        """A text file has decoded its bytes already."""
        is_text = isinstance(self.origin, ByteStream) and self.origin.is_text
        return tuple(setting for setting in settings if not (is_text and setting[0] == "encoding"))
