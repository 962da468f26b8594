"""Settings for a process of our own, which a library must not make for its host."""

import atexit
import gc
import os


def tune_process() -> None:
    # Looking for plugins reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Imports and documents are objects that live on, and searching them is a fifth of a review.
    gc.set_threshold(400_000)
    atexit.register(gc.freeze)
