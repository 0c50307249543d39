"""Random style files that the release accepts, of formats 1 and 2."""

import json
import string
from random import Random
from typing import Any, Callable

# Names that a more lenient or a later loader might confuse, with each other or with its own words.
DYES = [
    "red",
    "Red",
    "gold",
    "none",
    "fff",
    "#fff",
    "ff0000ff",
    "0xff0000",
    " red",
    "comment",
    "ёқут",
]
MOTIFS = ["bud", "Bud", " bud", "bud ", "BUD", "", "none", "null", "comment", "label", "1", "гул"]

WITH_MOTIF = ("border", "panels", "medallion", "scatter")
TYPES = ("plain", "stripe", "walk", "zigzag", "rays", "seams", *WITH_MOTIF)
OWN_KEYS = {
    "plain": "",
    "stripe": "",
    "walk": "thickness edge fill beads mirror",
    "zigzag": "thickness edge fill beads phase",
    "border": "between gap phase align margin over",
    "panels": "between gap phase align margin over count",
    "medallion": "margin over",
    "scatter": "between spacing margin over",
    "rays": "count phase edge",
    "seams": "count phase",
}
TRAITS = ["mark-1", "mark-2", "mark-3"]

Json = Any


class Artist:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.threads = random.randint(1, 6)  # that every scheme has
        self.dyes = random.sample(DYES, random.randint(0, 5))
        self.letters = random.sample(string.ascii_letters, random.choice([0, 2, 5, 52]))
        self.motifs = random.sample(MOTIFS, random.randint(1, 6))

    def some(self, make: Callable[[], Json], least: int, most: int) -> list[Json]:
        return [make() for _ in range(self.random.randint(least, most))]

    def choice(self, make: Callable[[], Json]) -> Json:
        return self.some(make, 1, 4) if self.random.random() < 0.4 else make()

    def whole(self, low: int, high: int) -> float:
        """Mostly near `low`, where most layers show."""
        number = low + int((high - low + 1) * self.random.random() ** 2)
        return float(number) if self.random.random() < 0.1 else number

    def members(self, required: dict[str, Json], chance: float, **optional: Json) -> Json:
        members = list(required.items())
        members += [member for member in optional.items() if self.random.random() < chance]
        if self.random.random() < 0.1:
            members.append(("comment", self.random.choice(["изоҳ", None, 7, {"pick": []}])))
        self.random.shuffle(members)
        return dict(members)

    def shape(self) -> Json:
        height = self.random.randint(self.random.choice([3, 15, 15]), 26)
        return self.members(
            {"height": height, "band": self.random.randint(2, height - 1)},
            0.6,
            curve=round(self.random.uniform(1, 6), self.random.randint(0, 3)),
            corners=round(self.random.uniform(2, 6), self.random.randint(0, 3)),
        )

    def rgb(self) -> str:
        digits = self.random.choice([3, 6, 6])
        text = f"{self.random.getrandbits(4 * digits):0{digits}x}"
        return self.random.choice([f"#{text}", f"#{text}", f"#{text.upper()}", text])

    def colors(self) -> Json:
        return self.choice(lambda: self.random.choice([self.rgb(), self.rgb(), *self.dyes]))

    def scheme(self) -> Json:
        threads = self.some(self.colors, self.threads, 6)
        return self.members({"cloth": self.colors(), "threads": threads}, 0.5, hem=self.colors())

    def plain_ink(self) -> str:
        colors = ["cloth", "hem", *(f"thread{n + 1}" for n in range(self.threads))]
        ink = self.random.choice(colors) + self.random.choice(["", "", " dark", " light"])
        return "none" if self.random.random() < 0.1 else ink

    def ink(self) -> str:
        return self.random.choice([self.plain_ink(), self.plain_ink(), *self.letters[:2]])

    def drawing(self) -> list[str]:
        most = self.random.choice([3, 5, 7, 9, 13, 31])
        width, height = self.random.randint(1, most), self.random.randint(1, most)
        characters = "....###" + "123456"[: self.threads] + "".join(self.letters[:3])
        rows = ["".join(self.random.choices(characters, k=width)) for _ in range(height)]
        if self.random.random() < 0.5:
            rows = [row[: (width + 1) // 2] + row[: width // 2][::-1] for row in rows]
        if self.random.random() < 0.3:
            rows = rows[: (height + 1) // 2] + rows[: height // 2][::-1]
        return rows

    def motif(self) -> Json:
        drawings = self.some(self.drawing, 1, 6)
        if self.random.random() < 0.4:
            return drawings
        return self.members(
            {"drawings": drawings},
            0.4,
            squashed=self.some(self.drawing, 1, 3),
            diagonal=self.some(self.drawing, 1, 3),
            upright=self.random.random() < 0.5,
        )

    def setting(self, key: str) -> Json:
        ranges = {
            "minWidth": (8, 47), "minRoom": (0, 12), "rows": (0, 26), "share": (0, 100),
            "topShare": (0, 100), "drop": (1, 3), "sink": (0, 8), "hang": (0, 100),
            "count": (2, 32), "phase": (0, 99), "gap": (0, 16),
            "margin": (0, 1), "spacing": (2, 24), "thickness": (1, 2),
        }  # fmt: skip
        values: dict[str, list[Json]] = {
            "maxWidth": [*range(8, 48), *[47] * 20],
            "maxRoom": [*range(41)],
            "span": ["own", "previous", "all"],
            "view": ["all", "side", "top"],
            "align": ["bottom", "middle", "top"],
            **{flag: [False, True] for flag in ("mirror", "relief", "over")},
            **{name: self.motifs for name in ("motif", "between", "topMotif")},
        }
        if key in ranges:
            return self.choice(lambda: self.whole(*ranges[key]))
        return self.choice(lambda: self.random.choice(values[key]) if key in values else self.ink())

    def layer(self, on_crown: bool) -> Json:
        kind = self.random.choice([kind for kind in TYPES if on_crown or kind != "medallion"])
        required = {"type": kind} | ({"motif": self.setting("motif")} if kind in WITH_MOTIF else {})
        keys = OWN_KEYS[kind].split() + ["span", "share", "ground"] + ["topShare"] * on_crown
        keys += ["color", "relief"] * (kind != "plain")
        keys += self.random.sample(["minWidth", "maxWidth", "minRoom", "maxRoom", "rows"], 2)
        optional = {key: self.setting(key) for key in keys}
        if kind == "rays":
            optional["widths"] = self.some(lambda: self.random.randint(0, 100), 2, 16)
        return self.members(required, self.random.choice([0.15, 0.5]), **optional)

    def layers(self, on_crown: bool, most: int, depth: int = 0) -> list[Json]:
        """One hat gets no more than `most` of them."""
        count = self.random.randint(0 if depth else 1, min(most, self.random.choice([2, 3, 5])))
        return [
            {"pick": self.some(lambda: self.layers(on_crown, most // count, depth + 1), 1, 3)}
            if self.random.random() < 0.3 and depth < 4
            else self.layer(on_crown)
            for _ in range(count)
        ]

    def style(self) -> Json:
        required = {
            "format": self.random.choice([1, 1, 1.0]),
            "shapes": self.some(self.shape, 1, 4),
            "schemes": self.some(self.scheme, 1, 4),
            "dyes": {name: self.choice(self.rgb) for name in self.dyes},
            "inks": {letter: self.choice(self.plain_ink) for letter in self.letters},
            "motifs": {name: self.motif() for name in self.motifs},
            "band": self.layers(False, 20),
            "crown": self.layers(True, 20),
        }
        optional = {
            "$schema": "style.schema.json",
            "title": self.random.choice(["", " Дўппи ", '<b>"null"</b>']),
            "description": "Two\nlines, a \\ and a 🎩",
            "hemRows": self.whole(1, 6),
            "jitter": self.whole(0, 30),
        }
        return self.members(required, 0.5, **optional)


class Format2Artist(Artist):
    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self.fixed = [f"#{random.getrandbits(24):06x}" for _ in range(2)]

    def plain_ink(self) -> str:
        return self.random.choice(self.fixed) if self.random.random() < 0.1 else super().plain_ink()

    def of_type(self, kind: str, needed: str, keys: str) -> Json:
        required = {"type": kind} | {key: self.setting(key) for key in needed.split()}
        return self.members(required, 0.5, **{key: self.setting(key) for key in keys.split()})

    def layer(self, on_crown: bool) -> Json:
        draw = self.random.random()
        if draw < 0.1:
            layer = self.of_type("emblem", "motif", "phase align margin edge color")
        elif draw < 0.25 and on_crown:
            layer = self.of_type("finial", "motif", "topMotif sink hang phase color")
        elif draw < 0.25:
            layer = self.of_type("nape", "", "drop color")
        else:
            layer = super().layer(on_crown) | ({"span": "cap"} if draw > 0.9 else {})
        condition = self.random.choice(["when", "unless"])
        optional = {"view": self.setting("view"), "trait": self.random.choice(TRAITS)}
        return self.members(layer, 0.15, **optional, **{condition: self.random.choice(TRAITS)})

    def style(self) -> Json:
        return super().style() | {"format": 2, "traits": TRAITS, "noun": "felt cap"}

    def inherited(self, on_crown: bool) -> list[Json]:
        entry = self.members(
            {"inherit": self.random.choice(["all", "all", ["border", "panels", "rays"]])},
            0.3,
            set={"gap": self.setting("gap"), "color": self.setting("color")},
            minWidth=self.whole(8, 30),
            **{"except": "stripe"},
        )
        return [entry, {"layers": self.layers(on_crown, 2)}]

    def extension(self, base: str) -> Json:
        self.threads, self.letters = 1, []  # all that every base leaves it
        required = {"format": 2, "extends": base + self.random.choice(["", "@1", "@2"])}
        required |= {"traits": TRAITS, "motifs": {name: self.motif() for name in self.motifs}}
        shapes = {"curve": self.whole(1, 6)}
        band, crown = self.inherited(False), self.inherited(True)
        return self.members(required, 0.6, shapes=shapes, band=band, crown=crown)


def random_style(random: Random, bases: list[str]) -> bytes:
    if random.random() < 0.33:
        style = Format2Artist(random).extension(random.choice(bases))
    else:
        style = random.choice([Artist, Format2Artist])(random).style()
    text = json.dumps(style, indent=random.choice([None, 1]), ensure_ascii=random.random() < 0.5)
    return text.replace("\n", random.choice(["\n", "\r\n"])).encode(
        random.choice(["utf-8", "utf-8-sig"])
    )
