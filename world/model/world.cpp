#include "world/model/world.h"

#include <algorithm>

namespace world {

World::World() = default;
World::World(const World&) = default;
World::World(World&&) noexcept = default;
World::~World() = default;

ZoneId World::if_draft(ZoneId zone) const {
  const Zone* found = uses.drafts ? find_in(zones, zone) : nullptr;
  return found != nullptr && found->draft ? zone : ZoneId();
}

ZoneId World::draft_at(RoomId room_id) const {
  const Room* found = uses.drafts ? find_in(rooms, room_id) : nullptr;
  return found != nullptr ? if_draft(found->zone) : ZoneId();
}

bool World::defines(Category category, std::string_view key) const {
  const std::uint64_t hash = RoomId::of(key).value;
  switch (category) {
    // clang-format off
    case Category::Room:     return rooms.contains({hash});
    case Category::Item:     return items.contains({hash});
    case Category::Npc:      return creatures.contains({hash});
    case Category::Door:     return named_doors.contains({hash});
    case Category::Quest:    return quests.contains({hash});
    case Category::Dialogue: return dialogues.contains({hash});
    case Category::Class:    return classes.contains({hash});
    case Category::Skill:    return skills.contains({hash});
    case Category::Affect:   return affects.contains({hash});
    case Category::Loot:     return loot.contains({hash});
    case Category::Level:    return levels.contains({hash});
    case Category::Zone:     return zones.contains({hash});
    case Category::Game:     return key.empty();
    case Category::Node:     return false;
    case Category::Encounter: break;
      // clang-format on
  }
  return std::any_of(encounters.begin(), encounters.end(),
                     [&](const Encounter& one) { return one.key == key; });
}

std::string World::current_key(Category category, const std::string& key) const {
  const auto found = renames.lower_bound({category, key, ""});
  return found != renames.end() && found->category == category && found->from == key ? found->to
                                                                                     : key;
}

std::vector<const TriggerPattern*> ItemKind::patterns() const {
  std::vector<const TriggerPattern*> all;
  all.reserve(triggers.size() + parts.size());
  for (const Trigger& trigger : triggers) {
    all.push_back(&trigger.pattern);
  }
  for (const Part& part : parts) {
    for (const TriggerPattern& pattern : part.patterns) {
      all.push_back(&pattern);
    }
  }
  return all;
}

bool ItemKind::answers_to(std::string_view verb) const {
  return std::any_of(triggers.begin(), triggers.end(),
                     [&](const Trigger& one) { return one.pattern.verb == verb; }) ||
         has_part_for(verb);
}

bool ItemKind::has_part_for(std::string_view verb) const {
  return std::any_of(parts.begin(), parts.end(), [&](const Part& part) {
    return std::any_of(part.patterns.begin(), part.patterns.end(),
                       [&](const TriggerPattern& pattern) { return pattern.verb == verb; });
  });
}

const Exit::Fittings& Exit::fitted() const {
  static const Fittings none;
  return fittings ? *fittings : none;
}

const Exit* Room::exit(Direction direction) const {
  for (const Exit& one : exits) {
    if (one.direction == direction) {
      return &one;
    }
  }
  return nullptr;
}

}  // namespace world
