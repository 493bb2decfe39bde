"""Games of heaps by plain recursion over whole histories."""
from dataclasses import dataclass
from typing import Callable


@dataclass
class Rules:
    moves: list  # each gives the positions that it can make of a tuple of heaps
    is_over: Callable
    last_wins: Callable = lambda heaps: True
    allows: Callable = lambda move, history: True
    counts_gift: bool = True  # a win by the other's losing move counts as a move

    def turns(self, heaps, history):
        return [(after, history + (number,)) for number, move in enumerate(self.moves)
                if self.allows(number, history) for after in move(heaps) if min(after) >= 0]

    def winner(self, heaps, history):
        """Who has won, as 0 or 1, and with which move of the game; or None."""
        made = len(history)
        if self.is_over(heaps) and not self.last_wins(heaps):
            return made % 2, made + 1 if self.counts_gift else made - 1
        if self.is_over(heaps) or not self.turns(heaps, history):
            return (made + 1) % 2, made
        return None

    def forces(self, player, moves, heaps, history=()):
        last = 2 * moves - 1 + player
        if result := self.winner(heaps, history):
            return result[0] == player and result[1] <= last
        if len(history) >= last + (not self.counts_gift):
            return False
        join = any if len(history) % 2 == player else all
        return join(self.forces(player, moves, *turn) for turn in self.turns(heaps, history))

    def may(self, player, moves, heaps, history=()):
        last = 2 * moves - 1 + player
        if len(history) == last and not self.counts_gift:
            return not self.is_over(heaps) and self.forces(player, moves, heaps, history)
        if result := self.winner(heaps, history):
            return result == (player, last)
        return len(history) < last and any(self.may(player, moves, *turn)
                                           for turn in self.turns(heaps, history))

    def holds(self, claim, heaps):
        name, kind, moves = claim.split()
        player, moves = int(name == "second"), int(moves)
        if kind == "may":
            return self.may(player, moves, heaps)
        sooner = kind == "in" and self.forces(player, moves - 1, heaps)
        return self.forces(player, moves, heaps) and not sooner

    def values(self, claim, known, sizes):
        return [size for size in sizes if not self.winner((*known, size), ())
                and self.holds(claim, (*known, size))]


def on_heap(change, suits=lambda heap, heaps: True):
    """The move that changes one heap. `change` gives None where it cannot."""
    return lambda heaps: [heaps[:i] + (change(heap),) + heaps[i + 1:]
                          for i, heap in enumerate(heaps)
                          if suits(heap, heaps) and change(heap) is not None]


PICKS = {
    "least": lambda values: values[:1],
    "greatest": lambda values: values[-1:],
    "2 least": lambda values: values[:2] if values[1:] else [],
    "2 greatest": lambda values: values[-2:] if values[1:] else [],
    "extremes": lambda values: values[:1] + values[-1:],
    "all": lambda values: values,
    "count": lambda values: [len(values)],
    "sum": lambda values: [sum(values)] if values else [],
}
