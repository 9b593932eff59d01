import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image

from tests.project import REPOSITORY


def photo(kind="JPEG", size=(3000, 2000)):
    """Taken with the phone upright, and with its position. Its top left corner is red."""
    image = Image.new("RGB", size, "white")
    image.paste("red", (0, size[1] // 2, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[0x0112] = 6
    exif.get_ifd(0x8825).update({1: "N", 2: (52.0, 31.0, 0.0)})
    image.save(data := BytesIO(), kind, exif=exif)
    return data.getvalue()


@pytest.mark.parametrize(("kind", "name"), [("JPEG", "Foto.JPG"), ("PNG", "a.png"), ("WEBP", "a.webp")])
def test_a_photo_that_is_shown_is_upright_small_and_without_its_location(host, kind, name):
    host.write(f"content/en/{name}", photo(kind))
    host.add_page(f"![Our tower]({name})")
    assert host.build().err == ""
    with Image.open(host.out / "en" / name) as image:
        assert (image.format, image.size, dict(image.getexif())) == (kind, (1067, 1600), {})
        assert image.getpixel((9, 9))[1] < 20
    assert 'width="1067" height="1600"' in host.page("de/extra")


def test_downloads_and_static_files_stay_unchanged_with_a_warning(host):
    data = photo(size=(30, 20))
    for path in ("en/a.jpg", "static/b.jpg"):
        host.write(f"content/{path}", data)
    host.add_page("[Download](a.jpg) ![](../static/b.jpg)")
    assert host.build().err.count("says where it was taken") == 2
    assert {(host.out / path).read_bytes() for path in ("en/a.jpg", "b.jpg")} == {data}
    assert 'width="20" height="30"' in host.page("en/extra")


def test_a_damaged_photo_is_named_and_a_film_is_a_video(host):
    host.write("content/en/a.jpg", photo()[:9000])
    host.write("content/en/film.mp4", b"film")
    host.add_page("![](a.jpg)\n\n![Our game](film.mp4)")
    assert host.errors()[0].startswith("content/en/a.jpg:1: the picture is damaged")
    host.write("content/en/a.jpg", photo())
    assert host.build().code == 0
    assert '<video controls preload="metadata" aria-label="Our game" src="../film.mp4">' in host.page(
        "en/extra"
    )


def test_a_site_without_pictures_does_not_import_pillow(tmp_path):
    script = f"from generator.cli import main, sys; main(['build', '--out', {str(tmp_path)!r}]); "
    script += "print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=REPOSITORY, text=True).endswith(
        "False\n"
    )
