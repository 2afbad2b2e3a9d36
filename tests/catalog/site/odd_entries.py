"""Entries that an editor might add, and that a careless page would trip on."""

import json

URL = "https://example.org/a&b/"
MARKUP = "<b>Bold</b> | *star* {{ 7 * 7 }} & `tick` [a](b)"
SCRIPT = '</script><!-- "50%" & {{ 7 * 7 }} \\ }'

markup, script = json.dumps(MARKUP), json.dumps(SCRIPT)
FILES = {
    "odd/entry.yaml": f"title: {markup}\npublisher: {markup}\ndesigners: [{markup}, 任天堂]\n"
    f"number: 900\neditions: [{{title: {markup}}}]\nrelated: [tris]\n",
    "odd/en.md": "<i>words</i> {{ 7 * 7 }}.\n\n## Facts\n\n<script>alert(1)</script> {% raw %}\n",
    "bare/entry.yaml": "title: Bare\n",
    "bare/it.md": "Soltanto in italiano.\n",
    "placed/entry.yaml": "title: Placed\nnumber: 12\nyear: 1969\nmagazine: {issue: 30}\n"
    "editions: [{title: Again, year: 1970}]\nprovenance: {year: {note: Or 1968.}}\n",
    "scripted/entry.yaml": f"title: {script}\nnumber: 13\nyear: 1969\ndesigners: [{script}]\n"
    f"mechanisms: [check, dice]\nmagazine: {{issue: 30, authors: [{script}]}}\n"
    "editions: [{title: Kanguruh, kind: ancestor}]\nprovenance: {year: {note: Perhaps a year later.}}\n",
    "scripted/en.md": "A game.\n",
}
