---@meta
-- The part of Mudlet's API that the package uses, and the GMCP that it reads. This file is never
-- run. The language server checks the package against it, and mudlet.lua checks each call.

---@class RoomInfo
---@field num integer
---@field name string
---@field area string
---@field exits table<string, integer>
---@field doors table<string, string>

---@class MappedRoom
---@field num integer
---@field name string
---@field tile boolean?
---@field exits table<string, integer>
---@field doors table<string, string>

---@class Tile
---@field num integer A wall has none.
---@field x integer
---@field y integer Southwards.
---@field ground string
---@field name string?
---@field letter string?
---@field links string[]?

---@alias MapView {here: integer, rooms: MappedRoom[], tiles: Tile[]?}
---@alias Vitals {hp: integer, maxhp: integer, mp: integer, maxmp: integer}
---@alias Member {name: string, hp: integer, maxhp: integer, state: string}
---@alias ChatLine {channel: string, text: string}

---@class Gmcp
---@field Char {Vitals: Vitals}
---@field Comm {Channel: {Text: ChatLine}}
---@field Map {View: MapView}
---@field Party {Info: {members: Member[]}}
---@field Room {Info: RoomInfo}
gmcp = {}

---@type {mapper_script: boolean?}
mudlet = {}
---@type {eventHandler: function?}?
map = nil
---@type {stop: function}?
rushlight = nil
---@type function?
doSpeedWalk = nil
---@type string[]
speedWalkDir = {}

---@param event string
---@param handler function
---@return integer
function registerAnonymousEventHandler(event, handler) end

---@param id integer
function killAnonymousEventHandler(id) end

---@param command string
function send(command) end

---@param message string
function sendGMCP(message) end

---@param pixels integer
function setBorderTop(pixels) end

function openMapWidget() end

---@param room integer
function centerview(room) end

---@param name string
---@return integer
function addAreaName(name) end

---@param area integer
function deleteArea(area) end

---@return table<string, integer>
function getAreaTable() end

---@param area integer
---@return table<integer, integer> rooms From index 0.
function getAreaRooms(area) end

---@param area integer
---@return boolean
function getGridMode(area) end

---@param area integer
---@param on boolean
function setGridMode(area, on) end

---@param area integer
---@param x integer
---@param y integer
---@param z integer
---@return table<integer, integer> rooms From index 0.
function getRoomsByPosition(area, x, y, z) end

---@param room integer
function addRoom(room) end

---@param room integer
---@return boolean
function roomExists(room) end

---@param room integer
---@return integer area -1 for none.
function getRoomArea(room) end

---@param room integer
---@param area integer
function setRoomArea(room, area) end

---@param room integer
---@return integer x, integer y, integer z
function getRoomCoordinates(room) end

---@param room integer
---@param x integer
---@param y integer
---@param z integer
function setRoomCoordinates(room, x, y, z) end

---@param room integer
---@param name string
function setRoomName(room, name) end

---@param room integer
---@param symbol string
function setRoomChar(room, symbol) end

---@param room integer
---@param environment integer
function setRoomEnv(room, environment) end

---@param environment integer
---@param red integer
---@param green integer
---@param blue integer
---@param alpha integer
function setCustomEnvColor(environment, red, green, blue, alpha) end

---@param room integer
---@return table<string, integer>
function getRoomExits(room) end

---@param from integer
---@param to integer
---@param direction string
function setExit(from, to, direction) end

---@param room integer
---@param direction string
---@param on boolean
function setExitStub(room, direction, on) end

---@param room integer
---@param direction string
---@param weight integer
function setExitWeight(room, direction, weight) end

---@param room integer
---@return table<string, integer>
function getDoors(room) end

---@param room integer
---@param direction string
---@param state integer
function setDoor(room, direction, state) end

Geyser = {}

---@class Geyser.Container
Geyser.Container = {}

---@param constraints table
---@return Geyser.Container
function Geyser.Container:new(constraints) end

function Geyser.Container:hide() end

---@class Geyser.Gauge
Geyser.Gauge = {}

---@param constraints table
---@param container Geyser.Container
---@return Geyser.Gauge
function Geyser.Gauge:new(constraints, container) end

function Geyser.Gauge:hide() end

function Geyser.Gauge:show() end

---@param colour string
function Geyser.Gauge:setColor(colour) end

---@param value number
---@param most number
---@param html string
function Geyser.Gauge:setValue(value, most, html) end

---@class Geyser.MiniConsole
Geyser.MiniConsole = {}

---@param constraints table
---@param container Geyser.Container
---@return Geyser.MiniConsole
function Geyser.MiniConsole:new(constraints, container) end

---@param colour string
function Geyser.MiniConsole:setFgColor(colour) end

---@param text string
function Geyser.MiniConsole:echo(text) end
