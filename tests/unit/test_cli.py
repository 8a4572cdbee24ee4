"""`skyjo score`, as a user runs it."""

import json
import os
import subprocess
import sys
import tomllib

import pytest

from scripts.paths import PACKAGE, ROOT
from skyjo import read_games
from skyjo.cli import main
from tests.support.reading import FIXTURES
from tests.support.sheets import BAD_FILES, CLEAN, GAME

EXAMPLE = (FIXTURES / "emma-lucas.json").read_bytes()
TWO = "Round,Emma,Lucas\n"
LIMIT = 5 * 1024 * 1024
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v and /dev/full")


@pytest.fixture
def score(tmp_path, capsys, monkeypatch):
    """Scores some content, and gives the exit status, standard output and standard error."""
    monkeypatch.setenv("LC_ALL", "C")

    def run(content, *options):
        file = tmp_path / "scores"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["score", str(file), *options]), *capsys.readouterr()

    return run


def in_shell(line, content=b"", **variables):
    """Runs a line in which `skyjo` is a bare Python, with no package installed but ours."""
    script = f'skyjo() {{ "$PYTHON" -S -m skyjo "$@"; }}; {line}'
    settings = {"PYTHON": sys.executable, "PYTHONPATH": str(PACKAGE.parent), "LC_ALL": "C.UTF-8"}
    return subprocess.run(
        ["sh", "-c", script],
        input=content if isinstance(content, bytes) else content.encode(),
        env={"PATH": os.environ["PATH"], **settings, **variables},
        capture_output=True,
        timeout=120,
    )


def test_the_sheet_is_readable(score):
    assert score(CLEAN) == (
        0,
        """\
Skyjo

Round  Emma   Lucas   Chloé   Nathan
-------------------------------------
1        18       6*     23       14
2         3*     21      12       27
3        16      25      30        5*
4        22      17      −3*      11
5         4*     13      19       26
6         7      22*     14        9
-------------------------------------
Total    70     104      95       92
Rank      1       4       3        2

* finished the round
Round 6. Lucas finished, but Emma has less: 11 × 2 = 22.

Emma wins! Total: 70.
Lucas went past 100.
""",
        "",
    )


def test_a_sheet_and_a_game_file_give_the_same_report(score):
    status, out, err = score(EXAMPLE, "--json")
    report = json.loads(out)
    assert (report["totals"], report["ranks"]) == ([70, 104, 95, 92], [1, 4, 3, 2])
    assert (report["over"], report["end_reason"], report["winners"]) == (True, "target", [0])
    assert score(CLEAN, "--json") == (status, out, err) == (0, out, "")


@pytest.mark.parametrize(
    ("locale", "options", "verdict"),
    [
        ("C", ["--lang", "fr"], "Emma gagne"),
        ("C", ["--lang=fr"], "Emma gagne"),
        ("fr_FR.UTF-8", [], "Emma gagne"),
        ("fr_FR.UTF-8", ["--lang", "en"], "Emma wins"),
        ("de_DE.UTF-8", [], "Emma gewinnt"),
        ("xx_XX.UTF-8", [], "Emma wins"),
    ],
)
def test_the_language_is_the_option_then_the_system(score, monkeypatch, locale, options, verdict):
    monkeypatch.setenv("LC_ALL", locale)
    assert verdict in score(CLEAN, *options)[1]


@pytest.mark.parametrize("content", [EXAMPLE, CLEAN, CLEAN + "Rounds to play,2"])
def test_target_overrides_the_end_that_the_file_gives(score, content):
    report = json.loads(score(content, "--json", "--target", "150")[1])
    assert (report["over"], report["totals"]) == (False, [70, 104, 95, 92])


def test_game_says_how_to_score_a_sheet(score):
    sheet = TWO + "1,5,-3"
    assert json.loads(score(sheet, "--json", "--game", "yoyo")[1])["ranks"] == [1, 2]
    assert json.loads(score(sheet, "--json", "--game", "skyjo")[1])["ranks"] == [2, 1]
    assert score(sheet, "--game", "yoyo", "--target", "50")[0] == 1


def test_a_warning_goes_to_the_report_and_to_standard_error(score):
    status, out, err = score(TWO + "1,7,11*\nBravo", "--json")
    [warning] = json.loads(out)["warnings"]
    assert (status, warning["where"]) == (0, {"line": 3})
    assert err == "Warning. Line 3: “Bravo” is left out.\n"


@pytest.mark.parametrize(
    "fault", [fault for fault in BAD_FILES if fault not in ("backup", "second-game")]
)
def test_bad_input_is_status_1_with_one_object_and_one_inert_line(score, fault):
    content, code = BAD_FILES[fault]
    status, out, err = score(content, "--json")
    error = json.loads(out)["error"]
    assert (status, error["code"], err) == (1, code, f"Error. {error['message']}\n")
    assert error["message"].isprintable()


def test_without_json_an_error_leaves_standard_output_empty(score):
    assert score("") == (1, "", "Error. The file is empty.\n")


@pytest.mark.parametrize(
    "options",
    ["--target 0", "--target 10000", "--target x", "--game uno", "--lang xx", "--what", "--json=1"],
)
def test_bad_usage_is_status_2(score, options):
    status, out, err = score(CLEAN, "--json", *options.split())
    assert (status, json.loads(out)["error"]["code"]) == (2, "bad-usage")
    assert err.startswith("usage: skyjo")


@pytest.mark.parametrize("options", ["--counted", "--game skyjo"])
def test_the_options_of_a_sheet_are_bad_usage_on_json(score, options):
    status, out, _ = score(GAME, "--json", *options.split())
    assert (status, json.loads(out)["error"]["code"]) == (2, "sheet-flags")


def test_a_file_that_cannot_be_read_is_status_1(tmp_path, capsys):
    for path, code in [(tmp_path / "none", "file-not-found"), (tmp_path, "file-unreadable")]:
        assert main(["score", str(path), "--json"]) == 1
        assert json.loads(capsys.readouterr().out)["error"]["code"] == code


@pytest.mark.parametrize("escape", ["\x1b[2J", "\x9b2J", "\u202e", "\x07"])
def test_escapes_never_reach_the_terminal(score, escape):
    written = json.dumps(escape)[1:-1]
    for content, *options in [
        (CLEAN.replace("Emma", f"Em{escape}ma"),),
        (CLEAN.replace("30", f"3{escape}x"),),
        (CLEAN + f"bravo{escape}",),
        (GAME.replace("Emma", written + "a"),),
        (GAME.replace("finisher", written),),
        (GAME.replace("skyjo", written),),
        (CLEAN, f"--{escape}"),
    ]:
        _, out, err = score(content, *options)
        assert ascii(escape[0])[1:-1] in err
        assert escape[0] not in out + err


def test_several_files_a_backup_and_links_give_a_list(capsys):
    frozen = FIXTURES / "format-1"
    link = "https://example.org/calculator/#game=" + (frozen / "link.txt").read_text().strip()
    files = [str(frozen / name) for name in ("backup.json", "link.txt")]
    assert main(["score", files[0], "--json", files[1], link]) == 0
    games = json.loads(capsys.readouterr().out)["games"]
    assert [game["totals"][0] for game in games] == [50, 7, 4, 50, 50]
    assert main(["score", *files, "--lang", "en"]) == 0
    assert "\n\n== Game 4" in capsys.readouterr().out


def test_among_several_files_an_error_names_its_file(score, tmp_path):
    (tmp_path / "empty").write_text("")
    said = f"Error. File {tmp_path / 'empty'}: the file is empty.\n"
    assert score(CLEAN, str(tmp_path / "empty")) == (1, "", said)


@pytest.mark.parametrize(
    ("rows", "flag", "totals"),
    [
        ("1,12,9\n2,30,25", "--round-scores", [42, 34]),
        ("1,12,9\n2,30,25", "--running-totals", [30, 25]),
        ("1,7,22*", "--counted", [7, 22]),
        ("1,7,22*", "--before-doubling", [7, 44]),
        ("1,7,11*\nEmma +10", "--skip-unread", [7, 22]),
    ],
)
def test_a_doubt_gives_no_totals_and_names_the_flag_that_settles_it(score, rows, flag, totals):
    status, out, err = score(TWO + rows, "--json")
    assert (status, list(json.loads(out))) == (1, ["error"])
    assert json.loads(out)["error"]["code"] == "ambiguous-reading" and flag in err
    assert json.loads(score(TWO + rows, "--json", flag)[1])["totals"] == totals


def test_flags_that_contradict_each_other_are_bad_usage(score):
    assert score(CLEAN, "--round-scores", "--running-totals")[0] == 2


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("score", 0),
        ("standings", 0),
        ("standings --since 2026-02-01", 1),
        ("convert --to json", 1),
        ("convert --to json --day-first", 0),
        ("standings --since 2026-02-01 --month-first", 0),
    ],
)
def test_an_unclear_date_stops_only_the_commands_that_need_it(tmp_path, command, status):
    (log := tmp_path / "log.csv").write_text("Date,Zoe,Yan\n01/08/2026,111,60\n")
    assert main([*command.split(), str(log), "--lang", "en"]) == status


def test_missing_finishers_are_one_line(score):
    assert score(TWO + "1,7,9\n2,3,1")[2].count("\n") == 1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "Il faut une commande : score, convert,"),
        ("scor", "COMMAND ne peut pas valoir « scor ». Valeurs possibles : score, convert,"),
        ("score", "Il manque FILE."),
        ("score a --target", "--target attend une valeur."),
        ("score a --target 0", "--target : 0 n’est pas un nombre entier de 1 à 9999."),
        ("score a --jsn", "Cette commande n’accepte pas : --jsn"),
        ("convert a", "Il manque --to."),
        ("convert a --to csv --url b", "--url ne vaut qu’avec --to link."),
    ],
)
def test_a_usage_error_is_whole_and_in_the_users_language(capsys, line, message):
    assert main(["--lang", "fr", *line.split()]) == 2
    assert f"Erreur. {message}" in capsys.readouterr().err.replace("\u00a0", " ")


def test_the_version_is_the_projects(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert capsys.readouterr().out == f"skyjo {version}\n"


def test_serve_with_no_site_says_that_node_was_missing(tmp_path, capsys):
    assert main(["serve", "--lang", "en"], tmp_path / "none") == 1
    assert "Node.js was missing" in capsys.readouterr().err


def test_convert_writes_what_the_page_saves(capsysbinary):
    def convert(name, options):
        status = main(["convert", str(FIXTURES / "format-1" / name), *options.split()])
        return status, capsysbinary.readouterr().out

    def frozen(name):
        return (FIXTURES / "format-1" / name).read_bytes()

    date_row = '"Date de la partie"\t"2026-03-14"\r\n'.encode("utf-16-le")
    assert convert("game.json", "--to csv --lang fr") == (0, frozen("sheet-fr.csv") + date_row)
    assert convert("backup.json", "--to json") == (0, frozen("backup.json"))
    assert convert("backup.json", "--to json --pick 1") == (0, frozen("game.json"))
    assert (
        convert("backup.json", "--to csv") == convert("game.json", "--to csv --pick 2") == (1, b"")
    )
    _, link = convert("game.json", "--to link --url https://example.org/#old")
    assert link.startswith(b"https://example.org/#game=1.")
    assert read_games(link) == read_games(frozen("link.txt"))


@linux_only
def test_a_dash_is_standard_input():
    done = in_shell("skyjo score - --json", CLEAN.encode("utf-16"))
    assert (done.returncode, json.loads(done.stdout)["totals"]) == (0, [70, 104, 95, 92])


@linux_only
def test_a_terminal_without_unicode_keeps_the_signs():
    done = in_shell("skyjo score -", CLEAN + "bravo", PYTHONIOENCODING="ascii")
    assert b" -3*" in done.stdout and b'"bravo"' in done.stderr
    done = in_shell("skyjo score - --json", CLEAN, PYTHONIOENCODING="ascii")
    assert json.loads(done.stdout)["players"][2] == "Chloé"


@linux_only
@pytest.mark.parametrize(
    ("redirection", "status", "said"),
    [
        (">&-", 0, b""),
        ("| true", 0, b""),
        (">/dev/full", 1, b"Error. The system stopped the command: No space left on device\n"),
    ],
)
def test_a_closed_or_full_output_gives_no_traceback(redirection, status, said):
    done = in_shell(f"skyjo score - {redirection}", CLEAN)
    assert (done.returncode, done.stderr) == (status, said)


@linux_only
def test_warnings_stay_out_of_the_report_when_standard_error_is_closed():
    done = in_shell("skyjo score - --json 2>&-", TWO + "1,7,11*\nBravo")
    assert json.loads(done.stdout)["totals"] == [7, 22]


def _filled(start, piece, end=""):
    return start + piece * ((LIMIT - len(start + end)) // len(piece.encode())) + end


def _game(seats=2, rounds=1, entry=0):
    players = [{"name": f"{seat}".rjust(40, "é")} for seat in range(seats)]
    entries = [entry if seat < 8 else None for seat in range(seats)]
    played = [{"finisher": 0, "entries": entries}] * rounds
    return json.dumps({"format": 1, "game": "action", "players": players, "rounds": played})


def _wide(seats):
    return "".join(f"P{seat}x," for seat in range(seats)) + "\n" + "12," * seats


PAST_A_LIMIT = {
    "size": (lambda: " " * (LIMIT + 1), "file-too-large"),
    "json-rounds": (lambda: _game(rounds=100_000), "too-many-rounds"),
    "json-players": (lambda: _game(seats=15_000), "seat-count"),
    "json-table": (lambda: _game(seats=9).replace("null", "0"), "player-count"),
    "json-nesting": (lambda: "[" * LIMIT, "json-too-deep"),
    "json-digits": (lambda: _filled('{"format": ', "9", "}"), "number-too-long"),
    "json-objects": (lambda: _filled("[", "{},", "{}]"), "not-a-game"),
    "json-name": (lambda: GAME.replace("Emma", "e" + "\u0301\u0323" * 10**6), "name-too-long"),
    "json-open-text": (lambda: _filled('{"', '\\"'), "not-json"),
    "sheet-rounds": (
        lambda: TWO + "".join(f"{n},0*,0\n" for n in range(1, 5_000)),
        "too-many-rounds",
    ),
    "sheet-players": (lambda: _wide(2_000), "seat-count"),
    "sheet-both": (lambda: "Emma," * 20_000 + "\n1" * 20_000, "sheet-long-line"),
    "sheet-rows": (lambda: _filled(TWO, "1,0*,1\n"), "sheet-too-large"),
    "sheet-columns": (lambda: _filled("", "ab,"), "sheet-long-line"),
    "sheet-empty-cells": (lambda: _filled(TWO + "1,0*,1", ",", "5"), "sheet-no-player"),
    "sheet-empty-lines": (lambda: _filled("Emma", "\n"), "sheet-no-names"),
    "sheet-digits": (lambda: TWO + "1,0*," + "9" * 100_000, "sheet-not-a-number"),
    "sheet-name": (
        lambda: TWO.replace("Emma", "e" + "\u0301\u0323" * 3_000) + "1,3*,4",
        "name-too-long",
    ),
    "sheet-one-cell": (lambda: _filled(TWO + '"', "a\n"), "sheet-open-quote"),
}
CAPPED = "ulimit -v 524288; skyjo score --json "


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    """The status, output and errors for each limit, from one process that is short of memory."""
    folder = tmp_path_factory.mktemp("limits")
    for name, (content, _) in PAST_A_LIMIT.items():
        (folder / name).write_bytes(content().encode())
    script = (
        "import sys, skyjo.cli as c; "
        "[print(c.main(['score', '--json', file])) for file in sys.argv[1:]]"
    )
    line = f'ulimit -v 524288; cd "$FOLDER"; "$PYTHON" -S -c "{script}" {" ".join(PAST_A_LIMIT)}'
    done = in_shell(line, FOLDER=str(folder))
    printed = done.stdout.splitlines()
    results = zip(printed[1::2], printed[::2], done.stderr.splitlines(), strict=True)
    return dict(zip(PAST_A_LIMIT, results, strict=True))


@linux_only
@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_past_a_limit_the_refusal_is_clear_within_512_megabytes(refusals, limit):
    status, out, err = refusals[limit]
    assert (status, json.loads(out)["error"]["code"]) == (b"1", PAST_A_LIMIT[limit][1])
    assert len(err) < 400


@linux_only
def test_an_endless_file_is_refused():
    assert json.loads(in_shell(CAPPED + "/dev/zero").stdout)["error"]["code"] == "file-too-large"


@linux_only
@pytest.mark.parametrize("kind", ["json", "sheet"])
def test_at_every_limit_at_once_a_game_still_scores(kind):
    names = "".join(f",{'é' * 39}{letter}" for letter in "abcdefghijklmnop")
    scores = (1, 2, 4, 8, 13, 17, 20, 24)
    sheet = f"Round{names}\n" + "".join(
        f"{n},{','.join(str(each * (-1) ** n) for each in scores)}{',-' * 8}\n"
        for n in range(1, 1001)
    )
    grid = {"grid": [[1, -1, 2, -2], [0, 0, "*", 0], [-1, 1, -2, 2]]}
    content = (sheet if kind == "sheet" else _game(16, 1000, grid)).encode()
    done = in_shell(CAPPED + "-", (content + (b" " * 999 + b"\n") * 5243)[:LIMIT])
    report = json.loads(done.stdout)
    assert (len(report["rounds"]), report["totals"][:8]) == (1000, [0] * 8)
