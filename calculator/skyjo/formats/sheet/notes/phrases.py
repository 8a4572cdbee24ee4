"""The grammar of one line of a note: a label, then names and their numbers."""

import re
from typing import NamedTuple

from ....limits import MAX_LINE_LENGTH
from ..dates import is_date, may_be_date
from ..labels import any_of, game_number, is_figure, means, remembered, round_number
from ..scores import plain_signs, score_or_none

_BULLET = r"^(?:[-*>·‣#]+ +(?:\[.\] )?(?=[^\W\d]|\d+[.):] )|[*>·‣] )"
_ASIDE = r"(?<![^\s(])(?:https?://\S+|:[a-z_]{3,40}:|<[^<>\d]*>|@)"  # a link, or an app's own note
_DECORATION = re.compile(rf"{_BULLET}|{_ASIDE}|\(\d+ {any_of('round')}\)")
_BOLD = re.compile(r"(?<![\w*])(\*\*?|__?)([^\W\d][^*_]{0,60})\1(?![\w*])")
# A word that may follow a score. It is a name if a number comes next: "A 12 D 25".
_UNIT = rf"{any_of('points', 'doubled', 'finished')}(?!\.? ?[:=]? ?[-+]?\d)"
_TOTAL = rf"{any_of('total')}:? ?"
_RUN = rf"[-+*(]{{0,2}}\d(?:\d|\([^()]*\)|[xX](?= ?2\b)|{_UNIT}|{_TOTAL}(?=-?\d+$)|[^\w(])*+"
_NAME = rf"{any_of('players')} \d\d?(?= ?:)|[^\W\d_][^\d,;:=|/()!?<>*\t]{{0,60}}?"
_ENTRY = re.compile(
    rf"(?:{any_of('and')} )?(?P<name>{_NAME})(?: {any_of('and')})?"
    rf"(?P<link>\s*(?::|=|->|\.{{2,}})\s*|\s*-\s+|-|\s+)(?!20\d\d\b)"  # a year is no score
    rf"(?P<run>{_RUN}|-(?:, |$))(?<!\d(?=\w))"
)
_NUMBERS = re.compile(rf"(?:=\s*|-\s+)?{_RUN}")
_LABELS = ("round", "game", "total", "final", "aside", "ignored", "after", "month", "weekday")
_MAY_BE_LABELLED = re.compile(rf"#?\d|\w{{1,3}}\W{{0,2}}\d|[IVX]+\b|{any_of(*_LABELS)}")
_PLACE = re.compile(rf"#?\d\d?\W*(?:{any_of('numbering')}\W*)?(?:{any_of('aside')})?")
_SCORE = re.compile(
    r"(\*?(?:\((?:-\d+|\d+ ?[x×] ?2)\)|[-+]?\d+)(?:(?: ?[x×] ?|\*)2(?!\d)(?: ?= ?\d+)?)?\*?"
    rf"(?: ?{_UNIT})?(?: ?\([^()]*\))?(?: ?\*(?!\d))?)(?:\s*[,;/|+:·]\s*|\s+|$)"
)
_SUM = re.compile(rf"(=|->|\(|\(?{_TOTAL})\s*(-?\d+)\)?(?: ?{_UNIT})?$")
_DASHED = re.compile(r"(?:-?[^-\s,/]+|\(-\d+\))(?:(?: - |-)(?:-?[^-\s,/]+|\(-\d+\)))+")
_TRAILING = " \t,;/|·.!-+=>&"


class Entry(NamedTuple):
    """A name and its numbers. `style` is "-" for "Emma - 3" and "(" for "Emma (3)"."""

    name: str
    run: str
    style: str = ""


class Phrase(NamedTuple):
    """A line has `entries`, or `numbers` with no name, or neither. `rest` is what follows them."""

    label: str = ""
    entries: tuple[Entry, ...] = ()
    numbers: str = ""
    rest: str = ""
    is_placed: bool = False  # it opens with a medal or a place, as a line of a ranking does


def cleaned(line: str) -> str:
    text = plain_signs(line.replace(" • ", " · ") if re.search(r"\d • [^\W\d]", line) else line)
    return _BOLD.sub(r"\2", _DECORATION.sub("", text.strip())).strip()


@remembered
def read_phrase(line: str) -> Phrase:
    text = cleaned(line) if len(line) <= MAX_LINE_LENGTH and re.search(r"\d", line) else ""
    if not text or is_date(text.rstrip(":")) or is_date(text.partition(": ")[2]):
        return Phrase()
    label, text = _split_label(text)
    if _NUMBERS.fullmatch(text):
        return Phrase(label, numbers=text.rstrip(_TRAILING))
    entries, at = [], 0
    while found := _ENTRY.match(text, at):
        name, run, at = found["name"].strip(), found["run"].rstrip(_TRAILING) or "-", found.end()
        style = "(" if re.fullmatch(r"\(\d+\)", run) else "-" * (found["link"].strip() == "-")
        entries.append(Entry(name, run[1:-1] if style == "(" else run, style))
    is_placed = _PLACE.fullmatch(label) is not None or line[0] in "🥇🥈🥉"
    return Phrase(label, tuple(entries), rest=text[at:], is_placed=is_placed)


def _split_label(text: str) -> tuple[str, str]:
    """The longest opening that is a label, and the rest. Before a name, a colon ends any label."""
    if said := re.match(r"(.{1,60}?) ?(?::|->) +(?=[^\W\d_]|\d\d?\. [^\W\d])", text):
        return said[1], text[said.end() :]
    if not _MAY_BE_LABELLED.match(text):
        return "", text
    ends = re.finditer(r"(?<=[\w.)])(?: ?(?::|-|->|\||,) +|:(?!\d\d)|\s+|$)", text[:60])
    splits = [(text[: end.start()], end[0].strip(), text[end.end() :]) for end in ends][:6]
    return next(((s[0], s[2]) for s in reversed(splits) if _is_label(*s)), ("", text))


def _is_label(label: str, sign: str, rest: str) -> bool:
    if may_be_date(label):
        # "Jan 12" and "2. Jan 88" are a player's score, unless a sign sets them apart.
        if re.fullmatch(r"[^\W\d]+ \d+|\d\. \w+", label):
            return sign in (":", "-") and f"{sign} " not in rest and not rest[:1].isdigit()
        return bool(rest) and (is_date(label) or label[0].isdigit() or rest[0].isalpha())
    if round_number(label) is not None:
        # "M 25" is a player, and a bare "12" is a score.
        has_word = re.search(r"[^\W\d]\w|\d[^\W\d]|[#.)]", label) is not None
        return has_word or (sign == ":" and label.isdecimal() and not score_or_none(rest))
    is_game = game_number(label) and len(re.findall(r"\d+", label)) == 1 and label[-1].isdigit()
    return bool(is_game) or means(label, "total", "final") or is_figure(label)


def split_sum(run: str) -> tuple[str, str]:
    """The scores of "18+3 = 21" or "18, 3 (21)", and their total if it is there."""
    found = _SUM.search(run, max(len(run) - 60, 1))
    head = run[: found.start()].rstrip(_TRAILING) if found else ""
    # Each score may have that sign, as in "21 → 35 → 80" and "12 (12), 30 (42)".
    if not found or (found[1] != "=" and re.search(rf"\d ?{re.escape(found[1])} ?\d", head)):
        return run, ""
    is_doubling = re.search(r"[x×] ?2$", head) and score_or_none(re.split("[,+]", run)[-1].strip())
    return (run, "") if is_doubling else (head, found[2])


def split_scores(run: str, is_sum: bool = False) -> list[str]:
    """None of them, if it is not clear where each starts. In a sum, every dash is a minus sign."""
    run = run.replace("->", ",")
    if is_sum or _DASHED.fullmatch(run):
        run = re.sub(r"(?<=[\d)*]) ?- ?", " + -" if is_sum else ",", run)
    scores, at = [], 0
    while found := _SCORE.match(run, at):
        scores.append(found[1][1:-1] if re.fullmatch(r"\([^()]*\)", found[1]) else found[1])
        at = found.end()
    return scores if at == len(run) and all(map(score_or_none, scores)) else []


def split_names(line: str, count: int) -> list[str]:
    """The names of "Emma / Lucas" or "Players: Emma, Lucas and Chloé". Spaces may part them too."""
    text = re.sub(r"^[^:,/]+: (?=.*[,/])", "", cleaned(line))
    parts = re.split(rf"[/|,;:\t]|\s(?:-|v|{any_of('and')}\.?)\s|\s\s", text)
    names = list(filter(None, map(str.strip, parts)))
    words = " ".join(names).split()
    return words if len(names) == 1 or len(names) < count == len(words) else names


def is_plain_name(name: str) -> bool:
    """Prose before a number ends in a small letter, as "Anna won with" does. A name seldom does."""
    *others, last = name.split() or [""]
    return not others or (len(others) < 4 and not last[0].islower())
