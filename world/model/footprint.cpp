#include "world/model/footprint.h"

#include <algorithm>
#include <stdexcept>

namespace world {

namespace {

// Neither visitor has a catch-all, so an effect or a condition that is left out does not compile.

struct WritesOf {
  using enum Subject;
  using enum Write::Trend;

  /// Statuses and counters are the game's unless the effect has a target.
  Scope owner;
  EffectTarget applies_to;

  static EffectFootprint writes(Scope scope, Write one) { return {scope, {one}, 1}; }
  static EffectFootprint writes(Scope scope, Write one, Write other) {
    return {scope, {one, other}, 2};
  }

  EffectFootprint operator()(const effect::AddStatus& e) const {
    const Write added{Status, Raises, e.status.value};
    return e.duration == 0 ? writes(owner, added)
                           : writes(owner, added, {Status, Lowers, e.status.value});
  }
  EffectFootprint operator()(const effect::RemoveStatus& e) const {
    return writes(owner, {Status, Lowers, e.status.value});
  }
  EffectFootprint operator()(const effect::Count& e) const {
    const Write::Trend added = e.amount < 0 ? Lowers : Raises;
    return writes(owner, {Counter, e.adds ? added : Sets, e.counter.value});
  }
  EffectFootprint operator()(const effect::SetDoor& e) const {
    const Write lock{DoorUnlocked, e.locked ? Lowers : Raises, e.door.value};
    return e.closed
               ? writes(Scope::Game, lock, {DoorOpen, *e.closed ? Lowers : Raises, e.door.value})
               : writes(Scope::Game, lock);
  }
  EffectFootprint operator()(const effect::RevealItem& e) const {
    return writes(Scope::Game, {ItemShown, Raises, e.item.value});
  }
  EffectFootprint operator()(const effect::RevealDoor& e) const {
    return writes(Scope::Game, {DoorShown, Raises, e.door.value});
  }
  EffectFootprint operator()(const effect::Tell& e) const {
    return {.scope = applies_to == EffectTarget::Hero ? Scope::Party : Scope::Game,
            .text = &e.text};
  }
  EffectFootprint operator()(const effect::Give& e) const {
    return writes(applies_to == EffectTarget::Party ? Scope::Hero : Scope::Party,
                  {ItemCarried, Raises, e.item.value, e.count});
  }
  EffectFootprint operator()(const effect::Take& e) const {
    return writes(Scope::Party, {ItemCarried, Lowers, e.item.value});
  }
  EffectFootprint operator()(const effect::Spawn& e) const {
    const auto* item = std::get_if<ItemId>(&e.kind);
    return writes(Scope::Game, item != nullptr
                                   ? Write{ItemLying, Raises, item->value, e.count}
                                   : Write{CreaturePresent, Raises,
                                           std::get<CreatureId>(e.kind).value, e.count});
  }
  EffectFootprint operator()(const effect::Remove& e) const {
    return writes(Scope::Game, {CreatureDead, Raises, e.creature.value});
  }
  EffectFootprint operator()(const effect::Fight& e) const {
    return writes(Scope::Hero, {CreatureProvoked, Raises, e.creature.value});
  }
  EffectFootprint operator()(const effect::Move& e) const {
    return writes(Scope::Party, {HeroInRoom, Raises, e.room.value});
  }
  EffectFootprint operator()(const effect::Gold& e) const {
    return writes(Scope::Hero, {Gold, e.amount < 0 ? Lowers : Raises});
  }
  EffectFootprint operator()(const effect::Experience& /*e*/) const {
    return writes(Scope::Hero, {Level, Raises});
  }
  EffectFootprint operator()(const effect::Hurt& e) const {
    EffectFootprint footprint = writes(Scope::Hero, {Health, Lowers});
    footprint.damage_type = &e.type;
    return footprint;
  }
  EffectFootprint operator()(const effect::Heal& /*e*/) const {
    return writes(Scope::Hero, {Health, Raises});
  }
  EffectFootprint operator()(const effect::Mana& /*e*/) const {
    return writes(Scope::Hero, {Mana, Raises});
  }
  EffectFootprint operator()(const effect::Apply& e) const {
    return writes(Scope::Hero, {Affect, Raises, e.affect.value});
  }
  EffectFootprint operator()(const effect::Cure& e) const {
    return writes(Scope::Hero, {Affect, Lowers, e.affect.value});
  }
  EffectFootprint operator()(const effect::StartQuest& e) const {
    return writes(Scope::Party, {QuestStarted, Raises, e.quest.value});
  }
  EffectFootprint operator()(const effect::Choose& e) const { return {.choice = &e}; }
  EffectFootprint operator()(const effect::Say& e) const { return {.text = &e.text}; }
  EffectFootprint operator()(const effect::Wait& e) const { return {.wait = &e}; }
  EffectFootprint operator()(const effect::Call& e) const { return {.call = &e}; }
  EffectFootprint operator()(const effect::Send& e) const {
    return writes(Scope::Game, {CreaturePresent, Sets, e.creature.value});
  }
  EffectFootprint operator()(const effect::Tame& e) const {
    const std::uint64_t id = e.creature.value;
    // One that is itself tamed counts as dead.
    return {Scope::Hero,
            {{{Pet, Raises, id}, {CreaturePresent, Raises, id}, {CreatureDead, Raises, id}}},
            3};
  }
  EffectFootprint operator()(const effect::Play& /*e*/) const { return {.scope = Scope::Party}; }
  EffectFootprint operator()(const effect::Train& e) const {
    return writes(Scope::Hero, {Class, Sets, e.id.value});
  }
  EffectFootprint operator()(const effect::Title& e) const {
    EffectFootprint footprint = writes(Scope::Hero, {Standing, Raises});
    footprint.text = &e.text;
    return footprint;
  }
  EffectFootprint operator()(const effect::Checkpoint& e) const { return {.text = &e.name}; }
  /// It has no id, since only the trigger knows its owner.
  EffectFootprint operator()(const effect::RemoveSelf& /*e*/) const {
    return writes(Scope::Game, {ItemCarried, Lowers}, {CreatureDead, Raises});
  }
};

struct ReadsOf {
  using enum Subject;
  using enum Read::Wants;

  const World& world;

  [[noreturn]] static TestFootprint is_no_test() {
    throw std::logic_error("all, any and not have no footprint of their own");
  }

  TestFootprint operator()(const when::All& /*parts*/) const { is_no_test(); }
  TestFootprint operator()(const when::Any& /*parts*/) const { is_no_test(); }
  TestFootprint operator()(const when::None& /*parts*/) const { is_no_test(); }
  TestFootprint operator()(const when::Health& t) const {
    return {t.of ? Scope::Game : Scope::Hero,
            {{.subject = Health,
              .wants = Range,
              .room = t.of ? t.of->room : RoomId(),
              .creature = t.of}}};
  }
  TestFootprint operator()(const when::Dead& t) const {
    TestFootprint footprint;
    for (const Placement& one : t.all) {
      footprint.reads.push_back(
          {CreatureDead, High, one.creature.kind.value, one.room, nullptr, one});
    }
    return footprint;
  }
  TestFootprint operator()(const when::In& t) const {
    return {Scope::Party, {{HeroInRoom, High, t.room.value, t.room}}};
  }
  TestFootprint operator()(const when::Occupied& t) const {
    return {Scope::Game,
            {{.subject = HeroInRoom, .id = t.room.value, .room = t.room, .least = t.count}}};
  }
  /// It also holds if the acting hero has the status.
  TestFootprint operator()(const when::Status& t) const {
    return {Scope::Game, {{Status, High, t.status.value}}};
  }
  TestFootprint operator()(const when::Counter& t) const {
    return {t.on_hero ? Scope::Hero : Scope::Game,
            {{.subject = Counter,
              .wants = Range,
              .id = t.counter.value,
              .least = t.least,
              .most = t.most}}};
  }
  TestFootprint operator()(const when::Door& t) const {
    const Exit* exit = world.room(t.way.room).exit(t.way.direction);
    return {Scope::Game,
            {{t.open_state == OpenState::Locked ? DoorUnlocked : DoorOpen, Low, exit->door.value,
              t.way.room, exit}}};
  }
  TestFootprint operator()(const when::Carries& t) const {
    return {t.hero_only ? Scope::Hero : Scope::Party,
            {{.subject = ItemCarried, .id = t.item.value, .least = t.count}}};
  }
  TestFootprint operator()(const when::Lies& t) const {
    return {t.room ? Scope::Game : Scope::Party,
            {{.subject = ItemLying, .id = t.item.value, .room = t.room, .least = t.count}}};
  }
  TestFootprint operator()(const when::Quest& t) const {
    const std::uint64_t id = t.quest.value;
    if (t.stage == QuestStage::Active) {
      return {Scope::Party, {{QuestStarted, High, id}, {QuestDone, Low, id}}};
    }
    return {
        Scope::Party,
        {t.stage == QuestStage::Done ? Read{QuestDone, High, id} : Read{QuestStarted, Low, id}}};
  }
  TestFootprint operator()(const when::Gold& t) const {
    return {Scope::Hero, {{.subject = Gold, .least = t.least}}};
  }
  TestFootprint operator()(const when::Level& /*t*/) const { return {Scope::Hero, {{Level}}}; }
  TestFootprint operator()(const when::Class& t) const {
    return {Scope::Hero, {{Class, High, t.id.value}}};
  }
  TestFootprint operator()(const when::Affected& t) const {
    return {Scope::Hero, {{Affect, High, t.affect.value}}};
  }
  TestFootprint operator()(const when::Hour& /*t*/) const { return {Scope::Game, {{Hour, Range}}}; }
  TestFootprint operator()(const when::Number& t) const {
    return {Scope::Game, {{.subject = Typed, .wants = Range, .least = t.least, .most = t.most}}};
  }
  TestFootprint operator()(const when::Text& t) const {
    return {Scope::Game, {{.subject = Typed, .wants = Range, .phrases = &t.phrases}}};
  }
  TestFootprint operator()(const when::Pet& t) const {
    return {Scope::Hero, {{Pet, High, t.creature.value}}};
  }
  static TestFootprint standing() { return {Scope::Hero, {{Standing}}}; }
  TestFootprint operator()(const when::Won& /*t*/) const { return standing(); }
  TestFootprint operator()(const when::Achieved& /*t*/) const { return standing(); }
  TestFootprint operator()(const when::Banked& /*t*/) const { return standing(); }
  TestFootprint operator()(const when::Channel& /*t*/) const { return standing(); }
};

}  // namespace

bool EffectFootprint::raises(Subject subject, std::optional<std::uint64_t> id) const {
  return std::any_of(writes().begin(), writes().end(), [&](const Write& one) {
    return one.raises(subject) && one.id == id.value_or(one.id);
  });
}

bool EffectFootprint::lowers(Subject subject, std::optional<std::uint64_t> id) const {
  return std::any_of(writes().begin(), writes().end(), [&](const Write& one) {
    return one.lowers(subject) && one.id == id.value_or(one.id);
  });
}

EffectFootprint footprint_of(const Effect& effect) {
  return std::visit(WritesOf{effect.applies_to == EffectTarget::Default ? Scope::Game : Scope::Hero,
                             effect.applies_to},
                    effect.what);
}

bool needs_actor(const Effect& effect) {
  const EffectFootprint does = footprint_of(effect);
  const bool tends_self =
      effect.applies_to == EffectTarget::Self &&
      (std::holds_alternative<effect::Count>(effect.what) || does.raises(Subject::Health) ||
       does.raises(Subject::Mana) || does.raises(Subject::Affect) || does.lowers(Subject::Affect));
  return does.scope != Scope::Game && !needs_no_actor(effect.applies_to) && !tends_self;
}

TestFootprint footprint_of(const World& world, const Condition& test) {
  return std::visit(ReadsOf{world}, test.test);
}

void each_effect(const Effects& effects,
                 const std::function<void(const Effect&, const EffectFootprint&)>& visit) {
  for (const Effect& effect : effects) {
    const EffectFootprint footprint = footprint_of(effect);
    visit(effect, footprint);
    if (footprint.choice != nullptr) {
      each_effect(footprint.choice->then, visit);
      each_effect(footprint.choice->otherwise, visit);
    }
  }
}

void each_test(const Condition& condition, const std::function<void(const Condition&, bool)>& visit,
               bool positive) {
  const std::vector<Condition>* parts = parts_of(condition);
  if (parts == nullptr) {
    visit(condition, positive);
    return;
  }
  for (const Condition& part : *parts) {
    each_test(part, visit, positive != std::holds_alternative<when::None>(condition.test));
  }
}

void each_required(const Condition& condition,
                   const std::function<void(const Condition&, bool positive)>& visit) {
  const std::vector<Condition>* parts = parts_of(condition);
  if (parts == nullptr) {
    visit(condition, true);
  }
  for (const Condition& part :
       parts != nullptr ? std::span(*parts) : std::span<const Condition>()) {
    if (std::holds_alternative<when::All>(condition.test)) {
      each_required(part, visit);
    } else if (std::holds_alternative<when::None>(condition.test) && parts_of(part) == nullptr) {
      visit(part, false);
    }
  }
}

void each_read(const World& world, const Condition& condition,
               const std::function<void(const Read&, bool)>& visit) {
  each_test(condition, [&](const Condition& test, bool positive) {
    for (const Read& read : footprint_of(world, test).reads) {
      visit(read, positive);
    }
  });
}

const std::vector<Condition>* parts_of(const Condition& condition) {
  if (const auto* all = std::get_if<when::All>(&condition.test)) {
    return &all->parts;
  }
  if (const auto* any = std::get_if<when::Any>(&condition.test)) {
    return &any->parts;
  }
  const auto* none = std::get_if<when::None>(&condition.test);
  return none != nullptr ? &none->parts : nullptr;
}

}  // namespace world
