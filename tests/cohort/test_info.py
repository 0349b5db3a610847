import json
import shutil

from tests.cohort.runs import outline, slide
from tests.processes import run_mitopipe


def test_info_says_what_opens_at_which_scale_and_what_will_be_refused(tmp_path):
    shutil.copy(slide(tmp_path / "a.tif"), tmp_path / "copy.tif")
    slide(tmp_path / "dpi.tif", mpp=352.8)
    (tmp_path / "broken.svs").write_text("no slide")
    before = set(tmp_path.iterdir())
    done = run_mitopipe("info", tmp_path)
    assert (done.returncode, done.stderr) == (1, "") and set(tmp_path.iterdir()) == before
    for text in (
        "400 × 200 px, 1 level, 0.25 µm/px from TIFF resolution tags",
        f"copy.tif\n  TIFF, 400 × 200 px, 1 level, 0.25 µm/px from TIFF resolution tags\n"
        f"  Duplicate of {tmp_path / 'a.tif'}",
        "Refused: its pixel size is 352.8",
        "Slides: 4. Open: 2. Refused: 2. Duplicates: 1.",
    ):
        assert text in done.stdout


def test_info_takes_a_sheet_and_the_flags_as_detect_does(tmp_path):
    for number, name in enumerate("abc"):
        slide(tmp_path / f"{name}.tif", number, mpp=None)
    outline(tmp_path / "empty.geojson", 0)
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("path,mpp_x,mpp_y,regions\na.tif,0.3,0.31,\nb.tif,,,\nc.tif,,,empty.geojson")
    a, b, c = json.loads(run_mitopipe("info", sheet, "--mpp", 0.5, "--json").stdout)
    assert (a["mpp"], a["mpp_source"], a["refusal"]) == ([0.3, 0.31], "override", "")
    assert (b["mpp"], b["size_px"], b["duplicate_of"]) == ([0.5, 0.5], [400, 200], None)
    assert "empty.geojson" in c["refusal"]
