"""The rules of PARKS, for looking up. Every figure comes from the cards or the engine."""

from collections.abc import Sequence

from engine.parks.cards import MOST_PLAYERS, ON_SHOW, SEASONS, Cards, Site
from engine.parks.orders import MOST_FALLBACKS, MOST_TURNS
from engine.parks.prices import BIG_TABLE, CAMERA_PRICE, PHOTO_PRICE
from engine.parks.scoring import RATING_BANDS
from engine.parks.seasons import ADVANCED_SITES, BASIC_SITES
from engine.parks.state import TOKEN_LIMIT, TRACKER
from render.kit.words import bold, lines
from render.parks import card_topics, terms
from render.presenter import Topic
from render.text import N_, _
from render.text.formats import listed

_DIFFERENCES = N_(
    "- **Campfire:** basic, once a season; published, also relit at Trail End\n"
    "- **Lodge:** basic, trade two different tokens; published, swap one token, or two\n"
    "- **Last season:** only published gives the Camera's holder a last Photo\n"
    "- **Still tied after Parks:** basic, most Gear; published, a shared win"
)

# Each has a title, a text, and other words that someone might look for it by.
_RULES = (
    (
        N_("How to play"),
        N_(
            "You lead two hikers along a trail, once in each of {seasons} seasons. Each stop gives "
            "you tokens, and you spend them to **visit Parks**, which are worth points. Photos "
            "score too, and Gear and Canteens make things cheaper. The highest score wins.\n"
            "On your turn, move one hiker forward as far as you like, and use that site. Short "
            "steps give you more stops; long ones get you to the Parks first.\n"
            "Up to {most_players} take turns, or one plays solo against the Rangers."
        ),
        N_("overview basics players goal length"),
    ),
    (
        N_("Reading the trail"),
        N_(
            "The trail runs from top to bottom. Each line is a site, with what it gives, any "
            "weather on blue, and a lane for each player's hikers. On your panel your lane is "
            "yellow, and a lock marks a site that is closed to you.\n"
            "A shield shows points. A Park's icons are its price: those on green you can pay, and "
            "a tick means all of them. A bookmark is a Park that you reserved.\n"
            "A flame is a lit Campfire, a flag is First Hiker, a flask is a Canteen, a backpack is "
            "Gear, and a target is your Year card."
        ),
        N_("picture symbols icons legend shield lane lock"),
    ),
    (
        N_("What you start with"),
        N_(
            "- Two hikers at the Trailhead, a lit Campfire and one Canteen, but no tokens\n"
            "- Two Year cards, of which you keep one. It is your only secret\n"
            "A random player starts, with the First Hiker marker, and whoever goes last has the "
            "Camera. {on_show} Parks and {on_show} Gear cards are on show."
        ),
        N_("setup starting begin secret hidden information"),
    ),
    (
        N_("A turn"),
        N_(
            "1. Move one of your hikers forward, any distance. Hikers never go back.\n"
            "2. Take the weather token on that site, if it is still there.\n"
            "3. Take the site's action.\n"
            "4. Fill Canteens and use Gear, if you wish.\n"
            "5. Discard down to {limit} tokens.\n"
            "You can stop only where your tokens and the weather let you take the action; what a "
            "Canteen might add does not count. You cannot pass, but you are skipped once both of "
            "your hikers are home."
        ),
        N_("move moving movement hikers backwards pass skip stop"),
    ),
    (
        N_("Campfire"),
        N_(
            "To stop on a site where any hiker stands, even your own, you must spend your "
            "Campfire. Trail End holds any number, and needs none. Campfires are lit again each "
            "season.\nUnder the `published` rules, yours is also relit when one of your hikers "
            "reaches Trail End."
        ),
        N_("occupied share blocked same relight fire"),
    ),
    (
        N_("Sites"),
        N_(
            "{basic_sites}\nWith {big_table} or more players:\n{big_table_sites}\n"
            "The first trail has one of these advanced sites, and each season adds another:\n"
            "{advanced_sites}"
        ),
        N_("trail tiles advanced basic"),
    ),
    (
        N_("Tokens"),
        N_(
            "**Wildlife is wild:** it pays for any part of a Park, a Photo, Gear or the River. It "
            "never fills a Canteen.\n"
            "End each turn with at most **{limit}** tokens. Photos, and Water on Canteens, do not "
            "count. You keep your tokens between seasons, and they score nothing at the end.\n"
            "The supply holds {supply}. If it is short, take what is left; with none left, that "
            "site or choice is closed."
        ),
        N_("resources limit maximum hold discard supply wild wildlife sun water forest mountain"),
    ),
    (
        N_("Weather"),
        N_(
            "Each Season card lays a pattern of Sun and Water on the trail, from its second site "
            "on. The first hiker to stop on a site takes its token, before the site's action. What "
            "is left goes back to the supply when the season ends."
        ),
        "",
    ),
    (
        N_("Trail End"),
        N_(
            "Each hiker that arrives takes one action, if it can complete any:\n"
            "- **Visit** a Park.\n"
            "- **Reserve** a Park. The season's first to do so here takes the First Hiker marker.\n"
            "- **Buy Gear.** The season's first to do so here pays 1 Sun less, and with "
            "{big_table} or more players so does the second.\n"
            "When only one hiker in the game is still out, even at the Trailhead, it goes straight "
            "to Trail End and takes its action."
        ),
        N_("last hiker home forced finish"),
    ),
    (
        N_("Visiting Parks"),
        N_(
            "At Trail End or the Lookout, pay the icons on a Park that is on show, or on one that "
            "you reserved. It scores its points, and a new Park takes its place. Discounts from "
            "Gear and the Season add up, and no kind of token goes below zero."
        ),
        N_("visit buy cards discount cost"),
    ),
    (
        N_("Reserving"),
        N_(
            "Set aside a Park that is on show, or the top of the deck. Only you may visit it, and "
            "you pay when you do. There is no limit, and no penalty for one that you never visit. "
            "You can reserve at Trail End, at the Lookout, and with some Canteens."
        ),
        N_("reserve reserved reservation park"),
    ),
    (
        N_("Paying"),
        N_(
            "Camphost applies your discounts and pays in the natural way: the kinds shown, then "
            "any that your Gear lets stand in, and Wildlife last. A Photo takes spare Sun and "
            "Water before Forest and Mountain. Whenever another payment is legal, you can choose "
            "it instead."
        ),
        N_("pay payment"),
    ),
    (
        N_("Photos and the Camera"),
        N_(
            "A Photo is worth 1 point. It costs any {photo_price} tokens, or {camera_price} if you "
            "hold the Camera. Taking one at the Vista gives you the Camera; no other Photo moves "
            "it.\nAs a season ends, the Camera's holder may buy one more. After the last season, "
            "that happens only under the `published` rules.\nThe supply holds {photos}."
        ),
        N_("picture price cost"),
    ),
    (
        N_("Canteens"),
        N_(
            "Put a Water that you gained **this turn** on a Canteen to use it. Each works once a "
            "season. You may own any number, fill several in a turn, and draw more at the Vista.\n"
            "{canteens}\n"
            "Your older Water is spent first, and Wildlife never fills one. Weather Water may fill "
            "one before the site's action, unless you could then not take that action."
        ),
        N_("fill filling water empty"),
    ),
    (
        N_("Gear"),
        N_(
            "{on_show} Gear cards are on show. Buy one with Sun at Trail End or the Lookout, and "
            "it works for the rest of the game. A new card takes its place, except in solo. Gear "
            "is never sold back, and scores only through a Year card.\n"
            "At one site, use at most one card that says “instead”. A free Canteen fill or a Photo "
            "from Gear comes on top of it."
        ),
        N_("buy equipment items cards"),
    ),
    (
        N_("First Hiker marker"),
        N_(
            "Its holder starts the next season, and at the end it scores 1 point. It goes to the "
            "season's first player to reserve a Park at Trail End. Reserving anywhere else does "
            "not move it."
        ),
        N_("start player order goes flag"),
    ),
    (
        N_("Seasons"),
        N_(
            "There are {seasons}. Each has a card that lays the weather and gives everyone an "
            "effect.\nWhen every hiker is home, the Camera's holder may buy a Photo. Then Canteens "
            "empty, Campfires are lit, and the trail is reshuffled with one more site. The First "
            "Hiker starts. You keep your tokens, Gear, Canteens and reserved Parks."
        ),
        N_("round next new end cards"),
    ),
    (
        N_("Year cards"),
        N_(
            "You keep one of two, as a secret goal. It scores once, at the end, for the best level "
            "that you reach. It counts what is printed on your cards, whatever you paid, and "
            "reserved Parks do not count."
        ),
        N_("goals objectives secret bonus"),
    ),
    (
        N_("Scoring"),
        N_(
            "After season {seasons}, add up:\n"
            "- the points on your visited Parks\n"
            "- 1 for each Photo\n"
            "- 1 for the First Hiker marker\n"
            "- your Year card\n"
            "Spare tokens and reserved Parks score nothing. A tie goes to the most Parks visited, "
            "then under the `basic` rules to the most Gear, and is otherwise shared."
        ),
        N_("score final end game points win winner winning tie tiebreak"),
    ),
    (
        N_("Queued moves"),
        N_(
            "You can queue up to {most_turns} moves of this season, each with what to do there and "
            "up to {most_fallbacks} fallbacks. When your turn comes, the first choice that is "
            "legal and no dearer than you agreed is played for you. With none left, the turn is "
            "yours and the queue is cleared."
        ),
        N_("queue orders premove plan ahead fallback"),
    ),
    (
        N_("Basic and published rules"),
        N_(
            "`/game new` plays `basic` unless you choose `rules: published`, which is as in the "
            "box.\n{differences}"
        ),
        N_("option variant house official box differences"),
    ),
    (
        N_("Solo"),
        N_(
            "Two Rangers take a turn after each of yours. You start with the Camera and the "
            "marker, and no Gear is on show until the Rangers reveal it.\n"
            "The season ends when both of your hikers are home. If both Rangers get home first, "
            "your hikers come straight in, and get one action between them.\n"
            "Your score is rated: {ratings}."
        ),
        N_("alone single one player solitaire rating stars"),
    ),
    (
        N_("Rangers"),
        N_(
            "In solo, a Gear card is revealed onto the pile for its cost, and a Ranger moves that "
            "many sites: the front one if a hiker of yours is ahead of both, or else the back one. "
            "They skip your hikers, and joining them takes your Campfire. The top card of each "
            "pile is for sale, with no first buyer's discount.\n"
            "One that reaches Trail End acts by that cost, unless the other came home on the "
            "same:\n"
            "1. The first Park goes. The Rangers take the marker and start the next season; if you "
            "claimed it this season, Reserve closes at Trail End instead.\n"
            "2. The second Park goes, and the Camera returns to the supply.\n"
            "3. The third Park goes, and the pile of cost-3 Gear returns to the deck.\n"
            "The Park's place stays empty until the season ends."
        ),
        "",
    ),
    (
        N_("Events"),
        N_(
            "In solo, Rangers collect the weather that they land on, and keep it between seasons. "
            "When they have {tracker} Sun, or {tracker} Water, that half of the Event happens, "
            "those tokens return to the supply, and a new Event is revealed.\n"
            "Whoever an Event moves takes no weather and no action, and it never moves your hiker "
            "to Trail End. The built-in Events are Camphost's own, not those in the box."
        ),
        N_("tracker"),
    ),
)


def topics(cards: Cards) -> list[Topic]:
    supply = [terms.amount(token, number) for token, number in cards.supply.items()]
    values = {
        "seasons": SEASONS,
        "most_players": MOST_PLAYERS,
        "on_show": ON_SHOW,
        "limit": TOKEN_LIMIT,
        "big_table": BIG_TABLE,
        "photo_price": PHOTO_PRICE,
        "camera_price": CAMERA_PRICE,
        "tracker": TRACKER,
        "most_turns": MOST_TURNS,
        "most_fallbacks": MOST_FALLBACKS,
        "photos": terms.photos(cards.photos),
        "supply": listed([*supply, terms.photos(cards.photos)]),
        "basic_sites": _sites(BASIC_SITES),
        "big_table_sites": _sites([Site.WATERFALL]),
        "advanced_sites": _sites(ADVANCED_SITES),
        "canteens": lines(
            *[f"- {bold(terms.name(c))}: {terms.canteen(c)}" for c in cards.canteens]
        ),
        "ratings": listed([f"{n}★ {least}+" for n, least in enumerate(RATING_BANDS, 2)]),
        "differences": _(_DIFFERENCES),
    }
    rules = [Topic(_(title), _(text, **values), also and _(also)) for title, text, also in _RULES]
    return [*rules, *card_topics.topics(cards)]


def _sites(sites: Sequence[Site]) -> str:
    return lines(*[f"- **{terms.site(site)}:** {terms.action(site)}" for site in sites])
