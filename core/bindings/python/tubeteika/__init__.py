"""Pixel-art skullcaps from seeds, with no server. Parameters are those of the HTTP service."""

from __future__ import annotations

import ctypes
import json
import sys
import threading
import weakref
from collections.abc import Iterable
from ctypes import POINTER, c_char, c_char_p, c_int, c_size_t, c_void_p
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar, overload
from urllib.parse import quote, urlencode

if TYPE_CHECKING:
    import PIL.Image

__all__ = ["Dressed", "Fitted", "Image", "JsonFile", "Tubeteika", "TubeteikaError", "target"]

JsonFile: TypeAlias = str | bytes | dict[str, Any]  # its contents, or their parsed value


class TubeteikaError(ValueError):
    """A refusal, with the message that the service would give."""


class Image(NamedTuple):
    """Red, green, blue and straight alpha, in rows from the top."""

    width: int
    height: int
    rgba: bytes

    def to_pillow(self) -> PIL.Image.Image:
        import PIL.Image

        return PIL.Image.frombytes("RGBA", (self.width, self.height), self.rgba)


Picture = TypeVar("Picture")


@dataclass(frozen=True)
class Dressed(Generic[Picture]):
    image: Picture
    report: str  # what was found and guessed, and which frames are bare or cropped
    descriptor: str | None  # for a packed sheet, the JSON that describes `image`: its frames may have moved


class Fitted(NamedTuple):
    rig: str  # the text of a rig file
    report: str


def _spell(name: str, value: object) -> str:
    if value is None or isinstance(value, (bytes, dict)):
        raise TypeError(f"{name} cannot be {value!r}")
    if isinstance(value, str) or not isinstance(value, Iterable):
        return str(value)
    items = [_spell(name, item) for item in value]
    for item in items:
        if "," in item.partition("(")[0]:  # as rgb(1, 2, 3) may
            raise TypeError(f"an item of {name} cannot hold a comma, as {item!r} does")
    return ",".join(items)


def target(path: str, seed: str | int = "", /, **parameters: object) -> str:
    """Puts the seed in place of {} and adds a query. None is left out, a collection is a list, and
    views_by is views-by. A pool is a text: style="chust:70,topu:30"."""
    query = {name.replace("_", "-"): _spell(name, value) for name, value in parameters.items() if value is not None}
    return f"{path.format(quote(_spell('seed', seed), safe=''))}?{urlencode(query)}"


class _CImage(ctypes.Structure):
    _fields_ = [("width", c_int), ("height", c_int), ("rgba", POINTER(c_char))]

    def copy(self) -> Image:
        return Image(self.width, self.height, ctypes.string_at(self.rgba, 4 * self.width * self.height))


_FILE = [c_void_p, c_char_p, c_char_p, c_size_t]
_SHEET = [c_void_p, c_char_p, POINTER(_CImage), c_char_p]
_SIGNATURES: dict[str, tuple[Any, list[Any]]] = {
    "new": (c_void_p, []),
    "free": (None, [c_void_p]),
    "error": (c_char_p, [c_void_p]),
    "image": (POINTER(_CImage), [c_void_p, c_char_p]),
    "text": (c_char_p, [c_void_p, c_char_p]),
    "fit": (c_char_p, _SHEET),
    "dress": (POINTER(_CImage), _SHEET),
    "report": (c_char_p, [c_void_p]),
    "descriptor": (c_char_p, [c_void_p]),
    "add_style": (c_int, _FILE),
    "add_rig": (c_int, _FILE),
}
_LIBRARY = {"win32": "tubeteika.dll", "darwin": "libtubeteika.dylib"}.get(sys.platform, "libtubeteika.so")


def _c_file(file: JsonFile) -> bytes:
    text = json.dumps(file) if isinstance(file, dict) else file
    return text.encode() if isinstance(text, str) else text


def _c_sheet(sheet: Image | PIL.Image.Image, descriptor: JsonFile | None) -> tuple[_CImage, bytes | None]:
    width, height, rgba = sheet if isinstance(sheet, Image) else (*sheet.size, sheet.convert("RGBA").tobytes())
    if min(width, height) < 0 or len(rgba) != 4 * width * height:
        raise TypeError(f"a sheet of {width}x{height} cannot have {len(rgba)} bytes: a pixel has four")
    image = _CImage(width, height, (c_char * len(rgba)).from_buffer_copy(rgba))
    return image, None if descriptor is None else _c_file(descriptor)


class Tubeteika:
    """A generator with styles and rigs of its own. Threads that share one take turns."""

    def __init__(self, library: str | None = None):
        """`library` is the path of a C library to use in place of the one inside this package."""
        c = ctypes.CDLL(library or str(Path(__file__).with_name(_LIBRARY)))
        self._c = {name: ctypes.CFUNCTYPE(result, *types)((f"tubeteika_{name}", c)) for name, (result, types) in _SIGNATURES.items()}
        self._lock = threading.Lock()
        self._context = self._c["new"]()
        if not self._context:
            raise MemoryError
        weakref.finalize(self, self._c["free"], self._context).atexit = False

    def draw_hat(self, seed: str | int, /, **parameters: object) -> Image:
        return self.image(target("/hat/{}.png", seed, **parameters))

    def draw_avatar(self, seed: str | int, /, **parameters: object) -> Image:
        return self.image(target("/avatar/{}.png", seed, **parameters))

    @overload
    def dress(self, seed: str | int, sheet: Image, /, descriptor: JsonFile | None = None, **parameters: object) -> Dressed[Image]: ...

    @overload
    def dress(
        self, seed: str | int, sheet: PIL.Image.Image, /, descriptor: JsonFile | None = None, **parameters: object
    ) -> Dressed[PIL.Image.Image]: ...

    def dress(self, seed: str | int, sheet: Any, /, descriptor: JsonFile | None = None, **parameters: object) -> Dressed[Any]:
        """A character sheet wearing the hat, as the kind of image that it came as. `descriptor` is a packed sheet's JSON."""
        with self._lock:
            image = self._call("dress", target("/dress/{}.png", seed, **parameters), *_c_sheet(sheet, descriptor)).contents.copy()
            report, packing = self._c["report"](self._context), self._c["descriptor"](self._context)
        return Dressed(image if isinstance(sheet, Image) else image.to_pillow(), report.decode(), packing and packing.decode())

    def fit(self, sheet: Image | PIL.Image.Image, /, descriptor: JsonFile | None = None, **parameters: object) -> Fitted:
        """Finds the heads on a character sheet."""
        with self._lock:
            rig = self._call("fit", target("/fit.json", **parameters), *_c_sheet(sheet, descriptor))
            return Fitted(rig.decode(), self._c["report"](self._context).decode())

    def image(self, png_target: str) -> Image:
        """The pixels of any .png target."""
        with self._lock:
            return _CImage.copy(self._call("image", png_target).contents)

    def text(self, text_target: str) -> str:
        """The text of a target such as .json or .svg."""
        with self._lock:
            return str(self._call("text", text_target), "utf-8")

    def add_style(self, name: str, file: JsonFile) -> None:
        """Loads the contents of a style file, for use as style=name."""
        self._add("add_style", name, _c_file(file))

    def add_rig(self, name: str, file: JsonFile) -> None:
        """Loads the contents of a rig file, for use as rig=name."""
        self._add("add_rig", name, _c_file(file))

    def _add(self, function: str, name: str, file: bytes) -> None:
        with self._lock:
            self._call(function, name, file, len(file))

    def _call(self, function: str, text: str, *rest: object) -> Any:
        result = self._c[function](self._context, text.replace("\0", "%00").encode(), *rest)  # C would stop at a NUL
        if problem := self._c["error"](self._context):
            raise TubeteikaError(problem.decode())
        return result
