"""The rules of Camping Season, for looking up. Every figure comes from the cards or the engine."""

from collections.abc import Mapping, Sequence

from engine.camping import campground, scoring, winter
from engine.camping.cards import GUESTS, MOST_PLAYERS, PROJECT, SEASONS, Cards, Token
from engine.camping.state import SITES
from engine.camping.view import OPENING_ROLLS
from render.camping import card_topics, terms
from render.camping.terms import money, pair, points
from render.kit.words import bold, lines
from render.presenter import Topic
from render.text import N_, _, card_name, ngettext
from render.text.formats import listed

# Each rule's title, its text, and other words that someone might look for it by.
_RULES = [
    (
        N_("How to play"),
        N_(
            "You run a campground for {seasons} seasons, and the highest score wins. Up to "
            "{players} play, all at once. Each season goes like this:\n"
            "1. **Winter Upkeep:** buy tiles, repair, and work on projects.\n"
            "2. **Amenities:** choose one card to build, in secret.\n"
            "3. **New Season:** a card adds the same tokens to every bag.\n"
            "4. **Maintenance:** roll the die {rolls} times.\n"
            "5. **Guests Arrive:** draw from your bag and find each guest a site.\n"
            "6. **Money and Points:** guests pay and score.\n"
            "Guests need tiles, so buy tiles first, of the kinds that your bag is full of."
        ),
        # Translators: This and each list of words like it is never shown. `/rules` searches it.
        N_("camping season overview basics phases round turn order players goal length"),
    ),
    (
        N_("What you start with"),
        N_(
            "- {start_money}, {start_tokens} and {start_cards}\n"
            "- A capacity of {start_capacity}\n"
            "- Tiles: {start_tiles}\n"
            "- A bag of {start_bag}\n"
            "- Two Bonus cards, of which you keep one\n"
            "Your hand and Bonus cards are secret. All else is open, even what each bag holds."
        ),
        N_("setup starting begin secret hidden information"),
    ),
    (
        N_("Winter Upkeep"),
        N_(
            "Do any of these, in any order, for as long as you have the cash. There is no debt.\n"
            "- **Buy** or **improve** tiles\n"
            "- Buy **Extra Capacity** or a **small project**\n"
            "- Place your Project tokens on **projects**; you must place them all\n"
            "- **Buy** a random Amenity card for {card_price}\n"
            "- **Discard** two Amenity cards for a Project token\n"
            "- **Remove** an Amenity that you built, and get {refund}\n"
            "- **Repair** maintenance items\n"
            "Money that you keep carries over, with no limit."
        ),
        N_("actions spend shop debt"),
    ),
    (
        N_("Expanding"),
        N_(
            "An expansion is a new tile with {sites} sites, and +1 capacity. Each kind has only "
            "these for sale, in this order:\n{expansions}\n"
            "Everyone has their own, so nobody can buy yours first."
        ),
        N_("expand expansion buy new tiles land price cost sites"),
    ),
    (
        N_("Improving"),
        N_(
            "An improvement turns one of your tiles into any other kind, even a cheaper one, and "
            "gives +1 capacity. The price is that of the kind it becomes, and each has only "
            "these:\n{improvements}\n"
            "A tile that you bought or improved this season must wait for the next."
        ),
        N_("improve improvement upgrade convert change tiles price cost"),
    ),
    (
        N_("Capacity"),
        N_(
            "This is how many guests you draw each summer. It starts at {start_capacity} and has "
            "no cap. Each expansion, improvement and small project adds 1, RV Delivery adds {rv}, "
            "and some Amenities add more.\n"
            "**Extra Capacity** adds 1 and nothing else. It costs {extra_prices}.\n"
            "A guest in overflow uses capacity. Animals and other tokens do not."
        ),
        N_("extra limit"),
    ),
    (
        N_("Small projects"),
        N_(
            "Each gives a Project token and +1 capacity. Buy them in any order, once each.\n"
            "{small_projects}"
        ),
        "",
    ),
    (
        N_("Projects"),
        N_(
            "Place Project tokens in winter. A project works from the moment it has all of its "
            "tokens, and everyone can finish each one once.\n{projects}\n"
            "Tokens come from your bag, from small projects, and from discarding two Amenity "
            "cards. They cannot be saved. You can move this winter's until the Amenities are "
            "revealed, unless they finished a project."
        ),
        N_("tokens large big take back"),
    ),
    (
        N_("Amenities"),
        N_(
            "Each winter you may build one card from your hand, for free. A card names its "
            "earliest season, and some need a finished project. Building it adds its tokens to "
            "your bag, gives its ability, and scores its ★ at the end.\n"
            "- If you cannot build any, you may **invite** one guest of your choice into your "
            "bag. If you could build and pass, you get nothing.\n"
            "- Your choice is sealed. You can change it, or go back to upkeep, until all are "
            "ready.\n"
            "- A new card costs {card_price} in upkeep, and there is no hand limit. An empty deck "
            "is remade from the discards.\n"
            "- **Removing** a built one pays you {refund}. You lose its ★ and lasting ability, "
            "and keep its tokens and any one-time gain."
        ),
        N_("build cards hand stars invite pass remove sell discard deck sealed"),
    ),
    (
        N_("New Season cards"),
        N_(
            "After the Amenities are revealed, one card adds the same tokens to every bag. There "
            "is one each season, the first included, from a deck of {deck} with no repeats."
        ),
        N_("events"),
    ),
    (
        N_("Maintenance"),
        N_(
            "You roll the die {rolls} times as summer opens, and once more for each Maintenance "
            "token that you draw. A roll wears that face's item by one space. Repairs cost this "
            "for each space, from the least worn:\n{tracks}\n"
            "You can repair in winter and just after any roll, even a cancelled one. You cannot "
            "pay to stop a flip that you have rolled, nor repair after your last guest."
        ),
        N_("repair fix die dice roll tracks trackers wear worn tokens {items}"),
    ),
    (
        N_("Tidy and unkempt"),
        N_(
            "An item with no wear is **tidy**. End a season with {tidy} or more tidy items and "
            "you score {tidy_points}.\n"
            "Roll an item that is already fully worn and it flips to **unkempt**, which scores "
            "{unkempt_points} this season. Winter flips it back for free, still fully worn, and "
            "only then can it be repaired.\nBoth can apply in one season."
        ),
        N_("flip penalty clean"),
    ),
    (
        N_("Guests Arrive"),
        N_(
            "Draw one token at a time, until you have drawn as many guests as your capacity or "
            "your bag is empty. You may stop sooner only when none of your sites is open.\n"
            "- **Guests** take a site or go to overflow, and return to the bag after the season.\n"
            "- **Maintenance** makes you roll the die, and returns to the bag too.\n"
            "- A **Project** token leaves the bag; you place it next winter.\n"
            "- An **Amenity** token leaves the bag; you get a card next winter.\n"
            "- An **Animal** may go on a tile, and then leaves the game.\n"
            "Each bag and die has its own luck, so clicking first changes nothing."
        ),
        N_("summer draw drawing bag tokens stop luck random odds"),
    ),
    (
        N_("Placing guests"),
        N_(
            "Each tile has {sites} sites. A guest on any site scores, but pays only on its own "
            "kind of tile.\n{guests}"
        ),
        N_("place stay fit sites tiles match rent income pay money earn"),
    ),
    (
        N_("Overflow"),
        N_(
            "A guest with nowhere to stay goes to overflow, where it uses up capacity and brings "
            "no money or points. You may also send one there by choice, to keep a site free for a "
            "better match. It returns to your bag after the season."
        ),
        N_("full turn away room"),
    ),
    (
        N_("Animals"),
        N_(
            "An Animal on a tile scores {animal_points}, and uses no capacity. It can go on a "
            "tile with no more than one guest, which then has room for one guest in all and is "
            "never filled correctly. You may let one go instead. Either way, it leaves the game "
            "after the season.\nAnimals on one tile: {animals}."
        ),
        N_("wildlife tokens paw"),
    ),
    (
        N_("Draw until I must choose"),
        N_(
            "This button rolls and draws for you, and seats each guest on its own kind of tile. "
            "It never spends money, a re-roll, Hire Staff or Pet Friendly. It stops to ask when:\n"
            "- a guest fits only on another kind of tile, whose site you may still need\n"
            "- an Animal can go on a tile\n"
            "- Pet Friendly, a re-roll or Hire Staff could spare you a loss\n"
            "- a repair that you can afford could save the item just rolled, or make you tidy\n"
            "- you first have no site open\n"
            "Your answer sets it going again. Drawing or rolling by hand switches it off."
        ),
        N_("auto automatic button"),
    ),
    (
        N_("Money and Points"),
        N_(
            "At the end of each season your guests pay, and you score:\n"
            "- **1 point** for each guest on a site, and **1** more for each Cabin\n"
            "- **{correct_points}** for each tile **filled correctly**, with {sites} guests of "
            "its own kind\n"
            "- **{premium_points}** for hosting the **most Premiums**. All who tie score it, if "
            "they host any. Overflow does not count\n"
            "- **{animal_points}** for each Animal on a tile\n"
            "- **{tidy_points}** for {tidy} or more tidy items\n"
            "- **{unkempt_points}** for each unkempt item\n"
            "A score never goes below 0. Fundraising comes last."
        ),
        N_("score scoring season correct correctly filled most negative"),
    ),
    (
        N_("Fundraising"),
        N_(
            "After each season is scored, you get {fundraising} for each point by which you trail "
            "the leader, with no cap. Tied leaders get nothing. The last season's comes before "
            "money turns into points."
        ),
        N_("catch up behind trailing leader"),
    ),
    (
        N_("Bonus cards"),
        N_(
            "A Bonus card is a secret goal that scores at the end. You keep one of two at the "
            "start. The Mobile App project gives you a second, and some Amenities let you draw "
            "one and then give up any one, the new card included."
        ),
        N_("goals objectives secret swap exchange"),
    ),
    (
        N_("End of the game"),
        N_(
            "After season {seasons}, add to your score:\n"
            "- 1 for each Project or Amenity token that you drew in that season\n"
            "- 1 for each full {point_price}\n"
            "- the ★ on your built Amenities\n"
            "- your Bonus cards\n"
            "The highest total wins, and a tie is a shared win. Each campground is also rated: "
            "{ratings}."
        ),
        N_("final scoring win winner winning tie tiebreak rating stars leftover"),
    ),
    (
        N_("Solo"),
        N_(
            "Playing alone is Camphost's own variant, for the star rating. The points for the "
            "most Premiums take {solo_premiums} of them. Online Marketing does nothing, and with "
            "nobody to trail there is no Fundraising."
        ),
        N_("alone single one player solitaire"),
    ),
    (
        N_("Whose values these are"),
        N_(
            "Camphost is an unofficial fan project. The rulebook shows few card faces, so most of "
            "the built-in Amenities, New Season cards, Bonus points, project costs and repair "
            "prices are Camphost's own, and not what is in the box. `/server cards` lets a server "
            "enter others."
        ),
        N_("official box custom file house differences"),
    ),
]

_CONSTANTS = {
    "seasons": SEASONS,
    "players": MOST_PLAYERS,
    "rolls": OPENING_ROLLS,
    "sites": SITES,
    "rv": campground.RV_CAPACITY,
    "tidy": scoring.TIDY_TRACKS,
    "solo_premiums": scoring.SOLO_PREMIUMS,
}
_MONEY = {
    "card_price": winter.AMENITY_PRICE,
    "refund": winter.AMENITY_REFUND,
    "fundraising": scoring.FUNDRAISING,
    "point_price": scoring.MONEY_PER_POINT,
}
_POINTS = {
    "tidy_points": scoring.TIDY_POINTS,
    "unkempt_points": scoring.UNKEMPT_POINTS,
    "animal_points": scoring.ANIMAL_POINTS,
    "correct_points": scoring.CORRECT_TILE,
    "premium_points": scoring.MOST_PREMIUMS,
}


def topics(cards: Cards) -> list[Topic]:
    values = figures() | _from_cards(cards)
    rules = [
        Topic(_(title), _(text, **values), also and _(also, **values))
        for title, text, also in _RULES
    ]
    return [*rules, *card_topics.topics(cards)]


def figures() -> dict[str, object]:
    """The figures that no card file changes, by the names of their placeholders."""
    return {
        **_CONSTANTS,
        **{name: money(amount) for name, amount in _MONEY.items()},
        **{name: points(number) for name, number in _POINTS.items()},
    }


def _prices(prices: Sequence[int]) -> str:
    return " → ".join(map(money, prices))


def _bullets(rows: Mapping[str, str]) -> str:
    return lines(*[f"- {pair(bold(name), text)}" for name, text in rows.items()])


def _price_list(prices: Mapping[Token, Sequence[int]]) -> str:
    return _bullets({terms.kind(kind): _prices(prices[kind]) for kind in GUESTS})


def _from_cards(cards: Cards) -> dict[str, object]:
    start, smalls, tracks = cards.start, cards.small_projects, cards.maintenance
    projects = {
        f"{terms.project(p)} ({n})": terms.effect(cards, p) for p, n in cards.projects.items()
    }
    return {
        "start_money": money(start.money),
        "start_tokens": terms.tokens({PROJECT: start.project_tokens}),
        "start_cards": ngettext("{count} Amenity card", "{count} Amenity cards", start.amenities),
        "start_capacity": start.capacity,
        "start_tiles": ", ".join(map(terms.kind, start.tiles)) or "0",
        "start_bag": terms.tokens(start.bag),
        "expansions": _price_list(cards.expansions),
        "improvements": _price_list(cards.improvements),
        "extra_prices": _prices(cards.extra_capacity),
        "small_projects": _bullets(
            {terms.title(smalls, n): money(s.price) for n, s in enumerate(smalls)}
        ),
        "projects": _bullets(projects),
        "deck": len(cards.new_seasons),
        "tracks": _bullets(
            {terms.title(tracks, n): _prices(t.prices) for n, t in enumerate(tracks)}
        ),
        "items": " ".join(card_name(track.name) for track in tracks),
        "guests": lines(*[f"- {card_topics.guest_line(cards, guest)}" for guest in GUESTS]),
        "animals": cards.rulings.animals_per_tile or _("any number"),
        "ratings": listed([f"{n}★ {least}+" for n, least in enumerate(scoring.RATING_BANDS, 2)]),
    }
