"""The one archive that the worker imports from: our code and the standard library that it uses."""

import ast
import gzip
import importlib.util
import json
import marshal
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import htpy
import markupsafe

import pyrules
from widgets.publish import docstrings, node
from widgets.publish.cache import WIDGETS, cached, files_in

Sources = Mapping[str, bytes]

# A zip that is gzipped whole: that is a sixth smaller than file by file, and the browser unpacks
# it faster than Python could. Some hosts would unpack a file called .gz on the way.
_PACKED = "python.pack"
_PYODIDE_PYTHON = (3, 14)
# Only for the standard library. Ours need `docstrings.py`.
_NO_DOCSTRINGS = 2
_NOT_FOR_THE_BROWSER = (
    "widgets/publish/",
    "widgets/web/",
    "widgets/_project/",
    "widgets/cli.py",
    "widgets/terminal.py",
    "widgets/version.py",
    "htpy/django.py",
    "htpy/html2htpy.py",
    "htpy/starlette.py",
)
_NOR_THESE = ("charts.py", "bot.py", "simulation.py")
# Imported only from inside functions, or by PyScript, where reading our code cannot find them.
_IMPORTED_LATE = (
    "annotationlib",
    "asyncio",
    "base64",
    "copyreg",
    "encodings.ascii",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "encodings.utf_8_sig",
    "html",
    "pathlib",
    "pyodide.code",
    "pyodide.ffi.wrappers",
    "traceback",
)
# The standard library tries these as it starts, and does without them.
_OPTIONAL = ("bz2.py", "compression/", "lzma.py", "ssl/", "ssl.py")

_LIST_IMPORTED = """
import importlib, json, sys
for name in json.load(open("/here/wanted.json")):
    importlib.import_module(name)
origins = (getattr(module.__spec__, "origin", "") or "" for module in list(sys.modules.values())
           if getattr(module, "__spec__", None))
print(json.dumps([origin.partition(".zip/")[2] for origin in origins if ".zip/" in origin]))
"""

_COMPILE = """
import py_compile
from pathlib import Path
from zipfile import ZipFile
mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
with ZipFile("/here/source.zip") as source, ZipFile("/here/compiled.zip", "w") as compiled:
    for name in source.namelist():
        Path("/tmp/one.py").write_bytes(source.read(name))
        py_compile.compile("/tmp/one.py", "/tmp/one.pyc", name, True, {optimize}, mode)
        compiled.writestr(name + "c", Path("/tmp/one.pyc").read_bytes())
"""

_METHODS = "generated_methods.marshal"
_KEEP_METHODS = f"""
import generated_methods, importlib, json, marshal, pathlib
for name in json.load(open("/here/modules.json")):
    importlib.import_module(name)
pathlib.Path("/here/{_METHODS}").write_bytes(marshal.dumps(generated_methods.compiled))
"""


def compiler() -> str:
    """Byte code must come from the runtime's version of Python: the host's, or Pyodide itself."""
    same_python = sys.version_info[:2] == _PYODIDE_PYTHON
    return "pyodide-build" if same_python and importlib.util.find_spec("pyodide_build") else "node"


def python_archive() -> Path:
    # By name and content, since the libraries among them may be installed anywhere.
    ours = {name: path.read_bytes() for name, path in _our_files()}
    rules = Path(pyrules.__path__[0])
    decks = files_in(rules, "*.txt")
    inputs: list[Path | str] = [Path(__file__), Path(docstrings.__file__), node.LOCK, compiler()]

    def make(folder: Path) -> None:
        wanted = sorted({*_IMPORTED_LATE, *_standard_imports(ours)})
        sources = {name: docstrings.stripped(code) for name, code in (ours | _pyscript()).items()}
        library = cached("library", [*inputs, *wanted], lambda into: _library(wanted, into))
        code = _read(library / "library.zip") | _compile(sources, folder)
        ideas = {path.relative_to(rules.parent).as_posix(): path.read_bytes() for path in decks}
        methods = _generated_methods(code | ideas, folder)
        _write(folder / "python.zip", code | ideas | {_METHODS: methods})
        packed = gzip.compress((folder / "python.zip").read_bytes(), mtime=0)
        (folder / _PACKED).write_bytes(packed)

    return cached("python", [*inputs, repr(ours), *decks], make) / _PACKED


def _our_files() -> Iterator[tuple[str, Path]]:
    for name in ("sitecustomize.py", "generated_methods.py"):
        yield name, Path(__file__).with_name(name)
    others = (Path(package.__path__[0]) for package in (pyrules, htpy, markupsafe))
    for folder in (WIDGETS, *others):
        for path in files_in(folder, "*.py"):
            name = path.relative_to(folder.parent).as_posix()
            if not name.startswith(_NOT_FOR_THE_BROWSER) and path.name not in _NOR_THESE:
                yield name, path


def _pyscript() -> dict[str, bytes]:
    """PyScript's own package, which it would otherwise compile at every start."""
    library = node.packages() / "@pyscript/core/src/stdlib"
    files = files_in(library / "pyscript", "*.py")
    return {path.relative_to(library).as_posix(): path.read_bytes() for path in files}


def _standard_imports(sources: Sources) -> Iterator[str]:
    for name, source in sources.items():
        for statement in ast.walk(ast.parse(source, name)):
            modules: list[str] = []
            if isinstance(statement, ast.Import):
                modules = [alias.name for alias in statement.names]
            elif isinstance(statement, ast.ImportFrom) and not statement.level:
                modules = [statement.module or ""]
            yield from (m for m in modules if m.partition(".")[0] in sys.stdlib_module_names)


def _library(wanted: list[str], folder: Path) -> None:
    """Have Pyodide import what is wanted, and keep just the files that it read."""
    (folder / "wanted.json").write_text(json.dumps(wanted))
    used = json.loads(node.script("in-pyodide.mjs", folder, _LIST_IMPORTED))
    used = [name for name in used if not name.startswith(_OPTIONAL)]
    whole = _read(node.packages() / "pyodide" / "python_stdlib.zip")
    sources = {name: whole[name] for name in used}
    _write(folder / "library.zip", _compile(sources, folder, optimize=_NO_DOCSTRINGS))


def _generated_methods(files: Sources, folder: Path) -> bytes:
    """Have Pyodide import all of ours from an archive that has none of these yet."""
    ours = (name for name in files if name.startswith(("pyrules/", "widgets/")))
    paths = (name.removesuffix(".pyc") for name in ours if name.endswith(".pyc"))
    modules = [path.removesuffix("/__init__").replace("/", ".") for path in paths]
    (folder / "modules.json").write_text(json.dumps(modules))
    _write(folder / "without-methods.zip", {**files, _METHODS: marshal.dumps({})})
    node.script("in-pyodide.mjs", folder, _KEEP_METHODS, folder / "without-methods.zip")
    return (folder / _METHODS).read_bytes()


def _compile(sources: Sources, folder: Path, optimize: int = 0) -> dict[str, bytes]:
    archive = folder / "source.zip"
    _write(archive, sources)
    if compiler() == "pyodide-build":
        # -P keeps the user's present folder from shadowing a module.
        python = [sys.executable, "-P", "-Xno_debug_ranges", *["-O"] * optimize]
        node.run(*python, "-m", "pyodide_cli", "py-compile", archive)
        return _read(archive)
    node.script("in-pyodide.mjs", folder, _COMPILE.format(optimize=optimize))
    return _read(folder / "compiled.zip")


def _read(archive: Path) -> dict[str, bytes]:
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def _write(archive: Path, files: Sources) -> None:
    """With no dates in it, so that unchanged code is never downloaded again."""
    with ZipFile(archive, "w") as opened:
        for name, content in sorted(files.items()):
            opened.writestr(ZipInfo(name), content)
