"""`camphost simulate`: computer players against each other, to compare them or check a deck."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import ValidationError
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from rich.text import Text

from bot.cli.cards import game_named, read_cards
from bot.cli.failing import problems
from engine.computer import LEVELS
from engine.game import AnyGame, Options
from engine.games import GAMES
from engine.simulate import Match, play, record_of
from engine.stats import Results, Tally

_BARS = " ▁▂▃▄▅▆▇█"
_BINS = 20


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.")],
    players: Annotated[
        str, typer.Option(help=f"A level for each player, with commas: {', '.join(LEVELS)}.")
    ] = "normal,normal",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A table option, such as rules=published."),
    ] = None,
    cards: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Play with this card file.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    out: Annotated[
        Path | None, typer.Option(file_okay=False, help="Write each game's record here.")
    ] = None,
) -> None:
    """Let computer players play each other, with seats rotated."""
    rules = game_named(game)
    own_cards = read_cards(cards, rules).source if cards else None
    match = Match(rules, _levels(rules, players), seed, _options(rules, option or []), own_cards)
    tally, progress = Tally(match), Console(stderr=True)
    started = time.perf_counter()
    for number in track(
        range(games), "Playing", console=progress, transient=True, disable=not progress.is_terminal
    ):
        played = play(match, number)
        tally.add(played)
        if out:
            name = f"{rules.key}-{seed}-{number + 1:0{len(str(games))}}.json"
            _write(out / name, record_of(match, played).model_dump_json())
    seconds = time.perf_counter() - started
    if as_json:
        print(json.dumps(_summary(tally, seconds), indent=2))
    else:
        headline = f"{games:,} games and {tally.moves:,} moves in {seconds:.1f} s."
        Console(highlight=False).print(headline, *_tables(tally))


def _levels(game: AnyGame, players: str) -> list[str]:
    levels = players.lower().replace(",", " ").split()
    if unknown := [level for level in levels if level not in LEVELS]:
        message = f"There is no level called {unknown[0]!r}. Choose from: {', '.join(LEVELS)}."
    elif len(levels) not in game.players:
        least, most = game.players[0], game.players[-1]
        message = f"{game.key} takes {least} to {most} players, not {len(levels)}."
    else:
        return levels
    raise typer.BadParameter(message, param_hint="--players")


def _options(game: AnyGame, settings: list[str]) -> Options:
    pairs = (setting.lower().partition("=") for setting in settings)
    try:
        return game.options_type.model_validate({k.strip(): v.strip() for k, _, v in pairs})
    except ValidationError as error:
        known = ", ".join(game.options_type.model_fields) or "none"
        message = f"{problems(error)}\nThe options of {game.key}: {known}."
        raise typer.BadParameter(message, param_hint="--option") from error


def _write(path: Path, record: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(record, "utf-8")
    except OSError as error:
        message = f"Cannot write {path}: {error.strerror}."
        raise typer.BadParameter(message, param_hint="--out") from error


def _summary(tally: Tally, seconds: float) -> dict[str, Any]:
    return {
        "games": tally.games,
        "moves": tally.moves,
        "seconds": seconds,
        "players": [
            {"level": level, **_figures(results), "scores": results.scores}
            for level, results in zip(tally.match.levels, tally.players, strict=True)
        ],
        "seats": [_figures(results) for results in tally.seats],
        "cards": [
            {"group": group, "name": name, "held": len(results.scores), **_figures(results)}
            for (group, name), results in sorted(tally.holdings.items())
        ],
    }


def _figures(results: Results) -> dict[str, Any]:
    return {
        "win_share": results.win_share,
        "win_share_interval": results.interval,
        "median_score": results.median,
        "mean_score": results.mean,
    }


def _tables(tally: Tally) -> Iterator[Table]:
    """The report's tables. The players come last, so that they stay on the screen."""
    held = sorted(
        tally.holdings.items(), key=lambda item: (item[0][0], -item[1].win_share, item[0])
    )
    for group, cards in groupby(held, key=lambda item: item[0][0]):
        table = _table(group, Column("Held", justify="right"))
        for (_, name), results in cards:
            table.add_row(Text(name), *_cells(results), f"{len(results.scores):,}")
        yield table
    table = _table("Seat")
    for seat, results in enumerate(tally.seats, 1):
        table.add_row(str(seat), *_cells(results))
    yield table
    scores = [score for results in tally.players for score in results.scores]
    low, high = min(scores), max(scores)
    table = _table("Player", Column("Range", justify="right"), Column(f"Scores, {low} to {high}"))
    for level, results in zip(tally.match.levels, tally.players, strict=True):
        extremes = f"{min(results.scores)}–{max(results.scores)}"
        table.add_row(level, *_cells(results), extremes, _histogram(results.scores, low, high))
    yield table


def _table(subject: str, *more: Column) -> Table:
    figures = (Column(title, justify="right") for title in ("Wins", "95% interval", "Median"))
    return Table(subject, *figures, *more, box=box.SIMPLE_HEAD)


def _cells(results: Results) -> tuple[str, str, str]:
    low, high = results.interval
    return f"{results.win_share:.1%}", f"{low:.1%}–{high:.1%}", f"{results.median:g}"


def _histogram(scores: list[int], low: int, high: int) -> str:
    # Whole points to a bar, or some bars would cover more scores than others.
    width = (high - low) // _BINS + 1
    bins = Counter((score - low) // width for score in scores)
    tallest = max(bins.values())
    heights = (-(-bins[n] * (len(_BARS) - 1) // tallest) for n in range((high - low) // width + 1))
    return "".join(_BARS[height] for height in heights)
