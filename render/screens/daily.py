"""The result of a daily deal."""

from bot.core.daily import Standing
from bot.store.rows import Purpose
from bot.store.times import DAY, WallTime, moment
from render.games import PRESENTERS
from render.kit.words import bold, lines, small
from render.screens.ids import Id, Verb
from render.screens.names import distinct, stamp
from render.screens.screen import Button, Screen, say
from render.text import _, ngettext
from render.text.formats import ordinal

RANKED = 10


def standing_screen(standing: Standing) -> Screen:
    table, deal = standing.table, standing.deal
    start = WallTime(deal.day * DAY)
    title = _("Daily {game}, {date}", game=PRESENTERS[deal.game].title, date=moment(start).date())
    if deal.hard_score is None:
        target = _("The hard bot is still playing this deal.")
    else:
        target = _("The hard bot scored {score}.", score=deal.hard_score)
    when = stamp(start + DAY)
    later = _("The next deal, and this one's replay and review, open {when}.", when=when)
    text = lines(f"### {title}", *_own(standing, title, target), *_ranking(standing), small(later))
    return say(text, Button(_("Your board"), Id(Verb.LOOK, table.id)))


def _own(standing: Standing, title: str, target: str) -> list[str]:
    table, hard = standing.table, standing.deal.hard_score
    if not table.finishes:
        return [_("You ended this attempt early, so it has no score."), target]
    score = table.finishes[0].score
    scored = ngettext("You scored **{count} point**.", "You scored **{count} points**.", score)
    if table.purpose != Purpose.DAILY:
        return [
            f"{scored} {target}",
            _("You finished after its day was over, so it is not ranked."),
        ]
    streak = ngettext(
        "Your streak is {count} day.", "Your streak is {count} days.", standing.streak
    )
    beaten = "" if hard is None else f" · 🤖 {hard}"
    share = f"Camphost · {title} · ⭐ {score}{beaten} · 🔥 {standing.streak}"
    return [f"{scored} {target} {streak}", small(_("A line to share:")), f"`{share}`"]


def _ranking(standing: Standing) -> list[str]:
    scores = [score for _person, score in standing.ranking]
    shown = [
        (person, score)
        for place, (person, score) in enumerate(standing.ranking)
        if place < RANKED or person.id == standing.table.host_id
    ]
    names = distinct([person for person, _score in shown])
    rows = [
        f"{ordinal(scores.index(score) + 1)} {bold(name)}: {score}"
        for name, (_person, score) in zip(names, shown, strict=True)
    ]
    return [_("**On this server**"), *rows] if rows else []
