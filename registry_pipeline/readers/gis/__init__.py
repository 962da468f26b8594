"""Map layers and imagery metadata."""
