"""Pictures and zips for tests."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

RED, BLUE = (220, 20, 20), (20, 20, 220)


def saved(image, kind="PNG", **how):
    image.save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


def plain(colour=RED):
    return saved(Image.new("RGB", (60, 40), colour))


def opened(data):
    return Image.open(io.BytesIO(data))


def is_near(pixel, colour):
    return all(abs(a - b) < 12 for a, b in zip(pixel, colour, strict=False))


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()
