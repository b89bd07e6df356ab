-- Rooms, exits and doors in Mudlet's map. A room's id there is its `num`.

local directions = require("directions")

local rooms = {}

local DOORS = {open = 1, closed = 2, locked = 3}
-- A path goes this many steps out of its way to avoid a lock.
local LOCKED_WEIGHT = 100

--- The exits that lead to each room that is not on the map yet.
---@type table<integer, table<integer, Direction>>
local awaited = {}

---@param from integer
---@param direction Direction
local function weigh(from, direction)
  if getRoomExits(from)[direction.name] then
    local is_locked = getDoors(from)[direction.short] == DOORS.locked
    setExitWeight(from, direction.short, is_locked and LOCKED_WEIGHT or 0)
  end
end

--- Makes an exit, or a stub until the room `to` is known. A `to` of 0 keeps any exit that is there.
---@param from integer
---@param direction Direction
---@param to integer
function rooms.link(from, direction, to)
  local before = getRoomExits(from)[direction.name]
  if roomExists(to) then
    if before ~= to then
      setExit(from, to, direction.name)
      weigh(from, direction)
    end
  elseif to ~= 0 or not before then
    setExit(from, -1, direction.name)
    setExitStub(from, direction.name, true)
    if to ~= 0 then
      awaited[to] = awaited[to] or {}
      awaited[to][from] = direction
    end
  end
end

--- A new room is in no area until it is placed.
---@param num integer
---@return boolean is_new
function rooms.add(num)
  if roomExists(num) then
    return false
  end
  addRoom(num)
  for from, direction in pairs(awaited[num] or {}) do
    if roomExists(from) then
      rooms.link(from, direction, num)
    end
  end
  awaited[num] = nil
  return true
end

--- Gives a room these exits and doors, and no others.
---@param room RoomInfo|MappedRoom
function rooms.set_exits(room)
  local num, had = room.num, getDoors(room.num)
  for key, direction in pairs(directions) do
    if room.exits[key] then
      rooms.link(num, direction, room.exits[key])
      -- The server lists only the doors that are shut.
      local door = room.doors[key] or had[direction.short] and "open"
      setDoor(num, direction.short, DOORS[door] or 0)
      weigh(num, direction)
    else
      if had[direction.short] then
        setDoor(num, direction.short, 0)
      end
      setExit(num, -1, direction.name) -- It also removes a stub.
    end
  end
end

---@param num integer
---@return boolean
function rooms.is_placed(num)
  return roomExists(num) and getRoomArea(num) > 0
end

---@param num integer
---@param area integer
---@param x integer
---@param y integer
---@param z integer
function rooms.place(num, area, x, y, z)
  setRoomArea(num, area)
  setRoomCoordinates(num, x, y, z)
end

return rooms
