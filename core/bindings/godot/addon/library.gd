@tool
## The generator inside the game, with styles and rigs of its own. It takes the service's targets, such
## as "/hat/42.png?view=side". A call that fails returns null, "" or false, and sets [member error].
## Give each thread its own.
class_name TubeteikaLibrary
extends RefCounted

const _IMAGE_HEAD := 8

## Why the last call failed.
var error := ""
## After [method dress] or [method fit]: what was found and guessed, and which frames are bare or cropped.
var report: String:
	get:
		return _read("report")
## After [method dress] of a packed sheet: the JSON that describes the result, whose frames may have moved.
var descriptor: String:
	get:
		return _read("descriptor")

# Found by name, so that a game with only a server runs where the extension does not.
var _native: Object = ClassDB.instantiate("TubeteikaNative") if ClassDB.class_exists("TubeteikaNative") else null


## The pixels of a .png target.
func image(target: String) -> Image:
	return _to_image(_ask("image", target, []))


## The text of a target such as .json or .svg.
func text(target: String) -> String:
	return _ask("text", target, []).get_string_from_utf8()


## [param sheet] wearing a hat, for a target such as "/dress/alice.png?team=red". [param packing] is a
## packed sheet's JSON.
func dress(target: String, sheet: Image, packing := "") -> Image:
	return _to_image(_ask("dress", target, _sheet_arguments(sheet, packing)))


## Finds the heads, for the target "/fit.json", and gives the text of a rig file.
func fit(target: String, sheet: Image, packing := "") -> String:
	return _ask("fit", target, _sheet_arguments(sheet, packing)).get_string_from_utf8()


## Loads the text of a style file, for targets to use as style=name.
func add_style(name: String, file: String) -> bool:
	_ask("add_style", name, [file.to_utf8_buffer()])
	return error.is_empty()


## Loads the text of a rig file, for targets to use as rig=name.
func add_rig(name: String, file: String) -> bool:
	_ask("add_rig", name, [file.to_utf8_buffer()])
	return error.is_empty()


## A copy of an image of any format, as plain RGBA.
static func to_rgba(source: Image) -> Image:
	var copy: Image = source.duplicate()
	copy.decompress()
	copy.clear_mipmaps()
	copy.convert(Image.FORMAT_RGBA8)
	return copy


func _ask(method: StringName, subject: String, rest: Array[PackedByteArray]) -> PackedByteArray:
	if _native == null:
		error = "The extension is not loaded. Open the project in the editor once, or use a server on this platform."
		return PackedByteArray()
	var answer: Variant = _native.callv(method, [_terminated(subject)] + rest)
	error = "" if answer != null else _read("error")
	return answer if answer != null else PackedByteArray()


func _read(method: StringName) -> String:
	var answer: Variant = _native.call(method) if _native else null
	return (answer as PackedByteArray).get_string_from_utf8() if answer != null else ""


static func _sheet_arguments(sheet: Image, packing: String) -> Array[PackedByteArray]:
	var head := PackedInt32Array([sheet.get_width(), sheet.get_height()]).to_byte_array()
	return [head + to_rgba(sheet).get_data(), _terminated(packing) if packing else PackedByteArray()]


static func _terminated(words: String) -> PackedByteArray:
	return words.to_utf8_buffer() + PackedByteArray([0])


static func _to_image(bytes: PackedByteArray) -> Image:
	if bytes.is_empty():
		return null
	var pixels := bytes.slice(_IMAGE_HEAD)
	return Image.create_from_data(bytes.decode_s32(0), bytes.decode_s32(4), false, Image.FORMAT_RGBA8, pixels)
