"""The two faults of the release's art, and how far one sprite may differ from it for each.

A whirl: a top view up to width 28, at a yaw that is no multiple of 90, may become the release's own
picture at a multiple of 45 beside that yaw.

A spur: a tilted cap of format 2 may change in one small box below the centre of its rim.
"""

import json
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from PIL import Image

from answers import changed_box, frames_of
from programs import Server

Box = tuple[int, int, int, int]

WHIRL_WIDTH = 28
# Two columns and their outline. One row, or a file's `drop` of three, with outline and shadow.
SPUR_COLUMNS, SPUR_ROWS, FILE_SPUR_ROWS = 4, 3, 5
SPUR_LEAST_WIDTH = 25  # of a built-in style
PLAIN_ANCHOR = (27, 40)


@dataclass
class Sprite:
    """One hat in one view, by its URL."""

    number: str
    query: dict[str, str]

    @staticmethod
    def of(metadata: Any) -> "Sprite":
        query = dict(parse_qsl(metadata["image"].partition("?")[2]))
        return Sprite(str(metadata["number"]), query)

    def but(self, **changes: object) -> "Sprite":
        """None leaves a parameter out."""
        query = self.query | changes
        return Sprite(self.number, {k: str(v) for k, v in query.items() if v is not None})

    def facing(self, view: str, yaw: int) -> "Sprite":
        return self.but(view="top" if view == "top" else None, yaw=yaw)

    def plain(self, shape: Any) -> "Sprite":
        """Unscaled and whole, on the default canvas."""
        sizes = {key: shape[key] for key in ("width", "depth", "height") if "size" in self.query}
        return self.but(size=None, scale=None, canvas=None, anchor=None, **sizes)

    def target(self, suffix: str) -> str:
        return f"/hat/{self.number}.{suffix}?{urlencode(self.query, safe=',', quote_via=quote)}"

    def image(self, server: Server) -> Image.Image:
        return frames_of(server.get(self.target("png")))[0]

    def metadata(self, server: Server) -> Any:
        return json.loads(server.get(self.target("json")))


def origin(metadata: Any) -> tuple[int, int]:
    """Where the default canvas would start, in output pixels."""
    inset, anchor = metadata.get("inset", {"x": 0, "y": 0}), metadata["anchor"]
    x, y = (inset[k] + (anchor[k] - at) * metadata["scale"] for k, at in zip("xy", PLAIN_ANCHOR))
    return x, y


def is_within(box: Box | None, outer: Box) -> bool:
    return box is None or all(outer[i] <= box[i] and box[i + 2] <= outer[i + 2] for i in (0, 1))


@dataclass
class Bounds:
    released: Server
    current: Server
    file_formats: dict[str, int]  # of the operator's styles

    def is_whirl(self, sprite: Sprite) -> bool:
        hat = sprite.metadata(self.released)
        if hat["view"] != "top" or hat["yaw"] % 90 == 0 or hat["shape"]["width"] > WHIRL_WIDTH:
            return False
        now = sprite.image(self.current).tobytes()
        yaws = [yaw for yaw in range(0, 361, 45) if 0 < abs(yaw - hat["yaw"]) <= 45]
        return any(sprite.but(yaw=yaw).image(self.released).tobytes() == now for yaw in yaws)

    def spur(self, plain: Sprite) -> Box | None:
        """The changed pixels, if there are any and a spur accounts for them."""
        hat = plain.metadata(self.released)
        if hat["style"] in self.file_formats:
            rows = FILE_SPUR_ROWS if self.file_formats[hat["style"]] == 2 else 0
        else:
            is_format_2 = hat["generator"] == 2 or hat["style"] in ("badam", "ukili", "topu")
            rows = SPUR_ROWS if is_format_2 and hat["shape"]["width"] >= SPUR_LEAST_WIDTH else 0
        box = changed_box(plain.image(self.released), plain.image(self.current))
        if box is None or hat["tilt"] == 0 or box[1] < PLAIN_ANCHOR[1]:
            return None
        return box if box[2] - box[0] <= SPUR_COLUMNS and box[3] - box[1] <= rows else None

    def fault_at(self, sprite: Sprite, shapes: list[Any]) -> str | None:
        """The fault that is corrected on the plain sprite in one of these shapes, if any is."""
        for plain in (sprite.plain(shape) for shape in shapes):
            if self.spur(plain):
                return "spur"
            if changed_box(plain.image(self.released), plain.image(self.current)):
                return "whirl" if self.is_whirl(plain) else None
        return None

    def moves_only_its_spur(self, sprite: Sprite, old: Any, new: Any) -> bool:
        """A hat that is centred may also move down, by half of what it lost."""
        box, scale = self.spur(sprite.plain(old["shape"])), old["scale"]
        (x, y), (new_x, new_y) = origin(old), origin(new)
        drop = new_y - y
        if box is None or new_x != x or not 0 <= drop <= 2 * scale:
            return False
        was, now = sprite.image(self.released), sprite.image(self.current)
        was = was.crop((0, 0, was.width, was.height - drop))
        now = now.crop((0, drop, now.width, now.height))
        left, top, right, bottom = (side * scale for side in box)
        return is_within(changed_box(was, now), (x + left, y + top, x + right, y + bottom))

    def fault(self, sprite: Sprite) -> str | None:
        """The fault whose correction accounts for all that differs in the sprite, or None."""
        old, new = sprite.metadata(self.released), sprite.metadata(self.current)
        fault = self.fault_at(sprite, [old["shape"], new["shape"]])
        if (old["shape"], old["scale"]) != (new["shape"], new["scale"]):
            return fault if "size" in sprite.query else None  # an icon fits its new outline
        if fault == "whirl" and "size" in sprite.query:
            pinned = sprite.but(**{key: new["shape"][key] for key in ("width", "depth", "height")})
            return fault if self.is_whirl(pinned) else None
        if fault == "whirl":
            return fault if self.is_whirl(sprite) else None
        return fault if fault and self.moves_only_its_spur(sprite, old, new) else None
