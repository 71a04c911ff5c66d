from bot.core import moves
from bot.store.rows import Status
from bot.store.times import DAY, HOUR
from tests.bot.playing import sensible
from tests.bot.tournament.events import Event, names, play_out


def seated_in_round(event, number):
    matches = [match for match in event.matches if match.round == number]
    return {event.entrants[e].person.name for match in matches for e in match.seats}


async def finish_turn(community, table_id, seat):
    async with community.changing(table_id) as table:
        key = table.game.wait_number(table.state)
        while seat in table.waiting() and table.game.wait_number(table.state) == key:
            moves.play(table, seat, sensible(table, seat))
    return table


async def test_players_cannot_stretch_or_end_an_events_table(community):
    event = await Event.signed_up(community, 4)
    ann, bob = event.people[:2]
    await ann.slash("me vacation", until="20 days")
    assert "Vacations do not stop" in (await ann.slash("tournament join")).text
    await event.organise("start")
    [table] = await event.playing()
    thread = event.thread(table)
    for command, options in {
        "extend": {},
        "pause": {},
        "resume": {},
        "end": {},
        "replace": {"player": bob.member},
        "substitute": {"player": event.organiser.member},
    }.items():
        assert "`/tournament " in (await ann.slash(f"game {command}", thread, **options)).text
    assert "stays in its thread" in (await ann.slash("game move", game=str(table.id))).text
    assert "`/tournament replay`" in (await event.organiser.slash("game end", thread)).text
    assert "no seat" in (await event.organiser.slash("game hand", thread)).text
    assert "1 table still to finish" in (await ann.slash("tournament status", thread)).text
    await community.wait(days=1, seconds=1)
    assert [seat.attendance.missed for seat in (await community.load()).seats] == [
        1,
        1,
        1,
        1,
    ]


async def test_the_bank_cuts_a_deadline_short_and_bounds_the_round(community):
    event = await Event.started(community, 4, bank="30 hours")
    start = (await community.load()).now
    assert (
        f"by <t:{(start + (4 * 30 + 15) * HOUR) // 1000}:f>"
        in (await event.organise("status")).text
    )
    await finish_turn(community, 1, 0)
    await community.wait(hours=20)
    for seat in (1, 2, 3):
        table = await finish_turn(community, 1, seat)
    while len(table.waiting()) < 4:  # a follow-up that only some have
        table = await finish_turn(community, 1, table.waiting()[0])
    left = [seat.turn.deadline - table.time for seat in table.seats]
    assert [round(time / HOUR) for time in left] == [24, 10, 10, 10]

    await event.organise("extend", time="2 hours", player=event.at(table)[1])
    await event.organise("pause")
    await community.wait(hours=15)
    await event.organise("resume")
    await community.wait(hours=11)
    seats = (await community.load()).seats
    assert [seat.attendance.missed for seat in seats] == [0, 0, 1, 1]
    assert seats[2].reserve == 0
    log = (await event.organise("log")).text
    assert all(deed in log for deed in ("another 2 hours", "paused", "resumed"))
    assert all(deed in event.said for deed in ("another 2 hours", "paused", "resumed"))


async def test_only_over_a_quarter_of_missed_turns_ranks_last(community):
    event = await Event.started(community, 4, rounds=1)
    await play_out(community, 1, until=lambda table: table.last_move > 20)
    async with community.changing() as table:
        for seat, missed in zip(table.seats, (0, 250, 260, 0), strict=True):
            seat.attendance.turns, seat.attendance.missed = (
                1000,
                missed,
            )  # fewer than 20 turns are still to come
    await play_out(community, 1)
    assert [row["name"] for row in await event.rows() if row["round_1_forfeit"]] == [
        names(table)[2]
    ]


async def test_an_organiser_changes_the_field(community):
    event = await Event.signed_up(
        community, 4, format="rotation", rounds=2, table_size=2, manual=True
    )
    await event.organiser.slash("tournament join")
    await event.organise("start")
    assert "Whom you meet next" in (await event.organise("status")).text
    one, two = await event.playing()
    leaver, cheat = (next(p for p in event.at(t) if p is not event.organiser) for t in (one, two))
    sub, late = community.person("sub"), community.person("late")
    event.people += [sub, late]
    for seen_secrets in (event.organiser, cheat):
        refusal = await event.organise("substitute", player=leaver, substitute=seen_secrets)
        assert "already had a place" in refusal.text
    await event.organise("substitute", player=leaver, substitute=sub)
    assert "already had a place" in (await event.organise("add", player=leaver)).text
    assert "no seat" in (await leaver.slash("game hand", event.thread(one))).text
    assert (await sub.slash("game play", event.thread(one))).moves()
    assert sub.dms()
    await event.organise("add", player=late)
    await event.organise("disqualify", "Disqualify", player=cheat)
    assert "still to finish" in (await event.organise("next")).text
    await event.play_round()
    await community.wait(hours=2)
    assert not await event.playing()

    await event.organise("next")
    saved = (await event.load()).event
    seated = seated_in_round(saved, 2)
    everyone = {person.member.name for person in [event.organiser, *event.people]}
    assert seated == everyone - {leaver.member.name, cheat.member.name}
    last = (await event.rows())[-1]
    assert (last["name"], last["status"]) == (cheat.member.name, "disqualified")
    tables = await event.playing()
    await event.organise("cancel", "Cancel the event")
    assert {(await community.load(table.id)).status for table in tables} == {Status.ENDED}
    await community.wait(minutes=2)
    # The disqualified player's opponent won at once, and may play on for fun.
    assert [t.id for t in event.threads if not t.thread_metadata.archived] == [two.channel_id]
    assert "Sign-up is open" in (await event.organise("create", name="Again", game="parks")).text
    assert "late" in (await event.organise("standings", event=1)).text


async def test_a_correction_or_a_replay_puts_the_podium_and_the_ratings_right(community):
    names = ["=SUM(A1)", "-2+3", "@here", "Zoë"]
    event = await Event.started(community, names, rounds=1)
    zoe = event.people[3]
    await play_out(community, 1)
    assert {row["name"] for row in await event.rows()} == {"'=SUM(A1)", "'-2+3", "'@here", "Zoë"}
    assert "no 5th place" in (await event.organise("correct", player=zoe, place=5)).text
    await event.organise("correct", player=zoe, place=4)
    assert "`4` **Zoë**" in (await zoe.slash("leaderboard")).text
    await event.organise("correct", player=zoe, place=1, score=200)
    assert "is won by **Zoë**" in community.table().text
    assert "`1` **Zoë**" in (await zoe.slash("leaderboard")).text
    assert "1 game, 1 win. Best score 200" in (await zoe.slash("me stats")).text

    question = await event.organise("replay", player=zoe)
    await event.organiser.press(question, "Replay the game")
    [again] = await event.playing()
    assert again.seed != (await community.load()).seed
    assert "Nobody here has" in (await zoe.slash("leaderboard")).text
    await play_out(community, again.id)
    assert event.said.count("🏆") == 4
    assert "1 game, " in (await zoe.slash("me stats")).text


async def test_a_refused_thread_is_explained_and_tried_again(community):
    event = await Event.signed_up(community, 4)
    community.env.inject_error(
        "POST", "/channels/*/messages/*/threads", status=400, code=160006, times=2
    )
    await event.organise("start")
    assert "too many active threads" in (await event.organise("status")).text
    [match] = (await event.load()).event.matches
    community.env.backend.delete_message(community.channel.id, match.starter_id)
    await community.wait(minutes=16)
    assert event.said.count("too many active threads") == 1
    [table] = await event.playing()
    assert table.seats[0].turn.deadline - table.seats[0].turn.called_at == DAY


async def test_a_fault_between_a_thread_and_its_table_makes_neither_twice(community, monkeypatch):
    event = await Event.signed_up(community, 4)
    with monkeypatch.context() as patch:
        patch.setattr("bot.core.tournament.tables.new_seed", lambda: 1 / 0)
        await event.organise("start")
    assert (len(event.threads), await event.playing()) == (1, [])
    community.expected_errors = 2  # saving the starter message had called for one more try
    await community.outage(minutes=10)
    [table], [thread] = await event.playing(), event.threads
    assert table.channel_id == thread.id
    assert event.said.count("table 1: ") == 1


async def test_a_knockout_sends_on_the_winners_and_the_odd_one_out(community):
    event = await Event.started(community, 5, format="knockout", table_size=2, manual=True)
    assert "has a bye" in event.said
    one, two = await event.playing()
    await event.play_round()
    for table in (one, two):
        await event.organise("correct", player=event.at(table)[0], place=1)
    await event.organise("next")
    saved = (await event.load()).event
    seated = seated_in_round(saved, 2)
    assert seated == {each.person.name for each in saved.entrants} - {names(one)[1], names(two)[1]}
    assert "only be corrected" in (await event.organise("replay", player=event.at(one)[1])).text
    assert "No round is left" in (await event.organise("add", player=community.person("late"))).text
