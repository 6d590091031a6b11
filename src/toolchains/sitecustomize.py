"""Points editable installs at the tree that this Python runs in, and not at the checkout or another tree."""

import importlib.machinery
import importlib.util
import json
import os
import re
import sys


def _redirect(places):
    other_tree = re.escape(places["trees"]) + "/[^/]+/files/[^/]+"
    elsewhere = re.compile("^(%s|%s)(?=/|$)" % (re.escape(places["checkout"]), other_tree))

    def own(path):
        # An environment that lies in the checkout, and was too large to copy, holds no code of the project's.
        return path if "site-packages" in path else elsewhere.sub(lambda _: places["root"], path)

    sys.path[:] = [own(path) for path in sys.path]
    # setuptools keeps a table of its own for a package that is not simply a folder on the path.
    for name, module in list(sys.modules.items()):
        if name.startswith("__editable__"):
            mapping = getattr(module, "MAPPING", {})
            mapping.update({package: own(path) for package, path in mapping.items()})
            for paths in getattr(module, "NAMESPACES", {}).values():
                paths[:] = [own(path) for path in paths]


def _run_shadowed():
    others = [path for path in sys.path if path != os.path.dirname(__file__)]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if spec:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


if "RALPH_PYTHON_PLACES" in os.environ:
    _redirect(json.loads(os.environ["RALPH_PYTHON_PLACES"]))
_run_shadowed()
