import json
import re
import shutil
import signal
from functools import partial
from hashlib import sha256
from itertools import count
from pathlib import Path

import pytest

from catalog.site import building
from catalog.site.publishing import publish
from catalog.site.sources import write
from playable.core.errors import InputError
from tests.catalog.killing import killed_at

MARKER = ".fogliaccio-site"
build = partial(building.build, commands=())


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_text() for path in files}


def pages(folder):
    return {name: text for name, text in contents(folder).items() if not name.startswith(".fogliaccio-")}


@pytest.fixture
def finished(tmp_path):
    """A site as a build leaves it for publishing. Each file holds the site's name."""

    def make(name, *files):
        for file in files:
            write(tmp_path / name / file, name)
        return tmp_path / name

    return make


@pytest.fixture
def published(finished, tmp_path):
    def make(name, *files):
        publish(finished(name, *files), tmp_path / "out")
        return tmp_path / "out"

    return make


@pytest.fixture
def first_release(finished):
    """A site as version 0.1.0 published it: top-level names in the marker, and files in offline.json."""

    def make(name, *files):
        out = finished(name, *files)
        digest = sha256(name.encode()).hexdigest()[:16]
        listed = [file for file in files if "previews/" not in file and file != "sitemap.xml"]
        rows = [[file.removesuffix("index.html").replace(" ", "%20"), digest, len(name)] for file in listed]
        write(out / "offline.json", json.dumps({"version": digest, "files": rows}))
        write(out / MARKER, "".join(f"{path.name}\n" for path in sorted(out.iterdir())))
        return out

    return make


@pytest.fixture(params=["published", "first_release"])
def existing(request):
    return request.getfixturevalue(request.param)


def test_a_new_site_replaces_the_old_and_keeps_what_people_added_at_any_depth(existing, finished):
    out = existing("old", "index.html", "downloads/a b.csv", "games/a/index.html", "it/games/b/index.html")
    added = ["CNAME", ".git/HEAD", "downloads/issue38.pdf", "games/a/box.jpg", "games/mine/index.html"]
    for name in added:
        write(out / name, "mine")
    (out / "games/empty").mkdir()
    for name in ("new", "newer"):
        publish(finished(name, "index.html", "downloads/c.csv"), out)
        assert pages(out) == dict.fromkeys(added, "mine") | {"index.html": name, "downloads/c.csv": name}
    assert ((out / "it").exists(), (out / "games/empty").exists()) == (False, True)


@pytest.mark.parametrize(
    ("mine", "named"),
    [
        ("index.html", "index.html"),
        ("sitemap.xml", "sitemap.xml"),
        ("games/b/index.html", "games/b/index.html"),
        ("games/b", "games/b"),
        ("games/b/index.html/notes.txt", "games/b/index.html"),
    ],
)
def test_a_persons_file_where_ours_must_go_stops_the_build(existing, finished, mine, named):
    out = existing("old", "index.html", "games/a/index.html")
    write(out / mine, "mine")
    before = contents(out)
    with pytest.raises(InputError, match=f"changed by hand.*\n{re.escape(str(out / named))}$"):
        publish(finished("new", "index.html", "sitemap.xml", "games/b/index.html"), out)
    assert contents(out) == before


def test_a_file_of_ours_that_was_edited_is_never_removed(existing, finished):
    out = existing("old", "index.html", "notes.html")
    write(out / "notes.html", "mine")
    publish(finished("new", "index.html"), out)
    assert pages(out) == {"index.html": "new", "notes.html": "mine"}


def test_the_first_releases_previews_and_sitemap_are_known_as_ours(first_release, finished):
    ours = ["index.html", "it/index.html", "sitemap.xml", "assets/previews/a.png", "it/assets/previews/a.png"]
    out = first_release("old", *ours)
    for page in ours[:2]:
        write(out / page, '<meta property="og:image" content="https://example.org/assets/previews/a.png">')
    digest = sha256((out / "index.html").read_bytes()).hexdigest()[:16]
    write(out / "offline.json", json.dumps({"files": [["", digest, 0], ["it/", digest, 0]]}))
    write(out / "assets/previews/mine.png", "mine")
    publish(finished("new", "index.html"), out)
    assert pages(out) == {"index.html": "new", "assets/previews/mine.png": "mine"}


def test_every_file_of_a_real_site_is_known_as_ours_and_no_other(site, tmp_path, monkeypatch):
    """The second build has nothing but the downloads."""
    monkeypatch.setattr(building, "stage", lambda *_: None)
    monkeypatch.setattr(building, "render", lambda staging, _: (staging / "html/en").mkdir(parents=True))
    monkeypatch.setattr(
        building, "finish", lambda _, new: shutil.copytree(site / "downloads", new / "downloads")
    )
    out = shutil.copytree(site, tmp_path / "out")
    write(out / "downloads/issue38.pdf", "mine")
    build(out)
    assert sorted(path.name for path in out.iterdir()) == [MARKER, "downloads"]
    assert (out / "downloads/issue38.pdf").read_text() == "mine"


def test_a_build_killed_at_any_step_is_put_right_by_the_next(existing, finished, tmp_path):
    old, new = existing("old", "a.html", "b/index.html", "z.html"), finished("new", "a.html", "c/d.html")
    write(old / "b/box.jpg", "mine")
    for step in count():
        out = shutil.copytree(old, tmp_path / str(step))
        if not killed_at(step, signal.SIGKILL, lambda out=out: publish(new, out)):
            break
        publish(finished("newer", "a.html"), out)
        assert pages(out) == {"a.html": "newer", "b/box.jpg": "mine"}, step
        assert [path.name for path in out.glob(".*")] == [MARKER]
    assert step > 5


def test_missing_folders_are_made(finished, tmp_path):
    publish(finished("new", "index.html"), tmp_path / "a" / "b")
    assert (tmp_path / "a" / "b" / "index.html").read_text() == "new"


def test_a_folder_that_is_not_our_site_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match="not a Fogliaccio site"):
        build(tmp_path)
    assert contents(tmp_path) == {"index.html": "mine"}


@pytest.mark.parametrize("out", ["notes.txt", "notes.txt/site"])
def test_a_file_is_no_place_for_a_site(tmp_path, out):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match=r"notes\.txt is not a folder"):
        build(tmp_path / out)


def test_a_place_that_cannot_be_written_to_is_refused_before_the_edition_is_read(tmp_path, monkeypatch):
    def refuse(*_arguments):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("os.mkdir", refuse)  # a file's mode does not stop root
    with pytest.raises(InputError, match=r"cannot be written to \(Permission denied\)"):
        build(tmp_path / "site", [tmp_path / "no-such-catalog"])


def test_a_faulty_entry_leaves_the_last_good_site(published, tmp_path):
    out = published("old", "index.html")
    before = contents(out)
    (tmp_path / "more" / "bad").mkdir(parents=True)
    (tmp_path / "more" / "bad" / "entry.yaml").write_text("title: Bad\nyaer: 1990\n")
    with pytest.raises(InputError, match="yaer"):
        build(out, [tmp_path / "more"])
    assert contents(out) == before


@pytest.mark.slow
def test_a_failure_in_mkdocs_is_told_and_leaves_the_last_good_site(published, monkeypatch):
    def stage_nonsense(catalog, staging, *_how):
        staging.mkdir()
        (staging / "en.yml").write_text("site_name: x\ndocs_dir: nowhere\n")

    monkeypatch.setattr(building, "stage", stage_nonsense)
    out = published("old", "index.html")
    before = contents(out)
    with pytest.raises(InputError, match="nowhere"):
        build(out)
    assert contents(out) == before


def test_a_swap_that_fails_half_way_is_undone(published, finished, monkeypatch):
    out, new = published("old", "a.html", "y.html", "z.html"), finished("new", "a.html", "b/c.html")
    before, replace = contents(out), Path.replace

    def refuse_one(source, target):
        if source.name == "z.html":
            raise PermissionError("Permission denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refuse_one)
    with pytest.raises(InputError, match="Permission denied"):
        publish(new, out)
    assert (contents(out), (out / "b").exists()) == (before, False)
