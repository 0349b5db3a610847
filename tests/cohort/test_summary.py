from mitopipe.cli.summary import print_summary
from mitopipe.cohort.run import Run
from mitopipe.results import Row


def test_the_console_names_a_large_loss_of_tissue_but_not_a_trace(tmp_path, capsys):
    counts = {"mitoses": 2, "tissue_mm2": 1, "mitoses_per_mm2": 2, "hotspot_area_mm2": 2}
    hotspot = {"hotspot_count": 2, "hotspot_tissue_mm2": 1}
    row = Row(
        slide="a", path="a.tif", status="ok", blurred_mm2=0.5, pen_mm2=0.01, **counts, **hotspot
    )
    print_summary(Run([row], 0, [], []), tmp_path)
    assert capsys.readouterr().out.splitlines()[0].endswith("hotspot; 0.5 mm² left out as blur")
