"""Compiles each language's catalogue into the wheel."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

LOCALES = "render/text/locales"


class CompileCatalogues(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Outside the checkout, where a compiled file would hide later edits to its source.
        self._folder = TemporaryDirectory()
        if version == "editable":
            return
        for source in Path(self.root, LOCALES).glob("*.po"):
            compiled = Path(self._folder.name, f"{source.stem}.mo")
            with source.open("rb") as po, compiled.open("wb") as mo:
                write_mo(mo, read_po(po, abort_invalid=True))
            build_data["force_include"][str(compiled)] = f"{LOCALES}/{compiled.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
