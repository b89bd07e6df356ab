-- The ten directions, by their names in GMCP.

---@class Direction
---@field name string In full: the key in getRoomExits, and a command in every language.
---@field short string Mudlet's key for a door, and for a step of a path.
---@field back string
---@field x integer
---@field y integer Northwards.
---@field z integer

---@type table<string, Direction>
local directions = {
  n = {name = "north", short = "n", back = "s", x = 0, y = 1, z = 0},
  e = {name = "east", short = "e", back = "w", x = 1, y = 0, z = 0},
  s = {name = "south", short = "s", back = "n", x = 0, y = -1, z = 0},
  w = {name = "west", short = "w", back = "e", x = -1, y = 0, z = 0},
  ne = {name = "northeast", short = "ne", back = "sw", x = 1, y = 1, z = 0},
  se = {name = "southeast", short = "se", back = "nw", x = 1, y = -1, z = 0},
  sw = {name = "southwest", short = "sw", back = "ne", x = -1, y = -1, z = 0},
  nw = {name = "northwest", short = "nw", back = "se", x = -1, y = 1, z = 0},
  u = {name = "up", short = "up", back = "d", x = 0, y = 0, z = 1},
  d = {name = "down", short = "down", back = "u", x = 0, y = 0, z = -1},
}

return directions
