from catalog.runtime.stdlib import trimmed

LIBRARY = {
    "traceback.py": b"import linecache\ndef show():\n    import difflib",
    "linecache.py": b"",
    "difflib.py": b"",
    "pdb.py": b"",
    "heapq.py": b"",
    "unused.py": b"",
    "collections/__init__.py": b"def most_common():\n    import heapq\ndef debug():\n    import pdb",
    "collections/abc.py": b"if __name__ == '__main__':\n    import unused",
    "collections/other.py": b"",
}
TO_BOOT = {"traceback.py", "linecache.py"}


def test_pyodide_keeps_only_what_it_imports_as_it_starts():
    assert set(trimmed(LIBRARY, [])) == TO_BOOT


def test_a_module_in_use_keeps_its_package_and_what_its_functions_import():
    kept = set(trimmed(LIBRARY, ["collections.abc"])) - TO_BOOT
    assert kept == {"collections/__init__.py", "collections/abc.py", "heapq.py"}


def test_the_event_loop_is_left_out_with_all_that_only_it_imports():
    kept = trimmed(LIBRARY | {"asyncio/__init__.py": b"import heapq"}, [])
    assert set(kept) - TO_BOOT == {"asyncio/__init__.py"}
    assert kept["asyncio/__init__.py"] == b""


def test_a_tool_is_kept_when_it_is_asked_for_by_name():
    assert "pdb.py" in trimmed(LIBRARY, ["pdb"])


def test_only_our_own_games_go_without_the_slow_modules():
    library = LIBRARY | {
        "inspect.py": b"import heapq",
        "typing.py": b"def late():\n    import pickle",
        "pickle.py": b"",
    }
    anyones, ours = trimmed(library, ["typing"]), trimmed(library, ["typing"], ours=True)
    assert anyones.keys() - ours.keys() == {"linecache.py", "heapq.py", "pickle.py"}
    assert anyones["inspect.py"] == library["inspect.py"]
