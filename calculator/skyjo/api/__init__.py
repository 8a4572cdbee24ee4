"""The private API that the page calls: JSON text in, JSON text out, and no state between calls."""

from __future__ import annotations

import json
from importlib import import_module

from ..formats.report import message_json
from ..problems import InputError, Problem
from ..wording.catalogue import catalogue

# Each module, and its calls: functions that take `words`, the sentences of the user's language.
# A module is imported at its first call, so that a page starts sooner.
CALLS = {
    "scoring": ("score", "edit", "count"),
    "sharing": ("share", "unlink", "export"),
    "arrivals": ("back_up", "likely_copies", "arrivals"),
    "standings": ("standings", "standings_sheet", "merge_names"),
    "importing": ("preview",),
    "widgets": ("verdict",),
    "practice": ("practice",),
}
# The parts of the package that the page downloads only for the calls that need them.
ARCHIVES = {
    "skyjo.play": ("practice",),
    "skyjo.formats.sheet": ("preview", "export", "standings_sheet"),
}
_MODULES = {call: f".{module}" for module, calls in CALLS.items() for call in calls}


def answer(request: str) -> str:
    """`{"call", "language", "with"}` gives `{"result": …}`, or `{"error": …}` if it is refused."""
    asked = json.loads(request)
    words = catalogue(asked["language"])
    call = getattr(import_module(_MODULES[asked["call"]], __name__), asked["call"])
    try:
        reply = {"result": call(words, **asked["with"])}
    except InputError as error:
        reply = {"error": message_json(error.problem, words)}
    except MemoryError:
        reply = {"error": message_json(Problem("out-of-memory"), words)}
    return json.dumps(reply, separators=(",", ":"))


def archive_for(request: str) -> str | None:
    """The part of the package that this request needs, if it is one of `ARCHIVES`."""
    call = json.loads(request)["call"]
    return next((module for module, calls in ARCHIVES.items() if call in calls), None)
