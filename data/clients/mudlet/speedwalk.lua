-- Walks the path that Mudlet has found. It goes as one route, such as "2north 1east", which is one
-- vote in a party, and which the server ends at a lock or a fight.

local directions = require("directions")

-- The server's limits.
local LONGEST_LEG = 20
local LONGEST_ROUTE = 100

---@type table<string, string>
local names = {}
for _, direction in pairs(directions) do
  names[direction.short] = direction.name
end

return function()
  local legs, steps = {}, 0
  for index = 1, math.min(#speedWalkDir, LONGEST_ROUTE) do
    local name = names[speedWalkDir[index]]
    if not name then
      break -- A special exit, which the player has added.
    end
    local goes_on = speedWalkDir[index] == speedWalkDir[index - 1] and steps < LONGEST_LEG
    steps = goes_on and steps + 1 or 1
    legs[goes_on and #legs or #legs + 1] = steps .. name
  end
  if #legs > 0 then
    send(table.concat(legs, " "))
  end
end
