-- Keeps Mudlet's map. Room.Info has all about the room in which the hero stops. Map.View adds the
-- rooms that are in sight or that a route has passed through, and says where tiles are.

local directions = require("directions")
local layout = require("layout")
local rooms = require("rooms")
local tiles = require("tiles")

local mapper = {}

function mapper.open()
  -- This loads the saved map, so it comes before any change.
  openMapWidget()
  tiles.define_colours()
end

---@param info RoomInfo
function mapper.enter(info)
  rooms.add(info.num)
  setRoomName(info.num, info.name)
  rooms.set_exits(info)
  if rooms.is_placed(info.num) then
    centerview(info.num)
  end
end

---@param view MappedRoom[]
---@param title string
local function add_rooms(view, title)
  local listed, is_new = {}, {}
  for _, room in ipairs(view) do
    if not room.tile then
      is_new[room.num] = rooms.add(room.num)
      table.insert(listed, room)
    end
  end
  for _, room in ipairs(listed) do
    if is_new[room.num] then
      setRoomName(room.num, room.name)
      rooms.set_exits(room)
    else
      -- The map may know more than this view: locks, and what an earlier adventure showed.
      for key, to in pairs(room.exits) do
        rooms.link(room.num, directions[key], to)
      end
    end
  end
  layout.arrange(listed, title)
end

---@param view MapView
---@param info RoomInfo Of the same room. The server sends it first.
function mapper.survey(view, info)
  -- Mudlet trims an area's name, and refuses an empty one.
  local title = info.area:match("^ *(.*[^ ])") or "?"
  if view.tiles then
    tiles.lay(view.tiles, (title .. ": " .. info.name):match(".*[^ ]"))
  else
    add_rooms(view.rooms, title)
  end
  centerview(view.here)
end

return mapper
