"""Word files, web pages, Markdown and plain text."""
