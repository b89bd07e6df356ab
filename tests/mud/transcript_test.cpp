// Each file in tests/transcripts/ is a test. Its lines are:
//   # comment
//   ! bundled | ! world ID | ! seed N   first: the bundled worlds; one more of the tests'; the seed
//   ! import circle|rom       first: start in what is imported from tests/areas/
//   ! login NAME | ! guest NAME | ! drop NAME | ! wait SECONDS
//   ! fight                   lets time pass until nobody is fighting
//   ! arrive ENCOUNTER        fails unless each hero has at least its level, gear and skills
//   ! milestones              from here on, only news of quests, levels, falls and the end is kept
//   NAME> a line typed; {NAME} in it is the code of that player's party
//   NAME| a line received. Prompts, and the output of a first login, are left out.

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <optional>

#include "tests/support/files.h"
#include "tests/support/test_server.h"
#include "world/analysis/balance.h"
#include "world/load/world_files.h"
#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/conditions.h"
#include "world/text/unicode.h"

namespace test {
namespace {

/// The first sentence of a line that tells of a hero's progress; empty for any other line.
std::string_view milestone_in(std::string_view line) {
  for (const char* start :
       {"Your class is ", "New quest: ", "Quest complete: ", "You reach level ", "You learn ",
        "You are down!", "Victory!", "Defeat.", "Achievement: ", "You earn the title "}) {
    if (line.starts_with(start)) {
      return line.substr(0, std::min(line.find_first_of(".!"), line.size()) + 1);
    }
  }
  return {};
}

class Performance {
 public:
  /// Plays the input lines of a transcript, and returns it with the output that they got.
  std::string play(std::string_view script) {
    std::string result;
    while (!script.empty()) {
      const std::string_view line = world::take_line(script);
      std::string_view rest = line;
      const std::string first(world::take_word(rest));
      if (first.ends_with('|')) {
        continue;
      }
      result.append(line).append("\n");
      if (first == "!") {
        direct(rest);
      } else if (first.ends_with('>')) {
        client(first.substr(0, first.size() - 1)).type({with_codes(std::string(rest))});
      }
      result += output();
    }
    return result;
  }

 private:
  TestServer& server() {
    if (!server_) {
      server_.emplace(test_settings(), worlds_, seed_);
    }
    return *server_;
  }

  Client& client(const std::string& name) { return *clients_.at(name); }

  void direct(std::string_view rest) {
    const std::string_view word = world::take_word(rest);
    const std::string argument(rest);
    if (word == "bundled") {
      worlds_ = {world_at(source_path("data/worlds/town"))};
      for (const std::string& path : world::find_worlds(source_path("data/worlds"))) {
        worlds_.push_back(world_at(path));
      }
    } else if (word == "world") {
      worlds_.push_back(test_world(argument));
    } else if (word == "import") {
      worlds_ = {imported_world(argument)};
    } else if (word == "fight") {
      finish_fights();
    } else if (word == "arrive") {
      expect_ready_for(argument);
    } else if (word == "milestones") {
      only_milestones_ = true;
    } else if (word == "seed") {
      seed_ = std::stoul(argument);
    } else if (word == "wait") {
      server().wait(std::chrono::seconds(std::stoi(argument)));
    } else if (word == "drop") {
      client(argument).drop();
    } else if (word == "guest") {
      clients_[argument] = &server().connect();
      client(argument).ask("guest");
    } else if (word == "login") {
      if (!clients_.insert_or_assign(argument, &server().log_in(argument)).second) {
        return;
      }
      client(argument).read();
    } else {
      throw std::invalid_argument("unknown directive " + std::string(word));
    }
  }

  void finish_fights() {
    const auto is_fighting = [](const mud::Player* one) {
      return one->instance->state().fight_of(one->id) != nullptr;
    };
    for (int second = 0; second < 3600; ++second) {
      const std::vector<mud::Player*> players = server().core.players.all();
      if (std::none_of(players.begin(), players.end(), is_fighting)) {
        return;
      }
      // They are watching, and so do not count as away.
      for (mud::Player* player : players) {
        player->last_active = server().core.env.clock.now();
      }
      server().wait(std::chrono::seconds(1));
    }
    ADD_FAILURE() << "a fight went on for an hour";
  }

  void expect_ready_for(const std::string& key) {
    for (const mud::Player* player : server().core.players.all()) {
      const world::State state = player->instance->state();
      const world::Hero& hero = state.hero(player->id);
      const auto encounter =
          std::find_if(state.world.encounters.begin(), state.world.encounters.end(),
                       [&](const world::Encounter& one) { return one.key == key; });
      ASSERT_NE(encounter, state.world.encounters.end()) << key;
      SCOPED_TRACE(player->name + " at " + key);
      EXPECT_GE(level_of(state, player->id), encounter->level);
      const std::vector<world::ItemId>* listed = declared(encounter->gear, hero.hero_class);
      const std::vector<world::ItemId> gear =
          listed != nullptr ? *listed : std::vector<world::ItemId>();
      for (const world::ItemId item : gear) {
        EXPECT_GE(count_carried(state, player->id, item, true),
                  std::count(gear.begin(), gear.end(), item))
            << state.world.items.at(item).key;
      }
      const std::vector<world::SkillId>* skills = declared(encounter->skills, hero.hero_class);
      for (const world::SkillId skill :
           skills != nullptr ? *skills : std::vector<world::SkillId>()) {
        EXPECT_TRUE(world::contains(skills_of(state, {}, player->id), skill))
            << state.world.skills.at(skill).key;
      }
    }
  }

  std::string with_codes(std::string line) {
    for (const auto& [name, one] : clients_) {
      if (line.find("{" + name + "}") != std::string::npos) {
        line = replaced(line, "{" + name + "}", server().code_of(name));
      }
    }
    return line;
  }

  std::string output() {
    std::string lines;
    for (const auto& [name, one] : clients_) {
      const std::string text = one->read();
      for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = world::take_line(rest);
        if (const std::string_view kept = only_milestones_ ? milestone_in(line) : line;
            !only_milestones_ || !kept.empty()) {
          lines += name + (kept.empty() ? "|" : "| ") + std::string(kept) + "\n";
        }
      }
    }
    return lines;
  }

  std::vector<WorldPointer> worlds_ = test_worlds();
  std::uint64_t seed_ = 1;
  bool only_milestones_ = false;
  std::optional<TestServer> server_;
  std::map<std::string, Client*> clients_;
};

std::string stem(const std::string& path) { return std::filesystem::path(path).stem().string(); }

class Transcript : public testing::TestWithParam<std::string> {};

TEST_P(Transcript, PlaysAsWritten) {
  const std::string expected = read_file(GetParam());
  const std::string actual = Performance().play(expected);
  const std::string kept = binary_path() + "-" + stem(GetParam()) + ".actual";
  if (actual != expected) {
    std::ofstream(kept) << actual;
  }
  EXPECT_TRUE(actual == expected) << "Read the difference:\n  diff " << GetParam() << " " << kept;
}

INSTANTIATE_TEST_SUITE_P(All, Transcript,
                         testing::ValuesIn(source_files("tests/transcripts", ".txt")),
                         [](const auto& file) { return stem(file.param); });

}  // namespace
}  // namespace test
