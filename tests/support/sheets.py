"""Files as people bring them: forms of one sheet that must read right, and faults to refuse."""

import codecs
import re
import unicodedata

CLEAN = """\
Manche,Emma,Lucas,Chloé,Nathan
1,18,6*,23,14
2,3*,21,12,27
3,16,25,30,5*
4,22,17,-3*,11
5,4*,13,19,26
6,7,11*,14,9
Total,70,104,95,92
"""
NO_TOTAL = CLEAN.partition("Total")[0]
SEMICOLONS = CLEAN.replace(",", ";")
TABS = CLEAN.replace(",", "\t")


def each_line(pattern, replacement, text=CLEAN):
    return re.sub(pattern, replacement, text, flags=re.MULTILINE)


def turned(text):
    rows = [line.split(",") for line in text.splitlines()]
    return "".join(",".join(column) + "\n" for column in zip(*rows, strict=True))


def _without_labels(text):
    return each_line(r"^[^,\n]*,", "", text)


def _with_column(heading, cells, text=CLEAN):
    lines = zip(text.splitlines(), [heading, *cells], strict=True)
    return "".join(f"{line},{cell}\n" for line, cell in lines)


_FINISHERS = ["Lucas", "emma", "Nathan", "CHLOÉ", "Emma", "Lucas", ""]
_ROMAN = ["I", "II", "III", "IV", "V", "VI"]
_WORDY = each_line(r"^(\d)", r"Manche \1")

_TEXTS = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "tabs": TABS,
    "bars": each_line(r"^(.+)$", r"| \1 |", CLEAN.replace("\n", "\n---,---\n", 1)).replace(
        ",", "|"
    ),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "cr-cr-lf": CLEAN.replace("\n", "\r\r\n"),
    "no-last-newline": CLEAN.rstrip(),
    "dos-end-mark": CLEAN + "\x1a",
    "all-quoted": re.sub(r"[^,\n]+", r'"\g<0>"', CLEAN),
    "quoted-after-spaces": re.sub(r"[^,\n]+", r' "\g<0>" ', CLEAN),
    "sep-line": "sep=;\n" + SEMICOLONS,
    "sep-line-unusual": "sep=~\n" + CLEAN.replace(",", "~"),
    "sep-line-saved-again": '"sep=;",,,,\n' + CLEAN,
    "title": "Soirée Skyjo, chez Mamie\n\n" + SEMICOLONS,
    "title-padded": "Skyjo,,,,\n,,,,\n" + CLEAN,
    "title-in-cells": "Soirée jeux,chez Mamie\nDate,14/03/2026\n" + CLEAN,
    "title-in-brackets": "[Skyjo]\n" + CLEAN,
    "title-like-a-setting": "Game: Sunday at Emma’s\n" + CLEAN,
    "comments": "# Skyjo\n" + CLEAN + "# fin\n",
    "fenced": f"```\n{CLEAN}```\n",
    "titles-with-numbers": "Table,4\nAnnée,2026\n" + CLEAN,
    "round-column-last": each_line(r"^([^,\n]+),(.+)$", r"\2,\1"),
    "notes-column-first": each_line(r"^(?=\d)", "Total chaos,", "Notes," + NO_TOTAL),
    "heading-initial": CLEAN.replace("Manche", "M"),
    "heading-number-sign": CLEAN.replace("Manche", "N°"),
    "legend": CLEAN + "\n* a fini la manche\n",
    "empty-rows": "\n\n" + CLEAN.replace("\n", "\n,,,,\n \n"),
    "empty-columns": each_line(r"^(.+)$", r",,\1,,", CLEAN.replace(",", ",,")),
    "title-left-of-the-table": "Skyjo\n" + each_line(r"^(?=.)", ","),
    "unused-rounds": CLEAN.replace("Total", "7,,,,\n8,,,,\n9\n10,-,-,-,-\nTotal"),
    "header-repeated": CLEAN.replace("\n4,", "\nManche,Emma,Lucas,Chloé,Nathan\n4,"),
    "labels-manche": _WORDY,
    "labels-r": each_line(r"^(\d)", r"R\1"),
    "labels-hash": each_line(r"^(\d)", r"#\1"),
    "labels-ordinal": each_line(r"^(\d)", r"\1e manche"),
    "labels-roman": each_line(r"^\d", lambda n: _ROMAN[int(n[0]) - 1]),
    "labels-dates": each_line(r"^(\d)", r"0\1/03/2026"),
    "labels-german": each_line(r"^(\d)", r"Runde \1").replace("Manche", "Spiel"),
    "heading-english": CLEAN.replace("Manche", "ROUND"),
    "heading-unknown": CLEAN.replace("Manche", "Étape"),
    "heading-unknown-no-total": NO_TOTAL.replace("Manche", "Étape"),
    "heading-empty": CLEAN.replace("Manche", ""),
    "heading-missing": CLEAN.replace("Manche,", ""),
    "index-column": "," + each_line(r"^(\d|T)", r"9,\1"),
    "no-round-column": _without_labels(NO_TOTAL),
    "no-round-column-total": _without_labels(NO_TOTAL) + "Total,70,104,95,92\n",
    "no-total": NO_TOTAL,
    "total-capitals": CLEAN.replace("Total", "TOTAUX"),
    "total-english": CLEAN.replace("Total", "totals"),
    "total-cumul": CLEAN.replace("Total", "Cumul\u00a0:"),
    "total-wordy": CLEAN.replace("Total", "Total après 6 manches"),
    "total-blank": NO_TOTAL + "Total,,,,\n",
    "total-on-top": NO_TOTAL.replace("\n", "\nTotal,70,104,95,92\n", 1),
    "subtotal": CLEAN.replace("\n4,", "\nSous-total,37,52,65,46\n4,"),
    "rank-row": CLEAN + "Rang,1,4,3,2\nGagnant,Emma\n",
    "notes-column": _with_column("Notes", ["", '"bravo, Emma"', "", '"deux\nlignes"', "", "", ""]),
    "finisher-column": _with_column("A fini", _FINISHERS, CLEAN.replace("*", "")),
    "true-minus": CLEAN.replace("-", "−"),
    "dash-minus": CLEAN.replace("-", "– "),
    "plus-signs": re.sub(r",(\d)", r",+\1", CLEAN),
    "decimal-commas": re.sub(r"\d+", r"\g<0>,00", SEMICOLONS),
    "decimal-commas-quoted": re.sub(r"(-?\d+)(\*?)", r'"\1,00\2"', CLEAN),
    "decimal-points": re.sub(r"\d+", r"\g<0>.0", CLEAN),
    "leading-zeros": re.sub(r"\b\d\b", r"0\g<0>", CLEAN),
    "units": re.sub(r"(,-?\d+)", r"\1 pts", CLEAN),
    "text-apostrophes": CLEAN.replace("-3", "'-3"),
    "stray-spaces": CLEAN.replace(",", " , ").replace("*", " *"),
    "no-break-spaces": SEMICOLONS.replace(";", "\u00a0;\u202f").replace("*", "\u00a0*"),
    "invisible-marks": CLEAN.replace("-3", "\u200e-3"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "dot-mark": CLEAN.replace("*", " ●"),
    "mark-first": re.sub(r"(-?\d+)\*", r"*\1", CLEAN),
    "already-doubled": CLEAN.replace("11*", "22*"),
    "worked-out": NO_TOTAL.replace("11*", "22 (11×2)"),
    "worked-out-marked": CLEAN.replace("11*", "22* (2 x 11)"),
    "worked-out-equals": CLEAN.replace("11*", "11x2=22"),
    "worked-out-arrow": CLEAN.replace("11*", "11* → 22"),
    "worked-out-times": CLEAN.replace("11*", "11 × 2"),
    "turned": turned(CLEAN),
    "turned-wordy": "Soirée Skyjo,2026\n\n" + turned(_WORDY.replace("Manche,", "Joueur,")),
    "turned-no-corner": turned(each_line(r"^(\d)", r"R\1").replace("Manche", "")),
    "turned-unknown-corner": turned(CLEAN.replace("Manche", "Qui")),
    "turned-german": turned(each_line(r"^(\d)", r"Runde \1").replace("Manche", "Spieler")),
    "turned-no-labels": turned(_without_labels(NO_TOTAL)),
    "turned-unused-rounds": turned(CLEAN.replace("Total", "7,,,,\nTotal")) + "\nBravo Emma\n",
    "turned-finisher-row": turned(_with_column("Finisher", _FINISHERS, CLEAN.replace("*", ""))),
}

SHEET_FORMS: dict[str, bytes] = {
    **{name: text.encode() for name, text in _TEXTS.items()},
    "utf-8-bom": CLEAN.encode("utf-8-sig"),
    "utf-8-bom-sep-line": _TEXTS["sep-line"].encode("utf-8-sig"),
    "utf-16-le": codecs.BOM_UTF16_LE + TABS.encode("utf-16-le"),
    "utf-16-be": codecs.BOM_UTF16_BE + TABS.encode("utf-16-be"),
    "utf-16-le-no-bom": TABS.encode("utf-16-le"),
    "utf-16-be-no-bom": TABS.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows-1252": SEMICOLONS.replace("\n", "\r\n").replace("-", "–").encode("cp1252"),
}
"""Each is Emma, Lucas, Chloé and Nathan on 70, 104, 95 and 92"""

GAME = (
    '{"format": 1, "game": "skyjo", "players": [{"name": "Emma"}, {"name": "Lucas"}],\n'
    ' "rounds": [{"finisher": 0, "entries": [11, 7]}]}'
)

_FAULTS = {
    "empty": (" \n", "empty-file"),
    "xlsx": (b"PK\x03\x04\x14\x00\x06\x00", "file-is-workbook"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00", "file-is-workbook"),
    "html-as-xls": ("<HTML><table><tr><td>Emma", "file-is-workbook"),
    "pdf": (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n", "file-is-pdf"),
    "png": (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00", "not-text"),
    "cut-utf-16": (TABS.encode("utf-16")[:-1], "not-text"),
    "zero-byte": (CLEAN.replace("Total", "Total\0"), "not-text"),
    "prose": ("Emma a gagné hier soir.", "sheet-no-names"),
    "no-header": (CLEAN.partition("\n")[2], "sheet-not-understood"),
    "one-player": ("Manche,Emma\n1,5\n", "sheet-not-understood"),
    "names-alike": (CLEAN.replace("Lucas", "EMMA"), "names-alike"),
    "name-too-long": (CLEAN.replace("Lucas", "L" * 41), "name-too-long"),
    "name-with-escape": (CLEAN.replace("Lucas", "\x1b[2JLucas"), "name-has-control"),
    "name-missing": (CLEAN.replace("Lucas", ""), "sheet-no-player"),
    "first-name-missing": (CLEAN.replace("Emma", ""), "sheet-no-player"),
    "letter-o": (CLEAN.replace("30", "3O"), "sheet-not-a-number"),
    "two-numbers": (CLEAN.replace("30", "3 0"), "sheet-not-a-number"),
    "two-numbers-far-apart": (CLEAN.replace("30", "3" + " " * 300 + "0"), "sheet-not-a-number"),
    "mark-in-its-own-cell": (CLEAN.replace("30,5*", "30,5,*"), "sheet-no-player"),
    "superscript": (CLEAN.replace("30", "3²"), "sheet-not-a-number"),
    "mark-alone": (CLEAN.replace("6*", "*"), "sheet-not-a-number"),
    "formula": (CLEAN.replace("70", "=SUM(B2:B7)"), "sheet-formula"),
    "half-point": (SEMICOLONS.replace("18", "18,5"), "sheet-not-whole"),
    "half-point-in-commas": (CLEAN.replace("18", "18,5"), "sheet-no-player"),
    "thousands": (SEMICOLONS.replace("104", "1,000"), "sheet-thousands"),
    "long-number": (CLEAN.replace("18", "1" * 21), "number-too-long"),
    "out-of-range": (CLEAN.replace("18", "999"), "points-out-of-range"),
    "two-finishers": (CLEAN.replace("18", "18*"), "sheet-two-finishers"),
    "mark-against-column": (_with_column("A fini", ["Emma", *[""] * 6]), "sheet-two-finishers"),
    "unknown-finisher": ("Round,Emma,Lucas,A fini\n1,5,7,Paul\n", "sheet-unknown-finisher"),
    "finisher-sat-out": ("Round,Emma,Lucas,Zoé,A fini\n1,5,7,,Zoé\n", "sheet-unknown-finisher"),
    "alone-in-a-round": (NO_TOTAL + "7,5,,,\n", "player-count"),
    "bad-doubling": (CLEAN.replace("11*", "24 (11×2)"), "sheet-bad-doubling"),
    "wrong-total": (CLEAN.replace("95", "96"), "sheet-total"),
    "wrong-total-of-finisher": (CLEAN.replace("104", "105"), "sheet-total"),
    "wrong-totals": (CLEAN.replace("95,92", "96,93"), "sheet-totals"),
    "wrong-subtotal": (CLEAN.replace("\n4,", "\nTotal,37,52,65,47\n4,"), "sheet-total"),
    "both-ways": ("Round,Emma,Lucas\n1,10*,4\n2,3,12*\nTotal,23,16\n", "sheet-total"),
    "unknown-row": (NO_TOTAL + "Bonus,5,0,0,10", "ambiguous-reading"),
    "mixed-separators": (NO_TOTAL.replace("3,16,25,30,", "3;16;25;30;"), "ambiguous-reading"),
    "open-quote": (NO_TOTAL.replace("\n5", '\n"5'), "sheet-open-quote"),
    "marked-start": (CLEAN + "Départ,5*\n", "sheet-stray-mark"),
    "start-twice": (CLEAN + "Départ,0\nStart,5\n", "sheet-said-twice"),
    "target-twice": (CLEAN + "Target,50\nObjectif,150\n", "sheet-said-twice"),
    "target-zero": (CLEAN + "Target,0\n", "number-expected"),
    "unknown-game": (CLEAN + "Jeu,Uno\n", "choice-expected"),
    "unclear-stop": (CLEAN + "Game stopped,maybe\n", "sheet-bad-choice"),
    "yoyo-cards": ("Game,YoYo\nRound,Emma,Lucas\n1,0,3\n", "not-a-yoyo-score"),
    "yoyo-finisher": ("Game,YoYo\nRound,Emma,Lucas\n1,5*,-3\n", "no-finisher-in-game"),
    "yoyo-no-empty-hand": ("Game,YoYo\nRound,Emma,Lucas\n1,-1,-3\n", "no-empty-hand"),
    "yoyo-target": ("Game,YoYo\nTarget,100\nRound,Emma,Lucas\n", "rule-not-in-game"),
    "json-cut": (GAME[:-3], "not-json"),
    "json-after-a-comment": ("// Skyjo\n" + GAME, "not-json"),
    "json-of-another-app": ('{"players": ["Emma"], "scores": [[4]]}', "missing-key"),
    "json-finisher-by-name": (
        GAME.replace('"finisher": 0', '"finisher": "Emma"'),
        "finisher-by-name",
    ),
    "endless-line": ("Emma 18 " * 70_000, "sheet-long-line"),
    "json-list": ("[1, 2]", "not-a-game"),
    "json-duplicate-key": (GAME.replace('"game"', '"game": "yoyo", "game"'), "duplicate-key"),
    "json-true-points": (GAME.replace("11", "true"), "points-not-whole"),
    "json-text-points": (GAME.replace("11", '"11"'), "points-not-whole"),
    "json-half-point": (GAME.replace("11", "11.5"), "points-not-whole"),
    "json-nan": (GAME.replace("11", "NaN"), "not-a-json-number"),
    "json-unknown-key": (GAME.replace("finisher", "finsher"), "unknown-key"),
    "json-newer": (GAME.replace(": 1,", ': 4, "teams": [],'), "newer-format"),
    "json-no-format": (GAME.replace('"format": 1, ', ""), "missing-key"),
    "json-too-deep": ("[" * 21 + "]" * 21, "json-too-deep"),
    "json-long-number": (GAME.replace("11", "1" * 21), "number-too-long"),
    "json-half-a-character": (GAME.replace("Emma", "\\ud83d"), "name-has-control"),
    "json-bad-date": (GAME.replace('"game"', '"created": "hier", "game"'), "date-expected"),
    "json-bad-id": (GAME.replace('"game"', '"id": "", "game"'), "bad-id"),
}

BAD_FILES: dict[str, tuple[bytes, str]] = {
    name: (content if isinstance(content, bytes) else content.encode(), code)
    for name, (content, code) in _FAULTS.items()
}
"""Each file, and the code that it is refused with."""
