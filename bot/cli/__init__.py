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
app.command()(run)
app.command()(demo)
app.command()(simulate)
app.command()(verify)
app.command()(replay)
app.command()(doctor)
app.command()(health)
app.command()(backup)
app.command()(restore)
app.add_typer(cards.app, name="cards")
