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

class MoveList {
 public:
  MoveList(const State& state, HeroId id, const Relevance& relevance)
      : state_(state), id_(id), relevance_(relevance) {}

  std::vector<Move> list() {
    if (needs_class(state_, id_)) {
      for (const ClassId id : world_.class_order) {
        add(order::ChooseClass{id});
      }
      return std::move(moves_);
    }
    for (std::size_t i = 1, count = replies_on_offer(state_, id_).size(); i <= count; ++i) {
      add(order::Answer{static_cast<int>(i)});
    }
    for (const Item& item : state_.items_in(hero_.room)) {
      add_taking(item, std::nullopt);
    }
    for (const Thing& owner : trigger_owners(state_, id_)) {
      add_patterns(owner);
      std::visit([&](const auto& thing) { add_uses(thing); }, owner);
    }
    add_skills();
    add_gold();
    add_companions();
    if (fighting_) {
      add(turn_action::Flee{});
    } else if ((hero_.wounds > 0 || hero_.combat.mana_spent > 0) &&
               world_.rest_hp + world_.rest_mana > 0) {
      add(order::Rest{});
    }
    if (has_timer()) {
      add(turn_action::Wait{});
    }
    return std::move(moves_);
  }

 private:
  /// Whether anything that matters can come of time passing.
  [[nodiscard]] bool has_timer() const {
    const auto is_timed = [&](const auto& status) {
      return status.second > 0 && relevance_.matters(status.first);
    };
    return relevance_.period() > 0 || world_.has_active_creatures ||
           !hero_.combat.affects.empty() || !hero_.combat.cooldowns.empty() ||
           !state_.game.waiting.empty() || !state_.story(id_).pending.empty() ||
           std::any_of(state_.game.statuses.begin(), state_.game.statuses.end(), is_timed) ||
           std::any_of(hero_.statuses.begin(), hero_.statuses.end(), is_timed);
  }

  Move& add(Order order, bool safe = false) {
    const Label label = label_of({id_, order});
    const auto same = std::find_if(moves_.begin(), moves_.end(),
                                   [&](const Move& one) { return one.label == label; });
    if (same != moves_.end()) {
      same->safe = same->safe && safe;
      return *same;
    }
    return moves_.emplace_back(Move{label, {id_, std::move(order)}, safe && !fighting_});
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
      Move& move = add(turn_action::Take{{item}, {}, container}, !spare_ && is_plain_to_take(item));
      const std::optional<Item> held =
          kind.carry == Carry::Hand ? state_.held_by(id_) : std::nullopt;
      move.after_dropping = held ? held : spare_;
    }
  }

  void add_handling(std::string_view verb, const Thing& what, const Thing& with = {},
                    bool safe = false) {
    add(turn_action::Handle{std::string(verb), what, with}, safe);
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
      add(verb == verb::kPay
              ? TurnAction(turn_action::Tip{number, std::get<Creature>(owner)})
              : turn_action::Handle{verb, owner, {}, std::to_string(number), number});
    }
    for (const std::string& phrase :
         trigger.pattern.takes == Takes::Text ? phrases : std::set<std::string>()) {
      add(turn_action::Handle{verb, owner, {}, phrase});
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

    const Interaction interaction{id_, owner, verb, {}, {}, phrase};
    if (is_scripted(owner, verb) || !matches(state_, pattern, interaction) ||
        !would_fire(state_, interaction)) {
      return;
    }
    if (verb == verb::kSay) {
      add(order::Say{std::string(phrase)}, only_helps(trigger_owners(state_, id_), verb));
    } else if (verb == verb::kSearch && (item == nullptr || !state_.is_at_hand(id_, owner))) {
      add(turn_action::Search{}, only_helps(trigger_owners(state_, id_), verb));
    } else if (verb.starts_with('!') || (!is_nothing(owner) && !state_.is_at_hand(id_, owner))) {
      return;
    } else if (verb == verb::kExamine || (verb == verb::kRead && !is_nothing(owner))) {
      add(order::Examine{owner, verb == verb::kRead}, only_helps({owner}, verb));
    } else if (verb != verb::kTake && verb != verb::kDrop && verb != verb::kGive &&
               (item == nullptr || world_.kind(*item).slot.empty() ||
                (verb != verb::kWear && verb != verb::kRemove))) {
      add_handling(verb, owner, {},
                   only_helps({owner}, verb) && verb != verb::kLock && verb != verb::kClose &&
                       (verb != verb::kOpen || !is_closable(owner)));
      add_aimed(pattern, owner);
      add_thrown(verb, owner);
    }
  }

  /// An effect that has no target of its own lands on whoever the command names.
  void add_thrown(std::string_view verb, const Thing& owner) {
    bool can_land = false;
    for (const Trigger& trigger : triggers_of(state_, hero_.room, owner)) {
      each_effect(trigger.effects, [&](const Effect& effect, const EffectFootprint& does) {
        can_land =
            can_land || (trigger.pattern.verb == verb &&
                         effect.applies_to == EffectTarget::Default && does.scope != Scope::Game);
      });
    }
    if (!can_land || is_nothing(owner)) {
      return;
    }
    for (const Creature& creature : state_.creatures_in(hero_.room)) {
      add_handling(verb, owner, creature);
    }
    for (const HeroId other : state_.companions(id_)) {
      add_handling(verb, owner, other != id_ ? Thing(other) : Thing());
    }
  }

  /// Adds moves that name a target, since that skips the thing's other triggers for the verb.
  void add_aimed(const TriggerPattern& pattern, const Thing& owner) {
    if (pattern.target.index() == 0 || only_helps({owner}, pattern.verb) || is_nothing(owner)) {
      return;
    }
    for (const Thing& with : trigger_owners(state_, id_)) {
      if (!is_nothing(with) && state_.is_at_hand(id_, with) &&
          matches(state_, pattern, {id_, owner, pattern.verb, with})) {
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

  /// Gold is put down to be poor, or to keep it from a thief.
  void add_gold() {
    for (const int amount : relevance_.gold_to_shed(hero_.gold)) {
      add(turn_action::Drop{{}, amount}).discards = true;
    }
    if (const int lying = state_.gold_in(hero_.room); lying > 0) {
      add(turn_action::Take{.gold = lying});
    }
  }

  void add_companions() {
    const bool is_free = state_.party_mode(id_) == PartyMode::Free;
    if (hero_.following) {
      add(order::Follow{}).discards = true;
    }
    for (const HeroId other : state_.companions(id_)) {
      if (other == id_) {
        continue;
      }
      if (is_free && !hero_.following && !state_.hero(other).following) {
        add(order::Follow{other}).discards = true;
      }
      for (const Item& item : hero_.items) {
        add(turn_action::Give{{item}, other});
      }
      if (hero_.gold > 0) {
        add(turn_action::Pay{hero_.gold, other});
      }
    }
  }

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
      add(turn_action::Take{{}, {}, item});
    }
    for (const Item& carried : hero_.items) {
      // Putting a held item in a carried container frees the hand.
      const bool of_use = kind.answers_to("put") ||
                          (kind.carry != Carry::Never && world_.kind(carried).carry == Carry::Hand);
      if (!world_.kind(carried).is_container && (of_use || is_burden(carried))) {
        add(turn_action::Put{{carried}, item}).discards = !of_use;
      }
    }
  }

  void add_uses(Item item) {
    const ItemKind& kind = world_.kind(item);
    if (kind.is_container) {
      add_container(item);
    }
    if (!state_.carries(id_, item)) {
      return;
    }
    if (const bool worn = contains(hero_.worn, item.id);
        !kind.slot.empty() && (!worn || has_drawback(kind) || kind.answers_to(verb::kRemove) ||
                               kind.answers_to(verb::kWear))) {
      add(turn_action::Equip{{item}, !worn});
    }
    if (kind.carry == Carry::Hand || !is_plain_to_take(item) || kind.answers_to(verb::kDrop) ||
        item == spare_) {
      add(turn_action::Drop{{item}}).discards = true;
    }
    if (relevance_.is_worth_junking(item.kind)) {
      add(turn_action::Junk{{item}}).discards = true;
    }
  }

  void add_uses(ExitRef way) {
    const Exit* exit = state_.exit(way.room, way.direction);
    if (exit == nullptr) {
      return;
    }
    const OpenState open_state = state_.open_state(*exit);
    if (open_state != OpenState::Locked && !fighting_ && leads(state_, id_)) {
      add(order::Go{way.direction});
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
    if (!kind.peaceful || world_.harm_peaceful || fighting_) {
      add(turn_action::Attack{creature, {}});
      for (const Item& weapon : relevance_.weapons_differ() ? hero_.items : std::vector<Item>()) {
        if (world_.kind(weapon).damage) {
          add(turn_action::Attack{creature, weapon});
        }
      }
    }
    if (!fighting_ && (kind.dialogue || !kind.triggers.empty() || !world_.quests.empty())) {
      add(order::Talk{creature});
    }
    for (const Item& item : hero_.items) {
      if (would_fire(state_, {id_, item, verb::kGive, creature}) ||
          would_fire(state_, {id_, creature, verb::kGive, item})) {
        add(turn_action::Give{{item}, creature});
      }
      if (kind.shop && world_.kind(item).value > 0) {
        add(order::Sell{creature, {item}}).discards = true;
      }
    }
    for (const ItemId ware : kind.shop ? kind.shop->sells : std::vector<ItemId>()) {
      add(order::Buy{creature, ware, 1});
    }
  }

  void add_skills() {
    for (const SkillId id : skills_of(state_, {}, id_)) {
      if (why_cannot_cast(state_, hero_.room, id_, id)) {
        continue;
      }
      if (!world_.skills.at(id).is_hostile()) {
        add(turn_action::Cast{id, {}});
        continue;
      }
      for (const Creature& creature : state_.creatures_in(hero_.room)) {
        add(turn_action::Cast{id, creature});
      }
    }
    const HeroClass* hero_class = class_of(state_, id_);
    for (const Branch& branch :
         hero_class != nullptr ? hero_class->branches : std::vector<Branch>()) {
      for (const SkillId id : branch.skills) {
        if (!why_cannot_learn(state_, id_, id)) {
          add(order::Learn{id});
        }
      }
    }
  }

  const State& state_;
  HeroId id_;
  const Relevance& relevance_;
  const World& world_ = state_.world;
  const Hero& hero_ = state_.hero(id_);
  bool fighting_ = state_.fight_of(id_) != nullptr;
  std::optional<Item> spare_ = spare_item();
  std::vector<Move> moves_;
};

}  // namespace

std::vector<Move> moves_from(const State& state, HeroId id, const Relevance& relevance) {
  return MoveList(state, id, relevance).list();
}

}  // namespace world
