"""The Python package's answers, as assertReplays in ../support.js describes."""

import sys
from urllib.parse import parse_qsl

from tubeteika import Image, Tubeteika, TubeteikaError

hats = Tubeteika()
sheet = Image(0, 0, b"")
last: dict[str, str] = {}


def fit_or_dress(verb: str, target: str, descriptor: str | None) -> Image | str:
    path, _, query = target.partition("?")
    parameters = {name.replace("-", "_"): value for name, value in parse_qsl(query)}
    if verb == "fit":
        rig, last["report"] = hats.fit(sheet, descriptor, **parameters)
        return rig
    dressed = hats.dress(path.removeprefix("/dress/").removesuffix(".png"), sheet, descriptor, **parameters)
    last.update(report=dressed.report, descriptor=dressed.descriptor or "")
    return dressed.image


def ask(verb: str, subject: str, file: str = "") -> Image | str:
    global sheet
    match verb:
        case "image":
            return hats.image(subject)
        case "text":
            return hats.text(subject)
        case "fit" | "dress":
            return fit_or_dress(verb, subject, file or None)
        case "report":
            return last[verb].replace("\n", " ")
        case "descriptor":
            return last[verb]
        case "sheet":
            width, height = map(int, subject.split())
            sheet = Image(width, height, bytes.fromhex(file))
        case _:
            (hats.add_style if verb == "style" else hats.add_rig)(subject, file.encode())
    return ""


def obey(*order: str) -> tuple[str, bytes]:
    result = ask(*order)
    return ("text", result.encode()) if isinstance(result, str) else (f"{result.width}x{result.height}", result.rgba)


for line in sys.stdin.buffer:
    try:
        label, answer = obey(*line.decode().rstrip("\n").split("\t"))
    except TubeteikaError as refusal:
        label, answer = "error", str(refusal).encode()
    sys.stdout.buffer.write(f"{label} {len(answer)}\n".encode() + answer)
