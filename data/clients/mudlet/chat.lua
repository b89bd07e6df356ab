-- A pane with a copy of each line of chat.

local chat = {}

local COLOURS = {party = "cyan", tell = "magenta", whisper = "magenta", say = "white", emote = "white"}

---@type Geyser.MiniConsole
local pane

---@param panel Geyser.Container
function chat.open(panel)
  pane = Geyser.MiniConsole:new({
    name = "rushlight.chat", x = 0, y = 0, width = "59%", height = "100%",
    color = "black", fontSize = 10, autoWrap = true, scrollBar = true,
  }, panel)
end

---@param line ChatLine
function chat.add(line)
  pane:setFgColor(COLOURS[line.channel] or "yellow")
  -- Not cecho, decho or hecho, which would obey the tags in a player's words.
  pane:echo(line.text:gsub("[%z\1-\31\127]", " ") .. "\n")
end

return chat
