#include <gmock/gmock.h>
#include <rapidjson/document.h>
#include <rapidjson/pointer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <set>

#include "tests/support/farm.h"
#include "tests/support/files.h"

namespace test {
namespace {

constexpr const char* kHolding = R"({
  "game": {MODE, "experience": [10, 30], "hero": {"stats": {"hp": 50}, "gold": 5}},
  "classes": {"knight": {"name": "Knight", "stats": {"hp": 60, "mana": 4}, "items": ["sword"], "skills": ["gash"]},
              "monk": {"name": "Monk"}},
  "skills": {"gash": {"name": "gash", "cost": 1, "weapon": 50}},
  "items": {
    "sword": {"name": "sword", "slot": "weapon", "damage": 3, "classes": ["knight"]},
    "helm": {"name": "helm", "slot": "head", "stats": {"hp": 5}}, "cap": {"name": "cap", "slot": "head"},
    "gem": {"name": "gem", "destination": "inventory"}, "key": {"name": "key", "destination": "inventory"},
    "rake": {"name": "rake", "destination": "hand"}, "spade": {"name": "spade", "destination": "hand"},
    "bag": {"name": "bag", "destination": "inventory", "contents": ["gem"]},
    "chest": {"name": "chest", "status": "closed", "key": "key", "contents": [{"ref": "gem", "count": 2}, "cap"]}},
  "npcs": {"reeve": {"name": "reeve", "peaceful": true, "stats": {"hp": 9}, "dialogue": {"nodes": {"hello": {
    "text": "Well?", "options": [{"text": "Goodbye."},
      {"text": "My wages, please.", "once": true, "effect": [{"gold": 7}, {"quest": "chores"}]}]}}}}},
  "quests": {"chores": {"title": "Chores", "reward": {"gold": 100}, "steps": [
    {"reach": "shed", "text": "See the shed.", "effect": {"xp": 12}}, {"kill": "reeve", "text": "Do the deed."},
    {"kill": "reeve", "count": 2, "text": "Make sure."}]}},
  "graph": [{"id": "yard", "name": "Yard", "north": "shed"}, {"id": "shed", "name": "Shed", "south": "yard"}],
  "rooms": {
    "yard": {"description": "Mud.", "items": ["helm", "bag", "key", "rake"], "npcs": ["reeve"],
             "exits": {"north": {"name": "door", "status": "closed", "key": "key"}}},
    "shed": {"description": "Bare.", "dark": false, "items": ["chest", "cap", "spade", {"ref": "gem", "count": 2}]}}})";

constexpr const char* kEndings =
    R"("win-condition": {"counter": "n", "at-least": 5}, "lose-condition": {"source": "player",
  "condition": {"type": "comparison", "left": "hp", "symbol": "<=", "right": 0}})";

std::string written(const rapidjson::Document& document) {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer<rapidjson::StringBuffer> writer(buffer);
  document.Accept(writer);
  return buffer.GetString();
}

void list_paths(const rapidjson::Value& value, const std::string& path,
                std::vector<std::string>& paths) {
  paths.push_back(path);
  if (value.IsObject()) {
    for (const auto& member : value.GetObject()) {
      list_paths(member.value, path + "/" + member.name.GetString(), paths);
    }
  }
  for (rapidjson::SizeType index = 0; value.IsArray() && index < value.Size(); ++index) {
    list_paths(value[index], path + "/" + std::to_string(index), paths);
  }
}

/// The text with each key or element in turn left out, and changed; and with each word renamed
/// throughout. Many of them have errors.
std::set<std::string> slips_of(const std::string& json) {
  rapidjson::Document whole;
  whole.Parse(json.c_str());
  std::vector<std::string> paths;
  list_paths(whole, "", paths);
  std::set<std::string> slips;
  for (const std::string& path : paths) {
    const rapidjson::Pointer pointer(path.c_str());
    rapidjson::Document copy;
    copy.CopyFrom(whole, copy.GetAllocator());
    rapidjson::Value& value = *pointer.Get(copy);
    if (value.IsString()) {
      const std::string word = '"' + std::string(value.GetString());
      std::string renamed = json;
      for (auto at = renamed.find(word + '"'); at != std::string::npos;
           at = renamed.find(word + '"')) {
        renamed.insert(at + word.size(), "x");
      }
      slips.insert(renamed);
      value.SetString(word == "\"<="          ? ">="
                      : word == "\"inventory" ? "hand"
                      : word == "\"closed"    ? "locked"
                                              : "head",
                      copy.GetAllocator());
    } else if (value.IsArray()) {
      std::reverse(value.Begin(), value.End());
    } else if (value.IsBool()) {
      value.SetBool(!value.GetBool());
    } else if (value.IsInt()) {
      value.SetInt(value.GetInt() / 8);
    }
    slips.insert(written(copy));
    pointer.Erase(copy);
    slips.insert(written(copy));
  }
  return slips;
}

/// Every thing there is, by its kind, with each hero's purse and learning.
std::map<std::string, int> census(const world::State& state) {
  std::map<std::string, int> counts;
  std::vector<world::Item> items;
  for (const auto& [id, room] : state.world.rooms) {
    std::ranges::copy(state.items_in(id), std::back_inserter(items));
  }
  for (const auto& [id, hero] : state.game.heroes) {
    std::ranges::copy(hero.items, std::back_inserter(items));
    std::set<std::string> slots;
    for (const world::Item& item : hero.items) {
      if (std::ranges::count(hero.worn, item.id) > 0 &&
          !slots.insert(state.world.kind(item).slot).second) {
        ++counts["worn twice"];
      }
    }
    counts["gold"] += hero.gold;
    counts["experience"] += hero.experience;
    counts["in a class"] += state.world.classes.contains(hero.hero_class) ? 1 : 0;
  }
  while (!items.empty()) {
    const world::Item item = items.back();
    items.pop_back();
    ++counts[state.world.kind(item).key];
    std::ranges::copy(state.contents(item), std::back_inserter(items));
  }
  return counts;
}

class EveryKey : public testing::TestWithParam<const char*> {};

TEST_P(EveryKey, CanBeEditedAndPutBackWithNothingLostDoubledOrEnded) {
  const std::vector<std::string> lines{"north",
                                       "south",
                                       "take all",
                                       "drop all",
                                       "wear cap",
                                       "wear helm",
                                       "wield sword",
                                       "drop bag",
                                       "put gem in bag",
                                       "take gem from bag",
                                       "open chest",
                                       "take all from chest",
                                       "put bag in chest",
                                       "put helm in bag",
                                       "score",
                                       "quests"};
  const std::string json = replaced(kHolding, "MODE", GetParam());
  world::Dice dice{1};
  int tried = 0;
  for (const std::string& slip : slips_of(json)) {
    if (!load_farm(slip).world) {
      continue;
    }
    SCOPED_TRACE(slip);
    ++tried;
    Farmed farm(json);
    std::string played;
    const auto play = [&] {
      for (int step = 0; step < 12; ++step) {
        const std::string& line = lines[dice.below(lines.size())];
        played += line + "; ";
        farm.ann.type({line});
      }
      played += "\n";
    };
    farm.ann.type({"knight", "talk to reeve", "2", "take all", "wear helm", "north"});
    play();
    const std::map<std::string, int> before = census(farm.state());
    const std::string journal = farm.ann.ask("quests");
    farm.save(slip);
    play();
    farm.ann.type({"south", "take all", "north", "take all", "wear cap"});
    farm.save(json);
    farm.ann.type({"south", "talk to reeve", "2", "north"});
    ASSERT_EQ(farm.state().world.id, "farm");
    // A room with another id is a new room, with things of its own.
    if (slip.find("yardx") == std::string::npos && slip.find("shedx") == std::string::npos) {
      EXPECT_EQ(census(farm.state()), before) << played;
    }
    EXPECT_EQ(farm.ann.ask("quests"), journal);
    EXPECT_EQ(farm.server.core.env.metrics.faults, 0);
  }
  EXPECT_GT(tried, 120);
}

INSTANTIATE_TEST_SUITE_P(Modes, EveryKey, testing::Values(kShared, kEndings));

}  // namespace
}  // namespace test
