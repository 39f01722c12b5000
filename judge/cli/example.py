"""`judge example`: the disputes that ship with the product."""

from __future__ import annotations

from typing import Annotated

import typer

from judge.cli import flags
from judge.desk import examples
from judge.render.terminal import echo, echo_json, table, wrap

app = typer.Typer()


def _complete(incomplete: str) -> list[str]:
    return [name for name in examples.titles() if name.startswith(incomplete)]


@app.command()
def example(
    name: Annotated[str | None, typer.Argument(help="The example to print.", autocompletion=_complete)] = None,
    walk: Annotated[bool, typer.Option("--walk", help="Rule on it instead of printing it.")] = False,
    as_json: flags.Json = False,
) -> None:
    """List the example disputes, or print one to run or to start from."""
    if name is None and as_json:
        echo_json({"examples": [{"name": key, "title": title} for key, title in examples.titles().items()]})
    elif name is None:
        echo(table(list(examples.titles().items()), ["Name", "Dispute"]))
        echo(
            "\n" + wrap("`judge example NAME --walk` rules on one; `judge example NAME > call.yaml` saves it to edit.")
        )
    elif walk:
        from judge import api
        from judge.cli import showing

        showing.show(api.walk(examples.text(name)), showing.View(as_json))
    elif as_json:
        import yaml

        echo_json(yaml.safe_load(examples.text(name)))
    else:
        echo(examples.text(name).rstrip("\n"))
