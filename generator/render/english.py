"""Marks the strings that a language lacks as English, so that a screen reader changes its voice.

A template may print a string as an element's text, as part of it or as a label, and need not know of this.
"""

import re

from generator.i18n.words import English

_START, _END = "\ufdd0", "\ufdd1"  # Unicode keeps these two for a program's own use.
_STRING = re.compile(f"{_START}[^{_END}]*{_END}")
_LABELLED = re.compile(
    f"<(button|input|textarea|progress|svg)(?=[^<>]* aria-label=.{_START})(?![^<>]* lang=)"
)
_WHOLE = re.compile(rf"<(\w+)(?![^<>]* lang=)([^<>]*>){_START}([^{_END}<]*){_END}(?=\s*</\1>)")
_TEXT = re.compile(f"(?<=>)[^<>]*{_START}[^<>]*")


def flagged(value: object) -> object:
    """For each value that a template prints."""
    return f"{_START}{value}{_END}" if isinstance(value, English) else value


def marked(html: str) -> str:
    """Turns the flags into attributes: of the string's element where it is alone in it, else of a span."""
    if _START not in html:
        return html
    html = _WHOLE.sub(r'<\1 lang="en"\2\3', html)
    html = _LABELLED.sub(r'<\1 lang="en"', html)
    html = _TEXT.sub(lambda text: _STRING.sub(r'<span lang="en">\g<0></span>', text[0]), html)
    return html.replace(_START, "").replace(_END, "")
