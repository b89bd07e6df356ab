#include "world/analysis/moves.h"

#include <algorithm>
#include <set>
#include <utility>

#include "world/keys/key.h"
#include "world/model/contains.h"
#include "world/play/advancement.h"
#include "world/play/attributes.h"
#include "world/play/dialogue.h"
#include "world/play/items.h"
#include "world/play/skills.h"
#include "world/play/triggers.h"

namespace world {

namespace {

constexpr int kMostTurnsAtOnce = 1000;

std::uint64_t kind_of(const Thing& thing) {
  if (const auto* item = std::get_if<Item>(&thing)) {
    return item->kind.value;
  }
  if (const auto* creature = std::get_if<Creature>(&thing)) {
    // A placed creature's id is a hash, and the same in every game; a serial number is not.
    return creature->id.value > UINT32_MAX ? creature->id.value : creature->kind.value;
  }
  const auto* way = std::get_if<ExitRef>(&thing);
  return way != nullptr ? 1 + static_cast<std::uint64_t>(way->direction) : 0;
}

Label label_of(std::string_view verb, std::uint64_t first = 0, std::uint64_t second = 0) {
  return hash_of({ThingId::of(verb).value, first, second});
}

class MoveList {
 public:
  MoveList(const State& state, const Relevance& relevance) : state_(state), relevance_(relevance) {}

  std::vector<Move> list() {
    if (needs_class(state_, kLoneHero)) {
      for (const ClassId id : world_.class_order) {
        add(label_of("class", id.value), order::ChooseClass{id});
      }
      return std::move(moves_);
    }
    for (std::size_t i = 1, count = replies_on_offer(state_, kLoneHero).size(); i <= count; ++i) {
      add(label_of("answer", i), order::Answer{static_cast<int>(i)});
    }
    for (const Item& item : state_.items_in(hero_.room)) {
      add_taking(item, std::nullopt);
    }
    for (const Thing& owner : trigger_owners(state_, kLoneHero)) {
      add_patterns(owner);
      std::visit([&](const auto& thing) { add_uses(thing); }, owner);
    }
    add_skills();
    if (fighting_) {
      add(label_of("flee"), turn_action::Flee{});
    } else if ((hero_.wounds > 0 || hero_.combat.mana_spent > 0) &&
               world_.rest_hp + world_.rest_mana > 0) {
      add(label_of("rest"), order::Rest{});
    }
    if (!fighting_ && has_timer()) {
      add(label_of("wait"), turn_action::Wait{});
    }
    return std::move(moves_);
  }

 private:
  /// Whether anything that matters can come of time passing.
  [[nodiscard]] bool has_timer() const {
    const auto is_timed = [&](const auto& status) {
      return status.second > 0 && relevance_.matters(status.first);
    };
    return relevance_.period() > 0 || !state_.game.waiting.empty() ||
           !state_.story(kLoneHero).pending.empty() ||
           std::any_of(state_.game.statuses.begin(), state_.game.statuses.end(), is_timed) ||
           std::any_of(hero_.statuses.begin(), hero_.statuses.end(), is_timed);
  }

  Move& add(Move move) {
    const auto same = std::find_if(moves_.begin(), moves_.end(),
                                   [&](const Move& one) { return one.label == move.label; });
    if (same != moves_.end()) {
      same->safe = same->safe && move.safe;
      return *same;
    }
    return moves_.emplace_back(std::move(move));
  }
  Move& add(Label label, Order order, bool safe = false) {
    return add({label, std::move(order), safe && !fighting_});
  }

  /// Whether every trigger and part for this verb, on all the owners, can only help.
  [[nodiscard]] bool only_helps(const std::vector<Thing>& owners, std::string_view verb) const {
    return std::all_of(owners.begin(), owners.end(), [&](const Thing& owner) {
      const auto* item = std::get_if<Item>(&owner);
      const Triggers triggers = triggers_of(state_, hero_.room, owner);
      return (item == nullptr || !is_used_up_by(world_.kind(*item), verb)) &&
             std::all_of(triggers.begin(), triggers.end(), [&](const Trigger& one) {
               return one.pattern.verb != verb || relevance_.only_helps(one);
             });
    });
  }

  [[nodiscard]] bool is_closable(const Thing& thing) const {
    const auto* item = std::get_if<Item>(&thing);
    return item != nullptr ? world_.kind(*item).is_container
                           : std::holds_alternative<ExitRef>(thing);
  }

  static bool has_drawback(const ItemKind& kind) {
    const Stats& stats = kind.stats;
    return std::any_of(kAttributes.begin(), kAttributes.end(),
                       [&](const Attribute& one) { return stats.*one.member < 0; }) ||
           std::any_of(stats.resistances.begin(), stats.resistances.end(),
                       [](const auto& one) { return one.second < 0; });
  }

  static bool is_used_up_by(const ItemKind& kind, std::string_view verb) {
    return (kind.consumable && contains(verb::kConsuming, verb)) || kind.has_part_for(verb);
  }

  /// Whether taking the item can only help. A `take` trigger might be worth saving for later.
  [[nodiscard]] bool is_plain_to_take(Item item) const {
    const ItemKind& kind = world_.kind(item);
    return kind.carry == Carry::Inventory && !(kind.damage && relevance_.weapons_differ()) &&
           relevance_.only_helps(item.kind) && !kind.answers_to(verb::kTake) && !holds_burden(item);
  }

  /// Whether there might be a reason to get rid of the item.
  [[nodiscard]] bool is_burden(Item item) const {
    return world_.kind(item).carry == Carry::Hand || !relevance_.only_helps(item.kind);
  }

  [[nodiscard]] bool holds_burden(Item item) const {
    const std::vector<Item> inside =
        world_.kind(item).is_container ? state_.contents(item) : std::vector<Item>();
    return std::any_of(inside.begin(), inside.end(),
                       [&](Item one) { return !relevance_.only_helps(one.kind); });
  }

  /// The item to drop when the inventory is full: a key whose doors are all unlocked, or else the
  /// one carried longest.
  [[nodiscard]] std::optional<Item> spare_item() const {
    if (hero_.items.size() < kMostCarried) {
      return std::nullopt;
    }
    std::map<ItemId, bool> used_up;
    for (const auto& [id, room] : world_.rooms) {
      for (const Exit& exit : room.exits) {
        used_up.emplace(exit.key, true).first->second &= !state_.is_locked(exit);
      }
    }
    const auto spare = std::find_if(hero_.items.begin(), hero_.items.end(),
                                    [&](Item one) { return used_up[one.kind]; });
    return spare != hero_.items.end() ? *spare : hero_.items.front();
  }

  void add_taking(Item item, std::optional<Item> container) {
    const ItemKind& kind = world_.kind(item);
    if (kind.carry != Carry::Never && relevance_.matters(item.kind)) {
      Move& move = add(label_of("take", item.kind.value, container ? container->kind.value : 0),
                       turn_action::Take{{item}, {}, container}, !spare_ && is_plain_to_take(item));
      const std::optional<Item> held =
          kind.carry == Carry::Hand ? state_.held_by(kLoneHero) : std::nullopt;
      move.after_dropping = held ? held : spare_;
    }
  }

  void add_handling(std::string_view verb, const Thing& what, const Thing& with = {},
                    bool safe = false) {
    add(label_of(verb, kind_of(what), kind_of(with)),
        turn_action::Handle{std::string(verb), what, with}, safe);
  }

  /// What a script's verbs need typed after them, or mean, cannot be known.
  [[nodiscard]] bool is_scripted(const Thing& owner, std::string_view verb) const {
    const Triggers triggers = triggers_of(state_, hero_.room, owner);
    return !world_.scripts.empty() &&
           std::any_of(triggers.begin(), triggers.end(), [&](const Trigger& one) {
             return one.pattern.verb == verb && !one.effects.empty() &&
                    footprint_of(one.effects.front()).call != nullptr;
           });
  }

  /// Tries a number or a phrase on each side of every test that the trigger makes of it.
  void add_typed(const Trigger& trigger, const Thing& owner) {
    std::set<int> numbers{1};
    std::set<std::string> phrases{"something"};
    const auto note = [&](const Read& read, bool /*positive*/) {
      if (read.phrases != nullptr) {
        phrases.insert(read.phrases->begin(), read.phrases->end());
      } else if (read.subject == Subject::Typed) {
        numbers.insert({std::max(0, read.least - 1), read.least,
                        read.most < kLargestNumber ? read.most + 1 : 1});
      }
    };
    each_read(world_, trigger.condition, note);
    each_effect(trigger.effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
      if (does.choice != nullptr) {
        each_read(world_, does.choice->condition, note);
      }
    });
    const std::string& verb = trigger.pattern.verb;
    for (const int number : trigger.pattern.takes == Takes::Number ? numbers : std::set<int>()) {
      add(label_of(verb, kind_of(owner), static_cast<std::uint64_t>(number) + 1),
          verb == verb::kPay
              ? TurnAction(turn_action::Tip{number, std::get<Creature>(owner)})
              : turn_action::Handle{verb, owner, {}, std::to_string(number), number});
    }
    for (const std::string& phrase :
         trigger.pattern.takes == Takes::Text ? phrases : std::set<std::string>()) {
      add(label_of(verb, kind_of(owner), ThingId::of(phrase).value),
          turn_action::Handle{verb, owner, {}, phrase});
    }
  }

  void add_pattern(const TriggerPattern& pattern, const Thing& owner) {
    for (const std::string& phrase :
         pattern.phrases.empty() ? std::vector<std::string>(1) : pattern.phrases) {
      add_pattern(pattern, owner, phrase);
    }
  }

  void add_pattern(const TriggerPattern& pattern, const Thing& owner, std::string_view phrase) {
    const std::string_view verb = pattern.verb;
    const auto* item = std::get_if<Item>(&owner);

    const Interaction interaction{kLoneHero, owner, verb, {}, {}, phrase};
    if (is_scripted(owner, verb) || !matches(state_, pattern, interaction) ||
        !would_fire(state_, interaction)) {
      return;
    }
    if (verb == verb::kSay) {
      add(label_of(verb, ThingId::of(phrase).value), order::Say{std::string(phrase)},
          only_helps(trigger_owners(state_, kLoneHero), verb));
    } else if (verb == verb::kSearch && (item == nullptr || !state_.is_at_hand(kLoneHero, owner))) {
      add(label_of(verb), turn_action::Search{},
          only_helps(trigger_owners(state_, kLoneHero), verb));
    } else if (verb.starts_with('!') ||
               (!is_nothing(owner) && !state_.is_at_hand(kLoneHero, owner))) {
      return;
    } else if (verb == verb::kExamine || (verb == verb::kRead && !is_nothing(owner))) {
      add(label_of(verb, kind_of(owner)), order::Examine{owner, verb == verb::kRead},
          only_helps({owner}, verb));
    } else if (verb != verb::kTake && verb != verb::kDrop && verb != verb::kGive &&
               (item == nullptr || world_.kind(*item).slot.empty() ||
                (verb != verb::kWear && verb != verb::kRemove))) {
      add_handling(verb, owner, {},
                   only_helps({owner}, verb) && verb != verb::kLock && verb != verb::kClose &&
                       (verb != verb::kOpen || !is_closable(owner)));
      add_aimed(pattern, owner);
    }
  }

  /// Adds moves that name a target, since that skips the thing's other triggers for the verb.
  void add_aimed(const TriggerPattern& pattern, const Thing& owner) {
    if (pattern.target.index() == 0 || only_helps({owner}, pattern.verb) || is_nothing(owner)) {
      return;
    }
    for (const Thing& with : trigger_owners(state_, kLoneHero)) {
      if (!is_nothing(with) && state_.is_at_hand(kLoneHero, with) &&
          matches(state_, pattern, {kLoneHero, owner, pattern.verb, with})) {
        add_handling(pattern.verb, owner, with);
      }
    }
  }

  void add_patterns(const Thing& owner) {
    for (const Trigger& trigger : triggers_of(state_, hero_.room, owner)) {
      if (trigger.pattern.takes != Takes::Nothing && !is_scripted(owner, trigger.pattern.verb)) {
        add_typed(trigger, owner);
      }
    }
    if (const auto* item = std::get_if<Item>(&owner)) {
      for (const TriggerPattern* pattern : relevance_.matters(item->kind)
                                               ? world_.kind(*item).patterns()
                                               : std::vector<const TriggerPattern*>()) {
        add_pattern(*pattern, owner);
      }
      return;
    }
    for (const Trigger& trigger : triggers_of(state_, hero_.room, owner)) {
      add_pattern(trigger.pattern, owner);
    }
  }

  void add_uses(std::monostate /*room*/) {}
  void add_uses(HeroId /*hero*/) {}

  void add_container(Item item) {
    const ItemKind& kind = world_.kind(item);
    // Locking an item away can matter, because `carries` and `lies` then do not count it.
    if (!kind.triggers.empty() || (kind.lock_key && holds_burden(item))) {
      for (const std::string_view verb : {verb::kClose, verb::kLock, verb::kUnlock}) {
        add_handling(verb, item);
      }
    }
    if (state_.open_state(item) != OpenState::Open) {
      add_handling(
          verb::kOpen, item, {},
          kind.triggers.empty() && relevance_.only_helps(item.kind) && !holds_burden(item));
      return;
    }
    for (const Item& inside : state_.contents(item)) {
      add_taking(inside, item);
    }
    if (state_.gold_in(item) > 0) {
      add(label_of("gold", item.kind.value), turn_action::Take{{}, {}, item});
    }
    for (const Item& carried : hero_.items) {
      // Putting a held item in a carried container frees the hand.
      const bool of_use = kind.answers_to("put") ||
                          (kind.carry != Carry::Never && world_.kind(carried).carry == Carry::Hand);
      if (of_use || is_burden(carried)) {
        add(label_of("put in", carried.kind.value, item.kind.value),
            turn_action::Put{{carried}, item})
            .discards = !of_use;
      }
    }
  }

  void add_uses(Item item) {
    const ItemKind& kind = world_.kind(item);
    if (kind.is_container) {
      add_container(item);
    }
    if (!state_.carries(kLoneHero, item)) {
      return;
    }
    if (const bool worn = contains(hero_.worn, item.id);
        !kind.slot.empty() && (!worn || has_drawback(kind) || kind.answers_to(verb::kRemove) ||
                               kind.answers_to(verb::kWear))) {
      add(label_of(worn ? "doff" : "don", item.kind.value), turn_action::Equip{{item}, !worn});
    }
    if (kind.carry == Carry::Hand || !is_plain_to_take(item) || kind.answers_to(verb::kDrop) ||
        item == spare_) {
      add(drop_move(item));
    }
  }

  void add_uses(ExitRef way) {
    const Exit* exit = state_.exit(way.room, way.direction);
    if (exit == nullptr) {
      return;
    }
    const OpenState open_state = state_.open_state(*exit);
    if (open_state != OpenState::Locked && !fighting_) {
      add(go_move(way.direction));
    }
    if (open_state == OpenState::Locked && exit->key) {
      add_handling(verb::kUnlock, way, {},
                   relevance_.only_helps(exit->door) && exit->triggers().empty());
    } else if (exit->closable && open_state != OpenState::Locked &&
               (relevance_.is_tested(exit->door) || world_.has_active_creatures)) {
      add_handling(open_state == OpenState::Open ? verb::kClose : verb::kOpen, way);
      add_handling(verb::kLock, way);
    }
  }

  void add_uses(Creature creature) {
    const CreatureKind& kind = world_.kind(creature);
    const std::uint64_t who = kind_of(creature);
    if (!kind.peaceful || world_.harm_peaceful || fighting_) {
      add(label_of("attack", who), turn_action::Attack{creature, {}});
      for (const Item& weapon : relevance_.weapons_differ() ? hero_.items : std::vector<Item>()) {
        if (world_.kind(weapon).damage) {
          add(label_of("attack", who, weapon.kind.value), turn_action::Attack{creature, weapon});
        }
      }
    }
    if (!fighting_ && (kind.dialogue || !kind.triggers.empty() || !world_.quests.empty())) {
      add(label_of("talk", who), order::Talk{creature});
    }
    for (const Item& item : hero_.items) {
      if (would_fire(state_, {kLoneHero, item, verb::kGive, creature}) ||
          would_fire(state_, {kLoneHero, creature, verb::kGive, item})) {
        add(label_of("give", item.kind.value, who), turn_action::Give{{item}, creature});
      }
      if (kind.shop && world_.kind(item).value > 0) {
        add(label_of("sell", item.kind.value, who), order::Sell{creature, {item}}).discards = true;
      }
    }
    for (const ItemId ware : kind.shop ? kind.shop->sells : std::vector<ItemId>()) {
      add(label_of("buy", ware.value, who), order::Buy{creature, ware, 1});
    }
  }

  void add_skills() {
    for (const SkillId id : skills_of(state_, {}, kLoneHero)) {
      if (why_cannot_cast(state_, hero_.room, kLoneHero, id)) {
        continue;
      }
      if (!world_.skills.at(id).is_hostile()) {
        add(label_of("cast", id.value), turn_action::Cast{id, {}});
        continue;
      }
      for (const Creature& creature : state_.creatures_in(hero_.room)) {
        add(label_of("cast", id.value, kind_of(creature)), turn_action::Cast{id, creature});
      }
    }
    const HeroClass* hero_class = class_of(state_, kLoneHero);
    for (const Branch& branch :
         hero_class != nullptr ? hero_class->branches : std::vector<Branch>()) {
      for (const SkillId id : branch.skills) {
        if (!why_cannot_learn(state_, kLoneHero, id)) {
          add(label_of("learn", id.value), order::Learn{id});
        }
      }
    }
  }

  const State& state_;
  const Relevance& relevance_;
  const World& world_ = state_.world;
  const Hero& hero_ = state_.hero(kLoneHero);
  bool fighting_ = state_.fight_of(kLoneHero) != nullptr;
  std::optional<Item> spare_ = spare_item();
  std::vector<Move> moves_;
};

}  // namespace

std::vector<Move> moves_from(const State& state, const Relevance& relevance) {
  return MoveList(state, relevance).list();
}

Move drop_move(Item item) {
  return {label_of("drop", item.kind.value), turn_action::Drop{{item}}, false, true};
}

Move go_move(Direction direction) {
  return {label_of("go", static_cast<std::uint64_t>(direction)), order::Go{direction}};
}

std::optional<action::TimeUp> due_at_once(const State& state, bool& waiting) {
  const Fight* fight = state.fight_of(kLoneHero);
  if (fight == nullptr || fight->pace == Pace::FullTurn ||
      state.game.progress.outcome != Outcome::Undecided) {
    return std::nullopt;
  }
  if (fight->pace == Pace::Round && !std::exchange(waiting, false) &&
      !state.hero(kLoneHero).automatic && !find_fighter(*fight, kLoneHero)->queued) {
    return std::nullopt;
  }
  return action::TimeUp{state.hero(kLoneHero).room, fight->turn};
}

std::vector<Event> give_order(const World& world, Game& game, const Order& order,
                              Touched* touched) {
  std::vector<Event> events = apply(world, game, action::Act{kLoneHero, order}, touched);
  bool waiting = false;
  for (int turns = 0; turns < kMostTurnsAtOnce; ++turns) {
    const std::optional<action::TimeUp> due = due_at_once({world, game}, waiting);
    if (!due) {
      break;
    }
    for (Event& event : apply(world, game, *due, touched)) {
      events.push_back(std::move(event));
    }
  }
  return events;
}

Game lone_game(const World& world, std::uint64_t seed, Touched* touched) {
  Game game(seed);
  game.progress.is_untimed = true;
  apply(world, game, action::Enter{{kLoneHero}, {"Hero"}}, touched);
  return game;
}

}  // namespace world
