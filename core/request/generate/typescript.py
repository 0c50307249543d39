"""The types of the JavaScript package's options and answers."""

from interface import NOTICE, Interface, Json, Route, is_switch, referred_name

# The bindings take these as arguments of their own.
SEEDS = ("seed", "seeds")

KINDS = {
    "whole": "number",
    "count": "number",
    "degrees": "number",
    "quarters": "number",
    "color": "string",
    "colors": "List<string>",
    "size": "number | `${number}x${number}`",
    "point": "readonly [x: number, y: number] | `${number},${number}`",
    "name": "string",
    "text": "string",
    "label": "string",
    "list": "List<string | number | bigint> | number",
}
SCALARS = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}

PREAMBLE = """
/** An option that is `undefined` or `null` is left out. */
type Optional<Names extends keyof Parameters> = { [Name in Names]?: Parameters[Name] | null | undefined };
/** An array, or its items as one text with commas between them. */
type List<T> = readonly T[] | string;

/** The parameters whose values are colours. */
export const COLOR_PARAMETERS: readonly string[];
"""  # noqa: E501


def quoted(words: list[str]) -> str:
    return " | ".join(f"'{word}'" for word in words)


def comment(text: str | None, indent: str) -> str:
    return f"{indent}/** {text} */\n" if text else ""


def member_name(name: str) -> str:
    return name if name.isidentifier() else f"'{name}'"


def names_of(parameter: Json) -> list[str]:
    return [name for name in (parameter["name"], parameter.get("x-short-name")) if name]


def option_type(parameter: Json) -> str:
    own = KINDS.get(parameter["x-kind"])
    words = "boolean" if is_switch(parameter) else quoted(parameter.get("x-words", []))
    is_covered = own == "string" and words != "boolean"
    return " | ".join(part for part in (own, None if is_covered else words) if part)


def route_options(route: Route) -> str:
    taken = [parameter for parameter in route.parameters if parameter["name"] not in SEEDS]
    needed = [one["name"] for one in taken if one.get("required")]
    others = [name for one in taken if not one.get("required") for name in names_of(one)]
    return f"Optional<{quoted(others)}>" + (f" & Pick<Parameters, {quoted(needed)}>" * bool(needed))


def schema_type(schema: Json, schemas: Json, indent: str) -> str:
    if "$ref" in schema:
        name = referred_name(schema)
        is_object = schemas[name]["type"] == "object"
        return str(schemas[name].get("title", name)) if is_object else "string"
    if "enum" in schema:
        return quoted(schema["enum"])
    if isinstance(schema["type"], list):
        return " | ".join(SCALARS.get(name, name) for name in schema["type"])
    if schema["type"] == "array":
        return f"Array<{schema_type(schema['items'], schemas, indent)}>"
    if schema["type"] != "object":
        return SCALARS[schema["type"]]
    if "properties" not in schema:
        return f"Record<string, {schema_type(schema['additionalProperties'], schemas, indent)}>"
    inner = indent + "  "
    members = [
        f"{comment(member.get('description'), inner)}{inner}{member_name(name)}"
        f"{'' if name in schema['required'] else '?'}: {schema_type(member, schemas, inner)};\n"
        for name, member in schema["properties"].items()
    ]
    return "{\n" + "".join(members) + indent + "}"


def declarations(interface: Interface) -> str:
    text = f"// {NOTICE}\n{PREAMBLE}\nexport interface Parameters {{\n"
    for parameter in interface.parameters:
        for name in names_of(parameter) if parameter["name"] not in SEEDS else []:
            text += comment(parameter["description"], "  ")
            text += f"  {member_name(name)}: {option_type(parameter)};\n"
    text += "}\n\n/** The options of each route that has any. */\nexport interface RouteOptions {\n"
    for route in interface.routes:
        text += f"  '{route.path}': {route_options(route)};\n" if route.parameters else ""
    text += "}\n"
    for name, schema in interface.schemas.items():
        if schema["type"] == "object":
            text += f"\n{comment(schema.get('description'), '')}export interface "
            text += f"{schema.get('title', name)} {schema_type(schema, interface.schemas, '')}\n"
    return text + "\nexport {};\n"


def values(interface: Interface) -> str:
    """A list of teams or a palette is kept as text, but its items are colours too."""
    names = [
        f"'{parameter['name']}'"
        for parameter in interface.parameters
        if parameter["x-kind"] in ("color", "colors") or parameter.get("x-lists-colors")
    ]
    return f"// {NOTICE}\nexport const COLOR_PARAMETERS = [{', '.join(names)}];\n"
