-- Finds a place for each room that is not a tile. The rooms of a world share one area.

local directions = require("directions")
local rooms = require("rooms")

local layout = {}

-- Two, so that there is space for a door, and for a line to pass between rooms.
local SPACING = 2

--- At the first free spot in that direction: a world need not fit a grid.
---@param num integer
---@param neighbour integer
---@param direction Direction
local function place_beside(num, neighbour, direction)
  local area = getRoomArea(neighbour)
  local x, y, z = getRoomCoordinates(neighbour)
  repeat
    x, y, z = x + direction.x * SPACING, y + direction.y * SPACING, z + direction.z
  until next(getRoomsByPosition(area, x, y, z)) == nil
  rooms.place(num, area, x, y, z)
end

--- East of everything else in the world's area.
---@param num integer
---@param title string
local function place_apart(num, title)
  local area = getAreaTable()[title] or addAreaName(title)
  local x = 0
  for _, other in pairs(getAreaRooms(area)) do
    x = math.max(x, getRoomCoordinates(other) + 5 * SPACING)
  end
  rooms.place(num, area, x, 0, 0)
end

--- Places rooms that an exit, in either direction, joins to one that has its place.
---@param listed MappedRoom[]
---@param is_listed table<integer, boolean>
---@return boolean placed_any
local function spread(listed, is_listed)
  local placed_any = false
  for _, room in ipairs(listed) do
    for key, to in pairs(room.exits) do
      if is_listed[to] and rooms.is_placed(room.num) ~= rooms.is_placed(to) then
        if rooms.is_placed(to) then
          place_beside(room.num, to, directions[directions[key].back])
        else
          place_beside(to, room.num, directions[key])
        end
        placed_any = true
      end
    end
  end
  return placed_any
end

--- Rooms that have a place keep it, also where the player has moved them.
---@param listed MappedRoom[] All on the map.
---@param title string The world's.
function layout.arrange(listed, title)
  local is_listed = {}
  for _, room in ipairs(listed) do
    is_listed[room.num] = true
  end
  for _, room in ipairs(listed) do
    while not rooms.is_placed(room.num) do
      if not spread(listed, is_listed) then
        place_apart(room.num, title)
        break
      end
    end
  end
end

return layout
