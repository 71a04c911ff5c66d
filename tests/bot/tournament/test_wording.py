"""Every word of an event comes through the catalogue."""

from dataclasses import replace

from bot.core.tournament import entries, notices, refusals
from render.screens.notices import Reader, line
from render.screens.refusals import explain
from render.screens.tournament import answers, log, status, views
from render.screens.tournament.controls import Action
from render.screens.tournament.signup import signup_screen
from tests.bot.test_every_kind_is_worded import SOMEONE, examples
from tests.bot.tournament.events import Event
from tests.render import pseudo

NAMES = ["Spring Cup", "Camping Season", "camping", "p0 p1 p2 p3 p4"]


def words_of(screen):
    for scene in screen.scenes:
        yield scene.in_words
        for picture in scene.pictures:
            picture.draw()
    yield from (button.label for row in screen.rows for button in row)


async def test_no_word_of_a_cup_or_a_league_escapes_the_catalogue(community):
    event = await Event.signed_up(community, 5, rounds=1, cut=4, table_size=2, pace="live", cap=4)
    waiting = await event.load()
    await event.organise("start")
    await event.play_round()
    await event.organise("next")
    cup, [table, _] = await event.load(), await event.playing()
    await event.organise("create", name="Spring Cup", game="camping", format="league")
    for person in event.people:
        await person.slash("tournament join", event=2)
    await event.organise("start")
    league = await event.load()

    with pseudo.checking(allowed=NAMES, may_shorten=NAMES) as check:
        screens = [signup_screen(waiting), views.entrants(waiting), views.bracket(cup)]
        for each in (cup, league):
            shown = status.matches_shown(each, SOMEONE, 0)
            screens += [signup_screen(each), views.standings(each), answers.joined(each, SOMEONE)]
            screens.append(status.status_screen(each, SOMEONE, shown, {each.unfinished[0]: table}))
        check(*(log.entry_line(cup, entry) for entry in examples(entries.EventEntry)))
        check(*(log.entry_line(league, entry) for entry in examples(entries.Ruling)))
        screens.append(views.announcement(cup, entries.Finished([SOMEONE])))
        screens += [answers.confirm(cup, ask) for ask in (Action.LEAVE, Action.REPLAY, Action.END)]
        for screen in screens:
            check(*words_of(screen))
        check(*map(explain, examples(refusals.EventRefusal)))
        for notice in examples(notices.EventNotice):
            check(*(line(replace(notice, season=n), Reader(1)).text for n in (0, 1)))
