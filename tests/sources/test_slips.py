"""What a host gets slightly wrong is understood, or named."""

import pytest

from tests.project import Folder


@pytest.mark.parametrize(
    ("path", "text", "said"),
    [
        ("site.toml", "", "site.toml: warning: this is ignored here; move it into content/"),
        ("locales/de/messages.po", "", "locales/de/messages.po:1: warning: this file is ignored here"),
        ("content/site.toml", "name = „Schule“", "it has curly quotes"),
        (
            "content/custom.css",
            "a { background: url(https://[schule].de/a.png) }",
            "loads only its own files",
        ),
        (
            "content/en/x.md",
            "---\ntitle: X\ndescription: X\n---\n[x](https://[schule].de/)",
            "x.md:5: the link",
        ),
    ],
)
def test_a_slip_is_named(host, path, text, said):
    host.write(path, text)
    assert said in host.build().err


@pytest.mark.parametrize(
    ("body", "html"),
    [
        ("2. One that\n   wraps\n3. Two", '<ol start="2">'),
        ("2. One that\nwraps\n\n3. Two", '<ol start="2">'),
        ("19. Jahrhundert\n\nMore.\n\n20. Jahrhundert", "<p>19. Jahrhundert</p>"),
        ("- Item\n\n  ```make\n  all:\n  \techo\ta\n  ```", "\techo\ta"),
        ("\tif a:\n\t\tb", "if a:\n\tb"),
        ("[x](../static/%231%20Blatt.pdf?page=2#top)", 'href="../../%231%20Blatt.pdf?page=2#top"'),
        ("<https://[schule].de/>", "https://[schule].de/"),
        ('{{ program("Hanoi.hs") }}', '<span class="keyword">where</span>'),
        ('{{ program("Hanoi.cs") }}', '<span class="keyword">class</span>'),
    ],
)
def test_what_is_written_is_published(host, body, html):
    host.write("content/static/#1 Blatt.pdf", b"%PDF")
    host.write("content/code/Hanoi.hs", "module Hanoi where")
    host.write("content/code/Hanoi.cs", "class Hanoi {}")
    host.add_page(body)
    assert host.build("--portable").code == 0
    assert html in host.page("en/extra")


def test_hidden_lessons_take_their_programs_with_them(tmp_path, monkeypatch):
    host = Folder(tmp_path)
    host.settings('hide = ["algorithm.md"]')
    monkeypatch.chdir(host.root)
    assert "run 'hanoi-site serve'" in host.build().out
    assert [path.name for path in (host.out / "code").iterdir()] == ["bits.py"]
