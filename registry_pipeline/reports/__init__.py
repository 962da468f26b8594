"""Formats a finished review. Decides nothing."""
