-- A script has these, besides a part of Lua's library. Its global functions are for `call`.
files["data/worlds"] = {
  std = "lua54",
  globals = {"on", "every", "words"},
  read_globals = {"run", "holds", "roll", "counter", "heroes", "refuse"},
  not_globals = {"io", "os", "debug", "package", "coroutine", "utf8", "require", "load", "pcall"},
  allow_defined_top = true,
  ignore = {"131", "212/e"},
}

-- Mudlet's package may call the functions that its annotations declare.
local mudlet_api = "tests/clients/mudlet_api.lua"
local provided = {"Geyser", "gmcp", "speedWalkDir"}
for line in io.lines(mudlet_api) do
  provided[#provided + 1] = line:match("^function (%a+)%(")
end
files["data/clients/mudlet"] = {
  std = "lua51",
  globals = {"doSpeedWalk", "map", "mudlet", "rushlight"},
  read_globals = provided,
}
files["tests/clients"] = {std = "lua51"}
exclude_files = {mudlet_api}
