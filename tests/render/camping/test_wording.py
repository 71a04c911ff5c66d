"""Camping Season's words. Numbers are the rulebook's."""

import random
import re

import pytest

from engine.camping import actions as act
from engine.camping import events as ev
from engine.camping.actions import Spot, Verdict
from engine.camping.cards import ANIMAL, CABIN, CAMPER, GUESTS, PREMIUM, TENT, Project, Token
from engine.camping.state import Choice, Final, Phase, Sitting, Step, Tile
from engine.game import NotNow, Options, Refusal, Refused
from render.camping.changes import Changes, changes
from render.games import PRESENTERS
from render.kit.words import size
from render.presenter import BOARD, PANEL, SECRETS, TABLE, Buttons

SHOWN = PRESENTERS["camping"]
GAME = SHOWN.game
CARD = {amenity.name: n for n, amenity in enumerate(GAME.cards.amenities)}
NO_TILE = "You have no tile"


class Seated:
    """A game in which the first seat is at a given step."""

    def __init__(self, step=Step.UPKEEP, names=("Ann", "Bo"), cards=GAME.cards, **camp):
        self.names = names
        self.state, _ = GAME.setup(cards, Options(), len(names), "ab" * 32)
        self.me = self.state.players[0]
        self.play(GAME.legal(self.state, 0)[0])
        self.me.step = step
        if step in (Step.ROLL, Step.DIE, Step.DRAW, Step.PLACE, Step.DONE):
            self.state.sitting, self.state.new_seasons = Sitting.SUMMER, [0]
        for name, value in {"loose": 0, **camp}.items():
            setattr(self.me.camp, name, value)

    @property
    def view(self):
        return GAME.view(self.state, 0)

    @property
    def panel(self):
        return SHOWN.panel(self.view, GAME.offers(self.state, 0), self.names)

    @property
    def text(self):
        return "\n".join([*(scene.in_words for scene in self.panel.scenes), self.panel.prompt])

    def label(self, action):
        return SHOWN.label(self.view, action, self.names)

    def play(self, action):
        return GAME.apply(self.state, 0, action)

    def refusal(self, action):
        with pytest.raises(Refused) as refused:
            self.play(action)
        return SHOWN.refusal(self.view, refused.value.reason)


def test_a_tile_shows_its_next_price_and_its_rent():
    game = Seated()
    assert game.label(act.Expand(PREMIUM)).text == "Premium tile · $40k"
    assert "Premiums pay $15k" in game.label(act.Expand(PREMIUM)).detail
    game.play(act.Expand(PREMIUM))
    assert game.label(act.Expand(PREMIUM)).text == "Premium tile · $50k"
    assert "you have $60k" in game.panel.prompt
    assert "draw 4 guests" in game.panel.prompt


def test_completed_projects_show_in_prices_and_rents():
    game = Seated(completed=[Project.SOLAR, Project.PICNIC], tiles=[Tile(TENT)])
    assert game.label(act.Expand(TENT)).text == "Tent tile · $10k"
    assert game.label(act.Improve(TENT, PREMIUM)).text == "Tent to Premium · $15k"
    assert "Tent $10k" in game.panel.prompt


def test_what_is_out_of_reach_is_named_with_its_price():
    game = Seated(money=35, expansions=[TENT] * 4, tiles=[Tile(TENT, new=True)])
    assert game.refusal(act.Expand(CABIN)) == "That costs $50k; you have $35k."
    prompt = game.panel.prompt
    assert "Cannot afford: Premium tile $40k, Cabin tile $50k." in prompt
    assert "Sold out: Tent tile." in prompt
    assert "cannot be improved in the season it arrives" in prompt


def test_a_move_at_the_wrong_step_is_told_the_present_one():
    assert "winter upkeep" in Seated().refusal(act.Draw())
    assert len({SHOWN.refusal(Seated(step).view, NotNow()) for step in Step}) == len(Step)


def test_each_kind_of_refusal_has_words_of_its_own():
    values = {"price": 50, "money": 35, "count": 2, "season": 4, "project": Project.WATER}
    kinds = [k for k in vars(act).values() if isinstance(k, type) and Refusal in k.__bases__]
    reasons = [kind(*(values[name] for name in kind.__slots__)) for kind in kinds]
    assert len({SHOWN.refusal(Seated().view, reason) for reason in reasons}) == len(kinds) > 1


def test_repair_all_is_one_button_with_the_whole_price():
    game = Seated(trackers=[2, 0, 0, 0, 0, 0])
    assert game.label(act.Repair()).text == "Repair all · $10k"
    assert game.label(act.Repair(0, 1)).text == "Repair Restrooms by 1 · $5k"
    assert any(isinstance(c, Buttons) and act.Repair() in c.actions for c in game.panel.controls)
    assert "One more roll of Restrooms makes it unkempt (−3 points)" in game.panel.prompt


@pytest.mark.parametrize(
    ("drawn", "tile", "text", "detail"),
    [
        (CAMPER, Tile(CAMPER), "Camper tile 1 · $10k, +1pt", "2 short of the +2"),
        (TENT, Tile(CAMPER), "Camper tile 1 · $0, +1pt", "Spoils the +2 for 3 Campers"),
        (TENT, Tile(PREMIUM, guests=[CAMPER]), "Premium tile 1 · $0, +1pt", "Nothing left"),
        (TENT, Tile(TENT, guests=[TENT] * 2), "Tent tile 1 · $5k, +3pt", "Includes the +2"),
        (CABIN, Tile(CABIN), "Cabin tile 1 · $15k, +2pt", "2 short"),
        (CABIN, Tile(PREMIUM), "Premium tile 1 · $15k, +2pt", "Spoils the +2 for 3 Premiums"),
        (ANIMAL, Tile(TENT), "Tent tile 1 · +3pt", "blocks 2 sites"),
    ],
)
def test_each_place_says_what_it_earns_or_spoils(drawn, tile, text, detail):
    game = Seated(Step.PLACE, drawn=drawn, tiles=[tile], completed=[Project.WATER])
    assert game.label(act.Place(0)).text == text
    assert f"**{text}**" in game.panel.prompt
    assert detail in game.panel.prompt


def test_rules_are_told_at_length_only_in_the_first_season():
    game = Seated(tiles=[Tile(TENT)])
    assert "A tile adds 3 sites and 1 capacity" in game.panel.prompt
    game.state.season = 2
    assert "A tile adds" not in game.panel.prompt
    assert "you have $100k" in game.panel.prompt


def test_a_click_picks_out_only_what_it_brought():
    game = Seated(tiles=[Tile(TENT), Tile(CAMPER)])
    assert changes(game.me, game.play(act.Expand(TENT))).tiles == {2}
    assert changes(game.me, game.play(act.Improve(CAMPER, CABIN))).tiles == {1}

    game = Seated(Step.DRAW, tiles=[Tile(TENT, guests=[TENT] * 3), Tile(CAMPER, animals=1)])
    seated = [ev.Placed(0, TENT, 0), ev.Placed(0, ANIMAL, 1), ev.Placed(1, TENT, Spot.OVERFLOW)]
    assert changes(game.me, seated) == Changes(sites={(0, 2), (1, 2)})
    assert changes(game.me, [*seated, ev.PhasePassed(game.view)]) == Changes()
    panels = [SHOWN.panel(game.view, GAME.offers(game.state, 0), game.names, seated), game.panel]
    assert len({panel.scenes[-1].pictures[0].draw() for panel in panels}) == 2


def test_summer_shows_the_odds_and_suggests_drawing_on():
    game = Seated(Step.DRAW, tiles=[Tile(TENT)])
    assert "4 Tent 27% · 4 Camper 27% · 2 Maintenance 13%" in game.text
    assert game.panel.controls[-1] == Buttons([act.DrawUntil(), act.Draw()], act.DrawUntil())


def test_a_roll_says_what_accepting_it_would_cost():
    game = Seated(Step.DIE, die=0, trackers=[2, 0, 0, 0, 0, 0], completed=[Project.STAFF])
    assert "it becomes unkempt (−3 points)" in game.panel.prompt
    game.me.camp.trackers = [0, 1, 1, 0, 0, 0]
    assert "score 3 points; you would have 3" in game.panel.prompt


def test_winter_shows_which_amenities_can_be_built():
    game = Seated()
    game.me.hand = [CARD["Swimming Pool"]]
    assert "🔒 **Swimming Pool** needs season 2+" in game.text
    game.state.season = 2
    game.me.hand += [CARD["Picnic Pavilion"]]
    assert "🔒 **Picnic Pavilion** needs Picnic Areas" in game.text
    assert "✅ Can build this winter: **Swimming Pool**" in game.text
    game.play(act.Done())
    assert "adds 3 Premium, 2 Maintenance · needs season 2+" in game.text


def test_ending_winter_with_no_tile_is_warned_of_before_and_after():
    game = Seated()
    assert "no tile" in game.label(act.Done()).text
    assert game.panel.controls[-1].suggested is None
    for action in (act.Done(), act.Pass(), act.Back(Phase.UPKEEP)):
        assert NO_TILE in game.panel.prompt
        game.play(action)
    assert NO_TILE in Seated(Step.ROLL).panel.prompt

    game.play(act.Expand(TENT))
    assert game.panel.controls[-1].suggested == act.Done()
    for action in (act.Done(), act.Pass(), act.Back(Phase.UPKEEP)):
        assert "no tile" not in game.text
        game.play(action)


def test_players_and_cards_that_share_a_name_are_told_apart():
    game = Seated(Step.MARKET, names=("Ann", "Bo", "Bo"))
    assert [game.label(act.Market(n)).text for n in (1, 2)] == [
        "Take from Bo (1)",
        "Take from Bo (2)",
    ]
    twins = GAME.cards.model_copy(update={"amenities": GAME.cards.amenities[:1] * 18})
    game = Seated(cards=twins)
    assert len({game.label(act.Discard(card)).text for card in game.me.hand}) == 3


def test_the_victim_of_online_marketing_is_told_at_the_table():
    [scene] = SHOWN.recap(Seated().view, [ev.Poached(1, 0, (TENT, CABIN))], ["Ann", "Bo"])
    assert "**Bo** took 1 Tent, 1 Cabin from **Ann**'s bag" in scene.text


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (ev.Expanded(1, TENT, 20), "**Bo** bought a Tent tile for $20k."),
        (ev.Improved(0, TENT, PREMIUM, 20), "You improved a Tent tile to Premium for $20k."),
        (ev.Placed(0, TENT, 0), "You drew ⛺ Tent: seated on tile 1."),
        (ev.Placed(0, CABIN, Spot.BAG), "You drew 🏠 Cabin: put back with Pet Friendly."),
        (
            ev.Worn(0, 0, 2, True),
            "🔧 Your Restrooms: **unkempt** for this season (−3 points, once).",
        ),
        (ev.Overruled(1, Verdict.IGNORE), "**Bo** ignored the roll with Hire Staff."),
        (ev.TokensKept(1, ()), "**Bo** kept nothing."),
    ],
)
def test_the_log_gives_the_figures(event, line):
    assert SHOWN.narrate(Seated().view, event, ["Ann", "Bo"]) == line


def finish(game, *totals, rating=4):
    game.state.sitting = Sitting.OVER
    game.state.finals = [Final(t - 30, 2, 5, 13, ((0, 4), (3, 6)), t, rating) for t in totals]
    return SHOWN.table(GAME.view(game.state, None), game.names).in_words


def test_the_final_table_names_the_winners_ratings_and_bonus_cards():
    text = finish(Seated(names=("Ann", "Bo", "Cy")), 115, 116, 116)
    assert "**Bo** and **Cy** share the win with 116 points" in text
    assert "**1. Cy** 116 points ★★★★☆" in text
    assert "**3. Ann** 115 points" in text
    assert f"{GAME.cards.bonuses[0].name} 4" in text
    assert "**Ann** wins with 116 points" in finish(Seated(), 116, 115)


def long_name(number):
    return str(number).ljust(32, "*")


def fullest(step):
    """Six players, every name as long as it can be, 16 tiles, and 40 cards in hand."""
    decks = ("amenities", "bonuses", "maintenance", "small_projects", "new_seasons")
    cards = GAME.cards.model_copy(
        update={
            deck: tuple(
                entry.model_copy(update={"name": long_name(n)})
                for n, entry in enumerate(getattr(GAME.cards, deck))
            )
            for deck in decks
        }
    )
    game = Seated(
        step,
        [long_name(seat) for seat in range(6)],
        cards,
        money=5,
        loose=9,
        bag=dict.fromkeys(Token, 12),
        tiles=[Tile(kind) for kind in GUESTS * 4],
        trackers=[2] * 6,
        completed=[Project.PETS, Project.WIFI, Project.STAFF, Project.WATER],
        progress={Project.MARKETING: 1, Project.SOLAR: 1, Project.RV: 1, Project.APP: 1},
        built=list(range(50, 56)),
        small_projects=[0, 1, 2, 3],
        poached=[TENT, CABIN],
        die=0,
        drawn=TENT,
    )
    me, rng = game.me, random.Random(0)
    game.state.season = 6
    me.hand, me.bonuses = list(range(40)), [0, 3]
    me.offered = [14] if step in (Step.BONUS, Step.GIVE_UP) else []
    me.discarding = 0 if step is Step.DISCARD else None
    me.choice = Choice(CARD["Hammock Grove"], (TENT,))
    if game.state.sitting is Sitting.SUMMER:
        me.camp.overflow, me.camp.aside = list(GUESTS), list(Token)[4:]
        for tile in me.camp.tiles:
            tile.guests = rng.sample(GUESTS, 2)
    return game


@pytest.mark.parametrize("step", Step)
def test_the_fullest_campground_with_forty_cards_fits_at_every_step(step):
    game = fullest(step)
    assert size(game.text) <= PANEL.text
    assert sum(len(scene.pictures) for scene in game.panel.scenes) <= PANEL.pictures
    held = [action for control in game.panel.controls for action in control.actions]
    assert sorted(map(repr, held)) == sorted(map(repr, GAME.legal(game.state, 0)))
    assert size(SHOWN.board(game.view, 0, game.names).in_words) <= BOARD.text
    assert size(SHOWN.table(game.view, game.names).in_words) <= TABLE.text


def test_a_six_way_tie_of_long_names_fits():
    assert size(finish(fullest(Step.DONE), *[135] * 6)) <= TABLE.text


def test_forty_cards_are_summed_up_and_none_goes_uncounted():
    game = Seated(Step.AMENITY)
    game.me.hand = list(range(40))
    hand = game.panel.scenes[-1].text.partition("✅")[2]
    unlisted = sum(map(int, re.findall(r"and (\d+) more", hand)))
    assert 0 < unlisted == 40 - hand.count("**") // 2 < 40

    for secrets in (SHOWN.secrets(game.view), SHOWN.secrets(fullest(Step.GIVE_UP).view)):
        assert "Amenity cards (40)" in secrets.text
        assert size(secrets.in_words) <= SECRETS.text
        assert len(secrets.pictures) <= SECRETS.pictures
        assert all(picture.draw().startswith(b"\x89PNG") for picture in secrets.pictures)
