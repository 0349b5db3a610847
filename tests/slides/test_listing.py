import pytest

from mitopipe.core.errors import SlideError
from mitopipe.slides import fingerprint, list_slides, open_slide, read_header, slide_files
from mitopipe.slides.tiff_reader import PageReader
from tests.slide_files import texture, write_svs, write_tiff

PIXELS = texture(200, 160)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def test_the_parts_of_a_slide_are_not_slides(tmp_path):
    mirax = {"a.mrxs": "", "a/Slidedat.ini": "", "a/preview.jpg": ""}
    hamamatsu = {"b.vms": "ImageFile=b0.jpg\r\nMacroImage=b1.jpg\r\n", "b0.jpg": "", "b1.jpg": ""}
    write(tmp_path, mirax | hamamatsu | {"c/d.SVS": "", "c/._d.SVS": "", "README": "", "e.txt": ""})
    assert list_slides(tmp_path) == [tmp_path / name for name in ("a.mrxs", "b.vms", "c/d.SVS")]
    for files in (mirax, hamamatsu):
        paths = [tmp_path / name for name in files]
        assert slide_files(paths[0]) == sorted(paths)


@pytest.mark.parametrize(
    ("files", "missing"),
    [
        ({"a.mrxs": ""}, "a/Slidedat.ini"),
        ({"a.mrxs": "", "a/Slidedat.ini": "[DATAFILE]\r\nFILE_0 = Data0.dat\r\n"}, "a/Data0.dat"),
        ({"a.vms": "ImageFile(1,0)=a_1.jpg\n"}, "a_1.jpg"),
    ],
)
def test_a_missing_part_is_named(tmp_path, files, missing):
    write(tmp_path, files)
    with pytest.raises(SlideError, match=f"{missing} is missing"):
        open_slide(tmp_path / next(iter(files)))


def test_a_fingerprint_follows_the_content_and_not_the_name(tmp_path):
    a, b = (write_tiff(tmp_path / name, PIXELS) for name in ("a.tif", "b.tif"))
    assert fingerprint(a) == fingerprint(b) != fingerprint(write_tiff(b, PIXELS[::-1]))


def test_a_header_tells_what_opening_would_without_decoding(tmp_path, monkeypatch):
    monkeypatch.setattr(PageReader, "_tile", None)
    good = read_header(write_svs(tmp_path / "a.svs", PIXELS))
    assert (good.format, good.size_px, good.levels) == ("Aperio SVS", (200, 160), 2)
    assert (good.mpp, good.mpp_source, good.refusal) == ((0.25, 0.25), "Aperio description", "")
    bad = read_header(path := write_tiff(tmp_path / "b.tif", PIXELS, 1000))
    with pytest.raises(SlideError) as refusal:
        open_slide(path)
    assert (bad.size_px, bad.mpp, bad.refusal) == ((200, 160), (1000, 1000), str(refusal.value))
    assert (read_header(path, 0.5).mpp, read_header(path, 0.5).refusal) == ((0.5, 0.5), "")
    assert "is not a file" in read_header(tmp_path / "c.svs").refusal


def test_a_format_without_a_reader_is_listed_and_refused(tmp_path):
    # The index of an Olympus slide is a TIFF, which holds its label and overview.
    path = write_tiff(tmp_path / "a.vsi", texture(64, 64))
    assert list_slides(tmp_path) == [path]
    with pytest.raises(SlideError, match="not supported"):
        open_slide(path)
