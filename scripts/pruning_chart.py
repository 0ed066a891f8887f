#!/usr/bin/env python3
"""Draw the chart of docs/search.md.

    tabiya pruning --depth 12 --json | scripts/pruning_chart.py > docs/pruning.svg
"""

import json
import math
import sys

WIDTH, HEIGHT = 720, 380
LEFT, RIGHT, TOP, BOTTOM = 90, 630, 30, 330
DECADES = 7
COLORS = ["#777777", "#d55e00", "#b8860b", "#009e73", "#0072b2", "#a0459b"]


def text(x: float, y: float, words: object, anchor: str, color: str = "#333333") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{color}">{words}</text>'


def chart(nodes_by_technique: dict[str, list[int]]) -> list[str]:
    deepest = max(map(len, nodes_by_technique.values()))

    def x(depth: int) -> float:
        return LEFT + (RIGHT - LEFT) * (depth - 1) / max(1, deepest - 1)

    def y(nodes: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * (math.log10(nodes) - 1) / (DECADES - 1)

    shapes = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>']
    for nodes in (10**power for power in range(1, DECADES + 1)):
        shapes.append(f'<path d="M{LEFT} {y(nodes):.0f}H{RIGHT}" stroke="#e4e4e4"/>')
        shapes.append(text(LEFT - 8, y(nodes) + 4, f"{nodes:,}", "end"))
    shapes += [text(x(depth), BOTTOM + 18, depth, "middle") for depth in range(1, deepest + 1)]
    shapes.append(text((LEFT + RIGHT) / 2, BOTTOM + 38, "depth in plies", "middle"))
    shapes.append(text(LEFT - 8, TOP - 15, "nodes", "end"))
    for row, (color, (name, counts)) in enumerate(zip(COLORS, nodes_by_technique.items())):
        points = " ".join(f"{x(d):.0f},{y(n):.0f}" for d, n in enumerate(counts, 1))
        shapes.append(f'<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2.5"/>')
        shapes.append(text(RIGHT + 10, TOP + 4 + 20 * row, name, "start", color))
    return shapes


def main() -> None:
    nodes_by_technique: dict[str, list[int]] = {}
    for row in json.load(sys.stdin)["rows"]:
        if not row["skipped"]:
            nodes_by_technique.setdefault(row["technique"], []).append(row["nodes"])
    print(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="13">',
        *chart(nodes_by_technique),
        "</svg>",
        sep="\n",
    )


if __name__ == "__main__":
    main()
