"""Ways for a person to get through a game: by clicks, by slash commands, or in their DMs."""

from bot.ui.ids import encode, field_names
from bot.ui.panel import MORE
from engine.computer import computer
from render.games import PRESENTERS
from tests.bench.effort import with_shortcuts


class Clicker:
    def __init__(self, person):
        self.person, self.panel = person, None

    async def arrive(self):
        self.panel = await self.person.press(self.person.club.table(), "Play")

    async def make(self, hosted, action):
        code = encode(hosted.game, action)
        for _ in range(10):
            moves = self.panel.moves()
            if code in moves:
                break
            more = next(how for value, how in moves.items() if value.startswith(MORE))
            self.panel = await self.person.use(self.panel, *more)
        self.panel = await self.person.use(self.panel, *self.panel.moves()[code])
        return self.panel


class InDMs(Clicker):
    async def arrive(self):
        if self.panel:
            self.panel = await self.person.press(self.panel, "Refresh")
        else:
            self.panel = await self.person.press(self.person.dms()[0], "Play")


class Typist:
    def __init__(self, person):
        self.person = person

    async def arrive(self):
        pass

    async def make(self, hosted, action):
        shown = PRESENTERS[hosted.table.game]
        command = f"{shown.command} {action.kind}"
        if not field_names(action):
            return await self.person.slash(command)
        view = hosted.view(hosted.table.seat_of(self.person.id))
        typed = shown.label(view, action, hosted.table.names).text
        code = encode(hosted.game, action)
        offered = [choice["value"] for choice in await self.person.suggestions(command, typed)]
        [choice] = [value for value in offered if value.endswith(code)]
        # By turns, as picked from the list and as typed out.
        return await self.person.slash(command, choice=[choice, typed][hosted.table.last_move % 2])


def sensible(hosted, seat):
    view, legal = hosted.view(seat), hosted.game.legal(hosted.state, seat)
    if hosted.table.game == "camping":
        return with_shortcuts(view, legal)
    return computer(hosted.game, "normal", "")(view, legal)


async def play(club, people, way=Clicker, choose=sensible, until=lambda hosted: False):
    """Whoever the table's message calls on takes their sitting or turn, until the game is over."""
    ways = {person.id: way(person) for person in people}
    while (hosted := await club.hosted()).table.open:
        person = club.waited_on(people)[0]
        seat, wait = hosted.table.seat_of(person.id), hosted.table.wait
        await ways[person.id].arrive()
        while seat in hosted.waiting() and hosted.table.wait == wait:
            if until(hosted):
                return hosted
            answer = await ways[person.id].make(hosted, choose(hosted, seat))
            assert "> ⚠️" not in answer.text
            before, hosted = hosted.table.last_move, await club.hosted()
            assert hosted.table.last_move > before
    return hosted


async def take_turn(person, way=Clicker):
    """All of one turn or sitting."""
    player, hosted = way(person), await person.club.hosted()
    seat, key = hosted.table.seat_of(person.id), hosted.game.wait_number(hosted.state)
    await player.arrive()
    while seat in hosted.waiting() and hosted.game.wait_number(hosted.state) == key:
        await player.make(hosted, sensible(hosted, seat))
        hosted = await person.club.hosted()


async def make(person, action):
    """One move, through a newly opened panel."""
    clicker = Clicker(person)
    clicker.panel = await person.slash("game play")
    return await clicker.make(await person.club.hosted(), action)


async def rig(club, change):
    """Arrange a position that would take long to reach by play."""
    async with club.changing() as hosted:
        change(hosted.state)
        hosted.table.state = hosted.game.save(hosted.state)
        hosted.table.last_move += 1
        hosted.changes.checkpoint = True
