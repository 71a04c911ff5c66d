"""The `camphost` command."""

import typer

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
app.command()(simulate)
app.command()(verify)
