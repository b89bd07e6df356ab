-- The stand-in's Geyser. As in Mudlet, a window is known by its name, and outlives its script.

local CONSTRAINTS = {
  name = "string", color = "string", fontSize = "number", autoWrap = "boolean", scrollBar = "boolean",
}
local PLACES = {x = true, y = true, width = true, height = true}
local NAMED_COLOURS = {black = true, white = true, cyan = true, magenta = true, yellow = true}

local function checked_colour(colour)
  assert(NAMED_COLOURS[colour] or colour:match("^#%x%x%x%x%x%x$"), "no such colour: " .. colour)
  return colour
end

--- Adds Geyser to `api`, and returns the windows by name.
return function(api)
  local windows = {}

  local function new(class, constraints, container)
    for key, value in pairs(constraints) do
      local is_place = PLACES[key] and (type(value) == "number" or value:match("^%d+%%$"))
      assert(is_place or type(value) == CONSTRAINTS[key], "a wrong constraint: " .. key)
    end
    local lines = (windows[constraints.name] or {lines = {}}).lines
    windows[constraints.name] = setmetatable({container = container, lines = lines}, {__index = class})
    return windows[constraints.name]
  end
  local function hide(window) window.hidden = true end

  api.Geyser = {
    Container = {new = new, hide = hide},
    Gauge = {
      new = new,
      hide = hide,
      show = function(gauge) gauge.hidden = false end,
      setColor = function(gauge, colour) gauge.colour = checked_colour(colour) end,
      setValue = function(gauge, value, most, html)
        assert(most > 0 and value <= most, "the bar does not fit its gauge")
        gauge.share, gauge.html = value / most, html
      end,
    },
    MiniConsole = {
      new = new,
      setFgColor = function(pane, colour) pane.colour = checked_colour(colour) end,
      echo = function(pane, text) table.insert(pane.lines, pane.colour .. " " .. text) end,
    },
  }
  return windows
end
