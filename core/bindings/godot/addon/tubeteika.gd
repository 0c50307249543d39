@tool
## A hat. As the child of a Sprite2D or an AnimatedSprite2D, it finds the head in each of that sprite's
## frames and dresses it. Anywhere else it is a loose hat: put it where the centre of the rim should sit.
## A failure is reported, and leaves things as they were.
class_name Tubeteika
extends Sprite2D

const Costume := preload("costume.gd")
const Source := preload("source.gd")
const _MOST_COSTUMES := 64
const _LOOSE_DEFAULTS := {"generator": 3, "style": "any", "width": 18}

## The generator that all hats with no server share. Add your own styles and rigs to it.
static var library := TubeteikaLibrary.new()

## The hat to wear: any text or number. Empty waits for [method wear].
@export var hat_seed := "":
	set(value):
		hat_seed = value
		_asked_seed = value
		_refresh()
## The service's parameters, as a query such as "style=chust&team=red".
@export var parameters := "":
	set(value):
		parameters = value
		_refresh()
## The service's address. Empty uses the library. To dress a sprite, a server needs a fitted rig.
@export var server := "":
	set(value):
		server = value
		_refresh()
## Stays a loose hat under a sprite too.
@export var loose := false:
	set(value):
		loose = value
		_refresh()
## What was found and guessed on the sprite. Each --flag that it names is a parameter.
@export_multiline var report := ""

var _asked_seed := ""
var _costumes: Array[Costume] = []  # for each sheet that the sprite has had since this hat was put on
var _outfit: Outfit
var _facing := 0
var _changes := 0


## A hat's eight views: their places in a texture, and the offset of each.
class Outfit:
	var texture: Texture2D
	var regions: Array[Rect2] = []
	var offsets: Array[Vector2] = []


func _enter_tree() -> void:
	if _is_sprite(get_parent()):
		get_parent().draw.connect(_draw_costume)
		get_parent().queue_redraw()
	if is_node_ready() and _asked_seed and _dresses() == _costumes.is_empty():
		_refresh.call_deferred()  # it has moved to another kind of parent


func _ready() -> void:
	if _asked_seed:
		_refresh()


func _exit_tree() -> void:
	if _is_sprite(get_parent()):
		get_parent().draw.disconnect(_draw_costume)
		get_parent().queue_redraw()


func _notification(what: int) -> void:
	if what == NOTIFICATION_VISIBILITY_CHANGED and _is_sprite(get_parent()):
		get_parent().queue_redraw()


# A scene keeps the seed, and not the picture that it gives.
func _validate_property(property: Dictionary) -> void:
	if property.name in ["texture", "region_enabled", "region_rect", "offset", "centered"]:
		property.usage = PROPERTY_USAGE_NONE
	elif property.name == "report":
		property.usage = PROPERTY_USAGE_EDITOR | PROPERTY_USAGE_READ_ONLY


## Puts on the hat of a seed, and returns whether it did. A slow answer never replaces a hat that was
## asked for later. To take it off, hide this node.
func wear(new_seed: String) -> bool:
	_changes += 1
	var change := _changes
	_asked_seed = new_seed
	if _dresses():
		var costume := Costume.new(get_parent())
		var is_sewn := await costume.sew(get_parent(), _source(), new_seed, parameters)
		if change == _changes and (is_sewn or _costumes.is_empty()):  # other art may suit it yet
			_take_off()
			_costumes.append(costume)
			report = costume.report
		return is_sewn and change == _changes
	var outfits := await _load_outfits("seed=" + new_seed.uri_encode())
	if outfits.is_empty() or change != _changes:
		return false
	put_on(outfits[0])
	return true


## Loads the hats of [param players] as one texture, and returns an outfit for each, or none. A player
## has a "seed", and may have a "style" and a "team", as text or a Color.
func load_lobby(players: Array) -> Array[Outfit]:
	var lists := {"seeds": [], "names": [], "styles": [], "teams": []}
	for player: Dictionary in players:
		var team: Variant = _given(player, "team", "none")
		lists.names.append(lists.seeds.size())  # by place, so that two players may share a seed
		lists.seeds.append(str(_given(player, "seed", "")).uri_encode())
		lists.styles.append(str(_given(player, "style", "none")).uri_encode())
		lists.teams.append(team.to_html(false) if team is Color else str(team).uri_encode())
	var pairs := PackedStringArray()
	for list: String in lists:
		pairs.append("%s=%s" % [list, ",".join(lists[list])])
	return await _load_outfits("&".join(pairs))


## Changes at once to an outfit of a lobby, and keeps the facing.
func put_on(outfit: Outfit) -> void:
	_changes += 1
	_take_off()
	_outfit = outfit
	texture = outfit.texture
	texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST  # no mipmaps, no anisotropy
	region_enabled = true
	centered = false
	_show()


## Turns a loose hat toward a direction on the screen (y down). Standing still keeps the view.
func face(direction: Vector2) -> void:
	if direction != Vector2.ZERO:
		_facing = posmod(roundi(atan2(direction.x, direction.y) / (PI / 4)), 8)
		_show()


func _refresh() -> void:
	if is_node_ready() and _asked_seed:
		wear(_asked_seed)
	elif is_node_ready() and Engine.is_editor_hint():
		_take_off()


func _take_off() -> void:
	_costumes.clear()
	texture = null
	report = ""
	if _is_sprite(get_parent()):
		get_parent().queue_redraw()


func _dresses() -> bool:
	return _is_sprite(get_parent()) and not loose


func _draw_costume() -> void:
	if _costumes.is_empty() or not visible:
		return
	if not _costumes.any(_suits):
		_add_costume()
	_costumes.filter(_suits)[0].draw(get_parent())


func _suits(costume: Costume) -> bool:
	return costume.suits(get_parent())


# The library has sewn it by the time that this returns to its caller. A server has not.
func _add_costume() -> void:
	var costume := Costume.new(get_parent())
	_costumes.push_front(costume)
	_costumes.resize(mini(_costumes.size(), _MOST_COSTUMES))
	if await costume.sew(get_parent(), _source(), _asked_seed, parameters) and costume in _costumes:
		report = costume.report
		if _is_sprite(get_parent()):
			get_parent().queue_redraw()


static func _is_sprite(node: Node) -> bool:
	return node is Sprite2D or node is AnimatedSprite2D


func _source() -> Source:
	return Source.new(library, server, self)


func _show() -> void:
	if _outfit:
		region_rect = _outfit.regions[_facing]
		offset = _outfit.offsets[_facing]


func _load_outfits(seeds: String) -> Array[Outfit]:
	var query := "views=8&%s&%s" % [seeds, Source.with_defaults(parameters, _LOOSE_DEFAULTS)]
	var source := _source()
	var image := await source.image("/atlas.png?" + query)
	var atlas := await source.json("/atlas.json?" + query) if image else {}
	var shared := ImageTexture.create_from_image(image) if image else null
	var outfits: Array[Outfit] = []
	for sprite: Dictionary in atlas.get("sprites", []):
		if sprite.yaw == 0:
			outfits.append(Outfit.new())
			outfits[-1].texture = shared
		var region := Rect2(sprite.x, sprite.y, sprite.w, sprite.h)
		var pivot: Dictionary = atlas.frames[sprite.name].pivot
		outfits[-1].regions.append(region)
		outfits[-1].offsets.append(-(Vector2(pivot.x, pivot.y) * region.size).round())
	return outfits


# A player that came as JSON may have a null.
static func _given(player: Dictionary, key: String, otherwise: String) -> Variant:
	return otherwise if player.get(key) == null else player[key]
