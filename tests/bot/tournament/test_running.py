from bot.host import moves
from bot.host.times import DAY, HOUR
from bot.store.rows import Status
from tests.bot.playing import sensible
from tests.bot.tournament.hall import Hall, as_the_bot, play_out


async def finish_turn(club, table_id, seat):
    async with as_the_bot(club, table_id) as hosted:
        key = hosted.game.wait_number(hosted.state)
        while seat in hosted.waiting() and hosted.game.wait_number(hosted.state) == key:
            moves.play(hosted, seat, sensible(hosted, seat))
    return hosted


async def test_players_cannot_stretch_or_end_an_events_table(club):
    hall = await Hall.signed_up(club, 4)
    ann, bob = hall.people[:2]
    await ann.slash("me vacation", until="20 days")
    assert "Vacations do not stop" in (await ann.slash("tournament join")).text
    await hall.order("start")
    [table] = await hall.playing()
    thread = hall.thread(table)
    for command, options in {
        "extend": {},
        "pause": {},
        "resume": {},
        "end": {},
        "replace": {"player": bob.member},
        "substitute": {"player": hall.organiser.member},
    }.items():
        assert "`/tournament " in (await ann.slash(f"game {command}", thread, **options)).text
    assert "stays in its thread" in (await ann.slash("game move", game=str(table.id))).text
    assert "played out" in (await hall.organiser.slash("game end", thread)).text
    assert "no seat" in (await hall.organiser.slash("game hand", thread)).text
    assert "1 table still to finish" in (await ann.slash("tournament status", thread)).text
    await club.wait(days=1, seconds=1)
    assert [seat.missed for seat in (await club.hosted()).table.seats] == [1, 1, 1, 1]


async def test_the_bank_cuts_a_deadline_short_and_bounds_the_round(club):
    hall = await Hall.started(club, 4, bank="30 hours")
    start = (await club.hosted()).now
    assert f"by <t:{(start + 4 * 30 * HOUR) // 1000}:f>" in (await hall.order("status")).text
    await finish_turn(club, 1, 0)
    await club.wait(hours=20)
    for seat in (1, 2, 3):
        hosted = await finish_turn(club, 1, seat)
    while len(hosted.waiting()) < 4:  # a follow-up that only some have
        hosted = await finish_turn(club, 1, hosted.waiting()[0])
    left = [seat.deadline - hosted.time for seat in hosted.table.seats]
    assert [round(time / HOUR) for time in left] == [24, 10, 10, 10]

    await hall.order("extend", time="2 hours", player=hall.at(hosted.table)[1])
    await hall.order("pause")
    await club.wait(hours=15)
    await hall.order("resume")
    await club.wait(hours=11)
    seats = (await club.hosted()).table.seats
    assert [seat.missed for seat in seats] == [0, 0, 1, 1]
    assert seats[2].reserve == 0
    log = (await hall.order("log")).text
    assert all(deed in log for deed in ("another 2 hours", "paused", "resumed"))
    assert all(deed in hall.said for deed in ("another 2 hours", "paused", "resumed"))


async def test_only_over_a_quarter_of_missed_turns_ranks_last(club):
    hall = await Hall.started(club, 4, rounds=1)
    await play_out(club, 1, until=lambda hosted: hosted.table.last_move > 20)
    async with club.changing() as hosted:
        for seat, missed in zip(hosted.table.seats, (0, 250, 260, 0), strict=True):
            seat.turns, seat.missed = 1000, missed  # fewer than 20 turns are still to come
    await play_out(club, 1)
    assert [row["name"] for row in await hall.rows() if row["round_1_forfeit"]] == [
        hosted.table.names[2]
    ]


async def test_an_organiser_changes_the_field(club):
    hall = await Hall.signed_up(club, 4, format="rotation", rounds=2, table_size=2, manual=True)
    await hall.organiser.slash("tournament join")
    await hall.order("start")
    assert "Whom you meet next" in (await hall.order("status")).text
    one, two = await hall.playing()
    leaver, cheat = (next(p for p in hall.at(t) if p is not hall.organiser) for t in (one, two))
    sub, late = club.person("sub"), club.person("late")
    hall.people += [sub, late]
    for seen_secrets in (hall.organiser, cheat):
        refusal = await hall.order("substitute", player=leaver, substitute=seen_secrets)
        assert "already had a place" in refusal.text
    await hall.order("substitute", player=leaver, substitute=sub)
    assert "already had a place" in (await hall.order("add", player=leaver)).text
    assert "no seat" in (await leaver.slash("game hand", hall.thread(one))).text
    assert (await sub.slash("game play", hall.thread(one))).moves()
    assert sub.dms()
    await hall.order("add", player=late)
    await hall.order("disqualify", "Disqualify", player=cheat)
    assert "still to finish" in (await hall.order("next")).text
    await hall.play_round()
    await club.wait(hours=2)
    assert not await hall.playing()

    await hall.order("next")
    event = (await hall.load()).event
    seated = {event.names[e] for match in event.matches if match.round == 2 for e in match.seats}
    everyone = {person.member.name for person in [hall.organiser, *hall.people]}
    assert seated == everyone - {leaver.member.name, cheat.member.name}
    last = (await hall.rows())[-1]
    assert (last["name"], last["status"]) == (cheat.member.name, "disqualified")
    tables = await hall.playing()
    await hall.order("cancel", "Cancel the event")
    assert {(await club.hosted(table.id)).table.status for table in tables} == {Status.ENDED}
    assert all(thread.thread_metadata.archived for thread in hall.threads)
    assert "Sign-up is open" in (await hall.order("create", name="Again", game="parks")).text
    assert "late" in (await hall.order("standings", event=1)).text


async def test_a_correction_or_a_replay_puts_the_podium_and_the_ratings_right(club):
    names = ["=SUM(A1)", "-2+3", "@here", "Zoë"]
    hall = await Hall.started(club, names, rounds=1)
    zoe = hall.people[3]
    await play_out(club, 1)
    assert {row["name"] for row in await hall.rows()} == {"'=SUM(A1)", "'-2+3", "'@here", "Zoë"}
    assert "no 5th place" in (await hall.order("correct", player=zoe, place=5)).text
    await hall.order("correct", player=zoe, place=4)
    assert "`4` **Zoë**" in (await zoe.slash("leaderboard")).text
    await hall.order("correct", player=zoe, place=1, score=200)
    assert "is won by **Zoë**" in club.posts()[-1].text
    assert "`1` **Zoë**" in (await zoe.slash("leaderboard")).text
    assert "1 game, 1 win. Best score 200" in (await zoe.slash("me stats")).text

    question = await hall.order("replay", player=zoe)
    await hall.organiser.press(question, "Replay")
    [again] = await hall.playing()
    assert again.seed != (await club.hosted()).table.seed
    assert "Nobody here has" in (await zoe.slash("leaderboard")).text
    await play_out(club, again.id)
    assert hall.said.count("🏆") == 4
    assert "1 game, " in (await zoe.slash("me stats")).text


async def test_a_refused_thread_is_explained_and_tried_again(club):
    hall = await Hall.signed_up(club, 4)
    club.env.inject_error(
        "POST", "/channels/*/messages/*/threads", status=400, code=160006, times=2
    )
    await hall.order("start")
    assert "too many active threads" in (await hall.order("status")).text
    [match] = (await hall.load()).event.matches
    club.env.backend.delete_message(club.channel.id, match.starter_id)
    await club.wait(minutes=16)
    assert hall.said.count("too many active threads") == 1
    [table] = await hall.playing()
    assert table.seats[0].deadline - table.seats[0].called_at == DAY


async def test_a_fault_between_a_thread_and_its_table_makes_neither_twice(club, monkeypatch):
    hall = await Hall.signed_up(club, 4)
    with monkeypatch.context() as patch:
        patch.setattr("bot.host.tournament.tables.new_seed", lambda: 1 / 0)
        await hall.order("start")
    assert (len(hall.threads), await hall.playing()) == (1, [])
    club.expected_errors = 2  # saving the starter message had called for one more try
    await club.outage(minutes=10)
    [table], [thread] = await hall.playing(), hall.threads
    assert table.channel_id == thread.id
    assert hall.said.count("table 1: ") == 1


async def test_a_knockout_sends_on_the_winners_and_the_odd_one_out(club):
    hall = await Hall.started(club, 5, format="knockout", table_size=2, manual=True)
    assert "has a bye" in hall.said
    one, two = await hall.playing()
    await hall.play_round()
    for table in (one, two):
        await hall.order("correct", player=hall.at(table)[0], place=1)
    await hall.order("next")
    event = (await hall.load()).event
    seated = {event.names[e] for match in event.matches if match.round == 2 for e in match.seats}
    assert seated == set(event.names) - {one.names[1], two.names[1]}
    assert "only be corrected" in (await hall.order("replay", player=hall.at(one)[1])).text
    assert "No round is left" in (await hall.order("add", player=club.person("late"))).text


async def test_an_event_whose_channel_is_gone_is_cancelled(club):
    hall = await Hall.signed_up(club, 4, start="in 1 hour")
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=404, code=10003, times=None)
    await club.wait(minutes=61)
    assert (await hall.load()).event.stage == "cancelled"
