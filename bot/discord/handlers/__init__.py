"""What comes in: a command or a click becomes a call on the core, and its result a screen."""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):  # each registers its commands and controls
    import_module(f"{__name__}.{_module.name}")
