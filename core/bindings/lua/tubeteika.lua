-- Tubeteikas for LÖVE 11. A `server` is the service's address, or nil for the library, and `parameters`
-- are the service's. A function that fails returns nil and a message.
local Hat = {}
Hat.__index = Hat

-- Percent-encodes a seed or a value.
function Hat.escape(text)
  return (tostring(text):gsub("[^A-Za-z0-9._-]", function(byte) return ("%%%02X"):format(byte:byte()) end))
end

local function spell(value)
  if type(value) ~= "table" then return Hat.escape(value) end
  local items = {}
  for place, item in ipairs(value) do items[place] = spell(item) end
  return table.concat(items, ",")
end

local function toQuery(parameters, defaults)
  local given, words = {}, {}
  for name, value in pairs(defaults or {}) do given[name] = value end
  for name, value in pairs(parameters or {}) do given[name] = value end
  for name, value in pairs(given) do words[#words + 1] = name .. "=" .. spell(value) end
  table.sort(words) -- one URL for one hat, for caches on the way
  return table.concat(words, "&")
end

local WORN = { generator = 3 }

-- The library, through LuaJIT's FFI. It is loaded at first use, so a game with a server needs none.

local DECLARATIONS = [[
  typedef struct Tubeteika Tubeteika;
  typedef struct { int width, height; const unsigned char *rgba; } TubeteikaImage;
  Tubeteika *tubeteika_new(void);
  const TubeteikaImage *tubeteika_image(Tubeteika *, const char *target);
  const char *tubeteika_text(Tubeteika *, const char *target);
  const char *tubeteika_fit(Tubeteika *, const char *target, const TubeteikaImage *, const char *descriptor);
  const TubeteikaImage *tubeteika_dress(Tubeteika *, const char *target, const TubeteikaImage *, const char *descriptor);
  const char *tubeteika_report(const Tubeteika *);
  const char *tubeteika_descriptor(const Tubeteika *);
  const char *tubeteika_error(const Tubeteika *);
  int tubeteika_add_style(Tubeteika *, const char *name, const char *json, size_t size);
  int tubeteika_add_rig(Tubeteika *, const char *name, const char *json, size_t size);
]]

local FOLDER = (... or "tubeteika"):gsub("%.", "/")
local LIBRARIES = {
  ["Linux x64"] = "linux-x86_64/libtubeteika.so",
  ["Linux arm64"] = "linux-arm64/libtubeteika.so",
  ["Windows x64"] = "windows-x86_64/tubeteika.dll",
  ["OSX x64"] = "macos/libtubeteika.dylib",
  ["OSX arm64"] = "macos/libtubeteika.dylib",
}

local ffi, c, context -- they last as long as the game

-- The system cannot load a file from inside a .love or a fused game, so it gets a copy in the save
-- folder. With no file in the game, it looks for an installed library.
local function findLibrary()
  local file = LIBRARIES[ffi.os .. " " .. ffi.arch]
  local bytes = file and love.filesystem.read(FOLDER .. "/" .. file)
  if not bytes then return "tubeteika" end
  local copy = love.data.encode("string", "hex", love.data.hash("md5", bytes)) .. "-" .. file:match("[^/]*$")
  if love.filesystem.read(copy) ~= bytes then assert(love.filesystem.write(copy, bytes)) end
  return love.filesystem.getSaveDirectory() .. "/" .. copy
end

local function openLibrary()
  ffi = require("ffi")
  if not pcall(ffi.typeof, "TubeteikaImage") then ffi.cdef(DECLARATIONS) end
  c = ffi.load(findLibrary())
  local made = c.tubeteika_new()
  assert(made ~= nil, "out of memory")
  context = made
end

local function open()
  local isOpen, problem = true, nil
  if not context then isOpen, problem = pcall(openLibrary) end
  return isOpen, not isOpen and ("tubeteika: no library in %s/: %s"):format(FOLDER, problem)
end

-- Calls a C function. `convert` turns its result into a Lua value, or into nil if it has failed.
local function call(name, convert, text, ...)
  local isOpen, problem = open()
  if not isOpen then return nil, problem end
  local result = convert(c[name](context, (text:gsub("%z", "%%00")), ...)) -- C would stop at a NUL
  if result then return result end
  return nil, ffi.string(c.tubeteika_error(context))
end

local function toPixels(image)
  if image == nil then return nil end
  return love.image.newImageData(image.width, image.height, "rgba8", ffi.string(image.rgba, 4 * image.width * image.height))
end

local function toText(text) return text ~= nil and ffi.string(text) end
local function isZero(status) return status == 0 end

local function callWithSheet(name, convert, target, sheet, descriptor)
  local isOpen, problem = open()
  if not isOpen then return nil, problem end
  if sheet:getFormat() ~= "rgba8" then return nil, "tubeteika: the sheet is " .. sheet:getFormat() .. "; save it with 8 bits a channel" end
  local image = ffi.new("TubeteikaImage", sheet:getWidth(), sheet:getHeight(), sheet:getFFIPointer())
  local result, refusal = call(name, convert, target, image, descriptor)
  if not result then return nil, refusal end
  return result, ffi.string(c.tubeteika_report(context)), toText(c.tubeteika_descriptor(context)) or nil
end

-- Finds the heads on `sheet`, an ImageData, whose `descriptor` is its JSON if it is packed. Returns the
-- text of a rig file, and a report of what was found and guessed.
function Hat.fit(sheet, parameters, descriptor)
  return callWithSheet("tubeteika_fit", toText, "/fit.json?" .. toQuery(parameters), sheet, descriptor)
end

-- The library's pixels for a .png target, as ImageData.
function Hat.image(target) return call("tubeteika_image", toPixels, target) end

-- The library's text for a target such as .json or .svg.
function Hat.text(target) return call("tubeteika_text", toText, target) end

-- These give the library the contents of a file, and return true.
function Hat.addStyle(name, json) return call("tubeteika_add_style", isZero, name, json, #json) end
function Hat.addRig(name, json) return call("tubeteika_add_rig", isZero, name, json, #json) end

-- A server. LuaSocket blocks until the answer comes, and has no HTTPS.

-- A proxy, or a hotel's network, may answer with a page of its own under any status.
local function get(server, target, contentType)
  local body, status, headers = require("socket.http").request(server:gsub("/$", "") .. target)
  if not body then return nil, "tubeteika: " .. status end
  if status == 200 and (headers["content-type"] or ""):find(contentType, 1, true) then return body end
  local detail = body:gsub('\\"', "'"):match('"detail":%s*"(.-)"')
  return nil, "tubeteika: " .. (detail or "HTTP " .. status .. ", and not the service's answer")
end

-- Hats, from either.

local function getJson(server, target)
  if not server then return Hat.text(target) end
  return get(server, target, "application/json")
end

local function getPixels(server, target)
  if not server then return Hat.image(target) end
  local png, problem = get(server, target, "image/png")
  return png and love.image.newImageData(love.filesystem.newFileData(png, "hat.png")), problem
end

-- A rig of format 1 refuses `hair`, so its mask, which would cut a whole character, never comes.
local function layFittedHat(server, seed, sheet, parameters)
  if not (parameters and parameters.rig) then return nil, "tubeteika: a server needs a rig, which `tubeteika fit` makes" end
  local target = ("/sheet/%s.png?%s"):format(spell(seed), toQuery(parameters, { hair = "tuck" }))
  local hat, mask, problem
  hat, problem = getPixels(server, target)
  if hat then mask, problem = getPixels(server, target .. "&map=mask") end
  if problem then return nil, problem end
  local sizes = { sheet:getWidth(), sheet:getHeight(), hat:getDimensions() }
  if sizes[1] ~= sizes[3] or sizes[2] ~= sizes[4] then
    return nil, ("tubeteika: the sheet is %dx%d, and the hat's layer is %dx%d"):format(unpack(sizes))
  end

  hat:mapPixel(function(x, y, r, g, b, a)
    if select(4, mask:getPixel(x, y)) > 0 then return r, g, b, a end
    local r2, g2, b2, a2 = sheet:getPixel(x, y)
    if a == 0 then return r2, g2, b2, a2 end
    a2 = a2 * (1 - a)
    local sum = a + a2
    return (r * a + r2 * a2) / sum, (g * a + g2 * a2) / sum, (b * a + b2 * a2) / sum, sum
  end)
  return hat, ""
end

-- Returns `sheet` wearing the hat, as new ImageData; a report as from Hat.fit; and, for a packed sheet,
-- its new descriptor. A server needs a fitted `rig` among the parameters, and dresses no packed sheet.
function Hat.dress(server, seed, sheet, parameters, descriptor)
  if seed == nil then return nil, "tubeteika: seed cannot be nil" end
  if server and descriptor then return nil, "tubeteika: a packed sheet needs the library" end
  if server then return layFittedHat(server, seed, sheet, parameters) end
  return callWithSheet("tubeteika_dress", toPixels, ("/dress/%s.png?%s"):format(spell(seed), toQuery(parameters)), sheet, descriptor)
end

-- LÖVE has no JSON reader. The descriptor's frames come in order, eight to a hat.
local FRAME = '"frame":{"x":(%d+),"y":(%d+),"w":(%d+),"h":(%d+)}.-"pivot":{"x":(.-),"y":(.-)}'

local function loadHats(server, query)
  local json, pixels, problem
  json, problem = getJson(server, "/atlas.json?views=8&" .. query)
  if json then pixels, problem = getPixels(server, "/atlas.png?views=8&" .. query) end
  if problem then return nil, problem end

  local image, hats, count = love.graphics.newImage(pixels, { mipmaps = false }), {}, 0
  image:setFilter("nearest", "nearest", 1)
  for x, y, w, h, pivotX, pivotY in json:gmatch(FRAME) do
    if count % 8 == 0 then hats[#hats + 1] = setmetatable({ image = image, views = {}, origins = {} }, Hat) end
    hats[#hats].views[count % 8] = love.graphics.newQuad(x, y, w, h, image:getDimensions())
    hats[#hats].origins[count % 8] = { math.floor(pivotX * w + 0.5), math.floor(pivotY * h + 0.5) }
    count = count + 1
  end
  for _, hat in ipairs(hats) do hat:face(0, 1) end
  return hats
end

-- Returns a loose hat, with eight views.
function Hat.load(server, seed, parameters)
  if seed == nil then return nil, "tubeteika: seed cannot be nil" end
  local hats, problem = loadHats(server, "seed=" .. spell(seed) .. "&" .. toQuery(parameters, WORN))
  return hats and hats[1], problem
end

-- Returns a hat for each of `players`, all in one Image. A player has a `seed`, and may have a `style`
-- and a `team`.
function Hat.loadLobby(server, players, parameters)
  local lists = { seeds = {}, names = {}, styles = {}, teams = {} }
  for place, player in ipairs(players) do
    lists.seeds[place] = player.seed or ""
    lists.names[place] = place -- so that two players may share a seed
    lists.styles[place] = player.style or "none"
    lists.teams[place] = player.team or "none"
  end
  return loadHats(server, toQuery(lists) .. "&" .. toQuery(parameters, WORN))
end

-- Turns toward a direction on the screen (y down). Standing still keeps the view.
function Hat:face(dx, dy)
  if dx == 0 and dy == 0 then return end
  local facing = math.floor(math.atan2(dx, dy) / (math.pi / 4) + 0.5) % 8
  self.view, self.ox, self.oy = self.views[facing], unpack(self.origins[facing])
end

-- Draws the hat with the centre of its rim at (x, y).
function Hat:draw(x, y)
  love.graphics.draw(self.image, self.view, x, y, 0, 1, 1, self.ox, self.oy)
end

return Hat
