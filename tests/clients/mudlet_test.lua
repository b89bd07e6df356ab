-- Runs one test of the package, against a server of worlds/manor.json:
--   lua5.1 mudlet_test.lua TEST TELNET_PORT

package.path = arg[0]:gsub("[^/]*$", "?.lua;", 1) .. package.path
local Mudlet = require("mudlet")
local http = require("socket.http")

local port = tonumber(arg[2])
local newcomer = Mudlet.new()
newcomer:connect(port)
newcomer:settle()
local xml, status = http.request(newcomer.globals.gmcp.Client.GUI.url)
assert(status == 200, status)

local function equal(actual, expected)
  if actual ~= expected then
    error(("expected %q, but got %q"):format(tostring(expected), tostring(actual)), 2)
  end
end

local function sign_up(mudlet, name)
  mudlet:connect(port)
  mudlet:type(name, "y", "open sesame", "open sesame")
  return mudlet
end

--- Ann, who has installed the package in the middle of her session.
local function playing()
  local ann = sign_up(Mudlet.new(), "ann")
  ann:install(xml)
  return ann
end

local function room(mudlet, name)
  for _, one in pairs(mudlet.map.rooms) do
    if one.name == name then
      return one
    end
  end
  error("the map has no " .. name, 2)
end

--- How far a room is from another in the same area, as "east,north,up".
local function offset(mudlet, from_name, to_name)
  local from, to = room(mudlet, from_name), room(mudlet, to_name)
  equal(to.area, from.area)
  return table.concat({to.x - from.x, to.y - from.y, to.z - from.z}, ",")
end

local function area_names(mudlet)
  local names = {}
  for _, area in pairs(mudlet.map.areas) do
    table.insert(names, area.name .. (area.is_grid and " (grid)" or ""))
  end
  table.sort(names)
  return table.concat(names, ", ")
end

local function shown(mudlet, name)
  local gauge = mudlet.windows["rushlight." .. name]
  return not gauge.hidden and not gauge.container.hidden and gauge.html:gsub("&nbsp;", "")
end

--- Has generic_mapper's globals, and its way of registering. Returns the events that reach it.
local function load_stock_mapper(mudlet)
  local heard, globals = {}, mudlet.globals
  globals.map = {eventHandler = function(event) table.insert(heard, event) end}
  globals.doSpeedWalk = function() table.insert(heard, "walk") end
  globals.mudlet.mapper_script = true
  for _, event in ipairs({"sysInstall", "sysDataSendRequest", "mapOpenEvent"}) do
    globals.registerAnonymousEventHandler(event, function(...) globals.map.eventHandler(...) end)
  end
  return heard
end

local tests = {}

function tests.MapsRoomsExitsAndFloors()
  local ann = playing()
  equal(ann.map.here.name, "Yard")
  equal(room(ann, "Great Hall").stubs.north, true)
  ann:type("n", "u", "d", "n", "s", "s", "e", "n", "nw")
  equal(ann.map.here.name, "Shed")
  equal(area_names(ann), "Manor")
  equal(room(ann, "Great Hall").exits.north, room(ann, "Porch").id)
  equal(room(ann, "Great Hall").stubs.north, nil)
  equal(room(ann, "Loft").exits.down, room(ann, "Great Hall").id)
  equal(offset(ann, "Yard", "Loft"), "0,2,1")
  equal(offset(ann, "Yard", "Porch"), "0,4,0")
  equal(offset(ann, "Yard", "Shed"), "-2,6,0")
end

function tests.MapsTheRoomsThatARoutePasses()
  local ann = playing()
  ann:type("1e1n1nw")
  equal(offset(ann, "Yard", "Study"), "2,2,0")
  equal(room(ann, "Study").doors.w, 2)
  equal(ann:walk_to(room(ann, "Well")), "1southeast 1south 1east")
  equal(ann.map.here.name, "Well")
end

function tests.MarksDoorsAndWalksRoundALock()
  local ann = playing()
  ann:type("n")
  local hall = ann.map.here
  equal(hall.doors.n, 2)
  equal(hall.doors.e, 3)
  ann:type("open north")
  equal(hall.doors.n, 1)
  ann:type("s", "e", "n")
  equal(hall.doors.e, 3)
  equal(ann:walk_to(room(ann, "Great Hall")), "1south 1west 1north")
  equal(ann:walk_to(room(ann, "Study")), "1south 1east 1north")
  equal(ann.map.here.name, "Study")
end

function tests.MapsALevelOfTilesFromBothEnds()
  local ann = playing()
  ann:type("d")
  equal(ann.map.here.symbol, "<")
  local water = ann.map.rooms[ann.map.rooms[ann.map.here.exits.south].exits.east]
  equal(water.y - ann.map.here.y, -1)
  assert(water.colour ~= ann.map.here.colour)
  ann:type("u", "2e", "d")
  equal(area_names(ann), "Manor, Manor: East Stair (grid), Manor: West Stair (grid)")
  ann:type("13w", "13w", "12w")
  equal(area_names(ann), "Manor, Manor: West Stair (grid)")
  equal(offset(ann, "West Stair", "East Stair"), "39,0,0")
  equal(ann:walk_to(room(ann, "Yard")), "1west 1up")
  equal(ann:walk_to(room(ann, "East Stair")), "2east 1down")
  room(ann, "East Stair").weights.up = 100
  equal(ann:walk_to(room(ann, "Yard")), "20west 19west 1up")
  equal(ann.map.here.name, "Yard")
end

function tests.KeepsATileOutOfTheAreaOfRooms()
  local ann = playing()
  ann:type("d")
  ann.map.here.area = room(ann, "Yard").area
  ann:type("e")
  equal(area_names(ann), "Manor, Manor: West Stair (grid)")
  equal(room(ann, "West Stair").area, ann.map.here.area)
end

function tests.IsNotMisledByAVote()
  local ann, bob = playing(), sign_up(Mudlet.new(), "bob")
  ann:type("party create", "party mode vote")
  bob:type("join " .. ann.globals.gmcp.Party.Info.code)
  ann:type("n")
  assert(ann.text:find("You vote to go north"), ann.text)
  equal(ann.map.here.name, "Yard")
  equal(room(ann, "Great Hall").id, ann.globals.gmcp.Room.Info.exits.n)
  bob:type("n")
  ann:settle()
  equal(ann.map.here.name, "Great Hall")
  equal(ann:walk_to(room(ann, "Yard")), "1south")
  bob:type("s")
  ann:settle()
  equal(ann.map.here.name, "Yard")
end

function tests.ShowsHealthManaAndTheParty()
  local ann, bob = playing(), sign_up(Mudlet.new(), "bob")
  equal(shown(ann, "mana"), "MP 4/4")
  equal(shown(ann, "party1"), false)
  ann:type("party create")
  bob:type("join " .. ann.globals.gmcp.Party.Info.code, "afk")
  ann:type("trip")
  equal(shown(ann, "health"), "HP 7/10")
  equal(ann.windows["rushlight.health"].share, 0.7)
  equal(shown(ann, "party1"), "Ann 7/10")
  equal(shown(ann, "party2"), "Bob (away) 10/10")
  bob:type("leave")
  ann:settle()
  equal(shown(ann, "party2"), false)

  -- No account can have such a name, and this world's heroes all have mana.
  ann.globals.gmcp.Party.Info.members[1].name = '<a href="x">&'
  ann:raise("gmcp.Party.Info")
  equal(shown(ann, "party1"), '&lt;a href="x"&gt;&amp; 7/10')
  ann.globals.gmcp.Char.Vitals.maxmp = 0
  ann:raise("gmcp.Char.Vitals")
  equal(shown(ann, "mana"), false)
end

function tests.ShowsChatAsItWasWritten()
  local ann, bob = playing(), sign_up(Mudlet.new(), "bob")
  local words = [=[<red><255,0,0>#ff0000 <a href="x">é</a> &lt; ]]) send("quit") %s %1 \n]=]
  bob:type("tell ann " .. words)
  ann:settle()
  equal(table.concat(ann.windows["rushlight.chat"].lines), 'magenta Bob tells you, "' .. words .. '"\n')
  equal(ann.sent[#ann.sent], "open sesame")
end

function tests.StartsBeforeAConnectionAndFollowsTheNext()
  local ann = Mudlet.new()
  ann:run(xml)
  ann:raise("sysLoadEvent")
  sign_up(ann, "ann")
  equal(ann.map.here.name, "Yard")
  ann:connect(port)
  ann:type("connect ann open sesame", "n", "say back")
  equal(offset(ann, "Yard", "Great Hall"), "0,2,0")
  equal(#ann.windows["rushlight.chat"].lines, 1)
end

function tests.QuietsTheStockMapperUntilItIsUninstalled()
  local ann = sign_up(Mudlet.new(), "ann")
  local heard = load_stock_mapper(ann)
  ann:install(xml)
  ann:type("n")
  ann:walk_to(room(ann, "Yard"))
  equal(table.concat(heard, " "), "sysInstall")
  ann:raise("sysUninstall", "rushlight")
  ann:type("n")
  ann.globals.doSpeedWalk()
  equal(table.concat(heard, " "), "sysInstall sysDataSendRequest walk")
  equal(ann.globals.mudlet.mapper_script, true)
end

function tests.QuietsAStockMapperThatComesLater()
  local ann = playing()
  local heard = load_stock_mapper(ann)
  ann:raise("sysInstall", "generic_mapper")
  ann:type("n")
  equal(ann:walk_to(room(ann, "Yard")), "1south")
  equal(table.concat(heard, " "), "sysInstall")
end

function tests.LeavesOnlyItsMapBehind()
  local ann = playing()
  ann:raise("sysUninstall", "another")
  equal(shown(ann, "health"), "HP 10/10")
  ann:raise("sysUninstall", "rushlight")
  equal(next(ann.handlers), nil)
  equal(next(ann.globals), nil)
  equal(ann.border, 0)
  equal(ann.windows["rushlight.panel"].hidden, true)
  ann.globals.gmcp.Map = nil
  ann:type("n")
  equal(ann.globals.gmcp.Map, nil)
  equal(ann.map.here.name, "Yard")
end

function tests.RunsOnceAfterAnUpgradeOrAnEdit()
  local ann = playing()
  ann:raise("sysUninstall", "rushlight")
  ann:type("n")
  ann:install(xml)
  equal(offset(ann, "Yard", "Great Hall"), "0,2,0")
  ann:run(xml)
  ann:type("say once")
  equal(#ann.windows["rushlight.chat"].lines, 1)
  equal(shown(ann, "health"), "HP 10/10")
end

assert(tests[arg[1]], "there is no such test")()
