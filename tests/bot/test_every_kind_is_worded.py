"""Each kind of refusal, log entry, notice and card mistake has words of its own."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import fields
from itertools import product
from typing import Any

from bot.core import entries, notices, refusals, searching, votes
from bot.core.tournament.entries import EventEntry
from bot.core.tournament.notices import EventNotice
from bot.store.people import Person
from bot.store.tournament.rows import Trouble
from engine import mistakes
from engine.tournament.scoring import Finish
from render.cardfiles.wording import describe
from render.screens.log import entry_line
from render.screens.notices import Reader, line
from render.screens.refusals import explain
from render.screens.tournament import log
from tests.bot.playing import play_out
from tests.bot.tournament.events import Event

SOMEONE = Person(1, "p1")
BY_TYPE = {
    int: [2],
    bool: [False, True],
    str: ["camping"],
    object: [2],
    Exception: [ValueError("p1")],
    Person: [SOMEONE],
    Person | None: [None, SOMEONE],
    int | None: [None, 1, 3],
    Trouble: [Trouble(["attach_files"]), Trouble([], True)],
    entries.Departure: list(entries.Departure),
    searching.Reason: list(searching.Reason),
    list[int]: [[1, 2]],
    list[str]: [[], ["attach_files"]],
    list[Person]: [[], [SOMEONE]],
    Sequence[int]: [[1, 2]],
    Sequence[str]: [["attach_files"]],
    Sequence[Person]: [[SOMEONE]],
    tuple[str, ...]: [(), ("name",)],
    dict[int, str]: [{1: "p1"}],
    dict[str, Any]: [{"kind": "not-now", "enum": ["tent"]}],  # a game's refusal, and a schema
    list[tuple[Person, Finish]]: [[(SOMEONE, Finish(1, 2, True))]],
}
BY_NAME = {
    "motion": [votes.END, votes.PAUSE, votes.replace(0), votes.replace(1)],
    "texts": [["p2 ", ""]],
}


def examples(family):
    """Of every class in a family, with each of the sample values for its fields."""
    for kind in family.__subclasses__():
        if kind.__subclasses__():
            yield from examples(kind)
        else:
            given = [BY_NAME.get(f.name) or BY_TYPE[f.type] for f in fields(kind) if not f.kw_only]
            yield from (kind(*values) for values in product(*given))


def check_worded(family, word):
    """Words that two kinds share mean that one has fallen through to the other's."""
    kinds = defaultdict(set)
    for each in examples(family):
        text = word(each)
        assert text, f"{each!r} has no words"
        kinds[text].add(type(each))
    assert kinds
    assert {text: some for text, some in kinds.items() if len(some) > 1} == {}


def test_refusals():
    check_worded(refusals.Refusal, explain)


def test_card_mistakes():
    check_worded(mistakes.Problem, lambda problem: describe(mistakes.Mistake(problem)))


async def test_notices_and_a_tables_log(community):
    ann, _ = await community.started("ann", "bob")
    table = await play_out(community)

    def text(notice):
        return line(notice, Reader(ann.id, table)).text

    assert EventNotice in notices.Notice.__subclasses__()
    check_worded(notices.Notice, text)
    check_worded(entries.Entry, lambda entry: entry_line(table, entry, 0))


async def test_an_events_log(community):
    cup = await (await Event.started(community, 6, table_size=2)).load()
    check_worded(EventEntry, lambda entry: log.entry_line(cup, entry))
