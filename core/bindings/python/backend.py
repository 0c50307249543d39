"""Packs the module and the C library as a wheel.

For pip, this is a build back end that compiles the library with CMake. `make package-python` gives it
one that is already compiled: backend.py FOLDER PLATFORM_TAG LIBRARY NOTICE...
"""

import base64
import hashlib
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
CORE = HERE.parent.parent
VERSION = (CORE.parent / "Makefile").read_text("utf-8").split("\nVERSION := ")[1].split()[0]
INFO = f"tubeteika-{VERSION}.dist-info"

METADATA = f"""Metadata-Version: 2.1
Name: tubeteika
Version: {VERSION}
Summary: Pixel-art Central Asian skullcaps from seeds, with no server
Requires-Python: >=3.10
Description-Content-Type: text/markdown

"""


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(content)}\n"


def pack(folder: str, platform: str, library: Path, notices: Iterable[Path]) -> str:
    tag = f"py3-none-{platform}"
    module = [HERE / "tubeteika" / name for name in ("__init__.py", "py.typed")]
    files = {f"tubeteika/{path.name}": path.read_bytes() for path in [*module, library]}
    files |= {f"tubeteika/notices/{path.name}": path.read_bytes() for path in notices}
    files[f"{INFO}/METADATA"] = METADATA.encode() + (HERE / "README.md").read_bytes()
    files[f"{INFO}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: tubeteika\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    record = "".join(record_line(name, content) for name, content in files.items())
    files[f"{INFO}/RECORD"] = f"{record}{INFO}/RECORD,,\n".encode()

    wheel_name = f"tubeteika-{VERSION}-{tag}.whl"
    with zipfile.ZipFile(Path(folder, wheel_name), "w") as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return wheel_name


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:
    return [] if shutil.which("cmake") else ["cmake"]


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
    with tempfile.TemporaryDirectory() as build:
        subprocess.run(["cmake", "-S", CORE, "-B", build, "-DBUILD_SHARED_LIBS=ON"], check=True)
        subprocess.run(["cmake", "--build", build, "--parallel", "4"], check=True)
        names = ("libtubeteika.so", "libtubeteika.dylib", "tubeteika.dll")
        library = next(path for name in names for path in Path(build).rglob(name))
        # That of the jansson which CMake has cloned, or else of Debian's.
        notices = [*Path(build).glob("_deps/*/LICENSE"), *Path("/usr/share/doc").glob("libjansson-dev/copyright")]
        return pack(wheel_directory, platform, library, [shutil.copy(notice, Path(build, "jansson.txt")) for notice in notices[:1]])


if __name__ == "__main__":
    pack(sys.argv[1], sys.argv[2], Path(sys.argv[3]), map(Path, sys.argv[4:]))
