#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "world/load/draft.h"
#include "world/save/json_writer.h"
#include "world/text/unicode.h"

namespace world {

namespace {

constexpr int kMostWaits = 100;

/// What follows an effect: in its own list, and then in the lists around that.
struct Rest {
  std::span<const Value> steps;
  const Rest* outer = nullptr;
  int& waits;  ///< So far, in the outermost list.

  [[nodiscard]] std::string json() const {
    JsonWriter writer;
    writer.begin_array();
    for (const Rest* rest = this; rest != nullptr; rest = rest->outer) {
      for (const Value& step : rest->steps) {
        writer.copy(step.json());
      }
    }
    writer.end_array();
    return writer.text();
  }
};

Effects read_list(const Lookup& lookup, const Value& list, const Rest& outer);

/// Each key of an effect's object is one effect.
class EffectReader {
 public:
  EffectReader(const Lookup& lookup, const Value& value, const Rest& rest)
      : lookup_(lookup),
        rest_(rest),
        fields_(value, keys::kEffect),
        target_(fields_.get("target")) {}

  Effects read() {
    read_statuses();
    read_texts();
    read_world();
    read_creatures();
    read_goods();
    read_standing();
    read_bodies();
    read_call();
    const Value condition = fields_.get("if");
    if (condition) {
      // Each hero of a crowd waits alone, and what follows the choice does not wait at all.
      const Rest alone{{}, nullptr, rest_.waits};
      const Rest& rest = crowd() == EffectTarget::Default ? rest_ : alone;
      effects_.push_back({effect::Choose{read_condition(lookup_, condition),
                                         read_list(lookup_, fields_.need("then"), rest),
                                         read_list(lookup_, fields_.get("else"), rest)},
                          crowd()});
    }
    read_wait(static_cast<bool>(condition));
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
           (target_ && lookup_.world.named_doors.contains(DoorId::of(lookup_.world.current_key(
                           Category::Door, std::string(target_.json().text())))));
  }

  EffectTarget applies_to() {
    if (!applies_to_) {
      constexpr std::array<std::pair<std::string_view, EffectTarget>, 11> kAims{
          {{"hero", EffectTarget::Hero},
           {"player", EffectTarget::Hero},
           {"self", EffectTarget::Self},
           {"party", EffectTarget::Party},
           {"enemy", EffectTarget::Enemy},
           {"enemies", EffectTarget::Enemies},
           {"holder", EffectTarget::Holder},
           {"others", EffectTarget::Others},
           {"everyone", EffectTarget::Everyone},
           {"zone", EffectTarget::Zone},
           {"world", EffectTarget::World}}};
      const std::string_view word = sets_door_ ? "" : target_.choice();
      const auto* found = std::find_if(kAims.begin(), kAims.end(),
                                       [&](const auto& one) { return one.first == word; });
      applies_to_ = found == kAims.end() ? EffectTarget::Default : found->second;
    }
    return *applies_to_;
  }

  /// For an effect that is otherwise always the actor's.
  EffectTarget crowd() {
    return !aims_at_door() && needs_no_actor(applies_to()) ? applies_to() : EffectTarget::Default;
  }

  int count() { return fields_.get("count").number(); }

  DoorId door(const Value& value) {
    const Exit* exit = lookup_.place(value, true).second;
    return exit != nullptr ? exit->door : DoorId();
  }

  void read_new_status(const Value& status) {
    if (aims_at_door()) {
      sets_door_ = true;
      const std::string_view state = status.choice_among("locked unlocked open closed");
      const auto [room, exit] = lookup_.place(target_, true);
      effects_.push_back({effect::SetDoor{
          exit != nullptr ? exit->door : DoorId(), state == "locked",
          state == "unlocked" ? std::nullopt : std::optional(state != "open"), room}});
      return;
    }
    const effect::AddStatus added{lookup_.status(status), fields_.get("duration").number()};
    if (const Value expiry = fields_.get("expiry")) {
      const std::string text = expiry.text();
      if (lookup_.draft == nullptr) {
        if (!lookup_.world.expiry_texts.contains(added.status)) {
          expiry.error("only a world's JSON can give a status its 'expiry' text");
        }
      } else if (lookup_.draft->world.expiry_texts.emplace(added.status, text).first->second !=
                 text) {
        expiry.error("this status already has another 'expiry' text");
      }
    }
    effects_.push_back({added, applies_to()});
  }

  void read_statuses() {
    if (const Value status = fields_.get("removeStatus")) {
      effects_.push_back({effect::RemoveStatus{lookup_.status(status)}, applies_to()});
    }
    for (const Value& status : {fields_.get("statusUpdate"), fields_.get("addStatus")}) {
      if (status) {
        read_new_status(status);
      }
    }
    if (const Value name = fields_.get("counter")) {
      const Value set = fields_.get("set");
      effects_.push_back(
          {effect::Count{lookup_.status(name), (set ? set : fields_.get("add")).number(), !set},
           applies_to()});
    }
  }

  void read_texts() {
    if (const Value text = fields_.get("tell")) {
      const bool has_room = !fields_.get("spawn") && !fields_.get("send");
      // A `target` beside a status belongs to the status, so a `tell` with it goes to the room.
      effects_.push_back(
          {effect::Tell{text.text(), has_room ? lookup_.room(fields_.get("room")) : RoomId(),
                        lookup_.zone(fields_.get("zone"))},
           effects_.empty() ? applies_to() : crowd()});
    }
    if (const Value text = fields_.get("say")) {
      effects_.push_back({effect::Say{text.text(), false}});
    }
    if (const Value text = fields_.get("emote")) {
      effects_.push_back({effect::Say{text.text(), true}});
    }
  }

  void read_wait(bool has_condition) {
    const Value points = fields_.get("wait");
    const Value seconds = fields_.get("pause");
    const Value& length = points ? points : seconds;
    if (!length) {
      return;
    }
    if ((points && seconds) || has_condition) {
      length.key_error("put this in an object of its own, so that it is clear what waits for it");
    }
    if (++rest_.waits == kMostWaits + 1) {
      length.key_error(fmt::format("a list of effects can wait at most {} times", kMostWaits));
    }
    lookup_.use(&Uses::undo);
    effects_.push_back(
        {effect::Wait{length.number(), !points, rest_.waits > kMostWaits ? "" : rest_.json()}});
  }

  void read_call() {
    const Value name = fields_.get("call");
    if (!name) {
      return;
    }
    const effect::Call call{name.word()};
    Suggestion suggestion(call.function);
    bool found = false;
    for (const auto& [id, script] : lookup_.world.scripts) {
      found = found || script.functions.contains(call.function);
      suggestion.consider_all(script.functions);
    }
    if (!found) {
      name.error("no script has a function " + quote(call.function) + suggestion.hint());
    }
    effects_.push_back({call, crowd()});
  }

  void read_creatures() {
    const Value sent = fields_.get("send");
    if (sent) {
      effects_.push_back(
          {effect::Send{lookup_.creature(sent), lookup_.room(fields_.need("room"))}});
    }
    const Value pet = fields_.get("pet");
    if (pet) {
      lookup_.use(&Uses::undo);
      effects_.push_back({effect::Tame{lookup_.creature(pet)}, crowd()});
    }
    if ((sent || pet) && lookup_.draft != nullptr) {
      lookup_.draft->world.has_active_creatures = true;
    }
  }

  void read_reveal(const Value& value) {
    const auto thing = value.is(Json::Type::Object) ? door(value) : lookup_.thing(value);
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
    const auto thing = lookup_.thing(value);
    effect::Spawn spawn{{}, count(), lookup_.room(fields_.get("room"))};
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
    if (const Value thing = fields_.get("reveal")) {
      read_reveal(thing);
    }
    if (const Value id = fields_.get("remove")) {
      const bool is_self =
          id.word() == "self" && !lookup_.world.creatures.contains(CreatureId::of("self"));
      effects_.push_back(is_self ? Effect{effect::RemoveSelf{}}
                                 : Effect{effect::Remove{lookup_.creature(id)}});
    }
    if (const Value thing = fields_.get("spawn")) {
      read_spawn(thing);
    }
    if (const Value id = fields_.get("fight")) {
      effects_.push_back({effect::Fight{lookup_.creature(id)}, crowd()});
    }
    if (const Value room = fields_.get("move")) {
      effects_.push_back({effect::Move{lookup_.room(room)}, crowd()});
    }
    if (const Value id = fields_.get("quest")) {
      effects_.push_back({effect::StartQuest{lookup_.quest(id)}, crowd()});
    }
    if (const Value id = fields_.get("play")) {
      if (!lookup_.world.is_shared()) {
        id.key_warning("'play' has no effect unless 'mode' is 'shared'");
      }
      lookup_.use(&Uses::undo);
      effects_.push_back({effect::Play{id.word()}, crowd()});
    }
  }

  void read_goods() {
    if (const Value id = fields_.get("take")) {
      effects_.push_back({effect::Take{lookup_.item(id), count()}, crowd()});
    }
    if (const Value id = fields_.get("give")) {
      effects_.push_back({effect::Give{lookup_.item(id), count()}, applies_to()});
    }
    if (const Value gold = fields_.get("gold")) {
      effects_.push_back({effect::Gold{gold.number()}, applies_to()});
    }
    if (const Value points = fields_.get("xp")) {
      effects_.push_back(
          {effect::Experience{points.number()}, target_ ? applies_to() : EffectTarget::Party});
    }
  }

  void read_standing() {
    if (const Value id = fields_.get("class")) {
      effects_.push_back({effect::Train{lookup_.hero_class(id)}, applies_to()});
    }
    if (const Value text = fields_.get("title")) {
      if (!lookup_.world.is_shared()) {
        text.key_warning("'title' has no effect unless 'mode' is 'shared'");
      }
      effects_.push_back({effect::Title{text.word()}, applies_to()});
    }
    if (const Value name = fields_.get("checkpoint")) {
      if (lookup_.world.is_shared()) {
        name.key_warning("a shared world is never lost, so 'checkpoint' has no effect");
      }
      effects_.push_back({effect::Checkpoint{name.word()}});
    }
  }

  void read_bodies() {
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
    for (const Value& id : fields_.get("cure").list()) {
      effects_.push_back({effect::Cure{lookup_.affect(id)}, applies_to()});
    }
    for (const Value& id : fields_.get("apply").list()) {
      effects_.push_back({effect::Apply{lookup_.affect(id)}, applies_to()});
    }
  }

  const Lookup& lookup_;
  const Rest& rest_;
  Fields fields_;
  Value target_;
  std::optional<EffectTarget> applies_to_;
  bool sets_door_ = false;
  Effects effects_;
};

Effects read_one(const Lookup& lookup, const Value& value, const Rest& rest) {
  Effects effects = EffectReader(lookup, value, rest).read();
  if (effects.empty() && value.is(Json::Type::Object)) {
    value.error(
        "an effect needs something to do, such as 'addStatus', 'statusUpdate', 'reveal' or "
        "'tell'");
  }
  return effects;
}

Effects read_list(const Lookup& lookup, const Value& list, const Rest& outer) {
  Effects effects;
  const std::vector<Value> values = list.list();
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Effects more =
        read_one(lookup, values[i], {std::span(values).subspan(i + 1), &outer, outer.waits});
    effects.insert(effects.end(), more.begin(), more.end());
  }
  return effects;
}

}  // namespace

Effects read_effects(const Lookup& lookup, const Value& list) {
  int waits = 0;
  return read_list(lookup, list, {{}, nullptr, waits});
}

Effects read_effect_step(const Lookup& lookup, const Value& step, std::span<const Value> later) {
  int waits = 0;
  return read_one(lookup, step, {later, nullptr, waits});
}

void read_effects_later(Draft& draft, const Value& list, Effects& effects) {
  if (list) {
    draft.later.emplace_back([&draft, list, &effects] { effects = read_effects(draft, list); });
  }
}

}  // namespace world
