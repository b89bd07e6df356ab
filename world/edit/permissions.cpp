#include "world/edit/permissions.h"

#include <algorithm>
#include <functional>
#include <set>

#include "world/edit/note.h"
#include "world/text/unicode.h"

namespace world::edit {
namespace {

bool is_for_everyone(Category category) {
  return category == Category::Game || category == Category::Class;
}

bool passes(const std::function<void()>& check) {
  try {
    check();
    return true;
  } catch (const Refused&) {
    return false;
  }
}

/// By the zones that it had when the world last loaded.
void require_file_allowed(const Document& document, const Builder& builder, const File& file) {
  if (builder.is_admin) {
    return;
  }
  const World& world = document.world();
  const std::set<ZoneId>* zones = find_in(world.file_zones, file.path);
  if (zones == nullptr && document.workplace().set_aside.contains(file.path)) {
    throw Refused("broken");
  }
  for (const ZoneId zone : zones != nullptr ? *zones : std::set{ZoneId()}) {
    require_zone(world, builder, zone);
  }
  // A translation can replace any text.
  const bool affects_all =
      !language_of_file(file.path).empty() ||
      (world.scripts.contains(world.script) && world.scripts.at(world.script).path == file.path);
  if (affects_all && !is_among(world.builders, builder.name)) {
    throw Refused("not_your_game");
  }
}

/// The definitions in a file, each with a hash of how it is written there.
std::multiset<std::pair<Name, std::uint64_t>> digests_in(const JsonFile& file) {
  std::multiset<std::pair<Name, std::uint64_t>> digests;
  for (const Definition& one :
       file.root() != nullptr ? contents_of(*file.root()).definitions : std::vector<Definition>()) {
    std::uint64_t digest = 0;
    for (const Json& member : one.json->children()) {
      // The start room is judged by where heroes then start.
      digest += one.shape == &keys::kGame &&
                        (bare(member.key()) == "start" || bare(member.key()) == "extends")
                    ? 0
                    : Id<Json>{member.digest()}.then(member.key()).value;
    }
    if (one.is_top_level && digest != 0) {
      digests.emplace(one.name, digest);
    }
  }
  return digests;
}

/// The ids that a file defines anywhere or gives as `formerly`. An overlay's definition of such an
/// id would be taken for a change to this file's.
std::set<Name> claims_in(const JsonFile& file) {
  std::set<Name> names;
  for (const Definition& one :
       file.root() != nullptr ? contents_of(*file.root()).definitions : std::vector<Definition>()) {
    const Json* formerly = one.json->member("formerly");
    for (const Json& id : formerly != nullptr ? elements_of(*formerly) : std::span<const Json>()) {
      names.insert({one.name.category, as_id(id.text())});
    }
    if (!one.is_top_level) {
      names.insert(one.name);
    }
  }
  return names;
}

/// Those that the edit has changed or newly claimed, whichever file first defines them.
std::set<Name> names_touched_in(const File& file) {
  const JsonFile original(file.original());
  const auto before = digests_in(original);
  const auto after = digests_in(file);
  std::vector<std::pair<Name, std::uint64_t>> changed;
  std::set_symmetric_difference(before.begin(), before.end(), after.begin(), after.end(),
                                std::back_inserter(changed));
  std::set<Name> names = claims_in(file);
  for (const Name& old : claims_in(original)) {
    names.erase(old);
  }
  for (const auto& [name, digest] : changed) {
    names.insert(name);
  }
  return names;
}

}  // namespace

bool owns(const Builders& builders, const std::string& name) {
  return builders && !builders->empty() && fold(builders->front()) == fold(name);
}

bool is_among(const Builders& builders, const std::string& name) {
  return builders && std::any_of(builders->begin(), builders->end(),
                                 [&](const std::string& one) { return fold(one) == fold(name); });
}

bool may_edit(const World& world, const Builder& builder, ZoneId zone) {
  const Builders& builders = zone ? world.zones.at(zone).builders : world.builders;
  return builder.is_admin || (!zone && !builders) ||
         is_among(builders ? builders : world.builders, builder.name);
}

void require_zone(const World& world, const Builder& builder, ZoneId zone) {
  if (!may_edit(world, builder, zone)) {
    throw Refused(zone ? "not_your_zone" : "not_your_world",
                  {{"id", zone ? world.zones.at(zone).key : world.id}});
  }
}

void require_allowed(Document& document, const Builder& builder, const Name& name) {
  if (builder.is_admin) {
    return;
  }
  if (!is_for_everyone(name.category)) {
    require_zone(document.world(), builder, document.zone_of(name));
  } else if (!is_among(document.world().builders, builder.name)) {
    throw Refused("not_your_game");
  }
}

bool may_edit(Document& document, const Builder& builder, const Name& name) {
  return passes([&] { require_allowed(document, builder, name); });
}

bool may_edit(const Document& document, const Builder& builder, const File& file) {
  return !file.is_bundled && passes([&] { require_file_allowed(document, builder, file); });
}

bool may_conjure(const World& world, const Builder& builder, ZoneId zone) {
  const bool is_listed = world.builders || (zone && world.zones.at(zone).builders);
  return !is_listed || may_edit(world, builder, zone);
}

void require_files_allowed(Document& document, const Builder& builder, const Patch& patch) {
  // A new adventure is its maker's.
  if (builder.is_admin || std::none_of(document.files().begin(), document.files().end(),
                                       [](const File& one) { return one.bytes.has_value(); })) {
    return;
  }
  const World& world = document.world();
  Document untouched(document.workplace());
  for (const FileChange& change : patch) {
    if (change.only_mends) {
      continue;
    }
    const File& file = document.file(change.name);
    if (file.bytes || !language_of_file(file.path).empty()) {
      require_file_allowed(document, builder, file);
    }
    const bool was_faulty = document.workplace().set_aside.contains(file.path) ||
                            (file.bytes && JsonFile(file.original()).root() == nullptr);
    // An overlay can change what another file defines, and a room's node can be in any file.
    for (const Name& name : names_touched_in(file)) {
      const Name current{name.category, world.current_key(name.category, name.id)};
      // What a faulty file defines cannot be found in it.
      const bool is_its_own =
          was_faulty && !passes([&] { std::ignore = untouched.definitions_of(current); });
      if (is_for_everyone(name.category) ||
          (world.defines(name.category, current.id) && !is_its_own)) {
        require_allowed(untouched, builder, current);
      }
    }
  }
}

}  // namespace world::edit
