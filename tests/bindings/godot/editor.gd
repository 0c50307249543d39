@tool
## In the editor: prints what the scene's hat shows, and whether saving the scene would keep a picture.
extends Node2D


func _ready() -> void:
	var scene := PackedScene.new()
	scene.pack(self)
	ResourceSaver.save(scene, "user://saved.tscn")
	var has_picture := "Image" in FileAccess.get_file_as_string("user://saved.tscn")
	var is_dressed: bool = $Hero/Hat.report != ""
	print("editor %s, hat %s, dressed %s, picture %s" % [Engine.is_editor_hint(), $Hat.region_rect.size, is_dressed, has_picture])
