every = "4-8"

function on.bet(e)
  if not holds { gold = e.number } then
    refuse("Not with that purse, {actor}.")
  end
  e.state.bets = (e.state.bets or 0) + 1
  run { { emote = "rattles the cup." }, { pause = 2 }, { call = "settle" } }
end

function settle(e)
  run { { say = "Bet " .. e.state.bets .. "." }, { gold = roll("1d2") == 1 and e.number or -e.number } }
end

function on.timer()
  run { send = "sharper", room = math.random(2) == 1 and "green" or "gate" }
end
