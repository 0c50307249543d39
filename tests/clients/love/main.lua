-- A LÖVE game that uses the module, as recipe.js describes. $SETUP is Lua that returns its setup.
local setup = assert(loadstring(os.getenv("SETUP")))()
local Hat = require("tubeteika")
local scene = setup.scene

function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

local function shoot(draw)
  local canvas = love.graphics.newCanvas(scene.size, scene.size)
  canvas:renderTo(function()
    love.graphics.clear(scene.backdrop[1] / 255, scene.backdrop[2] / 255, scene.backdrop[3] / 255)
    draw(scene.position[1] / scene.zoom, scene.position[2] / scene.zoom)
  end)
  print("data:image/png;base64," .. love.data.encode("string", "base64", canvas:newImageData():encode("png")))
end

local function walk(hat)
  for _, step in ipairs(setup.walk) do
    hat:face(step[1], step[2])
    shoot(function(x, y) hat:draw(x, y) end)
  end
end

local actions = {}

function actions.walk()
  walk(assert(Hat.load(setup.server, setup.seed, setup.parameters)))
end

function actions.lobby()
  local hats = assert(Hat.loadLobby(setup.server, setup.players, setup.parameters))
  for _, hat in ipairs(hats) do
    assert(hat.image == hats[1].image, "the lobby has two textures")
    walk(hat)
  end
end

function actions.dress()
  local bare = love.image.newImageData(love.filesystem.newFileData(assert(io.open(setup.sheet, "rb")):read("*a"), "hero.png"))
  local sheet = love.graphics.newImage((assert(Hat.dress(setup.server, setup.seed, bare, setup.parameters))))
  sheet:setFilter("nearest")
  local w, h, columns = setup.grid.w, setup.grid.h, setup.grid.columns
  for frame = 0, columns * setup.grid.rows - 1 do
    local quad = love.graphics.newQuad(w * (frame % columns), h * math.floor(frame / columns), w, h, sheet)
    shoot(function(x, y) love.graphics.draw(sheet, quad, x, y) end)
  end
end

function love.load()
  if not setup.server then assert(Hat.addRig("hero", setup.rigText)) end
  love.graphics.scale(scene.zoom)
  actions[setup.action]()
  love.event.quit()
end
