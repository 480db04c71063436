"""Reads a user's text file, whatever it was saved as."""

import codecs
from pathlib import Path

from dicehall.core.errors import BadInput

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > most_bytes:
        raise BadInput(f"{path} is larger than {most_bytes:,} bytes.")
    return data


def read_text(path: Path, most_bytes: int) -> str:
    return decoded(read_bytes(path, most_bytes), str(path))


def is_guessed(data: bytes) -> bool:
    """Whether `decoded` falls back on Windows-1252, which nothing in a file can confirm."""
    return "cp1252" in _likely_encodings(data) and data.decode(errors="ignore").encode() != data


def decoded(data: bytes, name: str) -> str:
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    raise BadInput(f"{name} is not a text file. Save it as UTF-8 text.")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # Latin text in UTF-16 has a zero in every other byte.
    if data[1::2].count(0) > len(data) // 4:
        return ("utf-16-le",)
    if data[::2].count(0) > len(data) // 4:
        return ("utf-16-be",)
    return ("utf-8", "cp1252")
