"""A program under comparison, serving on the loopback interface."""

import contextlib
import http.client
import os
import re
import subprocess
import tempfile
import time
from dataclasses import dataclass
from email.message import Message
from pathlib import Path
from typing import Iterator

HANG_SECONDS = 120


@dataclass
class Answer:
    status: int
    headers: Message
    body: bytes


class Server:
    def __init__(self, port: int) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=HANG_SECONDS)

    def send(self, target: str) -> None:
        self.connection.request("GET", target)

    def receive(self) -> Answer:
        response = self.connection.getresponse()
        return Answer(response.status, response.headers, response.read())

    def get(self, target: str) -> bytes:
        """For a target that must be answered."""
        self.send(target)
        answer = self.receive()
        if answer.status != 200:
            raise SystemExit(f"{target} is refused: {answer.body!r}")
        return answer.body


def await_port(process: subprocess.Popen[bytes], log: Path) -> int:
    deadline = time.monotonic() + HANG_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if listening := re.search(r"listening on http://127\.0\.0\.1:(\d+)\D", log.read_text()):
            return int(listening[1])
        time.sleep(0.05)
    raise SystemExit(f"{process.args!r} did not start:\n{log.read_text()}")


@contextlib.contextmanager
def serving(program: Path, files: Path) -> Iterator[Server]:
    flags = ["--host", "127.0.0.1", "--port", "0", "--threads", "1"]
    flags += ["--styles", str(files / "styles"), "--rigs", str(files / "rigs")]
    settings = {key: value for key, value in os.environ.items() if not key.startswith("TUBETEIKA_")}
    with tempfile.NamedTemporaryFile() as log:
        with subprocess.Popen(
            [program.absolute(), "serve", *flags], env=settings, stdout=log, stderr=log
        ) as process:
            try:
                yield Server(await_port(process, Path(log.name)))
            finally:
                process.kill()
