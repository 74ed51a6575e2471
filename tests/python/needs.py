"""Optional packages, for the tests of the Python module."""

import importlib

from conftest import require


def need(name):
    """The module; without it the test is skipped, unless LUDEX_NO_SKIPS is set."""
    try:
        module = importlib.import_module(name)
    except ImportError:
        module = None
    require(module, name)
    return module
