#pragma once

// All that heroes can do, and all that can happen to them, as a task's operators.

#include <string>

#include "world/analysis/planning/translator.h"

namespace world::planning {

void add_exit_operators(Translator& translator, int room, const Exit& exit);
void add_item_operators(Translator& translator, int token);
void add_creature_operators(Translator& translator, int token);
/// Classes, skills, the start of the game, and players who come and go.
void add_hero_operators(Translator& translator);

/// What the makers of each kind of operator share.
class Operators {
 public:
  explicit Operators(Translator& translator) : t_(translator) {}

 protected:
  using Kind = Operator::Kind;

  /// How unlikely a plan should think it that a fight, or some thing of no account, is of use.
  static constexpr int kInAFight = 15;
  static constexpr int kAnyOldThing = 5;

  void add(Operator one);
  /// Something that a hero does, after which the game may be lost.
  void add_deed(int room, const Tests& tests, const Codes& steps, Topic topic, std::string words);
  /// The verbs that mean only what their triggers say.
  void add_verbs(const std::vector<Trigger>& triggers, const Scene& scene, const Exit* exit);

  Code check_loss();
  /// `then`, once the item has been taken off, if it is worn.
  Code after_taking_off(int token, Code then);
  Test is_visible(const Exit& exit);
  Test has_key(ItemId key, int room);

  [[nodiscard]] std::string name_of_token(int token) const;
  [[nodiscard]] std::uint64_t kind_of(int token) const { return task_.tokens[token].kind(); }
  /// In the one room where it can be, if there is only one.
  [[nodiscard]] Scene scene_of(int token) const {
    return Scene::in(task_.tokens[token].home, token);
  }

  Translator& t_;
  Builder& b_ = t_.b;
  Task& task_ = t_.task;
  Things& things_ = t_.things;
  const World& world_ = t_.world;

 private:
  void add_verb(const Stimulus& stimulus, Scene scene);
  /// Whether the owner is near enough for the verb; kNever if the verb is built in for it.
  Test is_in_reach(const Stimulus& stimulus, const Scene& scene);
  Test lose_for_all();
};

}  // namespace world::planning
