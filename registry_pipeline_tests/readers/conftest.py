import io
import zipfile

import pytest

from registry_pipeline.readers.read import read_files, read_path
from registry_pipeline.readers.scan import scan_submission


@pytest.fixture
def read(tmp_path):
    """Read these bytes from a file whose name gives nothing away."""

    def read_bytes(data, name="file"):
        path = tmp_path / name
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return read_path(path)

    return read_bytes


@pytest.fixture(scope="session")
def read_all():
    def by_path(root):
        return {file.filepath: found for file, found in read_files(root, scan_submission(root))}

    return by_path


@pytest.fixture(scope="session")
def zipped():
    def pack(members):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in members.items():
                archive.writestr(name, data)
        return buffer.getvalue()

    return pack
