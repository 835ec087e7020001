"""Picture files as pixels, and the letter shapes by which they are read."""

import io
import warnings
import zlib
from functools import cache

import numpy as np

from hintsmith.errors import InputError
from hintsmith.limits import MAX_FILE_BYTES, MAX_PIXELS
from hintsmith.screenshots.pixels import Pixels
from hintsmith.screenshots.shapes import Network
from hintsmith.sources.embedded import embedded_file

# Pillow knows many more, and hands some of them to other programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")


@cache
def embedded_network() -> Network:
    """What tools/shapes has learnt of letters."""
    stored = np.load(io.BytesIO(embedded_file("shapes.npz")))
    first, second = (stored[f"weights{n}"] * stored[f"scale{n}"] for n in range(2))
    return Network(first, stored["bias0"], second, stored["bias1"])


def decode_picture(content: bytes) -> Pixels:
    """A picture file's pixels, upright, with white behind whatever is transparent."""
    try:
        from PIL import Image, ImageOps, UnidentifiedImageError
    except ImportError:  # the engine has no Pillow
        raise InputError("bad_picture", "Here a picture must be sent as its pixels.") from None
    if len(content) > MAX_FILE_BYTES:
        raise _too_large(f"{MAX_FILE_BYTES >> 20} MiB")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(content), formats=_FORMATS)
            _check_size(*picture.size)
            upright = ImageOps.exif_transpose(picture)
        if upright.has_transparency_data:
            white = Image.new("RGBA", upright.size, "white")
            upright = Image.alpha_composite(white, upright.convert("RGBA"))
        return np.asarray(upright.convert("RGB"))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(f"{MAX_PIXELS:,} pixels") from None
    except UnidentifiedImageError:
        why = "This is not a picture that can be read. Use a PNG, JPEG, WebP or AVIF file."
    except (OSError, ValueError, SyntaxError, RuntimeError):  # each decoder has its own
        why = "The picture is cut off or damaged. Save it again."
    raise InputError("bad_picture", why)


def unpack_pixels(width: int, height: int, packed: bytes) -> Pixels:
    """The pixels that a browser has decoded: red, green and blue bytes, compressed by zlib."""
    _check_size(width, height)
    size = 3 * width * height
    try:
        content = zlib.decompressobj().decompress(packed, max(size, 0) + 1)
    except zlib.error:
        content = b""
    if min(width, height) < 1 or len(content) != size:
        raise InputError("bad_picture", f"These are not the pixels of a {width}×{height} picture.")
    return np.frombuffer(content, np.uint8).reshape(height, width, 3)


def is_picture(content: bytes) -> bool:
    """Whether a file starts as a picture does, be it whole or not."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            Image.open(io.BytesIO(content), formats=_FORMATS)
    except (OSError, ValueError):
        return False
    except Image.DecompressionBombError:
        pass
    return True


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise _too_large(f"{MAX_PIXELS:,} pixels")


def _too_large(limit: str) -> InputError:
    return InputError("too_large", f"The picture is past the limit of {limit}.")
