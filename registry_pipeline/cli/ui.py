"""`ui`."""

from typing import Annotated

import typer

from registry_pipeline.workflow.status import UI_PORT

app = typer.Typer()


@app.command()
def ui(port: Annotated[int, typer.Option(min=1, max=65535)] = UI_PORT) -> None:
    """Serve the Dagster UI, and watch the inbox while it runs."""
    from registry_pipeline.workflow.ui import serve_ui

    serve_ui(port, lambda url: typer.echo(f"The Dagster UI is at {url}. Ctrl-C stops it."))
