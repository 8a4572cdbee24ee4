"""Links that people have saved keep working. The JSON file gives each released file's anchors."""

import re
from pathlib import Path

from tests.support.pages import read_json

RELEASED = read_json(Path(__file__).with_name("released-addresses.json"))


def test_every_released_page_pdf_and_anchor_still_exists(site):
    lost = []
    for path, anchors in RELEASED.items():
        ids = re.findall(rb' id="([^"]+)"', (site / path).read_bytes())
        lost += [f"{path}#{anchor}" for anchor in anchors.split() if anchor.encode() not in ids]
    assert lost == []
