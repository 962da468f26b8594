"""Draws a layout as one HTML file, with no script and nothing to fetch."""

from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from registry_pipeline.reports.layout import COLOURS, Layout


def to_html(layout: Layout) -> str:
    return templates().get_template("layout.html").render(layout=layout, stylesheet=stylesheet())


def templates(*packages: str) -> Environment:
    """Ours, and those in the `templates` folder of these packages. Every value is escaped."""
    return Environment(
        loader=ChoiceLoader([PackageLoader(name) for name in (*packages, __package__)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def stylesheet() -> str:
    colours = " ".join(f"--{name}: #{colour};" for name, colour in COLOURS.items())
    rules = (files(__package__) / "templates" / "parts.css").read_text(encoding="utf-8")
    return f":root {{ {colours} }}\n{rules}"
