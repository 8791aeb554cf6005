"""Any run of claims, corrections, undos and restarts, held against a model that knows only lists."""

import asyncio
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from companion.session.library import Library
from companion.storage.disk import DiskStore
from tests.browser.flows import start_game
from tests.ui.headless import HeadlessPhone, answers_to

PAYS = {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}
NAMES = ["Red", "Blue"]
names, lengths = st.sampled_from(NAMES), st.sampled_from([6, 6, 5, 4, 3, 2, 1])


class AnyRun(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.phone = HeadlessPhone(Path(self.folder.name))
        start_game(self.phone, NAMES)
        self.past, self.future = [[]], []
        self.entries = ()

    def teardown(self):
        self.phone.__exit__()
        self.folder.cleanup()

    @property
    def routes(self):
        return self.past[-1]

    def becomes(self, routes):
        if routes != self.routes:
            self.past, self.future = [*self.past, routes], []

    def trains(self, name):
        return sum(length for owner, length in self.routes if owner == name)

    def taps(self, *names):
        for name in names:
            self.phone.tap(name)

    @rule(name=names, run=st.lists(lengths, min_size=1, max_size=5))
    def claim(self, name, run):
        for length in run:
            self.taps(f"claim {name.lower()} {length}")
            if self.trains(name) + length > 45:
                self.taps("leave-it")
            else:
                self.becomes([*self.routes, (name, length)])

    @rule(name=names, length=lengths)
    def add_forgotten(self, name, length):
        self.taps("log", "entry-forgotten.add", f"choose-player {name.lower()}", f"entry.length {length}", "back")
        self.becomes([*self.routes, (name, length)])

    @precondition(lambda self: self.routes)
    @rule(data=st.data(), name=names, length=lengths, how=st.sampled_from(["move", "length", "remove"]))
    def correct(self, data, name, length, how):
        index = data.draw(st.integers(0, len(self.routes) - 1))
        key = list(self.phone.game.position.facts)[index]
        self.taps("log")
        while any(answers_to(button, ["entries.earlier"]) for button in self.phone.buttons()):
            self.taps("entries.earlier")
        line = next(button for button in self.phone.buttons() if button.key == key)
        self.phone.run(self.phone.session.dispatch_event(line.content._i, "click", None))
        owner, was = self.routes[index]
        button, now = {
            "move": (f"entry.move-to {name.lower()}", [(name, was)]),
            "length": (f"entry.length {length}", [(owner, length)]),
            "remove": ("entry.remove", []),
        }[how]
        self.taps(button, "back")
        self.becomes([*self.routes[:index], *now, *self.routes[index + 1 :]])

    @precondition(lambda self: len(self.past) > 1)
    @rule()
    def undo(self):
        self.taps("undo")
        self.future.append(self.past.pop())

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.taps("redo")
        self.past.append(self.future.pop())

    @rule()
    def restart(self):
        self.phone.restart()

    @invariant()
    def screen_equals_the_model(self):
        for name in NAMES:
            points = sum(PAYS[length] for owner, length in self.routes if owner == name)
            left = max(0, 45 - self.trains(name))
            label = self.phone.find(f"play-row {name.lower()}").label
            assert label.startswith(f"{name}, {points} point")
            assert f", {left} train" in label
            assert ("check the log" in label) == (self.trains(name) > 45)
        assert self.phone.find("undo").disabled == (len(self.past) == 1)
        assert self.phone.find("redo").disabled == (not self.future)

    @invariant()
    def screen_equals_a_replay_of_the_file_and_no_entry_is_lost(self):
        async def stored():
            return (await (await Library.open(DiskStore(self.phone.folder))).session(self.phone.game.id)).game

        game = asyncio.run(stored())
        assert game == self.phone.game
        assert game.entries[: len(self.entries)] == self.entries
        self.entries = game.entries


TestAnyRun = AnyRun.TestCase
TestAnyRun.settings = settings(
    max_examples=8, stateful_step_count=25, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)
