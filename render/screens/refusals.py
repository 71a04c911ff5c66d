"""Why a request was refused, and what can be done instead."""

from collections.abc import Sequence
from functools import singledispatch

from bot.core import refusals as r
from render.games import PRESENTERS
from render.kit.words import bold, lines, small
from render.screens.names import distinct, mention, name, stamp
from render.text import N_, _, ngettext
from render.text.formats import listed, roughly

PERMISSIONS = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
    "create_public_threads": N_("Create Public Threads"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
}
# Those whose fields, if they have any, are shown as they are.
_MESSAGES: dict[type[r.Refusal], str] = {
    r.NoSuchTable: N_("I have no such game. Pick one from the list, or give its number."),
    r.NoTableHere: N_("There is no game in this channel. `/game new` opens one."),
    r.NoTableYet: N_("You have no such game yet. `/game new` opens one."),
    r.SeveralTables: N_("You are in several games. Add the `game` option to say which."),
    r.WatchInItsChannel: N_("You have no seat in that game. It can be watched in its own channel."),
    r.NotStarted: N_("This game has not started. Its host can press **Start** in the lobby."),
    r.AlreadyStarted: N_(
        "This game has already started. `/game play` opens your panel, "
        "`/game board` lets you watch, and `/game resign` gives up a seat."
    ),
    r.Shelved: N_("This game is shelved. `/game resume` takes it up again."),
    r.NotOver: N_(
        "That shows every secret, so it is given out only once the game is over. "
        "For an earlier game, add the `game` option."
    ),
    r.Paused: N_("The game is paused. `/game resume` starts it again."),
    r.NotPaused: N_("The game is not paused."),
    r.ChannelBusy: N_(
        "That channel has another game in it. `/game move` can take this one elsewhere."
    ),
    r.PlaysAloneHere: N_(
        "In a DM you play alone or against computers. To play with people, use `/play` in a server."
    ),
    r.DMHasGame: N_("This DM has a game already. `/game play` opens it, and `/game end` ends it."),
    r.NotSeated: N_("They have no seat at this table."),
    r.RatedNeedsTwo: N_("A rated game needs at least two people. Computer players do not count."),
    r.NoRematch: N_(
        "A rematch is for the players of a game that is over, and not in a tournament. "
        "`/game new` opens a table of your own."
    ),
    r.CannotPost: N_(
        "Discord does not let me post here, so no game was opened. In a private thread, mention "
        "me first to add me. Otherwise, try a text channel."
    ),
    r.Stale: N_("That was for an earlier step, so nothing changed. This is where you are now."),
    r.ComputerIsPlaying: N_(
        "The computer is playing this one for you. You are back in for the next."
    ),
    r.TimeIsOver: N_("The time for your last turn is over, so it stands as it is."),
    r.NoHints: N_("This game has no hints."),
    r.NoOrders: N_("This game has no orders to leave."),
    r.NothingToUndo: N_("You have no move to undo."),
    r.BuiltOn: N_("Play has moved on since your last move, so it cannot be undone."),
    r.NoOtherGameWaits: N_("No other game is waiting for you."),
    r.NoFreeSeat: N_(
        "This game has already started, and has no seat for you. "
        "`/game board` lets you watch, and `/game new` opens another table."
    ),
    r.NoSubstitutes: N_(
        "A rated or private game has no substitutes. `/game resign` gives up your seat."
    ),
    r.NameAnotherPlayer: N_(
        "Name another player in this game. `/game resign` gives up your own seat."
    ),
    r.HasDeadlines: N_("This game has deadlines, so the computer plays for anyone who is missing."),
    r.NoDeadlines: N_("This game has no deadlines."),
    r.DeadlineMoved: N_(
        "That deadline has moved since, so nothing changed. `/game extend` adds more."
    ),
    r.StaysInItsThread: N_("A tournament game stays in its thread."),
    r.OtherServer: N_("A game can only move to another channel of its own server."),
    r.AlreadyHere: N_(
        "That game is already here. Use `/game move` in the channel it should go to."
    ),
    r.CannotReplay: N_("This game cannot be replayed. `/game log` still tells it."),
    r.ReplayTooLarge: N_(
        "This game's replay is too large for Discord. `/game export` gives its record, "
        "and `camphost replay` makes the page from that."
    ),
    r.Busy: N_("I am making several replays and reviews just now. Please try again in a minute."),
    r.StillWorking: N_(
        "I am still working on that. Ask again in a minute, and it should be ready."
    ),
    r.NoReview: N_("This game has no review."),
    r.NoTutorial: N_("This game has no lessons. `/rules` explains it."),
    r.NotThisLesson: N_("For now, make the move marked 👉. You play freely after the lessons."),
    r.NoDailyDeal: N_("This game has no daily deal."),
    r.Restarting: N_("I am restarting, so nothing has changed. Try again in a moment."),
    r.UnknownControl: N_("That control no longer works. `/game play` opens your panel."),
    r.NeedsServer: N_("Use this command in a server's channel."),
    r.NeedsManager: N_("This needs the **Manage Server** permission."),
    r.CannotInviteBot: N_(
        "Discord bots cannot be invited. `/game addbot` seats a computer player."
    ),
    r.TimeNeedsPace: N_("A `time` needs the `pace` to be live or daily."),
    r.OrganiserOnly: N_(
        "In a tournament only an organiser can do that, with `/tournament {command}`."
    ),
    r.ServerFull: N_("This server has {most} games open, which is the most it can."),
    r.TooManyGames: N_(
        "You are in {most} open games, which is the most you can be. `/me games` lists them."
    ),
    r.TableFull: N_("All {seats} seats are taken or reserved. `/game new` opens another table."),
    r.TooFewPlayers: N_("This game needs at least {fewest} players."),
    r.VacationTooLong: N_("A vacation ends within {days} days from now."),
    r.EitherOption: N_("Give either `{one}` or `{other}`, not both. Nothing has changed."),
}


@singledispatch
def explain(refusal: r.Refusal) -> str:
    """The refusal in markdown. Each other family of refusals registers its own wording."""
    match refusal:
        case r.OtherGame(game):
            return _(
                "This is a game of {game}. Its moves are under `/{command}`.",
                game=PRESENTERS[game].title,
                command=PRESENTERS[game].command,
            )
        case r.Over(began=True):
            return _("This game is over. `/game new` opens another.")
        case r.Over():
            return _("This lobby closed before it began. `/game new` opens another.")
        case r.NoSeat(in_lobby=True):
            return _("You have no seat at this table yet. `/game join` takes one.")
        case r.NoSeat():
            return _(
                "You have no seat in this game. `/game board` lets you watch, "
                "and `/game new` opens a table of your own."
            )
        case r.HostOnly(0):
            return _("This table has no host, so only a moderator can.")
        case r.HostOnly(host):
            return _("Only the table's host, {host}, or a moderator can.", host=mention(host))
        case r.NoSuchSize(game):
            shown = PRESENTERS[game]
            sizes = {"fewest": shown.game.players[0], "most": shown.game.players[-1]}
            return _("{game} is for {fewest} to {most} players.", game=shown.title, **sizes)
        case r.AlreadySeated(host):
            return _("You already have a seat, at the table of {host}.", host=mention(host))
        case r.StillToJoin(people):
            return _(
                "Still to join: {names}. Wait for them, or remove them to start.",
                names=listed(list(map(bold, distinct(people)))),
            )
        case r.NotUnderstood(cause):
            return str(cause)
        case r.PlayedForYou(by_orders=True):
            return _("Your orders made your last move, so it cannot be undone.")
        case r.PlayedForYou():
            return _("The computer made your last move, so it cannot be undone.")
        case r.Revealed(by_you=True):
            return _("Your last move revealed something hidden, so it cannot be undone.")
        case r.Revealed():
            return _("Something hidden was revealed after your last move, so it cannot be undone.")
        case r.HasASeat(person):
            return _("{name} already has a seat in this game.", name=bold(name(person)))
        case r.HasSeenSecrets(person):
            return _(
                "{name} has seen a seat's secrets, so cannot join this game again.",
                name=bold(name(person)),
            )
        case r.NotWaitedFor(named=True):
            return _("The game is not waiting for them.")
        case r.NotWaitedFor():
            return _("The game is not waiting for anyone else.")
        case r.TooSoonToReplace(patience, opens):
            return _(
                "A player can be replaced after {length} of waiting and an hour with no move, so "
                "the vote opens {when}. Until then, `/game nudge` reminds them.",
                length=roughly(patience),
                when=stamp(opens),
            )
        case r.NudgedLately(again):
            return _("They were nudged lately. Try again {when}.", when=stamp(again))
        case r.NoRecord(None):
            return _("This game began in mid-play, so it has no record, replay or review.")
        case r.NoRecord(until) if until is not None:
            return _("Others are still playing this deal, so that opens {when}.", when=stamp(until))
        case r.AlreadyAttempted(next_deal):
            text = N_("You have already played today's deal. The next one opens {when}.")
            return _(text, when=stamp(next_deal))
        case r.MayNotEnd(rated=True):
            return _("Only a moderator or a vote of the players can end a rated game.")
        case r.MayNotEnd():
            return _("Only the table's host, a moderator or a vote of the players can end a game.")
        case r.TooManyRequests(most, seconds):
            return ngettext(
                "That is more than {most} commands and clicks in a minute with no move among "
                "them. Try again in {count} second.",
                "That is more than {most} commands and clicks in a minute with no move among "
                "them. Try again in {count} seconds.",
                seconds,
                most=most,
            )
        case r.MissingPermissions(names):
            return _(
                "I need {permissions} in this channel. Ask a moderator, or try another channel.",
                permissions=permissions(names),
            )
        case r.CannotOpenThread(None):
            return _(
                "That needs a thread, which I cannot open here. Try a text channel, or one with no "
                "game in it."
            )
        case r.CannotOpenThread(retry_at) if retry_at is not None:
            return _(
                "Discord lets me open no more threads here for now. Try again {when}.",
                when=stamp(retry_at),
            )
        case r.NoSuchOption(game, option):
            return _(
                "{game} has no option `{option}`. Leave it out.",
                game=PRESENTERS[game].title,
                option=option,
            )
    return _(_MESSAGES[type(refusal)], **vars(refusal))


def permissions(names: Sequence[str]) -> str:
    return listed([f"**{_(PERMISSIONS[each])}**" for each in names])


def failure(reference: str, *, storage: bool) -> str:
    if storage:
        text = _("I could not reach my records, so that was not saved. Please try again shortly.")
    else:
        text = _("Sorry, something went wrong on my side. `/game play` shows where you stand.")
    return lines(text, small(_("Reference {reference}", reference=reference)))


def see_below() -> str:
    return small(_("See below."))
