"""`skyjo score`: the result of every game in some files."""

from __future__ import annotations

import argparse

from ..formats.files import Reading
from ..formats.report import merge_no_finisher_warnings, report_json
from ..formats.schema import ReportJson
from ..wording.catalogue import Catalogue
from ..wording.sentences import quoted
from ..wording.terminal import score_sheet
from .inputs import add_reading_options, read_inputs, reading_warnings
from .output import print_json, print_text, tell


def add_arguments(parser: argparse.ArgumentParser, words: Catalogue) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=words.say("cli.file"))
    parser.add_argument("--json", action="store_true", help=words.say("cli.json"))
    add_reading_options(parser, words)


def run(options: argparse.Namespace, words: Catalogue) -> None:
    readings = read_inputs(options.files, options, words, needs_dates=False)
    reports = []
    for number, reading in enumerate(readings, 1):
        heading = _heading(number, reading, words) if len(readings) > 1 else ""
        if heading and not options.json:
            print_text("\n" * (number > 1) + f"== {heading} ==")
        reports.append(report := _report(reading, words))
        for warning in merge_no_finisher_warnings(report["warnings"], words):
            if heading:
                text = words.say("place.sentence", place=heading, sentence=warning["message"])
                warning = {**warning, "message": text}
            tell("cli.warning", warning, words)
        if not options.json:
            print_text(score_sheet(reading.game, words.language))
    if options.json:
        print_json(reports[0] if len(reports) == 1 else {"games": reports})
    elif not readings:
        print_text(words.say("cli.no-games"))


def _heading(number: int, reading: Reading, words: Catalogue) -> str:
    date = (reading.game.date or reading.game.created or "")[:10]
    parts = [words.say("cli.game-number", number=number), quoted(reading.title), date]
    return " · ".join(dict.fromkeys(filter(None, parts)))


def _report(reading: Reading, words: Catalogue) -> ReportJson:
    report = report_json(reading.game, words.language)
    report["warnings"][:0] = reading_warnings(reading, words)
    return report
