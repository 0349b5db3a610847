import json

import pytest

from mitopipe.bundle import Bundle
from mitopipe.core.errors import ModelError
from tests.planted import MANIFEST


@pytest.fixture
def folder(tmp_path):
    Bundle(tmp_path, MANIFEST).with_files({"detector.bin": b"weights"}).save()
    return tmp_path


def test_the_hash_follows_the_files(folder):
    bundle = Bundle.open(folder)
    assert bundle.read("detector.bin") == b"weights"
    assert bundle.with_files({"detector.bin": b"other"}).sha256 != bundle.sha256


def test_a_changed_or_missing_file_is_refused(folder):
    (folder / "detector.bin").write_bytes(b"weightz")
    with pytest.raises(ModelError, match=r"detector\.bin: its checksum"):
        Bundle.open(folder).read("detector.bin")
    (folder / "detector.bin").unlink()
    with pytest.raises(ModelError, match=r"detector\.bin: No such file"):
        Bundle.open(folder).read("detector.bin")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format_version": 2}, "newer mitopipe"),
        ({"files": {"../secret": ""}}, "files"),
        ({"detector": {"architecture": "print(1)", "mpp": 0.5}}, "yolo-mini"),
        ({"classifier": {"architecture": "hf-hub:a/b", "mpp": 0.5, "input_px": 48}}, "pattern"),
    ],
)
def test_a_manifest_cannot_name_code_downloads_or_other_folders(folder, change, cause):
    path = folder / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(ModelError, match=cause):
        Bundle.open(folder)
