import pytest

from scripts.pages.rule_cards import keep_endings
from skyjo.wording.catalogue import Catalogue, typeset


@pytest.mark.parametrize(
    ("language", "typed", "set_"),
    [
        ("en", "It's \"done\", isn't it? Well...", "It’s “done”, isn’t it? Well…"),
        ("en", "the players' and the 'finisher'", "the players’ and the “finisher”"),
        ("de", 'Ruf "Skyjo": Geht\'s?', "Ruf „Skyjo“: Geht’s?"),
        ("nl", "'s Avonds zijn de pdf's \"klaar\"", "’s Avonds zijn de pdf’s \u2018klaar’"),
        ("fr", "Qui ? Lui! Oui ; non: quoi?!", "Qui_? Lui_! Oui_; non_: quoi_?!"),
        ("fr", 'l\'eau, "oui", « non » et «si»', "l’eau, «_oui_», «_non_» et «_si_»"),
        ("fr", "<b>Oui</b>: <a href='a?'>l&#39;as</a> ?", "<b>Oui</b>_: <a href='a?'>l’as</a>_?"),
        ("fr", '<p>"<em>a</em>"</p><p>7"</p><p>8"</p>', '<p>«_<em>a</em>_»</p><p>7"</p><p>8"</p>'),
        ("fr", "Voir https://example.org/?a=b ?", "Voir https://example.org/?a=b_?"),
        ("fr", "{name}: a &amp; b", "{name}_: a &amp; b"),
    ],
)
def test_what_a_keyboard_gives_is_set_once(language, typed, set_):
    expected = set_.replace("_", "\u00a0")
    assert typeset(typed, language) == expected
    assert typeset(expected, language) == expected


@pytest.mark.parametrize(
    "text", ["<code>a: 'b'?</code>", "à 21:30", "<td>?</td>", "Qui\u202f?", "www.example.org/l'a?b"]
)
def test_code_addresses_times_and_what_is_already_set_are_left_alone(text):
    assert typeset(text, "fr") == text


def test_a_catalogue_sets_its_sentence_and_leaves_the_facts_as_they_are():
    words = Catalogue("fr", {"wins": "C'est {name} qui gagne !"})
    assert words.say("wins", name="D'Arcy?") == "C’est D'Arcy? qui gagne\u00a0!"


def test_a_short_ending_stays_with_its_word():
    html = '<p>Jetez-la, <a href="#a-la">arrière-plan</a></p>'
    whole = '<span class="unbroken">Jetez-la</span>'
    assert keep_endings(html) == html.replace("Jetez-la", whole)
