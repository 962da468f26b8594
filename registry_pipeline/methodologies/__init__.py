"""Extracts, normalizes and scores methodologies. Pure."""
