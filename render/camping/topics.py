"""The rules of Camping Season, for looking up. Every figure comes from the cards or the engine."""

from collections.abc import Iterator, Mapping, Sequence

from engine.camping import campground, scoring, winter
from engine.camping.cards import GUESTS, MOST_PLAYERS, SEASONS, Cards, Token
from engine.camping.state import SITES
from engine.camping.view import OPENING_ROLLS
from render.camping import card_topics, terms
from render.camping.phrases import points
from render.camping.terms import PROJECTS, TOKENS, money
from render.kit.words import bold, count, lines, listed
from render.presenter import Topic


def topics(cards: Cards) -> list[Topic]:
    rules = [*_outline(cards), *_winter(cards), *_summer(cards), *_scoring()]
    return [*rules, *card_topics.topics(cards)]


def _prices(prices: Sequence[int]) -> str:
    return ", then ".join(map(money, prices))


def _price_list(prices: Mapping[Token, Sequence[int]]) -> str:
    return lines(*[f"- **{TOKENS[kind]}:** {_prices(prices[kind])}" for kind in GUESTS])


def _outline(cards: Cards) -> Iterator[Topic]:
    start = cards.start
    yield Topic(
        "How to play",
        f"You run a campground for {SEASONS} seasons, and the highest score wins. Up to "
        f"{MOST_PLAYERS} play, all at once. Each season goes like this:\n"
        "1. **Winter Upkeep:** buy tiles, repair, and work on projects.\n"
        "2. **Amenities:** choose one card to build, in secret.\n"
        "3. **New Season:** a card adds the same tokens to every bag.\n"
        f"4. **Maintenance:** roll the die {OPENING_ROLLS} times.\n"
        "5. **Guests Arrive:** draw from your bag and find each guest a site.\n"
        "6. **Money and Points:** guests pay and score.\n"
        "Guests need tiles, so buy tiles first, of the kinds that your bag is full of.",
        "camping season overview basics phases round turn order players goal length",
    )
    yield Topic(
        "What you start with",
        f"- {money(start.money)}, {count(start.project_tokens, 'Project token')} and "
        f"{count(start.amenities, 'Amenity card')}\n"
        f"- A capacity of {start.capacity}\n"
        f"- Tiles: {terms.tokens(start.tiles) if start.tiles else 'none'}\n"
        f"- A bag of {terms.tokens(start.bag)}\n"
        "- Two Bonus cards, of which you keep one\n"
        "Your Amenity hand and Bonus cards are secret. All else is open, even what each bag holds.",
        "setup starting begin secret hidden information",
    )


def _winter(cards: Cards) -> Iterator[Topic]:
    yield Topic(
        "Winter Upkeep",
        "Do any of these, in any order, for as long as you have the cash. There is no debt.\n"
        "- **Expand** or **improve** your tiles\n"
        "- Buy **Extra Capacity** or a **small project**\n"
        "- Place your Project tokens on **projects**; you must place them all\n"
        f"- **Buy** a random Amenity card for {money(winter.AMENITY_PRICE)}\n"
        "- **Discard** two Amenity cards for a Project token\n"
        f"- **Remove** an Amenity that you built, and get {money(winter.AMENITY_REFUND)}\n"
        "- **Repair** maintenance tracks\n"
        "Money that you keep carries over, with no limit.",
        "actions spend shop debt",
    )
    yield Topic(
        "Expanding",
        f"An expansion is a new tile with {SITES} sites, and +1 capacity. Each kind has only "
        f"these for sale, in this order:\n{_price_list(cards.expansions)}\n"
        "Everyone has their own, so nobody can buy yours first.",
        "expand expansion buy new tiles land price cost sites",
    )
    yield Topic(
        "Improving",
        "An improvement turns one of your tiles into any other kind, even a cheaper one, and "
        "gives +1 capacity. The price is that of the kind it becomes, and each has only these:\n"
        f"{_price_list(cards.improvements)}\n"
        "A tile that you bought or improved this season must wait for the next.",
        "improve improvement upgrade convert change tiles price cost",
    )
    yield Topic(
        "Capacity",
        f"This is how many guests you draw each summer. It starts at {cards.start.capacity} and "
        "has no cap. Each expansion, improvement and small project adds 1, RV Delivery adds "
        f"{campground.RV_CAPACITY}, and some Amenities add more.\n"
        f"**Extra Capacity** adds 1 and nothing else. It costs {_prices(cards.extra_capacity)}.\n"
        "A guest in overflow uses capacity. Animals and other tokens do not.",
        "extra limit",
    )
    yield Topic(
        "Small projects",
        lines(
            "Each gives a Project token and +1 capacity. Buy them in any order, once each.",
            *[f"- {bold(small.name)}: {money(small.price)}" for small in cards.small_projects],
        ),
    )
    yield Topic(
        "Projects",
        lines(
            "Place Project tokens in winter. A project works from the moment it has all of its "
            "tokens, and everyone can finish each one once.",
            *[
                f"- **{PROJECTS[project]}** ({count(cost, 'token')}): "
                f"{card_topics.project_effect(cards, project)}"
                for project, cost in cards.projects.items()
            ],
            "Tokens come from your bag, from small projects, and from discarding two Amenity "
            "cards. They cannot be saved. You can move this winter's until the Amenities are "
            "revealed, unless they finished a project.",
        ),
        "tokens large big take back",
    )
    yield Topic(
        "Amenities",
        "Each winter you may build one card from your hand, for free. A card names its earliest "
        "season, and some need a finished project. Building it adds its tokens to your bag, gives "
        "its ability, and scores its ★ at the end.\n"
        "- If you cannot build any, you may **invite** one guest of your choice into your bag. "
        "If you could build and pass, you get nothing.\n"
        "- Your choice is sealed. You can change it, or go back to upkeep, until all are ready.\n"
        f"- A new card costs {money(winter.AMENITY_PRICE)} in upkeep, and there is no hand limit. "
        "An empty deck is remade from the discards.\n"
        f"- **Removing** a built one pays you {money(winter.AMENITY_REFUND)}. You lose its ★ and "
        "lasting ability, and keep its tokens and any one-time gain.",
        "build cards hand stars invite pass remove sell discard deck sealed",
    )


def _summer(cards: Cards) -> Iterator[Topic]:
    yield Topic(
        "New Season cards",
        "After the Amenities are revealed, one card adds the same tokens to every bag. There is "
        f"one each season, the first included, from a deck of {len(cards.new_seasons)} with no "
        "repeats.",
        "events",
    )
    yield Topic(
        "Maintenance",
        lines(
            f"You roll the die {OPENING_ROLLS} times as summer opens, and once more for each "
            "Maintenance token that you draw. A roll wears that face's track by one space. "
            "Repairs cost this for each space, from the least worn:",
            *[
                f"{face}. {bold(track.name)}: {_prices(track.prices)}"
                for face, track in enumerate(cards.maintenance, 1)
            ],
            "You can repair in winter and just after any roll, even a cancelled one. You cannot "
            "pay to stop a flip that you have rolled, nor repair after your last guest.",
        ),
        "repair fix die dice roll tracks trackers wear worn tokens "
        + " ".join(track.name for track in cards.maintenance),
    )
    yield Topic(
        "Tidy and unkempt",
        f"A track with no wear is **tidy**. End a season with {scoring.TIDY_TRACKS} or more tidy "
        f"tracks and you score {points(scoring.TIDY_POINTS)}.\n"
        "Roll a track that is already fully worn and it flips to **unkempt**, which scores "
        f"{points(scoring.UNKEMPT_POINTS)} this season. Winter flips it back for free, still "
        "fully worn, and only then can it be repaired.\nBoth can apply in one season.",
        "flip penalty clean",
    )
    yield Topic(
        "Guests Arrive",
        "Draw one token at a time, until you have drawn as many guests as your capacity or your "
        "bag is empty. You may stop sooner only when none of your sites is open.\n"
        "- **Guests** take a site or go to overflow, and return to the bag after the season.\n"
        "- **Maintenance** makes you roll the die, and returns to the bag too.\n"
        "- A **Project** token leaves the bag; you place it next winter.\n"
        "- An **Amenity** token leaves the bag; you get a card next winter.\n"
        "- An **Animal** may go on a tile, and then leaves the game.\n"
        "Each bag and die has its own luck, so clicking first changes nothing.",
        "summer draw drawing bag tokens stop luck random odds",
    )
    yield Topic(
        "Placing guests",
        lines(
            f"Each tile has {SITES} sites. A guest on any site scores, but pays only on its own "
            "kind of tile.",
            *[f"- {card_topics.guest_line(cards, guest)}" for guest in GUESTS],
        ),
        "place stay fit sites tiles match rent income pay money earn",
    )
    yield Topic(
        "Overflow",
        "A guest with nowhere to stay goes to overflow, where it uses up capacity and brings no "
        "money or points. You may also send one there by choice, to keep a site free for a better "
        "match. It returns to your bag after the season.",
        "full turn away room",
    )
    yield Topic(
        "Animals",
        f"An Animal on a tile scores {points(scoring.ANIMAL_POINTS)}, and uses no capacity. It can "
        "go on a tile with no more than one guest, which then has room for one guest in all and "
        f"is never filled correctly. A tile takes {cards.rulings.animals_per_tile or 'all'} Animals"
        ". You may let one go instead. Either way, it leaves the game after the season.",
        "wildlife tokens paw",
    )
    yield Topic(
        "Draw until I must choose",
        "This button rolls and draws for you, and seats each guest on its own kind of tile. It "
        "never spends money, a re-roll, Hire Staff or Pet Friendly. It stops to ask when:\n"
        "- a guest, other than your last, fits only on another kind of tile\n"
        "- an Animal can go on a tile\n"
        "- Pet Friendly, a re-roll or Hire Staff could spare you a loss\n"
        "- a repair that you can afford could save a track, or make you tidy\n"
        "- you first have no site open\n"
        "Your answer sets it going again. Drawing or rolling by hand switches it off.",
        "auto automatic button",
    )


def _scoring() -> Iterator[Topic]:
    yield Topic(
        "Money and Points",
        "At the end of each season your guests pay, and you score:\n"
        "- **1** for each guest on a site, and **1** more for each Cabin\n"
        f"- **{scoring.CORRECT_TILE}** for each tile **filled correctly**, with {SITES} guests of "
        "its own kind\n"
        f"- **{scoring.MOST_PREMIUMS}** for hosting the **most Premiums**. All who tie score it, "
        "if they host any. Overflow does not count\n"
        f"- **{scoring.ANIMAL_POINTS}** for each Animal on a tile\n"
        f"- **{scoring.TIDY_POINTS}** for {scoring.TIDY_TRACKS} or more tidy tracks\n"
        f"- **−{-scoring.UNKEMPT_POINTS}** for each unkempt track\n"
        "A score never goes below 0. Fundraising comes last.",
        "score scoring season correct correctly filled most negative",
    )
    yield Topic(
        "Fundraising",
        f"After each season is scored, you get {money(scoring.FUNDRAISING)} for each point by "
        "which you trail the leader, with no cap. Tied leaders get nothing. The last season's "
        "comes before money turns into points.",
        "catch up behind trailing leader",
    )
    yield Topic(
        "Bonus cards",
        "A Bonus card is a secret goal that scores at the end. You keep one of two at the start. "
        "The Mobile App project gives you a second, and some Amenities let you draw one and then "
        "give up any one, the new card included.",
        "goals objectives secret swap exchange",
    )
    stars = [f"{n}★ from {least}" for n, least in enumerate(scoring.RATING_BANDS, 2)]
    yield Topic(
        "End of the game",
        f"After season {SEASONS}, add to your score:\n"
        "- 1 for each Project or Amenity token that you drew in that season\n"
        f"- 1 for each full {money(scoring.MONEY_PER_POINT)}\n"
        "- the ★ on your built Amenities\n"
        "- your Bonus cards\n"
        "The highest total wins, and a tie is a shared win. Each campground is also rated: "
        f"{listed(stars)}.",
        "final scoring win winner winning tie tiebreak rating stars leftover",
    )
    yield Topic(
        "Solo",
        "Playing alone is Camphost's own variant, for the star rating. The points for the most "
        f"Premiums take {scoring.SOLO_PREMIUMS} of them. Online Marketing does nothing, and with "
        "nobody to trail there is no Fundraising.",
        "alone single one player solitaire",
    )
    yield Topic(
        "Whose values these are",
        "Camphost is an unofficial fan project. The rulebook shows few card faces, so most of the "
        "built-in Amenities, New Season cards, Bonus points, project costs and repair prices are "
        "Camphost's own, and not what is in the box. `/server cards` lets a server enter others.",
        "official box custom file house differences",
    )
