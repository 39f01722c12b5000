"""Flags that several commands share. Those of a ruling are in `showing`, and those of a printout in `printing`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Save = Annotated[Path | None, typer.Option("--save", metavar="FILE", help="Write the dispute to a new file.")]
