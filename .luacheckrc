-- A script has these, besides a part of Lua's library. Its global functions are for `call`.
std = "lua54"
globals = {"on", "every", "words"}
read_globals = {"run", "holds", "roll", "counter", "heroes", "refuse"}
not_globals = {"io", "os", "debug", "package", "coroutine", "utf8", "require", "load", "pcall"}
allow_defined_top = true
ignore = {"131", "212/e"}
