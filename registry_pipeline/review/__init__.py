"""Classifies, judges and validates. Pure: no I/O and no clock."""
