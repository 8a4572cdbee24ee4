"""Fuzzes one reader with atheris, which is not among the pinned tools.

    python -m scripts.fuzz {sheet,workbook,game,link} [-max_total_time=600] [libFuzzer options]

A failure is any exception but InputError, a message that cannot be formatted or holds control
characters, or a game that does not survive its own export. Failing inputs go to .cache/fuzz/.
"""

from __future__ import annotations

import io
import random
import sys
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module

from .paths import CACHE, PACKAGE

sys.path.insert(0, str(PACKAGE.parent))

import atheris

with atheris.instrument_imports(include=["skyjo"]):
    from skyjo import Game, InputError, Problem, Reading, dump_game, load_game, report_json
    from skyjo.formats import backup, link
    from skyjo.formats.files import read_all
    from skyjo.formats.game_file import compact_game, game_from_dict
    from skyjo.formats.report import message_json
    from skyjo.formats.sheet.writer import write_sheet
    from skyjo.games import RULEBOOKS
    from skyjo.names import is_control
    from skyjo.wording.catalogue import catalogue, languages

_XLSX_PARTS = {
    "xl/workbook.xml": '<workbook><sheet name="A" id="1"/></workbook>',
    "xl/_rels/workbook.xml.rels": '<R><Relationship Id="1" Target="tab.xml"/></R>',
    "xl/sharedStrings.xml": "<sst><si><t>Emma</t></si><si><t>Lucas</t></si></sst>",
    "xl/styles.xml": '<s><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></s>',
}
_WORKBOOK_SEEDS = (
    b'<w><sheetData><row r="1"><c r="B1" t="s"><v>0</v></c><c t="s"><v>1</v></c></row><row>'
    b'<c s="1"><v>46000.5</v></c><c><v>18</v></c><c><f>A1</f><v>6</v></c><c t="b"><v>1</v></c>'
    b'</row></sheetData><mergeCell ref="C2:D3"/></w>',
    b'<spreadsheet><table name="A"><table-row><table-cell><p>Emma</p></table-cell><table-cell>'
    b'<p>Lu<s/>cas</p></table-cell></table-row><table-row number-rows-repeated="2"><table-cell '
    b'number-columns-repeated="2" formula="=1" value-type="float" value="7"/><covered-table-cell '
    b'value-type="date" date-value="2026-12-24"/></table-row></table></spreadsheet>',
)


def _check_wording(problem: Problem, names: tuple[str, ...] = ()) -> None:
    for language in languages():
        message = message_json(problem, catalogue(language), names)["message"]
        assert not any(map(is_control, message)), message


@contextmanager
def _must_accept() -> Iterator[None]:
    """Refusing the input is fine. Refusing a game that was read from it is a failure."""
    try:
        yield
    except InputError as error:
        raise AssertionError("a game that was read is refused later") from error


@_must_accept()
def _check_game(game: Game) -> None:
    report_json(game, "fr")
    assert load_game(dump_game(game)) == game


def _sheet(content: bytes) -> None:
    # The options depend on the input's length, so that the fuzzer varies them too.
    game = [None, None, *RULEBOOKS][len(content) % (len(RULEBOOKS) + 2)]
    running = {0: True, 1: False}.get(len(content) % 11)
    counted, results = {0: True, 1: False}.get(len(content) % 7), len(content) % 11 == 2
    for reading in read_all(
        content, game=game, counted=counted, running_totals=running, results=results
    ):
        _check_reading(reading)


def _workbook(content: bytes) -> None:
    """Hardly any mutation of a zip passes its checksum, so XML is mutated, then zipped."""
    packed = io.BytesIO()
    is_xlsx = b"sheetData" in content
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("xl/tab.xml" if is_xlsx else "content.xml", content)
        for name, text in _XLSX_PARTS.items() if is_xlsx else ():
            archive.writestr(name, text)
    for reading in read_all(content if content.startswith(b"PK") else packed.getvalue()):
        _check_reading(reading)


def _check_reading(reading: Reading) -> None:
    for warning in reading.warnings:
        _check_wording(warning, reading.game.names)
    _check_game(reading.game)
    if reading.is_sheet:
        with _must_accept():
            write_sheet(reading.game, "fr")


def _game(content: bytes) -> None:
    for game in (reading.game for reading in read_all(content)):
        _check_game(game)
        with _must_accept():
            assert link.unpack(link.pack(game)).rounds == game.rounds


def _link(content: bytes) -> None:
    # Hardly any mutation of a link passes its checksum, so JSON is packed, then unpacked.
    is_json = content.startswith(b"{")
    _check_game(link.unpack(link.pack_text(content) if is_json else content.decode("latin-1")))


READERS: dict[str, Callable[[bytes], None]] = {
    "sheet": _sheet,
    "workbook": _workbook,
    "game": _game,
    "link": _link,
}


def _seeds(reader: str) -> Iterator[bytes]:
    if reader == "workbook":
        yield from _WORKBOOK_SEEDS
        return
    # By name, as the tests carry no annotations for mypy to follow.
    sheets, games = import_module("tests.support.sheets"), import_module("tests.support.games")
    yield from (content for content, _ in sheets.BAD_FILES.values())
    if reader == "sheet":
        yield from sheets.SHEET_FORMS.values()
        samples = import_module("tests.support.samples").SAMPLES
        yield from (sample.text.encode() for sample in samples.values())
    for seed, name in enumerate([*RULEBOOKS] * 10):
        game = game_from_dict(games.random_game(random.Random(seed), name))
        if reader == "sheet":
            yield write_sheet(game, languages()[seed % 2]).decode("utf-16").encode()
        else:
            yield compact_game(game).encode()
            yield (
                link.pack(game) if reader == "link" else backup.write_backups([game])[0]
            ).encode()


def main() -> None:
    if len(sys.argv) < 2 or (reader := sys.argv[1]) not in READERS:
        sys.exit(__doc__)
    corpus = CACHE / "fuzz" / reader
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(_seeds(reader)):
        (corpus / f"seed-{number}").write_bytes(seed)

    def try_one(content: bytes) -> None:
        try:
            READERS[reader](content)
        except InputError as error:
            _check_wording(error.problem)

    defaults = ["-max_total_time=600", "-max_len=2048", "-timeout=20", "-rss_limit_mb=512"]
    options = [*defaults, f"-artifact_prefix={corpus}-", *sys.argv[2:]]
    atheris.Setup([sys.argv[0], str(corpus), *options], try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
