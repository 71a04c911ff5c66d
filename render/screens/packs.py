"""A server's packs of cards."""

from collections.abc import Mapping, Sequence

from bot.core import packs
from bot.store.cards import MOST_PACKS, UNNAMED, Pack
from engine.games import GAMES
from engine.mistakes import Mistake
from render import cardfiles
from render.cardfiles.wording import describe
from render.games import PRESENTERS
from render.kit.words import bold, escape, lines, quoted, small
from render.screens.ids import Id
from render.screens.refusals import explain
from render.screens.screen import Button, Option, Screen, Select, say
from render.text import _, ngettext
from render.text.formats import listed

SHOW, DELETE = "pack", "delete-pack"  # verbs, whose values are "game:name"
MISTAKES_SHOWN = 10


def choices(names: Sequence[str]) -> Mapping[str, str]:
    """What each of a server's packs is called in a list, by what is typed for it."""
    default = {packs.DEFAULT: _("This server's default cards")} if UNNAMED in names else {}
    return default | {name: name for name in names if name} | {packs.BUILT_IN: _("Built-in cards")}


def in_use(name: str | None, *, rated: bool) -> str:
    """A line for a lobby or a sign-up post. `name` is a `Chosen.name`."""
    if not packs.is_own(name):
        return _("🃏 Played with the built-in cards.") if name else ""
    text = _("🃏 Played with this server's own cards.")
    if name:
        text = _("🃏 Played with this server's pack {pack}.", pack=bold(name))
    warning = _("⚠️ **These are not the built-in cards**, and the result still counts for ratings.")
    return lines(text, warning if rated else "")


def shown(game: str, pack: Pack | None, names: Sequence[str]) -> Screen:
    """A pack or the built-in cards, as both kinds of file. Call it in a thread."""
    title = PRESENTERS[game].title
    if not pack:
        what = _("These are the built-in cards of {game}.", game=title)
    elif pack.name:
        what = _("This is the pack {pack} for {game}.", pack=bold(pack.name), game=title)
    else:
        what = _("This server plays {game} with these cards of its own.", game=title)
    named = [escape(name) for name in names if name]
    count = _(
        "Packs ({count} of {most}): {packs}", count=len(named), most=MOST_PACKS, packs=listed(named)
    )
    how = _(
        "Edit the workbook or the TOML file, and give it to `/server cards` as `file`. With a "
        "`name` it is a pack that a table or an event can pick; without one, this server's default."
    )
    screen = say(lines(what, how, small(count) if named else ""))
    source = pack.source if pack else GAMES[game].card_source
    screen.file = f"{game}.toml", source.encode()
    screen.more_files = [(f"{game}.xlsx", cardfiles.workbook(GAMES[game], source))]
    if pack:
        label = _("Delete this pack") if pack.name else _("Go back to the built-in cards")
        screen.rows = [[Button(label, Id(DELETE, rest=f"{game}:{pack.name}"))]]
    if names:
        options = [Option(text, f"{game}:{value}") for value, text in choices(names).items()]
        screen.rows.append(Select(_("Show other cards…"), Id(SHOW), options))
    return screen


def saved(game: str, pack: Pack, replaced: Pack | None) -> Screen:
    if pack.name:
        text = _(
            "The pack {pack} is saved. Pick it as `cards` in `/game new` or `/tournament create`.",
            pack=bold(pack.name),
        )
    else:
        text = _("New games of {game} will use your cards.", game=PRESENTERS[game].title)
    return _changed(text, game, replaced)


def deleted(game: str, pack: Pack | None) -> Screen:
    if pack and pack.name:
        text = _("The pack {pack} is deleted.", pack=bold(pack.name))
    else:
        text = _("New games of {game} will use the built-in cards.", game=PRESENTERS[game].title)
    return _changed(text, game, pack)


def _changed(text: str, game: str, previous: Pack | None) -> Screen:
    screen = say(lines(text, _("Lobbies, games and events that are open keep their cards.")))
    if previous:  # handed back, in case it was the only copy
        screen.file = f"{game}-previous.toml", previous.source.encode()
    return screen


def mistakes(found: Sequence[Mistake]) -> Screen:
    head = ngettext(
        "That file has {count} mistake, so nothing has changed.",
        "That file has {count} mistakes, so nothing has changed.",
        len(found),
    )
    texts = list(map(describe, found))
    screen = say(lines(head, *[f"- {escape(text)}" for text in texts[:MISTAKES_SHOWN]]))
    if len(texts) > 1:
        screen.file = "all-mistakes.txt", "\n".join(texts).encode()
    return screen


@explain.register
def _explain(refusal: packs.PackRefusal) -> str:
    match refusal:
        case packs.HasNoCards(game):
            return _("{game} has no cards to change.", game=PRESENTERS[game].title)
        case packs.NoSuchPack(typed, names):
            return _(
                "This server has no pack {typed} for that game. You can give {packs}.",
                typed=quoted(typed),
                packs=listed([bold(value) for value in choices(names)], "or"),
            )
        case packs.UnusableName(typed):
            return _("{typed} cannot be a pack's name. Nothing has changed.", typed=quoted(typed))
    return _(
        "A server keeps up to {most} packs for each game. "
        "Replace one, or delete one in `/server cards`.",
        most=MOST_PACKS,
    )
