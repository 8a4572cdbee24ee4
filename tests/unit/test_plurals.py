import pytest

from skyjo.wording.catalogue import catalogue
from skyjo.wording.plurals import plural_form

POLISH = (
    "one: n = 1; few: n % 10 = 2..4 and n % 100 != 12..14;"
    "many: n % 10 = 0,1,5..9 or n % 100 = 12..14"
)


@pytest.mark.parametrize(
    ("language", "titles"),
    [("fr", ["0 manche", "1 manche", "2 manches"]), ("en", ["0 rounds", "one round", "2 rounds"])],
)
def test_each_language_has_its_own_plural(language, titles):
    said = [catalogue(language).say("chat.title", game="Skyjo", count=count) for count in range(3)]
    assert said == [f"Skyjo, {title}" for title in titles]


def test_a_singular_that_spells_out_one_is_not_said_of_zero():
    assert catalogue("fr").say("departure.rounds", count=0).startswith("0")


def test_a_language_with_more_forms_needs_only_its_rules():
    forms = [plural_form(POLISH, count) for count in (0, 1, 2, 5, 12, 22, -3)]
    assert forms == ["many", "one", "few", "many", "many", "few", "few"]
    assert plural_form("", 1) == "other"
