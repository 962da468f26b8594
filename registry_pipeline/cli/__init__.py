"""The `registry-review` command."""
