-- Bars for the hero's health and mana, above one for each member of the party.

local gauges = {}

local COLUMNS, ROWS = 3, 4
local COLOURS = {present = "#2e7d32", away = "#8d6e00", gone = "#616161", down = "#b71c1c"}

---@type Geyser.Gauge, Geyser.Gauge
local health, mana
---@type Geyser.Gauge[]
local party = {}

--- The gauges take the right 40% of the panel. `column` and `row` count from 0.
---@param panel Geyser.Container
---@param name string
---@param column integer
---@param columns integer
---@param row integer
---@return Geyser.Gauge
local function new_gauge(panel, name, column, columns, row)
  local width, height = 40 / columns, 100 / (ROWS + 1)
  local gauge = Geyser.Gauge:new({
    name = "rushlight." .. name,
    x = math.floor(60 + column * width) .. "%",
    y = math.floor(row * height) .. "%",
    width = math.floor(width - 0.1) .. "%",
    height = math.floor(height - 2) .. "%",
  }, panel)
  gauge:hide()
  return gauge
end

---@param gauge Geyser.Gauge
---@param name string
---@param value integer
---@param most integer
---@param colour string
local function fill(gauge, name, value, most, colour)
  if most <= 0 then
    gauge:hide()
    return
  end
  -- A gauge's text is HTML.
  local text = name:gsub("[&<>]", {["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;"})
  gauge:setColor(colour)
  gauge:setValue(math.min(value, most), most, ("&nbsp;%s %d/%d"):format(text, value, most))
  gauge:show()
end

---@param panel Geyser.Container
function gauges.open(panel)
  health = new_gauge(panel, "health", 0, 2, 0)
  mana = new_gauge(panel, "mana", 1, 2, 0)
  for index = 1, COLUMNS * ROWS do
    local column, row = (index - 1) % COLUMNS, math.ceil(index / COLUMNS)
    party[index] = new_gauge(panel, "party" .. index, column, COLUMNS, row)
  end
end

---@param vitals Vitals
function gauges.show_vitals(vitals)
  fill(health, "HP", vitals.hp, vitals.maxhp, "#c62828")
  fill(mana, "MP", vitals.mp, vitals.maxmp, "#1565c0")
end

---@param members Member[]
function gauges.show_party(members)
  for index, gauge in ipairs(party) do
    local member = members[index]
    if member then
      -- In words too, for those who cannot tell the colours apart.
      local state = member.state == "present" and "" or " (" .. member.state .. ")"
      local colour = COLOURS[member.state] or COLOURS.present
      fill(gauge, member.name .. state, member.hp, member.maxhp, colour)
    else
      gauge:hide()
    end
  end
end

return gauges
