"""What we refuse to read. Each limit is well above real use; docs/formats.md lists them."""

MB = 1024**2
GB = 1024**3

MAX_FILES = 10_000
MAX_FILE_BYTES = 1 * GB
MAX_IMAGERY_BYTES = 16 * GB
"""Only the header of a raster is read, so its size costs no more than hashing it."""
MAX_TEXT_BYTES = 200 * MB
"""For what is parsed whole in memory: text, CSV, JSON and each XML part of an Office file."""
MAX_PAGES = 5_000
MAX_OCR_PAGES = 300
"""Pages and pictures of one file. The rest are reported as unread."""
MAX_CELLS = 5_000_000
MAX_FEATURES = 200_000
MAX_PIXELS = 120_000_000

MAX_ZIP_DEPTH = 4
MAX_UNZIPPED_BYTES = 32 * GB
MAX_ZIP_RATIO = 200
"""Applies once a zip expands past `RATIO_FROM_BYTES`: small files may shrink by any factor."""
RATIO_FROM_BYTES = 500 * MB

MAX_SECONDS = 180.0
"""For one file, or for one page or picture of OCR."""
MAX_MEMORY_BYTES = 4 * GB


def size_text(size: int) -> str:
    return f"{size / GB:.3g} GB" if size >= GB else f"{size / MB:.0f} MB"
