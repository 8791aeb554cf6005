"""The two things that stand between a position and its verdict."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.errors import CompanionError, Reason


@dataclass(frozen=True)
class Fault:
    """Something entered that cannot have happened on the board."""

    reason: Reason
    topic: str  # Its page in the rules reference.
    player: str | None = None
    fact: str | None = None  # The entry to flag.
    clash: str | None = None  # The earlier entry in its way.
    count: str | None = None  # The count to flag, where no entry is at fault.


@dataclass(frozen=True)
class Question:
    """Something that could change the result and that the app will not guess."""

    reason: Reason
    player: str
    ticket: str | None = None
    count: str | None = None  # The count that would answer it.


class Refused(CompanionError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.reason)
        self.fault = fault


class Unsettled(CompanionError):
    def __init__(self, questions: Sequence[Question]) -> None:
        super().__init__(*dict.fromkeys(question.reason for question in questions))
        self.questions = tuple(questions)
