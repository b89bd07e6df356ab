#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/analysis/solver.h"

namespace mud {

/// What a walkthrough calls a party's heroes, from 0.
[[nodiscard]] inline std::string_view stand_in_name(std::size_t hero) {
  constexpr std::array kNames{"Ann", "Bob", "Cora", "Dev",  "Eve", "Finn",
                              "Gus", "Hal", "Ivy",  "Jude", "Kit", "Lou"};
  return kNames.at(hero);
}

/// A solution, with its acts as the commands that players would type.
struct Findings {
  /// It has been typed into a game, to victory.
  struct Walkthrough {
    struct Line {
      std::size_t hero = 0;  ///< An index of `classes`.
      std::string command;
    };

    std::vector<world::ClassId> classes;
    std::vector<Line> lines;
    std::uint64_t seed = 1;
    bool dice_matter = false;
    std::vector<std::string> fights_assumed;
    std::vector<world::RoomId> rooms;  ///< Those that it goes through, in order.

    [[nodiscard]] std::vector<std::string> commands() const {
      std::vector<std::string> all;
      all.reserve(lines.size());
      for (const Line& line : lines) {
        all.push_back(line.command);
      }
      return all;
    }
    /// The commands; in a party's, each follows its hero's name, as in "Ann: east".
    [[nodiscard]] std::vector<std::string> script() const {
      std::vector<std::string> all = commands();
      for (std::size_t at = 0; at < all.size() && classes.size() > 1; ++at) {
        all[at].insert(0, std::string(stand_in_name(lines[at].hero)) + ": ");
      }
      return all;
    }
  };

  struct DeadEnd {
    std::vector<std::string> commands;
    std::uint64_t seed = 1;
    std::string reason;
    std::vector<world::RoomId> rooms;
  };

  /// The world's own if that wins, or else the solver's first for a lone hero. Null if there is
  /// none.
  [[nodiscard]] const Walkthrough* lone() const {
    return own ? &*own : heroes() == 1 ? &walkthroughs.front() : nullptr;
  }
  /// The fewest who were found to win; 0 if none were.
  [[nodiscard]] std::size_t heroes() const {
    return own ? 1 : walkthroughs.empty() ? 0 : walkthroughs.front().classes.size();
  }

  // These are as in world::Solution.
  world::Verdict verdict = world::Verdict::Unknown;
  std::string reason;
  std::vector<Walkthrough> walkthroughs;
  std::vector<std::pair<std::vector<world::ClassId>, std::string>> losers;
  bool needs_party = false;
  std::vector<DeadEnd> dead_ends;
  bool complete = false;

  std::optional<Walkthrough> own;  ///< `game.walkthrough`, if it wins.
  bool own_walkthrough_lost = false;
};

}  // namespace mud
