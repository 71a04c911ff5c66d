"""What there is to look at besides the panel: the table, a campground, secrets and the result."""

from collections.abc import Sequence

from engine.camping.scoring import RATING_BANDS
from engine.camping.state import Sitting
from engine.camping.view import View
from render.camping import terms
from render.camping.narration import named
from render.camping.pictures import campground, cards, players, sheets, tiles
from render.camping.pictures.strips import Strip, picture
from render.camping.terms import dotted, pair, points, viewer
from render.kit.words import escape, fitting, lines, short, size, small
from render.presenter import BOARD, SECRETS, TABLE, Names, Scene
from render.text import N_, _, card_name, ngettext
from render.text.formats import listed

_SITTINGS = {
    Sitting.WINTER: N_("Everyone at once buys tiles and picks an Amenity to build."),
    Sitting.FOLLOW_UP: N_("A new Amenity asks its builder for one more choice."),
    Sitting.SUMMER: N_("Everyone at once rolls for wear, then draws guests from their own bag."),
}
_CARDS_PER_PICTURE = 8
_ROOM_FOR_RATINGS = 4  # players; with more, the final scores fill a phone's screen


def table(view: View, names: Names, places: Sequence[int] | None) -> Scene:
    if view.finals:
        return _final(view, names, places or sheets.result(view.finals).ranks)
    banner = players.banner(view)
    teach = view.season == 1 or view.sitting is Sitting.FOLLOW_UP
    text = lines(f"### {banner.words}", small(_(_SITTINGS[view.sitting])) if teach else "")
    return Scene(text, [picture(banner, players.standings(view, names))])


def _verdict(view: View, names: Names, places: Sequence[int]) -> str:
    winners = [seat for seat, place in enumerate(places) if place == 1]
    if not winners:
        return _("Nobody wins")
    if len(names) == 1:
        text = N_("🏆 {names} finishes with {points}.")
    elif len(winners) == 1:
        text = N_("🏆 {names} wins with {points}.")
    else:
        text = N_("🏆 {names} share the win with {points}.")
    who = listed([f"**{short(names[seat])}**" for seat in winners])
    return _(text, names=who, points=points(view.finals[winners[0]].total))


def _final(view: View, names: Names, places: Sequence[int]) -> Scene:
    deck, bands = view.cards.bonuses, listed([str(band) for band in RATING_BANDS])
    rating = small(_("Ratings start at ★, and gain one at {bands} points.", bands=bands))
    rating = rating if len(names) <= _ROOM_FOR_RATINGS else ""
    top = lines("## " + _("Final scores"), _verdict(view, names, places), rating)
    revealed = [
        pair(short(name), ", ".join([short(card_name(deck[c].name)) for c, _n in final.bonuses]))
        for name, final in zip(names, view.finals, strict=True)
    ]
    pictures = [sheets.final(view.finals, names, places)]
    scene = Scene(lines(top, small(f"🎯 {dotted(*revealed)}")), pictures)
    return scene if size(scene.in_words) <= TABLE.text else Scene(top, pictures)


def grounds(view: View, seat: int) -> list[Strip]:
    deck, camp = view.cards, view.seats[seat].camp
    land = (
        [tiles.tiles(deck, camp), campground.takings(deck, camp)]
        if campground.has_guests(view)
        else [campground.guests(deck, camp, prices=True)]
    )
    wear, bag = campground.maintenance(deck, camp), campground.odds(camp.bag)
    return [campground.standing(view, seat), *land, wear, bag]


def _within(strips: list[Strip], room: int) -> list[Strip]:
    """As many cards as there is room to describe, and how many more there are."""
    shown = fitting([strip.words for strip in strips], room)
    return strips if shown == len(strips) else [*strips[:shown], cards.more(len(strips) - shown)]


def board(view: View, seat: int, names: Names) -> Scene:
    deck, neighbour, camp = view.cards, view.seats[seat], view.seats[seat].camp
    revealed = view.finals[seat].bonuses if view.finals else ()
    bought = {
        _("Tiles bought"): len(camp.expansions),
        _("Tiles improved"): len(camp.improvements),
        _("Extra Capacity"): camp.extra_capacity,
        _("Small projects"): len(camp.small_projects),
    }
    held = (
        ngettext("{count} Amenity card", "{count} Amenity cards", neighbour.hand),
        ngettext("{count} Bonus card", "{count} Bonus cards", neighbour.bonuses),
    )
    aside = terms.tokens(camp.aside)
    text = lines(
        "### " + _("{name}'s campground", name=escape(names[seat])),
        *[f"{cards.bonus(deck, card).words} → **{scored}**" for card, scored in revealed],
        small(
            _("Hand: {cards}", cards=", ".join(held)),
            dotted(*[pair(what, count) for what, count in bought.items() if count]),
            _("Set {tokens} aside.", tokens=aside) if camp.aside else "",
        ),
    )
    shown = [picture(*grounds(view, seat)), picture(*campground.project_rows(view, camp))]
    room = BOARD.text - size(Scene(text, shown).in_words) - 1
    built = _within([cards.amenity(deck, card) for card in camp.built], room)
    return Scene(text, [*shown, picture(*built)] if built else shown)


def secrets(view: View) -> Scene:
    """Card faces only: whether a card can be built changes without a `Secret` event."""
    deck, me = view.cards, viewer(view)
    held = {
        _("Bonus cards"): named(deck.bonuses[card] for card in me.bonuses),
        # Translators: Bonus cards that a player has drawn, and has yet to choose among.
        _("On offer"): named(deck.bonuses[card] for card in me.offered),
        _("Amenities"): named(deck.amenities[card] for card in me.hand),
    }
    text = lines(
        "### " + _("Your secret cards"),
        *[pair(what, names) for what, names in held.items() if names],
        small(_("Bonus cards score at the end. You build one Amenity each winter, for free.")),
    )
    goals = [cards.bonus(deck, card) for card in me.bonuses + me.offered]
    room = SECRETS.text - size(Scene(text, [picture(*goals)]).in_words) - 1
    hand = [cards.amenity(deck, card, terms.needs(deck.amenities[card])) for card in me.hand]
    strips, each = goals + _within(hand, room), _CARDS_PER_PICTURE
    return Scene(text, [picture(*strips[n : n + each]) for n in range(0, len(strips), each)])
