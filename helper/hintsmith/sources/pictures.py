"""Picture files as pixels, and the letter shapes by which they are read."""

import io
import warnings
from functools import cache

import numpy as np

from hintsmith.errors import InputError
from hintsmith.limits import MAX_PIXELS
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


def check_size(width: int, height: int) -> None:
    """Refuse a picture that is past the limit."""
    if width * height > MAX_PIXELS:
        raise _too_large()


def _too_large() -> InputError:
    return InputError("too_large", f"The picture is past the limit of {MAX_PIXELS:,} pixels.")


def decode_picture(content: bytes) -> Pixels:
    """A picture file's pixels, upright, with white behind whatever is transparent."""
    from PIL import Image, ImageOps, UnidentifiedImageError  # the engine has no Pillow

    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(content), formats=_FORMATS)
            check_size(*picture.size)
            upright = ImageOps.exif_transpose(picture)
        if upright.has_transparency_data:
            white = Image.new("RGBA", upright.size, "white")
            upright = Image.alpha_composite(white, upright.convert("RGBA"))
        return np.asarray(upright.convert("RGB"))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
    except UnidentifiedImageError:
        why = "This is not a picture that can be read. Use a PNG, JPEG, WebP or AVIF file."
    except (OSError, ValueError, SyntaxError, RuntimeError):  # each decoder has its own
        why = "The picture is cut off or damaged. Save it again."
    raise InputError("bad_picture", why)
