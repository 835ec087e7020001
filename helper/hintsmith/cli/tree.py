"""The command `tree`."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import click

from hintsmith.answer.fields import parse_date
from hintsmith.cli.lab_output import (
    jobs_option,
    progress_bar,
    protect_inputs,
    report,
    some_of,
    targets_option,
)
from hintsmith.cli.options import FILE, game_options, json_option, position_from
from hintsmith.cli.strategy_options import strategies_from, strategy_option, tuning_options
from hintsmith.errors import quoted
from hintsmith.game.position import Position
from hintsmith.game.variants import GAMES
from hintsmith.hints.strategy import strategy_hint
from hintsmith.lab.benchmark import play_all
from hintsmith.lab.player import Played, Player
from hintsmith.lab.tree_page import tree_page
from hintsmith.lab.trees import TreeReport, grow_tree, report_on, require_exportable
from hintsmith.lab.trials import target_trial
from hintsmith.library.options import Options
from hintsmith.limits import MAX_TURNS
from hintsmith.protocol.replies import reply_json
from hintsmith.rules.language import Language
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import counted
from hintsmith.sources.stored import write_atomically
from hintsmith.sources.treefile import read_tree, tree_json
from hintsmith.strategies.strategy import Strategy, Tuning
from hintsmith.strategies.tree import Tree

_SHOWN = 10


@click.command()
@click.argument("rows", nargs=-1, metavar="[ROW]...")
@strategy_option
@click.option("--output", "-o", "outputs", type=FILE, multiple=True, help="A .json or .html file.")
@click.option("--check", type=FILE, help="Play this tree against every answer, and report.")
@click.option("--play", type=FILE, help="Print this tree's word after the rows.")
@targets_option
@tuning_options
@game_options
@jobs_option
@json_option
def tree(
    rows: tuple[str, ...],
    strategy: str | None,
    outputs: tuple[Path, ...],
    check: Path | None,
    play: Path | None,
    targets: str | None,
    tuning: Tuning,
    options: Options,
    jobs: int,
    as_json: bool,
) -> None:
    """Export a strategy as a decision tree, check one, or play from one.

    Without --output the JSON is printed. A tree file remembers its game, mode and turns.

    \b
    Examples:
      hintsmith tree --game classic --strategy entropy -o entropy.json -o entropy.html
      hintsmith tree --check entropy.json
      hintsmith tree --play entropy.json soare:BBGYG
    """
    if sum(map(bool, (check, play, strategy or outputs or tuning != Tuning()))) > 1:
        raise click.UsageError("Choose one of --check, --play, and a strategy to export.")
    if rows and not play:
        raise click.UsageError("Rows go with --play FILE.")
    if any(path.suffix.lower() not in (".json", ".html") for path in outputs):
        raise click.UsageError("An --output file's name must end in .json or .html.")
    protect_inputs("outputs")
    stored = read_tree(path) if (path := check or play) else tuning.tree
    if stored:
        options, tuning = _with_its_rules(stored, options), replace(tuning, tree=stored)
    [chosen] = strategies_from([strategy], tuning)
    start = position_from(rows, options)
    if play:
        return _play(start, chosen, as_json)
    require_exportable(chosen)
    player = Player(start, chosen)
    games = _play_out(player, targets, jobs)
    followed = stored if check and stored else grow_tree(player, games)
    day = parse_date(options.get("date")) or date.today()
    for path in outputs:
        as_page = path.suffix.lower() == ".html"
        text = (
            tree_page(followed, games, start.game, day) if as_page else tree_json(followed) + "\n"
        )
        write_atomically(path, text.encode(errors="replace"))
    result = report_on(followed, games, start.board.turns)
    if not (check or outputs):
        click.echo(tree_json(followed))
    elif as_json:
        click.echo(reply_json(result))
    else:
        _show(result, start.game.language)
    return None


def _with_its_rules(stored: Tree, given: Options) -> Options:
    """The options, with whatever they leave open taken from the tree."""
    options = given.copy()
    if not (options.get("game") or options.get("words")) and stored.game is not None:
        if stored.game not in GAMES:
            raise click.UsageError(
                f"This tree's game, {quoted(stored.game)}, is not built in: give --words or --game."
            )
        options["game"] = stored.game
        if stored.game == "english":
            options.setdefault("length", len(split_tiles(stored.root.guess)))
    if stored.turns is not None and 1 <= stored.turns <= MAX_TURNS:
        options.setdefault("turns", stored.turns)
    options["hard"] = options.get("hard") or stored.hard
    return options


def _play(position: Position, strategy: Strategy, as_json: bool) -> None:
    position.require_open()
    strategy.rule(position)  # off the tree is an error here, where a hint would carry on
    hint = strategy_hint(position, strategy)
    click.echo(reply_json(hint) if as_json else hint.word)


def _play_out(player: Player, targets: str | None, jobs: int) -> list[Played]:
    """A game for each target; by default, for every word that can be the answer."""
    player.start.require_open()
    answers = player.start.candidates
    if targets is not None:
        trial = target_trial(player.start, targets)
        report(note for note in trial.notes if note not in player.start.game.notes)
        answers = trial.answers
    with progress_bar(player.strategy.name, len(answers)) as advance:
        return play_all(player, answers, jobs, advance)


def _show(result: TreeReport, language: Language) -> None:
    mean = f" ({result.mean_guesses:.3f} each)" if result.mean_guesses else ""
    click.echo(
        f"The tree has {counted(result.nodes, 'node')}. It wins {result.wins:,} of "
        f"{counted(result.games, 'game')}, in {result.total_guesses:,} guesses{mean}."
    )
    if result.unused_nodes:
        click.echo(f"No game reaches {result.unused_nodes:,} of its nodes.")
    if result.lost:
        click.echo(f"Lost: {some_of(result.lost, _SHOWN, language)}.")
    for fault in result.faults[:_SHOWN]:
        where = " ".join(f"{row.guess}:{row.pattern}" for row in fault.rows) or "no rows"
        click.echo(f"After {where}: {fault.message}")
    if len(result.faults) > _SHOWN:
        click.echo(f"--json lists all {len(result.faults):,} faults.")
