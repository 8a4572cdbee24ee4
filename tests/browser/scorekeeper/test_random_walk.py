"""Random actions on the page, against the game that they were meant to enter."""

import copy
import random
from collections import Counter

import pytest
from playwright.sync_api import expect

from skyjo import score_game
from skyjo.formats.game_file import game_from_dict
from tests.support.scorekeeper import Scorekeeper, wait_for_mark
from tests.support.tables import game_file

WEIGHTS = {
    "type": 45,
    "correct": 8,
    "undo": 8,
    "redo": 12,
    "join": 4,
    "leave": 5,
    "reload": 1,
    "network": 3,
}
STEPS = 70
HASTY_RELOADS = 0.12


class Walk:
    """Each action is done on the page, and by plain list handling on `game`."""

    def __init__(self, keeper, host):
        self.keeper, self.host, self.rng = keeper, host, random.Random(2015)
        self.game = game_file(["P0", "P1", "P2"], rules={"target": 9999})
        self.past, self.future, self.typed = [], [], {}
        self.joined, self.is_online = 2, True
        keeper.load(self.game)

    @property
    def present(self):
        return [player["name"] for player in self.game["players"] if not player.get("left")]

    @property
    def names(self):
        return [player["name"] for player in self.game["players"]]

    def row(self, name):
        return self.keeper.page.locator(".player-row:not(.has-left) .player-name").nth(
            self.present.index(name)
        )

    def close_keypad(self):
        self.keeper.page.keyboard.press("Escape")

    def remember(self):
        self.past.append(copy.deepcopy(self.game))
        self.future = []

    def type(self):
        """One player's points; or, when all are in, the finisher and the confirmation."""
        if missing := [name for name in self.present if name not in self.typed]:
            name, points = self.rng.choice(missing), self.rng.randint(-9, 45)
            self.row(name).click()
            self.keeper.page.keyboard.type(str(points))
            self.typed[name] = points
            return True
        finisher = self.rng.choice(self.present)
        self.keeper.tap(self.row(finisher))
        self.keeper.press("finisher.mark", player=finisher)
        self.keeper.confirm()
        self.remember()
        entries = [self.typed[name] if name in self.present else None for name in self.names]
        self.game["rounds"].append({"entries": entries, "finisher": self.names.index(finisher)})
        self.typed = {}
        return True

    def correct(self):
        if not self.game["rounds"]:
            return False
        index = self.rng.randrange(len(self.game["rounds"]))
        entries = self.game["rounds"][index]["entries"]
        seat = self.rng.choice([seat for seat, entry in enumerate(entries) if entry is not None])
        self.remember()
        entries[seat] = self.rng.randint(-9, 45)
        self.close_keypad()
        self.keeper.correct(index + 1, seat, entries[seat])
        self.close_keypad()
        self.keeper.show("totals")
        return True

    def travel(self, key, source, other):
        if not source:
            return False
        self.close_keypad()
        self.keeper.press(key)
        other.append(self.game)
        self.game = source.pop()
        self.typed = {name: points for name, points in self.typed.items() if name in self.names}
        return True

    def undo(self):
        return self.travel("undo", self.past, self.future)

    def redo(self):
        return self.travel("redo", self.future, self.past)

    def join(self):
        if len(self.present) >= 5:
            return False
        self.joined += 1
        self.keeper.join(f"P{self.joined}")
        self.remember()
        self.game["players"].append({"name": f"P{self.joined}"})
        for played in self.game["rounds"]:
            played["entries"].append(None)
        return True

    def leave(self):
        seat = self.names.index(self.rng.choice(self.present))
        has_played = any(played["entries"][seat] is not None for played in self.game["rounds"])
        if len(self.present) <= 2 or not has_played:
            return False
        self.keeper.leave(self.names[seat])
        self.remember()
        self.game["players"][seat]["left"] = True
        return True

    def reload(self):
        self.keeper.reload(ready=False)  # the next actions race Python's start
        return True

    def network(self):
        (self.host.stop if self.is_online else self.host.start)()
        self.is_online = not self.is_online
        return True


@pytest.mark.pyodide
def test_random_walk_ends_with_cpythons_totals(new_page, host):
    keeper = Scorekeeper(new_page(service_workers="allow"), host.url).open()
    wait_for_mark(keeper.page, "skyjo:offline")
    walk, done = Walk(keeper, host), Counter()
    while done.total() < STEPS:
        (action,) = walk.rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        done[action] += getattr(walk, action)()
        if action in ("type", "undo", "redo") and walk.rng.random() < HASTY_RELOADS:
            done["reload"] += walk.reload()  # with no wait for the action to be saved
        # A player looks at the screen before going on.
        expect(keeper.page.locator(".player-row:not(.has-left) .player-name")).to_have_text(
            walk.present
        )
        expect(keeper.rows).to_have_count(len(walk.game["rounds"]))
    assert all(done[action] for action in WEIGHTS)
    keeper.expect_totals(*score_game(game_from_dict(walk.game)).totals)
    assert keeper.errors == []
