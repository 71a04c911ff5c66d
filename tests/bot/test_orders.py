"""Standing orders and queued moves, through their sheets."""

from engine.camping.state import Step
from tests.bot.limits import SELECT
from tests.bot.playing import take_turn
from tests.bot.winter import end_winter, in_winter


async def test_standing_orders_play_the_summer_and_are_not_undone(community):
    ann, bob = await in_winter(community, "ann", "bob")
    sheet = await ann.pick(await end_winter(ann), "Look", "Standing orders")
    await ann.press(sheet, next(iter(sheet.buttons)))
    await end_winter(bob)
    assert (await community.load()).state.players[0].step is Step.DONE
    assert community.waited_on([ann, bob]) == [bob]
    assert ann.told() == []
    assert "orders made your last move" in (await ann.slash("game undo")).text


async def queue(person, site):
    sheet = await person.slash("game orders")
    menu = sheet.parts(SELECT)[0]
    [value] = [option["value"] for option in menu["options"] if site in option["label"]]
    return await person.use(sheet, menu["custom_id"], value)


async def at_the_trailhead(community):
    """The players in turn order."""
    people = await community.started("ann", "bob", game="parks")
    for person in people:
        await take_turn(person)
    return sorted(people, key=lambda person: person not in community.waited_on(people))


async def test_a_queued_move_is_played_without_a_visit(community):
    first, second = await at_the_trailhead(community)
    told = len(second.told())
    await queue(second, "Mountain")
    await queue(first, "Forest")
    assert community.waited_on([first, second]) == [first]
    assert "Mountain" in (await first.slash("game log")).text
    assert len(second.told()) == told


async def test_a_queued_move_that_would_now_cost_the_campfire_is_dropped_with_a_notice(community):
    first, second = await at_the_trailhead(community)
    told = len(second.told())
    await queue(second, "Forest")
    await queue(first, "Forest")
    assert community.waited_on([first, second]) == [second]
    assert len(second.told()) == told + 1
    notes = [
        line for line in (await second.slash("game play")).text.splitlines() if line[:1] == ">"
    ]
    assert "Campfire" in "".join(notes)
