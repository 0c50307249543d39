"""The JSON Schema of a rig file: the template, and what the parameter table decides."""

import json
from pathlib import Path

from interface import NOTICE, Interface, Json, is_switch

TEMPLATE = Path(__file__).with_name("rig.schema.template.json")


def default_schema(parameter: Json) -> Json:
    """A default is read as it would be in a URL, so a number may be in quotes."""
    schema = parameter["schema"]
    own: Json = {"description": parameter["description"]}
    if schema["type"] in ("integer", "number"):
        limits = {key: schema[key] for key in ("minimum", "maximum") if key in schema}
        return own | {"type": ["number", "string", "null"]} | limits
    if is_switch(parameter):
        return own | {"type": ["boolean", "string", "null"]}
    if "enum" in schema:
        return own | {"enum": [*schema["enum"], None]}
    return own | {"type": ["string", "array", "null"], "items": {"type": "string"}}


def formatted(value: object, indent: int = 0) -> str:
    line = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict) or indent + len(line) <= 100:
        return line
    members = [
        f"{' ' * (indent + 2)}{json.dumps(key)}: {formatted(member, indent + 2)}"
        for key, member in value.items()
    ]
    return "{\n" + ",\n".join(members) + "\n" + " " * indent + "}"


def rig_schema(interface: Interface) -> str:
    schema = json.loads(TEMPLATE.read_text(encoding="utf-8"))
    taken = interface.route("/sheet/{seed}.png").parameters
    defaults = {one["name"]: default_schema(one) for one in taken if one["name"] != "rig"}
    schema["$defs"]["defaults"]["properties"] = {"comment": True} | defaults
    schema["$defs"]["view"]["enum"] = [*interface.parameter("view")["schema"]["enum"], None]
    return f'{{"$comment": {json.dumps(NOTICE)},{formatted(schema)[1:]}\n'
