-- Draws the tiles that the hero has seen. Each level is an area in grid mode.

local directions = require("directions")
local rooms = require("rooms")

local tiles = {}

-- Mudlet colours a room by its environment's number. Those up to 272 are its own.
local GROUNDS = {
  ["."] = {id = 301, 150, 140, 120},
  ["~"] = {id = 302, 70, 120, 200},
  ["+"] = {id = 303, 170, 100, 40},
  ["/"] = {id = 303, 170, 100, 40},
}
local STAIRS = {u = "<", d = ">"}

function tiles.define_colours()
  for _, ground in pairs(GROUNDS) do
    setCustomEnvColor(ground.id, ground[1], ground[2], ground[3], 255)
  end
end

--- None for a tile in an area of rooms, as when a builder has made a room into a tile.
---@param tile Tile
---@return integer? area
local function level_of(tile)
  local area = getRoomArea(tile.num)
  return area > 0 and getGridMode(area) and area or nil
end

--- Where the hero is in the area of a tile that has its place.
---@param tile Tile
---@return integer x, integer y
local function origin_by(tile)
  local x, y = getRoomCoordinates(tile.num)
  return x - tile.x, y + tile.y
end

---@param name string
---@return integer
local function new_level(name)
  local taken, unique, count = getAreaTable(), name, 1
  while taken[unique] do
    count = count + 1
    unique = name .. " " .. count
  end
  local area = addAreaName(unique)
  setGridMode(area, true)
  return area
end

--- A level that is entered by two ways is two areas, until the hero sees where they meet.
---@param seen Tile[]
---@return integer? area, integer x, integer y
local function join_areas(seen)
  local area, x, y = nil, 0, 0
  for _, tile in ipairs(seen) do
    local own = level_of(tile)
    if own and not area then
      area, x, y = own, origin_by(tile)
    elseif own and area and own ~= area then
      local own_x, own_y = origin_by(tile)
      for _, num in pairs(getAreaRooms(own)) do
        local old_x, old_y = getRoomCoordinates(num)
        rooms.place(num, area, old_x - own_x + x, old_y - own_y + y, 0)
      end
      deleteArea(own)
    end
  end
  return area, x, y
end

--- Only a tile that the hero stops on has its exits told, so the others are joined side by side.
---@param tile Tile
---@param at table<string, integer> The tiles, by "x,y".
local function join_neighbours(tile, at)
  for _, key in ipairs({"n", "e", "s", "w"}) do
    local direction = directions[key]
    local back = directions[direction.back]
    local other = at[(tile.x + direction.x) .. "," .. (tile.y - direction.y)]
    if other and not getRoomExits(tile.num)[direction.name] then
      rooms.link(tile.num, direction, other)
    end
    if other and not getRoomExits(other)[back.name] then
      rooms.link(other, back, tile.num)
    end
  end
end

---@param tile Tile
local function draw(tile)
  setRoomEnv(tile.num, (GROUNDS[tile.ground] or GROUNDS["."]).id)
  setRoomChar(tile.num, tile.letter or STAIRS[tile.links and tile.links[1]] or "")
  if tile.name then
    setRoomName(tile.num, tile.name)
  end
end

---@param view Tile[]
---@param name string For the area, if it is new.
function tiles.lay(view, name)
  local seen, at = {}, {}
  for _, tile in ipairs(view) do
    if tile.num then
      rooms.add(tile.num)
      table.insert(seen, tile)
      at[tile.x .. "," .. tile.y] = tile.num
    end
  end
  local area, x, y = join_areas(seen)
  area = area or new_level(name)
  for _, tile in ipairs(seen) do
    if not level_of(tile) then
      rooms.place(tile.num, area, x + tile.x, y - tile.y, 0)
      draw(tile)
      join_neighbours(tile, at)
    elseif tile.name then
      draw(tile) -- Hidden stairs may have been found.
    end
  end
end

return tiles
