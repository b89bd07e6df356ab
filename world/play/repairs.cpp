#include "world/play/repairs.h"

#include <algorithm>

#include "world/model/derived_ids.h"
#include "world/play/containers.h"
#include "world/play/drafts.h"
#include "world/play/items.h"
#include "world/play/movement.h"

namespace world {
namespace {

void repair_items(Change& change, HeroId id, ItemId kind, bool gives) {
  Hero& hero = change.heroes.edit(id);
  if (gives && may_exist(change.world, Item{{}, kind}, draft_of(hero))) {
    hand_over(change, id, make_item(change, kind));
    return;
  }
  for (std::vector<Item>* owned : {&hero.items, &hero.locker}) {
    const auto found =
        std::find_if(owned->begin(), owned->end(), [&](Item one) { return one.kind == kind; });
    if (!gives && found != owned->end()) {
      erase_contents(change, *found);
      std::erase(hero.worn, found->id);
      owned->erase(found);
      return;
    }
  }
}

void repair_room(Change& change, HeroId id, RoomId room) {
  if (!change.world.rooms.contains(room) || !may_enter(change, id, room)) {
    return;
  }
  if (change.is_playing(id)) {
    transport(change, {id}, room);
  } else {
    change.heroes.edit(id).room = room;
  }
}

void forget_quest(Change& change, HeroId id, QuestId quest) {
  Story& story = change.edit_story(id);
  story.quests.erase(quest);
  story.held.erase(quest);
  story.repeats.erase(quest);
  if (const Outline* steps = find_in(change.game.outlines, steps_of(quest))) {
    for (const OutlineEntry& step : steps->entries) {
      story.spent.erase(step.kept);
    }
  }
}

}  // namespace

void repair(Change& change, const action::Repair& action) {
  using enum action::Repair::Part;
  const HeroId id = action.hero;
  if (!change.world.is_shared() || !change.game.heroes.contains(id)) {
    return;
  }
  Hero& hero = change.heroes.edit(id);
  const int amount = std::clamp(action.amount, 0, kLargestAmount);
  switch (action.part) {
    // clang-format off
    case Gold:       hero.gold = amount; break;
    case Bank:       hero.banked = amount; break;
    case Experience: hero.experience = amount; break;
    case Give:
    case Take:       repair_items(change, id, ItemId::of(action.key), action.part == Give); break;
    case Room:       repair_room(change, id, RoomId::of(action.key)); break;
    case Quest:      forget_quest(change, id, QuestId::of(action.key)); break;
      // clang-format on
  }
}

}  // namespace world
