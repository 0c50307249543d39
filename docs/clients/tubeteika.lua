-- A tubeteika for LÖVE 11.
--
--   local Hat = require("tubeteika")
--   local hat = assert(Hat.load("http://localhost:8080", player.id, { width = 18 }))
--   hat:face(velocity.x, velocity.y)   -- in love.update
--   hat:draw(head.x, head.y)           -- in love.draw
--
-- LuaSocket blocks until the answer comes and has no HTTPS.
local http = require("socket.http")
local escape = require("socket.url").escape

local GAP = 2

local Hat = {}
Hat.__index = Hat

local function get(url)
  local body, status = http.request(url)
  if status == 200 then return body end
  local detail = body and body:gsub('\\"', "'"):match('"detail":%s*"(.-)"')
  return nil, "tubeteika: " .. (detail or body and "HTTP " .. status or status)
end

-- Returns the hat, or nil and a message. `parameters` are the service's.
function Hat.load(server, seed, parameters)
  seed = escape(tostring(seed))
  local query = ""
  for name, value in pairs(parameters or {}) do
    query = query .. "&" .. name .. "=" .. escape(tostring(value))
  end

  local json, png, problem
  json, problem = get(("%s/hat/%s.json?%s"):format(server, seed, query:sub(2)))
  if not json then return nil, problem end
  png, problem = get(("%s/atlas.png?seeds=%s&views=8&columns=8&gap=%d%s"):format(server, seed, GAP, query))
  if not png then return nil, problem end

  local image = love.graphics.newImage(love.filesystem.newFileData(png, "hat.png"), { mipmaps = false })
  image:setFilter("nearest", "nearest", 1)
  local step = (image:getWidth() + GAP) / 8
  local views = {}
  for eighth = 0, 7 do
    views[eighth] = love.graphics.newQuad(eighth * step, 0, step - GAP, image:getHeight(), image:getDimensions())
  end

  -- LÖVE has no JSON reader, and its origin is in the image's pixels.
  local scale = json:match('"scale":%s*(%d+)')
  local x, y = json:match('"anchor":%s*{%s*"x":%s*(-?%d+),%s*"y":%s*(-?%d+)')
  return setmetatable({ image = image, views = views, view = views[0], ox = x * scale, oy = y * scale }, Hat)
end

-- Turns toward a direction on the screen (y down). Standing still keeps the view.
function Hat:face(dx, dy)
  if dx ~= 0 or dy ~= 0 then
    self.view = self.views[math.floor(math.atan2(dx, dy) / (math.pi / 4) + 0.5) % 8]
  end
end

-- Draws the hat with the centre of its rim at (x, y).
function Hat:draw(x, y)
  love.graphics.draw(self.image, self.view, x, y, 0, 1, 1, self.ox, self.oy)
end

return Hat
