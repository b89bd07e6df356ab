function on.arrive(e)
  e.state.visitors = e.state.visitors or {}
  e.state.visitors[e.actor.name] = e.hour
end

function on.fumble()
  run { { spawn = "goose" }, { gold = 3 }, { pet = "dog" } }
  error("butterfingers")
end

function on.visitors(e)
  for name, hour in pairs(e.state.visitors) do
    run { tell = name .. " came at " .. hour .. "." }
  end
end
