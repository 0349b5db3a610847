import pytest

from mitopipe.core.errors import SettingsError
from mitopipe.core.settings import Settings, read_config


def load(tmp_path, text):
    path = tmp_path / "settings.yaml"
    path.write_text(text, encoding="utf-8")
    return Settings().updated(read_config(path), path)


@pytest.mark.parametrize(
    "text", ["threshold: 0.25", "\ufeff# mine\r\n\r\nthreshold: '0.25'\r\n", "threshold: 25e-2"]
)
def test_files_as_people_save_them(tmp_path, text):
    assert load(tmp_path, text) == Settings(threshold=0.25)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("treshold: 0.5", "treshold: unknown name"),
        ("threshold: 50", "less than or equal to 1"),
        ("threshold: .nan", "threshold"),
        ("threshold: true", "threshold: true and false mean nothing"),
        ("threshold: 2020-13-45", "not valid YAML"),
        ("detector_views: flip_x, rot90", "such as [flip_x, rot90]"),
        ("threshold: 0.5\n\ttile_px: 512", "line 2"),
        ("threshold: 0,5", "valid number"),
        ("detector_views: [sideways]", "flip_x"),
        ("detector_views: [rot90, rot90]", "twice"),
        ("tile_px: 128\noverlap_px: 128", "at most half"),
        ("threshold: 0.2\nthreshold: 0.7", "duplicate key"),
        ("threshold = 0.5", "not a mapping"),
        ("threshold: [", "line 1"),
        ("threshold: !!python/object/apply:os.getcwd []", "constructor"),
    ],
)
def test_a_wrong_file_is_refused_with_its_name_and_the_cause(tmp_path, text, cause):
    with pytest.raises(SettingsError, match=r"settings\.yaml") as caught:
        load(tmp_path, text)
    assert cause in str(caught.value)


def test_a_file_in_another_encoding_is_refused_with_the_remedy(tmp_path):
    (path := tmp_path / "settings.yaml").write_text("merge_radius_um: 5  # µm", "cp1252")
    with pytest.raises(SettingsError, match=r"settings\.yaml.*Save it as UTF-8"):
        read_config(path)
