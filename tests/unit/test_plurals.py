import pytest
from babel import Locale

from skyjo.wording.catalogue import catalogue, languages, subject
from skyjo.wording.plurals import plural_form

# As CLDR publishes them, samples included.
RULES = {
    "it": "one: i = 1 and v = 0 @integer 1; many: e = 0 and i != 0 and i % 1000000 = 0 and v = 0"
    " or e != 0..5 @integer 1000000, 1c6, …; other: @integer 0, 2~16",
    "pl": "one: i = 1 and v = 0; few: v = 0 and i % 10 = 2..4 and i % 100 != 12..14;"
    "many: v = 0 and i != 1 and i % 10 = 0..1 or v = 0 and i % 10 = 5..9"
    " or v = 0 and i % 100 = 12..14",
    "cs": "one: i = 1 and v = 0; few: i = 2..4 and v = 0; many: v != 0",
    "ar": "zero: n = 0; one: n = 1; two: n = 2; few: n % 100 = 3..10; many: n % 100 = 11..99",
    "ja": "",
    **{language: subject(language, "scoring")["plurals"] for language in languages()},
}


@pytest.mark.parametrize(
    ("language", "titles"),
    [("fr", ["0 manche", "1 manche", "2 manches"]), ("en", ["0 rounds", "one round", "2 rounds"])],
)
def test_each_language_has_its_own_plural(language, titles):
    said = [catalogue(language).say("chat.title", game="Skyjo", count=count) for count in range(3)]
    assert said == [f"Skyjo, {title}" for title in titles]


def test_a_singular_that_spells_out_one_is_not_said_of_zero():
    assert catalogue("fr").say("departure.rounds", count=0).startswith("0")


@pytest.mark.parametrize("language", RULES)
def test_real_rules_give_the_forms_that_babel_gives(language):
    reference = Locale(language)
    for count in range(-3, 250):
        assert plural_form(RULES[language], count) == reference.plural_form(count), count


def test_a_rule_in_another_notation_is_refused():
    with pytest.raises(ValueError, match="notation"):
        plural_form("one: x is 1", 1)
