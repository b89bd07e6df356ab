// Creating and deleting.

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <filesystem>

#include "world/edit/layout.h"
#include "world/edit/operations.h"
#include "world/model/contains.h"

namespace world::edit {
namespace {

constexpr std::size_t kMostReferencesTold = 10;

/// The least that a definition needs, with NAME for its name and ROOM for a room's id.
std::string_view skeleton_of(Category category) {
  switch (category) {
    // clang-format off
    case Category::Item:     return R"({"name": NAME, "destination": "inventory"})";
    case Category::Npc:      return R"({"name": NAME, "stats": {"hp": 5}})";
    case Category::Quest:    return R"({"title": NAME, "steps": [{"text": NAME, "reach": ROOM}]})";
    case Category::Dialogue: return R"({"nodes": {"start": {"text": NAME}}})";
    case Category::Class:
    case Category::Affect:   return R"({"name": NAME})";
    case Category::Skill:    return R"({"name": NAME, "damage": 1})";
    case Category::Loot:     return R"({"entries": [{"gold": 1}]})";
    case Category::Encounter: return R"({"room": ROOM})";
    case Category::Level:    return R"({
  "name": NAME,
  "description": "",
  "rows": [
    "#######",
    "#.....#",
    "#.....#",
    "#.....#",
    "#######"
  ]
})";
    default:                 throw Refused("cannot_create");
      // clang-format on
  }
}

std::string filled(std::string_view skeleton, const std::string& name, const std::string& room) {
  std::string json;
  while (!skeleton.empty()) {
    const bool is_blank = skeleton.starts_with("NAME") || skeleton.starts_with("ROOM");
    json += is_blank ? json_string(skeleton.front() == 'N' ? name : room)
                     : std::string(1, skeleton.front());
    skeleton.remove_prefix(is_blank ? 4 : 1);
  }
  return json;
}

/// The file of a room's entry with this shape, if more can go there for that zone.
File* file_beside(Document& document, const std::string& room, const keys::Shape& shape,
                  ZoneId zone) {
  const Room* known = find_in(document.world().rooms, RoomId::of(room));
  for (const Place& place : known != nullptr && !known->tile
                                ? document.definitions_of({Category::Room, room})
                                : std::vector<Place>()) {
    if (place.shape == &shape && !place.file->is_bundled && place.file->bytes &&
        document.zone_of(*place.file) == zone) {
      return place.file;
    }
  }
  return nullptr;
}

File& file_near(Document& document, const std::string& room, ZoneId zone) {
  File* beside = file_beside(document, room, keys::kRoom, zone);
  return beside != nullptr ? *beside : document.file_for(zone);
}

std::filesystem::path file_of_node(Document& document, const std::string& room) {
  const std::vector<Place> places = document.definitions_of({Category::Room, room});
  return std::find_if(places.begin(), places.end(),
                      [](const Place& one) { return one.shape == &keys::kNode; })
      ->file->path;
}

Outcome created(const Name& name) { return {{"did.created", {{"thing", shown(name)}}}, {}, name}; }

std::string builders_of(const Builder& builder) {
  return R"("draft": true, "builders": [)" + json_string(builder.name) + "]";
}

File& new_json_file(Document& document, const std::string& stem) {
  const std::size_t top = document.top_layer();
  File& file = document.new_file(document.workplace().stack.layers[top].path, top, stem, ".json");
  file.splice(0, 0, "{}\n");
  return file;
}

Outcome create_zone(Document& document, const Builder& builder, const std::string& name) {
  const std::string id = id_from(name);
  if (fresh_id(document, Category::Zone, name) != id) {
    throw Refused("name_taken", {{"id", id}});
  }
  new_json_file(document, id)
      .put({key("zone")}, "{\"id\": " + json_string(id) + ", \"name\": " + json_string(name) +
                              ", " + builders_of(builder) + "}");
  Outcome outcome = created({Category::Zone, id});
  outcome.remarks.push_back({"zone_begun"});
  return outcome;
}

Outcome create_adventure(Document& document, const Builder& builder, const std::string& name) {
  const std::string& id = document.workplace().stack.id;
  if (std::error_code error;
      std::filesystem::exists(document.workplace().stack.layers.front().path, error)) {
    throw Refused("name_taken", {{"id", id}});
  }
  File& file = new_json_file(document, "world");
  file.put({key("game")}, "{\"title\": " + json_string(name) + ", " + builders_of(builder) +
                              R"(, "start": "start"})");
  file.put({key("graph")}, R"([{"id": "start", "name": "Start"}])");
  file.put({key("rooms"), exact("start")}, R"({"description": ""})");
  return {{"did.created", {{"thing", "adventure " + id}}},
          {{"adventure_begun", {{"id", id}}}},
          {Category::Game, id}};
}

/// Where a path ends in a room's own list of items or NPCs, the part of it that names the element.
std::optional<Path> placement_in_room(const Place& place) {
  const Path& path = place.path;
  if (path.size() < 3 || !path[0].is_key("rooms") ||
      !(path[2].is_key("items") || path[2].is_key("npcs"))) {
    return std::nullopt;
  }
  const std::size_t length = path.size() > 3 && path[3].is_in_list() ? 4 : 3;
  return path.size() == length || (path.size() == length + 1 && path.back().is_key("ref"))
             ? std::optional(Path(path.begin(), path.begin() + static_cast<std::ptrdiff_t>(length)))
             : std::nullopt;
}

bool is_inside(const Place& inner, const Place& outer) {
  const std::size_t offset = inner.json().offset();
  return inner.file == outer.file && offset >= outer.json().offset() &&
         offset < outer.file->end_of(outer.json());
}

std::string listed(std::vector<std::string> entries) {
  if (entries.size() > kMostReferencesTold) {
    entries.resize(kMostReferencesTold);
    entries.emplace_back("...");
  }
  return fmt::format("{}", fmt::join(entries, ", "));
}

class Deleter {
 public:
  Deleter(Document& document, const Builder& builder, const Name& name)
      : document_(document),
        builder_(builder),
        name_(name),
        definitions_(document.definitions_of(name)),
        references_(document.references_to(name)) {
    std::erase_if(references_, [&](const Place& one) {
      return std::any_of(definitions_.begin(), definitions_.end(),
                         [&](const Place& own) { return is_inside(one, own); });
    });
  }

  Outcome run(const std::string& room) {
    if (const std::optional<Outcome> outcome = remove_one_of_several(room)) {
      return *outcome;
    }
    if (definitions_.front().file->is_bundled) {
      throw Refused("bundled");
    }
    const std::vector<Way> ways = take_links();
    std::vector<Place> erased = definitions_;
    if (placements_.size() == 1 && placements_.front().shape == nullptr) {
      erased.push_back(placements_.front());
      std::erase_if(references_,
                    [](const Place& one) { return placement_in_room(one).has_value(); });
    }
    require_unused();
    std::sort(erased.begin(), erased.end(),
              [](const Place& a, const Place& b) { return a.json().offset() > b.json().offset(); });
    for (const Place& place : erased) {
      place.file->erase(place.path, place.path.size() == 2 || placement_in_room(place) ? 1 : 0);
      place.file->remove_if_empty();
    }
    for (const Way& way : ways) {
      cut(document_, way);
    }
    return {{"did.deleted", {{"thing", shown(name_)}}}, {}, name_};
  }

 private:
  [[nodiscard]] static std::string described(const Place& place) {
    return shown(place.owner) + " (" + place.where() + ")";
  }

  std::optional<Outcome> remove_one_of_several(const std::string& room) {
    std::vector<std::string> others;
    for (const std::vector<Place>* places : {&definitions_, &references_}) {
      for (Place place : *places) {
        if (const std::optional<Path> path = placement_in_room(place)) {
          place.path = *path;
          placements_.push_back(std::move(place));
        }
      }
    }
    // The last, so that the others keep the ordinals by which games know them.
    const auto here = std::find_if(placements_.rbegin(), placements_.rend(), [&](const Place& one) {
      return as_id(one.path[1].text) == room;
    });
    if (here == placements_.rend()) {
      return std::nullopt;
    }
    const Json* count = here->json().member("count");
    int copies = 1;
    if (count != nullptr) {
      std::from_chars(count->text().begin(), count->text().end(), copies);
    }
    if (copies <= 1 &&
        (placements_.size() == 1 || (here->shape != nullptr && definitions_.size() == 1))) {
      return std::nullopt;
    }
    copies > 1 ? here->file->put(here->path + Path{key("count")}, std::to_string(copies - 1))
               : here->file->erase(here->path, 1);
    for (const Place& place : document_.references_to(name_)) {
      others.push_back(described(place));
    }
    return Outcome{{"did.removed", {{"thing", shown(name_)}, {"room", room}}},
                   others.empty() ? std::vector<Note>()
                                  : std::vector<Note>{{"still_used", {{"list", listed(others)}}}},
                   {Category::Room, room}};
  }

  /// The links into a room go with it, unless they are another builder's.
  std::vector<Way> take_links() {
    std::vector<Way> ways;
    std::erase_if(references_, [&](const Place& one) {
      const std::optional<Direction> direction =
          name_.category == Category::Room && one.path.size() > 2 && one.path[0].is_key("graph") &&
                  may_edit(document_, builder_, one.owner)

              ? direction_named(bare(one.path[2].text))
              : std::nullopt;
      if (direction) {
        ways.push_back({one.owner.id, *direction});
      }
      return direction.has_value();
    });
    return ways;
  }

  void require_unused() const {
    std::vector<std::string> users;
    std::transform(references_.begin(), references_.end(), std::back_inserter(users), described);
    for (const Mention& mention : mentions_of(document_, name_)) {
      if (mention.is_certain) {
        users.push_back(mention.where());
      }
    }
    for (const Place& place :
         name_.category == Category::Zone ? definitions_ : std::vector<Place>()) {
      for (const Definition& one : contents_of(*place.file->root()).definitions) {
        if (one.name != name_ && !contains(users, shown(one.name))) {
          users.push_back(shown(one.name));
        }
      }
    }
    if (!users.empty()) {
      throw Refused("in_use", {{"thing", shown(name_)}, {"list", listed(users)}});
    }
  }

  Document& document_;
  const Builder& builder_;
  const Name& name_;
  std::vector<Place> definitions_;
  std::vector<Place> references_;
  std::vector<Place> placements_;
};

}  // namespace

ZoneId zone_named(const World& world, const std::string& id) {
  if (!id.empty() && !world.defines(Category::Zone, id)) {
    throw Refused("unknown", {{"kind", "zone"}, {"id", id}});
  }
  return id.empty() ? ZoneId() : ZoneId::of(id);
}

std::string fresh_id(Document& document, Category category, const std::string& name) {
  const World& world = document.world();
  // A `target` can name any of these three.
  const std::vector<Category> things{Category::Item, Category::Npc, Category::Door};
  const std::vector<Category> rivals = contains(things, category) ? things : std::vector{category};
  const std::string stem = id_from(name);
  for (int count = 1;; ++count) {
    std::string id = count == 1 ? stem : stem + "-" + std::to_string(count);
    if (!document.is_set_aside(id) && std::none_of(rivals.begin(), rivals.end(), [&](Category one) {
          return world.defines(one, id) || world.current_key(one, id) != id;
        })) {
      return id;
    }
  }
}

void add_room(Document& document, const std::string& id, const std::string& node, ZoneId zone,
              const std::string& near) {
  File& file = file_near(document, near, zone);
  File* beside = file_beside(document, near, keys::kNode, zone);
  File& graph = beside != nullptr ? *beside : file;
  graph.put({key("graph"), with_id(id)}, "{\"id\": " + json_string(id) + ", " + node + "}");
  file.put({key("rooms"), exact(id)}, R"({"description": ""})");
  // Heroes start in the first node unless the game says otherwise, and this may now be the first.
  const std::string& start = document.world().room(document.world().start).key;
  if (const Spot spot = spot_of(document, {}, {"start"});
      !spot.value && graph.layer == 0 &&
      (document.world().room(document.world().start).tile ||
       std::filesystem::path(graph.path) < file_of_node(document, start))) {
    set_value(document, spot, json_string(start));
  }
}

Outcome make(Document& document, const Builder& builder, const Create& create) {
  if (create.category == Category::Game) {
    return create_adventure(document, builder, create.name);
  }
  if (create.category == Category::Zone) {
    return create_zone(document, builder, create.name);
  }
  const World& world = document.world();
  const ZoneId chosen = zone_named(world, create.zone);
  const ZoneId zone =
      create.room.empty() ? chosen : document.zone_of({Category::Room, create.room});
  const Name name{create.category, fresh_id(document, create.category, create.name)};
  if (create.category == Category::Room) {
    add_room(document, name.id, "\"name\": " + json_string(create.name), zone, create.room);
    return created(name);
  }
  const std::string section(words_of(create.category).section);
  const std::string json = filled(skeleton_of(create.category), create.name,
                                  create.room.empty() ? world.room(world.start).key : create.room);
  if (!create.room.empty() &&
      (create.category == Category::Item || create.category == Category::Npc)) {
    set_value(document, spot_of(document, {Category::Room, create.room}, {section, "+"}),
              json_string(name.id));
  }
  file_near(document, create.room, zone).put({key(section), exact(name.id)}, json);
  return created(name);
}

Outcome make(Document& document, const Builder& builder, const Delete& deletion) {
  if (deletion.name.category == Category::Game || deletion.name.category == Category::Node) {
    throw Refused("cannot_create");
  }
  if (deletion.name.category == Category::Room) {
    require_allowed(document, builder, deletion.name);
  }
  return Deleter(document, builder, deletion.name).run(deletion.room);
}

}  // namespace world::edit
