"""A part of the built site, for a test that would take a minute to keep the whole of it offline."""

import shutil

from catalog.site.offline import list_files

LEFT_OUT = ("previews", "licences", "examples", "lessons", "problems", "photos")


def copy_part(site, folder, game, *pages):
    """One game's page and those others, with the files that they share."""

    def unwanted(parent, names):
        others = [name for name in names if not name.startswith(f"{game}-") and parent.endswith("play/games")]
        return [*others, *LEFT_OUT]

    for name in ("assets", f"games/{game}", *pages):
        shutil.copytree(site / name, folder / name, ignore=unwanted)
    for file in (*site.glob("*.json"), *site.glob("it/*.json")):
        if (copy := folder / file.relative_to(site)).parent.exists():
            shutil.copy(file, copy)
    list_files(folder)
    return folder
