-- The stand-in's map. What Mudlet would refuse, with a return value or a line in its log, is an error.

local SHORT = {
  north = "n", east = "e", south = "s", west = "w", up = "up", down = "down",
  northeast = "ne", southeast = "se", southwest = "sw", northwest = "nw",
}
local LONG = {}
for long, short in pairs(SHORT) do
  LONG[long], LONG[short] = long, long
end

local function long_name(direction)
  return LONG[direction] or error("no such direction: " .. direction)
end

--- Adds the mapper's functions to `api`, and returns the map that they keep.
return function(api)
  local map = {rooms = {}, areas = {}, colours = {}}
  local last_area = 0

  local function room(id)
    assert(map.is_open, "the map is not open")
    return map.rooms[id] or error("no such room: " .. id)
  end
  local function area(id) return map.areas[id] or error("no such area: " .. id) end
  local function rooms_where(test)
    local found, count = {}, 0
    for id, one in pairs(map.rooms) do
      if test(one) then
        found[count], count = id, count + 1
      end
    end
    return found
  end
  local function copy(values)
    local result = {}
    for key, value in pairs(values) do
      result[key] = value
    end
    return result
  end

  function api.centerview(id) map.here = room(id) end
  function api.addAreaName(name)
    name = name:match("^%s*(.-)%s*$")
    assert(name ~= "" and not api.getAreaTable()[name], "an area's name is empty or taken")
    last_area = last_area + 1
    map.areas[last_area] = {name = name}
    return last_area
  end
  function api.deleteArea(id)
    assert(next(api.getAreaRooms(id)) == nil, "this would delete the area's rooms")
    map.areas[id] = nil
  end
  function api.getAreaTable()
    local ids = {["Default Area"] = -1}
    for id, one in pairs(map.areas) do
      ids[one.name] = id
    end
    return ids
  end
  function api.getAreaRooms(id)
    return area(id) and rooms_where(function(one) return one.area == id end)
  end
  function api.getGridMode(id) return area(id).is_grid == true end
  function api.setGridMode(id, on) area(id).is_grid = on end
  function api.getRoomsByPosition(id, x, y, z)
    return area(id) and rooms_where(function(one)
      return one.area == id and one.x == x and one.y == y and one.z == z
    end)
  end
  function api.addRoom(id)
    assert(id > 0 and not map.rooms[id], "a room's id is wrong or taken")
    map.rooms[id] = {id = id, area = -1, x = 0, y = 0, z = 0, exits = {}, stubs = {}, doors = {}, weights = {}}
  end
  function api.roomExists(id) return map.rooms[id] ~= nil end
  function api.getRoomArea(id) return room(id).area end
  function api.setRoomArea(id, to) room(id).area = area(to) and to end
  function api.getRoomCoordinates(id) return room(id).x, room(id).y, room(id).z end
  function api.setRoomCoordinates(id, x, y, z) room(id).x, room(id).y, room(id).z = x, y, z end
  function api.setRoomName(id, name) room(id).name = name end
  function api.setRoomChar(id, symbol) room(id).symbol = symbol end
  function api.setRoomEnv(id, environment) room(id).colour = assert(map.colours[environment]) end
  function api.setCustomEnvColor(environment, ...) map.colours[environment] = table.concat({...}, ",") end
  function api.getRoomExits(id) return copy(room(id).exits) end
  function api.getDoors(id) return copy(room(id).doors) end
  function api.setExit(id, to, direction)
    room(id).exits[long_name(direction)] = to > 0 and room(to).id or nil
    room(id).stubs[long_name(direction)] = nil
  end
  function api.setExitStub(id, direction, on)
    assert(not (on and room(id).exits[long_name(direction)]), "there is an exit already")
    room(id).stubs[long_name(direction)] = on or nil
  end
  function api.setExitWeight(id, direction, weight)
    assert(room(id).exits[long_name(direction)], "there is no exit to weigh")
    room(id).weights[long_name(direction)] = weight > 0 and weight or nil
  end
  function api.setDoor(id, direction, state)
    local long = long_name(direction)
    assert(SHORT[long] == direction and state >= 0 and state <= 3, "not a door")
    assert(room(id).exits[long] or room(id).stubs[long], "a door needs an exit or a stub")
    room(id).doors[direction] = state > 0 and state or nil
  end

  --- The lightest path from the player's room, as Mudlet puts it in speedWalkDir.
  function map.path_to(goal)
    local best, queue = {[map.here.id] = {weight = 0}}, {map.here}
    for _, from in ipairs(queue) do
      for long, to in pairs(from.exits) do
        local weight = best[from.id].weight + (from.weights[long] or 1)
        if not best[to] or weight < best[to].weight then
          best[to] = {weight = weight, unpack(best[from.id])}
          table.insert(best[to], SHORT[long])
          table.insert(queue, room(to))
        end
      end
    end
    return {unpack((assert(best[goal.id], "there is no path")))}
  end

  return map
end
