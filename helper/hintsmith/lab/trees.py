"""From a strategy to a decision tree, and the check of a tree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hintsmith.errors import InputError
from hintsmith.lab.benchmark import add_up
from hintsmith.lab.player import Played, Player
from hintsmith.rules.board import Row
from hintsmith.strategies.strategy import Strategy
from hintsmith.strategies.tree import Node, Tree

Rows = tuple[Row, ...]


@dataclass(frozen=True)
class DeadEnd:
    """A position where the tree has no legal guess."""

    rows: Rows
    message: str
    answers: tuple[str, ...]


@dataclass(frozen=True)
class TreeReport:
    """How a tree does against some answers."""

    complete: bool  # it wins every game
    games: int
    wins: float
    total_guesses: float
    mean_guesses: float | None
    distribution: dict[int, float]
    nodes: int
    unused_nodes: int  # that no game reaches
    lost: tuple[str, ...]
    faults: tuple[DeadEnd, ...]


def require_exportable(strategy: Strategy) -> None:
    if strategy.seed is not None:
        raise InputError("bad_strategy", f"{strategy.name} draws lots, so it has no one tree.")
    if not strategy.plays_words:
        raise InputError(
            "bad_strategy",
            f"{strategy.name} plays letters that are not words, so no game would take its tree.",
        )


def grow_tree(player: Player, games: Sequence[Played]) -> Tree:
    """The tree that plays these games as they were played."""
    if not games[0].rows:
        raise InputError("off_tree", games[0].fault or "The strategy has no first guess.")
    game, board = player.start.game, player.start.board
    root = _node([each.rows for each in games], 0)
    return Tree(root, player.strategy.name, game.name, board.hard, board.turns)


def _node(games: list[Rows], depth: int) -> Node:
    by_pattern = defaultdict(list)
    for rows in games:
        if len(rows) > depth + 1:
            by_pattern[rows[depth].pattern].append(rows)
    branches = {pattern: _node(by_pattern[pattern], depth + 1) for pattern in sorted(by_pattern)}
    return Node(games[0][depth].guess, branches)


def report_on(tree: Tree, games: Sequence[Played], turns: int) -> TreeReport:
    """The report on a tree, from the games that it played."""
    figures = add_up(tree.strategy, games, turns, 0)
    reached = {game.rows[:depth] for game in games for depth in range(len(game.rows))}
    stopped = defaultdict(list)
    for game in games:
        if game.fault:
            stopped[game.rows, game.fault].append(game.answer)
            reached.add(game.rows)
    paths = set(_paths(tree.root, ()))
    return TreeReport(
        complete=figures.wins == figures.games,
        games=figures.games,
        wins=figures.wins,
        total_guesses=figures.total_guesses,
        mean_guesses=figures.mean_guesses,
        distribution=figures.distribution,
        nodes=len(paths),
        unused_nodes=len(paths - reached),
        lost=tuple(game.answer for game in games if not game.credit),
        faults=tuple(DeadEnd(*key, tuple(answers)) for key, answers in stopped.items()),
    )


def _paths(node: Node, rows: Rows) -> Iterator[Rows]:
    yield rows
    for pattern, child in node.next.items():
        yield from _paths(child, (*rows, Row(node.guess, pattern)))
