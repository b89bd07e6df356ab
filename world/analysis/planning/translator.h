#pragma once

// Turns a world's conditions, effects and triggers into a task's tests and code. Each part follows
// the file of world/play that has the same name, and must allow whatever that allows.

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "world/analysis/planning/things.h"

namespace world::planning {

/// A longer walk is taken as any number of ticks.
inline constexpr int kMostTicksFollowed = 20;

/// What is known of the Cause of some effects.
struct Scene {
  int at = kHere;    ///< The actor's room.
  int room = kHere;  ///< Where it happens: a room, kHere or kAnyRoom.
  int token = kNone;
  bool has_actor = true;
  bool may_aim = false;  ///< The player may have named a creature or a hero as the target.
  int purse = 0;         ///< The actor is known to have this much gold.
  /// The counter that was last set for certain, and its value. A routine must not know of it.
  std::pair<Var, int> reset{kNone, 0};

  /// The actor's own room.
  [[nodiscard]] static Scene in(int room, int token = kNone) { return {room, room, token}; }
  /// The actor may have been moved.
  void lose_track() {
    at = kHere;
    room = room == kHere ? kAnyRoom : room;
  }
  [[nodiscard]] std::uint64_t key() const;
};

/// What sets off triggers. Their owner is the scene's token, or else the exit, or else the room.
struct Stimulus {
  std::string_view verb;
  const Exit* exit = nullptr;
  std::string_view phrase;
  /// The id of the item or creature that is its target, or 0 for a hero. If unset, any will do.
  std::optional<std::uint64_t> with;
  bool is_typed = false;  ///< The player chooses among targets, and what to type after the verb.
  const Trigger* only = nullptr;
};

class Translator {
 public:
  Translator(Builder& builder, const Survey& surveyed);

  // conditions.cpp
  Test holds(const Condition& condition, const Scene& scene);
  Test is_at(int room, const Scene& scene);
  Test is_locked(const Exit& exit) { return b.is_set(b.variable({Sort::Locked, exit.door.value})); }
  /// kNone if it does not matter.
  Var closed(DoorId door);
  Test carries(ItemId kind, int count = 1);
  Test has_gold(int least) { return b.only_if(b.range(b.variable({Sort::Gold}), least, kMost)); }
  Var status(Sort sort, StatusId id);
  [[nodiscard]] bool has_own_counter(StatusId id, const Scene& scene) const;
  /// The subject's own, or else the game's.
  Var counter(StatusId id, const Scene& scene);
  Var quest(QuestId id) { return b.variable({Sort::Quest, id.value}); }
  /// kNone for a party, whose members help one another up.
  Var wounds();
  Test is_down();
  /// Ends the game if it is won.
  Code check_win();

  // effects.cpp
  Code run(const Effects& effects, Scene& scene);
  Code run(const Effects& effects, Scene&& scene) { return run(effects, scene); }
  Code give(ItemId kind, const Scene& scene, Making why = {});
  Code give(const Kit& kit, const Scene& scene);
  Code take_away(ItemId kind, const Scene& scene, bool is_sure = false);
  Code become(ClassId id);
  Code gain_experience(int points, const void* source);
  /// What the actor must have for the condition to hold.
  [[nodiscard]] static int gold_needed(const Condition& condition);
  /// Whether they may start a fight, or knock the actor down.
  [[nodiscard]] bool may_upset(const Effects& effects) const;

  // triggers.cpp
  [[nodiscard]] std::vector<const Trigger*> triggers_for(const Stimulus& stimulus,
                                                         const Scene& scene) const;
  Test would_fire(const Stimulus& stimulus, const Scene& scene);
  /// No `fail` vetoes it.
  Test is_allowed(const Stimulus& stimulus, const Scene& scene);
  Code fire(const Stimulus& stimulus, Scene& scene, Code otherwise = kNothing);
  Code fire(const Stimulus& stimulus, Scene&& scene, Code otherwise = kNothing) {
    return fire(stimulus, scene, otherwise);
  }
  Code fire_changes(bool has_actor = true);
  Code review_occupancy();
  Var spent(TriggerId id, ListId list, std::uint64_t salt = 0);
  /// For Builder::limit(), of what destroys the token.
  Tests times_left(int token);
  /// Takes the actor there, and no more.
  Code go_to(int room, int ticks);
  /// What happens when the actor comes into a room.
  Code arrive(int room);
  Code unwear(int token, int room);

  // prudence.cpp. These tests never fail. They only make a plan prefer to meet them.
  /// It sets off nothing deadly, and nothing that throws the actor out.
  Test is_prudent(const Stimulus& stimulus, const Scene& scene);
  Test is_prudent_to_enter(int room);
  /// The actor has a weapon that can beat it.
  Test is_prudent_to_fight(const CreatureKind& kind);

  // time.cpp
  Code forfeit_spare_ticks(const Scene& scene);
  Code pass_time(int ticks);
  Codes ways_to_wait();
  // Call these two last, in this order.
  void wind_clock();
  Code end_pauses();

  // fight.cpp
  [[nodiscard]] bool may_attack(const CreatureKind& kind) const;
  Test may_be_fighting(int token, int room);
  Test may_be_fighting(int room);
  Code provoke(int token, int room);
  /// Whatever may come of a wound.
  Code wound(int token);
  Code wound_any(int room);
  /// `is_here` if the actor is known to be with it.
  Code kill(int token, bool is_here);
  Code count_kill(CreatureId kind);
  /// Whatever may come of a hero's being wounded.
  Code may_fall();

  // quests.cpp. The step kNone is the beginning of a quest that needs no asking for.
  void each_step(CreatureId talking, const std::function<void(QuestId, int)>& visit) const;
  Test is_met(QuestId id, int number);
  Code complete(QuestId id, int number);
  /// Any of the steps that are met.
  Code review_quests(CreatureId talking = {});

  [[nodiscard]] int index_of(RoomId room) const { return task.room_indexes.at(room); }

  Builder& b;
  Task& task = b.task;
  const Survey& survey;
  const World& world = survey.world;
  Things things{b, survey};

 private:
  /// Some effects, and those that follow them in the lists around.
  struct Tail {
    std::span<const Effect> effects;
    const Tail* next = nullptr;
  };

  struct Match {
    const Trigger* trigger = nullptr;
    Test applies = kNever;  ///< All but its condition.
    Test holds = kNever;
    Var spent = kNone;
  };

  Test shines();
  Test harms(const Effects& effects, const Scene& scene, bool is_event);
  Test preferably(Test test);

  Code run(const Tail& list, Scene& scene);
  Code run_one(const Effect& effect, Scene& scene);
  Code choose(const Effect& effect, const Tail* rest, Scene& scene);
  [[nodiscard]] bool may_move(const Effect& effect) const;

  Test happens_in(int room, const Scene& scene);
  Test has_target(const TriggerPattern& pattern, const Scene& scene);
  Test matches(const TriggerPattern& pattern, const Stimulus& stimulus, const Scene& scene);
  std::vector<Match> matching(const Stimulus& stimulus, const Scene& scene);
  std::vector<std::pair<Test, ItemId>> parts_yielded(const Stimulus& stimulus, const Scene& scene);
  Tests times_left(const Match& match, const Scene& scene, bool is_first);
  Code run(const Match& match, Scene& scene, bool is_first);

  void set_up_clock();
  /// Puts off `later`, for a delayed trigger or else for a `wait`.
  Code put_off(const Trigger* trigger, const effect::Wait* wait, const Scene& scene,
               const std::function<Code(Scene)>& later);
  Code count_down(bool are_sequences);
  Code run_due(bool are_sequences);
  Code timers_of(const std::vector<Trigger>& triggers, const Scene& scene, Test is_running,
                 Codes& hourly);
  Code timers_of(int token, Codes& hourly);
  Code timers();

  Code leave_corpse(const CreatureKind& kind, int room);
  Code succumb();

  std::map<std::uint64_t, int> delay_indexes_;
  List<Codes> waiting_;  ///< What each of Task::delays may do when it is due.
  // The parts of a tick. They do nothing in a world without time.
  Code age_ = kNothing;
  Code ring_ = kNothing;
  Code clockwork_ = kNothing;
};

/// For Builder::shared().
[[nodiscard]] constexpr std::uint64_t routine_named(std::string_view name, int index = 0) {
  return ThingId::of(name).value + static_cast<std::uint64_t>(index);
}

}  // namespace world::planning
