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

}  // namespace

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
  for (const auto& [id, value] : draft.rooms) {
    if (const ZoneId* zone = by_file.empty() ? nullptr : find_in(by_file, &value.source())) {
      enrol(world, world.rooms.at(id), *zone);
    }
  }
}

}  // namespace world
