#include "world/play/advancement.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/items.h"
#include "world/play/kits.h"
#include "world/play/triggers.h"

namespace world {

namespace {

std::optional<Item> worn_in(const State& state, HeroId id, const std::string& slot) {
  for (const Item& item : worn_by(state, id)) {
    if (state.world.kind(item).slot == slot) {
      return item;
    }
  }
  return std::nullopt;
}

void set_worn(Change& change, HeroId id, Item item, bool on) {
  std::vector<ThingId>& worn = change.heroes.edit(id).worn;
  on ? worn.push_back(item.id) : static_cast<void>(std::erase(worn, item.id));
  change.tell_room(change.hero(id).room, event::Equipped{id, item, on});
  fire(change, {id, item, on ? verb::kWear : verb::kRemove, {}});
}

bool equip_one(Change& change, HeroId id, Item item, bool on) {
  const ItemKind& kind = change.world.kind(item);
  if (!change.carries(id, item)) {
    return change.refuse(id, Refusal::NotCarried, item);
  }
  if (contains(worn_by(change, id), item) == on) {
    return change.refuse(id, on ? Refusal::AlreadyWorn : Refusal::NotWorn, item);
  }
  if (on && (kind.slot.empty() || !may_use(change, id, kind))) {
    return change.refuse(id, kind.slot.empty() ? Refusal::NotWearable : Refusal::WrongClass, item);
  }
  const std::optional<Item> other = on ? worn_in(change, id, kind.slot) : std::nullopt;
  if (is_vetoed(change, {id, item, on ? verb::kWear : verb::kRemove, {}}) ||
      (other && !equip_one(change, id, *other, false))) {
    return false;
  }
  if (change.carries(id, item)) {
    set_worn(change, id, item, on);
  }
  return true;
}

}  // namespace

void give_kit(Change& change, HeroId id, const Kit& kit) {
  Hero& hero = change.heroes.edit(id);
  const HeroId lender = hero.loan ? id : HeroId();
  hero.gold = capped(std::int64_t{hero.gold} + kit.gold);
  note_proceeds(change, id, {.lender = lender}, kit.gold);
  for (const ItemId one : kit.items) {
    const ItemKind& kind = change.world.items.at(one);
    const Item item = make_item(change, one, lender);
    if (hand_over(change, id, item) && !kind.slot.empty() && may_use(change, id, kind) &&
        !worn_in(change, id, kind.slot)) {
      hero.worn.push_back(item.id);
    }
  }
}

void choose_class(Change& change, HeroId id, ClassId chosen) {
  const HeroClass* hero_class = find_in(change.world.classes, chosen);
  if (hero_class == nullptr || !needs_class(change, id)) {
    change.refuse(id, hero_class == nullptr ? Refusal::NoSuchAnswer : Refusal::HasClass);
    return;
  }
  Hero& hero = change.heroes.edit(id);
  // A hero whose old class a reload removed gets no second kit, and keeps only the skills that the
  // new class teaches.
  if (!std::exchange(hero.hero_class, chosen)) {
    give_kit(change, id, hero_class->kit);
  }
  std::erase_if(hero.learnt, [&](SkillId skill) {
    return std::none_of(hero_class->branches.begin(), hero_class->branches.end(),
                        [&](const Branch& branch) { return contains(branch.skills, skill); });
  });
  hero.skills_missed = 0;
  change.tell(change.companions(id), event::ClassChosen{id, chosen});
}

void train(Change& change, HeroId id, ClassId chosen) {
  if (change.hero(id).hero_class == chosen) {
    return;
  }
  Hero& hero = change.heroes.edit(id);
  hero.hero_class = chosen;
  hero.learnt.clear();
  hero.skills_missed = 0;
  change.tell(change.companions(id), event::ClassChosen{id, chosen});
  for (const Item& item : worn_by(change, id)) {
    if (!may_use(change, id, change.world.kind(item))) {
      set_worn(change, id, item, false);
    }
  }
}

std::optional<Refusal> why_cannot_learn(const State& state, HeroId id, SkillId skill) {
  const HeroClass* hero_class = class_of(state, id);
  const std::vector<SkillId> known = skills_of(state, {}, id);
  const auto offers = [&](const Branch& branch) {
    const auto next = std::find_if(branch.skills.begin(), branch.skills.end(),
                                   [&](SkillId one) { return !contains(known, one); });
    return next != branch.skills.end() && *next == skill;
  };
  if (hero_class == nullptr ||
      std::none_of(hero_class->branches.begin(), hero_class->branches.end(), offers)) {
    return Refusal::CannotLearn;
  }
  if (level_of(state, id) < state.world.skills.at(skill).level) {
    return Refusal::LevelTooLow;
  }
  return skill_points(state, id) == 0 ? std::optional(Refusal::NoSkillPoints) : std::nullopt;
}

void learn(Change& change, HeroId id, SkillId skill) {
  if (const std::optional<Refusal> why = why_cannot_learn(change, id, skill)) {
    change.refuse(id, *why);
    return;
  }
  Hero& hero = change.heroes.edit(id);
  hero.learnt.push_back(skill);
  // If this spent the point of a skill that the files no longer define, forget that skill, so that
  // the point is not used twice.
  if (const auto lost =
          std::find_if(hero.learnt.begin(), hero.learnt.end(),
                       [&](SkillId one) { return !change.world.skills.contains(one); });
      lost != hero.learnt.end() && std::ssize(hero.learnt) >= level_of(change, id)) {
    hero.learnt.erase(lost);
    hero.skills_missed = std::max(0, hero.skills_missed - 1);
  }
  change.tell(change.companions(id), event::Learnt{id, skill});
}

bool equip(Change& change, HeroId id, const turn_action::Equip& turn_action) {
  return do_each(turn_action.items,
                 [&](Item item) { return equip_one(change, id, item, turn_action.on); });
}

bool take_off(Change& change, HeroId id, Item item) {
  return !contains(worn_by(change, id), item) ||
         (equip_one(change, id, item, false) && change.carries(id, item));
}

}  // namespace world
