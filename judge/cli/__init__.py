"""The `judge` command. Each subcommand is a module with an `app`, imported only when it is asked for."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterable
from importlib import import_module

import typer

from judge.errors import InputError
from judge.render.terminal import echo

COMMANDS: tuple[str, ...] = (
    "call",
    "walk",
    "chain",
    "battle",
    "example",
    "print",
    "log",
    "event",
    "card",
    "cards",
    "deck",
    "magic",
    "match",
    "rule",
)  # fmt: skip
EXIT_BAD_INPUT = 2
EXIT_UNDECIDED = 3


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        echo(f"judge {version('ygo-judge')}")
        raise typer.Exit


def _root(
    version: bool = typer.Option(False, "--version", callback=_show_version, is_eager=True, help="Show the version."),
) -> None:
    """Rule on a Yu-Gi-Oh! dispute, and explain every step. Unofficial: the Head Judge's word is final."""


def build_app(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name in commands:
        # A module's app is merged in; one made with `Typer(name=...)` becomes a group of subcommands.
        module_app: typer.Typer = import_module(f"judge.cli.{name}").app
        app.add_typer(module_app, name=module_app.info.name or None)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    asked = [name for name in sys.argv[1:2] if name in COMMANDS]
    try:
        try:
            build_app(asked or COMMANDS)(prog_name="judge")
        finally:
            sys.stdout.flush()
    except InputError as error:
        echo(f"judge: {error}", error=True)
        sys.exit(EXIT_BAD_INPUT)
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            echo(f"judge: {error.filename or 'output'}: {error.strerror or error}", error=True)
        # Python flushes once more on exit, and would fail again with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
