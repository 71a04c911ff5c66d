"""The guided first game: one season against `normal`, with a new idea at nearly every tap.

The lessons come from playing the engine, so they stay legal and true when `normal` is refitted.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import cycle
from typing import NamedTuple

from engine.computer import computer
from engine.game import Action
from engine.parks import actions as act
from engine.parks import trail
from engine.parks.cards import SEASONS, YIELDS, CanteenEffect, Cards, Site
from engine.parks.game import Parks, ParksOptions
from engine.parks.prices import CAMERA_PRICE, PHOTO_PRICE
from engine.parks.state import TOKEN_LIMIT, Step
from engine.parks.view import View, view
from render.kit.words import bold, lines
from render.parks import labels, prompts
from render.parks.viewer import quote, viewer
from render.presenter import Lesson, Tutorial
from render.text import N_, _

PLAYERS = 2
MOST_LESSONS = 22
# The first that teaches every idea is used. About one in 150 does, so this starts at one.
_SEEDS = range(1952, 10_000)

_GAME = Parks()
_cards = cache(lambda: Cards.parse(_GAME.card_source))


class _Idea(NamedTuple):
    text: str
    shows: Callable[[View, Action], bool]  # whether a legal action would demonstrate it


def _stop(seen: View, action: Action, *sites: Site) -> trail.Prospect | None:
    """What a move would bring, if it goes to one of these sites and skips at most one free site."""
    if not isinstance(action, act.Move) or action.to not in sites:
        return None
    between = range(seen.trail.index(action.hiker) + 1, seen.trail.index(action.to))
    skipped = set(between) - set(trail.occupied(seen))
    return trail.prospect(seen, viewer(seen), action.to) if len(skipped) <= 1 else None


def _free(seen: View, action: Action, *sites: Site) -> trail.Prospect | None:
    stop = _stop(seen, action, *sites)
    return stop if stop and not stop.occupied else None


def _first_step(seen: View, action: Action) -> bool:
    stop = _free(seen, action, Site.FOREST, Site.MOUNTAIN)
    return bool(stop and not stop.weather and not any(viewer(seen).hikers))


def _weather(seen: View, action: Action) -> bool:
    return bool((stop := _free(seen, action, *YIELDS)) and stop.weather)


def _saving(seen: View, action: Action) -> bool:
    """The stop's tokens go towards a Park that is already partly paid for."""
    me, stop = viewer(seen), _free(seen, action, *YIELDS)
    quotes = [quote(seen, me, park) for park in seen.parks_on_show]
    begun = [each for each in quotes if len(each.short) < len(each.price)]
    return bool(stop and any(set(stop.tokens) & set(each.short) for each in begun))


def _campfire(seen: View, action: Action) -> bool:
    return bool((stop := _stop(seen, action, *YIELDS)) and stop.occupied)


def _vista(seen: View, action: Action) -> bool:
    return bool(_free(seen, action, Site.VISTA)) and viewer(seen).tokens >= PHOTO_PRICE


def _home(seen: View, action: Action) -> bool:
    me = viewer(seen)
    affordable = any(not quote(seen, me, park).short for park in seen.parks_on_show)
    return affordable and bool(_stop(seen, action, Site.TRAIL_END))


def _fill(seen: View, action: Action) -> bool:
    return (
        isinstance(action, act.Fill)
        and seen.cards.canteens[action.canteen].effect is CanteenEffect.GAIN
    )


def _photo(seen: View, action: Action) -> bool:
    return action == act.Photo() and seen.turn.step is Step.VISTA and seen.camera != 0


def _reserve(seen: View, action: Action) -> bool:
    return isinstance(action, act.Reserve) and seen.turn.step is Step.LOOKOUT


def _at_trail_end(kind: type[Action]) -> Callable[[View, Action], bool]:
    return lambda seen, action: isinstance(action, kind) and seen.turn.step is Step.TRAIL_END


_NEW_SEASON = _Idea(
    N_(
        "A new season! You keep your tokens and cards. The trail is reshuffled with one more site, "
        "and the top line shows what this season changes."
    ),
    lambda seen, _action: seen.season > 1,
)
_IDEAS = (
    _Idea(
        N_(
            "You collect tokens along a trail, and spend them to visit Parks, such as the last "
            "three rows. A shield shows points. First, pick a secret goal, worth a few more."
        ),
        lambda _seen, action: isinstance(action, act.KeepYear),
    ),
    _Idea(
        N_(
            "Your two hikers are in the highlighted lane. Each turn, one walks down the trail and "
            "takes what its site gives. It never walks back, so short steps give more turns."
        ),
        _first_step,
    ),
    _Idea(
        N_("A token on blue is weather. The first hiker to stop there gets it as well."), _weather
    ),
    _Idea(
        N_(
            "Under the trail are the Parks. Green marks the part of a price that you can already "
            "pay. Collect the rest."
        ),
        _saving,
    ),
    _Idea(
        N_(
            "A site that has a hiker on it is closed, unless you spend your Campfire. You can do "
            "that once a season."
        ),
        _campfire,
    ),
    _Idea(
        N_("You just got Water. Once a season, each Canteen turns 1 new Water into its reward."),
        _fill,
    ),
    _Idea(N_("Some sites give a choice instead of tokens. The Vista is one."), _vista),
    _Idea(
        N_(
            "A Photo is 1 point for any {photo_price} tokens. Here it also takes the Camera, with "
            "which Photos cost {camera_price}, and you may take one as the season ends."
        ),
        _photo,
    ),
    _Idea(
        N_("At the Lookout you can get a Park or Gear without walking to Trail End."),
        lambda seen, action: viewer(seen).tokens > 2 and bool(_free(seen, action, Site.LOOKOUT)),
    ),
    _Idea(N_("Reserving a Park is free. Only you can visit it, once you can pay."), _reserve),
    _Idea(
        N_(
            "A tick marks a Park that you can afford. Go to Trail End to visit it before your "
            "rival does. That ends this hiker's season. The last hiker out is sent straight there."
        ),
        _home,
    ),
    _Idea(
        N_("Each hiker gets one action at Trail End. Visiting Parks brings most of your points."),
        _at_trail_end(act.Visit),
    ),
    _Idea(
        N_(
            "The blue rows are Gear. It costs Sun and helps all game, so it is best bought early. "
            "The season's first buyer at Trail End pays 1 less."
        ),
        _at_trail_end(act.Buy),
    ),
    _NEW_SEASON,
)
_LAST_PHOTO = _Idea(
    N_("As a season ends, whoever holds the Camera may take one more Photo."),
    lambda seen, action: seen.turn.step is Step.CAMERA and action == act.Photo(),
)
# For the moves that demonstrate nothing new, in turn.
_ASIDES = (
    N_("Keep collecting. You can hold up to {limit} tokens between turns."),
    N_("The flag is First Hiker's, and worth 1 point. The first to reserve at Trail End takes it."),
)


class _Tap(NamedTuple):
    idea: _Idea | None  # None is practice, with `normal`'s choice
    saved: bytes  # the state before it
    action: Action


def _play(seed: str) -> Iterator[_Tap]:
    """The learner shows the first new idea that they can, until the second season has begun."""
    state, _events = _GAME.setup(_cards(), ParksOptions(), PLAYERS, seed)
    normal, untaught = computer(_GAME, "normal", seed), [*_IDEAS, _LAST_PHOTO]
    while _NEW_SEASON in untaught:
        seat = _GAME.waiting(state)[0]
        seen, legal = view(state, seat), _GAME.legal(state, seat)
        if seat or _GAME.routine(seen, legal):
            _GAME.apply(state, seat, normal(seen, legal))
            continue
        choices = [normal(seen, legal), *legal]
        ideas = [_NEW_SEASON] if state.season > 1 else untaught
        shown = ((idea, each) for idea in ideas for each in choices if idea.shows(seen, each))
        idea, action = next(shown, (None, choices[0]))
        untaught = [each for each in untaught if each is not idea]
        yield _Tap(idea, _GAME.save(state), action)
        _GAME.apply(state, seat, action)


def _complete(taps: Sequence[_Tap]) -> bool:
    ideas = [tap.idea for tap in taps]
    return len(taps) <= MOST_LESSONS and ideas[:2] == [*_IDEAS[:2]] and {*_IDEAS} <= {*ideas}


@cache
def _course() -> tuple[str, list[_Tap]]:
    courses = ((seed, list(_play(seed))) for seed in (f"learn {n}" for n in _SEEDS))
    return next(course for course in courses if _complete(course[1]))


def _lesson(tap: _Tap, asides: Iterator[str]) -> Lesson:
    seen = view(_GAME.load(tap.saved, _cards()), 0)
    values = {"photo_price": PHOTO_PRICE, "camera_price": CAMERA_PRICE, "limit": TOKEN_LIMIT}
    if tap.idea or seen.turn.step is Step.MOVE:
        text = _(tap.idea.text if tap.idea else next(asides), **values)
    else:
        text = prompts.question(seen)
    press = _("👉 Choose: {move}", move=bold(labels.label(seen, tap.action).text))
    return Lesson(lines(text, press), tap.action)


def tutorial() -> Tutorial:
    seed, taps = _course()
    summary = _(
        "You know the game now: it has {seasons} seasons like the first. You then score your "
        "visited Parks, 1 for each Photo, 1 for First Hiker, and your Year card. The most points "
        "wins. Look out for Wildlife 🐾, which pays in place of any token.",
        seasons=SEASONS,
    )
    asides = cycle(_ASIDES)
    return Tutorial(PLAYERS, seed, [_lesson(tap, asides) for tap in taps], summary)
