"""A site with rooms: the socket at `rooms/`, and the file that tells its pages so."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.types import ASGIApp

from catalog.serve.rooms.door import Door
from catalog.serve.rooms.house import House
from catalog.serve.rooms.limits import Limits
from catalog.serve.rooms.store import Store
from catalog.site.rooms import FILE


def with_rooms(
    site: ASGIApp,
    store: Store,
    origins: Collection[str] = (),
    home: str | None = None,
    limits: Limits | None = None,
) -> Starlette:
    """`home` is the site's address on the local network, for invitations that are made on loopback."""
    house = House(store, limits or Limits())

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        async with house.running():
            yield

    async def whereabouts(_request: Request) -> Response:
        return JSONResponse({"server": "./", "home": home}, headers={"Cache-Control": "no-cache"})

    routes = [
        Route(f"/{FILE}", whereabouts),
        WebSocketRoute("/rooms/", Door(house, origins).answer),
        Mount("", site),
    ]
    return Starlette(routes=routes, lifespan=lifespan)
