"""Where the `judge` command starts."""

import sys


def main() -> None:
    # Loading the commands takes long enough for a Ctrl-C to land in it.
    try:
        from judge import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
