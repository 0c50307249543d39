"""Takes an answer that differs from the release's apart into sprites, for bounds.py to judge."""

import json
from collections import Counter
from operator import itemgetter
from pathlib import Path
from typing import Any, Iterator
from urllib.parse import parse_qsl, quote, urlencode

from PIL import Image

from answers import changed_box, frames_of, json_changes
from bounds import Bounds, Box, Sprite
from programs import Server

BUILTIN_RIGS = Path(__file__).parents[3] / "core" / "rigs"
# The members of a hat's metadata that follow its outline; and an icon's, that follow its fit.
OUTLINE_MEMBERS = ("bounds", "anchor", "pivot", "heightmap", "rim")
ICON_MEMBERS = ("inset", "canvas", "scale", "shape")


def without(query: str, *names: str) -> str:
    pairs = [pair for pair in parse_qsl(query) if pair[0].strip().lower() not in names]
    return urlencode(pairs, safe=",", quote_via=quote)


def box_of(frame: Any) -> Box:
    return frame["x"], frame["y"], frame["x"] + frame["w"], frame["y"] + frame["h"]


def seen(image: Image.Image) -> bytes:
    """Its pixels, less the colours of transparent ones."""
    return Image.alpha_composite(Image.new("RGBA", image.size, "#fe01fd"), image).tobytes()


class Corrections:
    def __init__(self, released: Server, current: Server, files: Path) -> None:
        self.servers = (released, current)
        formats = {p.stem: json.loads(p.read_bytes())["format"] for p in files.glob("styles/*")}
        self.bounds = Bounds(released, current, formats)
        self.rigs = {p.stem: p for p in [*BUILTIN_RIGS.iterdir(), *files.glob("rigs/*")]}
        self.counts: Counter[str] = Counter()
        self.unexplained: list[str] = []

    def documents(self, target: str) -> list[Any]:
        return [json.loads(server.get(target)) for server in self.servers]

    def note(self, fault: str | None, sprite: Sprite) -> bool:
        if fault is None:
            self.unexplained.append(f"no correction accounts for {sprite.target('png')}")
        else:
            self.counts[fault] += 1
        return fault is not None

    def sprite(self, sprite: Sprite) -> bool:
        return self.note(self.bounds.fault(sprite), sprite)

    def frame(self, images: list[Image.Image], sprites: list[Sprite]) -> bool:
        """A frame is as it was, or in both programs it is one of `sprites`, which is corrected."""
        if changed_box(*images) is None:
            return True
        for sprite in sprites:
            if all(seen(i) == seen(sprite.image(s)) for i, s in zip(images, self.servers)):
                return self.sprite(sprite)
        return self.note(None, sprites[0])

    def texture(self, target: str, frames: Iterator[tuple[Any, list[Sprite]]]) -> bool:
        was, now = (frames_of(server.get(target))[0] for server in self.servers)
        for frame, sprites in frames:
            if not self.frame([was.crop(box_of(frame)), now.crop(box_of(frame))], sprites):
                return False
            was.paste(now.crop(box_of(frame)), box_of(frame))
        return changed_box(was, now) is None

    def hat(self, old: Any, new: Any) -> bool:
        if not any(json_changes(old, new, "")):
            return True
        loose = OUTLINE_MEMBERS + ICON_MEMBERS * ("inset" in old)
        rest = {name: value for name, value in old.items() if name not in loose}
        return not any(json_changes(rest, new, "")) and self.sprite(Sprite.of(old))

    def atlas_frames(self, query: str) -> Iterator[tuple[Any, list[Sprite]]]:
        crowd = without(query, "views", "columns", "gap", "prefix")
        hats = self.documents(f"/hats.json?{crowd}")[0]["hats"]
        for frame in self.documents(f"/atlas.json?{query}")[0]["sprites"]:
            alike = [Sprite.of(hat) for hat in hats if hat["number"] == frame["number"]]
            yield frame, [sprite.facing(frame["view"], frame["yaw"]) for sprite in alike]

    def atlas_descriptor(self, query: str) -> bool:
        """Only the pivots of corrected frames may move."""
        old, new = self.documents(f"/atlas.json?{query}")
        for frame, sprites in self.atlas_frames(query):
            was, now = old["frames"][frame["name"]], new["frames"].get(frame["name"], {})
            if was["pivot"] != now.get("pivot") and any(map(self.sprite, sprites)):
                was["anchor"] = was["pivot"] = now.get("pivot")
        return not any(json_changes(old, new, ""))

    def sheet_frames(self, target: str) -> Iterator[tuple[Any, list[Sprite]]]:
        sheet = self.documents(target)[0]
        defaults = json.loads(self.rigs[sheet["rig"]].read_bytes()).get("defaults", {})
        given = Sprite.of(sheet)
        canvas = "x".join(str(sheet["frame"][side] // sheet["scale"]) for side in "wh")
        hat = given.but(**defaults | given.query).but(rig=None, canvas=canvas)
        for frame in sheet["frames"]:
            placed = hat.but(tilt=frame["tilt"], anchor="{x},{y}".format(**frame["anchor"]))
            yield frame, [placed.facing(frame["view"], frame["yaw"])]

    def turn(self, stem: str, query: str) -> bool:
        was, now = (frames_of(server.get(f"{stem}.gif?{query}")) for server in self.servers)
        hat = self.documents(f"{stem}.json?{without(query, 'frames', 'delay')}")[0]
        yaws = [(hat["yaw"] + 360 * i // len(was)) % 360 for i in range(len(was))]
        sprites = [Sprite.of(hat).facing(hat["view"], yaw) for yaw in yaws]
        if "inset" not in hat:
            return all(self.frame([a, b], [sprite]) for a, b, sprite in zip(was, now, sprites))
        # An icon's frames share one fit, which the correction of any of them may change.
        shapes = [
            min((sprite.metadata(server)["shape"] for sprite in sprites), key=itemgetter("width"))
            for server in self.servers
        ]
        faults = (self.bounds.fault_at(sprite, shapes) for sprite in sprites)
        return self.note(next(filter(None, faults), None), sprites[0])

    def explain(self, target: str) -> bool:
        """Whether the two corrections account for all that differs in the answers' bodies."""
        self.unexplained.clear()
        path, _, query = target.partition("?")
        stem, _, suffix = path.rpartition(".")
        described = f"{stem}.json?{query}"
        match stem.split("/")[1].lower() if stem else "", suffix.lower():
            case "hat", "png" | "svg":
                return self.sprite(Sprite.of(self.documents(described)[0]))
            case "hat", "gif":
                return self.turn(stem, query)
            case "hat", "json":
                return self.hat(*self.documents(target))
            case "hats", "json":
                old, new = (document["hats"] for document in self.documents(target))
                return len(old) == len(new) and all(map(self.hat, old, new))
            case "atlas", "png":
                return self.texture(target, self.atlas_frames(query))
            case "atlas", "json":
                return self.atlas_descriptor(query)
            case "sheet", "png":
                return self.texture(target, self.sheet_frames(described))
        return False
