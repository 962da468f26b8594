"""Rewrite the bundled examples: `python -m registry_pipeline_tests.generator`."""

import shutil

from registry_pipeline_tests.generator import EXAMPLES, examples, write

if __name__ == "__main__":
    for name, files in examples().items():
        shutil.rmtree(EXAMPLES / name, ignore_errors=True)
        print(f"{write(files, EXAMPLES / name)}: {len(files)} files")
