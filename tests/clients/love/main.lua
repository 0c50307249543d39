-- A LÖVE game that uses the recipe. Runs the Lua in $SETUP for its orders, and prints a
-- screenshot in base64 after each step.
local setup = assert(loadstring(os.getenv("SETUP")))()
local Hat = dofile(setup.recipe)

function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

function love.load()
  local hat = assert(Hat.load(setup.server, setup.seed, setup.parameters))
  local scene = setup.scene
  local canvas = love.graphics.newCanvas(scene.size, scene.size)
  love.graphics.scale(scene.zoom)
  for _, step in ipairs(setup.walk) do
    hat:face(step[1], step[2])
    canvas:renderTo(function()
      love.graphics.clear(scene.backdrop[1] / 255, scene.backdrop[2] / 255, scene.backdrop[3] / 255)
      hat:draw(scene.position[1] / scene.zoom, scene.position[2] / scene.zoom)
    end)
    print("data:image/png;base64," .. love.data.encode("string", "base64", canvas:newImageData():encode("png")))
  end
  love.event.quit()
end
