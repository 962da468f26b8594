"""Settings for a process of our own, which a library must not make for its host."""

import atexit
import gc


def collect_garbage_seldom() -> None:
    """Imports and documents are objects that live on. Searching them is a fifth of a review."""
    gc.set_threshold(400_000)
    atexit.register(gc.freeze)
