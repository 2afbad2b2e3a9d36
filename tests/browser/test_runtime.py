"""Python in a page, on hosts and in browsers that misbehave."""

import shutil
import threading
import time
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from catalog.runtime import assets, write_runtime
from playable import games

# Stands in for the engine's door, so that a test can ask Python anything.
DOOR = """
import json
names = {}

def handle(request):
    *statements, result = json.loads(request).split("\\n")
    exec("\\n".join(statements), names)
    return json.dumps(eval(result, names))
"""
TOYS = {
    "games/_dice.py": "FACES = 6",
    "games/toy_one.py": "from playable.games._dice import FACES",
    "games/toy_two/__init__.py": "from .rules import SEEDS",
    "games/toy_two/rules.py": "SEEDS = 48",
    "tables/toy-two.bin": "plain",
    "tables/toy-two.wild.bin": "wild",
}
IMPORT_ALL = """
import os, playable
(top,) = playable.__path__
files = [(room[len(top):].split("/")[1:], name) for room, _, names in os.walk(top) for name in names]
found = [["playable", *room, name.split(".")[0]] for room, name in files if name.endswith((".py", ".pyc"))]
found = [".".join(it for it in parts if it not in ("__init__", "__pycache__")) for parts in found]
[name for name in found if __import__(name)]"""
OPEN_BOARDS = """async ([web, manifests]) => {
    const assets = new URL("play/", location).href;
    const { Python } = await import(`${assets}${web}/runtime.js`);
    Object.assign(window, { boards: {}, lost: [], progress: [] });
    for (const [game, manifest] of Object.entries(manifests)) {
        const callbacks = { onProgress: (part) => progress.push(part), onLost: () => lost.push(game) };
        boards[game] = new Python(manifest, assets, callbacks);
    }
    window.ask = (game, code) => boards[game].call(code, 60).catch((error) => ({ failed: error.reason }));
}"""


def release(folder, changes=None):
    """The runtime of the real package with the toys added, in `folder`/edition/play."""
    package = folder / "playable"
    shutil.copytree(assets.PACKAGE, package, ignore=shutil.ignore_patterns("__pycache__"))
    (package / "host/worker.py").rename(package / "host/real_worker.py")
    for path, text in ({"host/worker.py": DOOR} | TOYS | (changes or {})).items():
        (package / path).parent.mkdir(exist_ok=True)
        (package / path).write_text(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assets, "PACKAGE", package)
        runtime = write_runtime(folder / "edition/play")
    (folder / "edition/index.html").write_text('<link rel="icon" href="data:,"><p>A page')
    return folder, runtime


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        if self.server.wrong_types and not path.endswith((".html", ".js")):
            return "text/plain"
        return {"js": "text/javascript", "wasm": "application/wasm", "html": "text/html"}.get(
            path.rpartition(".")[2], "application/octet-stream"
        )

    def do_GET(self):
        self.directory = str(self.server.folder)
        self.server.asked.append(self.path)
        fault = next((fault for part, fault in self.server.faults.items() if part in self.path), None)
        with suppress(ConnectionError):
            if fault == "error":
                self.send_error(503)
            elif fault == "stall":
                self.server.closing.wait()
            elif fault == "cut":
                # Cut short and cacheable, as a careless proxy leaves it.
                self.send_response(200)
                self.send_header("Cache-Control", "max-age=3600")
                self.send_header("Content-Length", "20")
                self.end_headers()
                self.wfile.write((self.server.folder / self.path[1:]).read_bytes()[:20])
            else:
                super().do_GET()

    def send_header(self, name, value):
        # Without a date nothing sound is cached, so that every fault is really served.
        if name != "Last-Modified":
            super().send_header(name, value)

    def log_message(self, *args):
        pass


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return release(tmp_path_factory.mktemp("runtime"))


@pytest.fixture
def host(built):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.folder, server.runtime = built
        server.asked, server.faults, server.wrong_types, server.closing = [], {}, False, threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


def visit(page, host):
    page.goto(f"http://127.0.0.1:{host.server_port}/edition/")
    manifests = {game: host.runtime.manifest(game) for game in host.runtime.games}
    page.evaluate(OPEN_BOARDS, [host.runtime.web, manifests])


def ask(page, code, game="toy-one"):
    return page.evaluate("([game, code]) => ask(game, code)", [game, code])


def told_lost(page):
    return page.evaluate("new Promise((resolve) => setTimeout(() => resolve(lost.splice(0))))")


def how_it_started(page):
    return page.workers[-1].evaluate("performance.getEntriesByType('mark')[0].name")


def eventually(scope, script):
    deadline = time.monotonic() + 30
    while not scope.evaluate(script):
        assert time.monotonic() < deadline, script
        time.sleep(0.05)


def await_snapshot(page, host):
    """Until this release's snapshot is the only one stored."""
    name = host.runtime.manifest("toy-one")["snapshot"]
    eventually(
        page,
        f"""async () => {{
            const keys = await (await caches.open("fogliaccio-python")).keys();
            return keys.map((key) => key.url.split("/").pop()).join() === "{name}";
        }}""",
    )


def test_nothing_loads_before_the_first_call(page, host):
    visit(page, host)
    assert [path.rpartition("/")[2] for path in host.asked] == ["", "runtime.js"]
    assert not page.workers


def test_boards_share_one_worker_and_each_bundle_loads_once(page, host):
    visit(page, host)
    replies = page.evaluate(
        """() => Promise.all([
            ask("toy-one", "from playable.games.toy_one import FACES\\nseen = [FACES]\\nseen"),
            ask("toy-two", "from playable.games.toy_two import SEEDS\\nseen.append(SEEDS)\\nseen"),
            ask("toy-one", "seen.append('è')\\nseen"),
        ])"""
    )
    assert replies == [[6], [6, 48], [6, 48, "è"]]
    table = "__import__('pathlib').Path(__import__('playable').__file__).parent / 'tables/toy-two.wild.bin'"
    assert ask(page, f"({table}).read_text()", "toy-two") == "wild"
    assert len(page.workers) == 1
    assert len(host.asked) == len(set(host.asked))
    progress = page.evaluate("progress")
    assert (progress[0], progress[-1]) == (0, 1)
    assert any(0 < part < 1 for part in progress)


def test_every_module_and_game_works_under_the_trimmed_library(page, host):
    visit(page, host)
    assert games.ids()
    for game in games.ids():
        code = f"from playable import games\nlist(games.load({game!r}).players)"
        assert ask(page, code, game) == list(games.load(game).players), game
    assert "playable.host.real_worker" in ask(page, IMPORT_ALL)
    # Imports that only a call reveals, ours and the library's.
    assert ask(page, "from playable.core.errors import nearest\nnearest('tros', ['tris'])") == ["tris"]
    assert ask(page, "from collections import Counter\nCounter('aba').most_common(1)") == [["a", 2]]
    assert ask(page, "from random import Random\nRandom('seed').randrange(1)") == 0
    assert ask(page, "b'\\xef\\xbb\\xbfa'.decode('utf-8-sig') + str(len(str(7 ** 4000)))") == "a3381"


def test_wrong_types_from_the_host_do_not_matter(page, host):
    host.wrong_types = True
    visit(page, host)
    assert ask(page, "6 * 7") == 42


def test_failed_downloads_are_named_and_the_next_call_tries_again(page, host):
    visit(page, host)
    for file, fault in [
        ("worker.js", "error"),
        ("pyodide.asm.js", "error"),
        (".wasm", "error"),
        (".wasm", "cut"),
        ("stdlib-", "cut"),
    ]:
        host.faults = {file: fault}
        assert ask(page, "1") == {"failed": "download"}, file
    host.faults = {}
    assert ask(page, "kept = 5\nkept") == 5

    host.faults = {"toy-two": "cut"}
    assert ask(page, "kept", "toy-two") == {"failed": "download"}
    host.faults = {}
    assert ask(page, "kept", "toy-two") == 5
    assert told_lost(page) == []


def test_a_stalled_download_is_given_up(page, host):
    host.faults = {"worker.js": "stall"}
    page.clock.install()
    visit(page, host)
    page.evaluate("() => { window.reply = ask('toy-one', '1') }")
    page.clock.run_for(31_000)
    assert page.evaluate("reply") == {"failed": "download"}


def test_an_exception_spares_the_worker_and_a_crash_or_a_hang_replaces_it(page, host):
    page.clock.install()
    visit(page, host)
    assert ask(page, "kept = 5\n1 / 0") == {"failed": "python"}
    assert ask(page, "kept") == 5
    page.evaluate("Object.keys(boards).forEach((game) => game.startsWith('toy') || boards[game].close())")

    assert ask(page, "__import__('os').abort()") == {"failed": "died"}
    assert told_lost(page) == ["toy-one", "toy-two"]
    assert ask(page, "'kept' in globals()") is False

    page.evaluate("() => { window.reply = ask('toy-one', 'while True: pass\\n1') }")
    page.clock.run_for(61_000)
    assert page.evaluate("reply") == {"failed": "silent"}
    assert told_lost(page) == ["toy-one", "toy-two"]
    assert ask(page, "2") == 2


def test_leaving_stops_the_thinking_and_coming_back_starts_again(page, host):
    visit(page, host)
    assert ask(page, "1") == 1
    page.evaluate("() => { window.reply = ask('toy-one', 'while True: pass\\n1') }")
    with page.workers[0].expect_event("close"):
        page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    assert page.evaluate("reply") == {"failed": "died"}
    assert "toy-one" in told_lost(page)
    assert ask(page, "2") == 2


def test_later_visits_start_from_a_snapshot_that_remembers_nothing(page, host):
    draws = []
    for start in ("python-booted", "python-restored", "python-restored"):
        visit(page, host)
        assert ask(page, "known = 'secret' in globals()\nsecret = 1\nknown") is False
        assert how_it_started(page) == start
        draws.append(
            ask(page, "from playable.games import toy_two\nimport random\nrandom.random()", "toy-two")
        )
        await_snapshot(page, host)
    assert len(set(draws)) == 3


@pytest.mark.parametrize(
    "damage",
    [
        "bytes[bytes.length >> 1] ^= 1",
        # Sound to the checksum, but not to Pyodide.
        "const words = new Int32Array(bytes.buffer); words[2] += 1; words[3] -= 31",
    ],
    ids=["flipped bit", "refused by Pyodide"],
)
def test_a_corrupt_snapshot_is_replaced(page, host, damage):
    visit(page, host)
    ask(page, "1")
    await_snapshot(page, host)
    page.evaluate(
        f"""async () => {{
            const cache = await caches.open("fogliaccio-python");
            const [key] = await cache.keys();
            const stored = await cache.match(key);
            const bytes = new Uint8Array(await stored.arrayBuffer());
            {damage};
            await cache.put(key, new Response(bytes, {{ headers: stored.headers }}));
        }}"""
    )
    for start in ("python-booted", "python-restored"):
        visit(page, host)
        assert ask(page, "6 * 7") == 42
        assert how_it_started(page) == start
        await_snapshot(page, host)


@pytest.mark.parametrize(
    "trouble",
    [
        "delete WorkerGlobalScope.prototype.caches; delete self.caches",
        "Cache.prototype.put = async () => { self.refused = true; throw new Error('Quota exceeded') }",
    ],
    ids=["missing", "full"],
)
def test_storage_that_fails_does_not_stop_play(page, host, tmp_path, trouble):
    script = (assets.PACKAGE / "client/worker-snapshots.js").read_text()
    host.folder, host.runtime = release(tmp_path, {"client/worker-snapshots.js": f"{trouble};\n{script}"})
    visit(page, host)
    assert ask(page, "kept = 5\nkept") == 5
    eventually(page.workers[0], "!self.caches || self.refused")
    assert ask(page, "kept") == 5


def test_a_new_release_never_meets_the_old_rules_or_snapshot(page, host, tmp_path):
    faces = "import playable.games.toy_one as toy, playable.host.worker as door\n[toy.FACES, len(dir(door))]"
    visit(page, host)
    old_faces, old_names = ask(page, faces)
    await_snapshot(page, host)
    changes = {"games/_dice.py": "FACES = 20", "host/worker.py": f"{DOOR}\nNEW = 1"}
    host.folder, host.runtime = release(tmp_path, changes)
    visit(page, host)
    assert (old_faces, ask(page, faces)) == (6, [20, old_names + 1])
    await_snapshot(page, host)


def test_a_page_opened_as_a_file_says_so(page, built):
    folder, runtime = built
    page.goto((folder / "edition/index.html").as_uri())
    script = (assets.PACKAGE / "client/runtime.js").read_text()
    reason = page.evaluate(
        """async ([script, manifest]) => {
            const { Python } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
            return new Python(manifest, location.href).call({}).catch((error) => error.reason);
        }""",
        [script, runtime.manifest("toy-one")],
    )
    assert reason == "file"
