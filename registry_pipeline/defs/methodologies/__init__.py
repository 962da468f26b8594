"""The assets by methodology, and the walk down the sources that feeds them."""
