-- A stand-in for Mudlet, connected to a real server. A script can use only Lua's own basics and
-- what mudlet_api.lua declares, with the arguments that it declares.

local add_map = require("mudlet_map")
local add_windows = require("mudlet_windows")
local json = require("dkjson")
local lom = require("lxp.lom")
local socket = require("socket")

local BASICS = {"ipairs", "math", "next", "pairs", "string", "table", "type"}
local VARIABLES = {doSpeedWalk = true, map = true, rushlight = true, speedWalkDir = true}

local function is_a(value, kind)
  if kind == "integer" then
    return type(value) == "number" and value % 1 == 0 and math.abs(value) < 2 ^ 31
  end
  return type(value) == (kind:match("^Geyser") and "table" or kind)
end

local function checked(name, kinds, body)
  return function(...)
    assert(select("#", ...) == #kinds, name .. " has the wrong number of arguments")
    for index, kind in ipairs(kinds) do
      assert(is_a(select(index, ...), kind), ("argument %d of %s is no %s"):format(index, name, kind))
    end
    return body(...)
  end
end

local function check_calls(api)
  local kinds = {}
  for line in io.lines((arg[0]:gsub("[^/]*$", "mudlet_api.lua", 1))) do
    kinds[#kinds + 1] = line:match("^%-%-%-@param %S+ (%S+)")
    local class, name = line:match("^function Geyser%.(%a+):(%a+)")
    name = name or line:match("^function (%a+)")
    if class then
      table.insert(kinds, 1, "table")
    end
    if name then
      local owner = class and api.Geyser[class] or api
      owner[name], kinds = checked(name, kinds, assert(owner[name], name)), {}
    end
  end
end

local function child(element, tag)
  for _, one in ipairs(element) do
    if one.tag == tag then
      return one
    end
  end
  error("the package has no " .. tag)
end

---@class Mudlet
local Mudlet = {}
Mudlet.__index = Mudlet

function Mudlet.new()
  local self = setmetatable({handlers = {}, sent = {}, text = ""}, Mudlet)
  local api, last_handler = {gmcp = {}, mudlet = {}}, 0
  self.map, self.windows = add_map(api), add_windows(api)
  function api.registerAnonymousEventHandler(event, handler)
    last_handler = last_handler + 1
    self.handlers[last_handler] = {event = event, run = handler}
    return last_handler
  end
  function api.killAnonymousEventHandler(id)
    assert(self.handlers[id], "no such handler")
    self.handlers[id] = nil
  end
  function api.send(command)
    table.insert(self.sent, command)
    self:raise("sysDataSendRequest", command)
    assert(self.socket:send(command .. "\r\n"))
  end
  function api.sendGMCP(message)
    if self.socket then
      assert(self.socket:send("\255\250\201" .. message .. "\255\240"))
    end
  end
  function api.setBorderTop(pixels) self.border = pixels end
  function api.openMapWidget()
    self.map.is_open = true
    self:raise("mapOpenEvent")
  end
  check_calls(api)
  for _, name in ipairs(BASICS) do
    api[name] = _G[name]
  end
  self.globals = setmetatable({}, {
    __index = function(_, name)
      return api[name] or not VARIABLES[name] and error("Mudlet has no " .. name, 2) or nil
    end,
    __newindex = function(globals, name, value)
      rawset(globals, VARIABLES[name] and name or error("a stray global: " .. name, 2), value)
    end,
  })
  return self
end

function Mudlet:raise(event, ...)
  for id = 1, table.maxn(self.handlers) do
    if self.handlers[id] and self.handlers[id].event == event then
      self.handlers[id].run(event, ...)
    end
  end
end

--- As when the profile loads, or the script is saved in the editor.
function Mudlet:run(xml)
  local root = assert(lom.parse(xml))
  local script = child(child(root, "ScriptPackage"), "Script")
  assert(root.tag == "MudletPackage" and root.attr.version == "1.001" and script.attr.isActive == "yes")
  setfenv(assert(loadstring(table.concat(child(script, "script")), "package")), self.globals)()
end

function Mudlet:install(xml)
  self:run(xml)
  self:raise("sysInstall", "rushlight")
  self:settle()
end

function Mudlet:connect(port)
  if self.socket then
    self.socket:close()
  end
  self.socket = assert(socket.connect("127.0.0.1", port))
  self.socket:settimeout(30)
  self.socket:setoption("tcp-nodelay", true)
  assert(self.socket:send("\255\253\201"))
  self.globals.sendGMCP('Core.Hello { "client": "Mudlet", "version": "4.18.5"}')
  self.globals.sendGMCP('Core.Supports.Set [ "Char 1", "Char.Items 1", "Room 1", "Char.Login 1"]')
  self:raise("sysProtocolEnabled", "GMCP")
end

function Mudlet:read_until(ending)
  local bytes = {}
  repeat
    table.insert(bytes, (assert(self.socket:receive(1))))
  until table.concat(bytes, "", math.max(1, #bytes - #ending + 1)) == ending
  return table.concat(bytes, "", 1, #bytes - #ending)
end

--- Takes in all that the server has to say about what has been sent.
function Mudlet:settle()
  self.globals.sendGMCP("Core.Ping")
  repeat
    self.text = self.text .. self:read_until("\255\250\201")
    local name, body = self:read_until("\255\240"):match("^(%S+) ?(.*)")
    local owner = self.globals.gmcp
    for word in name:gmatch("([^.]+)%.") do
      owner[word] = owner[word] or {}
      owner = owner[word]
    end
    owner[name:match("[^.]+$")] = json.decode(body)
    self:raise("gmcp." .. name)
  until name == "Core.Ping"
end

--- Each command is answered before the next is sent.
function Mudlet:type(...)
  for _, command in ipairs({...}) do
    self.globals.send(command)
    self:settle()
  end
end

--- A double click on the map. Returns what was sent.
function Mudlet:walk_to(room)
  self.globals.speedWalkDir = self.map.path_to(room)
  self.globals.doSpeedWalk()
  self:settle()
  return self.sent[#self.sent]
end

return Mudlet
