"""The words of a frame: the prompt, the line under it, and the log."""

from playable.core import CHANCE, Event, Move, Position, Seat, Text, Who, _, ngettext
from playable.core.position import DRAW, in_words
from playable.core.text import Value
from playable.core.worth import say_worth
from playable.match.actions import HUMAN
from playable.match.sight import Direction, Sight
from playable.present.stance import Doing, Roster, Stance
from playable.scene import Scene


def log(sight: Sight) -> list[Text]:
    events = (event for during in sight.witnessed for event in during)
    return [event.text for event in events if event.text and not event.fleeting]


def told(sight: Sight) -> list[Event]:
    """The latest events that have words."""
    return [event for during in sight.witnessed[-2:] for event in during if event.text]


def called(sight: Sight, stance: Stance, seat: Seat) -> Value:
    """A side, and the name of the person who plays it, if they gave one."""
    name = stance.company.names[seat]
    named = isinstance(name, str) and sight.players[seat] == HUMAN
    return _("{name} ({who})", name=name, who=Who(seat)) if named else Who(seat)


def prompt(sight: Sight, stance: Stance, scene: Scene) -> Text:
    if stance.review and stance.review.progress is not None:
        return _("Going through the game…")
    if stance.review and stance.review.line:
        said = [event.text for event in sight.witnessed[-1] if event.text] or [_("Then…")]
        return _("In the better line: {move}", move=said[0])
    if stance.looking_back:
        return _("After move {n} of {total}.", n=sight.instant.moves, total=stance.moves)
    if sight.direction and (directed := _directed(sight.direction, stance)):
        return directed
    match stance.doing:
        case Doing.OVER:
            return _verdict(sight, stance)
        case Doing.PAUSED:
            return _("The race is paused.") if stance.moves else scene.prompt or _("Ready?")
        case Doing.RACING if scene.prompt:
            return scene.prompt
        case Doing.CURTAIN:
            return _hand_over(sight, stance)
        case Doing.AWAITING_LINK:
            friend = called(sight, stance, stance.asked)
            return _("Now send a link to {who}, and open the one that comes back.", who=friend)
        case Doing.ASKING if len(stance.company.present) > 1:
            who = called(sight, stance, stance.asked)
            return _("{who}: {holding}", who=who, holding=scene.prompt or _("Your move."))
        case Doing.ASKING:
            return scene.prompt or _("Your move.")
    if (roster := stance.company.roster) and (roster.awaited or roster.window):
        return _wait_for(sight, stance, roster)
    if sight.sealed:
        return _("Your choice is made. The others are still choosing.")
    if sight.instant.event is None and sight.mover != CHANCE and sight.game.pure:
        return _("{who} is thinking…", who=Who(sight.mover))
    latest = [event.text for event in told(sight) if event.text]
    if not latest:  # ticks and deals say nothing, however many there are
        latest = log(sight)
    return latest[-1] if latest else _("The game begins.")


def _wait_for(sight: Sight, stance: Stance, roster: Roster) -> Text:
    who = tuple(called(sight, stance, seat) for seat in roster.awaited)
    if not roster.window:
        return ngettext("Waiting for {who}…", "Waiting for {who}…", len(who), who=who)
    if not who:
        return _("A moment, for anyone who would speak up…")
    return ngettext("{who} has something to say…", "{who} have something to say…", len(who), who=who)


def _directed(direction: Direction, stance: Stance) -> Text | None:
    if stance.doing is Doing.SHOWING:
        return direction.meanwhile
    return None if stance.selection.chosen else direction.at_rest


def _hand_over(sight: Sight, stance: Stance) -> Text:
    """What has just come out stays on show, for those who were looking away."""
    who = called(sight, stance, stance.asked)
    again, onward = _("{who} again: the others look away.", who=who), _("Pass the screen to {who}.", who=who)
    call = again if stance.again else onward
    latest = sight.witnessed[-1] if sight.witnessed else ()
    news = [event.text for event in latest if event.reveals and event.text and not event.fleeting]
    return _("{headline} {reason}", headline=news[-1], reason=call) if news else call


def _verdict(sight: Sight, stance: Stance) -> Text:
    result, people = sight.result, stance.company.claimants
    assert result
    level = tuple(called(sight, stance, seat) for seat, score in enumerate(result.scores) if score == DRAW)
    if sight.game.puzzles:
        headline = _("Solved!") if result.winners else _("Not solved.")
    elif sight.game.together:
        headline = _("You win together!") if result.winners else _("The game is lost.")
    elif len(people) == 1 and people[0] in result.winners:
        headline = _("You win!")
    elif result.winners:
        winners = tuple(called(sight, stance, seat) for seat in result.winners)
        headline = ngettext("{who} wins.", "{who} win.", len(winners), who=winners)
    elif len(level) == len(result.scores):
        headline = _("A draw.")
    else:
        headline = _("{who} share first place.", who=level) if level else _("The game is lost.")
    return _("{headline} {reason}", headline=headline, reason=result.reason)


def new_guidance(sight: Sight, stance: Stance, scene: Scene) -> Text | None:
    """The game's own guidance, if it is on show and has not been learned."""
    tip, selection = scene.guidance, stance.selection
    shown = stance.asking and not (selection.hint or stance.race or sight.direction)
    return tip if shown and tip and tip.message not in selection.learned else None


def aside(sight: Sight, stance: Stance, scene: Scene) -> Text | None:
    """The line under the prompt."""
    if sight.direction:
        return _directors_aside(sight.direction, stance, scene)
    if stance.selection.hint:
        return scene.advice or _hint(sight, stance, stance.selection.hint)
    if stance.race:  # there is no time to read it while it is new
        return None if stance.doing is Doing.OVER else scene.guidance
    tip = new_guidance(sight, stance, scene)
    if stance.asking and stance.company.away:
        how = _("You are {who}, playing by link: move, then send a link.", who=Who(sight.mover))
        return _("{headline} {reason}", headline=how, reason=tip) if tip else how
    return tip


def _hint(sight: Sight, stance: Stance, hint: Move) -> Text:
    """Where there are secrets, what a move will make happen cannot be told beforehand."""
    position = sight.view
    told = hint if sight.game.secrets or not isinstance(position, Position) else in_words(position, hint)
    if told == hint:  # a move's own text is a code
        return _("Hint: follow the star. It is an estimate, not a proof.")
    if worth := next((worth for _way, move, worth in stance.worths if move == hint), None):
        return _("Hint: the starred move {worth}. “{move}”", move=told, worth=say_worth(worth))
    return _("Hint, as an estimate: follow the star. “{move}”", move=told)


def _directors_aside(direction: Direction, stance: Stance, scene: Scene) -> Text | None:
    if stance.doing not in (Doing.OVER, Doing.ASKING):
        return None
    if stance.selection.hint:
        return _("Hint: follow the star.")
    return direction.aside or (direction.task if stance.moves or stance.selection.chosen else scene.prompt)
