"""The manual's tables of routes and parameters."""

from interface import NOTICE, Interface, Json, is_switch

INTRODUCTION = """# Routes and parameters

[The API](api.md) explains seeds, spelling, answers and errors. A parameter with no default here
is left to the seed, or is off.
"""

KINDS = {
    "whole": "{}–{}",
    "count": "{}–{}",
    "quarters": "{}–{}",
    "degrees": "Degrees",
    "color": "A colour",
    "colors": "Colours",
    "size": "`N` or `WxH`, {}–{}",
    "point": "`x,y`",
    "name": "Text",
    "text": "Text",
    "label": "Text",
    "list": "A list",
}


def row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |\n"


def table(*headings: str) -> str:
    return row(*headings) + "|---" * len(headings) + "|\n"


def values_of(parameter: Json) -> str:
    schema = parameter["schema"]
    limits = [schema.get(key, schema.get(f"x-{key}", 0)) for key in ("minimum", "maximum")]
    own = KINDS.get(parameter["x-kind"], "").format(*(f"{limit:,}" for limit in limits))
    if "maxLength" in schema:
        own = f"Up to {schema['maxLength']} characters"
    words = ["true", "false"] if is_switch(parameter) else parameter.get("x-words", [])
    return ", ".join(part for part in (own, *(f"`{word}`" for word in words)) if part)


def parameter_row(parameter: Json) -> str:
    default = parameter["schema"].get("default")
    shown = ",".join(default) if isinstance(default, list) else default
    short_name = f", `{parameter['x-short-name']}`" if "x-short-name" in parameter else ""
    return row(
        f"`{parameter['name']}`{short_name}",
        values_of(parameter),
        "" if shown is None else f"`{shown}`",
        parameter["description"],
    )


def takers_of(interface: Interface, parameter: Json) -> str:
    """Routes that differ only in their endings are named once, if all of them take it."""
    endings: dict[str, dict[str, bool]] = {}
    for route in interface.routes:
        stem = route.path.split(".")[0].removesuffix("/{seed}")
        takes = any(one["name"] == parameter["name"] for one in route.parameters)
        endings.setdefault(stem, {})[route.path] = takes
    names = [
        name
        for stem, paths in endings.items()
        for name in ([stem] if all(paths.values()) else [path for path in paths if paths[path]])
    ]
    return ", ".join(f"`{name}`" for name in names)


def reference(interface: Interface) -> str:
    text = f"<!-- {NOTICE} -->\n{INTRODUCTION}\n## Routes\n\n{table('Route', 'Answer')}"
    for route in interface.routes:
        method = "" if route.method == "GET" else f"{route.method} "
        text += row(f"{method}`{route.path}`", route.summary)
    groups: dict[str, list[Json]] = {}
    for parameter in interface.parameters:
        groups.setdefault(takers_of(interface, parameter), []).append(parameter)
    text += "\n## Parameters\n"
    for takers, parameters in sorted(groups.items(), key=lambda group: -group[0].count("`")):
        text += f"\nFor {takers}:\n\n{table('Name', 'Values', 'Default', 'Meaning')}"
        text += "".join(parameter_row(parameter) for parameter in parameters)
    return text
