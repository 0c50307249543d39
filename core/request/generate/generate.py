"""Writes the files that describe the interface, from the service's OpenAPI document."""

import argparse
import json
import sys
from pathlib import Path

import typescript
from interface import read_interface
from reference import reference
from rig_schema import rig_schema

FILES = {
    "core/bindings/js/parameters.d.ts": typescript.declarations,
    "core/bindings/js/parameters.js": typescript.values,
    "docs/reference.md": reference,
    "docs/rig.schema.json": rig_schema,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("openapi", type=Path)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if one is stale")
    arguments = parser.parse_args()
    interface = read_interface(json.loads(arguments.openapi.read_bytes()))
    for name, make_text in FILES.items():
        path, text = Path(name), make_text(interface).encode()
        if path.exists() and path.read_bytes() == text:
            continue
        if arguments.check:
            sys.exit(f"{name} is stale: run `make generate`.")
        path.write_bytes(text)


if __name__ == "__main__":
    main()
