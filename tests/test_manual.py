"""The manual and the README name only what exists, and the reference leaves nothing out."""

import dataclasses
import re
import shlex
from html import unescape
from pathlib import Path
from typing import get_args

import pytest
import typer
from jinja2 import Environment, FileSystemLoader
from typer.testing import CliRunner

from catalog.cli import app
from catalog.model import LANGUAGES, Facts
from catalog.sheets.columns import COLUMNS
from catalog.site import reference, sources
from playable import core, scene
from playable.host import messages

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*/manual/*.md"))]
TO_BE_WRITTEN = re.compile(r"hexapawn|\bID\b")

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
both_languages = pytest.mark.parametrize("language", LANGUAGES)


def written(language, name):
    return (ROOT / "docs" / language / "manual" / f"{name}.md").read_text("utf-8")


def code_in(text):
    """Each span in backticks, and each line for the shell."""
    lines = [line for fence in re.findall(r"```sh\n(.*?)```", text, re.DOTALL) for line in fence.splitlines()]
    return lines + re.findall(r"`([^`]+)`", re.sub(r"(?ms)^(```+).*?^\1$", "", text))


def missing_paths(text):
    """A script or a module may be named from playable/."""
    paths = [
        span
        for span in code_in(text)
        if re.fullmatch(r"(catalog|playable|docs|tests|scripts|\.github)/\S+|\w+/[\w-]+\.(py|js)", span)
    ]
    paths += [f"{name.replace('.', '/')}.py" for name in re.findall(r"python -m ([\w.]+)", text)]
    for package, rows in re.findall(r"\| In `(\w+/)` \|.*\n((?:\|.*\n)+)", text):
        paths += [package + folder for folder in re.findall(r"`(\w+/)`", rows)]
    return [
        path
        for path in paths
        if not (TO_BE_WRITTEN.search(path) or (ROOT / path).exists() or (ROOT / "playable" / path).exists())
    ]


def missing_commands(text):
    targets = re.findall(r"(?m)^(\w+):", (ROOT / "Makefile").read_text("utf-8"))
    missing = []
    for line in code_in(text):
        if line.startswith("make ") and line.split()[1] not in targets:
            missing.append(line)
        elif line.startswith("fogliaccio "):
            command, words = typer.main.get_command(app), shlex.split(line, comments=True)[1:]
            while words and hasattr(command, "commands"):
                command = command.commands.get(words.pop(0))
            flags = {flag for each in getattr(command, "params", ()) for flag in each.opts}
            if command is None or any(word.startswith("--") and word not in flags for word in words):
                missing.append(line)
    return missing


@every_page
def test_every_path_and_command_exists(page):
    text = page.read_text("utf-8")
    assert missing_paths(text) + missing_commands(text) == []


def test_a_wrong_path_or_command_is_noticed():
    paths = ["catalog/nowhere.py", "host/nowhere.py"]
    commands = ["fogliaccio fly", "fogliaccio problems fly", "fogliaccio solve achi --fast", "make tea"]
    text = " ".join(f"`{each}`" for each in [*paths, *commands, "host/desk.py", "fogliaccio solve achi"])
    assert (missing_paths(text), missing_commands(text)) == (paths, commands)
    assert missing_paths("| In `playable/` | Holds |\n| `core/`, `web/` | |\n") == ["playable/web/"]


@pytest.mark.parametrize("name", [page.stem for page in PAGES if page.parts[-3] == "en"])
def test_both_languages_have_the_same_sections(name):
    english, italian = (re.findall(r"\{ #[\w-]+ \}", written(language, name)) for language in ("en", "it"))
    assert english == italian


@both_languages
def test_the_architecture_names_every_request_and_message(language):
    says = [name for kind in get_args(messages.Message) for name in get_args(kind.__annotations__["says"])]
    assert {*messages.REQUESTS, *says} - set(code_in(written(language, "architecture"))) == set()


@both_languages
def test_every_column_that_is_no_field_is_named(language):
    assert COLUMNS.keys() - Facts.model_fields.keys() - set(code_in(written(language, "edit"))) == set()


def rows_of(macro, *arguments):
    """The generated tables, as the text of each row under its first name."""
    jinja = Environment(loader=FileSystemLoader(sources.TEMPLATES), autoescape=True)
    html = getattr(jinja.get_template("reference.html.j2", globals={"reference": reference}).module, macro)
    rows = re.findall(r"<tr>(.*?)</tr>", html(*arguments), re.DOTALL)
    return [(re.findall(r"<code>(.*?)</code>", row), unescape(re.sub("<.*?>", " ", row))) for row in rows]


def test_the_reference_has_every_flag_that_help_shows():
    commands = reference.commands(typer.main.get_command(app))
    rows = {names[0]: names for names, _text in rows_of("commands", commands)}
    assert {name.split()[0] for name in rows} == typer.main.get_command(app).commands.keys()
    assert "--seconds=45" in rows["solve"]
    for name, shown in rows.items():
        said = CliRunner().invoke(app, [*name.split(), "--help"], env={"COLUMNS": "200"}).output
        flags = set(re.findall(r"--[a-z][a-z-]+", said)) - {"--help", "--edition"}
        assert "--edition" in said, name
        assert {each.partition("=")[0] for each in shown if each.startswith("--")} == flags, name


def test_the_reference_has_every_field_with_its_keys_and_its_italian_heading():
    rows = {names[0]: (names[1:], text) for names, text in rows_of("entry_fields")}
    assert rows.keys() == Facts.model_fields.keys()
    assert rows["magazine"][0] == ["issue", "page", "section", "authors"]
    assert "kind" in rows["editions"][0]
    assert "anno di pubblicazione" in rows["year"][1]


def test_the_reference_has_every_name_for_games_and_says_what_each_hook_does():
    rows = rows_of("python")
    assert {*core.__all__, *scene.__all__} <= {name for names, _text in rows for name in names}
    described = {names[0] for names, text in rows if re.search(r"\w \w", text)}
    hooks = {field.name for kind in (core.Game, core.Event) for field in dataclasses.fields(kind)}
    hooks |= {"mover", "objection", "picks", "spelled", "material", "advice", "starred", "drag", "solved"}
    assert hooks - described == set()


@both_languages
def test_every_link_to_the_manual_reaches_its_section(site, language):
    home = site if language == "en" else site / language
    links = set()
    for page in home.rglob("index.html"):
        for address, anchor in re.findall(r'href="([./\w-]*/)(?:#([\w-]+))?"', page.read_text("utf-8")):
            if (target := (page.parent / address).resolve()).parent == home / "manual":
                links.add((target / "index.html", anchor))
    assert (home / "manual/architecture/index.html", "strength") in links
    assert [
        (page, to) for page, to in links if f'id="{to or "content"}"' not in page.read_text("utf-8")
    ] == []
