"""Seeded generators of valid records, a module for each notation."""

import importlib
import importlib.util


def variants(notation):
    """Pairs of command-line options and a generator; none for a notation without a module."""
    if not importlib.util.find_spec(f"{__name__}.{notation}"):
        return []
    module = importlib.import_module(f"{__name__}.{notation}")
    return [([], module.generate), *getattr(module, "VARIANTS", [])]
