#pragma once

#include <span>
#include <vector>

#include "world/analysis/planning/builder.h"
#include "world/analysis/planning/survey.h"

namespace world::planning {

/// How unlikely a plan should think it that one of a plenty, or a wanderer, is just where needed.
inline constexpr int kFarFetched = 40;

/// Why an item is made.
struct Making {
  const void* source = nullptr;  ///< As Instruction::source.
  int count = 1;                 ///< How many the source makes each time.
  bool is_move = false;          ///< One like it has just been destroyed.
};

/// The tokens of a task: where they are, and how they come and go. A `room` may be kHere or
/// kAnyRoom.
class Things {
 public:
  Things(Builder& builder, const Survey& survey);

  [[nodiscard]] std::span<const int> of(ItemId kind) const;
  [[nodiscard]] std::span<const int> of(CreatureId kind) const;
  [[nodiscard]] const ItemKind& item(int token) const;
  [[nodiscard]] const CreatureKind& creature(int token) const;
  [[nodiscard]] bool is_portable(int token) const;
  [[nodiscard]] bool is_plenty(int token) const { return tokens_[token].plenty != kNone; }
  /// kNone unless it has a counter of that name, or if it stands for a plenty.
  [[nodiscard]] Var counter(int token, StatusId name) const;
  [[nodiscard]] const std::vector<int>& containers() const { return containers_; }

  Test exists(int token);
  /// By a hero in the actor's room, and not in a container.
  Test held(int token);
  Test held_anywhere(int token);
  /// As the condition `carries` counts it.
  Test carried(int token);
  /// As the condition `lies` counts it.
  Test lies(int token, int room);
  /// On the floor, and not hidden.
  Test on_floor(int token, int room);
  /// The same in the actor's room, with light to see by.
  Test in_sight(int token, int room);
  Test at_hand(int token, int room) { return held_or(token, in_sight(token, room)); }
  /// A plan does not know which room is which, and so had better pick the thing up.
  Test held_or(int token, Test is_near) {
    return b_.any({held(token), b_.all({is_near, is_portable(token) ? b_.price(3) : kAlways})});
  }
  /// In that container, or kInCorpse, in the actor's room.
  Test inside(int token, int box, int room);
  Test is_lit(int room);
  /// For a creature.
  Test present(int token, int room);
  Test hand_is_free();
  Test is_empty(int container);
  /// For Builder::limit(), of what uses up one of the kind.
  Tests supply(ItemId kind);

  Code hold(int token);
  Code lay(int token, int room);
  Code put(int token, int box, int room);
  /// What is in it falls to the floor, if a hero held it, of `room`.
  Code destroy(int token, int room);
  /// Destroys it, if the actor held it before `triggers` and has it still.
  Code use_up(int token, int room, Code triggers);
  /// With no room, it goes to the actor.
  Code make(ItemId kind, std::optional<int> room, Making why = {}, int box = kLoose,
            bool is_veiled = false);
  /// `then` is given the token that is made.
  Code make(CreatureId kind, int room, const std::function<Code(int)>& then);
  /// As hold(), but a pile of coins becomes gold.
  Code hand_over(int token, int room);
  Code add_gold(int amount, const void* source);
  Code take_gold(int container);

 private:
  void add_item(ItemId id, ThingId placed, int home, bool is_plenty = false);
  void add_creature(CreatureId id, ThingId placed, int home, bool is_plenty = false);
  void add_contents(const ItemKind& kind);
  [[nodiscard]] std::vector<int> rooms_that_prize(const ItemKind& kind) const;
  void add_counters(Token& token, const OwnCounters& counters);
  Var own(Sort sort) { return b_.variable({.sort = sort, .token = tokens_.count()}); }
  Test leaf(Formula::Kind kind, int token, int room = 0);
  Test is_shut_away(int token);
  Test is_unveiled(int token);
  [[nodiscard]] bool may_be_in(int token, int container) const;
  /// `move` for the container, and for whatever is in it and passes `is_near`.
  Code with_contents(int token, const std::function<Test(int)>& is_near,
                     const std::function<Code(int)>& move, int depth = 0);
  Code begin_anew(int token, const OwnCounters& counters);
  Code first_free(std::span<const int> tokens, const std::function<Code(int)>& use);

  Builder& b_;
  const Survey& survey_;
  const World& world_ = survey_.world;
  List<Token>& tokens_ = b_.task.tokens;
  std::vector<int> containers_;
  std::vector<int> portables_;
  int making_ = 0;  ///< How deep in containers make() is.
};

}  // namespace world::planning
