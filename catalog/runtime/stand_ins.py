"""What takes the place of parts of Pyodide's library, which it imports as it starts and games never use.

They are its event loop, its package loader, its console, its help texts and its typed calls to JavaScript.
What is left is what Pyodide calls, and the imports from JavaScript, without which it takes no snapshot.
"""

from catalog.runtime.archive import Files

_EVALUATE = """
import _ast, sys

def eval_code(source, globals=None, locals=None, **_options):
    tree = compile(source, "<exec>", "exec", _ast.PyCF_ONLY_AST)
    last = tree.body.pop().value if tree.body and isinstance(tree.body[-1], _ast.Expr) else None
    exec(compile(tree, "<exec>", "exec"), globals, locals)
    return last and eval(compile(_ast.Expression(last), "<exec>", "eval"), globals, locals)

def pyimport_impl(name):
    __import__(name)
    return sys.modules[name]
"""
_PACKAGE_LOADER = """
import site
from pyodide_js import loadedPackages

class Folder:
    def __init__(self, path): self.path = path
    def __str__(self): return self.path

SITE_PACKAGES, DSO_DIR = Folder(site.getsitepackages()[0]), Folder("/usr/lib")
def init_loaded_packages(): pass
"""
_PLAIN_CALLS = """
from _pyodide_core import JsFuncSignature, js2py_default_call_result as result, py2js_default as given

no_default = object()
func_to_sig = get_attr_sig = bind_class_sig = None
default_signature = JsFuncSignature(print, False, 0, (), (), given, (), (), (), given, result)
"""
_NO_LOOP = "from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): pass\n"
STAND_INS = {
    "asyncio/__init__.py": "",
    "_pyodide/__init__.py": "from . import _base, _importhook\ndef set_excepthook(): pass\n",
    "_pyodide/_base.py": _EVALUATE,
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return function.__name__\n",
    "_pyodide/jsbind.py": _PLAIN_CALLS,
    "pyodide/code.py": "from _pyodide._base import eval_code\n",
    "pyodide/webloop.py": _NO_LOOP,
    "pyodide/_package_loader.py": _PACKAGE_LOADER,
}
# A dataclass asks `inspect`, the slowest module of all, only for a docstring and for what a method wraps.
_INSPECT = """
def signature(*_given, **_options): return ""
def iscoroutinefunction(_function): return False
def unwrap(member): return unwrap(member.__wrapped__) if hasattr(member, "__wrapped__") else member
"""
# An editor's game might call these, so its site has the real ones. Python prints a traceback without help.
FOR_OUR_CODE = {"inspect.py": _INSPECT, "traceback.py": ""}


def with_stand_ins(library: Files, *, ours: bool) -> Files:
    sources = STAND_INS | FOR_OUR_CODE if ours else STAND_INS
    return library | {path: source.encode() for path, source in sources.items() if path in library}
