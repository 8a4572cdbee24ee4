"""Workbooks. LibreOffice wrote the two fixtures; the others are made here."""

import io
import random
import tracemalloc
import zipfile

import pytest

from skyjo import InputError, explain, read_all, score_game
from skyjo.formats.sheet.cells.workbook import read_workbook
from tests.support.reading import FIXTURES, outcome, refusal

XLSX, ODS = ((FIXTURES / "workbooks" / f"holiday.{end}").read_bytes() for end in ("xlsx", "ods"))
both = pytest.mark.parametrize("workbook", [XLSX, ODS], ids=["xlsx", "ods"])


def archive(parts, base=None):
    if base:
        with zipfile.ZipFile(io.BytesIO(base)) as old:
            parts = {name: old.read(name) for name in old.namelist()} | parts
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, text in parts.items():
            file.writestr(name, text)
    return content.getvalue()


def xlsx(rows, after="", before=""):
    tab = f"<worksheet>{before}<sheetData>{rows}</sheetData>{after}</worksheet>"
    return archive({"xl/worksheets/sheet1.xml": tab}, XLSX)


def ods(rows, before=""):
    return archive({"content.xml": f"{before}<spreadsheet><table>{rows}</table></spreadsheet>"})


def ods_row(cell, rows=1, columns=1):
    repeated = f'<table-cell number-columns-repeated="{columns}" {cell}/>'
    return f'<table-row number-rows-repeated="{rows}">{repeated}</table-row>'


def texts(workbook):
    return [[cell.text for cell in row.values()] for row in read_workbook(workbook)[0].rows]


@both
def test_every_tab_is_read_with_its_formulas_dates_and_merged_cells(workbook):
    readings = read_all(workbook)
    assert [score_game(r.game).totals for r in readings] == [(44, 74, 46), (88, 116, 124)]
    assert [r.title for r in readings] == ["Samedi · Skyjo chez Mamie", "Dimanche"]
    [warning] = [warning for reading in readings for warning in reading.warnings]
    assert "“Bilan” is left out" in explain(warning)
    assert [r.game.date for r in readings] == ["2026-12-24", None]


def test_a_million_empty_rows_are_only_counted():
    workbook = ods(ods_row("", 2**20, 2**14) + ods_row('value-type="float" value="7"', 1, 2))
    [row] = read_workbook(workbook)[0].rows
    assert [(cell.text, cell.line) for cell in row.values()] == [("7", 2**20 + 1)] * 2


def test_inline_text_rounding_and_what_a_merged_cell_hides():
    cells = (
        '<c t="inlineStr"><is><t>Emma</t></is></c><c><v>9</v></c><c><v>17.999999999999996</v></c>'
    )
    assert texts(xlsx(f"<row>{cells}</row>", '<mergeCell ref="A1:B1"/>')) == [["Emma", "18"]]


def test_a_formula_whose_saved_result_is_empty_is_an_empty_cell():
    assert texts(xlsx('<row><c t="s"><f>A2</f></c><c><v>7</v></c></row>')) == [["7"]]
    assert read_workbook(ods(ods_row('formula="of:=1" string-value=""')))[0].rows == []


def test_a_cell_with_a_value_and_inline_text_is_read_once():
    cell = '<c t="inlineStr"><v>Emma</v><is><t>Emma</t></is></c>'
    assert texts(xlsx(f"<row>{cell}</row>")) == [["Emma"]]


def test_padding_and_conditional_formats_make_no_date():
    styles = (
        '<s><numFmts><numFmt numFmtId="164" formatCode="_-* #,##0\\ _D_M_-"/></numFmts>'
        '<cellXfs><xf numFmtId="164"/>'
        '</cellXfs><dxfs><numFmt numFmtId="164" formatCode="dd/mm"/></dxfs></s>'
    )
    assert texts(archive({"xl/styles.xml": styles}, xlsx("<row><c><v>18</v></c></row>"))) == [
        ["18"]
    ]


def test_coloured_empty_cells_do_not_count_against_the_limit():
    empty = "".join(f'<c r="{letter}9" s="1"/>' for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    assert texts(xlsx("<row><c><v>7</v></c></row>" + f"<row>{empty}</row>" * 12_000)) == [["7"]]


def test_a_hidden_column_is_a_doubt_and_a_hidden_row_stays():
    names = "".join(f'<c t="str"><v>{name}</v></c>' for name in ("Emma", "Lucas", "Old"))
    scores = "".join(f"<c><v>{score}</v></c>" for score in (18, 6, 23))
    hidden = '<cols><col min="3" max="3" hidden="1"/></cols>'
    workbook = xlsx(f'<row>{names}</row><row hidden="1">{scores}</row>', before=hidden)
    assert outcome(workbook) == ("column", 1)
    assert "Leave it out: Emma 18, Lucas 6." in str(refusal(read_all, workbook))


def test_a_hidden_tab_is_a_doubt():
    with zipfile.ZipFile(io.BytesIO(XLSX)) as file:
        book = file.read("xl/workbook.xml").replace(b'state="visible"', b'state="hidden"', 1)
    workbook = archive({"xl/workbook.xml": book}, XLSX)
    assert outcome(workbook) == ("hidden-tab", 1)
    assert [reading.title for reading in read_all(workbook, skip_unread=True)] == ["Dimanche"]


OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
SEVEN = 'value-type="float" value="7"'
REFUSED = {
    "xls": (lambda: OLD_OFFICE, "old Office file"),
    "xlsx password": (lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
    "ods password": (
        lambda: archive({"META-INF/manifest.xml": "<m:encryption-data/>"}),
        "password",
    ),
    "Numbers": (lambda: archive({"Index/Document.iwa": ""}), "In Numbers, choose"),
    "docx": (lambda: archive({"word/document.xml": ""}), "Save As"),
    "cut": (lambda: XLSX[:-99], "damaged"),
    "xlsx formula": (lambda: xlsx('<row r="3"><c><f>A1</f><v/></c></row>'), "line 3: a formula"),
    "ods formula": (lambda: ods(ods_row('formula="of:=1"')), "no saved value"),
    "entities": (lambda: ods("&a;", '<!DOCTYPE x [<!ENTITY a "b">]>'), "damaged"),
    "unpacked size": (lambda: ods(" " * 21 * 2**20), "20 MB"),
    "elements": (lambda: ods("<a/>" * 301_000), "300000 XML elements"),
    "repeated rows": (lambda: ods(ods_row(SEVEN, rows=10**9)), "50000 filled cells"),
    "repeated columns": (lambda: ods(ods_row(SEVEN, columns=10**9)), "50000 filled cells"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_read_says_what_to_do(name):
    workbook, advice = REFUSED[name]
    error = refusal(read_all, workbook())
    assert advice in explain(error)
    assert explain(error, "fr") != explain(error)


def test_a_workbook_is_refused_before_it_is_unpacked():
    workbook = REFUSED["unpacked size"][0]()
    tracemalloc.start()
    refusal(read_all, workbook)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2**20


@both
def test_a_damaged_workbook_is_refused_or_gives_the_same_games(workbook):
    chance, games = random.Random(1), [reading.game for reading in read_all(workbook)]
    for at in chance.sample(range(4, len(workbook)), 40):
        try:
            found = read_all(workbook[:at] + chance.randbytes(1) + workbook[at + 1 :])
        except InputError as error:
            assert error.code == "file-is-workbook"
        else:
            assert [reading.game for reading in found] == games
