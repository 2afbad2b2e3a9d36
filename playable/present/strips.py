"""What the page shows of a race: each person's strip, the words being read, and when to ask again."""

from typing import TypedDict

from playable.core import WAIT, Seat, Text, Who, _
from playable.core.text import Value, Voice
from playable.match.sight import Sight
from playable.present.stance import MUTE, Doing, RaceStance, Stance, on_strip
from playable.scene import Scene
from playable.scene.art import Art, escape, tag

SLOWEST_READING = 1.4  # a slower race gives more time to search, but words that crawl are no help
SLOWEST_PAUSES = 3
EYE = (
    '<path d="M-17 0Q0-18 17 0 0 18-17 0Z" fill="none" stroke="currentColor" stroke-width="2.5"/>'
    '<circle r="5" fill="currentColor"/>'
)


class RaceJson(TypedDict):
    paused: bool
    veiled: bool
    open: bool
    number: int | None
    strips: str
    heard: str
    words: str | None
    rate: float
    aloud: bool


def race_wait(race: RaceStance, wait: float) -> float:
    return race.due if race.on and not race.paused else wait * min(race.slowness, SLOWEST_PAUSES)


def race_json(sight: Sight, stance: Stance, race: RaceStance, scene: Scene, voice: Voice) -> RaceJson:
    recital, so_far = scene.recital, heard(race, scene, voice)
    words = voice(recital.words) if recital and race.on and not race.paused else None
    if words and stance.company.roster and so_far != words:
        # A device that is sent a line before it has been read out could show it early.
        words = ["", *so_far.split("\n")][-2] or None
    elif words and stance.company.roster and not race.quick:
        words = words.rpartition("\n")[2]
    return {
        "paused": stance.doing is Doing.PAUSED,
        "veiled": stance.doing is Doing.PAUSED and race.on,
        "open": stance.doing is Doing.RACING,
        "number": race.number,
        "strips": "".join(_strip(sight, stance, race, scene, seat, voice) for seat in stance.company.held),
        "heard": so_far,
        "words": words,
        "rate": 1 / min(race.slowness, SLOWEST_READING),
        "aloud": recital is not None and MUTE not in stance.selection.switches,
    }


def heard(race: RaceStance, scene: Scene, voice: Voice) -> str:
    """The words read so far. With no clock running, they all come at once."""
    if scene.recital is None:
        return ""
    words = voice(scene.recital.words).replace("\n", "\n ").split(" ")
    share = 1 if race.quick else scene.recital.share * max(1, race.slowness / SLOWEST_READING)
    return " ".join(words[: int(share * len(words))]).replace("\n ", "\n")


def _strip(sight: Sight, stance: Stance, race: RaceStance, scene: Scene, seat: Seat, voice: Voice) -> str:
    rules, held = sight.game.race, stance.company.held
    assert rules
    badge = _icon(sight.game.sides_at(sight.setup)[seat].badge)
    owner = secret = ""
    if rules.holding and len(held) > 1:
        label = voice(_("{who}: hold to see what you have", who=Who(seat)))
        owner = tag(
            "button", badge + _icon(EYE), type="button", data_peek=seat, aria_label=label, title=label
        )
        words = voice(rules.holding(race.peeked[seat], seat)) if seat in race.peeked else ""
        secret = tag("output", escape(words))
    elif all(pad.art for pad in rules.pads.values()):
        owner = tag("span", badge)
    pads = "".join(
        tag(
            "button",
            (_icon(pad.art) if pad.art else badge + _caption(Who(seat) if len(held) > 1 else pad.name, voice))
            + tag("kbd", data_key=key, aria_hidden="true"),
            type="button",
            aria_label=voice(_("{who}: {holding}", who=Who(seat), holding=pad.name)) + f", {key}",
            aria_keyshortcuts=key,
            aria_disabled=None if (on_strip(seat, pick),) in stance.ways else "true",
            data_pick=on_strip(seat, pick) if (on_strip(seat, pick),) in stance.ways else None,
        )
        for (pick, pad), key in zip(rules.pads.items(), rules.keys[held.index(seat)], strict=True)
    )
    if WAIT in scene.buttons and (len(held) > 1 or (stance.company.roster and not race.may_wait)):
        pads += _passing(race, seat, scene.buttons[WAIT], voice)
    width = f"flex-basis:{max(160, 100 + 34 * len(rules.pads))}px"
    return tag("div", owner + pads + secret, role="group", aria_label=voice(Who(seat)), style=width)


def _passing(race: RaceStance, seat: Seat, label: Text, voice: Voice) -> str:
    """No one person may hurry the others, so each has a say."""
    able, passed = seat in race.passing, race.passing.get(seat, False)
    return tag(
        "button",
        escape("✓ " * passed + voice(label)),
        type="button",
        style="flex:0 0 37%;font-size:.8125em",
        aria_label=voice(_("{who}: {holding}", who=Who(seat), holding=label)),
        aria_pressed=str(passed).lower(),
        aria_disabled=None if able else "true",
        data_pick=on_strip(seat, WAIT) if able else None,
    )


def _caption(words: Value, voice: Voice) -> str:
    return tag("span", escape(voice(words)), style="font-size:.8125em")


def _icon(art: Art) -> str:
    return tag("svg", art, viewBox="-21 -21 42 42", aria_hidden="true", stroke_linecap="round")
