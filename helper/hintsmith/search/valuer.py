"""What any given guess leads to, by a search of each of its groups."""

from collections.abc import Sequence

from hintsmith.search.effort import Effort
from hintsmith.search.problem import Outlook
from hintsmith.search.solver import UNBOUNDED, Node, Solver
from hintsmith.search.table import Table


class Valuer:
    """For a problem of two or more turns. Its methods raise SpentError when the work runs out."""

    def __init__(self, table: Table, effort: Effort) -> None:
        self.problem, self.table, self.solver = table.problem, table, Solver(table, effort)
        self.root = self.solver.node(table.everyone, self.problem.turns, table.legal)

    def outlook(self, word: int) -> Outlook:
        """The best play that this effort finds after the word."""
        return self.outlook_below(word, UNBOUNDED) or self._wasted(self.table.column(word))

    def outlook_below(self, word: int, budget: int) -> Outlook | None:
        """The same, if it costs less than the budget. That is far quicker to refute."""
        guess = self.table.column(word)
        if self.solver.value(self.root, guess, budget) >= budget:
            return None
        return self.found(guess, self.root.line)

    def found(self, guess: int, line: Sequence[Node]) -> Outlook:
        """The outlook of a guess that the solver has valued, and found this line for."""
        return self._outlook(*self.solver.tally(self.root, guess, line))

    def _wasted(self, guess: int) -> Outlook:
        """The outlook of a guess that tells nothing."""
        root, table, solver = self.root, self.table, self.solver
        legal = table.narrow(root.legal, guess, table.row(guess)[0])
        child = solver.node(root.group, root.turns - 1, legal)
        solver.solve(child, UNBOUNDED)
        guesses, lost = solver.tally(child, child.guess, child.line)
        return self._outlook(root.weight + guesses, lost)

    def _outlook(self, guesses: int, lost: int) -> Outlook:
        weight, proved = self.root.weight, self.table.complete and not self.solver.cut
        return Outlook(guesses / weight, 1 - lost / weight, proved)
