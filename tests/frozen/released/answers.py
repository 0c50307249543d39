"""What an answer must keep of the released one. Each function yields the ways in which it fails."""

import functools
import io
import json
import re
from typing import Any, Callable, Iterator

from PIL import Image, ImageChops, ImageSequence

from programs import Answer

# Objects whose keys are the caller's names, so that one more is no new member.
MAPS = ("frames", "animations")
# Lists that may gain items anywhere.
LISTINGS = (".styles", ".rigs")
# Their bodies differ from one request or release to the next.
UNSTABLE = re.compile(r"/(random\.png|random\.json|metrics|openapi\.json|)(\?|$)", re.IGNORECASE)


def is_list_revalidated(header: str, old: Answer, new: Answer) -> bool:
    """A correction: the lists of styles and rigs were kept for five minutes, past a restart."""
    is_list = re.match(rb'\{"(styles|rigs)":', old.body) is not None
    return is_list and header == "Cache-Control" and new.headers[header] == "no-cache"


def header_changes(old: Answer, new: Answer, stable: bool) -> Iterator[str]:
    same = ["Content-Type", "Cache-Control", "Access-Control-Allow-Origin", "Content-Encoding"]
    for name in same + ["X-Hat-Number"] * stable:
        if old.headers[name] != new.headers[name] and not is_list_revalidated(name, old, new):
            yield f"{name} was {old.headers[name]} and is {new.headers[name]}"
    for name in ("ETag", "X-Cache", "X-Hat-Number"):
        if (name in old.headers) != (name in new.headers):
            yield f"{name} has come or gone"
    exposed = "Access-Control-Expose-Headers"
    for name in re.findall(r"[\w-]+", old.headers.get(exposed, "")):
        if name not in re.findall(r"[\w-]+", new.headers.get(exposed, "")):
            yield f"{name} is no longer exposed"


def json_changes(old: Any, new: Any, path: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        if path[1:] in MAPS and list(old) != list(new):
            yield f"{path} has other names, or another order"
        for key, member in old.items():
            if key in new:
                yield from json_changes(member, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list):
        if path in LISTINGS:
            known = [item["name"] for item in old]
            new = [item for item in new if item["name"] in known]
        if len(old) != len(new):
            yield f"{path} had {len(old)} items and has {len(new)}"
        for index, (was, now) in enumerate(zip(old, new)):
            yield from json_changes(was, now, f"{path}[{index}]")
    elif type(old) is not type(new) or old != new:
        yield f"{path} was {old!r} and is {new!r}"


def frames_of(body: bytes) -> list[Image.Image]:
    return [frame.convert("RGBA") for frame in ImageSequence.Iterator(Image.open(io.BytesIO(body)))]


def changed_box(was: Image.Image, now: Image.Image) -> tuple[int, int, int, int] | None:
    bands = ImageChops.difference(was, now).split()
    return functools.reduce(ImageChops.lighter, bands).getbbox()


def outline_of(body: bytes) -> tuple[object, ...]:
    """All of an image but its pixels."""
    image = Image.open(io.BytesIO(body))
    slots = image.getpalette() if image.format == "PNG" else None
    delays = [frame.info.get("duration") for frame in ImageSequence.Iterator(image)]
    return image.size, slots, delays, image.info.get("loop")


def pixel_changes(old: bytes, new: bytes) -> Iterator[str]:
    for index, (was, now) in enumerate(zip(frames_of(old), frames_of(new))):
        if box := changed_box(was, now):
            yield f"pixels within {box} have changed" + f" in frame {index}" * (index > 0)


def image_changes(old: bytes, new: bytes, is_corrected: Callable[[], bool]) -> Iterator[str]:
    if outline_of(old) != outline_of(new):
        yield "the image's size, palette or timing has changed"
    elif faults := list(pixel_changes(old, new)):
        yield from [] if is_corrected() else faults
    elif Image.open(io.BytesIO(old)).tobytes() != Image.open(io.BytesIO(new)).tobytes():
        yield "pixels have moved to other slots of the palette"


def changes(
    target: str, old: Answer, new: Answer, is_corrected: Callable[[], bool]
) -> Iterator[str]:
    """`old` is a 200. `is_corrected` tells whether all that differs in the bodies is meant to."""
    if new.status != 200:
        yield f"the status is {new.status}: {new.body.decode(errors='replace').strip()}"
        return
    stable = not UNSTABLE.match(target)
    yield from header_changes(old, new, stable)
    if (
        not stable
        or old.body == new.body
        or old.headers["Content-Type"] != new.headers["Content-Type"]
    ):
        return
    if old.headers["Content-Type"] in ("image/png", "image/gif"):
        yield from image_changes(old.body, new.body, is_corrected)
    elif old.headers["Content-Type"] == "application/json":
        faults = list(json_changes(json.loads(old.body), json.loads(new.body), ""))
        yield from faults if faults and not is_corrected() else []
    elif not is_corrected():
        yield f"the body was {old.body[:200]!r} and is {new.body[:200]!r}"
