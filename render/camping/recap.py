"""The phases that passed without a decision, as the table is shown them."""

from collections.abc import Sequence

from engine.camping import scoring
from engine.camping.campground import capacity
from engine.camping.cards import ANIMAL
from engine.camping.events import PhasePassed, Poached
from engine.camping.state import Campground, Phase
from engine.camping.view import View
from engine.game import Event
from render.camping import pictures, summaries, terms
from render.camping.phrases import a, gives, season_card
from render.camping.terms import money
from render.kit.words import escape, lines, short, size, small
from render.presenter import RECAP, Names, Picture, Scene


def recap(events: Sequence[Event], names: Names) -> list[Scene]:
    """The latest scenes that fit: a post that was held up may cover several waits."""
    scenes = [
        _SCENES[event.view.phase](event.view, names)
        if isinstance(event, PhasePassed)
        else _poached(event, names)
        for event in events
        if isinstance(event, PhasePassed | Poached)
    ]
    while (
        sum(size(scene.in_words) for scene in scenes) > RECAP.text
        or sum(len(scene.pictures) for scene in scenes) > RECAP.pictures
    ):
        del scenes[0]
    return scenes


def _poached(event: Poached, names: Names) -> Scene:
    """Its victim may have finished the winter already, and would not notice."""
    taker, victim = short(names[event.seat]), short(names[event.opponent])
    taken = terms.tokens(event.tokens)
    return Scene(f"📣 Online Marketing: **{taker}** took {taken} from **{victim}**'s bag.")


def _rows(names: Names, deeds: Sequence[str]) -> str:
    return lines(*[f"**{short(name)}** {deed}" for name, deed in zip(names, deeds, strict=True)])


def _played(view: View, camp: Campground) -> str:
    choice = camp.played
    assert choice
    if choice.card is None:
        return (
            f"could not build, and invited {a(choice.guest)}" if choice.guest else "built nothing"
        )
    amenity = view.cards.amenities[choice.card]
    removed = f" · removed {terms.tokens(choice.removals)}" if choice.removals else ""
    return f"built **{short(amenity.name)}**: {gives(amenity)}{removed}"


def _built(view: View, names: Names) -> Scene:
    rows = _rows(names, [_played(view, seat.camp) for seat in view.seats])
    return Scene(
        f"**Season {view.season}: Amenities revealed**",
        [Picture(rows, lambda: pictures.built(view, names))],
    )


def _new_season(view: View, _: Names) -> Scene:
    card = view.cards.new_seasons[view.new_seasons[-1]]
    return Scene(
        f"**New Season card:** {escape(card.name)}",
        [Picture(season_card(view), lambda: pictures.new_season(view))],
    )


def _hosted(view: View, camp: Campground) -> str:
    guests = [each for tile in camp.tiles for each in tile.guests + [ANIMAL] * tile.animals]
    hosted = f"hosted {terms.tokens(guests) if guests else 'nobody'}"
    hosted += f" · {len(camp.overflow)} in overflow" if camp.overflow else ""
    return f"{hosted} · capacity {capacity(view.cards, camp)}"


def _guests(view: View, names: Names) -> Scene:
    rows = _rows(names, [_hosted(view, seat.camp) for seat in view.seats])
    return Scene(
        f"**Season {view.season}: who came**", [Picture(rows, lambda: pictures.guests(view, names))]
    )


def _sheet(view: View, names: Names) -> Scene:
    sheets = [seat.camp.sheets[-1] for seat in view.seats]
    gains = [f"{short(name)}: {sheet.points:+}" for name, sheet in zip(names, sheets, strict=True)]
    why = f"-# Fundraising pays {money(scoring.FUNDRAISING)} for each point behind the leader."
    rows = _rows(names, [f"scored {summaries.scored(sheet)}" for sheet in sheets])
    return Scene(
        lines(
            f"**Season {view.season}: money and points**",
            small(" · ".join(gains)),
            why if view.season == 1 and any(sheet.fundraising for sheet in sheets) else "",
        ),
        [Picture(rows, lambda: pictures.season_sheet(view, names))],
    )


_SCENES = {
    Phase.AMENITY: _built,
    Phase.NEW_SEASON: _new_season,
    Phase.GUESTS: _guests,
    Phase.SCORING: _sheet,
}
