"""Decision trees: a guess, and what to play after each pattern."""

from dataclasses import dataclass, field

from hintsmith.errors import InputError
from hintsmith.rules.board import Row


@dataclass(frozen=True)
class Node:
    guess: str
    next: dict[str, "Node"] = field(default_factory=dict)  # by pattern; none for the winning one


@dataclass(frozen=True, eq=False)
class Tree:
    """A root, and what it was made for."""

    root: Node
    strategy: str = "tree"
    game: str | None = None
    hard: bool = False
    turns: int | None = None

    def after(self, rows: tuple[Row, ...]) -> Node:
        """The node that these rows lead to."""
        node = self.root
        for number, row in enumerate(rows, 1):
            if row.guess != node.guess:
                raise OffTree(f"The tree plays {node.guess.upper()} in row {number}.")
            if row.pattern not in node.next:
                raise OffTree(f"The tree has no branch for the colours of row {number}.")
            node = node.next[row.pattern]
        return node


class OffTree(InputError):
    """The tree has no guess for this position."""

    def __init__(self, message: str) -> None:
        super().__init__("off_tree", message)
