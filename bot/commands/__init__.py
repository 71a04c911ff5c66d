"""The slash commands. Each parses, calls the host and shows the outcome."""

from discord import app_commands

from bot.commands.game import GameCommands
from bot.commands.help import help_command
from bot.commands.me import MeCommands
from bot.commands.moves import move_commands
from bot.commands.new import new_command
from bot.commands.rules import rules_command
from bot.commands.server import ServerCommands
from bot.commands.tournament.group import TournamentCommands
from bot.commands.tournament.leaderboard import leaderboard_command
from bot.host.host import Host
from render.games import PRESENTERS


def register(tree: app_commands.CommandTree, host: Host) -> None:
    game = GameCommands(host)
    game.add_command(new_command(host))
    tree.add_command(game)
    for presenter in PRESENTERS.values():
        tree.add_command(move_commands(host, presenter))
    tree.add_command(MeCommands(host))
    tree.add_command(ServerCommands(host))
    tree.add_command(TournamentCommands(host))
    tree.add_command(leaderboard_command(host))
    tree.add_command(rules_command(host))
    tree.add_command(help_command)
