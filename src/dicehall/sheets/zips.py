"""Opens a zip of sheets and pictures. Nothing is written to the disk, whatever its paths say."""

import io
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Final, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from dicehall.core.errors import BadInput

MAX_ZIP_BYTES: Final = 200_000_000
"""Packed or unpacked."""
MAX_MEMBERS: Final = 2000
_WORKBOOK_PARTS: Final = {"[Content_Types].xml", "mimetype"}
_DAMAGE: Final = (BadZipFile, OSError, EOFError, ValueError, RuntimeError, zlib.error)
_IS_UTF_8: Final = 0x800
_IS_LOCKED: Final = 0x1


class File(NamedTuple):
    path: PurePosixPath
    read: Callable[[int], bytes]
    """Given the most bytes that it may have. Raises BadInput."""


def is_zip_of_files(data: bytes, name: str) -> bool:
    """A workbook is a zip too, and a damaged one is known only by its name."""
    with suppress(*_DAMAGE), ZipFile(io.BytesIO(data)) as archive:
        if _WORKBOOK_PARTS & set(archive.namelist()):
            return False
        if any(path.lower().endswith((".csv", ".xlsx")) for path in archive.namelist()):
            return True
    return name.lower().endswith(".zip")


def files_in(zipped: bytes | Path, name: str) -> list[File]:
    """Lists the files, without hidden ones and those that macOS adds."""
    try:
        with _opened(zipped) as archive:
            members = archive.infolist()
    except _DAMAGE as error:
        raise BadInput(f"{name} is damaged, or is no zip file.") from error
    if len(members) > MAX_MEMBERS:
        raise BadInput(f"{name} holds more than {MAX_MEMBERS:,} files.")
    if sum(member.file_size for member in members) > MAX_ZIP_BYTES:
        raise BadInput(f"{name} unpacks to more than {MAX_ZIP_BYTES:,} bytes.")
    files = [
        File(_path(member), partial(_read, zipped, member, f"{_path(member)} in {name}"))
        for member in members
        if member.filename and not member.is_dir()
    ]
    return sorted((file for file in files if not _is_hidden(file.path)), key=lambda f: f.path)


def _opened(zipped: bytes | Path) -> ZipFile:
    return ZipFile(io.BytesIO(zipped) if isinstance(zipped, bytes) else zipped)


def _path(member: ZipInfo) -> PurePosixPath:
    name = member.filename
    # macOS writes UTF-8 names without saying so.
    if not member.flag_bits & _IS_UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return PurePosixPath(name.replace("\\", "/"))


def _is_hidden(path: PurePosixPath) -> bool:
    return any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)


def _read(zipped: bytes | Path, member: ZipInfo, name: str, most_bytes: int) -> bytes:
    if member.file_size > most_bytes:
        raise BadInput(f"{name} is larger than {most_bytes:,} bytes.")
    if member.flag_bits & _IS_LOCKED:
        raise BadInput(f"{name} is locked with a password. Zip it without one.")
    # Python unpacks the other methods with no bound on the result.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadInput(f"{name} is packed by an unusual method. Zip it with Deflate.")
    try:
        with _opened(zipped) as archive, archive.open(member) as file:
            return file.read(member.file_size)
    except _DAMAGE as error:
        raise BadInput(f"{name} is damaged.") from error
