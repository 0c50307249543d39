-- A game's crowd, for wrk: `wrk -s players.lua URL [-- PLAYERS]`. A few players are seen all the
-- time and most seldom (Zipf's law). Of the requests, 75% are sprites in mixed views, 10% are
-- revalidations, 10% are metadata and 5% are strips of eight directions.

local VIEWS = { "front", "front", "front", "left", "right", "back", "front-left", "front-right" }
local LOOK = "style=any&width=18&canvas=32"

local players, prefix

function init(args)
  players = tonumber(args[1]) or 1000000
  prefix = wrk.path:gsub("/$", "")
end

-- The player of rank r comes up in proportion to 1/r.
local function next_player()
  return math.floor(players ^ math.random())
end

function request()
  local player, roll = next_player(), math.random(100)
  local headers = { Host = wrk.headers.Host }
  local target
  if roll <= 5 then
    target = ("/atlas.png?seeds=%d&views=8&%s"):format(player, LOOK)
  elseif roll <= 15 then
    target = ("/hat/%d.json?%s"):format(player, LOOK)
  else
    target = ("/hat/%d.png?view=%s&scale=2&%s"):format(player, VIEWS[math.random(#VIEWS)], LOOK)
    -- wrk cannot tell which request an ETag belongs to; `*` earns the same 304.
    headers["If-None-Match"] = roll <= 25 and "*" or nil
  end
  return wrk.format("GET", prefix .. target, headers)
end
