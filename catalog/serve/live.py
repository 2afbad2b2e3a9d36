"""The preview in a browser: its pages, and the socket that tells each of an edit or a fault."""

import asyncio
from dataclasses import asdict
from mimetypes import guess_type
from pathlib import Path
from time import monotonic
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from catalog.serve.files import TYPES, SiteFiles
from catalog.serve.preview import Preview, Shown

SCRIPT = Path(__file__).with_name("preview.js")
SOONEST = 0.05  # seconds between two looks at the disk
FRESH = {"Cache-Control": "no-store"}
EMPTY = (
    '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>…</title>'
)
# An offline copy that was kept from this address would hide every edit.
NO_WORKER = "addEventListener('activate', () => self.registration.unregister()); self.skipWaiting();"


def live(preview: Preview) -> Starlette:
    written = SiteFiles(preview.root)

    async def anything(request: Request) -> Response:
        path = request.path_params["path"]
        if path and written.lookup_path(path)[1] and Path(path).suffix:
            return await written.get_response(path, request.scope)
        return await run_in_threadpool(_made, preview, path, request.url.query)

    async def news(socket: WebSocket) -> None:
        if urlsplit(socket.headers.get("origin", "")).netloc != socket.headers.get("host"):
            await socket.close()  # faults quote the editor's files, which are no other site's business
            return
        await socket.accept()
        try:
            await _tell(preview, socket, socket.query_params.get("path", ""))
        except WebSocketDisconnect:
            return

    return Starlette(routes=[WebSocketRoute("/_preview", news), Route("/{path:path}", anything)])


def _made(preview: Preview, path: str, query: str) -> Response:
    if path in ("_preview.js", "service-worker.js"):
        script = SCRIPT.read_text("utf-8") if path[0] == "_" else NO_WORKER
        return Response(script, headers=FRESH, media_type=TYPES[".js"])
    if (data := preview.file(path)) is not None:
        kind = TYPES.get(Path(path).suffix) or guess_type(path)[0] or "application/octet-stream"
        return Response(data, headers=FRESH, media_type=kind)
    preview.refresh()
    if place := preview.place_of(path):
        shown = preview.page(place)
        return HTMLResponse(_listening(shown.html or EMPTY, shown), 200 if shown.html else 503, FRESH)
    if not Path(path).suffix and preview.place_of(f"{path}/"):
        return RedirectResponse(f"/{path}/{query and f'?{query}'}")
    return HTMLResponse(_listening(preview.not_found(), Shown(None, 0, [])), 404, FRESH)


def _listening(html: str, shown: Shown) -> str:
    marks = f'data-reading="{shown.reading if shown.html else 0}"' + " data-draft" * shown.is_draft
    return f'{html}<script type="module" src="/_preview.js" {marks}></script>'


async def _tell(preview: Preview, socket: WebSocket, path: str) -> None:
    """After each edit: the reading that this page would now be from, and the faults to show over it."""
    told, closed = -1, asyncio.ensure_future(socket.receive())
    while not closed.done():
        began = monotonic()
        await run_in_threadpool(preview.refresh)
        pause = SOONEST
        if told == preview.edits:
            pause += min(0.5, 4 * (monotonic() - began))  # a large edition is looked at less often
        else:
            told = preview.edits
            shown = await run_in_threadpool(preview.page, preview.place_of(path) or ("?", "en"))
            faults = [asdict(fault) | {"file": str(fault.file)} for fault in shown.faults]
            await socket.send_json({"reading": shown.reading if shown.html else 0, "faults": faults})
        await asyncio.wait([closed], timeout=pause)
