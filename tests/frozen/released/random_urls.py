"""Random request targets, spelt in every way that the release takes and in some that it refuses."""

from dataclasses import dataclass
from random import Random
from urllib.parse import quote

VIEWS = "front front-right right back-right back back-left left front-left side top".split()
# Seeds and prefixes that a more lenient reader might take for something else.
AWKWARD = [
    *"undefined null None NaN true no off any top red 0xff0000 ff0000ff".split(),
    *"x.svg x.gif x.png x.json john.doe chust:1 a..b 1..b 1...3 ..5 5.. . - -- 1-3".split(),
    *"12e45 1e5 0e0 -0 -0.0 007 42.0 .0 4. -1 2147483647 2147483648 9007199254740992.0".split(),
    *"76561198000000001 123e4567-e89b-12d3-a456-426614174000 1.2.3 1.0.0 0x10 1_000".split(),
    *"C++ +7 a+b a&b a&amp;b amp;x a=b a;b a/b a?b a#b 100% %41 %2C [1] seeds[] a|b".split(),
    *"\"quoted\" 'single' back\\slash <b> rgb(1 Зарина ЗАРИНА \u00e9 e\u0301 İ ß 帽子 🎩".split(),
    *["Mary Ann", "two  spaces", "\u00a0x\u00a0", "\ufeffx", "x\u200b", "x\u2028", "x" * 128],
]
CROWD_LISTS = ("seeds", "styles", "teams", "names")
OTHER_ROUTES = (
    "/ /?x=y /styles.json /STYLES.json?v=2 /openapi.json /healthz /readyz /metrics".split()
    + ["/rigs.json", "/watch.json"]
)


@dataclass
class Offer:
    """What a target may name."""

    styles: list[str]
    rigs: list[str]
    traits: list[str]  # with none, there are no searches


class Speller:
    """Spells the parts of one target. `oddness` is the chance that a part is not the plain one."""

    def __init__(self, random: Random, oddness: float) -> None:
        self.random = random
        self.oddness = oddness

    def odd(self) -> bool:
        return self.random.random() < self.oddness

    def one_of(self, plain: str, *others: str) -> str:
        return self.random.choice(others) if self.odd() else plain

    def word(self, word: str) -> str:
        return self.one_of(word, word.upper(), word.title())

    def padded(self, text: str) -> str:
        return self.one_of(text, f" {text}", f"{text} ", f"  {text} ")

    def whole(self, low: int, high: int, point: str = ",") -> str:
        n = self.random.randint(low, high)
        return self.one_of(str(n), f"{n:03}", f"{n:+}", f"{n}.0", f"{n}{point}00", f"{n}.0000")

    def fraction(self, low: int, high: int) -> str:
        text = f"{self.random.uniform(low, high):.{self.random.randint(0, 5)}f}"
        return self.one_of(text, text.replace(".", ","), f"0{text}")

    def color(self) -> str:
        digits = self.random.choice([3, 6])
        text = f"{self.random.getrandbits(4 * digits):0{digits}x}"
        named = f"0x{text} red DarkSlateGray a8232fff rgb(20,130,255)".split()
        return self.one_of(
            text, f"#{text}", text.upper(), "000", "001", "100", "1e5", "bad", "000000", *named
        )

    def palette(self) -> str:
        """A list has a letter in it: numbers alone may be red, green and blue, and are refused."""
        colors = [self.color() for _ in range(self.random.choice([1, 3, 15, 60]))]
        named = self.word(self.random.choice(["pico8", "db32", "endesga32"]))
        return self.random.choice([named, self.listed([*colors, "fed"])])

    def seed(self) -> str:
        number = self.random.getrandbits(self.random.choice([7, 17, 31, 31, 64]))
        plain = self.random.choice([str(number), str(number), f"Player{number}"])
        if self.odd():
            return self.padded(self.random.choice(AWKWARD))
        return self.one_of(plain, f"0{number}", f"{number}.0", f"-{number}", f"{number:x}")

    def seed_range(self) -> str:
        first = self.random.getrandbits(self.random.choice([7, 30]))
        last = first + self.random.randint(0, 6)
        return self.one_of(f"{first}..{last}", f"0{first}..{last}.0", f"{first} .. {last}")

    def listed(self, items: list[str]) -> str:
        if self.odd():
            items.append(self.random.choice(items))
        return ",".join(self.padded(item) for item in items)

    def escaped(self, text: str, in_query: bool = True) -> str:
        plain = quote(text, safe=",")
        return self.one_of(
            plain,
            quote(text, safe=""),
            quote(text, safe=",;:@[]|'()=+"),
            plain.replace("%20", "+") if in_query else plain,
            "".join(f"%{byte:02x}" for byte in text.encode()),
        )

    def query(self, parameters: dict[str, str]) -> str:
        pairs = [
            f"{self.escaped(self.padded(self.word(name)))}={self.escaped(self.padded(value))}"
            for name, value in parameters.items()
        ]
        # The release drops a repeat of a whole list of hats, which is a fault.
        single = [pair for name, pair in zip(parameters, pairs) if name not in CROWD_LISTS]
        if single and self.odd():
            pairs.append(self.random.choice(single))
        if self.odd():
            idle = "_=1696345678 t=%zz v=1.0.0 V t= scale= style cloth=+ thread= outline=".split()
            pairs.append(self.random.choice([*idle, ""]))
        self.random.shuffle(pairs)
        return "?" + "&".join(pairs) if pairs else self.one_of("", "?", "?&")


def by_chance(random: Random, chances: dict[str, tuple[float, str]]) -> dict[str, str]:
    return {name: value for name, (chance, value) in chances.items() if random.random() < chance}


def frame_parameters(spell: Speller) -> dict[str, str]:
    random = spell.random
    if random.random() < 0.15:
        return {spell.one_of("size", "s"): spell.whole(12, random.choice([32, 64, 200]), ".")}
    width, height = (spell.whole(8, random.choice([64, 64, 256]), ".") for _ in range(2))
    point = f"{spell.whole(0, 40, '.')},{spell.padded(spell.whole(0, 40, '.'))}"
    chances = {
        "scale": (0.15, spell.whole(1, random.choice([2, 3, 4, 4, 32]))),
        "canvas": (0.2, random.choice([width, f"{width}{spell.padded(spell.word('x'))}{height}"])),
        "anchor": (0.2, random.choice([point, spell.word("center")])),
    }
    return by_chance(random, chances)


def look_parameters(spell: Speller) -> dict[str, str]:
    random = spell.random
    chances = {
        "generator": (0.7, random.choice(["1", "2", spell.whole(2, 2)])),
        "team": (0.15, spell.color()),
        "hem": (0.1, spell.color()),
        "palette": (0.15, spell.palette()),
        "shadow": (0.15, spell.word(random.choice(["true", "yes", "off"]))),
        "tilt": (0.6, spell.whole(0, 30)),
        "width": (0.7, spell.whole(8, 47)),
        "depth": (0.2, spell.whole(8, 47)),
        "height": (0.2, spell.whole(3, 26)),
        "curve": (0.2, spell.fraction(1, 6)),
        "corners": (0.2, spell.fraction(2, 6)),
        "cloth": (0.2, spell.color()),
        "thread": (0.2, spell.listed([spell.color() for _ in range(random.randint(1, 8))])),
        "background": (0.15, random.choice([spell.color(), spell.word("transparent")])),
        "outline": (
            0.2,
            random.choice([spell.color(), spell.word("false"), "true", spell.whole(0, 1)]),
        ),
        "map": (0.2, spell.word(random.choice(["color", "flat", "normal", "normal-dx", "mask"]))),
        "format": (0.15, spell.word(random.choice(["indexed", "rgba"]))),
    }
    return by_chance(random, chances)


def camera_parameters(spell: Speller) -> dict[str, str]:
    view = spell.word(spell.random.choice(VIEWS))
    yaw = spell.one_of(spell.whole(0, 359), spell.whole(-720, 720), spell.whole(0, 10**20))
    return spell.random.choice(
        [
            {},
            {"view": view},
            {"yaw": yaw},
            {"view": "top", "yaw": yaw},
            {"view": "left", "yaw": "-90"},
        ]
    )


def atlas_parameters(spell: Speller) -> dict[str, str]:
    random = spell.random
    views = spell.listed([spell.word(random.choice(VIEWS)) for _ in range(random.randint(1, 4))])
    chances = {
        "views": (0.9, random.choice([views, views, views, spell.whole(4, 4), spell.whole(8, 12)])),
        "columns": (0.2, spell.whole(1, 20)),
        "gap": (0.2, spell.whole(0, 8)),
        "prefix": (0.3, random.choice(["npc-", *AWKWARD])),
    }
    return by_chance(random, chances)


def crowd_parameters(spell: Speller, offer: Offer) -> dict[str, str]:
    random = spell.random
    count = random.randint(1, 3)
    if random.random() < 0.7:
        items = [random.choice([spell.seed, spell.seed_range])() for _ in range(count)]
        return {"seeds": spell.listed(items)}
    chances = {
        "seeds": (1.0, ",".join(spell.seed() for _ in range(count))),
        "styles": (0.6, ",".join(random.choices(offer.styles, k=count))),
        "teams": (0.6, ",".join(random.choice([spell.color(), "none"]) for _ in range(count))),
        "names": (0.6, ",".join(f"{spell.seed()} {n}" for n in range(count))),
    }
    return by_chance(random, chances)


def turn_parameters(spell: Speller) -> dict[str, str]:
    frames = spell.random.choice([1, 3, 4, 8, 12])
    chances = {"frames": (0.9, spell.whole(frames, frames)), "delay": (0.3, spell.whole(20, 999))}
    return by_chance(spell.random, chances)


def search_parameters(spell: Speller, offer: Offer) -> dict[str, str]:
    random = spell.random
    traits = [spell.word(trait) for trait in random.sample(offer.traits, random.choice([1, 1, 2]))]
    chances = {
        "traits": (0.95, spell.listed(traits)),
        "limit": (0.7, spell.whole(1, 30)),
        "from": (0.5, spell.whole(0, 2**31 - 1)),
        "generator": (0.1, spell.whole(1, 2)),
    }
    return by_chance(random, chances)


ROUTES = {
    "hat/.png": 30, "hat/.json": 12, "hat/.svg": 5, "hat/.gif": 5, "sheet/.png": 5,
    "sheet/.json": 2, "hats.json": 8, "atlas.png": 22, "atlas.json": 8, "random.png": 1,
    "random.json": 1, "search.json": 1, "traits.json": 0.1,
}  # fmt: skip


def route_parameters(spell: Speller, route: str, offer: Offer) -> dict[str, str]:
    if route == "traits.json":
        return {}
    if route == "search.json":
        return search_parameters(spell, offer) if offer.traits else {"limit": "3"}
    parameters = look_parameters(spell)
    if route.startswith("sheet"):
        rig = spell.word(spell.random.choice(offer.rigs))
        return parameters | {"rig": rig} | by_chance(spell.random, {"scale": (0.1, "2")})
    parameters |= frame_parameters(spell)
    parameters |= atlas_parameters(spell) if "atlas" in route else camera_parameters(spell)
    if route.startswith(("hats", "atlas")):
        parameters |= crowd_parameters(spell, offer)
    return parameters | (turn_parameters(spell) if route == "hat/.gif" else {})


def random_target(random: Random, offer: Offer) -> str:
    spell = Speller(random, random.choice([0, 0.1, 0.3]))
    if random.random() < 0.01:
        return random.choice(OTHER_ROUTES)
    route = random.choices(list(ROUTES), list(ROUTES.values()))[0]
    parameters = route_parameters(spell, route, offer)
    if random.random() < 0.95:
        parameters["style"] = spell.word(random.choice(offer.styles))
    stem, suffix = route.split(".")
    seed = spell.escaped(spell.seed(), in_query=False) if stem.endswith("/") else ""
    return f"/{spell.word(stem)}{seed}.{spell.word(suffix)}{spell.query(parameters)}"
