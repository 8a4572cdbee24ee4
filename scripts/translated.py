"""Marks passages as checked against their source, and lists those still stale."""

from __future__ import annotations

import sys

from scripts.content.translations import Translations
from scripts.paths import ROOT


def main(arguments: list[str]) -> None:
    translations = Translations(ROOT)
    if arguments:
        languages = translations.languages if arguments[0] == "--all" else arguments[:1]
        try:
            translations.mark_checked(languages, arguments[1:])
        except KeyError as error:
            sys.exit(f"{error} is neither a language nor a passage.")
    print("\n".join(translations.stale()) or "Every translation is checked.")


if __name__ == "__main__":
    main(sys.argv[1:])
