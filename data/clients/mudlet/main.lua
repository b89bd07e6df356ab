-- Rushlight's package for Mudlet: starts its parts, hands them their events, and stops them.

local chat = require("chat")
local gauges = require("gauges")
local mapper = require("mapper")
local stock_mapper = require("stock_mapper")

local PANEL_HEIGHT = 130
-- Mudlet asks for Char and Room by itself. These names are whole messages, so that removing them
-- takes nothing from another script that has asked for a module.
local MESSAGES = '["Map.View 1", "Party.Info 1", "Comm.Channel.Text 1"]'

-- Mudlet runs a script again whenever it is saved in the editor.
if rushlight then
  rushlight.stop()
end

local panel = Geyser.Container:new({
  name = "rushlight.panel", x = 0, y = 0, width = "100%", height = PANEL_HEIGHT,
})
---@type integer[]
local handlers = {}

---@param event string
---@param handler fun(event: string, argument: string)
local function on(event, handler)
  table.insert(handlers, registerAnonymousEventHandler(event, handler))
end

--- The server answers with the whole state, so the package can start in the middle of a session.
local function subscribe()
  sendGMCP("Core.Supports.Add " .. MESSAGES)
end

local function stop()
  for _, handler in ipairs(handlers) do
    killAnonymousEventHandler(handler)
  end
  sendGMCP("Core.Supports.Remove " .. MESSAGES)
  stock_mapper.restore()
  panel:hide()
  setBorderTop(0)
  rushlight = nil
end

rushlight = {stop = stop}
-- First, because the stock mapper starts to look for prompts as soon as a map is opened.
stock_mapper.replace()
mapper.open()
setBorderTop(PANEL_HEIGHT)
chat.open(panel)
gauges.open(panel)

on("gmcp.Room.Info", function() mapper.enter(gmcp.Room.Info) end)
on("gmcp.Map.View", function() mapper.survey(gmcp.Map.View, gmcp.Room.Info) end)
on("gmcp.Char.Vitals", function() gauges.show_vitals(gmcp.Char.Vitals) end)
on("gmcp.Party.Info", function() gauges.show_party(gmcp.Party.Info.members) end)
on("gmcp.Comm.Channel.Text", function() chat.add(gmcp.Comm.Channel.Text) end)
-- The stock mapper may be loaded after this package, or update itself.
on("sysLoadEvent", stock_mapper.replace)
on("sysInstall", stock_mapper.replace)
on("sysProtocolEnabled", function(_, protocol)
  if protocol == "GMCP" then
    subscribe()
  end
end)
-- An upgrade also begins with this.
on("sysUninstall", function(_, name)
  if name == "rushlight" then
    stop()
  end
end)
subscribe()
