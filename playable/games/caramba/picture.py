"""The trail above, and below it a serape with whatever is to be chosen or thrown."""

from playable.core import Seat, Text, Who, _, ngettext, whom
from playable.games.caramba import art
from playable.games.caramba.art import CREAM, INK, SPOTS, TRAY
from playable.games.caramba.dice import chances, say_dice
from playable.games.caramba.rules import (
    ACCEPT,
    AMBUSH,
    AMBUSH_DICE,
    BRIBES,
    DECLINE,
    MINE,
    UNTHROWN,
    WAITING,
    Hat,
    Step,
    Trail,
)
from playable.scene import (
    Item,
    Items,
    Label,
    Look,
    Palette,
    Point,
    Scene,
    box,
    die,
    disc,
    group,
    lettering,
    rect,
    row,
    shape,
)
from playable.scene.sides import coloured_sides

DESERT = Palette(table=art.SAND, ink=INK, halo=CREAM)
SIDES = coloured_sides(lambda seat: group(art.sombrero(seat, 0.9), y=2))
ZONES = {3: _("grey"), 2: _("yellow"), 1: _("red")}
ODDS = "odds"
BUTTONS = {ACCEPT: _("Take the bribe"), DECLINE: _("Turn it down")}
BOWL_TIP = _("It goes to the last one left outside the mine.")
AMBUSH_TIP = _("An ambush: whoever stops on it throws 3 more dice on grey, 2 on yellow, 1 on red.")


def picture(view: Trail, look: Look) -> Scene:
    items: Items = [shape("landscape", art.landscape()), *_mine(view), *_spaces(view, look)]
    items += [_hat(view, hat) for hat in sorted(range(len(view.hats)), key=lambda hat: hat == view.hat)]
    if view.step in (Step.TURN, Step.ANSWER, Step.THROW) and view.hats[view.hat] < MINE:
        name = _("{who} wears the bandana", who=Who(view.rider))
        items.append(Item("bandana", _spot(view, view.hat), art.BANDANA, name, kind="piece"))
    if ODDS in look.switches and not look.chosen and view.step in (Step.TURN, Step.ANSWER):
        items += _odds(view, max(view.prices()) + (view.step is Step.ANSWER or look.interrupting is not None))
    items += _serape(view, look)
    scores = [_("{n} silver", n=purse) for purse in view.purses]
    switches = {ODDS: _("Show the odds of the next throw")}
    return Scene(
        (360, art.HEIGHT),
        DESERT,
        items,
        *_words(view, look),
        scores,
        BUTTONS,
        switches,
        band=(0, art.SERAPE),
        refusal=lambda item: _refusal(view, look, item.pick or ""),
    )


def _refusal(view: Trail, look: Look, pick: str) -> Text | None:
    if pick.startswith("bribe"):
        return _("An offer must be within your purse, and above any that was refused.")
    if look.interrupting is not None:
        return None
    if pick.startswith("throw"):
        return view.objection(pick)
    if not pick.isdecimal():
        return None
    if view.step is Step.PLACE or look.chosen:
        taken = int(pick) in (*view.hats, *view.ambushes)
        return _("That space is taken.") if taken else _("Every sombrero has passed that space.")
    return _("The dice decide where you ride: press the green throw.") if view.step is Step.TURN else None


def _mine(view: Trail) -> Items:
    name = _("the mine: the next to arrive pays {n} silver", n=view.fine)
    items: Items = [
        Item("mine", art.PORTAL, name=name, area=box(56, 62), pick="mine"),
        Item(
            "bowl",
            art.BOWL,
            art.bowl(view.bowl),
            _("the bowl: {n} silver", n=view.bowl),
            box(64, 48),
            tip=BOWL_TIP,
        ),
    ]
    race = _("Race {n} of {total}", n=view.race, total=view.races)
    items += [Item("race", (60, 15), name=race), Label((10, 15), race, 15, anchor="start")]
    if view.step is not Step.OVER:
        items += [Label((262, 15), _("next fine"), 12, anchor="end")]
        items += [shape("fine", art.coin(view.fine, 11), (277, 15))]
    if view.arrivals:
        inside = _("inside: {who}", who=whom([view.owner(hat) for hat in view.arrivals]))
        items.append(Item("inside", art.PORTAL, name=inside, pick="mine"))
    return items


def _spaces(view: Trail, look: Look) -> Items:
    items: Items = [
        Item(f"space-{n}", at, "", _("space {n}, {zone}", n=n, zone=ZONES[AMBUSH_DICE[n]]), disc(17), str(n))
        for n, at in SPOTS.items()
    ]
    if look.chosen == (AMBUSH,):
        tolls = (group(art.toll(n), SPOTS[n][0], SPOTS[n][1] + art.CLEAR) for n in view.free_spaces())
        items.append(shape("tolls", "".join(tolls)))
    side = -1 if ODDS in look.switches else 1  # the odds go below
    return items + [
        Item(
            f"trap-{n}",
            SPOTS[n],
            art.BANDIT + group(art.toll(n), y=side * art.CLEAR),
            _("ambush"),
            None,
            str(n),
            "piece",
            AMBUSH,
            tip=AMBUSH_TIP,
        )
        for n in view.ambushes
    ]


def _spot(view: Trail, hat: Hat) -> Point:
    space = view.hats[hat]
    if space == WAITING:
        return row(len(view.hats), (180, TRAY + 4), 54)[hat]
    if space == MINE:
        return (268 - 30 * (*view.arrivals, hat).index(hat), 78)
    x, y = SPOTS[space]
    return (x, y - 14) if hat == view.hat and view.hats.count(space) > 1 else (x, y)


def _hat(view: Trail, hat: Hat) -> Item:
    seat, space = view.owner(hat), view.hats[hat]
    drawn = art.sombrero(seat, 0.7 if space == MINE else 1)
    if hat == view.hat and space < MINE and view.step not in (Step.LOT, Step.OVER):
        drawn = art.SUNBURST + drawn
    if space not in SPOTS:
        return Item(f"hat{hat}", _spot(view, hat), drawn, kind="piece")
    name = _("sombrero of {who}", who=Who(seat))
    if tokens := view.tokens[seat]:
        name = ngettext(
            "{hat}, with {n} ambush in hand", "{hat}, with {n} ambushes in hand", tokens, hat=name
        )
        drawn += "".join(group(art.BANDIT, -15, -10 - 7 * n, scale=0.42) for n in range(tokens))
    return Item(f"hat{hat}", _spot(view, hat), drawn, name, pick=str(space), kind="piece")


def _percent(chance: float) -> str:
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def _risk(view: Trail, dice: int) -> str:
    """Of reaching the mine with the throw itself."""
    return _percent(sum(chances(dice)[MINE - view.hats[view.hat] :]))


def _odds(view: Trail, dice: int) -> Items:
    falls = enumerate(chances(dice), view.hats[view.hat])
    tags = [(str(n), SPOTS[n], _percent(chance)) for n, chance in falls if n < MINE and chance >= 0.005]
    return [
        Item(
            f"odds-{pick}",
            (x, y + 23),
            rect(32, 14, INK, rx=7) + lettering(odds, 10.5, CREAM),
            _("{odds} with {dice}", odds=odds, dice=say_dice(dice)),
            pick=pick,
        )
        for pick, (x, y), odds in [*tags, ("mine", art.PORTAL, _risk(view, dice))]
    ]


def _serape(view: Trail, look: Look) -> Items:
    if look.interrupting is not None:
        return _bribes(view, look.interrupting)
    if view.step is Step.ANSWER:
        return _offer(view)
    if view.step is Step.TURN:
        return _handfuls(view, ODDS in look.switches) + _tokens(view)
    if view.step is Step.OVER:
        return _purses(view)
    return _dice(view)


def _dice(view: Trail) -> Items:
    spots = row(len(view.faces), (180, TRAY + 3), 54)
    items: Items = []
    for n, (face, at) in enumerate(zip(view.faces, spots, strict=True)):
        drawn = die(0, 44) + lettering("?", 28, INK) if face == UNTHROWN else die(face, 44)
        name = None if face == UNTHROWN else _("a die showing {n}", n=face)
        items.append(Item(f"die{n}", at, drawn, name, box(44), kind="die", face=str(view.thrown)))
    return items


def _handfuls(view: Trail, odds: bool) -> Items:
    prices = view.prices()
    items: Items = []
    left = 68 + 46 * (len(prices) - 1)  # of the free throw, which takes what room the others leave
    wide, y = min(170, 356 - left), TRAY + 3
    for n, (dice, price) in enumerate(sorted(prices.items())):
        x, width = (89 + 46 * n, 44) if price else ((left + 356) / 2, wide)
        name = _("throw {dice} for {n} silver", dice=say_dice(dice), n=price)
        name = name if price else _("throw {dice}, free", dice=say_dice(dice))
        drawn = art.handful(dice, price, price <= view.purses[view.rider]) if price else art.throw(dice, wide)
        if odds:
            name = _("{throw}: {odds} to reach the mine", throw=name, odds=_risk(view, dice))
            drawn += rect(36, 14, INK, y=-44, rx=7) + lettering(_risk(view, dice), 10.5, CREAM, y=-44)
        items.append(Item(f"throw-{dice}", (x, y), drawn, name, box(width, 68), f"throw-{dice}", "card"))
        items += [] if price else [Label((x, y + 22), _("Throw!"), 16, CREAM)]
    return items


def _tokens(view: Trail) -> Items:
    name = _("lay an ambush")
    caption: Items = [Label((33, TRAY + 31), _("Ambush"), 13, CREAM)] if view.tokens[view.rider] else []
    return caption + [
        Item(
            f"token{n}",
            (31 + 5 * n, TRAY - 3 - 4 * n),
            group(art.BANDIT, scale=1.3),
            None if n else name,
            disc(23),
            AMBUSH,
            "piece",
            AMBUSH,
            tip=None if n else AMBUSH_TIP,
        )
        for n in range(view.tokens[view.rider])
    ]


def _bribes(view: Trail, briber: Seat) -> Items:
    able = {view.picks(move)[0] for move in view.interruptions(briber)}
    return [
        Item(
            f"bribe-{coins}",
            at,
            group(
                art.coin(coins, 19, art.GOLD if coins >= 10 else art.SILVER),
                opacity=1 if f"bribe-{coins}" in able else 0.3,
            ),
            _("offer {n} silver", n=coins),
            disc(21),
            f"bribe-{coins}",
            "piece",
        )
        for coins, at in zip(BRIBES, row(len(BRIBES), (180, TRAY + 3), 44), strict=True)
    ]


def _offer(view: Trail) -> Items:
    briber, coins = view.offer
    deal = (
        group(art.sombrero(briber), -120)
        + group(art.coin(coins, 20), -62)
        + lettering("→", 26, CREAM, -16)
        + group(art.sombrero(view.rider), 34)
        + lettering("+", 26, CREAM, 78)
        + group(die(5, 34), 116)
    )
    return [shape("deal", deal, (180, TRAY + 4))]


def _purses(view: Trail) -> Items:
    return [
        shape(f"purse{seat}", group(art.sombrero(seat, 0.9), y=-10) + lettering(purse, 17, CREAM, y=21), at)
        for seat, (purse, at) in enumerate(
            zip(view.purses, row(len(view.purses), (180, TRAY + 3), 56), strict=True)
        )
    ]


def _words(view: Trail, look: Look) -> tuple[Text | None, Text | None]:
    """The prompt and its guidance."""
    if view.step is Step.PLACE:
        return _("Put your sombrero on any free space."), _(
            "The last one left outside takes the bowl. But the further back you are, the more dice you throw."
        )
    if view.step not in (Step.TURN, Step.ANSWER):
        return None, None
    due = view.due(view.hat)
    if look.interrupting is not None:
        return _("What do you offer {who} to throw {n} dice?", who=Who(view.rider), n=due + 1), _(
            "Press a coin. You pay only if the offer is taken."
        )
    if view.step is Step.ANSWER:
        briber, coins = view.offer
        return _(
            "{who} offers you {coins} silver to throw {n} dice.", who=Who(briber), coins=coins, n=due + 1
        ), _("That is one more than your place calls for. If you take the bribe, you cannot buy any off.")
    if look.chosen:
        return _("Choose a free space for the ambush."), AMBUSH_TIP
    if len(view.prices()) == 1:
        return _("Throw {dice}.", dice=say_dice(due + view.bribed)), _(
            "Press the dice to throw. Before that, you may lay an ambush: press the bandit."
        )
    return _("Throw {n} dice, or pay to throw fewer.", n=due), _(
        "The green throw is free; fewer dice cost silver. To lay an ambush first, press the bandit."
    )
