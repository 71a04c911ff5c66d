"""The phases that passed without a decision, as the table is shown them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.camping import scoring
from engine.camping.cards import ANIMAL
from engine.camping.events import PhasePassed, Poached
from engine.camping.state import Choice, Phase
from engine.camping.view import View
from engine.game import Event
from render.camping import terms
from render.camping.narration import season_scores
from render.camping.pictures import cards, players, sheets
from render.camping.pictures.strips import Strip, picture
from render.kit.words import lines, short, size, small
from render.presenter import RECAP, Names, Scene
from render.text import _, card_name

_SMALL_TABLE = 3  # players


class News(NamedTuple):
    brief: str  # says it in words, where there is no room for its picture
    heading: str = ""
    strips: Sequence[Strip] = ()


def recap(events: Sequence[Event], names: Names) -> list[Scene]:
    """A post that was held up may cover several waits. Then the oldest news loses its pictures.

    If even its words do not fit, the oldest phases are left to the log, but no theft is. Standing
    orders put a whole season in one post, of which a large table is shown only the score sheet.
    """
    passed = {event.view.phase for event in events if isinstance(event, PhasePassed)}
    crowded = len(names) > _SMALL_TABLE and {Phase.AMENITY, Phase.SCORING} <= passed
    most = 1 if crowded else RECAP.pictures
    news = [each for event in events if (each := _news(event, names, crowded))]
    scenes = [
        Scene(each.heading, [picture(*each.strips)]) if each.strips else Scene(each.brief)
        for each in news
    ]
    phases = [n for n, each in enumerate(news) if each.strips]
    to_log = Scene(small(_("Earlier phases are in the log.")))
    cuts = [(n, Scene(news[n].brief)) for n in phases]
    cuts += [(n, to_log if n == phases[0] else Scene("")) for n in phases]
    for n, shorter in cuts:
        pictures = sum([len(scene.pictures) for scene in scenes])
        if pictures <= most and sum([size(s.in_words) for s in scenes]) <= RECAP.text:
            break
        scenes[n] = shorter
    return [scene for scene in scenes if scene.text or scene.pictures]


def _news(event: Event, names: Names, crowded: bool) -> News | None:
    match event:
        case Poached(taker, victim, taken):
            text = _(
                "📣 Online Marketing: **{name}** took {tokens} from **{rival}**.",
                name=short(names[taker]),
                tokens=terms.tokens(taken),
                rival=short(names[victim]),
            )
            return News(text)
        case PhasePassed(view) if view.phase is Phase.AMENITY:
            return _built(view, names)
        case PhasePassed(view) if view.phase is Phase.NEW_SEASON:
            card = cards.new_season(view.cards, view.new_seasons[-1])
            return News(card.words, "", [card])
        case PhasePassed(view) if view.phase is Phase.SCORING:
            return _scored(view, names, crowded)
    return None


def _built(view: View, names: Names) -> News:
    choices = [seat.camp.played or Choice() for seat in view.seats]
    rows = [cards.played(view.cards, n, names[n], choice) for n, choice in enumerate(choices)]
    briefs = [
        row.words
        if choice.card is None
        else terms.pair(short(name), short(card_name(view.cards.amenities[choice.card].name)))
        for name, choice, row in zip(names, choices, rows, strict=True)
    ]
    heading = _("**Season {number}: Amenities revealed**", number=view.season)
    return News(lines(heading, small(terms.dotted(*briefs))), heading, rows)


def _scored(view: View, names: Names, crowded: bool) -> News:
    camps = [seat.camp for seat in view.seats]
    hosted = [
        Counter(t for tile in c.tiles for t in tile.guests + [ANIMAL] * tile.animals) for c in camps
    ]
    rows = [players.holding(seat, names[seat], tokens) for seat, tokens in enumerate(hosted)]
    scored = [camp.sheets[-1] for camp in camps]
    why = _(
        "Fundraising pays {money} for each point behind the leader.",
        money=terms.money(scoring.FUNDRAISING),
    )
    heading = lines(
        _("**Season {number}: guests and points**", number=view.season),
        small(why) if view.season == 1 and any(sheet.fundraising for sheet in scored) else "",
    )
    if crowded:  # their words still name the sheet's columns
        rows = [Strip(row.words, list) for row in rows]
    return News(season_scores(view, names), heading, [*rows, sheets.season(scored)])
