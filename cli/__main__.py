"""The entry point. A host runs `sayso hook` for every tool call, so that skips the other commands' imports."""

import sys


def main() -> None:
    if sys.argv[1:2] == ["hook"] and "--help" not in sys.argv:
        from cli.hook.main import run_hook

        run_hook(sys.argv[2:])
    from cli import collector

    collector.starting()
    from cli.main import main as run_command

    run_command()


if __name__ == "__main__":
    main()
