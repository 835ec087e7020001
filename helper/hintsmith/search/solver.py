"""Branch and bound over weighted candidates, after Alex Selby's solver.

A cost is the sum over candidates of weight times guesses, plus the price of each loss.
Every question carries a budget: an answer below it is exact, and any other is a lower bound.
"""

from collections.abc import Hashable

import numpy as np

from hintsmith.search.effort import Effort
from hintsmith.search.families import Families
from hintsmith.search.precedents import Precedents
from hintsmith.search.table import Group, Legal, Table

UNBOUNDED = 2**62
_SMALL = 12  # a group that its own candidates may well settle
# Proving that a line must lose costs far more than finding another first guess that does not.
_MOST_RESCUES = 40


class Node:
    """A group of candidates with some turns left, and what is known of its cost."""

    __slots__ = (
        "doom", "floor", "group", "guess", "legal", "lower", "scanned", "size", "turns", "upper",
        "weight",
    )  # fmt: skip

    def __init__(self, group: Group, turns: int, legal: Legal, weight: int) -> None:
        self.group, self.turns, self.legal, self.weight = group, turns, legal, weight
        self.size = len(group)
        self.doom = 0  # the price of the losses that its families force
        self.floor = 0  # a bound that holds at any width
        self.lower = 0  # a bound that holds at the present width
        self.upper = UNBOUNDED  # what `guess` is known to achieve
        self.guess = group[0]
        self.scanned = False  # whether the floor has looked at every guess

    def raise_floor(self, extra: int) -> int:
        """Take in a bound on the cost beyond two guesses for everyone. Gives the rise."""
        self.floor = max(self.floor, 2 * self.weight + self.doom + extra)
        rise = max(0, self.floor - self.lower)
        self.lower += rise
        return rise


class Solver:
    """The search of one table. It remembers every node that it meets."""

    def __init__(self, table: Table, effort: Effort) -> None:
        self.table = table
        self.width = effort.widths[0]
        self.cut = False  # whether this pass has skipped a guess that might have been better
        self._rescue = min(effort.rescue, _MOST_RESCUES)
        self._price = table.problem.price
        self._tolerance = 0 if table.equal else int(effort.tolerance * table.problem.weight)
        self._families = Families(table)
        self._precedents: dict[Legal, Precedents] = {}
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

    def value(self, node: Node, guess: int, budget: int, seen: set[Hashable] | None = None) -> int:
        """The cost of a guess, if below the budget. One that splits as one in `seen` is skipped.

        Every group is bounded cheaply, then better, before any is searched.
        """
        table, turns = self.table, node.turns - 1
        table.meter.spend(15 + node.size // 4)
        cost, groups = table.split(node.group, guess, self._price if turns == 1 else 1)
        if turns == 1:
            return cost
        children, split = [], [cost]
        for size, pattern, group, least in groups:
            if size == node.size:
                return UNBOUNDED
            legal = node.legal and table.narrow(node.legal, guess, pattern)
            child = self.node(group, turns, legal)
            cost += child.lower - least
            if not child.scanned and size > _SMALL and cost < budget:
                cost += self._recall(child)
            if cost >= budget:
                return cost
            split.append(id(child))
            if child.lower < child.upper:
                children.append(child)
        if seen is not None:
            if tuple(split) in seen:
                return UNBOUNDED
            seen.add(tuple(split))
        for child in children:
            if cost < budget and not child.scanned:
                cost += self._scan(child)
        for child in children:
            if cost < budget:
                cost -= child.lower
                cost += self.solve(child, budget - cost)
        return cost

    def least_rise(self, guess: int) -> int:
        """How far a first guess's cost must exceed its bound, going by its largest group alone."""
        precedents = self._precedents.get(self.table.legal)
        if precedents is None or self.table.problem.turns <= 3:
            return 0  # with fewer turns, `doom` may have counted the same words
        self.table.meter.spend(15)
        group = self.table.largest_group(guess)
        return precedents.extra(group) + self.table.weights[int(group[0])]

    def solve(self, node: Node, budget: int) -> int:
        """The node's cost, if that is below the budget."""
        if node.lower >= min(budget, node.upper):
            return node.lower
        best, twice = min(budget, node.upper), 2 * node.weight + node.doom
        if node.floor < twice:  # only a candidate can cost less than this
            best = self._improve(node, best, inside=True)
        if best > twice:
            best = self._improve(node, best, inside=False)
        node.lower = best
        return best

    def _improve(self, node: Node, best: int, inside: bool) -> int:
        """Try the guesses that might beat the best cost so far, and give the new best."""
        twice = 2 * node.weight + node.doom
        if best <= node.floor + self._tolerance and best == node.upper:
            self.cut |= best > node.floor
            return best
        guesses, extras = self.table.extras(node.group, node.turns, node.legal, inside)
        hopeful = np.flatnonzero(extras < (min(1, best - twice) if inside else best - twice))
        if not len(hopeful):
            return best
        guesses, extras = guesses[hopeful], extras[hopeful]
        # A whole guess above the floor means that a game is lost, or that no line is known.
        losing = node.floor + node.weight
        share = 1 if self.table.equal else node.weight / self.table.problem.weight
        width = max(self.width, int(self._rescue * share)) if best > losing else self.width
        order = self.table.order(node.group, node.turns, guesses, extras, width)
        seen: set[Hashable] = set()
        tried = 0
        for guess, extra in zip(guesses[order].tolist(), extras[order].tolist(), strict=True):
            if len(seen) >= (width if best > losing else self.width) or best <= node.floor:
                break
            tried += 1
            if twice + extra + self._tolerance >= best:
                self.cut |= twice + extra < best
            elif (cost := self.value(node, guess, best, seen)) < best:
                best = node.upper = cost
                node.guess = guess
        if not self.cut and tried < len(extras) and best > node.floor:
            self.cut = bool(np.delete(extras, order[:tried]).min() < best - twice)
        return best

    def tally(self, node: Node, guess: int) -> tuple[int, int]:
        """The weighted guesses and the lost weight of the tree found for a solved guess."""
        weights = self.table.weights
        guesses, lost = node.weight, 0
        for pattern, group in self.table.groups(node.group, guess).items():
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
        if len(group) <= _SMALL:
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
        if 2 < turns < len(group) and node.upper == UNBOUNDED:
            node.doom = self._price * self._families.lost(group, turns, legal)
        node.floor = node.lower = 2 * weight + min(least, 0) + node.doom
        return node

    def _recall(self, node: Node) -> int:
        """Raise the floor by what the scans of other groups imply. Gives the rise."""
        rise = 0
        for legal in {node.legal, self.table.legal}:
            if legal in self._precedents:
                rise += node.raise_floor(self._precedents[legal].extra(node.group))
        return rise

    def _scan(self, node: Node) -> int:
        """Raise the floor to the least bound of any guess. Gives the rise."""
        table = self.table
        node.scanned = True
        if node.size > _SMALL and not table.equal:
            extra = int(table.extras(node.group, node.turns, node.legal, True)[1].min())
            if extra <= 0:
                return node.raise_floor(extra)
        guesses, extras = table.extras(node.group, node.turns, node.legal, False)
        at = int(extras.argmin())
        rise = node.raise_floor(int(extras[at]))
        if node.size > _SMALL and node.turns > 2:
            if node.legal not in self._precedents:
                self._precedents[node.legal] = Precedents(table.weights)
            least = table.least_with_wins(node.group, guesses, extras)
            self._precedents[node.legal].add(node.group, node.weight - least)
        else:
            _, groups = table.split(node.group, int(guesses[at]), 1)
            if node.turns == 2 or not groups:
                node.upper, node.guess = node.floor, int(guesses[at])
        return rise
