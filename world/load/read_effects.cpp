#include <algorithm>
#include <array>

#include "world/load/draft.h"
#include "world/text/unicode.h"

namespace world {

namespace {

/// Each key of an effect's object is one effect.
class EffectReader {
 public:
  EffectReader(Draft& draft, const Value& value)
      : draft_(draft), fields_(value, keys::kEffect), target_(fields_.get("target")) {}

  Effects read() {
    read_statuses();
    // A `target` beside a status belongs to the status, so a `tell` with it goes to the room.
    const bool target_is_taken = !effects_.empty();
    if (const Value text = fields_.get("tell")) {
      effects_.push_back(
          {effect::Tell{text.text()}, target_is_taken ? EffectTarget::Default : applies_to()});
    }
    read_world();
    read_goods();
    read_bodies();
    if (const Value condition = fields_.get("if")) {
      effects_.push_back({effect::Choose{read_condition(draft_, condition),
                                         read_effects(draft_, fields_.need("then")),
                                         read_effects(draft_, fields_.get("else"))}});
    }
    // Several keys stand or fall by one throw.
    const int chance = fields_.get("chance").number();
    if (chance < 100 && effects_.size() > 1) {
      return {{effect::Choose{{}, std::move(effects_), {}}, EffectTarget::Default, chance}};
    }
    for (Effect& one : effects_) {
      one.chance = chance;
    }
    return std::move(effects_);
  }

 private:
  [[nodiscard]] bool aims_at_door() const {
    return target_.is(Json::Type::Object) ||
           (target_ && draft_.doors.contains(DoorId::of(target_.json().text())));
  }

  EffectTarget applies_to() {
    if (!applies_to_) {
      constexpr std::array<std::pair<std::string_view, EffectTarget>, 6> kAims{
          {{"hero", EffectTarget::Hero},
           {"player", EffectTarget::Hero},
           {"self", EffectTarget::Self},
           {"party", EffectTarget::Party},
           {"enemy", EffectTarget::Enemy},
           {"enemies", EffectTarget::Enemies}}};
      const std::string_view word = sets_door_ ? "" : target_.choice();
      const auto* found = std::find_if(kAims.begin(), kAims.end(),
                                       [&](const auto& one) { return one.first == word; });
      applies_to_ = found == kAims.end() ? EffectTarget::Default : found->second;
    }
    return *applies_to_;
  }

  int count() { return fields_.get("count").number(); }

  DoorId door(const Value& value) {
    const Exit* exit = read_place(draft_, value, true).second;
    return exit != nullptr ? exit->door : DoorId();
  }

  void read_new_status(const Value& status) {
    if (aims_at_door()) {
      sets_door_ = true;
      const std::string_view state = status.choice_among("locked unlocked open closed");
      effects_.push_back(
          {effect::SetDoor{door(target_), state == "locked",
                           state == "unlocked" ? std::nullopt : std::optional(state != "open")}});
      return;
    }
    const effect::AddStatus added{name_status(draft_.world, status.word()),
                                  fields_.get("duration").number()};
    if (const Value expiry = fields_.get("expiry")) {
      const std::string text = expiry.text();
      if (draft_.world.expiry_texts.emplace(added.status, text).first->second != text) {
        expiry.error("this status already has another 'expiry' text");
      }
    }
    effects_.push_back({added, applies_to()});
  }

  void read_statuses() {
    if (const Value status = fields_.get("removeStatus")) {
      effects_.push_back(
          {effect::RemoveStatus{name_status(draft_.world, status.word())}, applies_to()});
    }
    for (const Value& status : {fields_.get("statusUpdate"), fields_.get("addStatus")}) {
      if (status) {
        read_new_status(status);
      }
    }
    if (const Value name = fields_.get("counter")) {
      const Value set = fields_.get("set");
      effects_.push_back({effect::Count{name_status(draft_.world, name.word()),
                                        (set ? set : fields_.get("add")).number(), !set},
                          applies_to()});
    }
  }

  void read_reveal(const Value& value) {
    const auto thing = value.is(Json::Type::Object) ? door(value) : read_thing(draft_, value);
    if (std::holds_alternative<CreatureId>(thing)) {
      value.error("only an item or an exit can be revealed");
    }
    const auto* item = std::get_if<ItemId>(&thing);
    const auto* exit = std::get_if<DoorId>(&thing);
    effects_.push_back(item != nullptr
                           ? Effect{effect::RevealItem{*item}}
                           : Effect{effect::RevealDoor{exit != nullptr ? *exit : DoorId()}});
  }

  void read_spawn(const Value& value) {
    const auto thing = read_thing(draft_, value);
    effect::Spawn spawn{{}, count(), draft_.node_named(fields_.get("room"))};
    if (const auto* creature = std::get_if<CreatureId>(&thing)) {
      spawn.kind = *creature;
    } else if (const auto* item = std::get_if<ItemId>(&thing)) {
      spawn.kind = *item;
    } else if (thing.index() != 0) {
      value.error("only an item or a creature can be spawned");
    }
    effects_.push_back({spawn});
  }

  void read_world() {
    const World& world = draft_.world;
    if (const Value thing = fields_.get("reveal")) {
      read_reveal(thing);
    }
    if (const Value id = fields_.get("remove")) {
      effects_.push_back({effect::Remove{draft_.refer(id, world.creatures, "creature")}});
    }
    if (const Value thing = fields_.get("spawn")) {
      read_spawn(thing);
    }
    if (const Value id = fields_.get("fight")) {
      effects_.push_back({effect::Fight{draft_.refer(id, world.creatures, "creature")}});
    }
    if (const Value room = fields_.get("move")) {
      effects_.push_back({effect::Move{draft_.node_named(room)}});
    }
    if (const Value id = fields_.get("quest")) {
      effects_.push_back({effect::StartQuest{draft_.refer(id, world.quests, "quest")}});
    }
  }

  void read_goods() {
    const World& world = draft_.world;
    if (const Value id = fields_.get("take")) {
      effects_.push_back({effect::Take{draft_.refer(id, world.items, "item"), count()}});
    }
    if (const Value id = fields_.get("give")) {
      effects_.push_back(
          {effect::Give{draft_.refer(id, world.items, "item"), count()}, applies_to()});
    }
    if (const Value gold = fields_.get("gold")) {
      effects_.push_back({effect::Gold{gold.number()}, applies_to()});
    }
    if (const Value points = fields_.get("xp")) {
      effects_.push_back(
          {effect::Experience{points.number()}, target_ ? applies_to() : EffectTarget::Party});
    }
  }

  void read_bodies() {
    const World& world = draft_.world;
    if (const Value roll = fields_.get("hurt")) {
      effects_.push_back(
          {effect::Hurt{roll.roll(), fold(fields_.get("type").word())}, applies_to()});
    }
    if (const Value roll = fields_.get("heal")) {
      effects_.push_back({effect::Heal{roll.roll()}, applies_to()});
    }
    if (const Value roll = fields_.get("mana")) {
      effects_.push_back({effect::Mana{roll.roll()}, applies_to()});
    }
    for (const AffectId id : draft_.refer_all(fields_.get("cure"), world.affects, "effect")) {
      effects_.push_back({effect::Cure{id}, applies_to()});
    }
    for (const AffectId id : draft_.refer_all(fields_.get("apply"), world.affects, "effect")) {
      effects_.push_back({effect::Apply{id}, applies_to()});
    }
  }

  Draft& draft_;
  Fields fields_;
  Value target_;
  std::optional<EffectTarget> applies_to_;
  bool sets_door_ = false;
  Effects effects_;
};

}  // namespace

Effects read_effects(Draft& draft, const Value& list) {
  Effects effects;
  for (const Value& value : list.list()) {
    const Effects more = EffectReader(draft, value).read();
    if (more.empty() && value.is(Json::Type::Object)) {
      value.error(
          "an effect needs something to do, such as 'addStatus', 'statusUpdate', 'reveal' or "
          "'tell'");
    }
    effects.insert(effects.end(), more.begin(), more.end());
  }
  return effects;
}

void read_effects_later(Draft& draft, const Value& list, Effects& effects) {
  if (list) {
    draft.later.emplace_back([&draft, list, &effects] { effects = read_effects(draft, list); });
  }
}

}  // namespace world
