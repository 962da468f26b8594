"""DuckDB files, the content cache and the decision log."""
