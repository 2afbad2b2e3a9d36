from catalog.model import Entry
from catalog.runtime.download import DownloadError, NpmPackage
from catalog.site.comparing import marked_terms
from catalog.site.libraries import write_libraries


def test_without_the_library_of_qr_codes_the_site_still_builds(tmp_path, monkeypatch, capsys):
    def offline(package):
        raise DownloadError(f"Cannot download {package}.")

    monkeypatch.setattr(NpmPackage, "files", offline)
    write_libraries(tmp_path)
    assert (tmp_path / "uqr.js").read_text() == ""
    assert "without QR codes" in capsys.readouterr().err


def test_a_term_is_the_magazine_s_only_if_the_magazine_gives_it():
    entry = Entry(
        id="a",
        title="A",
        families_added=["transfer"],
        objectives=["block"],
        mechanisms=["dice"],
        mechanisms_added=["bluff"],
        provenance={"families": {"origin": "magazine"}, "mechanisms": {"origin": "magazine"}},
    )
    assert marked_terms(entry) == {
        "families/transfer": "model-labelled",
        "objectives/transfer": "model-labelled",
        "objectives/block": "other",
        "mechanisms/dice": "magazine",
        "mechanisms/bluff": "model-labelled",
    }
