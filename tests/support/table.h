#pragma once

#include <string>
#include <vector>

#include "tests/support/worlds.h"
#include "world/play/apply.h"
#include "world/play/state.h"

namespace test {

inline constexpr world::HeroId kAnn{1};
inline constexpr world::HeroId kBob{2};
inline constexpr world::HeroId kCy{3};
inline constexpr world::HeroId kDi{4};

/// A game played straight through the rules, with no server and no words.
class Table {
 public:
  /// The heroes enter as one party, led by the first.
  Table(WorldPointer rules, const std::vector<world::HeroId>& heroes, std::uint64_t seed = 1);
  /// The same game, without the last action's events.
  Table(const Table& other) : world(other.world), game(other.game) {}
  Table(Table&&) = default;

  void apply(const world::Action& action);
  void act(world::HeroId hero, const world::Order& order) {
    apply(world::action::Act{hero, order});
  }
  void go(world::HeroId hero, const std::string& direction);
  void take(world::HeroId hero, const std::string& id) {
    act(hero, world::turn_action::Take{{item(hero, id)}, {}});
  }
  void handle(world::HeroId hero, const std::string& verb, const std::string& id);
  /// Ends the wait of the hero's fight.
  void time_up(world::HeroId hero);
  void tick(int seconds);

  [[nodiscard]] world::State state() const { return {*world, game}; }
  /// The id of the hero's room.
  [[nodiscard]] std::string room(world::HeroId hero) const;
  /// The first at hand with this id. Throws if there is none.
  [[nodiscard]] world::Item item(world::HeroId hero, const std::string& id) const;
  [[nodiscard]] int count_at_hand(world::HeroId hero, const std::string& id) const;

  /// Those of the last action.
  template <class Kind>
  [[nodiscard]] std::vector<Kind> last() const {
    std::vector<Kind> found;
    for (const world::Event& event : events) {
      if (const auto* one = std::get_if<Kind>(&event.what)) {
        found.push_back(*one);
      }
    }
    return found;
  }
  [[nodiscard]] bool refused(world::Refusal why) const;

  WorldPointer world;
  world::Game game;
  std::vector<world::Event> events;
};

}  // namespace test
