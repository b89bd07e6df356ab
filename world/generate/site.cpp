#include "world/generate/site.h"

#include <fmt/core.h>

#include <algorithm>

#include "world/generate/chance.h"

namespace world::generate {

Site::Site(const Theme& of_theme, const Outline& of_outline, const FloorPlan& of_plan, Dice& with)
    : theme(of_theme),
      outline(of_outline),
      plan(of_plan),
      dice(with),
      definitions_(outline.regions.size(), Tree::object()) {
  for (std::size_t index = 0; index < outline.places.size(); ++index) {
    Tree written = outline.places[index].written;
    Room room{id_for(written), Tree::object({{"name", written.at("name")}})};
    room.slots["id"].merge(room.id);
    if (Tree proper = written.take("proper")) {
      room.slots["proper"].merge(std::move(proper));
    }
    if (index < outline.antechamber()) {
      room.spots = written.list_at("spots", 1);
      room.has_space = true;
    }
    for (const char* key : {"id", "name", "spots", "side", "way", "back"}) {
      written.take(key);
    }
    room.contents = filled(written, scope_of(outline.region_of(index)), dice);
    Tree description = Tree::object({{"default", room.contents.at("description")}});
    description.at("default").expect(Tree::Type::String);
    room.contents["description"].merge(std::move(description));
    rooms.push_back(std::move(room));
    rooms.back().slots["route"].merge(route_to(index));
  }
  for (const std::size_t gate : plan.gates) {
    rooms[plan.links[gate].from].is_calm = true;
  }
}

Scope Site::scope_of(std::size_t region) const {
  return within({&theme.common, &theme.own, &slots}, *outline.regions[region]);
}

std::vector<std::size_t> Site::rooms_of(std::size_t region) const {
  std::vector<std::size_t> found;
  for (std::size_t room = 0; room < outline.antechamber(); ++room) {
    if (outline.region_of(room) == region && !outline.places[room].is_reserved) {
      found.push_back(room);
    }
  }
  return found;
}

bool Site::is_dead_end(std::size_t room) const { return room > 0 && plan.exits[room].size() == 1; }

bool Site::can_have_fight(std::size_t room) const {
  const bool is_entrance = room == 0 || outline.region_of(room - 1) != outline.region_of(room);
  return !is_entrance && !rooms[room].is_calm && rooms[room].foe.empty();
}

std::size_t Site::emptiest(const std::vector<std::size_t>& choices) {
  return best_of(dice, choices, [&](std::size_t room) {
    return (is_dead_end(room) ? 1 : 0) - 2 * rooms[room].pieces;
  });
}

const Tree& Site::piece(std::string_view name) const { return theme.common.at("pieces").at(name); }

void Site::put(std::size_t index, const Tree& piece, const Scope& scope, Direction way) {
  Room& room = rooms[index];
  // Large things take the first spot, which has floor space, and small things the last.
  const Tree& nearby = theme.common.at("phrases").at("nearby");
  const Tree local = Tree::object({{"room", room.slots},
                                   {"way", std::string(name_of(way))},
                                   {"place", room.has_space ? room.spots.front() : nearby},
                                   {"spot", room.spots.empty() ? nearby : room.spots.back()}});
  const Scope inner = within(scope, local);
  Tree added = filled(piece.expect(Tree::Type::Object), inner, dice);
  const std::string written = added.json();
  const auto is_used = [&](const Tree& spot) {
    return written.find(spot.text) != std::string::npos;
  };
  room.has_space = room.has_space && !is_used(room.spots.front());
  std::erase_if(room.spots, is_used);
  if (Tree door = added.take("exit")) {
    room.contents["exits"][name_of(way)].merge(std::move(door));
  }
  if (Tree additions = added.take("additions")) {
    room.contents["description"]["additions"].merge(std::move(additions));
  }
  if (Tree defined = added.take("defines")) {
    definitions_[outline.region_of(index)].merge(std::move(defined));
  }
  room.is_calm = room.is_calm || added.find("npcs") != nullptr;
  room.pieces += added.find("npcs") != nullptr || added.find("items") != nullptr ? 1 : 0;
  if (Tree helper = added.take("summons")) {
    add_foe(index, std::move(helper), inner, false);
  }
  if (Tree foe = added.take("foe")) {
    room.foe = add_foe(index, std::move(foe), inner, true);
  }
  room.contents.merge(std::move(added));
}

std::string Site::add_foe(std::size_t room, Tree written, const Scope& scope, bool is_placed) {
  const Tree* role = theme.common.at("roles").find(written.text_at("role"));
  if (role == nullptr) {
    written.at("role").fail("unknown role " + quote(written.text_at("role")));
  }
  std::string id = id_for(written);
  const std::size_t region = outline.region_of(room);
  if (std::none_of(foes_.begin(), foes_.end(), [&](const Foe& foe) { return foe.id == id; })) {
    const std::size_t level = room == outline.lair() ? region + 1 : region;
    const Tree& figures = theme.common.list_at("levels", level + 1)[level];
    foes_.push_back({id, file_of(region), role, &figures, is_placed ? rooms[room].id : "",
                     figures.find(role->key) != nullptr ? figures.number_at(role->key) : 100});
    written.take("role");
    written.take("id");
    // The name comes first, and the theme has the last word.
    Tree usual = filled(role->at("npc"), scope, dice);
    usual.merge(written);
    Tree& defined = definitions_[region]["npcs"][id];
    defined.merge(Tree::object({{"name", written.at("name")}}));
    defined.origin = written.origin;
    defined.merge(std::move(usual));
  }
  for (int count = is_placed ? role->number_at("count") : 0; count > 0; --count) {
    rooms[room].contents["npcs"].add(id);
  }
  return id;
}

/// From the entrance of the room's region, which a hero who needs the route has seen.
std::string Site::route_to(std::size_t room) {
  const std::size_t entrance = rooms_of(outline.region_of(room)).front();
  const Tree& phrases = theme.common.at("phrases");
  const Tree from = Tree::object({{"room", rooms[entrance].slots}});
  std::string route = filled(phrases.at("route"), {&from}, dice).text;
  for (const Direction way : plan.route(entrance, room)) {
    const Tree step = Tree::object({{"way", std::string(name_of(way))}});
    route += filled(phrases.at("step"), {&step}, dice).text;
  }
  return route;
}

std::string Site::file_of(std::size_t region) const {
  return fmt::format("{}-{}.json", region + 1, id_for(*outline.regions[region]));
}

Manuscript Site::finish() {
  Manuscript manuscript{{}, std::move(foes_)};
  for (std::size_t index = 0; index < rooms.size(); ++index) {
    const std::size_t region = outline.region_of(index);
    Tree& file = manuscript.files[file_of(region)];
    const Tree& zone = *outline.regions[region];
    file["zone"].merge(Tree::object({{"id", id_for(zone)}, {"name", zone.at("name")}}));
    Room& room = rooms[index];
    Tree node = Tree::object({{"id", room.id}, {"name", room.slots.at("name")}});
    node.origin = room.contents.origin;
    for (const DirectionWords& words : kDirections) {
      for (const std::size_t link : plan.exits[index]) {
        if (plan.links[link].way_from(index) == words.direction) {
          node[words.name].merge(rooms[plan.links[link].beyond(index)].id);
        }
      }
    }
    file["graph"].add(std::move(node));
    if (Tree& description = room.contents["description"]; description.children.size() == 1) {
      description.merge(description.take("default"));
    }
    file["rooms"][room.id].merge(std::move(room.contents));
  }
  for (std::size_t region = 0; region < definitions_.size(); ++region) {
    manuscript.files[file_of(region)].merge(std::move(definitions_[region]));
  }
  return manuscript;
}

}  // namespace world::generate
