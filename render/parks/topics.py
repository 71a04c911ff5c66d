"""The rules of PARKS, for looking up. Every figure comes from the cards or the engine."""

from collections.abc import Iterator

from engine.parks.cards import MOST_PLAYERS, ON_SHOW, SEASONS, YEARS_DEALT, Cards, Site
from engine.parks.prices import BIG_TABLE, CAMERA_PRICE, PHOTO_PRICE
from engine.parks.scoring import MARKER_POINTS, RATING_BANDS
from engine.parks.seasons import ADVANCED_SITES, BASIC_SITES
from engine.parks.state import TOKEN_LIMIT, TRACKER
from render.kit.words import bold, count, lines, listed
from render.parks import card_topics, terms
from render.presenter import Topic


def topics(cards: Cards) -> list[Topic]:
    rules = [*_hiking(cards), *_spending(cards), *_ending(), *_solo()]
    return [*rules, *card_topics.topics(cards)]


def _sites(sites: tuple[Site, ...]) -> list[str]:
    return [f"- **{site.title()}:** {terms.site(site)}" for site in sites]


def _hiking(cards: Cards) -> Iterator[Topic]:
    yield Topic(
        "How to play",
        f"You lead two hikers along a trail, once in each of {SEASONS} seasons. Each stop gives "
        "you tokens, and you spend them to **visit Parks**, which are worth points. Photos score "
        "too, and Gear and Canteens make things cheaper. The highest score wins.\n"
        "On your turn, move one hiker forward as far as you like, and use that site. Short steps "
        "give you more stops; long ones get you to the Parks first.\n"
        f"Up to {MOST_PLAYERS} take turns, or one plays solo against the Rangers.",
        "overview basics players goal length",
    )
    yield Topic(
        "What you start with",
        "- Two hikers at the Trailhead, a lit Campfire and one Canteen, but no tokens\n"
        f"- {YEARS_DEALT} Year cards, of which you keep one. It is your only secret\n"
        "A random player starts, with the First Hiker marker, and whoever goes last has the "
        f"Camera. {ON_SHOW} Parks and {ON_SHOW} Gear cards are on show.",
        "setup starting begin secret hidden information",
    )
    yield Topic(
        "A turn",
        "1. Move one of your hikers forward, any distance. Hikers never go back.\n"
        "2. Take the weather token on that site, if it is still there.\n"
        "3. Take the site's action.\n"
        "4. Fill Canteens and use Gear, if you wish.\n"
        f"5. Discard down to {TOKEN_LIMIT} tokens.\n"
        "You can stop only where your tokens and the weather let you take the action; what a "
        "Canteen might add does not count. You cannot pass, but you are skipped once both of your "
        "hikers are home.",
        "move moving movement hikers backwards pass skip stop",
    )
    yield Topic(
        "Campfire",
        "To stop on a site where any hiker stands, even your own, you must spend your Campfire. "
        "Trail End holds any number, and needs none. Campfires are lit again each season.\n"
        "Under the `published` rules, yours is also relit when one of your hikers reaches Trail "
        "End.",
        "occupied share blocked same relight fire",
    )
    yield Topic(
        "Sites",
        lines(
            *_sites(BASIC_SITES),
            f"With {BIG_TABLE} or more players:",
            *_sites((Site.WATERFALL,)),
            "The first trail has one of these advanced sites, and each season adds another:",
            *_sites(ADVANCED_SITES),
        ),
        "trail tiles advanced basic",
    )
    supply = [f"{number} {token.title()}" for token, number in cards.supply.items()]
    yield Topic(
        "Tokens",
        "**Wildlife is wild:** it pays for any part of a Park, a Photo, Gear or the River. It "
        "never fills a Canteen.\n"
        f"End each turn with at most **{TOKEN_LIMIT}** tokens. Photos, and Water on Canteens, do "
        "not count. You keep your tokens between seasons, and they score nothing at the end.\n"
        f"The supply holds {listed([*supply, count(cards.photos, 'Photo')])}. If it is short, take "
        "what is left; with none left, that site or choice is closed.",
        "resources limit maximum hold discard supply wild wildlife sun water forest mountain",
    )
    yield Topic(
        "Weather",
        "Each Season card lays a pattern of Sun and Water on the trail, from its second site on. "
        "The first hiker to stop on a site takes its token, before the site's action. What is "
        "left goes back to the supply when the season ends.",
    )
    yield Topic(
        "Trail End",
        "Each hiker that arrives takes one action, if it can complete any:\n"
        "- **Visit** a Park.\n"
        "- **Reserve** a Park. The season's first to do so here takes the First Hiker marker.\n"
        "- **Buy Gear.** The season's first to do so here pays 1 Sun less, and with "
        f"{BIG_TABLE} or more players so does the second.\n"
        "When only one hiker in the game is still out, even at the Trailhead, it goes straight to "
        "Trail End and takes its action.",
        "last hiker home forced finish",
    )


def _spending(cards: Cards) -> Iterator[Topic]:
    yield Topic(
        "Visiting Parks",
        "At Trail End or the Lookout, pay the icons on a Park that is on show, or on one that you "
        "reserved. It scores its points, and a new Park takes its place. Discounts from Gear and "
        "the Season add up, and no kind of token goes below zero.",
        "visit buy cards discount cost",
    )
    yield Topic(
        "Reserving",
        "Set aside a Park that is on show, or the top of the deck. Only you may visit it, and you "
        "pay when you do. There is no limit, and no penalty for one that you never visit. You can "
        "reserve at Trail End, at the Lookout, and with some Canteens.",
        "reserve reserved reservation park",
    )
    yield Topic(
        "Paying",
        "Camphost applies your discounts and pays in the natural way: the kinds shown, then any "
        "that your Gear lets stand in, and Wildlife last. A Photo takes spare Sun and Water before "
        "Forest and Mountain. Whenever another payment is legal, you can choose it instead.",
        "pay payment",
    )
    yield Topic(
        "Photos and the Camera",
        f"A Photo is worth 1 point. It costs any {count(PHOTO_PRICE, 'token')}, or "
        f"{CAMERA_PRICE} if you hold the Camera. Taking one at the Vista gives you the Camera; no "
        "other Photo moves it.\nAs a season ends, the Camera's holder may buy one more. After the "
        "last season, that happens only under the `published` rules.\n"
        f"The supply holds {count(cards.photos, 'Photo')}.",
        "picture price cost",
    )
    yield Topic(
        "Canteens",
        lines(
            "Put a Water that you gained **this turn** on a Canteen to use it. Each works once a "
            "season. You may own any number, fill several in a turn, and draw more at the Vista.",
            *[f"- {bold(card.name)}: {terms.canteen(card)}" for card in cards.canteens],
            "Your older Water is spent first, and Wildlife never fills one. Weather Water may fill "
            "one before the site's action, unless you could then not take that action.",
        ),
        "fill filling water empty",
    )
    yield Topic(
        "Gear",
        f"{ON_SHOW} Gear cards are on show. Buy one with Sun at Trail End or the Lookout, and it "
        "works for the rest of the game. A new card takes its place, except in solo. Gear is never "
        "sold back, and scores only through a Year card.\n"
        "At one site, use at most one card that says “instead”. A free Canteen fill or a Photo "
        "from Gear comes on top of it.",
        "buy equipment items cards",
    )


def _ending() -> Iterator[Topic]:
    yield Topic(
        "First Hiker marker",
        "Its holder starts the next season, and at the end it scores "
        f"{count(MARKER_POINTS, 'point')}. It goes to the season's first player to reserve a Park "
        "at Trail End. Reserving anywhere else does not move it.",
        "start player order goes flag",
    )
    yield Topic(
        "Seasons",
        f"There are {SEASONS}. Each has a card that lays the weather and gives everyone an effect."
        "\nWhen every hiker is home, the Camera's holder may buy a Photo. Then Canteens empty, "
        "Campfires are lit, and the trail is reshuffled with one more site. The First Hiker "
        "starts. You keep your tokens, Gear, Canteens and reserved Parks.",
        "round next new end cards",
    )
    yield Topic(
        "Year cards",
        f"You keep one of {YEARS_DEALT}, as a secret goal. It scores once, at the end, for the "
        "best level that you reach. It counts what is printed on your cards, whatever you paid, "
        "and reserved Parks do not count.",
        "goals objectives secret bonus",
    )
    yield Topic(
        "Scoring",
        f"After season {SEASONS}, add up:\n"
        "- the points on your visited Parks\n"
        "- 1 for each Photo\n"
        f"- {MARKER_POINTS} for the First Hiker marker\n"
        "- your Year card\n"
        "Spare tokens and reserved Parks score nothing. A tie goes to the most Parks visited, "
        "then under the `basic` rules to the most Gear, and is otherwise shared.",
        "score final end game points win winner winning tie tiebreak",
    )
    yield Topic(
        "Basic and published rules",
        "`/game new` plays `basic` unless you choose `rules: published`, which is as in the box.\n"
        "- **Campfire:** basic, once a season; published, also relit at Trail End\n"
        "- **Lodge:** basic, the two tokens that you pay must differ; published, any two\n"
        "- **Last season:** only published gives the Camera's holder its closing Photo\n"
        "- **Still tied after Parks:** basic, most Gear; published, a shared win",
        "option variant house official box differences",
    )


def _solo() -> Iterator[Topic]:
    stars = [f"{n}★ from {least}" for n, least in enumerate(RATING_BANDS, 2)]
    yield Topic(
        "Solo",
        "Two Rangers take a turn after each of yours. You start with the Camera and the marker, "
        "and no Gear is on show until the Rangers reveal it.\n"
        "The season ends when both of your hikers are home. If both Rangers get home first, your "
        "hikers come straight in, and get one action between them.\n"
        f"Your score is rated: {listed(stars)}.",
        "alone single one player solitaire rating stars",
    )
    yield Topic(
        "Rangers",
        "In solo, a Gear card is revealed onto the pile for its cost, and a Ranger moves that many "
        "sites: the front one if a hiker of yours is ahead of both, or else the back one. They "
        "skip your hikers, and joining them takes your Campfire. The top card of each pile is for "
        "sale, with no first buyer's discount.\n"
        "One that reaches Trail End acts by that cost, unless the other came home on the same:\n"
        "1. The left Park goes. The Rangers take the marker and start the next season; if you "
        "claimed it this season, Reserve closes at Trail End instead.\n"
        "2. The middle Park goes, and the Camera returns to the supply.\n"
        "3. The right Park goes, and the pile of cost-3 Gear returns to the deck.\n"
        "The Park's place stays empty until the season ends.",
    )
    yield Topic(
        "Events",
        "In solo, Rangers collect the weather that they land on, and keep it between seasons. "
        f"When they have {TRACKER} Sun, or {TRACKER} Water, that half of the Event happens, those "
        "tokens return to the supply, and a new Event is revealed.\n"
        "Whoever an Event moves takes no weather and no action, and it never moves your hiker to "
        "Trail End. The built-in Events are Camphost's own, not those in the box.",
        "tracker",
    )
