## The add-on's answers, as assertReplays in ../support.js describes, from the file "input" to the file "output".
extends Node

var library := TubeteikaLibrary.new()
var sheet: Image


func _ready() -> void:
	var output := FileAccess.open(OS.get_environment("FOLDER") + "/output", FileAccess.WRITE)
	for line in FileAccess.get_file_as_string(OS.get_environment("FOLDER") + "/input").split("\n", false):
		var answer: Variant = _obey(line.split("\t"))
		var label := "error" if library.error else "text" if answer is String else "%dx%d" % [answer.get_width(), answer.get_height()]
		var bytes: PackedByteArray = library.error.to_utf8_buffer() if library.error else answer.to_utf8_buffer() if answer is String else answer.get_data()
		output.store_line("%s %d" % [label, bytes.size()])
		output.store_buffer(bytes)
	output.close()


func _obey(order: PackedStringArray) -> Variant:
	match order[0]:
		"image", "text":
			return library.call(order[0], order[1])
		"fit", "dress":
			return library.call(order[0], order[1], sheet, order[2] if order.size() > 2 else "")
		"report":
			return library.report.replace("\n", " ")
		"descriptor":
			return library.descriptor
		"sheet":
			library.error = ""
			var size := order[1].split(" ")
			sheet = Image.create_from_data(int(size[0]), int(size[1]), false, Image.FORMAT_RGBA8, order[2].hex_decode())
			return ""
		_:
			library.call("add_" + order[0], order[1], order[2])
			return ""
