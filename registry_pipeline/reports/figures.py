"""The boundary map and bar charts, as SVG that needs nothing from outside."""

import math
import textwrap
from collections.abc import Sequence
from html import escape
from itertools import cycle

from registry_pipeline.model.report import Bar, Boundary
from registry_pipeline.reports.layout import COLOURS, Figure, printable

_WIDTH, _MAP_HEIGHT, _MARGIN = 640, 270, 28
_METRES_PER_DEGREE = 111_195
LAYER_COLOURS = {"green": "good", "blue": "human", "brown": "warn", "purple": "open"}
"""Taken in turn by a map's layers."""


def boundary_map(boundaries: Sequence[Boundary]) -> Figure | None:
    """North up, with a scale bar. One flat projection is true enough at a farm's size."""
    points = [p for boundary in boundaries for polygon in boundary.polygons for p in polygon[0]]
    if not points:
        return None
    # Longitudes are taken from the first point, so that a farm on the date line stays whole.
    origin = points[0][0]
    xs, ys = [(x - origin + 180) % 360 - 180 for x, _ in points], [y for _, y in points]
    mid_x, mid_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    squeeze = math.cos(math.radians(mid_y))
    scale = 1 / max(
        (max(xs) - min(xs)) * squeeze / (_WIDTH - 2 * _MARGIN),
        (max(ys) - min(ys)) / (_MAP_HEIGHT - 2 * _MARGIN),
        1e-9,
    )

    def at(x: float, y: float) -> str:
        east = ((x - origin + 180) % 360 - 180 - mid_x) * squeeze
        return f"{_WIDTH / 2 + east * scale:.1f} {_MAP_HEIGHT / 2 - (y - mid_y) * scale:.1f}"

    shapes = [f'<rect width="{_WIDTH}" height="{_MAP_HEIGHT}" fill="#{COLOURS["shade"]}"/>']
    for boundary, colour in zip(boundaries, cycle(COLOURS[c] for c in LAYER_COLOURS.values())):
        for polygon in boundary.polygons:
            path = "".join(f"M{'L'.join(at(*point) for point in ring)}Z" for ring in polygon)
            shapes.append(
                f'<path d="{path}" fill="#{colour}" fill-opacity=".22" fill-rule="evenodd" '
                f'stroke="#{colour}" stroke-linejoin="round"/>'
            )
    centre = _position((origin + mid_x + 180) % 360 - 180, mid_y)
    shapes += [
        _scale_bar(_METRES_PER_DEGREE / scale),
        f'<path d="M{_WIDTH - 18} 10l5 14l-5-3l-5 3z" fill="#{COLOURS["ink"]}"/>',
        _text(_WIDTH - 18, 37, "N", "middle"),
        _text(_WIDTH - 10, _MAP_HEIGHT - 10, f"Centre {centre}", "end"),
    ]
    return _figure(shapes, _MAP_HEIGHT, f"Map of the project boundary, centred on {centre}")


def bar_chart(bars: Sequence[Bar], description: str) -> Figure:
    ends = [0.0, *(end for bar in bars for end in (bar.start, bar.end))]
    left, right = 200, _WIDTH - 110
    low, scale = min(ends), (right - left) / (max(ends) - min(ends) or 1)
    shapes, top = [], 4.0
    for bar in bars:
        lines = textwrap.wrap(bar.label, 32) or [""]
        height = 13 * len(lines) + (9 if len(bars) < 16 else 2)
        x = left + (min(bar.start, bar.end) - low) * scale
        width = max(abs(bar.end - bar.start) * scale, 1)
        colour = COLOURS["good" if bar.end >= bar.start else "warn"]
        first = top + (height - 13 * len(lines)) / 2 + 10
        shapes += [
            *(_text(left - 10, first + 13 * n, line, "end") for n, line in enumerate(lines)),
            f'<rect x="{x:.1f}" y="{top + 2}" width="{width:.1f}" height="{height - 4}" '
            f'fill="#{colour}" fill-opacity=".8"/>',
            _text(x + width + 6, top + height / 2 + 4, bar.text, "start"),
        ]
        top += height
    shapes.append(f'<path d="M{left - low * scale:.1f} 0V{top + 4}" stroke="#{COLOURS["muted"]}"/>')
    return _figure(shapes, top + 4, description)


def _scale_bar(metres_per_unit: float) -> str:
    most = 120 * metres_per_unit
    power = 10 ** math.floor(math.log10(most))
    metres = max(step * power for step in (1, 2, 5) if step * power <= most)
    length, y = metres / metres_per_unit, _MAP_HEIGHT - 10
    bar = f'<path d="M10 {y - 6}v5h{length:.1f}v-5" fill="none" stroke="#{COLOURS["ink"]}"/>'
    words = f"{metres / 1000:g} km" if metres >= 1000 else f"{metres:g} m"
    return bar + _text(length + 16, y, words, "start")


def _position(longitude: float, latitude: float) -> str:
    return f"{abs(latitude):.4f}° {'NS'[latitude < 0]}, {abs(longitude):.4f}° {'EW'[longitude < 0]}"


def _text(x: float, y: float, text: str, anchor: str) -> str:
    words = escape(printable(text))
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{words}</text>'


def _figure(shapes: Sequence[str], height: float, description: str) -> Figure:
    description = printable(description)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" role="img" '
        f'aria-label="{escape(description)}" font-family="Libertinus Serif, Georgia, serif" '
        f'font-size="11" fill="#{COLOURS["ink"]}">{"".join(shapes)}</svg>'
    )
    # A long chart shrinks until it fits the height of a page.
    return Figure(svg, description, width_pt=min(540, 400 * _WIDTH / height))
