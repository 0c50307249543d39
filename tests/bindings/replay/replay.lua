-- The LÖVE module's answers, as assertReplays in ../support.js describes.
local tubeteika = require("tubeteika")

local sheet, report, descriptor

local function fitOrDress(target, packing)
  local parameters, seed = {}, target:match("^/dress/(.-)%.png")
  local answer
  for name, value in target:gmatch("[?&]([^=]*)=([^&]*)") do parameters[name] = value end
  if seed then
    answer, report, descriptor = tubeteika.dress(nil, seed, sheet, parameters, packing)
  else
    answer, report = tubeteika.fit(sheet, parameters, packing)
  end
  return answer, report
end

local function obey(verb, subject, file)
  if verb == "sheet" then
    local width, height = subject:match("(%d+) (%d+)")
    sheet = love.image.newImageData(tonumber(width), tonumber(height), "rgba8", love.data.decode("string", "hex", file))
    return ""
  end
  if verb == "fit" or verb == "dress" then return fitOrDress(subject, file ~= "" and file or nil) end
  if verb == "report" then return (report:gsub("\n", " ")) end
  if verb == "descriptor" then return descriptor end
  if verb == "image" then return tubeteika.image(subject) end
  if verb == "text" then return tubeteika.text(subject) end
  local added, problem = (verb == "style" and tubeteika.addStyle or tubeteika.addRig)(subject, file)
  return added and "", problem
end

for line in io.lines() do
  local answer, problem = obey(line:match("([^\t]*)\t([^\t]*)\t?(.*)"))
  local label = "text"
  if not answer then
    label, answer = "error", problem
  elseif type(answer) ~= "string" then
    label, answer = ("%dx%d"):format(answer:getDimensions()), answer:getString()
  end
  io.write(label, " ", #answer, "\n", answer)
end
