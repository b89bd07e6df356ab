#include "world/edit/document.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "world/analysis/lint.h"
#include "world/edit/disk.h"
#include "world/edit/layout.h"
#include "world/edit/note.h"
#include "world/load/overlay.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace world::edit {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostErrorsTold = 3;
constexpr const char* kHeadingFile = "game.json";

/// The contents of a file that may have this id in it. Most files need not be parsed.
Contents contents_with(const File& file, const std::string& id) {
  const bool may_have_it =
      file.exists && !is_script_file(file.path) && language_of_file(file.path).empty() &&
      (!is_plain_ascii(id) || file.text().find(id) != std::string::npos ||
       json_string(id).size() != id.size() + 2 || file.text().find("\\u") != std::string::npos);
  return may_have_it && file.root() != nullptr ? contents_of(*file.root()) : Contents();
}

/// Whether a name is that of a world's file, and leads only downwards.
bool is_plain_name(const fs::path& name) {
  constexpr std::size_t kLongest = 100;
  const std::string text = name.string();
  return text == printable(text) && text.size() <= kLongest &&
         text.find('\\') == std::string::npos && name.is_relative() &&
         name == name.lexically_normal() && text.find("//") == std::string::npos &&
         (name.extension() == ".json" || name.extension() == ".lua") &&
         std::none_of(name.begin(), name.end(),
                      [](const fs::path& part) { return is_skipped_name(part.string()); });
}

/// The loader is not given the scripts that nothing names, and takes the rest for text already.
void require_text(const File& file) {
  try {
    const Source source{file.name, decode_text(file.text())};
    if (is_script_file(file.path) && source.text.size() > kMostScriptBytes) {
      throw TextFileError("the file would be larger than the limit of " +
                          std::to_string(kMostScriptBytes >> 10U) + " KiB");
    }
  } catch (const TextFileError& error) {
    throw Refused("would_not_load", {{"errors", file.name + ": " + error.what()}});
  }
}

std::string first_errors_of(const Loaded& loaded) {
  std::string errors;
  std::size_t count = 0;
  for (const Diagnostic& one : loaded.world ? loaded.draft_errors : loaded.report.diagnostics()) {
    if (one.severity == Severity::Error && count++ < kMostErrorsTold) {
      errors +=
          fmt::format("{}{}:{}: {}", errors.empty() ? "" : "\n", one.file, one.line, one.message);
    }
  }
  return errors;
}

std::uint64_t hash_of(const File& file) { return Id<File>::of(file.text()).value; }

}  // namespace

void File::remove_if_empty() {
  if (text().find_first_not_of("{} \t\r\n") == std::string::npos && bytes == original()) {
    splice(0, text().size(), "");
    exists = false;
  }
}

std::string Place::where() const {
  return file->name + ":" + std::to_string(file->line_of(json()));
}

Document::Document(Workplace workplace) : workplace_(std::move(workplace)) {
  for (std::size_t layer = 0; layer < workplace_.stack.layers.size(); ++layer) {
    Report ignored;
    for (const std::string& path : list_world_files(workplace_.stack.layers[layer].path, ignored)) {
      // The scripts beside a world of one file may be another world's.
      if (is_folder(layer) || !is_script_file(path) ||
          (workplace_.world && workplace_.world->file_zones.contains(path))) {
        try {
          add_file(path, layer, read_bytes(path, kMostFileBytes));
        } catch (const TextFileError&) {
          continue;  // Loading reports it, and saving never replaces it.
        }
      }
    }
  }
}

File& Document::add_file(const std::string& path, std::size_t layer,
                         std::optional<std::string> bytes) {
  Encoding encoding;
  File& file = files_.emplace_back(bytes ? decode_exactly(*bytes, encoding) : "");
  file.path = path;
  file.name =
      prefix_of(layer) + fs::path(path)
                             .lexically_relative(is_folder(layer) ? fs::path(folder_of(layer))
                                                                  : fs::path(path).parent_path())
                             .string();
  file.layer = layer;
  file.is_bundled = workplace_.stack.layers[layer].is_bundled;
  file.bytes = std::move(bytes);
  file.encoding = encoding;
  return file;
}

bool Document::is_folder(std::size_t layer) const {
  std::error_code ignored;
  return !fs::is_regular_file(workplace_.stack.layers[layer].path, ignored);
}

std::string Document::folder_of(std::size_t layer) const {
  const std::string& path = workplace_.stack.layers[layer].path;
  return is_folder(layer) ? path : fs::absolute(path).parent_path().string();
}

std::string Document::prefix_of(std::size_t layer) const {
  const Layer& own = workplace_.stack.layers[layer];
  const fs::path path = (fs::absolute(own.path) / "").lexically_normal().parent_path();
  std::string prefix = std::string(own.is_bundled ? "bundled/" : "") +
                       (is_folder(layer) ? path.filename().string() + "/" : "");
  for (std::size_t lower = 0; lower < layer && !prefix.empty(); ++lower) {
    if (prefix_of(lower) == prefix) {
      return path.parent_path().filename().string() + "/" + prefix;
    }
  }
  return prefix;
}

const World& Document::world() const {
  if (!workplace_.world) {
    throw Refused("broken");
  }
  return *workplace_.world;
}

File* Document::find_file(const std::string& name) {
  const auto found =
      std::find_if(files_.begin(), files_.end(), [&](const File& one) { return one.name == name; });
  return found != files_.end() ? &*found : nullptr;
}

File* Document::file_at(const std::string& path) {
  const auto found =
      std::find_if(files_.begin(), files_.end(), [&](const File& one) { return one.path == path; });
  return found != files_.end() ? &*found : nullptr;
}

File& Document::file(const std::string& name) {
  if (!workplace_.home.empty() &&
      name.starts_with(fs::path(overlay_path()).filename().string() + "/")) {
    std::ignore = top_layer();
  }
  if (File* known = find_file(name)) {
    return *known;
  }
  for (std::size_t layer = workplace_.stack.layers.size(); layer-- > 0;) {
    const std::string prefix = prefix_of(layer);
    const fs::path own = name.substr(std::min(prefix.size(), name.size()));
    const Layer& place = workplace_.stack.layers[layer];
    if (name.starts_with(prefix) && is_plain_name(own) &&
        (is_folder(layer) || (is_script_file(name) && !own.has_parent_path()))) {
      return add_file(
          (is_folder(layer) ? fs::path(place.path) : fs::path(place.path).parent_path()) / own,
          layer, std::nullopt);
    }
  }
  throw Refused("bad_file_name", {{"file", name}});
}

std::string Document::with_short_names(std::string text) const {
  for (const File& file : files_) {
    for (std::size_t at = 0; (at = text.find(file.path, at)) != std::string::npos;
         at += file.name.size()) {
      text.replace(at, file.path.size(), file.name);
    }
  }
  return text;
}

std::vector<Place> Document::definitions_of(const Name& name) {
  std::vector<Place> places;
  for (File& file : files_) {
    for (const Definition& one : contents_with(file, name.id).definitions) {
      if (one.name == name) {
        places.push_back({&file, file.path_to(*one.json), one.shape, name});
      }
    }
  }
  std::stable_sort(places.begin(), places.end(),
                   [](const Place& a, const Place& b) { return a.file->layer < b.file->layer; });
  if (places.empty() && name.category != Category::Game) {
    const Room* room =
        name.category == Category::Room ? find_in(world().rooms, RoomId::of(name.id)) : nullptr;
    if (room != nullptr && room->tile) {
      throw Refused("tile", {{"id", world().levels.at(room->tile->level).key}});
    }
    throw Refused(
        workplace_.world && world().defines(name.category, name.id) ? "broken" : "unknown",
        {{"kind", std::string(words_of(name.category).name)}, {"id", name.id}});
  }
  return places;
}

std::vector<Place> Document::references_to(const Name& name) {
  std::vector<Place> places;
  for (File& file : files_) {
    const Contents contents = contents_with(file, name.id);
    for (const Reference& one : contents.references) {
      const Room* room =
          name.category == Category::Level && (one.categories & just(Category::Room)) != 0
              ? find_in(world().rooms, RoomId::of(one.id()))
              : nullptr;
      if (room != nullptr ? room->tile && room->key.starts_with(name.id + ":")
                          : (one.categories & just(name.category)) != 0 && one.id() == name.id) {
        places.push_back({&file, file.path_to(*one.json), nullptr,
                          one.owner >= 0
                              ? contents.definitions[static_cast<std::size_t>(one.owner)].name
                              : Name(),
                          one.is_key});
      }
    }
  }
  return places;
}

ZoneId Document::zone_of(const File& file) const {
  const std::set<ZoneId>* zones =
      workplace_.world ? find_in(world().file_zones, file.path) : nullptr;
  return zones != nullptr ? *zones->begin() : ZoneId();
}

ZoneId Document::zone_of(const Name& name) {
  if (name.category == Category::Zone || name.category == Category::Game) {
    return name.category == Category::Zone ? ZoneId::of(name.id) : ZoneId();
  }
  const Room* room =
      name.category == Category::Room ? find_in(world().rooms, RoomId::of(name.id)) : nullptr;
  return room != nullptr ? room->zone : zone_of(*definitions_of(name).front().file);
}

bool Document::is_set_aside(const std::string& id) const {
  return std::any_of(files_.begin(), files_.end(), [&](const File& file) {
    return workplace_.set_aside.contains(file.path) &&
           file.text().find(json_string(id)) != std::string::npos;
  });
}

std::string Document::overlay_path() const {
  // A folder cannot have the id of a world beside it, unless it is an overlay of that world.
  const Stack& stack = workplace_.stack;
  return (fs::path(workplace_.home) /
          (stack.id + (stack.layers.front().is_bundled ? "" : "-overlay")))
      .string();
}

std::string Document::overlay_heading() const {
  const std::string id = json_string(workplace_.stack.id);
  return "// An overlay. The files in this folder add to the world " + id +
         ", and change it.\n{\n  \"game\": {\n    \"extends\": " + id + "\n  }\n}\n";
}

std::size_t Document::top_layer() {
  std::vector<Layer>& layers = workplace_.stack.layers;
  if (!layers.back().is_bundled && is_folder(layers.size() - 1)) {
    return layers.size() - 1;
  }
  if (workplace_.home.empty()) {
    throw Refused(layers.back().is_bundled ? "bundled_offline" : "one_file");
  }
  if (std::error_code error;
      fs::exists(overlay_path(), error) && !fs::is_empty(overlay_path(), error)) {
    throw Refused("name_taken", {{"id", fs::path(overlay_path()).filename().string()}});
  }
  layers.push_back({overlay_path()});
  add_file(fs::path(overlay_path()) / kHeadingFile, layers.size() - 1, std::nullopt)
      .splice(0, 0, overlay_heading());
  return layers.size() - 1;
}

File& Document::new_file(const std::string& folder, std::size_t layer, const std::string& stem,
                         const std::string& ending) {
  for (int count = 1;; ++count) {
    const fs::path name = stem + (count == 1 ? "" : "-" + std::to_string(count)) + ending;
    if (!is_plain_name(name) || name.has_parent_path()) {
      throw Refused("bad_file_name", {{"file", name.string()}});
    }
    if (std::error_code error; !fs::exists(fs::symlink_status(folder / name, error)) &&
                               file_at(folder / name) == nullptr) {
      return add_file(folder / name, layer, std::nullopt);
    }
  }
}

File& Document::file_for(ZoneId zone, std::size_t layer) {
  const std::string name = zone ? json_string(world().zones.at(zone).key) : "";
  for (File& file : files_) {
    if (file.layer >= layer && !file.is_bundled && file.exists && !is_script_file(file.path) &&
        language_of_file(file.path).empty() &&
        (file.bytes ? zone_of(file) == zone
                    : skim_for(file.text(), "zone") == (zone ? world().zones.at(zone).key : "")) &&
        file.root() != nullptr &&
        (file.find(Path{key("game")}) == nullptr || file.root()->children().size() > 1 ||
         !is_folder(file.layer))) {
      return file;
    }
  }
  const std::size_t top = top_layer();
  File& file = new_file(folder_of(top), top,
                        zone ? id_from(world().zones.at(zone).key) : "additions", ".json");
  file.splice(0, 0, zone ? "{\n  \"zone\": " + name + "\n}\n" : "{}\n");
  return file;
}

Patch Document::patch() const {
  Patch patch;
  for (const File& file : files_) {
    FileChange change{file.name, file.bytes.has_value(), hash_of(file), file.splices(),
                      {},        file.only_mends};
    // An overlay's heading comes and goes with the overlay, whoever began it.
    if (!file.bytes && !change.splices.empty() &&
        change.splices.front().inserted == overlay_heading()) {
      change.splices.erase(change.splices.begin());
      change.existed = true;
    }
    JsonFile before(file.text());
    before.revert(change.splices);
    if (before.text() != file.text() ||
        change.existed != (file.exists || file.text() == overlay_heading())) {
      change.differences =
          is_script_file(file.path) ? std::vector<Difference>() : differences(before, file);
      patch.push_back(std::move(change));
    }
  }
  return patch;
}

void Document::take_back(const Patch& patch) {
  for (const FileChange& change : patch) {
    File& own = file(change.name);
    own.only_mends = change.only_mends;
    const bool had_zone = own.find(Path{key("zone")}) != nullptr;
    if (hash_of(own) == change.hash) {
      own.revert(change.splices);
      own.exists = change.existed;
    } else if (change.differences.empty() || own.root() == nullptr ||
               !edit::take_back(own, change.differences)) {
      throw Refused("changed_since", {{"file", change.name}});
    } else {
      if (!change.existed) {
        own.remove_if_empty();
      }
      // What has been put in a zone since it was begun would be in none, and so open to players.
      if (own.exists && had_zone && own.find(Path{key("zone")}) == nullptr) {
        throw Refused("changed_since", {{"file", change.name}});
      }
    }
  }
  drop_bare_overlay();
}

void Document::drop_bare_overlay() {
  std::vector<File*> left;
  for (File& file : files_) {
    if (file.exists && file.layer > 0 && file.layer + 1 == workplace_.stack.layers.size()) {
      left.push_back(&file);
    }
  }
  if (left.size() == 1 && left.front()->text() == overlay_heading()) {
    left.front()->exists = false;
  }
}

Stack Document::checked_stack() const {
  std::vector<bool> has_files(workplace_.stack.layers.size());
  std::vector<bool> extends(has_files.size());
  for (const File& file : files_) {
    has_files[file.layer] = has_files[file.layer] || file.exists;
    // The loader takes more spellings of the key than are looked for when overlays are found.
    if (file.is_changed() && file.root() != nullptr &&
        extended_by(*file.root()) !=
            extended_by(Source{file.path, with_plain_line_ends(file.text())})) {
      throw Refused("fixed_key", {{"key", "extends"}});
    }
    if (const std::string base =
            file.exists && (file.layer > 0 || file.is_changed())
                ? extended_by(Source{file.path, with_plain_line_ends(file.text())})
                : "";
        !base.empty()) {
      if (file.layer == 0 || base != workplace_.stack.id || extends[file.layer]) {
        throw Refused("fixed_key", {{"key", "extends"}});
      }
      extends[file.layer] = true;
    }
  }
  Stack stack{workplace_.stack.id};
  for (std::size_t layer = 0; layer < has_files.size(); ++layer) {
    if (layer > 0 && has_files[layer] && !extends[layer]) {
      throw Refused("fixed_key", {{"key", "extends"}});
    }
    if (has_files[layer] || layer == 0) {
      stack.layers.push_back(workplace_.stack.layers[layer]);
    }
  }
  return stack;
}

Loaded Document::check() {
  Unsaved unsaved;
  for (const File& file : files_) {
    if (file.is_changed() && file.is_bundled) {
      throw Refused("bundled");
    }
    if (file.is_changed()) {
      require_text(file);
      unsaved[file.path] =
          file.exists ? std::optional(with_plain_line_ends(file.text())) : std::nullopt;
    }
  }
  Loaded loaded = load_around_drafts(checked_stack(), workplace_.copies, unsaved);
  const bool breaks_a_draft =
      std::any_of(loaded.set_aside.begin(), loaded.set_aside.end(), [&](const std::string& path) {
        return unsaved.contains(path) || !workplace_.set_aside.contains(path);
      });
  if (!loaded.world || breaks_a_draft) {
    throw Refused("would_not_load", {{"errors", with_short_names(first_errors_of(loaded))}});
  }
  lint(loaded);
  return loaded;
}

void Document::save() {
  std::vector<Replacement> replacements;
  for (const File& file : files_) {
    if (file.is_changed()) {
      // A world may itself be a link to somewhere else.
      const bool is_the_layer = file.path == workplace_.stack.layers[file.layer].path;
      replacements.push_back(
          {file.path, file.name,
           is_the_layer ? fs::weakly_canonical(file.path).parent_path().string()
                        : folder_of(file.layer),
           file.bytes,
           file.exists ? std::optional(encode_text(file.text(), file.encoding)) : std::nullopt});
    }
  }
  // If the machine stops part way, nothing refers to a file that is not there.
  std::stable_partition(replacements.begin(), replacements.end(),
                        [](const Replacement& one) { return !one.before; });
  replace_files(replacements);
}

}  // namespace world::edit
