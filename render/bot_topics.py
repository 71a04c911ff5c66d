"""The entries in `/rules` about Camphost itself, rather than a game."""

from render.presenter import Topic
from render.text import N_, _

# A title, its text, and other words that someone might look for it by.
_TOPICS = (
    (
        N_("Undo"),
        N_(
            "**Undo** on your panel, or `/game undo`, takes back your moves one by one. You cannot "
            "take back a move that revealed a card, token or roll, or one that another person's "
            "move built on."
        ),
        N_("take back move mistake misclick revert"),
    ),
    (
        N_("Orders and queued moves"),
        N_(
            "`/game orders` leaves decisions in advance, so that the table waits for you less: "
            "standing orders in Camping Season, and a queue of moves in PARKS. Only you see them. "
            "If they do not cover a choice, you are asked as usual."
        ),
        N_("queue premove automatic autoplay"),
    ),
    (
        N_("Hints and reviews"),
        N_(
            "In an unrated game, **Hint** names the move that a computer player would make in your "
            "seat, and says why. It knows only what you know. Afterwards, `/game review` shows the "
            "decisions that cost you most, and `/game replay` steps through the whole game."
        ),
        N_("advice suggestion stuck replay analysis"),
    ),
    (
        N_("Pace and deadlines"),
        N_(
            "A game's `pace` sets how long each turn may take: `relaxed` has no deadline, `daily` "
            "gives a day and `live` a few minutes. If your time runs out, the computer plays that "
            "turn for you. `/game extend` gives another player more time, and `/game pause` stops "
            "the clocks once everyone has asked."
        ),
        N_("clock timer timeout late slow pause extend relaxed live async"),
    ),
    (
        N_("Notices and settings"),
        N_(
            "You are told when a game waits for you. `/me settings` chooses between mentions and "
            "DMs, and sets your time zone, quiet hours and language. It can also replace pictures "
            "with text. `/game nudge` reminds whoever the table is waiting for."
        ),
        N_("notification ping reminder nudge quiet language accessibility"),
    ),
    (
        N_("Leaving a game"),
        N_(
            "`/game resign` gives your seat to the computer, and `/game substitute` offers it to "
            "someone else. `/game end` ends the game early, or votes to. To be away for some days, "
            "use `/me vacation`. `/me forget` erases what Camphost knows of you."
        ),
        N_("resign quit forfeit substitute vacation absent privacy forget"),
    ),
    (
        N_("Finding a game"),
        N_(
            "`/play` shows your games and the open tables. `/find` looks for other players, and "
            "`/game new` opens a lobby, where you can add computer players. `/learn` is a guided "
            "first game, and `/daily` is today's solo deal."
        ),
        N_("lobby join invite bot computer tutorial learn daily"),
    ),
    (
        N_("Ratings and tournaments"),
        N_(
            "Rated games change your rating, which `/me stats` and `/leaderboard` show. Someone "
            "who forfeits is placed last, whatever their score. An organiser starts a cup or a "
            "league with `/tournament create`."
        ),
        N_("rated elo rank leaderboard league cup"),
    ),
)


def bot_topics() -> list[Topic]:
    return [Topic(_(title), _(text), _(also)) for title, text, also in _TOPICS]
