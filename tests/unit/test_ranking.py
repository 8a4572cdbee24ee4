from skyjo.ranking import Career, careers
from tests.support.tables import EXAMPLE_NAMES, EXAMPLE_ROUNDS, game_of


def test_careers_add_up_by_name_and_stay_apart_by_game():
    found = careers(
        [
            game_of(EXAMPLE_NAMES, [*EXAMPLE_ROUNDS, "-9 -9* 0 0"]),
            game_of(["LUCAS", "Zoé", "Absent"], ["4* 9 _"]),
            game_of(["Lucas", "Emma"], ["0 2", "3 0"], game="yoyo", stopped=True),
        ]
    )
    assert [career.name for career in found["skyjo"]] == ["Emma", "Lucas", "Chloé", "Nathan", "Zoé"]
    assert found["skyjo"][1] == Career(
        "Lucas", games=2, wins=0, rounds=7, points=108, best_round=4, finished=3, doubled=1
    )
    assert found["yoyo"][0] == Career("Emma", games=1, wins=1, rounds=2, points=3, best_round=5)
    assert found["yoyo"][0].average_round == 1.5
