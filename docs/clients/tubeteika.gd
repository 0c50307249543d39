## A tubeteika for Godot 4. Add it to a character, where the centre of the rim should sit.
##
##     await $Tubeteika.wear(str(player_id))
##     $Tubeteika.face(velocity)
class_name Tubeteika
extends Sprite2D

@export var server := "http://127.0.0.1:8080"
## The service's parameters, as a query.
@export var parameters := "width=18"

var _views: Array[Rect2] = []


## Fetches the hat. On failure, reports the cause and returns false.
func wear(hat_seed: String) -> bool:
	var query := "?seeds=%s&views=8&%s" % [hat_seed.uri_encode(), parameters]
	var json: PackedByteArray = await _fetch("/atlas.json" + query)
	if json.is_empty():
		return false
	var atlas: Dictionary = JSON.parse_string(json.get_string_from_utf8())
	if atlas["sprites"].size() != 8:
		push_error("tubeteika: '%s' is a list, not one seed" % hat_seed)
		return false
	var png: PackedByteArray = await _fetch("/atlas.png" + query)
	var image := Image.new()
	if png.is_empty() or image.load_png_from_buffer(png) != OK:
		return false

	_views.clear()
	for sprite in atlas["sprites"]:
		_views.append(Rect2(sprite["x"], sprite["y"], sprite["w"], sprite["h"]))
	var pivot: Dictionary = atlas["frames"][atlas["sprites"][0]["name"]]["pivot"]

	texture = ImageTexture.create_from_image(image)
	texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST  # no mipmaps, no anisotropy
	region_enabled = true
	region_rect = _views[0]
	centered = false
	offset = -(Vector2(pivot["x"], pivot["y"]) * region_rect.size).round()
	return true


## Turns toward a direction on the screen (y down). Standing still keeps the view.
func face(direction: Vector2) -> void:
	if direction != Vector2.ZERO and not _views.is_empty():
		region_rect = _views[posmod(roundi(atan2(direction.x, direction.y) / (PI / 4)), 8)]


func _fetch(target: String) -> PackedByteArray:
	var http := HTTPRequest.new()
	http.timeout = 10.0
	add_child(http)
	var reply := [HTTPRequest.RESULT_CANT_CONNECT, 0, PackedStringArray(), PackedByteArray()]
	if http.request(server + target) == OK:
		reply = await http.request_completed  # result, status, headers, body
	http.queue_free()

	var body: PackedByteArray = reply[3]
	if reply[0] != HTTPRequest.RESULT_SUCCESS:
		push_error("tubeteika: no answer from %s (HTTPRequest result %d)" % [server, reply[0]])
	elif reply[1] != 200:
		push_error("tubeteika: HTTP %d %s" % [reply[1], body.get_string_from_utf8()])
	else:
		return body
	return PackedByteArray()
