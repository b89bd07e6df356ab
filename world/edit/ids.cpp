// Changing an id, and all that refers to it.

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "world/edit/layout.h"
#include "world/edit/operations.h"
#include "world/model/contains.h"

namespace world::edit {
namespace {

/// Replacements that are made together, from the end of each file, so that no offset moves.
class Replacements {
 public:
  void add(File& file, std::size_t offset, std::size_t end, std::string text) {
    if (file.is_bundled) {
      throw Refused("bundled");
    }
    all_[{&file, offset}] = {end - offset, std::move(text)};
  }
  void set_value(File& file, const Json& value, const std::string& id) {
    add(file, value.offset(), file.end_of(value), json_string(id));
  }
  void set_key(File& file, const Json& member, const std::string& id) {
    add(file, member.key_offset(), file.end_of_key(member), json_string(id));
  }

  void make() const {
    for (const auto& [where, with] : all_) {
      where.first->splice(where.second, with.first, with.second);
    }
  }

 private:
  std::map<std::pair<File*, std::size_t>, std::pair<std::size_t, std::string>, std::greater<>> all_;
};

Categories named_by(const keys::Type& type) {
  Categories all = type.names;
  if (type.alternatives != nullptr && type.alternatives != &keys::kAnyCondition) {
    for (const keys::Type& one : type.alternatives->types) {
      all |= named_by(one);
    }
  }
  return all;
}

/// What Lua that ends like this is about to use the id of: `give = `, or `e.room.id == `.
Categories expected_after(std::string_view before) {
  const std::size_t sign = before.find_last_not_of(" \t{");
  if (sign == std::string_view::npos || before[sign] != '=') {
    return 0;
  }
  before = before.substr(0, before.find_last_not_of(" \t=~", sign) + 1);
  const auto start = std::find_if(before.rbegin(), before.rend(), [](unsigned char c) {
    return std::isalnum(c) == 0 && c != '_' && c != '.';
  });
  const std::string_view word(start.base(), before.end());
  if (word.ends_with(".id")) {
    return word.ends_with("room.id")
               ? keys::kRoomId.names
               : keys::id_of(Category::Item, Category::Npc, Category::Door).names;
  }
  Categories all = 0;
  for (const keys::Shape* shape : {&keys::kEffect, &keys::kCondition}) {
    if (const keys::Key* row = find_key(*shape, word)) {
      all |= named_by(row->type);
    }
  }
  return all;
}

void add_former_id(Document& document, const Name& now, const std::string& former) {
  const Spot spot = spot_of(document, now, {"formerly"});
  std::string list = "[";
  for (const JsonTree old = parse_value(spot.value.value_or("[]"));
       const Json& id : elements_of(old)) {
    list += as_id(id.text()) == now.id ? "" : on_one_line(id) + ",";
  }
  set_value(document, spot, list + json_string(former) + "]");
}

}  // namespace

std::string Mention::where() const {
  const std::string before = with_plain_line_ends(file->text().substr(0, offset));
  return file->name + ":" + std::to_string(1 + std::count(before.begin(), before.end(), '\n'));
}

std::vector<Mention> mentions_of(Document& document, const Name& name) {
  Categories namesakes = 0;
  for (std::size_t i = 0; i < kCategories.size(); ++i) {
    if (const auto category = static_cast<Category>(i);
        document.world().defines(category, name.id)) {
      namesakes |= just(category);
    }
  }
  std::vector<Mention> mentions;
  for (File& file : document.files()) {
    const std::string_view text =
        is_script_file(file.path) && !file.is_bundled ? std::string_view(file.text()) : "";
    for (std::size_t at = text.find(name.id, 1); at != std::string_view::npos;
         at = text.find(name.id, at + 1)) {
      const std::size_t end = at + name.id.size();
      if ((text[at - 1] == '"' || text[at - 1] == '\'') && end < text.size() &&
          text[end] == text[at - 1]) {
        mentions.push_back(
            {&file, at - 1,
             (expected_after(text.substr(0, at - 1)) & namesakes) == just(name.category)});
      }
    }
  }
  return mentions;
}

Outcome change_id(Document& document, const Name& name, const std::string& to) {
  if (name.category == Category::Game || to.empty()) {
    throw Refused("no_name");
  }
  if (document.world().defines(name.category, to) || document.is_set_aside(to)) {
    throw Refused("name_taken", {{"id", to}});
  }
  Outcome outcome{{"did.new_id", {{"thing", shown(name)}, {"id", to}}}, {}, {name.category, to}};
  Replacements replacements;
  std::set<const File*> defining;
  for (const Place& place : document.definitions_of(name)) {
    defining.insert(place.file);
    if (const Json* id = place.json().member("id")) {
      replacements.set_value(*place.file, *id, to);
    }
    if (place.path.size() == 2 && !place.path.back().is_in_list()) {
      replacements.set_key(*place.file, place.json(), to);
    }
  }
  for (const Place& place : document.references_to(name)) {
    // A tile's id is its level's and then its column and row.
    place.is_key ? replacements.set_key(*place.file, place.json(), to)
                 : replacements.set_value(*place.file, place.json(),
                                          to + as_id(place.json().text()).substr(name.id.size()));
  }
  for (const Mention& mention : mentions_of(document, name)) {
    if (mention.is_certain) {
      // Lua reads the escapes of a quote and a backslash as JSON does.
      replacements.add(*mention.file, mention.offset, mention.offset + name.id.size() + 2,
                       json_string(to));
    } else {
      outcome.remarks.push_back({"script_mentions", {{"where", mention.where()}, {"id", name.id}}});
    }
  }
  replacements.make();
  for (File& file : document.files()) {
    file.only_mends = file.is_changed() && !defining.contains(&file);
  }
  add_former_id(document, outcome.subject, name.id);
  return outcome;
}

Outcome make(Document& document, const Rekey& rekey) {
  const Spot spot = spot_of(document, rekey.name, rekey.keys);
  const std::string to = as_id(rekey.to);
  if (!spot.value || spot.path.empty() || spot.path.back().kind != Segment::Kind::Exact) {
    throw Refused("unknown_key", {{"key", spot.label()}});
  }
  const Path map(spot.path.begin(), spot.path.end() - 1);
  Replacements replacements;
  for (const Place& place : document.definitions_of(rekey.name)) {
    if (find_at(place.json(), map + Path{exact(to)}) != nullptr) {
      throw Refused("name_taken", {{"id", to}});
    }
    if (const Json* member = find_at(place.json(), spot.path)) {
      replacements.set_key(*place.file, *member, to);
    }
  }
  for (const Place& place : map.back().is_key("nodes")
                                ? document.references_to({Category::Node, spot.path.back().text})
                                : std::vector<Place>()) {
    if (place.owner == rekey.name) {
      replacements.set_value(*place.file, place.json(), to);
    }
  }
  replacements.make();
  return {{"did.set", {{"thing", shown(rekey.name)}, {"key", spot.label()}}}, {}, rekey.name};
}

}  // namespace world::edit
