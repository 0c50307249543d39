## A Godot game that uses the add-on, as recipe.js describes. $SETUP is its setup, in JSON.
extends SceneTree

var setup: Dictionary = JSON.parse_string(OS.get_environment("SETUP"))
var view := SubViewport.new()
var hat := Tubeteika.new()


func _initialize() -> void:
	var scene: Dictionary = setup.scene
	RenderingServer.set_default_clear_color(Color.from_rgba8(scene.backdrop[0], scene.backdrop[1], scene.backdrop[2]))
	view.size = Vector2i.ONE * int(scene.size)
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(view)
	hat.server = setup.server if setup.server else ""
	Tubeteika.library.add_rig("hero", setup.rigText)
	hat.parameters = setup.query
	_place(hat)
	await process_frame
	quit(0 if await call("_" + setup.action) else 1)


func _walk() -> bool:
	if not await hat.wear(setup.seed):
		return false
	await _take_steps()
	return true


func _change() -> bool:
	await hat.wear("first")
	hat.face(Vector2(setup.walk[0][0], setup.walk[0][1]))
	var overtaken := [null]
	var ask := func(): overtaken[0] = await hat.wear("overtaken")
	ask.call()
	var is_worn: bool = await hat.wear(setup.seed)
	while overtaken[0] == null:
		await process_frame
	await _shoot()
	return is_worn and not overtaken[0]


# Asks again for what it has, as a cache would. Godot waits for ever for the body of a 304 that states a length.
func _revalidate() -> bool:
	var http := HTTPRequest.new()
	http.timeout = 30.0
	root.add_child(http)
	http.request(setup.server + "/hat/1.png", ["If-None-Match: " + setup.etag])
	var reply: Array = await http.request_completed
	return reply[0] == HTTPRequest.RESULT_SUCCESS and reply[1] in [200, 304]


func _lobby() -> bool:
	var outfits: Array = await hat.load_lobby(setup.players)
	for outfit in outfits:
		assert(outfit.texture == outfits[0].texture, "the lobby has two textures")
		hat.put_on(outfit)
		await _take_steps()
	return not outfits.is_empty()


func _dress() -> bool:
	var hero := Sprite2D.new()
	hero.texture = _load(setup.sheet)
	hero.hframes = setup.grid.columns
	hero.vframes = setup.grid.rows
	if not await _adopt_hat(hero):
		return false
	for frame in hero.hframes * hero.vframes:
		hero.frame = frame
		await _shoot()
	return true


# Each frame is a file of its own if the setup has "apart". The hat is worn before the sprite has any.
func _animate() -> bool:
	var hero := AnimatedSprite2D.new()
	var names := ["walk_down", "walk_left", "walk_right", "walk_up"]
	await _adopt_hat(hero)
	var frames := SpriteFrames.new()
	var sheet := _load(setup.sheet)
	for row in names.size():
		frames.add_animation(names[row])
		for column: int in setup.grid.columns:
			var part := AtlasTexture.new()
			part.atlas = sheet
			part.region = Rect2(column * setup.grid.w, row * setup.grid.h, setup.grid.w, setup.grid.h)
			frames.add_frame(names[row], ImageTexture.create_from_image(part.get_image()) if setup.has("apart") else part)
	hero.sprite_frames = frames
	for animation: String in names:
		hero.animation = animation
		for frame: int in setup.grid.columns:
			hero.frame = frame
			await _shoot()
	return true


# Shows one frame bare, dressed, with the hat hidden and shown, back in the tree, on a new texture, and with the hat gone.
func _undress() -> bool:
	var hero := Sprite2D.new()
	hero.texture = _load(setup.sheet)
	hero.region_enabled = true
	hero.region_rect = Rect2(0, 0, setup.grid.w, setup.grid.h)
	_place(hero)
	var pool := func() -> void:
		view.remove_child(hero)
		view.add_child(hero)
	var swap := func() -> void: hero.texture = _load(setup.sheet)
	for step: Callable in [hero.show, _adopt_hat.bind(hero), hat.hide, hat.show, pool, swap, hat.free]:
		await step.call()
		await _shoot()
	return true


func _adopt_hat(hero: Node2D) -> bool:
	hero.flip_h = setup.has("flipped")
	hat.reparent(hero, false)
	if not hero.is_inside_tree():
		_place(hero)
	return await hat.wear(setup.seed)


func _load(path: String) -> Texture2D:
	return ImageTexture.create_from_image(Image.load_from_file(path))


func _place(sprite: Node2D) -> void:
	sprite.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST if sprite != hat else CanvasItem.TEXTURE_FILTER_PARENT_NODE
	sprite.centered = setup.has("flipped")
	sprite.position = Vector2(setup.scene.position[0], setup.scene.position[1])
	sprite.scale = Vector2.ONE * setup.scene.zoom
	view.add_child(sprite)


func _take_steps() -> void:
	for step: Array in setup.walk:
		hat.face(Vector2(step[0], step[1]))
		await _shoot()


func _shoot() -> void:
	await process_frame
	await RenderingServer.frame_post_draw
	print("data:image/png;base64,", Marshalls.raw_to_base64(view.get_texture().get_image().save_png_to_buffer()))
