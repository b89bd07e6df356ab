#include "world/edit/faulty_drafts.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "world/edit/json_file.h"
#include "world/edit/layout.h"
#include "world/load/contents.h"

namespace world::edit {
namespace {

using ZonesByFile = std::map<std::string, ZoneId>;

/// A file's `zone` member, key and all, found by counting braces since the file may not parse.
std::string_view zone_member_of(std::string_view text) {
  std::size_t start = std::string_view::npos;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth += static_cast<int>(text[at] == '{') - static_cast<int>(text[at] == '}');
    if (depth == 1 && start == std::string_view::npos && text.compare(at, 6, "\"zone\"") == 0) {
      start = at;
    } else if (depth <= 1 && start != std::string_view::npos &&
               (text[at] == ',' || text[at] == '}')) {
      return text.substr(start, at + 1 - start);
    }
  }
  return text.substr(std::min(start, text.size()));
}

ZonesByFile find_draft_files(const std::vector<Source>& sources, const DraftCopies& copies) {
  ZonesByFile zones;
  std::set<ZoneId> drafts;
  for (const Source& file : sources) {
    const std::string_view member = is_script_file(file.name) ? "" : zone_member_of(file.text);
    const std::string id =
        skim_for(member, member.find('{') != std::string_view::npos ? "id" : "zone");
    if (const DraftCopy* copy = find_in(copies, file.name)) {
      drafts.insert(zones[file.name] = copy->zone);
    } else if (!id.empty()) {
      zones[file.name] = ZoneId::of(id);
      drafts.insert(skim_for(member, "draft") == "true" ? ZoneId::of(id) : ZoneId());
    }
  }
  std::erase_if(zones, [&](const auto& entry) { return !drafts.contains(entry.second); });
  for (const Source& script : sources) {
    std::set<ZoneId> users;
    const std::string name = std::filesystem::path(script.name).filename().string() + "\"";
    for (const Source& file : is_script_file(script.name) ? sources : std::span<const Source>()) {
      if (file.text.find(name) != std::string::npos) {
        users.insert(zones.contains(file.name) ? zones.at(file.name) : ZoneId());
      }
    }
    if (users.size() == 1 && *users.begin()) {
      zones[script.name] = *users.begin();
    }
  }
  return zones;
}

/// Erases one link to a room that is mentioned in `gone` and not defined in `rooms`, if there is
/// one.
std::optional<std::pair<Name, Segment>> cut_a_link(JsonFile& file,
                                                   const std::set<std::string>& rooms,
                                                   const std::string& gone) {
  const Contents contents = file.root() != nullptr ? contents_of(*file.root()) : Contents();
  for (const Reference& link : contents.references) {
    const Definition* owner =
        link.owner >= 0 ? &contents.definitions[static_cast<std::size_t>(link.owner)] : nullptr;
    if (owner != nullptr && owner->shape == &keys::kNode && !rooms.contains(link.id()) &&
        gone.find(json_string(link.id())) != std::string::npos) {
      Path path = file.path_to(*link.json);
      path.resize(file.path_to(*owner->json).size() + 1);
      file.erase(path);
      return std::pair(owner->name, key(path.back().text));
    }
  }
  return std::nullopt;
}

void cut_links_into(const std::string& gone, std::vector<Source>& sources) {
  std::vector<JsonFile> files;
  std::set<std::string> rooms;
  for (const Source& source : sources) {
    const Json* root = files.emplace_back(source.text).root();
    for (const Definition& one :
         root != nullptr ? contents_of(*root).definitions : std::vector<Definition>()) {
      rooms.insert(one.name.category == Category::Room ? one.name.id : "");
    }
  }
  for (JsonFile& file : files) {
    while (const auto cut = cut_a_link(file, rooms, gone)) {
      for (JsonFile& other : files) {
        other.erase({key("rooms"), exact(cut->first.id), key("exits"), cut->second});
      }
    }
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    sources[i].text = files[i].text();
  }
}

Loaded load_without(const Stack& stack, const Loaded& faulty, const ZonesByFile& zones,
                    const std::set<ZoneId>& aside, const DraftCopies& copies) {
  std::vector<Source> sources;
  std::set<std::string> set_aside;
  std::string gone;
  for (const Source& file : faulty.sources) {
    const ZoneId* zone = find_in(zones, file.name);
    if (zone == nullptr || !aside.contains(*zone)) {
      sources.push_back(file);
      continue;
    }
    set_aside.insert(file.name);
    if (const DraftCopy* copy = find_in(copies, file.name)) {
      sources.push_back({file.name, copy->text});
    } else {
      gone += file.text;
    }
  }
  if (!gone.empty()) {
    cut_links_into(gone, sources);
  }
  Loaded loaded = load_world(stack.id, std::move(sources), stack.path());
  loaded.set_aside = std::move(set_aside);
  return loaded;
}

}  // namespace

DraftCopies draft_copies_of(const Loaded& loaded) {
  DraftCopies copies;
  for (const Source& file : loaded.sources) {
    const std::set<ZoneId>* zones = find_in(loaded.world->file_zones, file.name);
    if (zones != nullptr && zones->size() == 1 && loaded.world->if_draft(*zones->begin())) {
      copies[file.name] = {*zones->begin(), file.text};
    }
  }
  return copies;
}

Loaded load_around_drafts(const Stack& stack, const DraftCopies& copies, const Unsaved& unsaved) {
  Loaded loaded = load_world(stack, unsaved);
  if (loaded.world) {
    return loaded;
  }
  const ZonesByFile zones = find_draft_files(loaded.sources, copies);
  std::vector<Diagnostic> errors = loaded.report.diagnostics();
  std::erase_if(errors, [](const Diagnostic& one) { return one.severity != Severity::Error; });
  std::set<ZoneId> faulty;
  for (const Diagnostic& error : errors) {
    if (std::none_of(loaded.sources.begin(), loaded.sources.end(),
                     [&](const Source& one) { return one.name == error.file; })) {
      return loaded;  // A file that could not be read would be missing from the next try.
    }
    faulty.insert(zones.contains(error.file) ? zones.at(error.file) : ZoneId());
  }
  faulty.erase(ZoneId());
  // A change in a draft can also show as an error outside it.
  std::set<ZoneId> changed = faulty;
  for (const Source& file : loaded.sources) {
    if (const DraftCopy* copy = find_in(copies, file.name);
        copy != nullptr && copy->text != file.text) {
      changed.insert(copy->zone);
    }
  }
  const DraftCopies none;
  for (const auto& [aside, from] :
       {std::pair(&faulty, &copies), {&changed, &copies}, {&faulty, &none}}) {
    if (Loaded other =
            aside->empty() ? Loaded() : load_without(stack, loaded, zones, *aside, *from);
        other.world) {
      other.draft_errors = std::move(errors);
      other.hash_as_read = hash_of(loaded.sources);
      return other;
    }
  }
  return loaded;
}

}  // namespace world::edit
