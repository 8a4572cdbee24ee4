"""French typography, in the built pages."""

import re
from html.parser import HTMLParser

import pytest

from tests.support.pages import EDITIONS, html_of

_FAULT = re.compile(
    r"""
    [^\u00a0\u202f?!] [;?!»]
    | [^\u00a0\u202f] : (?! // | \d )  # but for an address, or a time
    | « [^\u00a0\u202f]
    | ['"]
    | \.\.\.
    """,
    re.VERBOSE,
)
_VERBATIM = {"script", "style", "code", "pre", "kbd"}
_INLINE = {"a", "b", "em", "strong", "span", "code", "kbd"}


class _Prose(HTMLParser):
    """All that a reader sees or hears, a block a line."""

    def __init__(self, html):
        super().__init__()
        self.text, self.spoken, self.verbatim = "", [], 0
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.verbatim += tag in _VERBATIM
        self.text += "" if tag in _INLINE else "\n"
        named = dict(attrs)
        self.spoken += [named.get(key) or "" for key in ("aria-label", "title", "placeholder")]
        if named.get("name") == "description":
            self.spoken.append(named["content"])

    def handle_endtag(self, tag):
        self.verbatim -= tag in _VERBATIM

    def handle_data(self, data):
        self.text += "x" if self.verbatim else data


def faults(text):
    return [text[max(m.start() - 20, 0) : m.end() + 10] for m in _FAULT.finditer(text)]


@pytest.mark.parametrize(
    "text", ["Oui : non", "Oui: non", "Qui ?", "Qui?", "a ; b", "Oh!", "« a\u00a0»", "l'eau", 'a"']
)
def test_a_fault_is_seen(text):
    assert len(faults(text)) == 1


@pytest.mark.parametrize("address", EDITIONS["fr"].addresses)
def test_pages(site, address):
    prose = _Prose(html_of(site, address))
    assert faults("\n".join([prose.text, *prose.spoken])) == []
