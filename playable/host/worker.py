"""The worker's one entry point: a request from a board in the page, and the messages that answer it."""

import json

from playable.core import InputError, _
from playable.host.desk import Desk
from playable.host.messages import Drive, Message, MessageError, Open, read_request

_desks: dict[str, Desk] = {}


def handle(text: str) -> str:
    """A JSON object in, with the `board` that it is for; a JSON list out.

    Bad input gets one message that says "error", and leaves the game as it was.
    """
    return json.dumps(_answer(text))


def _answer(text: str) -> list[Message]:
    desk, request = Desk(), None
    try:
        board, fields = _addressed(text)
        desk = _desks.get(board, desk)
        request = read_request(fields)
        if request == Drive("close"):
            _desks.pop(board, None)
            return []
        return _desks.setdefault(board, desk).answer(request)
    except InputError as error:
        # What is being opened may have more seats than the game on the table.
        return [{"says": "error", "text": desk.voice(seated=not isinstance(request, Open))(error.message)}]


def _addressed(text: str) -> tuple[str, object]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        fields = None
    if not (isinstance(fields, dict) and isinstance(board := fields.pop("board", None), str)):
        raise MessageError(_("A request is a JSON object that names its board."))
    return board, fields
