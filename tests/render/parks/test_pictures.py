from io import BytesIO

import pytest
from PIL import Image

from engine.parks import events as ev
from engine.parks.cards import FOREST, SUN, WATER, Site
from engine.parks.scoring import Progress
from render.kit import palette as ink
from render.kit.cache import clear_all
from render.kit.canvas import WIDTH, Picture
from render.parks import pictures
from render.parks.pictures import (
    landmarks,
    landscapes,
    market,
    packs,
    parks,
    postcards,
    seasons,
    sheets,
    trails,
    years,
)
from render.parks.pictures.figures import CAMERA, GEAR, PHOTO
from render.parks.pictures.landscapes import Terrain
from tests.render.legibility import assert_legible, box_of, words
from tests.render.parks.tables import (
    GAME,
    LONG_NAMES,
    NAMES,
    extreme_cards,
    finished,
    fullest,
    played,
    started,
)

both_card_files = pytest.mark.parametrize(
    "cards", [GAME.cards, extreme_cards()], ids=["ours", "extreme"]
)


def public(state):
    return GAME.view(state, None)


def every_picture(view, names, seat=0):
    """Each picture that can be drawn of a view, as a call to make."""
    cards, player = view.cards, view.players[seat]
    slots = tuple(zip(view.park_row, view.park_tokens, strict=True))
    site, park = view.trail[player.hikers[0]], next(reversed(player.visited), None)
    outing = postcards.Outing(seat, site, park, (SUN, WATER, PHOTO, GEAR, "Gear"))
    year = (view.turn.number + seat) % (len(cards.years) - 1)
    calls = {
        "trail": lambda: trails.trail(view, names),
        "on_show": lambda: market.market(cards, slots, tuple(view.gear_on_show)),
        "pack": lambda: packs.pack(view, seat, names, year),
        "years": lambda: years.hand(cards, (year, year + 1)),
        "season": lambda: seasons.opening(cards, view.seasons[-1], view.season, Site.RIVER),
        "postcard": lambda: postcards.postcard(cards, outing, names[seat]),
    }
    if view.finals:
        calls["final"] = lambda: sheets.final(view, names)
        calls["album"] = lambda: sheets.album(view, names)
    return calls


def framed(piece):
    """A piece as it lies in a picture."""
    picture = Picture(WIDTH, piece.box.h + 32)
    picture.place(piece, 16, 16)
    return picture


@pytest.mark.parametrize("players", [1, 2, 5])
def test_a_game_is_legible_from_opening_to_end(players):
    game = played(players)
    for state, _ in (game[0], game[len(game) // 2], game[-1]):
        for draw in every_picture(public(state), NAMES[:players], players - 1).values():
            assert_legible(draw())


@both_card_files
def test_the_fullest_table_is_legible(cards):
    view = public(finished(fullest(cards=cards), [188, 61, 188, 45, 20]))
    for draw in every_picture(view, LONG_NAMES).values():
        assert_legible(draw(), LONG_NAMES)


@both_card_files
def test_every_card_is_legible_in_full(cards):
    pieces = [seasons.event(cards, n, ((SUN, 2), (WATER, 0)), ink.PINE) for n in range(8)]
    pieces += [
        parks.ticket(cards, n, ink.SAND)
        for n in range(0, len(cards.parks), 1 if cards is GAME.cards else 12)
    ]
    pieces += [years.tracker(cards, n, Progress(18, 12, 9, None), ink.SAND) for n in range(12)]
    for piece in pieces:
        assert_legible(framed(piece))
    for n in range(0, len(cards.gear), 3):
        slots = tuple((park, WATER) for park in range(n, n + 3))
        assert_legible(market.market(cards, slots, tuple(range(n, n + 3))))
    assert_legible(years.hand(cards, tuple(range(6))))
    assert_legible(years.hand(cards, tuple(range(6, 12))))
    state = started(2, cards=cards)
    for n in range(len(cards.seasons)):
        state.seasons = (n,) * (n % 4 + 1)
        assert_legible(trails.trail(public(state), NAMES[:2]))
        assert_legible(seasons.opening(cards, n, state.season, Site.LOOKOUT))


def test_the_rest_of_the_parks_are_legible_in_full():
    for n in range(len(GAME.cards.gear), len(GAME.cards.parks), 3):
        assert_legible(market.market(GAME.cards, ((n, None), (n + 1, SUN), (n + 2, None)), ()))


def test_every_park_has_a_landscape_of_its_own():
    deck = range(len(GAME.cards.parks))
    drawn = {parks.landscape(GAME.cards, n, 107, 94).png() for n in deck}
    assert len(drawn) == 48


@pytest.mark.parametrize(
    ("name", "terrain", "subject"),
    [
        ("Gateway Arch", Terrain(0, 0, 4, 0), landmarks.gateway),
        ("Arches (Winter)", Terrain(2, 0, 2, 0), landmarks.arch),
        ("Monarch Heights", Terrain(1, 3, 0, 0), landmarks.peaks),
        ("公园", Terrain(3, 0, 0, 1), landmarks.woods),
    ],
)
def test_a_landscape_follows_the_name_or_else_the_terrain(name, terrain, subject):
    assert landscapes.subject(name, terrain) is subject


def test_sites_are_numbered_along_the_winding_path():
    picture = trails.trail(public(fullest()), NAMES)
    numbers = [text for text in picture.texts if text.lettering.text in map(str, range(1, 11))]
    numbers.sort(key=lambda text: (round(box_of(text).y / 100), box_of(text).x))
    assert [int(text.lettering.text) for text in numbers] == [1, 2, 3, 7, 6, 5, 4, 8, 9, 10]


@pytest.mark.parametrize(
    "change",
    [
        lambda state: setattr(state.players[0], "hikers", (0, 9)),
        lambda state: setattr(state.players[0], "campfire", False),
        lambda state: setattr(state, "camera", None),
        lambda state: setattr(state, "last_stop", (0, 4)),
        lambda state: setattr(state, "marker", None),
        lambda state: state.weather.__setitem__(2, WATER),
        lambda state: setattr(state.rangers, "places", (0, 1)),
        lambda state: state.rangers.tracker.update({WATER: 1}),
    ],
)
def test_every_change_to_the_trail_shows(change):
    state = fullest(1)
    before = pictures.trail(public(state), NAMES[:1])
    change(state)
    assert pictures.trail(public(state), NAMES[:1]) != before


@pytest.mark.parametrize(
    "change",
    [
        {"campfire": False},
        {"canteens": (), "filled": (0,)},
        {"gear": (0,)},
        {"reserved": (0,)},
        {"visited": (0,)},
        {"photos": 1},
    ],
)
def test_every_change_to_a_pack_shows(change):
    state = started(2)
    before = pictures.pack(public(state), 0, NAMES)
    for name, value in change.items():
        setattr(state.players[0], name, value)
    assert pictures.pack(public(state), 0, NAMES) != before


def test_a_pack_too_big_to_draw_says_so():
    assert "Visited Parks: 12 of 14 shown" in words(packs.pack(public(fullest()), 0, NAMES))


def test_a_postcard_tells_only_the_latest_turn():
    events = [
        ev.Moved(0, Site.TRAILHEAD, Site.FOREST, False),
        ev.Gained(0, (FOREST,), ev.Source.SITE),
        ev.Moved(1, Site.TRAILHEAD, Site.VISTA, False),
        ev.Gained(1, (SUN,), ev.Source.WEATHER),
        ev.PhotoTaken(1, (SUN, SUN), True),
        ev.CalledIn(0, (Site.FOREST,)),
    ]
    assert postcards.last_outing(events) == (1, Site.VISTA, None, (SUN, PHOTO, CAMERA))
    assert postcards.last_outing([*events, ev.Visited(0, 7, ())]) == (0, Site.TRAIL_END, 7, ())
    assert postcards.last_outing([ev.CanteenDrawn(0, 1)]) is None


def test_the_final_sheet_crowns_the_winner_of_a_tie_break():
    state = finished(fullest(2), [30, 30])
    assert "A shared win!" in words(sheets.final(public(state), NAMES[:2]))
    state.players[0].visited = ()
    assert "Bartholomew wins!" in words(sheets.final(public(state), NAMES[:2]))


def test_files_are_pngs_that_no_cache_changes():
    calls = every_picture(public(played(2)[-1][0]), NAMES[:2]).values()
    warm = [draw().png() for draw in calls]
    clear_all()
    assert [draw().png() for draw in calls] == warm
    assert {Image.open(BytesIO(file)).format for file in warm} == {"PNG"}
