"""Whatever the released program answers with 200, today's must answer in the same way."""

import argparse
import itertools
import json
import subprocess
import sys
from pathlib import Path
from random import Random
from typing import Iterable, Iterator

from answers import changes
from corrections import Corrections
from programs import Answer, Server, serving
from random_rigs import random_rig
from random_styles import random_style
from random_urls import Offer, random_target

FROZEN = Path(__file__).parent.parent
# The groups of frozen_test.c whose digests are of released answers.
RELEASED_GROUPS = (
    "founding format-1 golden generator-2 later-styles format-2 worn sheets traits".split()
)
# The fixtures whose formats the release reads.
RELEASED_FIXTURES = {"styles": "[12]/*.json", "rigs": "1/*.json"}
RANDOM_RIGS = 40
# The release's limits, which the folder of styles reaches.
MOST_STYLES = 256
MOST_FILE_BYTES = 256 * 1024
MOST_SHOWN = 10


def listed(program: Path, kind: str, query: str = "") -> list[str]:
    listing = subprocess.check_output([program.absolute(), "get", f"/{kind}.json{query}"])
    return [item["name"] for item in json.loads(listing)[kind]]


def write_files(kind: str, count: int, options: argparse.Namespace) -> list[str]:
    """The fixtures, and random files up to `count` in all. Returns their names."""
    fixtures = sorted((FROZEN / kind).glob(RELEASED_FIXTURES[kind]))
    texts = {path.stem: path.read_bytes() for path in fixtures}
    released = listed(options.released, kind)
    # An operator may have taken a name before a built-in one did.
    names = [name for name in listed(options.current, kind) if name not in released]
    names += [f"random-{number}" for number in range(count - len(texts) - len(names))]
    for name in names:
        random = Random(f"{options.seed} {name}")
        texts[name] = random_style(random, released) if kind == "styles" else random_rig(random)
    texts[names[-1]] = texts[names[-1]].ljust(MOST_FILE_BYTES)
    (options.files / kind).mkdir(parents=True)
    for name, text in texts.items():
        (options.files / kind / f"{name}.json").write_bytes(text)
    return list(texts)


def recorded_targets() -> Iterator[str]:
    for group in RELEASED_GROUPS:
        for row in (FROZEN / "digests" / f"{group}.tsv").read_text().splitlines():
            subject = row.split("\t")[1]
            if subject.startswith("/"):
                yield subject


class Comparison:
    def __init__(self, released: Server, current: Server, files: Path) -> None:
        self.released = released
        self.current = current
        self.corrections = Corrections(released, current, files)
        self.failures = 0

    def ask(self, target: str) -> tuple[Answer, Answer]:
        self.released.send(target)
        self.current.send(target)
        return self.released.receive(), self.current.receive()

    def compare(self, target: str, old: Answer, new: Answer) -> None:
        found = changes(target, old, new, lambda: self.corrections.explain(target))
        faults = list(itertools.islice(found, 3))
        if not faults:
            return
        print(target, *faults, *self.corrections.unexplained, sep="\n    ")
        self.corrections.unexplained.clear()
        self.failures += 1
        if self.failures == MOST_SHOWN:
            sys.exit("These answers have changed, and perhaps more.")

    def run(self, title: str, targets: Iterable[str], least_answered: float) -> None:
        """The release must answer that share of `targets`, or too little would be compared."""
        asked = answered = 0
        for target in targets:
            old, new = self.ask(target)
            asked += 1
            if old.status == 200:
                answered += 1
                self.compare(target, old, new)
        print(f"{title}: compared the {answered} of {asked} that the release answers")
        if answered < max(1, asked * least_answered):
            sys.exit("That is too few: only what the release answers with 200 can be compared.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("released", type=Path)
    parser.add_argument("current", type=Path)
    parser.add_argument("files", type=Path, help="a new folder, for style files and rig files")
    parser.add_argument("--seed", default="1", help="of the random URLs and style files")
    parser.add_argument("--count", type=int, default=8000, help="random URLs of each kind")
    parser.add_argument("--url", help="compare only this path and query")
    options = parser.parse_args()

    styles = write_files("styles", MOST_STYLES, options)
    rigs = listed(options.released, "rigs") + write_files("rigs", RANDOM_RIGS, options)
    traits = listed(options.released, "traits", "?style=any")
    offers = {
        "Built-in styles": Offer([*listed(options.released, "styles"), "any"], rigs, traits),
        "Style files": Offer(styles, rigs, []),
    }

    with serving(options.released, options.files) as released:
        with serving(options.current, options.files) as current:
            comparison = Comparison(released, current, options.files)
            if options.url:
                comparison.run("The given URL", [options.url], 1)
            else:
                comparison.run("Recorded URLs", recorded_targets(), 1)
                for title, offer in offers.items():
                    random = Random(f"{options.seed} {title}")
                    targets = (random_target(random, offer) for _ in range(options.count))
                    comparison.run(title, targets, 0.7)
    counts = comparison.corrections.counts
    print(f"Corrected, within their bounds: {counts['whirl']} whirls, {counts['spur']} spurs")
    if comparison.failures > 0:
        sys.exit("These answers have changed.")


if __name__ == "__main__":
    main()
