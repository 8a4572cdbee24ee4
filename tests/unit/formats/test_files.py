import subprocess
import sys
from dataclasses import replace

import pytest

from scripts.paths import PACKAGE
from skyjo import explain, load_game, score_game
from tests.support.reading import FIXTURES, read_file, refusal
from tests.support.sheets import BAD_FILES, CLEAN, GAME, SHEET_FORMS

FIVE_MEGABYTES = 5 * 1024 * 1024
EXAMPLE = (FIXTURES / "emma-lucas.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("form", SHEET_FORMS)
def test_every_form_of_the_sheet_is_the_same_game(form):
    reading = read_file(SHEET_FORMS[form])
    assert replace(reading.game, title=None, date=None) == load_game(EXAMPLE)
    assert score_game(reading.game).totals == (70, 104, 95, 92)
    assert reading.is_sheet
    left_out = {"comments": "# fin", "legend": "* a fini la manche"}
    left_out["turned-unused-rounds"] = "Bravo Emma"
    assert "".join(warning.facts["value"] for warning in reading.warnings) == left_out.get(form, "")


@pytest.mark.parametrize("fault", BAD_FILES)
def test_each_fault_is_refused_by_its_cause_in_both_languages(fault):
    content, code = BAD_FILES[fault]
    error = refusal(read_file, content)
    assert error.code == code
    assert explain(error, "fr") != explain(error, "en")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_json_reads_the_same_however_it_is_saved(encoding, ending):
    reading = read_file(EXAMPLE.replace("\n", ending).encode(encoding))
    assert reading.game.names == ("Emma", "Lucas", "Chloé", "Nathan")
    assert score_game(reading.game).totals == (70, 104, 95, 92)
    assert not reading.is_sheet


@pytest.mark.parametrize("content", [EXAMPLE, CLEAN], ids=["json", "sheet"])
def test_pasted_text_may_start_with_a_byte_order_mark(content):
    assert read_file("\ufeff" + content).game == load_game(EXAMPLE)


def test_the_options_of_a_sheet_leave_json_alone():
    assert score_game(read_file(GAME, game="yoyo", counted=True).game).totals == (22, 7)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_broken_json_is_placed_by_line_and_character(ending):
    error = refusal(read_file, f'{{{ending}"format": 1,{ending}  oops}}')
    assert error.facts == {"line": 3, "character": 3}


@pytest.mark.parametrize("content", [GAME, CLEAN], ids=["json", "sheet"])
def test_five_megabytes_is_the_largest_file(content):
    largest = content.encode() + (b" " * 1023 + b"\n") * 5120
    assert read_file(largest[:FIVE_MEGABYTES]).game.names[:2] == ("Emma", "Lucas")
    assert refusal(read_file, largest[: FIVE_MEGABYTES + 1]).code == "file-too-large"


def test_pasted_text_is_measured_in_bytes():
    assert refusal(read_file, "é" * (FIVE_MEGABYTES // 2 + 1)).code == "file-too-large"


@pytest.mark.parametrize("fault", ["xlsx", "pdf"])
def test_a_large_file_of_another_kind_gets_the_advice_for_its_kind(fault):
    content, code = BAD_FILES[fault]
    assert refusal(read_file, content + b" " * FIVE_MEGABYTES).code == code


def test_json_at_the_limits_of_depth_and_digits_is_judged_on_its_content():
    assert refusal(read_file, "[" * 20 + "]" * 20).code == "not-a-game"
    assert refusal(read_file, GAME.replace("11", "1" * 20)).code == "points-out-of-range"


def test_brackets_in_a_name_are_not_nesting():
    assert read_file(GAME.replace("Emma", "[" * 30)).game.names[0] == "[" * 30


def test_reading_json_does_not_load_the_sheet_reader():
    script = (
        "import sys; from skyjo import read_all; read_all(sys.argv[1]);"
        "print('skyjo.formats.sheet' in sys.modules)"
    )

    def loads(content):
        command = [sys.executable, "-c", script, content]
        return subprocess.check_output(command, cwd=PACKAGE.parent, text=True).strip()

    assert (loads(GAME), loads("Emma,Lucas\n4*,9")) == ("False", "True")
