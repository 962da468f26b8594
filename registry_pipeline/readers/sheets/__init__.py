"""Workbooks and delimited text, which become the same sheets."""
