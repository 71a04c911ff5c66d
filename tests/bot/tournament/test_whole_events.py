"""From sign-up to a champion, with drop-outs, no-shows and a restart while a round is made."""

from collections import Counter

from tests.bot.tournament.events import Event, names, play_out


async def assert_no_table_twice(event, tables):
    await event.community.wait(minutes=2)
    saved = await event.load()
    assert len(saved.opened) == len(event.threads) == tables
    starters = [
        post.text
        for post in event.community.posts()
        if post.message.id in {t.id for t in event.threads}
    ]
    assert len(set(starters)) == tables
    assert event.said.count(", table 1: ") + event.said.count("Final: ") == saved.event.round
    assert set(Counter((m.round, e) for m in saved.event.matches for e in m.seats).values()) == {1}
    assert all(thread.thread_metadata.archived for thread in event.threads)


async def test_thirteen_play_a_live_swiss_and_a_final(community):
    event = await Event.signed_up(community, 13, game="parks", pace="live", rounds=2, cut=4)
    # Discord fails between a starter message and its thread, and then the bot is restarted.
    community.env.inject_error("POST", "/channels/*/messages/*/threads", status=503, times=2)
    await event.organise("start")
    assert ("table 1: " in event.said, event.threads) == (True, [])
    await community.restart()
    first = await event.playing()
    assert [len(table.seats) for table in first] == [4, 3, 3, 3]
    assert len({table.seed for table in first}) == 4

    leaver, other, absent = event.at(first[1])
    await leaver.press(await leaver.slash("tournament leave"), "Leave")
    for table in (first[0], *first[2:]):
        await play_out(community, table.id)
    status = (await event.organise("status")).text
    assert "1 table still to finish" in status
    await community.wait(minutes=7, seconds=1)
    [warning] = [sent for sent in absent.pushes() if "ran out of time" in sent.body["content"]]
    assert "a quarter of its turns" in warning.body["content"]
    while await event.playing():
        await community.wait(minutes=2)
    assert "every result is in. The next round starts <t:" in event.said

    await community.wait(minutes=10)
    second = await event.playing()
    assert [len(table.seats) for table in second] == [4, 4, 4]
    assert leaver not in [person for table in second for person in event.at(table)]
    await event.play_round()
    best = [row["user"] for row in (await event.rows())[:4]]
    await event.organise("next")
    [final] = await event.playing()
    assert {f"<@{seat.user_id}>" for seat in final.seats} == set(best)
    table = await play_out(community, final.id)

    rows = {row["name"]: row for row in await event.rows()}
    [champion] = [name for name, row in rows.items() if row["rank"] == "1"]
    assert champion in [names(final)[seat] for seat in table.game.result(table.state).winners]
    assert f"is won by **{champion}**" in community.table().text
    assert community.table().alts[0].startswith(f"The podium: 1st {champion}, 2nd")
    for person in (leaver, other, absent):
        row = rows[person.member.name]
        assert (row["round_1_place"], row["round_1_points"], row["round_1_forfeit"]) == (
            "3",
            "0",
            "yes",
        )
    await assert_no_table_twice(event, 8)


async def test_sixty_four_play_across_days_down_to_a_final(community):
    event = await Event.started(community, 64, rounds=1, cut=8)
    assert len(event.threads) == 4  # the rest follow at a pace
    await community.outage(minutes=10)
    await community.wait(seconds=10)
    assert len(event.threads) == 8
    first = await event.all_opened()
    assert sorted(p.id for table in first for p in event.at(table)) == [p.id for p in event.people]

    dropped, no_show = event.at(first[1])[0], event.at(first[0])[0]
    await event.organise("drop", "Drop", player=dropped)
    for table in first[1:]:
        await play_out(community, table.id)
    while (await play_out(community, first[0].id, absent=[0])).open:
        await community.wait(days=1)

    second = [person for table in await event.all_opened() for person in event.at(table)]
    assert len(second) == 8
    assert not {dropped, no_show} & set(second)
    for _ in range(2):
        await event.play_round()
    assert "🏆 **Spring Cup** is won by" in community.table().text
    rows = await event.rows()
    assert [row["rank"] for row in rows[:4]] == list("1234")
    assert {row["user"] for row in rows[:8]} == {f"<@{person.id}>" for person in second}
    forfeits = {row["user"] for row in rows if row["round_1_forfeit"]}
    assert forfeits == {f"<@{dropped.id}>", f"<@{no_show.id}>"}
    bracket = (await event.organise("bracket")).text
    assert bracket.index("**Semi-finals**") < bracket.index("**Final**")
    assert bracket.count("✓") == 4 + 1
    standings = await event.organiser.press(await event.organise("standings"), "Last")
    assert "page 4 of 4" in standings.text
    assert "(dropped out)" in standings.text
    await assert_no_table_twice(event, 16 + 2 + 1)
