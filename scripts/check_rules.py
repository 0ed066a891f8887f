#!/usr/bin/env python3
"""Check Tabiya's account of some games against python-chess.

TestRandomGamesAgreeWithPythonChess in movegen writes the account to standard
input. A game is a line "standard" or "chess960", then a line for each
position, with these fields between tabs:

    FEN, outcome, claimable draw, legal moves, move played, move=SAN pairs

The first difference ends the script with status 1.
"""

import sys
from collections import Counter
from collections.abc import Iterable

import chess

REASONS = {
    chess.Termination.CHECKMATE: "checkmate",
    chess.Termination.STALEMATE: "stalemate",
    chess.Termination.INSUFFICIENT_MATERIAL: "insufficient material",
    chess.Termination.FIVEFOLD_REPETITION: "fivefold repetition",
    chess.Termination.SEVENTYFIVE_MOVES: "seventy-five-move rule",
}


def outcome(board: chess.Board) -> str:
    found = board.outcome()
    return f"{found.result()} {REASONS[found.termination]}" if found else "* not over"


def claim(board: chess.Board) -> str:
    if board.is_fifty_moves():
        return "fifty-move rule"
    # A third occurrence takes eight reversible plies, and the test is slow.
    if board.halfmove_clock >= 8 and board.is_repetition(3):
        return "threefold repetition"
    return "not over"


def check_position(board: chess.Board, fields: list[str]) -> None:
    """Compare one line with the board, and play its move."""
    played, pairs = fields[4:]
    legal = {move.uci(): move for move in board.generate_legal_moves()}
    expected = [board.fen(), outcome(board), claim(board), " ".join(sorted(legal))]
    for ours, theirs in zip(fields, expected, strict=False):
        if ours != theirs:
            sys.exit(f"{board.fen()}: Tabiya has {ours!r}, python-chess {theirs!r}")
    for pair in pairs.split():
        uci, san = pair.split("=", 1)
        if san != board.san(legal[uci]):
            sys.exit(f"{board.fen()}: {uci} is {board.san(legal[uci])}, not {san}")
    if played:
        board.push(legal[played])


def check(lines: Iterable[str]) -> Counter[str]:
    seen: Counter[str] = Counter()
    board = chess.Board()
    variant = ""
    for line in lines:
        fields = line.rstrip("\n").split("\t")
        if len(fields) == 1:
            variant = fields[0]
            seen.update(["games", variant])
            continue
        if variant:
            board = chess.Board(fields[0], chess960=variant == "chess960")
            variant = ""
        check_position(board, fields)
        seen["positions"] += 1
        if not fields[4]:
            seen[fields[1]] += 1
    return seen


if __name__ == "__main__":
    for name, count in sorted(check(sys.stdin).items()):
        print(f"{name}: {count}")
