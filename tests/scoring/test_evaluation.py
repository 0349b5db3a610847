import pytest

from mitopipe.annotations import LabelledImage
from mitopipe.core.errors import MitopipeError, SettingsError, TableError
from mitopipe.scoring import Counts, Note, score
from mitopipe.scoring.pairing import pair_slides
from mitopipe.scoring.predictions import Prediction

HIT, MISS = Counts(tp=1), Counts(fn=1)


def test_a_slide_absent_from_a_csv_has_no_points_there(csv):
    predicted, truth = csv("p", "a,1,1", "b,1,1", "e"), csv("t", "a,2,2", "c,1,1", "e")
    evaluation = score(predicted, truth)
    assert evaluation.slides == {"a": HIT, "b": Counts(fp=1), "c": MISS, "e": Counts()}
    assert evaluation.notes == [
        Note("b", "not in the truth", counted=True),
        Note("c", "not in the predictions", counted=True),
    ]
    skipped = score(predicted, truth, unpaired="skip")
    assert (skipped.total, [note.counted for note in skipped.notes]) == (HIT, [False, False])


def test_a_csv_without_rows_misses_everything(csv):
    assert score(csv("p"), csv("t", "a,1,1"), matching="confident").total == MISS


def test_a_run_on_part_of_a_corpus_is_scored_on_that_part(results, corpus):
    folder = results(a="ok", d="ok", open="ok", stray="failed")
    evaluation = score(folder, corpus, split="val")
    assert (evaluation.slides, evaluation.incomplete) == ({"a": HIT}, [])
    assert {note.slide: note.reason for note in evaluation.notes if not note.counted} == {
        "b": "not in the predictions",
        "c": "not in the predictions",
        "d": "outside the selection",
        "open": "unlabelled in the truth",
        "stray": "not in the truth; failed: Why.",
    }
    assert score(folder, corpus, split="val", unpaired="count").total == Counts(tp=1, fn=2)


def test_a_failed_slide_misses_its_marks(results, corpus):
    folder = results(a="failed", b="partial", c="no_tissue", d="ok")
    evaluation = score(folder, corpus, source="one", matching="confident")
    assert evaluation.slides == {"a": MISS, "b": HIT, "c": MISS, "d": HIT}
    assert evaluation.incomplete == ["a", "b"]
    assert evaluation.notes[:2] == [
        Note("a", "failed: Why.", True),
        Note("b", "partial: Why.", True),
    ]


def test_the_folder_of_one_slide(results, corpus, monkeypatch):
    monkeypatch.chdir(results(a="ok", b="ok") / "b")
    assert score(".", corpus).slides == {"b": HIT}


def test_a_name_that_fits_two_images_needs_a_selection(csv, corpus):
    folder = csv("p", "twin,1,1")
    with pytest.raises(TableError, match=r"'twin' fits both .*twin\.png.*--source"):
        score(folder, corpus)
    assert score(folder, corpus, source="two").total == Counts(fp=1)


def test_names_that_never_pair_are_an_error_not_a_zero(csv):
    with pytest.raises(TableError, match=r"'a1'.*'a'.*share no slide name"):
        score(csv("p", "a1,1,1"), csv("t", "a,1,1"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "no slide to score"),
        ({"split": "test"}, "among: train, val"),
        ({"unpaired": "drop"}, "Use auto, count, skip"),
    ],
)
def test_nothing_to_score(results, corpus, options, message):
    with pytest.raises(MitopipeError, match=message):
        score(results(open="ok"), corpus, **options)


def test_a_selection_needs_its_column(csv):
    with pytest.raises(SettingsError, match="No slide has a column 'split'"):
        score(csv("p", "a"), csv("t", "a"), split="val")


def test_names_pair_despite_case_and_dropped_zeros_unless_two_fit(csv):
    truth = csv("truth", "007,1,1", "Case,1,1", "01,1,1", "001,1,1", "b,1,1")
    evaluation = score(csv("found", "7,1,1", "case.svs,1,1", "1,1,1", "b,1,1"), truth)
    assert evaluation.total == Counts(3, 1, 2)
    assert [note.slide for note in evaluation.notes if "spelt" in note.reason] == ["007", "Case"]


@pytest.mark.parametrize(
    "rows",
    [
        "case\na,C0\nb,c0\nc,C0",
        "case,patient\na,C0,P\nb,C1,P\nc,C2,P",
        "case,source\na,C0,UMC\nb,C0,umc\nc,C0,Umc",
    ],
)
def test_one_patient_is_one_case_with_or_without_marks(rows, csv, tmp_path):
    predicted, truth = csv("p", "a,1,1", "b,1,1", "c,1,1"), csv("t", "a,1,1", "b,1,1")
    (sheet := tmp_path / "sheet.csv").write_text(f"slide,{rows}")
    assert score(predicted, truth, sheet=sheet).cases == {"C0": Counts(2, 1)}


@pytest.mark.parametrize("where", [{"case": "P"}, {"source": "lab"}, {"scanner": "B"}])
def test_a_selection_may_name_what_only_the_run_says(where, tmp_path):
    header = "slide,x_um,y_um"
    (run := tmp_path / "run.csv").write_text(
        f"{header},case,source,scanner\na,1,1,P,lab,B\nb,9,90,Q,other,"
    )
    (truth := tmp_path / "truth.csv").write_text(f"{header},scanner\na,1,1,\nb,1,1,A")
    assert score(run, truth, where=where).total == Counts(1)


def test_a_slide_without_predictions_stays_in_its_case(csv, tmp_path):
    (run := tmp_path / "run.csv").write_text("slide,x_um,y_um,source\na,1,1,Lab")
    (sheet := tmp_path / "sheet.csv").write_text("slide,case\na,P\nb,P")
    assert score(run, csv("t", "a,1,1", "b,1,1"), sheet=sheet).cases == {"P": Counts(1, 0, 1)}


def test_a_case_with_and_without_a_source_is_refused(csv, tmp_path):
    (sheet := tmp_path / "sheet.csv").write_text("slide,case,source\na,P,lab\nb,P,")
    with pytest.raises(TableError, match="'b' has no source"):
        score(csv("p", "a,1,1"), csv("t", "a,1,1", "b,1,1"), sheet=sheet)


def test_a_spoilt_patient_is_blamed_on_the_predictions(csv, tmp_path):
    (run := tmp_path / "run.csv").write_text("slide,x_um,y_um,patient\na,1,1,P\nb,1,1,#N/A")
    with pytest.raises(TableError, match=r"run\.csv, line 3: patient '#N/A'"):
        score(run, csv("t", "a,1,1", "b,1,1"))


def test_the_sheet_groups_a_slide_that_has_no_marks(csv, tmp_path):
    predicted, truth = csv("p", "a,1,1", "b,1,1", "c,1,1"), csv("t", "a,1,1")
    (sheet := tmp_path / "sheet.csv").write_text("slide,case,scanner\na,P,A\nb,P,a\nc,Q,B\n")
    groups = score(predicted, truth, sheet=sheet).by("scanner")
    assert {name: g.counts for name, g in groups.items()} == {"A": Counts(1, 1), "B": Counts(0, 1)}
    assert score(predicted, truth, sheet=sheet).cases == {"P": Counts(1, 1), "Q": Counts(0, 1)}
    assert score(predicted, truth, sheet=sheet, where={"scanner": "A"}).total == Counts(1, 1)


@pytest.mark.parametrize(
    "files", [{"a": "a.svs", "a-3fa4b2c9": "a.ndpi"}, {"2": "1.tiff", "1": "2.tiff"}]
)
def test_a_whole_file_name_in_the_truth_wins_over_the_name_of_a_row(tmp_path, files):
    predictions = [Prediction(name, f"/scans/{file}") for name, file in files.items()]
    image = LabelledImage(name="x", file=list(files.values())[1], label_path=tmp_path)
    assert pair_slides(predictions, [image], {"x"})["x"] == (predictions[1], image)
