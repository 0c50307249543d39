"""Random rig files that the release accepts."""

import json
from random import Random
from typing import Any

from random_urls import VIEWS


def random_frame(random: Random, width: int, height: int) -> dict[str, Any] | None:
    yaw = random.randrange(360)
    cameras: list[dict[str, Any]] = [
        {},
        {"view": random.choice(VIEWS)},
        {"view": random.choice(VIEWS), "tilt": random.randint(0, 30)},
        {"yaw": yaw},
        {"view": "top", "yaw": yaw},
    ]
    frame = {"x": random.randint(0, width), "y": random.randint(0, height)}
    return None if random.random() < 0.1 else frame | random.choice(cameras)


def random_rig(random: Random) -> bytes:
    width, height = random.randint(8, 70), random.randint(8, 70)
    defaults = {
        "generator": 2,
        "width": random.randint(8, 47),
        "tilt": random.randint(0, 30),
        "style": "any",
        "outline": random.choice([False, "#201018"]),
    }
    frames = [random_frame(random, width, height) for _ in range(random.randint(0, 12))]
    rig = {
        "format": 1,
        "frame": {"w": width, "h": height},
        "columns": random.randint(1, 6),
        "defaults": {name: value for name, value in defaults.items() if random.random() < 0.5},
        "frames": [{"x": width // 2, "y": height // 2}, *frames],
    }
    return json.dumps(rig).encode()
