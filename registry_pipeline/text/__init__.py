"""Dates, quantities, names and normalizing: pure functions of a string."""
