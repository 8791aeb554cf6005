"""The `companion` command. Each subcommand imports what it needs, so scoring a sheet never loads Flet."""

import argparse
import glob
import io
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from companion.errors import CompanionError
from companion.resources import ROOT, config

REFUSED = 2
_SEPARATORS = {"comma": ",", "semicolon": ";"}


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A console may lack a name's letters.
    args = _parser().parse_args(argv)
    try:
        status: int = _version() if args.version else args.run(args)
    except CompanionError as error:
        print(f"companion: {error}", file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("companion", description=config()["app"]["description"])
    parser.add_argument("--port", type=_port, default=config()["server"]["port"], help="0 picks a free one")
    parser.add_argument("--host", help=f"default: {config()['server']['host']}, or every interface with --share")
    parser.add_argument("--data-dir", type=Path, help="where games are kept")
    parser.add_argument("--no-browser", action="store_true", help="do not open the app")
    parser.add_argument("--share", action="store_true", help="let phones on the local network join, behind a key")
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="commands", description="Without one, it serves the app.")

    score = commands.add_parser("score", help="score game sheets, storing nothing")
    score.add_argument("files", metavar="FILE", type=Path, nargs="+")
    score.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    score.set_defaults(run=_score)

    add = commands.add_parser("import", help="add game sheets or backups to the history")
    add.add_argument("files", metavar="FILE", type=Path, nargs="+")
    add.set_defaults(run=_import)

    export = commands.add_parser("export", help="write a whole backup (.json) or a spreadsheet (.csv)")
    export.add_argument("out", metavar="OUT", type=Path)
    export.add_argument(
        "--separator",
        type=_separator,
        default="comma",
        metavar="{comma,semicolon}",
        help="between a spreadsheet's cells. Excel in German, French and most of Europe expects semicolon",
    )
    export.set_defaults(run=_export)
    for command in (add, export):
        # Without a default, one given before the command stands.
        command.add_argument("--data-dir", type=Path, default=argparse.SUPPRESS, help="where games are kept")

    site = commands.add_parser("build-site", help="write the offline phone app as a static site")
    site.add_argument("folder", metavar="DIR", type=Path)
    site.add_argument("--base", default="/", metavar="/path/", help="where the site will stand on its host")
    site.set_defaults(run=_build_site)
    return parser


def _port(given: str) -> int:
    if not given.isdecimal() or int(given) > 65535:
        raise argparse.ArgumentTypeError(f"{given} is not a port from 0 to 65535")
    return int(given)


def _separator(given: str) -> str:
    if (sign := _SEPARATORS.get(given.lower(), given)) not in _SEPARATORS.values():
        raise argparse.ArgumentTypeError(f"{given} is neither comma nor semicolon")
    return sign


def _version() -> int:
    """It is written only in pyproject.toml, which a checkout has and a wheel turns into its metadata."""
    import tomllib
    from importlib.metadata import version

    if (project := ROOT / "pyproject.toml").exists():
        print("companion", tomllib.loads(project.read_text("utf-8"))["project"]["version"])
    else:
        print("companion", version("ticket-to-ride-companion"))
    return 0


def _expanded(paths: list[Path]) -> list[Path]:
    """Windows' shells leave `*.json` for the program to expand."""
    if sys.platform != "win32":
        return paths
    found: list[Path] = []
    for path in paths:
        matches = [] if path.exists() else sorted(glob.glob(str(path)))
        found += [Path(match) for match in matches] or [path]
    return found


def _data_dir(args: argparse.Namespace) -> Path:
    from platformdirs import user_data_path

    chosen: Path | None = args.data_dir
    return chosen or user_data_path(config()["app"]["data_folder"], appauthor=False)


def _serve(args: argparse.Namespace) -> int:
    from companion.platforms.server.serve import serve

    host = args.host or ("0.0.0.0" if args.share else config()["server"]["host"])
    serve(host, args.port, _data_dir(args), not args.no_browser, args.share)
    return 0


def _score(args: argparse.Namespace) -> int:
    from companion.exchange.reading import read_file
    from companion.exchange.report import verdict_json, verdict_text
    from companion.exchange.sheet import MAX_BYTES, read_sheet

    status, paths = 0, _expanded(args.files)
    for path in paths:
        try:
            sheet = read_sheet(read_file(path, MAX_BYTES))
        except CompanionError as error:
            status = REFUSED
            if args.json:
                print(json.dumps({"error": str(error)}))
            else:
                print(f"{path}: {error}", file=sys.stderr)
        else:
            title = f"{path}: " * (len(paths) > 1) + sheet.position.edition.title
            print(json.dumps(verdict_json(sheet.verdict)) if args.json else verdict_text(title, sheet.verdict) + "\n")
    return status


def _import(args: argparse.Namespace) -> int:
    import asyncio

    from companion.cli.transfer import import_files

    return 0 if asyncio.run(import_files(_expanded(args.files), _data_dir(args))) else REFUSED


def _export(args: argparse.Namespace) -> int:
    import asyncio

    from companion.cli.transfer import export_file

    return 0 if asyncio.run(export_file(args.out, _data_dir(args), args.separator)) else REFUSED


def _build_site(args: argparse.Namespace) -> int:
    from companion.platforms.site_builder.site import build_site

    build_site(args.folder, args.base)
    return 0
