"""Branch and bound over weighted candidates, after Alex Selby's solver.

A cost is the sum over candidates of weight times guesses, plus the price of each loss.
Every question carries a budget: an answer below it is exact, and any other is a lower bound.
"""

from collections.abc import Hashable
from operator import attrgetter

import numpy as np

from hintsmith.search.effort import EVERY, Effort
from hintsmith.search.table import Group, Legal, Table

UNBOUNDED = 2**62


class Node:
    """A group of candidates with some turns left, and what is known of its cost."""

    __slots__ = (
        "floor", "group", "guess", "legal", "lower", "scanned", "size", "turns", "upper", "weight",
    )  # fmt: skip

    def __init__(self, group: Group, turns: int, legal: Legal, weight: int) -> None:
        self.group, self.turns, self.legal, self.weight = group, turns, legal, weight
        self.size = len(group)
        self.floor = 0  # a bound that holds at any width
        self.lower = 0  # a bound that holds at the present width
        self.upper = UNBOUNDED  # what `guess` is known to achieve
        self.guess = group[0]
        self.scanned = False  # whether the floor has looked at every guess


class Solver:
    """The search of one table. It remembers every node that it meets."""

    def __init__(self, table: Table, effort: Effort) -> None:
        self.table = table
        self.width = effort.widths[0]
        self.cut = False  # whether this pass has skipped a guess that might have been better
        self._rescue = effort.rescue
        self._price = table.problem.price
        self._tolerance = 0 if table.equal else int(effort.tolerance * table.problem.weight)
        self._nodes: dict[Hashable, Node] = {}

    def widen(self, width: int) -> None:
        """Start a wider pass: lines found so far stand, but their claim to be best does not."""
        if self.cut:
            for node in self._nodes.values():
                node.lower = node.floor
        self.width, self.cut = width, False

    def node(self, group: Group, turns: int, legal: Legal) -> Node:
        key = (group, turns, legal)
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = self._new_node(group, turns, legal)
        return node

    def branches(self, node: Node, guess: int) -> tuple[int, list[Node]]:
        """The cost of the guess and of its groups of one or two, and its larger groups."""
        table, turns = self.table, node.turns - 1
        weights = table.weights
        table.meter.spend(10 + node.size)
        cost, children = node.weight, []
        for pattern, group in table.split(node.group, guess).items():
            if len(group) == 1:
                cost += weights[group[0]]
            elif turns == 1:
                crowd = sum([weights[member] for member in group[1:]])
                cost += weights[group[0]] + (1 + self._price) * crowd
            elif len(group) == 2:
                cost += weights[group[0]] + 2 * weights[group[1]]
            elif len(group) == node.size:
                return UNBOUNDED, []
            else:
                legal = node.legal and table.narrow(node.legal, guess, pattern)
                children.append(self.node(tuple(group), turns, legal))
        return cost, children

    def total(self, cost: int, children: list[Node], budget: int) -> int:
        """The cost of some branches: bound them all cheaply, then better, then search them."""
        cost += sum([child.lower for child in children])
        children = [child for child in children if child.lower < child.upper]
        children.sort(key=_SIZE, reverse=True)
        for child in children:
            if cost >= budget:
                return cost
            if not child.scanned:
                cost -= child.lower
                self._scan(child)
                cost += child.lower
        for child in children:
            if cost >= budget:
                break
            cost -= child.lower
            cost += self.solve(child, budget - cost)
        return cost

    def solve(self, node: Node, budget: int) -> int:
        """The node's cost, if that is below the budget."""
        if node.lower >= min(budget, node.upper):
            return node.lower
        best, twice = min(budget, node.upper), 2 * node.weight
        guesses, extras = self.table.extras(node.group, node.turns, node.legal, best <= twice)
        hopeful = np.flatnonzero(extras < best - twice)
        guesses, extras = guesses[hopeful], extras[hopeful]
        # A whole guess above the floor means that a game is lost, or that no line is known.
        losing = node.floor + node.weight
        width = max(self.width, self._rescue) if best > losing else self.width
        order = self.table.order(node.group, node.turns, guesses, extras, width)
        seen: set[Hashable] = set()
        tried = 0
        for guess, extra in zip(guesses[order].tolist(), extras[order].tolist(), strict=True):
            if len(seen) >= (width if best > losing else self.width) or best <= node.floor:
                break
            tried += 1
            if twice + extra + self._tolerance >= best:
                self.cut |= twice + extra < best
                continue
            cost, children = self.branches(node, guess)
            split = (cost, *children)
            if split in seen:
                continue
            seen.add(split)
            cost = self.total(cost, children, best)
            if cost < best:
                best = node.upper = cost
                node.guess = guess
        if self.width < EVERY and not self.cut and tried < len(extras):
            self.cut = bool(np.delete(extras, order[:tried]).min() < best - twice)
        node.lower = best
        return best

    def tally(self, node: Node, guess: int) -> tuple[int, int]:
        """The weighted guesses and the lost weight of the tree found for a solved guess."""
        weights = self.table.weights
        guesses, lost = node.weight, 0
        for pattern, group in self.table.split(node.group, guess).items():
            first, crowd = weights[group[0]], sum([weights[member] for member in group[1:]])
            if node.turns == 2:
                more = (first + crowd, crowd)
            elif len(group) <= 2:
                more = (first + 2 * crowd, 0)
            else:
                legal = self.table.narrow(node.legal, guess, pattern)
                child = self.node(tuple(group), node.turns - 1, legal)
                more = self.tally(child, child.guess)
            guesses, lost = guesses + more[0], lost + more[1]
        return guesses, lost

    def _new_node(self, group: Group, turns: int, legal: Legal) -> Node:
        """A node with the bound that its own candidates give, which settles most small ones."""
        weights = self.table.weights
        weight = len(group) if self.table.equal else sum([weights[member] for member in group])
        node = Node(group, turns, legal, weight)
        least = -weights[group[0]]
        if len(group) <= 12:
            least, price = 1, self._price if turns == 2 else 1
            for guess, crowd in self.table.candidate_crowds(group):
                extra = crowd * price - weights[guess]
                if extra < least:
                    least = extra
                    if turns == 2 or crowd <= weights[group[-1]]:
                        node.upper, node.guess = 2 * weight + extra, guess
                if least <= -weights[guess]:
                    break
            node.scanned = least <= 0
        node.floor = node.lower = 2 * weight + min(least, 0)
        return node

    def _scan(self, node: Node) -> None:
        """Raise the floor to the least bound of any guess."""
        guesses, extras = self.table.extras(node.group, node.turns, node.legal, False)
        at = int(extras.argmin())
        node.floor = 2 * node.weight + int(extras[at])
        node.lower = max(node.lower, node.floor)
        node.scanned = True
        if node.turns == 2 or node.size <= 12:
            cost, children = self.branches(node, int(guesses[at]))
            cost += sum([child.upper for child in children])
            if cost < node.upper:
                node.upper, node.guess = cost, int(guesses[at])


_SIZE = attrgetter("size")
