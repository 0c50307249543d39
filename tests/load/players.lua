-- A game's crowd, for players.sh: `wrk -s players.lua URL -- PLAYERS LOOK`. A few players are seen
-- all the time and most seldom (Zipf's law). Of the requests, 85% are sprites in mixed views, 10%
-- are metadata and 5% are strips of eight directions.

local VIEWS = { "front", "front", "front", "left", "right", "back", "front-left", "front-right" }

local players, look, prefix

function init(args)
  players, look = tonumber(args[1]), args[2]
  prefix = wrk.path:gsub("/$", "")
end

-- The player of rank r comes up in proportion to 1/r.
local function next_player()
  return math.floor(players ^ math.random())
end

function request()
  local player, roll = next_player(), math.random(100)
  local target
  if roll <= 5 then
    target = ("/atlas.png?seeds=%d&views=8&%s"):format(player, look)
  elseif roll <= 15 then
    target = ("/hat/%d.json?%s"):format(player, look)
  else
    target = ("/hat/%d.png?view=%s&%s"):format(player, VIEWS[math.random(#VIEWS)], look)
  end
  return wrk.format("GET", prefix .. target)
end
