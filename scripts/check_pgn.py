#!/usr/bin/env python3
"""Check that python-chess reads the same games from two PGN files.

    tabiya pgn games.pgn > export.pgn
    scripts/check_pgn.py games.pgn export.pgn

Tags, moves, comments, NAGs and variations must agree. The first difference
ends the script with status 1.
"""

import sys
from collections.abc import Iterator
from itertools import zip_longest

import chess.pgn


def describe_node(node: chess.pgn.GameNode) -> str:
    comments = [node.starting_comment.split(), node.comment.split()]
    return f"ply {node.ply()}: {node.move} {sorted(node.nags)} {comments}"


def describe_file(path: str) -> Iterator[str]:
    with open(path, encoding="utf-8-sig") as file:
        while (game := chess.pgn.read_game(file)) is not None:
            if game.errors:
                sys.exit(f"{path}: {game.errors[0]}")
            yield str(sorted(game.headers.items()))
            pending: list[chess.pgn.GameNode] = [game]
            while pending:
                node = pending.pop()
                yield f"{describe_node(node)}, {len(node.variations)} replies"
                pending.extend(node.variations)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    for first, second in zip_longest(*map(describe_file, sys.argv[1:])):
        if first != second:
            sys.exit(f"{sys.argv[1]} has {first}\n{sys.argv[2]} has {second}")
