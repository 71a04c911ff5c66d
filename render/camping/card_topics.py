"""An entry in the rules for each guest, project and card of Camping Season."""

from collections.abc import Iterator

from engine.camping.bag import FITS
from engine.camping.cards import CABIN, GUESTS, PROJECT, Ability, Cards, Goal, Project, Token
from render.camping import terms
from render.camping.narration import named
from render.camping.pictures import campground
from render.camping.pictures import cards as faces
from render.camping.pictures.strips import picture
from render.camping.terms import money, points
from render.kit.words import lines
from render.presenter import Topic
from render.text import N_, _, card_name, pgettext
from render.text.formats import listed

_PROJECTS = {
    Project.PICNIC: N_("A Tent on another kind of tile still pays nothing."),
    Project.PETS: N_("Decide before the token has any effect. It can come out again."),
    Project.WIFI: N_("Decide after seeing the roll. Hire Staff can still cancel the new one."),
    Project.MARKETING: N_(
        "It happens once, if you wish, and you keep whichever you want. It never takes "
        "Maintenance, works even on a player who is ready, and does nothing in solo."
    ),
    Project.APP: N_("It happens once: see two and keep one. Both of your cards score."),
    Project.WATER: N_(
        "There they pay and score as Cabins, and do not count as Premiums. Such a tile is never "
        "filled correctly."
    ),
    Project.SOLAR: N_("It counts at once, in the same winter, and refunds nothing."),
    Project.STAFF: N_("Decide after seeing the roll. You may still repair afterwards."),
    Project.RV: N_("You draw that many more guests each summer."),
}

_ONCE = N_("It happens once, when the card is built.")
_ABILITIES = {
    Ability.CASH: _ONCE,
    Ability.EXCHANGE: _ONCE,
    Ability.REMOVE: N_("It happens once. The card's own tokens will do, but never Maintenance."),
}
_LASTING = N_("It lasts while the card is built, and such cards add up.")

_GOALS = {
    **dict.fromkeys(
        [Goal.EARLY_AMENITIES, Goal.SEASON_4_AMENITIES, Goal.SEASON_5_AMENITIES],
        N_("It goes by the season printed on the card, not the one in which you built it."),
    ),
    **dict.fromkeys(
        [Goal.TENT_TOKENS, Goal.CAMPER_TOKENS, Goal.MAINTENANCE_TOKENS],
        N_("Tokens that you drew in the last season count too."),
    ),
    **dict.fromkeys(
        [Goal.TENT_EXPANSIONS, Goal.CAMPER_EXPANSIONS, Goal.CABIN_EXPANSIONS],
        N_("A tile still counts after it is improved."),
    ),
    Goal.FEW_AMENITIES: N_("Only built Amenities count, so removing one helps."),
    Goal.NO_SMALL_PROJECTS: N_("Discarding Amenities for a Project token is not a small project."),
}


def topics(cards: Cards) -> Iterator[Topic]:
    yield from (_guest(cards, guest) for guest in GUESTS)
    yield from (_project(cards, project) for project in cards.projects)
    for small in cards.small_projects:
        text = _(
            "Pay {price} in winter, once, for a Project token and +1 capacity.",
            price=money(small.price),
        )
        yield Topic(card_name(small.name), text, kind=_("small project"))
    yield from (_amenity(cards, card) for card in range(len(cards.amenities)))
    yield from (_bonus(cards, card) for card in range(len(cards.bonuses)))
    for card, face in enumerate(cards.new_seasons):
        strip = faces.new_season(cards, card)
        yield Topic(card_name(face.name), strip.words, "", _("New Season card"), picture(strip))


def guest_line(cards: Cards, guest: Token) -> str:
    return _(
        "**{guests}** can stay on {kinds} tiles, and pay {money} on their own kind.",
        guests=_(terms.GUEST_PLURALS[guest]),
        kinds=listed([terms.kind(tile) for tile in FITS[guest]], "or"),
        money=money(cards.income[guest]),
    )


def _guest(cards: Cards, guest: Token) -> Topic:
    text = lines(
        guest_line(cards, guest),
        _("Each scores 1 extra point.") if guest is CABIN else "",
        _(
            "- New tiles cost, in turn: {prices}\n"
            "- Improving a tile into one costs, in turn: {improvements}\n"
            "- Your bag starts with {count}",
            prices=", ".join(map(money, cards.expansions[guest])),
            improvements=", ".join(map(money, cards.improvements[guest])),
            count=cards.start.bag.get(guest, 0),
        ),
    )
    also = pgettext("search words", "guest tile token price cost pay")
    return Topic(terms.kind(guest), text, also, _("guest"))


def _project(cards: Cards, project: Project) -> Topic:
    unlocks = [card for card in cards.amenities if card.needs is project]
    text = lines(
        f"**{terms.effect(cards, project)}**",
        _(_PROJECTS[project]),
        _("It takes {tokens}.", tokens=terms.tokens({PROJECT: cards.projects[project]})),
        _("Amenities that need it: {cards}.", cards=named(unlocks)) if unlocks else "",
    )
    also = pgettext("search words", "reroll re-roll") if project is Project.WIFI else ""
    drawn = picture(campground.project_row(cards, project))
    return Topic(terms.project(project), text, also, _("project"), drawn)


def _amenity(cards: Cards, card: int) -> Topic:
    face = cards.amenities[card]
    text = lines(
        _("Build it in season {number} or later.", number=face.season),
        _("That Amenity needs {project} completed.", project=terms.project(face.needs))
        if face.needs
        else "",
        f"- {terms.pair(f'**{terms.ability(face)}**', _(_ABILITIES.get(face.ability, _LASTING)))}",
        _(
            "- Adds {tokens} to your bag\n- Scores {points} at the end",
            tokens=terms.tokens(face.adds),
            points=points(face.stars),
        ),
    )
    drawn = picture(faces.amenity(cards, card, terms.needs(face)))
    return Topic(card_name(face.name), text, "", _("Amenity card"), drawn)


def _bonus(cards: Cards, card: int) -> Topic:
    face = cards.bonuses[card]
    text = lines(
        _("At the end, it scores **{goal}**.", goal=terms.goal(face)),
        _(_GOALS[face.goal]) if face.goal in _GOALS else "",
    )
    drawn = picture(faces.bonus(cards, card))
    return Topic(card_name(face.name), text, "", _("Bonus card"), drawn)
