"""Which games a developer has been working on."""

import subprocess
from pathlib import Path

from catalog.runtime.bundles import Sources, unit_of


def changed_files(root, since):
    """Since this branch left that one, whether committed or not. None where git cannot say."""
    commands = ["diff", "--name-only", "--merge-base", since], ["ls-files", "--others", "--exclude-standard"]
    try:
        lists = [
            subprocess.check_output(["git", *each, "--", "playable"], cwd=root, text=True)
            for each in commands
        ]
    except (OSError, subprocess.CalledProcessError):
        return None
    return {line for text in lists for line in text.splitlines()}


def games_holding(root, files):
    """Those whose own code, or the code that they share with others, has one of these files."""
    if not (files := set(filter(unit_of, files))):
        return set()
    sources = Sources(Path(root, "playable"))
    return {game_id for game_id in sources.game_ids() if files & sources.whole_game(game_id).keys()}
