@tool
## The frames of a Sprite2D or an AnimatedSprite2D, in a hat. It draws in the sprite's place and changes
## none of its properties, so a saved scene keeps the bare art.
extends RefCounted

const Source := preload("source.gd")

## What was found and guessed.
var report := ""

var _bare: Array[Texture2D] = []  # the sheets, which are dressed as one so that all get the same cap
var _tops: Array[int] = []  # of each, when they are stacked
var _size := Vector2i.ZERO  # of that stack
var _layout: Array  # of the sprite that this was made for
var _dressed: Texture2D
var _packed := {}  # each frame's JSON in the dressed sheet, by its rectangle in the stack


func _init(sprite: Node2D) -> void:
	_layout = _layout_of(sprite)
	for frame: Dictionary in _frames_of(sprite):
		var sheet := _sheet_of(frame.texture)
		if sheet not in _bare:
			_bare.append(sheet)
			_tops.append(_size.y)
			_size = Vector2i(maxi(_size.x, sheet.get_width()), _size.y + sheet.get_height())


## False once the sprite has other art.
func suits(sprite: Node2D) -> bool:
	return _layout == _layout_of(sprite)


## Returns whether it succeeded.
func sew(sprite: Node2D, source: Source, hat_seed: String, query: String) -> bool:
	if _bare.is_empty():
		return true
	var stack := Image.create(_size.x, _size.y, false, Image.FORMAT_RGBA8)
	for i in _bare.size():
		stack.blit_rect(TubeteikaLibrary.to_rgba(_bare[i].get_image()), Rect2i(Vector2i.ZERO, _size), Vector2i(0, _tops[i]))

	var names := {}  # an animation's name tells which way its frames face
	if not Source.has(query, "rig"):
		if sprite is AnimatedSprite2D:
			for frame: Dictionary in _frames_of(sprite):
				names.merge({_place_of(frame.texture): frame.name})
		elif sprite.hframes * sprite.vframes > 1:
			var cell := _shown_place(sprite).size
			query = Source.with_defaults(query, {"frame": "%dx%d" % [cell.x, cell.y]})
	var image := await source.dress(hat_seed, query, stack, _describe(names))
	if image == null:
		return false
	if Source.has(query, "scale") or (image.get_width() != _size.x and names.is_empty()):
		push_error("tubeteika: scale the sprite, and not the hat")
		return false
	report = source.report
	_dressed = ImageTexture.create_from_image(image)
	if names:
		var frames: Array = JSON.parse_string(source.descriptor).frames
		for i in frames.size():
			_packed[names.keys()[i]] = frames[i]
	return true


## Call it as the sprite emits [signal CanvasItem.draw]. A frame that it does not know stays bare.
func draw(sprite: Node2D) -> void:
	var texture := _shown_texture(sprite)
	if _dressed == null or texture == null or _sheet_of(texture) not in _bare:
		return
	var place := _shown_place(sprite)
	var region := _dressed_place(place)
	var margin: Rect2 = texture.margin if texture is AtlasTexture else Rect2()
	var whole := Vector2(place.size) + margin.size
	var origin: Vector2 = sprite.offset - whole / 2 if sprite.centered else sprite.offset
	if sprite.get_viewport().snap_2d_transforms_to_pixel:
		origin = (origin + Vector2(0.5, 0.5)).floor()

	var corner := margin.position - Vector2(0, region.size.y - place.size.y)  # headroom is above the frame
	var size := Vector2(region.size)
	for axis in 2:
		if [sprite.flip_h, sprite.flip_v][axis]:
			corner[axis] = whole[axis] - corner[axis] - size[axis]
			size[axis] = -size[axis]
	if region.has_area():
		RenderingServer.canvas_item_clear(sprite.get_canvas_item())
		sprite.draw_texture_rect_region(_dressed, Rect2(origin + corner, size), region)


# On a grid, "headroom" has made each row of frames taller.
func _dressed_place(place: Rect2i) -> Rect2i:
	if _packed:
		var frame: Dictionary = _packed.get(place, {}).get("frame", {"x": 0, "y": 0, "w": 0, "h": 0})
		return Rect2i(frame.x, frame.y, frame.w, frame.h)
	var rows := maxi(floori(float(_size.y) / place.size.y), 1)
	var headroom := floori(float(_dressed.get_height() - _size.y) / rows)
	var row := floori(float(place.get_center().y) * rows / _size.y)
	return Rect2i(place.position + Vector2i(0, row * headroom), place.size + Vector2i(0, headroom))


func _place_of(texture: Texture2D) -> Rect2i:
	var place := Rect2i(texture.region) if texture is AtlasTexture else Rect2i(Vector2i.ZERO, texture.get_size())
	place.position.y += _tops[_bare.find(_sheet_of(texture))]
	return place


func _shown_place(sprite: Node2D) -> Rect2i:
	var place := _place_of(_shown_texture(sprite))
	if sprite is Sprite2D:
		if sprite.region_enabled:
			place = Rect2i(place.position + Vector2i(sprite.region_rect.position), sprite.region_rect.size)
		place.size /= Vector2i(sprite.hframes, sprite.vframes)
		place.position += place.size * sprite.frame_coords
	return place


static func _shown_texture(sprite: Node2D) -> Texture2D:
	if sprite is Sprite2D:
		return sprite.texture
	var frames: SpriteFrames = sprite.sprite_frames
	return frames.get_frame_texture(sprite.animation, sprite.frame) if frames and frames.has_animation(sprite.animation) else null


static func _sheet_of(texture: Texture2D) -> Texture2D:
	return texture.atlas if texture is AtlasTexture else texture


static func _layout_of(sprite: Node2D) -> Array:
	if sprite is Sprite2D:
		return [_sheet_of(sprite.texture), sprite.hframes, sprite.vframes]
	var frames: SpriteFrames = sprite.sprite_frames
	return [frames] + (Array(frames.get_animation_names()).map(frames.get_frame_count) if frames else [])


static func _frames_of(sprite: Node2D) -> Array:
	var frames := []
	if sprite is Sprite2D:
		frames.append({"name": "", "texture": sprite.texture})
	elif sprite.sprite_frames:
		for animation: String in sprite.sprite_frames.get_animation_names():
			for i: int in sprite.sprite_frames.get_frame_count(animation):
				frames.append({"name": "%s %d" % [animation, i], "texture": sprite.sprite_frames.get_frame_texture(animation, i)})
	return frames.filter(func(frame: Dictionary) -> bool: return _sheet_of(frame.texture) != null)


static func _describe(names: Dictionary) -> String:
	var frames := []
	for place: Rect2i in names:
		frames.append({"filename": names[place], "frame": {"x": place.position.x, "y": place.position.y, "w": place.size.x, "h": place.size.y}})
	return JSON.stringify({"frames": frames}) if frames else ""
