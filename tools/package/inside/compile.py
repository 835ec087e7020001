"""Turn the staged sources into bytecode, and see that the core imports.

Compiling is most of what a start from source costs, so it is done once, by the Python that
will load the bytecode.
"""

import ast
import importlib
import py_compile
import sys
from pathlib import Path

PACKAGES, STDLIB = Path("/stage/packages"), Path("/stage/stdlib")
# The core names these only on ways that no request takes.
NOT_IN_THE_ENGINE = ("PIL", "filelock", "matplotlib", "multiprocessing", "nltk", "regex", "ssl")


def compile_in_place(source: Path, root: Path) -> None:
    name = source.relative_to(root).as_posix()
    py_compile.compile(
        str(source),
        f"{source}c",
        name,
        doraise=True,
        optimize=2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()


def imports_in(source: Path) -> set[str]:
    """The modules that a file names, inside its functions too."""
    names: set[str] = set()
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            folder = PACKAGES.joinpath(*node.module.split("."))
            inner = (each.name for each in node.names if (folder / f"{each.name}.py").exists())
            names.update([node.module, *(f"{node.module}.{name}" for name in inner)])
    return names


def reached_from(doors: list[str]) -> set[str]:
    """The modules of the core that the doors can lead to, and the others that those import."""
    reached, waiting = set(), list(doors)
    while waiting:
        name = waiting.pop()
        if name in reached or name.partition(".")[0] in NOT_IN_THE_ENGINE:
            continue
        reached.add(name)
        path = PACKAGES.joinpath(*name.split("."))
        source = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        if name.startswith("hintsmith."):
            waiting += imports_in(source)
    return reached


def main() -> None:
    # The core imports its handlers and strategies by name, so no import statement leads to them.
    named = [
        f"hintsmith.{folder}.{source.stem}"
        for folder in ("answer", "strategies")
        for source in (PACKAGES / "hintsmith" / folder).glob("[a-z]*.py")
    ]
    needed = reached_from(["hintsmith.engine", *named])
    for source in sorted(PACKAGES.rglob("*.py")):
        compile_in_place(source, PACKAGES)
    sys.path.append(str(PACKAGES))
    for name in sorted(needed):
        importlib.import_module(name)
    files = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    for name in sorted(file.partition(".zip/")[2] for file in files if ".zip/" in file):
        compile_in_place(STDLIB / name, STDLIB)


if __name__ == "__main__":
    main()
