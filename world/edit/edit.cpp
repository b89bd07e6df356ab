#include "world/edit/edit.h"

#include <filesystem>

#include "world/edit/layout.h"
#include "world/edit/operations.h"
#include "world/edit/review.h"
#include "world/text/unicode.h"

namespace world::edit {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLongestNoted = 200;  // Of an id or a key in the history.

Name zone_or_game(const std::string& zone) {
  return {zone.empty() ? Category::Game : Category::Zone, zone};
}

/// The place that gives a definition its `script`. It has no file if there is none.
Place script_key_of(Document& document, const Name& name) {
  const std::vector<Place> places = document.definitions_of(name);
  const auto found = std::find_if(places.rbegin(), places.rend(), [](const Place& one) {
    return one.json().member("script") != nullptr;
  });
  return found != places.rend() ? *found : Place();
}

/// Makes the script that a definition has just been given the name of.
File& make_script(Document& document, const Name& name, const std::string& file_name) {
  const File& naming = *script_key_of(document, name).file;
  return document.file((fs::path(naming.name).parent_path() / file_name).string());
}

Outcome make(Document& document, const SetScript& set) {
  File* script = script_of(document, set.name);
  if (with_plain_line_ends(script != nullptr ? script->text() : "") != set.before) {
    throw Refused("changed_meanwhile");
  }
  if (script == nullptr || script->is_bundled) {
    const Spot spot = spot_of(document, set.name, {"script"});
    const std::string stem = id_from(set.name.id.empty() ? "game" : set.name.id);
    // Where the key goes decides where the file does, and so which names are free.
    set_value(document, spot, json_string("?"));
    const File& naming = *script_key_of(document, set.name).file;
    script = &document.new_file(fs::path(naming.path).parent_path(), naming.layer, stem, ".lua");
    set_value(document, spot, json_string(fs::path(script->path).filename().string()));
  }
  std::ignore = script->replace(with_plain_line_ends(script->text()), set.after);
  return {{"did.rewrote", {{"file", script->name}}}, {}, set.name};
}

Outcome make(Document& document, const Rewrite& rewrite) {
  File& file = document.file(rewrite.file);
  if (!file.replace(rewrite.before, with_plain_line_ends(rewrite.after))) {
    throw Refused("changed_meanwhile");
  }
  return {{"did.rewrote", {{"file", file.name}}}};
}

Outcome make(Document& document, const Grant& grant) {
  const Name name = zone_or_game(grant.zone);
  const Spot list = spot_of(document, name, {"builders"});
  const JsonTree names = parse_value(list.value.value_or("[]"));
  const std::span<const Json> all = elements_of(names);
  const auto found = std::find_if(all.begin(), all.end(), [&](const Json& one) {
    return fold(one.text()) == fold(grant.builder);
  });
  if (!grant.revokes && found == all.end()) {
    set_value(document, list.at("+"), json_string(grant.builder));
  } else if (grant.revokes && found != all.end()) {
    // An empty list still closes it to other builders.
    all.size() == 1
        ? set_value(document, list, "[]")
        : set_value(document, list.at(std::to_string(found - all.begin() + 1)), std::nullopt);
  }
  return {{grant.revokes ? "did.revoked" : "did.granted",
           {{"thing", shown(name)}, {"name", grant.builder}}},
          {},
          name};
}

Outcome make(Document& document, const Publish& publish) {
  const Name name = zone_or_game(publish.zone);
  set_value(document, spot_of(document, name, {"draft"}), std::nullopt);
  return {{"did.published", {{"thing", shown(name)}}}, {}, name};
}

Outcome make(Document& document, const TakeBack& back) {
  document.take_back(back.patch);
  return {back.what};
}

}  // namespace

std::string shown(const Name& name) {
  return std::string(words_of(name.category).name) + (name.id.empty() ? "" : " ") + name.id;
}

void require_as_seen(const Spot& spot, const std::optional<Seen>& seen) {
  if (seen && (seen->json || !spot.is_inherited) &&
      (seen->json && spot.value
           ? parse_value(*seen->json).digest() != parse_value(*spot.value).digest()
           : seen->json != spot.value)) {
    throw Refused("changed_meanwhile");
  }
}

File* script_of(Document& document, const Name& name) {
  const Place place = script_key_of(document, name);
  if (place.file == nullptr) {
    return nullptr;
  }
  // As the loader looks for it: beside the file that names it, and then in the folders above.
  const std::string file_name = as_id(place.json().member("script")->text());
  for (fs::path folder = place.file->name; folder.has_relative_path();) {
    folder = folder.parent_path();
    if (File* found = document.find_file((folder / file_name).lexically_normal().string())) {
      return is_script_file(found->path) ? found : nullptr;
    }
  }
  return nullptr;
}

Outcome make(Document& document, const Set& set) {
  if (set.keys.size() == 1 && bare(set.keys.front()) == "id") {
    return change_id(document, set.name, as_id(parse_value(set.json.value_or("null")).text()));
  }
  const Spot spot = spot_of(document, set.name, set.keys);
  require_as_seen(spot, set.seen);
  set_value(document, spot, set.json);
  if (set.json && spot.path.size() == 1 && spot.path.front().is_key("script") &&
      script_of(document, set.name) == nullptr) {
    const std::string file_name = as_id(parse_value(*set.json).text());
    if (!is_script_file(file_name) || fs::path(file_name).is_absolute()) {
      throw Refused("bad_file_name", {{"file", file_name}});
    }
    make_script(document, set.name, file_name);
  }
  Outcome outcome{
      {set.json ? "did.set" : "did.unset", {{"thing", shown(set.name)}, {"key", spot.label()}}},
      {},
      set.name};
  if (spot.path.size() == 2 && spot.path.back().is_key("default")) {
    outcome.remarks.push_back({"has_variants", {{"key", spot.path.front().text}}});
  }
  return outcome;
}

Edited carry_out(Document& document, const Builder& builder, const Edit& edit) {
  Edited edited;
  edited.outcome = std::visit(
      [&](const auto& one) {
        if constexpr (requires { make(document, one); }) {
          return make(document, one);
        } else {
          return make(document, builder, one);
        }
      },
      edit);
  for (auto& [name, value] : edited.outcome.what.values) {
    value =
        value.size() > kLongestNoted ? printable(value.substr(0, kLongestNoted)) + "..." : value;
  }
  edited.patch = document.patch();
  if (edited.patch.empty()) {
    throw Refused("no_change");
  }
  require_files_allowed(document, builder, edited.patch);
  edited.loaded = document.check();
  require_result_allowed(document, builder, edited.patch, edited.loaded);
  document.save();
  return edited;
}

}  // namespace world::edit
