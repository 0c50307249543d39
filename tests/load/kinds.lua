-- The benchmark's requests. Each kind gives the target for seed n, and how many seeds that uses up
-- if more than one.

local VIEWS = {
  "front", "front-right", "right", "back-right", "back", "back-left", "left", "front-left",
}

local function fixed(pattern)
  return function(n) return pattern:format(n) end
end

local function any_style_and_view(look)
  return function(n)
    return ("/hat/%d.png?style=any&view=%s&%s"):format(n, VIEWS[math.random(8)], look)
  end
end

local function atlas(hats, look)
  return function(n)
    return ("/atlas.png?seeds=%d..%d%s"):format(n, n + hats - 1, look or ""), hats
  end
end

return {
  seed = fixed("/hat/%d.png?view=side&scale=4"),
  any = any_style_and_view("scale=4"),
  large = any_style_and_view("scale=16"),
  tilt = any_style_and_view("scale=4&tilt=30"),
  second = any_style_and_view("scale=4&generator=2"),
  small = any_style_and_view("scale=4&width=20&tilt=15"),
  normal = any_style_and_view("scale=4&width=20&tilt=15&map=normal"),
  third = any_style_and_view("scale=4&generator=3&width=12&tilt=10&pitch=13"),
  avatar = fixed("/avatar/%d.png"),
  json = fixed("/hat/%d.json"),
  shape = function(n)
    return ("/hat/%d.png?scale=4&width=%d&height=%d&curve=%d&yaw=%d"):format(
      n, math.random(39, 47), math.random(16, 26), math.random(6), math.random(360))
  end,
  strip = fixed("/atlas.png?seeds=%d&views=8&style=any&width=20&tilt=15"),
  sheet = fixed("/sheet/%d.png?rig=lpc&style=any"),
  single = fixed("/hat/%d.png"),
  search = fixed("/search.json?style=any&traits=cloth:blue,thread:red,motif:star"
    .. "&limit=1024&from=%d"),
  wordy = fixed("/search.json?style=any&limit=1&traits=dot" .. (",dot"):rep(1899) .. "&from=%d"),
  barren = fixed("/search.json?style=any&traits=thread:grey,thread:gold&limit=6&from=%d"),
  heavy = atlas(128, "&views=8&scale=2&map=normal&tilt=28&style=any&width=47"),
  atlas1024 = atlas(1024),
  atlas1000 = atlas(1000),
  atlas100 = atlas(100),
}
