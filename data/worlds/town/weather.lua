-- The weather is the game's status "rain", which descriptions and townsfolk test.

-- Where a change is announced. The Butter Cross has a roof, and it does not rain on Ararat.
local OUTDOORS = {
  "yard", "ferry", "staithe", "lane", "tower", "bank", "beds", "holt", "mere", "turbary", "dole",
  "swan-pit", "green", "drove", "hard", "chain-boat", "high-street", "top-end", "lighter-yard",
  "sea-gate", "sea-wall",
}
local HOURS_BETWEEN_CHANGES = 3

---Every third hour, rain may begin, and rain that has begun will probably stop.
---@param e Event
function on.hour(e)
  if e.hour % HOURS_BETWEEN_CHANGES ~= 0 then
    return
  end
  local is_raining = holds("rain")
  local result = roll("1d3")
  if is_raining and result > 1 then
    run { removeStatus = "rain" }
    for _, room in ipairs(OUTDOORS) do
      run { tell = "The rain stops, without prejudice.", room = room }
    end
  elseif not is_raining and result == 1 then
    run { addStatus = "rain" }
    for _, room in ipairs(OUTDOORS) do
      run { tell = "The damp gathers itself together and comes down as rain.", room = room }
    end
  end
end
