#include "world/load/draft.h"

namespace world {
namespace {

void read_schedule(const World& world, const Value& value, Zone& zone) {
  if (value && !world.is_shared()) {
    value.key_warning("'respawn' has no effect unless 'mode' is 'shared'");
  }
  Fields fields(value, keys::kZoneRespawn);
  zone.respawn_seconds = fields.get("seconds").number();
  if (const std::string_view when = fields.get("when").choice();
      when == "empty" || when == "never") {
    zone.respawn_when = when == "empty" ? RespawnWhen::Empty : RespawnWhen::Never;
  }
}

void enrol(World& world, Room& room, ZoneId zone) {
  room.zone = zone;
  for (const Exit& exit : room.exits) {
    if (exit.closable || exit.locked || exit.hidden) {
      world.door_zones.emplace(exit.door, zone);
    }
  }
  for (const Item& item : room.items) {
    if (const ItemKind* kind = find_in(world.items, item.kind);
        kind != nullptr && kind->is_container) {
      world.container_zones.emplace(item.id, zone);
    }
  }
}

ZoneId zone_of_file(const World& world, const std::string& name) {
  const std::set<ZoneId>* zones = find_in(world.file_zones, name);
  return zones != nullptr && zones->size() == 1 ? *zones->begin() : ZoneId();
}

ZoneId draft_of_file(const World& world, const std::string& name) {
  return world.if_draft(zone_of_file(world, name));
}

void list_published_statuses(Draft& draft) {
  World& world = draft.world;
  for (const auto& [file, status] : draft.status_uses) {
    if (!draft_of_file(world, file->name)) {
      world.published_statuses.insert(status);
    }
  }
  for (const auto& [id, script] : world.scripts) {
    if (!draft_of_file(world, script.path)) {
      for (const std::string& name : script.strings) {
        world.published_statuses.insert(StatusId::of(name));
      }
    }
  }
}

/// The door at a draft's border may have its key inside.
void check_draft_things(const Draft& draft) {
  for (const auto& [use, draft_of_thing] : draft.thing_uses) {
    if (const ZoneId zone = draft_of_thing();
        zone && bare(use.json().key()) != "key" &&
        zone != draft_of_file(draft.world, use.source().name)) {
      use.error(quote(use.word()) + " belongs to the draft zone " +
                quote(draft.world.zones.at(zone).key) +
                ", and cannot be used outside it until it is published");
    }
  }
}

void mark_draft_borders(World& world) {
  for (const RoomId id : world.room_order) {
    const ZoneId here = world.draft_at(id);
    for (Exit& exit : world.rooms.at(id).exits) {
      const ZoneId there = world.draft_at(exit.to);
      exit.crosses_draft = there != here;
      exit.into_draft = there && there != here;
    }
  }
}

}  // namespace

Builders read_builders(Fields& fields) {
  Builders builders;
  if (const Value list = fields.get("builders")) {
    builders.emplace();
    for (const Value& name : list.list()) {
      builders->push_back(name.word());
    }
  }
  return builders;
}

void mark_zones(Draft& draft, const std::vector<Value>& quests) {
  World& world = draft.world;
  for (const auto& [file, script] : draft.script_uses) {
    const ZoneId zone = zone_of_file(world, file->name);
    world.file_zones[script->name].insert(zone);
  }
  if (!world.uses.drafts) {
    return;
  }
  for (const auto& [id, value] : draft.items) {
    world.items.at(id).draft = draft_of_file(world, value.source().name);
  }
  for (const auto& [id, value] : draft.creatures) {
    world.creatures.at(id).draft = draft_of_file(world, value.source().name);
  }
  for (const Value& value : quests) {
    world.quests.at(QuestId::of(value.key())).draft = draft_of_file(world, value.source().name);
  }
  check_draft_things(draft);
  list_published_statuses(draft);
  mark_draft_borders(world);
  if (world.draft_at(world.start)) {
    draft.node(world.start).error("heroes start in this room, so its zone cannot be a draft");
  }
}

void read_zones(Draft& draft, const std::vector<Value>& zones) {
  World& world = draft.world;
  std::unordered_map<const Source*, ZoneId> by_file;
  std::unordered_map<ZoneId, Value> defined;
  for (const Value& value : zones) {
    // An id alone puts one more file into a zone that another defines.
    if (value.is(Json::Type::String) || value.is(Json::Type::Number)) {
      by_file[&value.source()] = draft.refer(value, world.zones, "zone");
      continue;
    }
    Fields fields(value, keys::kZone);
    Zone zone{.key = fields.get("id").word()};
    const Value name = fields.get("name");
    zone.name = name ? name.word() : zone.key;
    zone.credits = fields.get("credits").text();
    zone.draft = fields.get("draft").flag();
    zone.builders = read_builders(fields);
    world.uses.drafts = world.uses.drafts || zone.draft;
    read_formerly(draft, fields, Category::Zone, zone.key);
    read_schedule(world, fields.get("respawn"), zone);
    const ZoneId id = by_file[&value.source()] = ZoneId::of(zone.key);
    if (const auto [first, added] = defined.emplace(id, value); added) {
      world.zone_order.push_back(id);
      world.zones.emplace(id, std::move(zone));
    } else {
      value.error("the zone " + quote(zone.key) + " is already defined, at " +
                  first->second.place());
    }
  }
  for (const auto& [source, zone] : by_file) {
    world.file_zones[source->name] = {zone};
  }
  for (const auto& [id, value] : draft.rooms) {
    if (const ZoneId* zone = by_file.empty() ? nullptr : find_in(by_file, &value.source())) {
      enrol(world, world.rooms.at(id), *zone);
    }
  }
}

}  // namespace world
