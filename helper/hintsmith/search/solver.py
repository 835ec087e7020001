"""Branch and bound over weighted candidates, after Alex Selby's solver.

Every question carries a budget: an answer below it is exact, and any other is a lower bound.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np

from hintsmith.search.effort import Effort
from hintsmith.search.families import Families
from hintsmith.search.precedents import Precedents
from hintsmith.search.table import ANY, Group, Legal, Table

UNBOUNDED = 2**62
_SMALL = 12  # a group that its own candidates may well settle
_ALL_FIRST = 18  # a group that some guess may well tell wholly apart
# Proving that a line must lose costs far more than finding another first guess that does not.
_MOST_LOSING_WIDTH = 40
_MOST_BYTES = 64 * 2**20  # of what is remembered; past that, the solver starts afresh
_NODE_BYTES = 600  # roughly, beside its group and its legal guesses


@dataclass(slots=True, eq=False)
class Node:
    """A group of candidates with some turns left, and what is known of its cost."""

    group: Group
    turns: int
    legal: Legal
    weight: int
    size: int
    guess: int  # the best so far
    line: "Sequence[Node]" = ()  # the groups of three or more that `guess` leaves
    upper: int = UNBOUNDED  # what `guess` is known to achieve
    lower: int = 0  # no guess does better at the present width
    bound: int = 0  # no guess does better at any width
    forced_loss: int = 0  # the price of the losses that its families force
    scanned: bool = False  # whether `bound` has looked at every guess

    def raise_bound(self, excess: int) -> int:
        """Take in a lower bound on the excess. Gives the rise."""
        self.bound = max(self.bound, 2 * self.weight + self.forced_loss + excess)
        rise = max(0, self.bound - self.lower)
        self.lower += rise
        return rise


class Solver:
    """The search of one table. It remembers the nodes that it meets, up to _MOST_BYTES."""

    def __init__(self, table: Table, effort: Effort) -> None:
        self.table = table
        self.width = effort.widths[0]
        self.cut = False  # whether this pass has skipped a guess that might have been better
        self._losing_width = min(effort.losing_width, _MOST_LOSING_WIDTH)
        self._price = table.problem.price
        self._tolerance = 0 if table.equal else int(effort.tolerance * table.problem.weight)
        self._families = Families(table)
        self._precedents: dict[Legal, Precedents] = {}
        self._nodes: dict[Hashable, Node] = {}
        self._bytes = 0

    def widen(self, width: int) -> None:
        """Start a wider pass: lines found so far stand, but their claim to be best does not."""
        if self.cut:
            for node in self._nodes.values():
                node.lower = node.bound
        self.width, self.cut = width, False

    def node(self, group: Group, turns: int, legal: Legal) -> Node:
        """The one node of this group, turns and legal guesses."""
        key = (group, turns, legal)
        node = self._nodes.get(key)
        if node is None:
            self._remember(_NODE_BYTES + 8 * len(group) + legal.bit_length() // 7)
            node = self._nodes[key] = self._new_node(group, turns, legal)
        return node

    def _remember(self, size: int) -> None:
        """Make room for so many bytes. Only bounds are lost, as each node holds its own line."""
        self._bytes += size
        if self._bytes > _MOST_BYTES:
            self._nodes, self._precedents, self._bytes = {}, {}, size
            self._families.forget()

    def value(self, node: Node, guess: int, budget: int, seen: set[Hashable] | None = None) -> int:
        """The cost of a guess, if below the budget. One that splits as one in `seen` is skipped.

        Every group is bounded cheaply, then better, before any is searched. A guess below the
        budget leaves its groups in `node.line`.
        """
        table, turns = self.table, node.turns - 1
        table.meter.spend(15 + node.size // 4)
        cost, groups = table.split(node.group, guess, self._price if turns == 1 else 1)
        if turns == 1:
            return cost
        least_cost, children, line = cost, [], []
        for size, pattern, group, least in groups:
            if size == node.size:
                return UNBOUNDED
            child = self._child(node, guess, pattern, group)
            cost += child.lower - least
            if not child.scanned and size > _SMALL and cost < budget:
                cost += self._recall(child)
            if cost >= budget:
                return cost
            line.append(child)
            if child.lower < child.upper:
                children.append(child)
        if seen is not None:
            if (split := (least_cost, *line)) in seen:
                return UNBOUNDED
            seen.add(split)
        for child in sorted(children, key=_scan_order):
            if cost < budget and not child.scanned:
                cost += self._scan(child)
        if (cost := self._settle(children, cost, budget)) < budget:
            node.line = line
        return cost

    def _settle(self, children: list[Node], cost: int, budget: int) -> int:
        """Search the groups until their costs are known, or the sum reaches the budget.

        Raising a bound gets steeply dearer, so each group is asked only for its share of what is
        lacking. The smallest go first, and what they cannot give falls to the larger. If the lines
        already known fit the budget, nothing can be refuted, and each is settled at one go.
        """
        while cost < budget and (children := [c for c in children if c.lower < c.upper]):
            fits = cost + sum(child.upper - child.lower for child in children) < budget
            left = sum(child.size**2 for child in children)
            for child in reversed(children):
                if cost < budget:
                    share = budget if fits else -((cost - budget) * child.size**2 // left)
                    left -= child.size**2
                    cost -= child.lower
                    cost += self.solve(child, child.lower + share)
        return cost

    def least_rise(self, guess: int) -> int:
        """How far a first guess's cost must exceed its bound, going by its largest group alone."""
        precedents = self._precedents.get(self.table.legal)
        if precedents is None or self.table.problem.turns <= 3:
            return 0  # with fewer turns, `forced_loss` may have counted the same words
        self.table.meter.spend(15)
        group = self.table.largest_group(guess)
        return precedents.excess(group) + self.table.weights[int(group[0])]

    def solve(self, node: Node, budget: int) -> int:
        """The node's cost, if that is below the budget."""
        if node.lower >= min(budget, node.upper):
            return node.lower
        best, two_each = min(budget, node.upper), 2 * node.weight + node.forced_loss
        if node.bound < two_each:  # only a candidate can cost less than this
            best = self._improve(node, best, inside=True)
        if best > two_each:
            best = self._improve(node, best, inside=False)
        node.lower = best
        return best

    def _improve(self, node: Node, best: int, inside: bool) -> int:
        """Try the guesses that might beat the best cost so far, and give the new best."""
        two_each = 2 * node.weight + node.forced_loss
        if best <= node.bound + self._tolerance and best == node.upper:
            self.cut |= best > node.bound
            return best
        guesses, excesses = self.table.excesses(node.group, node.turns, node.legal, inside)
        hopeful = np.flatnonzero(
            excesses < (min(1, best - two_each) if inside else best - two_each)
        )
        if not len(hopeful):
            return best
        guesses, excesses = guesses[hopeful], excesses[hopeful]
        # A whole guess above the bound means that a game is lost, or that no line is known.
        losing = node.bound + node.weight
        share = 1 if self.table.equal else node.weight / self.table.problem.weight
        width = max(self.width, int(self._losing_width * share)) if best > losing else self.width
        order = self.table.order(node.group, node.turns, guesses, excesses, width)
        seen: set[Hashable] = set()
        tried = 0
        for guess, excess in zip(guesses[order].tolist(), excesses[order].tolist(), strict=True):
            if len(seen) >= (width if best > losing else self.width) or best <= node.bound:
                break
            tried += 1
            if two_each + excess + self._tolerance >= best:
                self.cut |= two_each + excess < best
            elif (cost := self.value(node, guess, best, seen)) < best:
                best = node.upper = cost
                node.guess = guess
        if not self.cut and tried < len(excesses) and best > node.bound:
            self.cut = bool(np.delete(excesses, order[:tried]).min() < best - two_each)
        return best

    def tally(self, node: Node, guess: int, line: Sequence[Node]) -> tuple[int, int]:
        """The weighted guesses and the lost weight of the tree found for a solved guess."""
        weights, children = self.table.weights, {child.group[0]: child for child in line}
        guesses, lost = node.weight, 0
        for group in self.table.groups(node.group, guess).values():
            first, runners_up = weights[group[0]], sum([weights[each] for each in group[1:]])
            if node.turns == 2:
                more = (first + runners_up, runners_up)
            elif len(group) <= 2:
                more = (first + 2 * runners_up, 0)
            else:
                child = children[group[0]]
                more = self.tally(child, child.guess, child.line)
            guesses, lost = guesses + more[0], lost + more[1]
        return guesses, lost

    def _child(self, node: Node, guess: int, pattern: int, group: Group) -> Node:
        """Candidates are always legal, so a group that they settle is the same in hard mode."""
        if not node.legal or len(group) <= _SMALL:
            child = self.node(group, node.turns - 1, ANY)
            if not node.legal or child.lower == child.upper:
                return child
        return self.node(group, node.turns - 1, self.table.narrow(node.legal, guess, pattern))

    def _new_node(self, group: Group, turns: int, legal: Legal) -> Node:
        """A node with the bound that its own candidates give, which settles most small ones."""
        weights = self.table.weights
        weight = len(group) if self.table.equal else sum([weights[member] for member in group])
        node = Node(group, turns, legal, weight, len(group), group[0])
        least = -weights[group[0]]
        if len(group) <= _SMALL:
            least, price = 1, self._price if turns == 2 else 1
            for guess, runners_up in self.table.candidate_splits(group):
                excess = runners_up * price - weights[guess]
                if excess < least:
                    least = excess
                    if turns == 2 or runners_up <= weights[group[-1]]:
                        node.upper, node.guess = 2 * weight + excess, guess
                if least <= -weights[guess]:
                    break
            node.scanned = least <= 0
        if 2 < turns < len(group) and node.upper == UNBOUNDED and (legal or not self.table.legal):
            node.forced_loss = self._price * self._families.lost(group, turns, legal)
        node.bound = node.lower = 2 * weight + min(least, 0) + node.forced_loss
        return node

    def _recall(self, node: Node) -> int:
        """Raise the bound by what the scans of other groups imply. Gives the rise."""
        rise = 0
        for legal in {node.legal, self.table.legal}:
            if legal in self._precedents:
                rise += node.raise_bound(self._precedents[legal].excess(node.group))
        return rise

    def _scan(self, node: Node) -> int:
        """Raise the bound to the least that any guess can cost. Gives the rise."""
        table = self.table
        node.scanned = True
        if node.size > _SMALL and not table.equal:
            excess = int(table.excesses(node.group, node.turns, node.legal, True)[1].min())
            if excess <= 0:
                return node.raise_bound(excess)
        guesses, excesses = table.excesses(node.group, node.turns, node.legal, False)
        at = int(excesses.argmin())
        rise = node.raise_bound(int(excesses[at]))
        if node.size > _SMALL and node.turns > 2:
            if node.legal not in self._precedents:
                self._precedents[node.legal] = Precedents(table.weights)
            least = table.least_with_wins(node.group, guesses, excesses)
            self._remember(self._precedents[node.legal].add(node.group, node.weight - least))
        else:
            _, groups = table.split(node.group, int(guesses[at]), 1)
            if node.turns == 2 or not groups:
                node.upper, node.guess = node.bound, int(guesses[at])
        return rise


def _scan_order(node: Node) -> float:
    """Lowest for the node whose bound a scan is likely to raise most, for the work that it takes.

    The root is roughly the share of a large group that the best guess puts first.
    """
    return node.lower / node.weight + sqrt(_ALL_FIRST / node.size)
