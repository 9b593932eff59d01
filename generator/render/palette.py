"""A colour for each disk, the same wherever the disk is shown.

The scale only ever darkens, from yellow through red and blue to deep green, so its order survives colour
blindness and black-and-white print. The first ten disks get most of it, because most boards have no more.
"""

from itertools import pairwise

Colour = tuple[int, ...]

_STOPS = {
    1: "fbdf6b",
    2: "f9b84f",
    3: "f38d4e",
    4: "e6665b",
    5: "c93f6d",
    6: "ab3583",
    7: "8a3593",
    8: "6a3a9c",
    10: "3b439a",
    24: "174d85",
    42: "0b4f63",
    64: "0a3b35",
}


def disk_colours() -> dict[int, Colour]:
    colours = {}
    for first, last in pairwise(_STOPS):
        ends = list(zip(bytes.fromhex(_STOPS[first]), bytes.fromhex(_STOPS[last]), strict=True))
        for disk in range(first, last + 1):
            share = (disk - first) / (last - first)
            colours[disk] = tuple(round(start + (end - start) * share) for start, end in ends)
    return colours


def luminance(colour: Colour) -> float:
    """Relative luminance as WCAG defines it, for channels that are not nearly black."""
    red, green, blue = (((channel / 255 + 0.055) / 1.055) ** 2.4 for channel in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def palette_css() -> str:
    """Classes d1 to d64. The numbers on disks are white unless black is easier to read."""
    return "".join(
        f".d{disk}{{--disk:#{bytes(colour).hex()}{';--on-disk:#000' if luminance(colour) > 0.18 else ''}}}"
        for disk, colour in disk_colours().items()
    )
