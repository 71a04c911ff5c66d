"""The `camphost` command."""

import typer

from bot.cli import cards
from bot.cli.data import backup, restore
from bot.cli.demo import demo
from bot.cli.doctor import doctor, health
from bot.cli.replay import replay
from bot.cli.run import run
from bot.cli.simulate import simulate
from bot.cli.verify import verify

app = typer.Typer(
    help="A Discord bot that hosts board games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (run, demo, simulate, verify, replay, doctor, health, backup, restore):
    app.command()(command)
app.add_typer(cards.app, name="cards")
