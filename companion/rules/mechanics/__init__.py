"""One module for each mechanic. Importing it is all that registers it, and an edition then names it by its kind."""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
