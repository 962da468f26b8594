"""The use cases that the command line, the review page and the MCP server share."""
