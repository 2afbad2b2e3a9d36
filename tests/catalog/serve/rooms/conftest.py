import shutil
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from time import time

import pytest
from starlette.responses import PlainTextResponse

from catalog.serve.rooms.app import with_rooms
from catalog.serve.rooms.databases import store_at
from catalog.serve.rooms.document import Chair, holder_of, id_for, written
from catalog.serve.rooms.limits import Limits, Rate
from catalog.serve.rooms.referee import first_document
from catalog.serve.server import running
from playable.conformance.sample import everyone
from tests.catalog.serve.rooms.devices import Device, with_store
from tests.catalog.serve.rooms.postgresql import Cluster

PLENTY = Rate(1_000_000, 1)
AMPLE = Limits(messages=PLENTY, arrivals=PLENTY, new_rooms=PLENTY)  # a test presses faster than a person


@pytest.fixture(scope="session")
def postgresql():
    with Cluster() as cluster:
        yield cluster


@pytest.fixture
def database(request, tmp_path):
    """A SQLite file; or, as a parameter, "postgresql"."""
    if getattr(request, "param", None) == "postgresql":
        return request.getfixturevalue("postgresql").new_database()
    return str(tmp_path / "rooms.sqlite")


@pytest.fixture
def serve(database):
    """Starts a room server in this process, and gives its address. It takes limits."""
    with ExitStack() as closing:

        def start(origins=(), **limits):
            app = with_rooms(
                PlainTextResponse(""), store_at(database), origins, limits=AMPLE._replace(**limits)
            )
            return closing.enter_context(running(app))

        yield start


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def device(request):
    """Makes a device, at `server` unless it is given another address."""
    made = []

    def new(url=None, **options):
        made.append(Device(url or request.getfixturevalue("server"), **options))
        return made[-1]

    yield new
    for each in made:
        each.hang_up()


@pytest.fixture
def table(device):
    """Opens a room and fills it. Gives its devices, the host's first."""

    def seated(game, seats="human,guest", url=None, **form):
        host = device(url).host(game, seats, **form)
        everyone = [host, *(device(url).join(host.id) for _guest in range(seats.count("guest")))]
        return [each.until(lambda each=each: each.shown) for each in everyone]

    return seated


@pytest.fixture
def resumed(database, device):
    """Stores a room at some point of a game, and gives its devices by seat, with a spectator's as None."""
    numbers = count()

    def seated(session, quick=True):
        number = next(numbers)
        people = {
            seat: device(token=f"{number:060}{seat is None:02}{seat or 0:02}") for seat in everyone(session)
        }
        host, *guests, _spectator = (holder_of(each.token) for each in people.values())
        # The host sits last, so that the game waits until everyone is listening.
        chairs = (Chair("human"), *(Chair("human", guest) for guest in guests))
        first = replace(first_document(session, chairs, host, "BCDFGH"), quick=quick, moved=time())
        with_store(database, lambda store: store.add(id_for(host), str(number), written(first), time() + 600))
        for seat in reversed(people):
            people[seat].join(id_for(host), sit=seat == 0)
        return {seat: each.until(lambda each=each: each.shown) for seat, each in people.items()}

    return seated


@pytest.fixture
def command(database, tmp_path):
    """Starts `fogliaccio serve` on a site of one page. Gives the process, with its `url`."""
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("home")
    started = []

    def start(*flags):
        program = shutil.which("fogliaccio", path=sys.exec_prefix + "/bin")
        words = [program, "serve", "--site", tmp_path / "site", "--port", "0", "--database", database, *flags]
        process = subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        started.append(process)
        process.url = process.stdout.readline().split()[4]
        return process

    yield start
    for process in started:
        process.kill()
        process.communicate()
