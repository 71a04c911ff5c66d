"""Ways for a person to get through a game: by clicks, by slash commands, or in their DMs."""

from bot.core import moves
from bot.store.rows import By
from engine.computer import computer
from render.games import PRESENTERS
from render.screens.ids import encode, field_names
from render.screens.names import seat_names
from render.screens.panel import MORE
from tests.bench.effort import with_shortcuts


class Clicker:
    def __init__(self, person):
        self.person, self.panel = person, None

    async def arrive(self):
        self.panel = await self.person.press(self.person.community.table(), "Play")

    async def make(self, table, action):
        code = encode(table.game, action)
        for _ in range(10):
            offered = self.panel.moves()
            if code in offered:
                break
            more = next(how for value, how in offered.items() if value.startswith(MORE))
            self.panel = await self.person.use(self.panel, *more)
        self.panel = await self.person.use(self.panel, *self.panel.moves()[code])
        return self.panel


class InDMs(Clicker):
    async def arrive(self):
        if self.panel and "Refresh" in self.panel.buttons:
            self.panel = await self.person.press(self.panel, "Refresh")
        else:
            self.panel = await self.person.press(self.person.dms()[0], "Play")


class Typist:
    def __init__(self, person):
        self.person = person

    async def arrive(self):
        pass

    async def make(self, table, action):
        shown = PRESENTERS[table.game_key]
        command = f"{shown.command} {action.kind}"
        if not field_names(action):
            return await self.person.slash(command)
        view = table.view(table.seat_of(self.person.id))
        typed = shown.label(view, action, seat_names(table)).text
        code = encode(table.game, action)
        offered = [choice["value"] for choice in await self.person.suggestions(command, typed)]
        [choice] = [value for value in offered if value.endswith(code)]
        # By turns, as picked from the list and as typed out.
        return await self.person.slash(command, choice=[choice, typed][table.last_move % 2])


def sensible(table, seat):
    view, legal = table.view(seat), table.game.legal(table.state, seat)
    if table.game_key == "camping":
        return with_shortcuts(view, legal)
    return computer(table.game, "normal", "")(view, legal)


async def play(community, people, way=Clicker, choose=sensible, until=lambda table: False):
    """Whoever the table's message calls on takes their sitting or turn, until the game is over."""
    ways = {person.id: way(person) for person in people}
    while (table := await community.load()).open:
        # Whoever closed the last wait saw the next one open, and so may be named nowhere.
        unnamed = [each for each in people if table.seat_of(each.id) in table.waiting()]
        person = (community.waited_on(people) or unnamed)[0]
        seat, wait = table.seat_of(person.id), table.wait
        assert seat in table.waiting()
        await ways[person.id].arrive()
        while seat in table.waiting() and table.wait == wait:
            if until(table):
                return table
            answer = await ways[person.id].make(table, choose(table, seat))
            assert "> ⚠️" not in answer.text
            before, table = table.last_move, await community.load()
            assert table.last_move > before
    return table


async def take_turn(person, way=Clicker):
    """All of one turn or sitting."""
    player, table = way(person), await person.community.load()
    seat, key = table.seat_of(person.id), table.game.wait_number(table.state)
    await player.arrive()
    while seat in table.waiting() and table.game.wait_number(table.state) == key:
        await player.make(table, sensible(table, seat))
        table = await person.community.load()


async def make(person, action):
    """One move, through a newly opened panel."""
    clicker = Clicker(person)
    clicker.panel = await person.slash("game play")
    return await clicker.make(await person.community.load(), action)


async def play_out(community, table_id=1, until=lambda table: False):
    """To the end, in one save."""
    async with community.changing(table_id) as table:
        while (waiting := table.waiting()) and not until(table):
            moves.play(table, waiting[0], sensible(table, waiting[0]), By.COMPUTER)
    return table


async def quiet_turn(community, seat):
    """A move that is a whole turn and reveals nothing, if there is one."""
    before = await community.load()
    for action in before.game.legal(before.state, seat):
        table = await community.load()
        events = moves.play(table, seat, action)
        if seat not in table.waiting() and not any(event.reveals for event in events):
            return action
    return None


async def rig(community, change):
    """Arrange a position that would take long to reach by play."""
    async with community.changing() as table:
        change(table.state)
        table.saved_state = table.game.save(table.state)
        table.last_move += 1
        table.changes.checkpoint = True
