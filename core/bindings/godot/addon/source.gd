@tool
## Asks the library, which answers at once, or a server. A failure is reported, and gives null or {}.
extends RefCounted

## Of the last [method dress], as the library has them.
var report := ""
var descriptor := ""

var _library: TubeteikaLibrary
var _server: String
var _host: Node


## An empty [param server] means the library. Requests are children of [param host].
func _init(library: TubeteikaLibrary, server: String, host: Node) -> void:
	_library = library
	_server = server.strip_edges().trim_suffix("/")
	_host = host


func image(target: String) -> Image:
	if _server.is_empty():
		return _checked(_library.image(_escaped(target)))
	var png := await _fetch(target, "image/png")
	var loaded := Image.new()
	return null if png.is_empty() or loaded.load_png_from_buffer(png) != OK else TubeteikaLibrary.to_rgba(loaded)


func json(target: String) -> Dictionary:
	if _server.is_empty():
		return _parse(_checked(_library.text(_escaped(target))))
	return _parse((await _fetch(target, "application/json")).get_string_from_utf8())


## [param sheet] in its hat. A server takes no [param packing], and needs a fitted rig in [param query].
func dress(hat_seed: String, query: String, sheet: Image, packing: String) -> Image:
	if _server:
		return await _lay_fitted_hat(hat_seed, query, sheet)
	var dressed: Image = _checked(_library.dress(_escaped("/dress/%s.png?%s" % [hat_seed.uri_encode(), query]), sheet, packing))
	report = _library.report
	descriptor = _library.descriptor
	return dressed


## Whether [param query] gives a parameter.
static func has(query: String, name: String) -> bool:
	return ("&" + query.replace(" ", "")).findn("&%s=" % name) >= 0


## [param query], with those of [param defaults] that it does not give.
static func with_defaults(query: String, defaults: Dictionary) -> String:
	for name: String in defaults:
		if not has(query, name):
			query += "&%s=%s" % [name, defaults[name]]
	return query


# A rig of format 1 refuses "hair", so its mask, which would cut a whole character, never comes.
func _lay_fitted_hat(hat_seed: String, query: String, sheet: Image) -> Image:
	if not has(query, "rig"):
		push_error("tubeteika: a server needs a rig, which `tubeteika fit` makes")
		return null
	var target := "/sheet/%s.png?%s" % [hat_seed.uri_encode(), with_defaults(query, {"hair": "tuck"})]
	var hat := await image(target)
	var mask := await image(target + "&map=mask") if hat else null
	if mask == null:
		return null
	var whole := Rect2i(Vector2i.ZERO, hat.get_size())
	if sheet.get_size() != whole.size:
		var sizes := [sheet.get_width(), sheet.get_height(), whole.size.x, whole.size.y]
		push_error("tubeteika: the sheet is %dx%d, and the hat's layer is %dx%d" % sizes)
		return null
	var dressed := TubeteikaLibrary.to_rgba(sheet)
	dressed.blit_rect_mask(Image.create(whole.size.x, whole.size.y, false, Image.FORMAT_RGBA8), mask, whole, Vector2i.ZERO)
	dressed.blend_rect(hat, whole, Vector2i.ZERO)
	return dressed


func _checked(answer: Variant) -> Variant:
	if _library.error:
		push_error("tubeteika: " + _library.error)
	return answer


# Colours are typed in the inspector as #a8232f.
static func _escaped(target: String) -> String:
	return target.replace("#", "%23").replace(" ", "%20")


static func _parse(text: String) -> Dictionary:
	var parser := JSON.new()
	return parser.data if parser.parse(text) == OK and parser.data is Dictionary else {}


# A proxy, or a hotel's network, may answer with a page of its own under any status.
func _fetch(target: String, type: String) -> PackedByteArray:
	var http := HTTPRequest.new()
	http.timeout = 10.0
	_host.add_child(http)
	var reply := [HTTPRequest.RESULT_CANT_CONNECT, 0, PackedStringArray(), PackedByteArray()]
	if http.request(_server + _escaped(target)) == OK:
		reply = await http.request_completed  # result, status, headers, body
	http.queue_free()

	var headers := "\n".join(reply[2])
	var body: PackedByteArray = reply[3]
	if reply[0] != HTTPRequest.RESULT_SUCCESS:
		push_error("tubeteika: no answer from %s (HTTPRequest result %d)" % [_server, reply[0]])
	elif reply[1] != 200 or headers.findn("content-type: " + type) < 0:
		var unknown := "HTTP %d, and not the service's answer" % reply[1]
		push_error("tubeteika: %s" % _parse(body.get_string_from_utf8()).get("detail", unknown))
	else:
		return body
	return PackedByteArray()
