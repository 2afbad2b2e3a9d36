"""All that one game's PDF says and shows, as the data that sheet.typ sets."""

from collections.abc import Iterator

from catalog.model import Article, Entry, Language, Settings
from catalog.model.years import year_said
from catalog.printing import cutting, leaflet
from catalog.printing.screen import on_paper
from catalog.runtime.strings import game_translations
from playable import games
from playable.core.text import Voice
from playable.families.paper import INK, Kit, Say, kit_of
from playable.scene import die, lettering


def kit_in(game_id: str, language: Language) -> Kit:
    """The game's own kit, or else the one that its opening scene gives."""
    game, say = games.load(game_id), _speaker(game_id, language)
    return game.kit(say) if game.kit else kit_of(game, say)


def contents(entry: Entry, language: Language, settings: Settings) -> dict[str, object]:
    say, kit = _speaker(entry.id, language), kit_in(entry.id, language)
    article = entry.articles.get(language) or next(iter(entry.articles.values()), Article(summary=""))
    return {
        "title": entry.title,
        "language": language,
        "byline": _byline(entry, say),
        "summary": on_paper(article.summary),
        "credit": _credit(entry, settings, say),
        "footer": say(
            f"An independent retelling of {settings.title}",
            f"Una rielaborazione indipendente della rivista {settings.title}",
        ),
        "making": {"heading": say("Making the game", "Costruire il gioco"), "lines": list(_making(kit, say))},
        "rules": leaflet.rules(entry.id, article, language),
        "dice": [
            {
                "name": each.name,
                "throws": [cutting.icon(_throw(n + 1, len(each.faces)), 6) for n in range(len(each.faces))],
                "faces": [cutting.icon(face, min(11, 70 / len(each.faces))) for face in each.faces],
            }
            for each in kit.dice
        ],
        "boards": list(_boards(kit, say)),
        "parts": [
            {"name": f"{part.name} ({len(part.faces)})", "rows": list(cutting.rows(part))}
            for part in kit.parts
        ],
    }


def _speaker(game_id: str, language: Language) -> Say:
    return Say(language, Voice(game_translations(game_id, language)))


def _throw(pips: int, sides: int) -> str:
    return die(pips, 30, "#fff") if sides <= 6 else lettering(pips, 20, INK)


def _boards(kit: Kit, say: Say) -> Iterator[dict[str, object]]:
    for board in kit.boards:
        name, pages = board.name or say("Board", "Tavoliere"), cutting.board_pages(board)
        for n, page in enumerate(pages, 1):
            part = say(f", part {n} of {len(pages)}", f", parte {n} di {len(pages)}")
            yield {"name": name + part * (len(pages) > 1), **page}


def _byline(entry: Entry, say: Say) -> str:
    counts = sorted(entry.players)
    run = len(counts) > 1 and counts[-1] - counts[0] == len(counts) - 1
    table = f"{counts[0]}–{counts[-1]}" if run else ", ".join(map(str, counts))
    players = (
        say("1 player", "1 giocatore") if counts == [1] else say(f"{table} players", f"{table} giocatori")
    )
    maker = ", ".join(entry.designers) or (entry.origin.said(say.language) if entry.origin else "")
    year = entry.year and year_said(entry.year, say.language)
    return " · ".join(str(fact) for fact in (maker, entry.publisher, year, counts and players) if fact)


def _credit(entry: Entry, settings: Settings, say: Say) -> str:
    authors = ", ".join(entry.magazine.authors) if entry.magazine else ""
    source = say(f"Described in the magazine by {authors}. ", f"Descritto nella rivista da {authors}. ")
    return source * bool(authors) + say(
        f"This is an independent retelling of {settings.title}, the magazine edited by {settings.editor}. "
        "It is not endorsed by the magazine or by the games’ owners.",
        f"Questa è una rielaborazione indipendente della rivista {settings.title}, "
        f"curata da {settings.editor}. Non ha l’avallo della rivista né dei titolari dei giochi.",
    )


def _making(kit: Kit, say: Say) -> Iterator[str]:
    yield say("Print on one side of the paper, at actual size.", "Stampa su un solo lato, a grandezza reale.")
    if any(len(cutting.board_pages(board)) > 1 for board in kit.boards):
        yield say(
            "Trim the parts of the board to their frames, and glue them edge to edge on spare paper.",
            "Rifila le parti del tavoliere lungo la cornice e incollale, accostate, su altri fogli.",
        )
    if kit.parts:
        listed = "; ".join(f"{part.name} ({len(part.faces)})" for part in kit.parts)
        yield say(
            f"Cut along the solid lines: {listed}. Flat pieces handle better if glued to card first.",
            f"Taglia lungo le linee continue: {listed}. I pezzi piatti si maneggiano meglio su cartoncino.",
        )
    if any(part.backs and not part.stands for part in kit.parts):
        yield say(
            "A strip with one dashed line has two faces: fold it there, glue it shut, then cut it up.",
            "Una striscia con un solo tratteggio ha due facce: piegala lì, incollala e poi ritaglia i pezzi.",
        )
    if any(part.stands for part in kit.parts):
        yield say(
            "A piece with three dashed lines stands: fold it like a tent, and glue one flap on the other.",
            "Un pezzo con tre tratteggi sta in piedi: piegalo a tenda e incolla un lembo sull’altro.",
        )
    yield from kit.notes
    if kit.dice:
        yield say(
            "For a special die, throw an ordinary one and read its table.",
            "Al posto di un dado speciale, tirane uno normale e leggi la sua tabella.",
        )
