-- Honest Jarvis's snail race. It pays even money, and the house keeps a twentieth in the long run.
-- The texts here and on the snails in green.json quote these figures.
local MOST_STAKE = 10
local WINS_IN_TWENTY = 9
local VOID_IN_TWENTY = 1

---Runs one race and settles it at once, so that nobody can leave with a lost stake.
---@param e Event
---@param stake integer
local function race(e, stake)
  local result = roll("1d20")
  if result <= WINS_IN_TWENTY then
    e.state.losses = 0
    run { { tell = "Lightning wins by a horn. Jarvis gives him a look." }, { gold = stake } }
  elseif result <= WINS_IN_TWENTY + VOID_IN_TWENTY then
    e.state.losses = 0
    run { tell = "Both runners go round to the underside of the plank. Stakes are returned." }
  else
    e.state.losses = (e.state.losses or 0) + 1
    run { { tell = "Lightning leads all the way, until he comes to a leaf." }, { gold = -stake } }
    if e.state.losses == 3 then
      run { say = "Three in a row. Some would say he was due. I couldn't possibly." }
    end
  end
end

---Takes the stake that was typed, as in `bet 5`.
---@param e Event
function on.bet(e)
  if e.number < 1 then
    run { say = "It has to be something, {actor}. The snails have their pride." }
  elseif e.number > MOST_STAKE then
    run { say = "Ten is the limit, {actor}. Any more and they feel the responsibility." }
  elseif not holds { gold = e.number } then
    run { say = "I should want to see it first, {actor}." }
  else
    run { say = "{actor} has {number} on Lightning, and they're off!" }
    race(e, e.number)
  end
end
