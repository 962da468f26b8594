import ctypes
import os
import re
import subprocess
import sys

import pytest

from registry_pipeline.model.errors import UnreadableFileError
from registry_pipeline.readers import limits
from registry_pipeline.readers.isolation import isolated


def test_one_child_serves_every_call():
    assert isolated(os.getpid) == isolated(os.getpid) != os.getpid()


def test_a_native_crash_costs_one_call():
    with pytest.raises(UnreadableFileError, match="crashed"):
        isolated(ctypes.string_at, 0)
    assert isolated(abs, -1) == 1


def test_a_hang_in_native_code_costs_one_call(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", 0.3)
    with pytest.raises(UnreadableFileError, match=r"more than 0\.3 seconds"):
        isolated(re.match, "(a+)+$", "a" * 60 + "b")
    assert isolated(abs, -1) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="the memory limit is Linux's")
def test_memory_is_limited():
    with pytest.raises(UnreadableFileError, match="4 GB of memory"):
        isolated(bytes, 2 * limits.MAX_MEMORY_BYTES)


def test_a_library_that_prints_does_not_garble_the_answer():
    assert isolated(os.write, 1, b"noise") == 5


def test_the_parent_loads_no_reader_and_leaves_no_child(tmp_path):
    (tmp_path / "a.csv").write_text('id,WKT\n1,"POLYGON((1 52,1.01 52,1 52.01,1 52))"\n')
    script = """
import os, pathlib, sys
from registry_pipeline.readers import isolation, read
assert read.read_path(pathlib.Path(sys.argv[1])).layers
assert not {"numpy", "shapely", "lxml", "pypdfium2"} & set(sys.modules)
assert not isolation.isolated(eval, "'pandas' in __import__('sys').modules")
print(isolation.isolated(os.getpid))
"""
    child = int(subprocess.check_output([sys.executable, "-c", script, tmp_path / "a.csv"]))
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)
