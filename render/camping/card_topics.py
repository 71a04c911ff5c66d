"""An entry in the rules for each guest, project and card of Camping Season."""

from collections.abc import Iterator
from functools import partial

from engine.camping.bag import FITS
from engine.camping.cards import CABIN, GUESTS, PREMIUM, TENT, Ability, Cards, Goal, Project, Token
from engine.camping.scoring import MOST_PREMIUMS, PICNIC_INCOME
from render.camping import terms
from render.camping.phrases import a, points
from render.camping.pictures import decks, project_board
from render.camping.terms import PROJECTS, TOKENS, money
from render.kit.canvas import cached_png
from render.kit.words import count, escape, lines, within
from render.presenter import Picture, Topic

_GUESTS = {
    TENT: f"With Picnic Areas it pays {money(PICNIC_INCOME)} more.",
    PREMIUM: f"Hosting the most scores {points(MOST_PREMIUMS)}. A Premium is not a Camper.",
    CABIN: "It scores 1 extra point. With Water Infrastructure it can use Premium tiles too.",
}

_PROJECTS = {
    Project.PICNIC: "A Tent on another kind of tile still pays nothing.",
    Project.PETS: "Decide before the token has any effect. It can come out again.",
    Project.WIFI: "Decide after seeing the roll. Hire Staff can still cancel the new one.",
    Project.MARKETING: (
        "It happens once, and you keep whichever you want. It never takes Maintenance, works even "
        "on a player who is ready, and does nothing in solo."
    ),
    Project.APP: "It happens once: see two and keep one. Both of your cards score.",
    Project.WATER: (
        "There they pay and score as Cabins, and do not count as Premiums. Such a tile is never "
        "filled correctly."
    ),
    Project.SOLAR: "It counts at once, in the same winter, and refunds nothing.",
    Project.STAFF: "Decide after seeing the roll. You may still repair afterwards.",
    Project.RV: "You draw that many more guests each summer.",
}

_RAISES_PAY = "for each one that pays, from this season on. Such cards add up"
_ABILITIES = {
    Ability.CAPACITY: "for as long as it stays built",
    Ability.CAMPER_INCOME: _RAISES_PAY,
    Ability.PREMIUM_INCOME: _RAISES_PAY,
    Ability.CABIN_INCOME: _RAISES_PAY,
    Ability.REMOVE: "from your bag, once. Never Maintenance, but the card's own tokens will do",
    Ability.EXCHANGE: "once, if you wish: draw one, then give up any one",
    Ability.CASH: "once, when it is built",
}

_PRINTED = "It goes by the season printed on the card, not the one in which you built it."
_OWNED = "Tokens that you drew in the last season count too."
_BOUGHT = "An expansion still counts after it is improved."
_GOALS = {
    **dict.fromkeys(
        [Goal.EARLY_AMENITIES, Goal.SEASON_4_AMENITIES, Goal.SEASON_5_AMENITIES], _PRINTED
    ),
    **dict.fromkeys([Goal.TENT_TOKENS, Goal.CAMPER_TOKENS, Goal.MAINTENANCE_TOKENS], _OWNED),
    **dict.fromkeys([Goal.TENT_EXPANSIONS, Goal.CAMPER_EXPANSIONS, Goal.CABIN_EXPANSIONS], _BOUGHT),
    Goal.FEW_AMENITIES: "Only built Amenities count, so removing one helps.",
    Goal.NO_SMALL_PROJECTS: "Discarding Amenities for a Project token is not a small project.",
}


def topics(cards: Cards) -> Iterator[Topic]:
    yield from (_guest(cards, guest) for guest in GUESTS)
    yield from (_project(cards, project) for project in cards.projects)
    for small in cards.small_projects:
        text = f"Pay {money(small.price)} in winter, once, for a Project token and +1 capacity."
        yield Topic(small.name, text, kind="small project")
    yield from (_amenity(cards, card) for card in range(len(cards.amenities)))
    yield from (_bonus(cards, card) for card in range(len(cards.bonuses)))
    yield from (_new_season(cards, card) for card in range(len(cards.new_seasons)))


def guest_line(cards: Cards, guest: Token) -> str:
    tiles = " or ".join(TOKENS[tile] for tile in FITS[guest])
    return (
        f"A **{TOKENS[guest]}** can stay on {tiles} tiles, "
        f"and pays {money(cards.income[guest])} on {a(guest)} tile."
    )


def project_effect(cards: Cards, project: Project) -> str:
    if project is Project.PETS:
        tokens = count(cards.rulings.pet_friendly_uses, "drawn token")
        return f"Put {tokens} back in your bag each season"
    return terms.PROJECT_EFFECTS[project]


def _guest(cards: Cards, guest: Token) -> Topic:
    expand, improve = (
        ", ".join(map(money, prices[guest])) for prices in (cards.expansions, cards.improvements)
    )
    text = lines(
        f"{guest_line(cards, guest)} {_GUESTS.get(guest, '')}".strip(),
        f"- New {TOKENS[guest]} tiles cost, in turn: {expand}",
        f"- Improving a tile into one costs, in turn: {improve}",
        f"- Your bag starts with {cards.start.bag.get(guest, 0)}",
    )
    return Topic(TOKENS[guest], text, "guest tile token price cost pay", "guest")


def _project(cards: Cards, project: Project) -> Topic:
    cost, effect = cards.projects[project], project_effect(cards, project)
    unlocks = [escape(card.name) for card in cards.amenities if card.needs is project]
    text = lines(
        f"**{effect}.** {_PROJECTS[project]}",
        f"It takes {count(cost, 'Project token')}.",
        f"Amenities that need it: {within(unlocks, 1000, ', ')}." if unlocks else "",
    )
    draw = partial(cached_png, project_board.alone, project, cost)
    also = f"{project} {'reroll re-roll' * (project is Project.WIFI)}"
    return Topic(PROJECTS[project], text, also, "project", Picture(f"The project. {effect}", draw))


def _amenity(cards: Cards, card: int) -> Topic:
    amenity = cards.amenities[card]
    needs = f", once you have finished {PROJECTS[amenity.needs]}" if amenity.needs else ""
    text = lines(
        f"Build it in season {amenity.season} or later{needs}.",
        f"- **{terms.ability(amenity)}** {_ABILITIES[amenity.ability]}",
        f"- Adds {terms.tokens(amenity.adds)} to your bag",
        f"- Scores {points(amenity.stars)} at the end",
    )
    draw = partial(cached_png, decks.amenities, cards, (card,))
    return Topic(
        amenity.name, text, "", "Amenity card", Picture(f"The {escape(amenity.name)} card", draw)
    )


def _bonus(cards: Cards, card: int) -> Topic:
    bonus = cards.bonuses[card]
    text = lines(f"At the end, it scores **{terms.goal(bonus)}**.", _GOALS.get(bonus.goal, ""))
    draw = partial(cached_png, decks.bonuses, cards, (card,))
    return Topic(
        bonus.name, text, "", "Bonus card", Picture(f"The {escape(bonus.name)} card", draw)
    )


def _new_season(cards: Cards, card: int) -> Topic:
    drawn = cards.new_seasons[card]
    text = f"When it is turned over, every bag gains **{terms.tokens(drawn.adds)}**."
    draw = partial(cached_png, decks.new_season, cards, card, None)
    return Topic(
        drawn.name, text, "", "New Season card", Picture(f"The {escape(drawn.name)} card", draw)
    )
