"""The guided first game: one season and the next winter, an idea at each tap.

It is played out on the engine, so its moves and figures follow the cards. Its seed is the first
in which every lesson comes up.
"""

from collections.abc import Container, Iterator
from functools import cache

from engine.camping import actions as act
from engine.camping.campground import capacity
from engine.camping.cards import ANIMAL, CAMPER, TENT, Ability, Project
from engine.camping.policies import normal
from engine.camping.state import State
from engine.camping.view import View
from engine.game import Action, Game
from render.camping import terms
from render.camping.controls import controls
from render.camping.labels import label
from render.camping.terms import money, points
from render.camping.topics import figures
from render.kit.words import bold, lines
from render.presenter import Lesson, Menu, Tutorial
from render.text import N_, _, language

PLAYERS = 2
_SEEDS = range(121, 2000)  # it starts at one that suits, since each takes 3 ms to try
_ASKS_MORE = (Ability.REMOVE, Ability.EXCHANGE)


class _Unsuitable(Exception):
    """With this seed, a lesson does not come up."""


class _Learner:
    """The learner's seat in a game against `normal`."""

    def __init__(self, game: Game[State, View], seed: str) -> None:
        self.game = game
        self.state, _events = game.setup(game.cards, game.options_type(), PLAYERS, seed)
        self.me = self.state.players[0]

    def pick(self, kind: type[Action], among: Container[Action] | None = None) -> Action:
        """`normal`'s choice among the legal actions of a kind, or among some of them."""
        legal = [action for action in self.game.legal(self.state, 0) if type(action) is kind]
        legal = [action for action in legal if among is None or action in among]
        if not legal:
            raise _Unsuitable
        return normal.choose(self.game.view(self.state, 0), legal)

    def lesson(self, action: Action, idea: str, **values: object) -> Lesson:
        """Words the lesson, and plays on to the learner's next decision."""
        game, state = self.game, self.state
        view, legal = game.view(state, 0), game.legal(state, 0)
        if action not in legal:
            raise _Unsuitable
        move = bold(label(view, action, [""] * PLAYERS).text)
        control = next(each for each in controls(view, legal) if action in each.actions)
        if isinstance(control, Menu):
            how = _("👉 Open **{menu}** and choose {move}.", menu=control.placeholder, move=move)
        else:
            how = _("👉 Press {move}.", move=move)
        game.apply(state, 0, action)
        while routine := game.routine(game.view(state, 0), game.legal(state, 0)):
            game.apply(state, 0, routine)
        while 0 not in game.waiting(state):
            legal = game.without_take_backs(game.legal(state, 1))
            game.apply(state, 1, normal.choose(game.view(state, 1), legal))
        return Lesson(lines(_(idea, **figures(), **values), how), action)

    def simple_amenity(self) -> Action:
        deck = self.state.cards.amenities
        simple = [act.Build(n) for n in self.me.hand if deck[n].ability not in _ASKS_MORE]
        return self.pick(act.Build, simple)


def tutorial(game: Game[State, View]) -> Tutorial:
    return _tutorial(game, language())


@cache
def _tutorial(game: Game[State, View], _language: str) -> Tutorial:
    summary = _(
        "That is the whole game: {seasons} seasons like these. At the end you add your Amenities' "
        "★, your Bonus card, and 1 point for each {point_price} and each unused Project or Amenity "
        "token. The most points wins. Buy tiles and capacity early, since money is worth little at "
        "the end.",
        **figures(),
    )
    for number in _SEEDS:
        learner = _Learner(game, seed := f"{number:064x}")
        try:
            lessons = [*_first_winter(learner), *_summer(learner), *_second_winter(learner)]
        except _Unsuitable:
            continue
        return Tutorial(PLAYERS, seed, lessons, summary)
    raise ValueError("no seed suits the lessons with these cards")


def _first_winter(learner: _Learner) -> Iterator[Lesson]:
    cards, camp = learner.state.cards, learner.me.camp
    yield learner.lesson(
        learner.pick(act.KeepBonus),
        N_(
            "You run a campground for {seasons} seasons, and the most points wins. First keep a "
            "Bonus card: a secret goal that scores at the end."
        ),
    )
    yield learner.lesson(
        act.Expand(CAMPER),
        N_(
            "In winter you buy. In summer you draw guests from your bag, which holds {guests}. "
            "They need sites, and a tile has {sites}."
        ),
        guests=terms.tokens({CAMPER: camp.bag[CAMPER]}),
    )
    yield learner.lesson(
        act.Expand(TENT),
        N_("A guest pays only on its own kind of tile. Your bag also holds {guests}."),
        guests=terms.tokens({TENT: camp.bag[TENT]}),
    )
    yield learner.lesson(
        act.ExtraCapacity(),
        N_(
            "**Capacity** is how many guests you draw each summer. Each tile added 1, so you have "
            "{capacity}. You can also buy it by itself."
        ),
        capacity=capacity(cards, camp),
    )
    yield learner.lesson(
        learner.pick(act.Work),
        N_("A **project** gives you a perk once it has all its tokens. You have one to place."),
    )
    yield learner.lesson(
        act.Done(),
        N_(
            "Winter's buying is called **upkeep**. It usually pays to spend nearly all, but keep "
            "this {money} to try a repair."
        ),
        money=money(camp.money),
    )
    yield learner.lesson(
        learner.simple_amenity(),
        N_(
            "Each winter you build one **Amenity** card, free. It gives its ability, adds its "
            "tokens to your bag, and scores its ★ at the end. More cards cost {card_price}."
        ),
    )


def _summer(learner: _Learner) -> Iterator[Lesson]:
    camp = learner.me.camp
    yield learner.lesson(
        act.Roll(),
        N_(
            "Summer! A New Season card has added tokens to every bag. Now {rolls} rolls of the die "
            "wear out your campground."
        ),
    )
    yield learner.lesson(
        act.Roll(),
        N_(
            "That item now shows a wrench. More rolls mark it !, and then make it **unkempt**, "
            "which scores {unkempt_points}."
        ),
    )
    worn = [act.Repair(track, space) for track, space in enumerate(camp.trackers) if space]
    yield learner.lesson(
        worn[0],
        N_(
            "End a summer with {tidy} **tidy** (✓) items to score {tidy_points}. You can repair in "
            "winter, or just after a roll."
        ),
    )
    yield learner.lesson(
        act.Draw(),
        N_("Now the guests arrive. The picture shows your bag, and each token's chance."),
    )
    kinds = [tile.kind for tile in camp.tiles]
    if camp.drawn not in kinds:
        raise _Unsuitable
    yield learner.lesson(
        act.Place(kinds.index(camp.drawn)),
        N_(
            "You drew {guest}. A guest on a site scores 1 point, or a Cabin 2. A tile with {sites} "
            "of its own kind is **correct**, and scores {correct_points} more."
        ),
        guest=terms.tokens([camp.drawn]),
    )
    yield learner.lesson(
        act.DrawUntil(),
        N_(
            "Maintenance tokens mean another roll. Project and Amenity tokens help next winter. "
            "One button draws for you, and stops at any real choice."
        ),
    )
    untold = {
        TENT: N_(
            "You drew a Tent, but your Tent sites are full. Tents and Campers also fit on bigger "
            "tiles, where they score but do not pay. In **overflow** a guest does neither."
        ),
        ANIMAL: N_(
            "An **Animal** scores {animal_points} on a tile, which then holds only 1 guest."
        ),
    }
    while learner.state.season == 1:
        drawn = camp.drawn
        if drawn not in untold:
            raise _Unsuitable
        on_a_tile = [act.Place(n) for n in range(len(camp.tiles))]
        yield learner.lesson(learner.pick(act.Place, on_a_tile), untold.pop(drawn))
    if TENT in untold:
        raise _Unsuitable


def _second_winter(learner: _Learner) -> Iterator[Lesson]:
    camp = learner.me.camp
    [sheet] = camp.sheets
    yield learner.lesson(
        learner.pick(act.Expand),
        N_(
            "Your first season scored {points}, and your guests paid {money}. They are back in the "
            "bag. Compare **In the bag** with **Your sites**, and grow."
        ),
        points=points(sheet.points),
        money=money(sheet.income),
    )
    yield learner.lesson(
        learner.pick(act.SmallProject),
        N_(
            "**Improving** an older tile into another kind adds 1 capacity too. So does a **small "
            "project**, which also gives a Project token."
        ),
    )
    yield learner.lesson(
        learner.pick(act.Work, [act.Work(project, camp.loose) for project in Project]),
        N_("Project tokens cannot be saved, so place them all."),
    )
    yield learner.lesson(
        act.Done(),
        N_(
            "Each season, whoever hosts the most Premiums scores {premium_points}. Then "
            "**Fundraising** pays you {fundraising} for each point by which you trail the leader."
        ),
    )
    yield learner.lesson(
        learner.simple_amenity(),
        N_("Some Amenities are locked until a later season, or until you complete a project."),
    )
