from skyjo.formats.report import merge_no_finisher_warnings
from skyjo.wording.catalogue import catalogue

NO_FINISHER, OTHER = {"code": "no-finisher"}, {"code": "rounds-after-end"}


def test_several_rounds_with_no_finisher_give_one_warning():
    other, merged = merge_no_finisher_warnings([NO_FINISHER, OTHER, NO_FINISHER], catalogue("en"))
    assert other == OTHER
    assert merged == {
        "code": "no-finishers",
        "message": "2 rounds have no finisher marked, so their scores are taken as written.",
        "where": {},
    }


def test_a_single_one_keeps_its_own_warning():
    assert merge_no_finisher_warnings([NO_FINISHER, OTHER], catalogue("en")) == [NO_FINISHER, OTHER]
