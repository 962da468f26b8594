"""`mcp`."""

import typer

app = typer.Typer()


@app.command()
def mcp() -> None:
    """Serve an agent over the Model Context Protocol, on standard input and output."""
    from registry_pipeline.mcp.server import serve

    serve()
