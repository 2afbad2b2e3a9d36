"""What the site makes of an editor's picture."""

from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from catalog.model import limits
from catalog.site.photos import PictureError, copies

PLACE = "Via Segreta"


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FOGLIACCIO_CACHE", str(tmp_path / "cache"))


def from_a_phone(size=(2000, 1000), kind="JPEG"):
    """Red on the left, which is its top. It says where it was taken."""
    image, exif, out = Image.new("RGB", size, "blue"), Image.Exif(), BytesIO()
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = PLACE
    words = PngImagePlugin.PngInfo()
    words.add_text("Comment", PLACE)
    image.save(out, kind, exif=exif, comment=PLACE.encode(), xmp=PLACE.encode(), pnginfo=words)
    assert PLACE.encode() in out.getvalue()
    return out.getvalue()


def copies_of(folder, name, data):
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return copies(folder / name)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photograph_is_turned_upright_made_smaller_and_told_nothing_of_its_place(tmp_path, kind):
    made = copies_of(tmp_path, "IMG 1.JPG", from_a_phone(kind=kind))
    assert [(it.width, it.height) for it in made] == [(800, 1600), (400, 800), (200, 400)]
    for copy in made:
        image = Image.open(BytesIO(copy.data()))
        assert image.size == (copy.width, copy.height)
        assert image.convert("RGB").getpixel((copy.width - 5, 5))[0] > 200
        assert not image.getexif()
        assert PLACE.encode() not in copy.data()
        assert "IMG" not in copy.address


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "seen"),
    [
        ("RGBA", (255, 0, 0, 0), "PNG", (255, 0, 0, 0)),
        ("I;16", 128 * 257, "TIFF", (128, 128, 128, 255)),
        ("CMYK", (0, 0, 0, 0), "JPEG", (255, 255, 255, 255)),
        ("1", 0, "BMP", (0, 0, 0, 255)),
    ],
)
def test_scans_and_clear_pictures_keep_their_colours_and_none_is_enlarged(tmp_path, mode, colour, kind, seen):
    Image.new(mode, (30, 20), colour).save(tmp_path / "a.png", kind)
    (copy,) = copies(tmp_path / "a.png")
    image = Image.open(BytesIO(copy.data()))
    assert (image.size, image.convert("RGBA").getpixel((5, 5))) == ((30, 20), seen)


def test_a_drawing_loses_its_scripts_its_outside_links_and_the_place_of_a_photograph_in_it(tmp_path):
    photo = b64encode(from_a_phone((20, 10))).decode()
    (copy,) = copies_of(
        tmp_path,
        "a.svg",
        f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3" onload="alert(1)">
        <script>alert(2)</script><a href="javascript:alert(3)"><circle r="1"/></a>
        <foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" srcdoc="alert(4)"/></foreignObject>
        <a><set attributeName="href" to="javascript:alert(5)"/></a>
        <style>@import url(https://example.org/a.css);</style><image href="https://example.org/a.png"/>
        <image href="data:image/jpeg;base64,{photo}"/></svg>""",
    )
    svg = copy.data().decode()
    assert "<circle" in svg
    for harm in (
        "onload",
        "<script",
        '"javascript:alert(3)',
        "iframe",
        "attributeName",
        "@import",
        '="https:',
    ):
        assert harm not in svg
    inside = b64decode(svg.partition("base64,")[2].partition('"')[0])
    assert Image.open(BytesIO(inside)).size == (10, 20)
    assert PLACE.encode() not in inside
    assert (copy.width, copy.height) == (800, 600)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.jpg", b"", "not a picture"),
        ("a.jpg", "<html>", "not a picture"),
        ("a.jpg", from_a_phone()[:3000], "damaged"),
        ("a.svg", "<svg", "SVG"),
        ("a.svg", "<svg><circle/></svg>", "xmlns"),
    ],
    ids=range(5),
)
def test_what_is_no_picture_is_refused_with_its_cause(tmp_path, name, data, cause):
    with pytest.raises(PictureError, match=cause):
        copies_of(tmp_path, name, data)


@pytest.mark.parametrize(("limit", "cause"), [("PICTURE_BYTES", "MiB"), ("PICTURE_PIXELS", "megapixels")])
def test_a_picture_past_a_limit_is_refused(tmp_path, monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 100)
    with pytest.raises(PictureError, match=cause):
        copies_of(tmp_path, "a.jpg", from_a_phone((20, 10)))
