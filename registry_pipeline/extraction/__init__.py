"""Locates sections and reads facts from them. Pure."""
