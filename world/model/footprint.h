#pragma once

// What each effect writes and each condition reads. Lint, the solver and the map know effects and
// conditions only through this, so a new one needs no change in them unless it has a new Subject.

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "world/model/world.h"

namespace world {

/// Something about a game that can go up or down. A flag goes up when it becomes true. Beside each
/// is what a Read's or a Write's `id` is, if it has one.
enum class Subject : std::uint8_t {
  Status,            ///< StatusId.
  Counter,           ///< StatusId.
  DoorUnlocked,      ///< DoorId.
  DoorOpen,          ///< DoorId.
  DoorShown,         ///< DoorId.
  ItemShown,         ///< ItemId.
  ItemCarried,       ///< ItemId.
  ItemLying,         ///< ItemId.
  CreaturePresent,   ///< CreatureId.
  CreatureProvoked,  ///< CreatureId.
  CreatureDead,      ///< CreatureId.
  HeroInRoom,        ///< RoomId.
  QuestStarted,      ///< QuestId.
  QuestDone,         ///< QuestId.
  Affect,            ///< AffectId.
  Class,             ///< ClassId.
  Pet,               ///< CreatureId.
  Health,
  Mana,
  Gold,
  Level,
  Hour,
  Standing,  ///< What a hero has in a shared world alone: wins, achievements, savings, channels.
  Typed,     ///< The number or the words that came with the action.
};

/// Whom an effect or a test is about.
enum class Scope : std::uint8_t {
  Game,   ///< Nobody: it needs no acting hero.
  Party,  ///< The acting hero, but several heroes can get no more from it than one.
  Hero,   ///< Each hero on their own.
};

struct Write {
  enum class Trend : std::uint8_t { Raises, Lowers, Sets };

  Subject subject = Subject::Status;
  Trend trend = Trend::Raises;
  std::uint64_t id = 0;
  int count = 1;  ///< Of the items or creatures that are made.

  [[nodiscard]] bool raises(Subject what) const {
    return subject == what && trend != Trend::Lowers;
  }
  [[nodiscard]] bool lowers(Subject what) const {
    return subject == what && trend != Trend::Raises;
  }
};

struct EffectFootprint {
  [[nodiscard]] std::span<const Write> writes() const { return {slots.data(), count}; }
  [[nodiscard]] bool raises(Subject subject, std::optional<std::uint64_t> id = {}) const;
  [[nodiscard]] bool lowers(Subject subject, std::optional<std::uint64_t> id = {}) const;

  Scope scope = Scope::Game;
  std::array<Write, 3> slots{};  ///< Not a vector, since the rules ask for a footprint too.
  std::size_t count = 0;
  /// Set if it runs other effects, by a condition. Those have footprints of their own.
  const effect::Choose* choice = nullptr;
  const effect::Wait* wait = nullptr;  ///< Set if the effects after it come later.
  const effect::Call* call = nullptr;  ///< Set if it runs a script, which may do anything.
  // What a translation of the world has to cover. Either may be null.
  const std::string* text = nullptr;
  const std::string* damage_type = nullptr;
};

struct Read {
  enum class Wants : std::uint8_t { High, Low, Range };

  Subject subject = Subject::Status;
  Wants wants = Wants::High;
  std::uint64_t id = 0;
  RoomId room;                        ///< Where the door, item or creature is, if the test says.
  const Exit* exit = nullptr;         ///< For a door.
  std::optional<Placement> creature;  ///< For a creature's death or health.
  // For a counter or a typed number: the values that pass. For the rest: how many, if it says.
  int least = 0;
  int most = 0;
  const std::vector<std::string>* phrases = nullptr;  ///< For typed words: those that pass.
};

/// A test holds when all of its reads are as they want.
struct TestFootprint {
  Scope scope = Scope::Game;
  std::vector<Read> reads;
};

[[nodiscard]] EffectFootprint footprint_of(const Effect& effect);
/// Whether it is skipped where no hero acts.
[[nodiscard]] bool needs_actor(const Effect& effect);
/// For a test: a condition other than all, any or not. See each_test().
[[nodiscard]] TestFootprint footprint_of(const World& world, const Condition& test);

/// The parts of an all, an any or a not; null for a test.
[[nodiscard]] const std::vector<Condition>* parts_of(const Condition& condition);

/// Visits those inside a choice too.
void each_effect(const Effects& effects,
                 const std::function<void(const Effect&, const EffectFootprint&)>& visit);
/// Visits the tests of a condition; `positive` is false under an odd number of nots.
void each_test(const Condition& condition,
               const std::function<void(const Condition&, bool positive)>& visit,
               bool positive = true);
/// The same for each of their reads.
void each_read(const World& world, const Condition& condition,
               const std::function<void(const Read&, bool positive)>& visit);
/// Visits the tests that must each pass, or each fail, for the condition to hold.
void each_required(const Condition& condition,
                   const std::function<void(const Condition&, bool positive)>& visit);

}  // namespace world
