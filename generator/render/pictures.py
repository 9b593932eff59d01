"""A host's pictures. Pillow is imported only where there is one."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 1600
_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".avif", ".gif", ".tif", ".tiff")
_GPS, _ORIENTATION = 0x8825, 0x0112


class Picture(NamedTuple):
    width: int
    height: int
    data: bytes | None
    """Nothing if the file can be published as it is."""


def _open(path: Path) -> "Image | None":
    """Nothing for a file that is no picture to Pillow."""
    if path.suffix.lower() not in _SUFFIXES:
        return None
    from PIL import Image, UnidentifiedImageError

    Image.MAX_IMAGE_PIXELS = 250_000_000  # A phone's largest photos are over Pillow's own limit.
    try:
        return Image.open(path)
    except (UnidentifiedImageError, FileNotFoundError):
        return None
    except Image.DecompressionBombError as error:
        raise OSError(error) from error


def holds_location(path: Path) -> bool:
    if not (image := _open(path)):
        return False
    with image:
        return bool(image.getexif().get_ifd(_GPS)) or b"GPSLat" in image.info.get("xmp", b"")


def for_page(path: Path, *, may_change: bool) -> Picture | None:
    """Upright, small enough, and with no metadata but its colours. Raises OSError if the file is damaged."""
    status = path.stat()
    return _for_page(path, may_change, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=256)
def _for_page(path: Path, may_change: bool, *_version: int) -> Picture | None:
    if not (image := _open(path)):
        return None
    from PIL import ImageOps

    with image:
        kind = "JPEG" if image.format == "MPO" else image.format  # A phone's JPEG may hold a second picture.
        is_film = kind != "JPEG" and getattr(image, "is_animated", False)
        is_plain = max(image.size) <= LONGEST_SIDE and not image.getexif() and "xmp" not in image.info
        if is_plain or is_film or not may_change:
            width, height = image.size
            is_turned = image.getexif().get(_ORIENTATION, 1) > 4
            return Picture(height, width, None) if is_turned else Picture(width, height, None)
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        upright = ImageOps.exif_transpose(image)
        kept = {name: upright.info[name] for name in ("icc_profile", "transparency") if name in upright.info}
        upright.info = {}
        upright.save(data := BytesIO(), kind, quality=85, **kept)
        return Picture(upright.width, upright.height, data.getvalue())
