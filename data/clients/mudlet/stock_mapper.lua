-- Takes over from generic_mapper, which every new profile has, and which guesses rooms from the
-- text. Nothing here is saved, so it is as it was once this package has gone.

local speedwalk = require("speedwalk")

local stock_mapper = {}

-- On these it only sets itself up or takes itself down.
local HARMLESS = {sysLoadEvent = true, sysInstall = true, sysUninstallPackage = true}

---@type function?, function?
local its_handler, its_speedwalk

---@param event string
local function filter(event, ...)
  if its_handler and HARMLESS[event] then
    its_handler(event, ...)
  end
end

--- May be called again.
function stock_mapper.replace()
  -- It registers its handler by name, so Mudlet looks the function up for each event.
  if type(map) == "table" and map.eventHandler and map.eventHandler ~= filter then
    its_handler, map.eventHandler = map.eventHandler, filter
  end
  if doSpeedWalk ~= speedwalk then
    its_speedwalk, doSpeedWalk = doSpeedWalk, speedwalk
  end
  -- Or Mudlet tells the player to find a mapping script.
  mudlet.mapper_script = true
end

function stock_mapper.restore()
  if type(map) == "table" and map.eventHandler == filter then
    map.eventHandler = its_handler
  end
  if doSpeedWalk == speedwalk then
    doSpeedWalk = its_speedwalk
  end
  mudlet.mapper_script = doSpeedWalk ~= nil
end

return stock_mapper
