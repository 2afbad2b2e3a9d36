"""A board as the page drives it: requests to `worker.handle`, and the frames that come back."""

import json
import re
from base64 import b64encode
from html import unescape
from itertools import count
from random import Random

from catalog.runtime.strings import game_translations
from playable.host.worker import handle

_numbers = count()


class Board:
    def __init__(self, game, language="en", quick=True, seed=1, **form):
        self.game, self.quick, self.seed, self.id = game, quick, seed, f"test-{next(_numbers)}"
        self.translations = game_translations(game, language)
        assert "error" not in self.open(form=form)
        self.settle()

    def ask(self, **request):
        """The messages that answer a request, exactly as it is given."""
        return json.loads(handle(json.dumps({"board": self.id, **request})))

    def send(self, do, **fields):
        """As the client sends it. The answer is one dictionary, with each text under its kind."""
        reply = {}
        for message in self.ask(do=do, **(self.turn if do in ("pick", "type", "resign") else {}) | fields):
            reply |= {message["says"]: message.get("text")} | message
        if "frame" in reply:
            self.frame, self.save, self.form = reply["frame"], reply["save"], reply["form"]
            self.turn = {"seat": reply["seat"], "decision": reply["decision"]}
        return reply

    def open(self, **source):
        table = {"game": self.game, "seed": self.seed, "translations": self.translations, "quick": self.quick}
        return self.send("open", **table, **source)

    def open_file(self, data):
        return self.open(file=b64encode(data).decode())

    def settle(self):
        while self.frame["state"] == "busy":
            self.send("advance")
        return self

    def press(self, *picks):
        for pick in picks:
            assert pick in self.picks
            self.send("pick", pick=pick)
            self.settle()
        return self

    def finish(self):
        rng = Random(1)
        while self.frame["state"] != "over":
            self.press(rng.choice(self.picks))
        return self

    def text(self, part):
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.frame["html"][part])).split())

    @property
    def picks(self):
        return re.findall('data-pick="(.*?)"', self.frame["html"]["board"] + self.frame["html"]["buttons"])

    @property
    def labels(self):
        return re.findall('aria-label="(.*?)"', self.frame["html"]["board"])

    @property
    def can(self):
        return {ability for ability, able in self.frame["can"].items() if able}

    @property
    def moves(self):
        return json.loads(self.save)["record"]["moves"]


def two_people(game, picks="", **form):
    return Board(game, seats="human,human", **form).press(*picks.split())
