"""Text from pixels, on demand and offline."""
