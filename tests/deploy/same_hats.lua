-- For wrk: asks for hats 1 to COUNT in turn and compares every answer with DIRECTORY/NUMBER.png.
-- wrk --threads 1 --script same_hats.lua URL -- DIRECTORY COUNT

local expected = {}
local number = 0
local worker
wrong = 0 -- global, so that done() can read it from the worker

function setup(thread)
  worker = thread
end

function init(args)
  for hat = 1, tonumber(args[2]) do
    local file = assert(io.open(args[1] .. "/" .. hat .. ".png", "rb"))
    expected[hat] = file:read("*a")
    file:close()
  end
end

function request()
  number = number % #expected + 1
  return wrk.format("GET", "/hat/" .. number .. ".png?scale=4")
end

function response(status, headers, body)
  if status ~= 200 or body ~= expected[tonumber(headers["X-Hat-Number"])] then
    wrong = wrong + 1
  end
end

function done(summary)
  local errors = summary.errors
  local lost = errors.connect + errors.read + errors.write + errors.timeout
  print(string.format("%d answers, %d wrong, %d lost", summary.requests, worker:get("wrong"), lost))
end
