import json

import typer
from typer.testing import CliRunner

from mitopipe.cli.score import score


def run(predictions, truth, *options):
    app = typer.Typer()
    app.command()(score)
    arguments = [str(predictions), "--truth", str(truth), *options]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_json(csv):
    predicted, truth = csv("p", "a,0,0", "a,0,1", "a,99,0", "e"), csv("t", "a,9,0", "b,0,0", "e")
    outcome = run(predicted, truth, "--json", "--radius-um", "10", "--matching", "lenient")
    printed = json.loads(outcome.stdout)
    assert outcome.exit_code == 0
    assert [printed[key] for key in ("tp", "fp", "fn", "f1")] == [1, 1, 1, 0.5]
    assert printed["slides"]["e"]["precision"] is None
    assert printed["notes"] == [{"slide": "b", "reason": "not in the predictions", "counted": True}]


def test_the_table_shows_names_as_they_are(csv):
    rows = ["[/red]:smile:,0,0", "b,0,0"]
    lines = run(csv("p", rows[0]), csv("t", *rows)).stdout.splitlines()
    words = [" ".join(line.split()) for line in lines]
    assert "[/red]:smile: 1 0 0 1.000 1.000 1.000" in words
    assert "b 0 0 1 - 0.000 0.000" in words
    assert "2 slides 2 1 0 1 1.000 0.500 0.667 -" in words
    assert "Counted 1 (not in the predictions): b" in words


def test_a_failed_slide_is_named_and_sets_the_exit_code(results, corpus):
    outcome = run(results(a="ok", b="failed"), corpus, "--split", "val", "--source", "one")
    assert outcome.exit_code == 1
    assert "Counted 1 (failed: Why.): b" in outcome.stdout
    assert "Left out 1 (not in the predictions): c" in outcome.stdout


def test_a_group_of_few_cases_has_its_intervals_doubted(csv, tmp_path):
    truth = csv("t", *(f"s{number},0,0" for number in range(12)))
    (sheet := tmp_path / "sheet.csv").write_text("slide,organ\ns0,lung\ns1,lung\n")
    assert "too narrow" not in run(truth, truth).stdout
    assert "too narrow" in run(truth, truth, "--sheet", str(sheet), "--by", "organ").stdout
