#include "tests/support/classics.h"

#include <rapidjson/pointer.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "tests/support/files.h"
#include "world/load/load.h"

namespace test {

WorldPointer Classic::load() const {
  const std::string path = source_path("tests/worlds/classics/" + file + ".json");
  rapidjson::Document document;
  document.Parse<rapidjson::kParseCommentsFlag>(read_file(path).c_str());
  for (const auto& [pointer, json] : edits) {
    rapidjson::Document value(&document.GetAllocator());
    value.Parse(json.c_str());
    json.empty() ? static_cast<void>(rapidjson::Pointer(pointer.c_str()).Erase(document))
                 : static_cast<void>(rapidjson::Pointer(pointer.c_str()).Set(document, value));
  }
  rapidjson::StringBuffer text;
  rapidjson::Writer writer(text);
  document.Accept(writer);
  return world::load_world(file, {{file + ".json", text.GetString()}}).world;
}

std::vector<Classic> classics() {
  return {
      {"Cave", "cave"},
      {"Empire", "empire"},
      {"Cloak", "cloak"},
      {"CaveBroken",
       "cave",
       {{"/rooms/glow/dark", "true"}},
       0,
       "the miner's lamp cannot be brought to 'glow': there is no getting it through the slot"},
      {"EmpireBroken",
       "empire",
       {{"/items/toolbox/status", R"("locked")"}, {"/items/toolbox/key", R"("screwdriver")"}},
       0,
       "the screwdriver"},
      {"CloakBroken",
       "cloak",
       {{"/rooms/bar/triggers/-",
         R"({"action": "enter", "effect": {"counter": "scuffs", "add": 2}})"}},
       0,
       "no way to read the message in the dust, whatever is done with the counter 'scuffs'"},
      {"CaveShortOfOil", "cave", {{"/items/lamp/counters/oil", "62"}}},
      {"EmpireShortOfLight", "empire", {{"/items/lantern/triggers/0/effect/duration", "65"}}},
      {"CloakShortOfLight",
       "cloak",
       {{"/game/triggers/0/effect/1/if/at-least", "20"},
        {"/items/torch/triggers/0/if/not/at-least", "20"}}},
      {"CaveKeysBeyondTheGrate",
       "cave",
       {{"/rooms/under/items", R"(["keys"])"}, {"/rooms/house/items", R"(["lamp", "bottle"])"}},
       0,
       "the key to the iron grate (down from 'sink') lies behind it"},
      {"CaveNuggetTooHeavy",
       "cave",
       {{"/rooms/marker/triggers/1/if", R"({"not": {"carries": "nugget"}})"},
        {"/rooms/marker/triggers/1/fail", R"("No.")"}},
       0,
       "the gold nugget cannot be brought to 'house'"},
      {"CaveWaterOnlyOnce",
       "cave",
       {{"/items/bottle/triggers/0/once", "true"}},
       0,
       "the status 'bottle full'"},
      {"CloakBaitBeyondItsDoor",
       "cloak",
       {{"/rooms/diva/items/-", R"("sardines")"}, {"/items/hamper/contents/1", ""}},
       0,
       "the can of sardines"},
      {"CloakStatusMisspelt",
       "cloak",
       {{"/items/torch/light", R"("torch lit")"}},
       0,
       "the status 'torch lit', and nothing sets it"},
      {"EmpireNoWayBack",
       "empire",
       {{"/rooms/altar/triggers/0/effect/1/move", R"("temple")"}},
       0,
       "cannot be brought to 'parlour'"},
      {"EmpireRiteInACircle",
       "empire",
       {{"/items/bell/triggers/0/if", R"([{"in": "gates"}, "candles lit"])"}},
       0,
       "and so goes in a circle"},
      {"EmpireScoreTooLow",
       "empire",
       {{"/items/case/triggers/0/effect/12/then/add", "1"}},
       0,
       "it can come to only 111"},
      {"Barrow", "barrow"},
      {"BarrowPointsTakenBack",
       "barrow",
       {{"/items/helm/triggers/1/if", ""}},
       0,
       "it can come to only 40"},
      {"Clockworks", "clockworks"},
      {"ClockworksTooQuickForOne",
       "clockworks",
       {{"/items/crank/triggers/1/delay", "2"}},
       2,
       "there is no time to pass the shutter"},
      {"Tides", "tides"},
      {"TidesTooDearForOne", "tides", {{"/items/spade/value", "25"}}, 2},
      {"Ferry", "ferry"},
      {"Gills", "gills"},
      {"Embassy", "embassy"},
      {"EmbassyGossipInACircle",
       "embassy",
       {{"/npcs/countess/dialogue/nodes/gossip/options/1/if", R"("has key")"}},
       0,
       "and so goes in a circle"},
  };
}

}  // namespace test
