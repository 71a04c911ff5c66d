"""From sign-up to a champion, with drop-outs, no-shows and a restart while a round is made."""

from collections import Counter

from tests.bot.tournament.hall import Hall, play_out


async def assert_no_table_twice(hall, tables):
    event = await hall.load()
    assert len(event.opened) == len(hall.threads) == tables
    starters = [
        post.text for post in hall.club.posts() if post.message.id in {t.id for t in hall.threads}
    ]
    assert len(set(starters)) == tables
    assert hall.said.count(", table 1: ") + hall.said.count("Final: ") == event.event.round
    assert set(Counter((m.round, e) for m in event.event.matches for e in m.seats).values()) == {1}
    assert all(thread.thread_metadata.archived for thread in hall.threads)


async def test_thirteen_play_a_live_swiss_and_a_final(club):
    hall = await Hall.signed_up(club, 13, game="parks", pace="live", rounds=2, cut=4)
    # Discord fails between a starter message and its thread, and then the bot is restarted.
    club.env.inject_error("POST", "/channels/*/messages/*/threads", status=503, times=2)
    await hall.order("start")
    assert ("table 1: " in hall.said, hall.threads) == (True, [])
    await club.restart()
    first = await hall.playing()
    assert [len(table.seats) for table in first] == [4, 3, 3, 3]
    assert len({table.seed for table in first}) == 4
    assert all(hall.at(table)[0].dms() for table in first)

    leaver, stayer, absent = hall.at(first[1])
    await leaver.press(await leaver.slash("tournament leave"), "Leave")
    await stayer.press(await stayer.slash("game resign", hall.thread(first[1])), "Resign")
    for table in (first[0], *first[2:]):
        await play_out(club, table.id)
    status = (await hall.order("status")).text
    assert "1 table still to finish" in status
    assert f"waiting for **{absent.member.name}**" in status
    await club.wait(minutes=7, seconds=1)
    [warning] = [post for post in club.posts(hall.thread(first[1])) if "⚠️" in post.text]
    assert f"<@{absent.id}>" in warning.text
    await club.wait(minutes=7)
    assert "and so ranks last" in club.table(hall.thread(first[1])).text
    assert "every result is in. The next round starts <t:" in hall.said

    assert not await hall.playing()
    await club.wait(minutes=10)
    second = await hall.playing()
    assert [len(table.seats) for table in second] == [4, 4, 4]
    assert leaver not in [person for table in second for person in hall.at(table)]
    await hall.play_round()
    best = [row["user"] for row in (await hall.rows())[:4]]
    await hall.order("next")
    [final] = await hall.playing()
    assert {f"<@{seat.user_id}>" for seat in final.seats} == set(best)
    hosted = await play_out(club, final.id)

    rows = {row["name"]: row for row in await hall.rows()}
    [champion] = [name for name, row in rows.items() if row["rank"] == "1"]
    assert champion in [final.names[seat] for seat in hosted.game.result(hosted.state).winners]
    assert f"is won by **{champion}**" in club.posts()[-1].text
    assert club.posts()[-1].alts[0].startswith(f"The podium: 1st {champion}, 2nd")
    for person in (leaver, stayer, absent):
        row = rows[person.member.name]
        assert (row["round_1_place"], row["round_1_points"], row["round_1_forfeit"]) == (
            "3",
            "0",
            "yes",
        )
    await assert_no_table_twice(hall, 8)


async def test_sixty_four_play_across_days_down_to_a_final(club):
    hall = await Hall.started(club, 64, rounds=1, cut=8)
    assert len(hall.threads) == 4  # the rest follow at a pace
    await club.outage(minutes=10)
    assert len(hall.threads) == 8
    first = await hall.all_opened()
    assert sorted(p.id for table in first for p in hall.at(table)) == [p.id for p in hall.people]

    dropped, no_show = hall.at(first[1])[0], hall.at(first[0])[0]
    await hall.order("drop", "Drop", player=dropped)
    for table in first[1:]:
        await play_out(club, table.id)
    while (await play_out(club, first[0].id, absent=[0])).table.open:
        await club.wait(days=1)

    second = [person for table in await hall.all_opened() for person in hall.at(table)]
    assert len(second) == 8
    assert not {dropped, no_show} & set(second)
    for _ in range(2):
        await hall.play_round()
    assert "🏆 **Spring Cup** is won by" in club.posts()[-1].text
    rows = await hall.rows()
    assert [row["rank"] for row in rows[:8]] == list("12345678")
    assert {row["user"] for row in rows[:8]} == {f"<@{person.id}>" for person in second}
    forfeits = {row["user"] for row in rows if row["round_1_forfeit"]}
    assert forfeits == {f"<@{dropped.id}>", f"<@{no_show.id}>"}
    bracket = (await hall.order("bracket")).text
    assert bracket.index("**Semi-finals**") < bracket.index("**Final**")
    assert bracket.count("✓") == 4 + 1
    standings = await hall.organiser.press(await hall.order("standings"), "Last")
    assert "page 4 of 4" in standings.text
    assert "(dropped out)" in standings.text
    await assert_no_table_twice(hall, 16 + 2 + 1)
