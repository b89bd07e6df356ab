#include "world/edit/spot.h"

#include <algorithm>
#include <charconv>
#include <set>

#include "world/edit/layout.h"
#include "world/edit/note.h"
#include "world/load/overlay.h"
#include "world/model/contains.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace world::edit {
namespace {

using Count = keys::Type::Count;

void add_alternatives(const keys::Type& type, std::vector<keys::Type>& types) {
  if (type.kind != keys::Type::Kind::Either || type.count != Count::One) {
    types.push_back(type);
    return;
  }
  for (const keys::Type& one : type.alternatives->types) {
    add_alternatives(one, types);
  }
}

std::optional<std::size_t> index_in(std::string_view word) {
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  if (word == "+") {
    return kAtTheEnd;
  }
  return error == std::errc() && end == word.end() && number > 0 ? std::optional(number - 1)
                                                                 : std::nullopt;
}

/// The JSON of the places that have this shape, below a layer, merged.
std::string merged_below(const std::vector<Place>& places, const keys::Shape& shape,
                         std::size_t layer) {
  static const Source nowhere;
  Grafter grafter;
  std::optional<Json> all;
  const Place* first = nullptr;
  for (const Place& place : places) {
    // A definition may be repeated word for word, and a door has two sides.
    const bool is_repeat =
        first != nullptr && place.file->layer == first->file->layer && &shape != &keys::kGame;
    if (place.shape == &shape && place.file->layer < layer && !is_repeat) {
      all = all ? merged(grafter, keys::object(shape), *all, {&place.json(), &nowhere})
                : place.json();
      first = first != nullptr ? first : &place;
    }
  }
  return all ? on_one_line(*all) : "{}";
}

/// What an overlay must say for `base` to become `wanted`; nothing if they are the same.
std::optional<std::string> patch_for(const keys::Type& declared, const Json* base,
                                     const Json* wanted) {
  if (base == nullptr || wanted == nullptr) {
    return base == wanted ? std::nullopt
                          : std::optional(wanted != nullptr ? on_one_line(*wanted) : "null");
  }
  if (base->means_same_as(*wanted)) {
    return std::nullopt;
  }
  const Merging how = merging_of(declared, *base, *wanted);
  if (how == Merging::Replaces) {
    return on_one_line(*wanted);
  }
  std::string parts;
  if (how == Merging::Adds) {
    const std::span<const Json> old = elements_of(*base);
    const std::span<const Json> all = elements_of(*wanted);
    if (all.size() < old.size() ||
        !std::equal(old.begin(), old.end(), all.begin(), std::mem_fn(&Json::means_same_as))) {
      throw Refused("bundled");
    }
    for (const Json& one : all.subspan(old.size())) {
      parts.append(parts.empty() ? "" : ",").append(on_one_line(one));
    }
    return parts.empty() ? std::nullopt : std::optional("[" + parts + "]");
  }
  const keys::Type type = type_of(declared, *base);
  for (const Json* side : {base, wanted}) {
    for (const Json& member : side->children()) {
      const Path path{type.count == Count::ById ? exact(member.key()) : key(member.key())};
      if (const auto part = side == base || find_at(*base, path) == nullptr
                                ? patch_for(member_of(type, member.key()), find_at(*base, path),
                                            find_at(*wanted, path))
                                : std::nullopt) {
        parts.append(parts.empty() ? "" : ",")
            .append(json_string(member.key()))
            .append(":")
            .append(*part);
      }
    }
  }
  return "{" + parts + "}";
}

/// Gives a key of an object the value that it inherits, and the keys that it rules out.
Spot completed(Spot inner, const Spot& outer, const keys::Shape& shape) {
  const std::string_view own = inner.row->name;
  const JsonTree models = parse_value("{" + outer.likeness + "}");
  if (const Json* inherited = inner.value ? nullptr : models.member(own)) {
    inner.value = inner.written_out.emplace_back(inner.path, on_one_line(*inherited)).second;
    inner.is_inherited = true;
  }
  const JsonTree rule = parse_value(shape.rule.empty() ? "{}" : shape.rule);
  const Json* choices = rule.member("oneOf");
  std::vector<std::string_view> rivals;
  for (const Json& one : choices != nullptr ? choices->children() : std::span<const Json>()) {
    rivals.push_back(one.member("required")->children().front().text());
  }
  if (std::erase(rivals, own) != 0) {
    for (const std::string_view rival : rivals) {
      inner.displaced.push_back(outer.path + Path{key(rival)});
    }
  }
  return inner;
}

/// See Spot::likeness.
std::string likeness_of(Document& document, const Spot& spot) {
  std::string members;
  std::set<std::string> had{"id", "formerly"};
  std::set<std::string> models;
  for (JsonTree json = parse_value(spot.value.value_or("{}"));;) {
    const Json* like = json.member("like");
    const Name model{spot.name.category, like != nullptr ? as_id(like->text()) : ""};
    if (like == nullptr || !document.world().defines(model.category, model.id) ||
        !models.insert(model.id).second) {
      return members;
    }
    json =
        parse_value(merged_below(document.definitions_of(model), *spot.shapes.front(), SIZE_MAX));
    for (const Json& member : json.children()) {
      if (had.insert(bare(member.key())).second) {
        members += json_string(member.key()) + ": " + on_one_line(member) + ",";
      }
    }
  }
}

void write_at(JsonFile& file, const Path& definition, const Spot& spot,
              const std::optional<std::string>& json) {
  for (const auto& [path, long_form] : spot.written_out) {
    if (path.size() < spot.path.size() && (json || spot.value)) {
      file.put(definition + path, long_form);
    }
  }
  if (json) {
    file.put(definition + spot.path, *json);
    for (const Path& path : spot.displaced) {
      file.erase(definition + path);
    }
  } else {
    // An empty `contents` or `builders` still means something.
    const Segment& first = spot.path.front();
    const bool is_needless = (first.is_key("exits") || first.is_key("items") ||
                              first.is_key("npcs") || first.is_key("triggers")) &&
                             file.find(definition + Path{key("like")}) == nullptr;
    file.erase(definition + spot.path, is_needless && spot.path.size() == 2 ? 1 : 0);
  }
}

/// Where a new definition of this shape would go in a file, with what it must have to begin with.
Place make_place(File& file, const Name& name, const keys::Shape& shape) {
  const std::string id = "{\"id\": " + json_string(name.id) + "}";
  Path path{key(words_of(name.category).section)};
  if (&shape == &keys::kNode || &shape == &keys::kZone) {
    path = &shape == &keys::kNode ? Path{key("graph"), with_id(name.id)} : path;
    file.put(path, id);
  } else if (&shape != &keys::kGame) {
    path.push_back(exact(name.id));
  }
  return {&file, path, &shape, name};
}

/// Sets one value of one definition.
class Setter {
 public:
  Setter(Document& document, const Spot& spot)
      : document_(document), spot_(spot), first_(spot.path.front()) {
    const auto has_key = [&](const keys::Shape* one) {
      return find_key(*one, first_.text) != nullptr;
    };
    shape_ = *std::find_if(spot.shapes.begin(), spot.shapes.end(), has_key);
    places_ = document.definitions_of(spot.name);
    if (shape_ == &keys::kLegend && places_.front().file->is_bundled) {
      throw Refused("bundled");
    }
    std::erase_if(places_, [&](const Place& one) { return one.shape != shape_; });
  }

  void set(const std::optional<std::string>& json) {
    const auto has_key = [&](const Place& one) {
      return find_at(one.json(), {&first_, 1}) != nullptr;
    };
    if (places_.empty()) {
      write_at(document_.file_for({}), {key("game")}, spot_, json);
      return;
    }
    const auto highest = std::find_if(places_.rbegin(), places_.rend(), has_key);
    const Place& chosen = highest != places_.rend() ? *highest : places_.front();
    if (chosen.file->is_bundled || chosen.file->layer > places_.front().file->layer) {
      set_in_overlay(chosen.file->is_bundled ? overlay_place() : chosen, json);
      return;
    }
    // From the last, so that the paths of the others stay good.
    std::for_each(places_.rbegin(), places_.rend(), [&](const Place& place) {
      const bool is_copy = shape_ == &keys::kGame ? has_key(place) : shape_ != &keys::kDoor;
      if (place.file->layer == chosen.file->layer && (&place == &chosen || is_copy)) {
        write_at(*place.file, place.path, spot_, json);
      }
    });
  }

 private:
  Place overlay_place() {
    if (!places_.back().file->is_bundled) {
      return places_.back();
    }
    if (shape_ == &keys::kGame) {
      std::ignore = document_.top_layer();
      return document_.definitions_of(spot_.name).back();
    }
    return make_place(document_.file_for(document_.zone_of(spot_.name), 1), spot_.name, *shape_);
  }

  void set_in_overlay(const Place& place, const std::optional<std::string>& json) {
    const JsonFile base(merged_below(places_, *shape_, place.file->layer));
    JsonFile wanted(merged_below(places_, *shape_, SIZE_MAX));
    write_at(wanted, {}, spot_, json);
    const Path own{first_};
    if (const auto patch =
            patch_for(find_key(*shape_, first_.text)->type, base.find(own), wanted.find(own))) {
      assign(*place.file, place.path + own, *patch);
      return;
    }
    place.file->erase(place.path + own);
    const Json* left = place.file->find(place.path);
    if (left != nullptr && place.path.size() > 1 &&
        left->children().size() == (left->member("id") != nullptr ? 1U : 0U)) {
      place.file->erase(place.path, 1);
    }
  }

  Document& document_;
  const Spot& spot_;
  const Segment& first_;
  const keys::Shape* shape_ = nullptr;
  std::vector<Place> places_;
};

}  // namespace

std::string Spot::label() const {
  std::string text;
  for (const Segment& segment : path) {
    if (segment.index != kAtTheEnd) {
      text.append(text.empty() ? "" : ".")
          .append(segment.is_in_list() ? std::to_string(segment.index + 1) : segment.text);
    }
  }
  return text;
}

std::vector<keys::Type> Spot::types() const {
  std::vector<keys::Type> all;
  if (path.empty()) {
    for (const keys::Shape* shape : shapes) {
      all.push_back(keys::object(*shape));
    }
    return all;
  }
  // The form that it is written in comes first.
  if (value && type.kind == keys::Type::Kind::Either) {
    all.push_back(type_of(type, parse_value(*value)));
  }
  add_alternatives(type, all);
  return all;
}

std::vector<const keys::Key*> Spot::keys() const {
  std::vector<const keys::Key*> rows;
  for (const keys::Type& one : types()) {
    for (const std::span<const keys::Key> group :
         one.shape != nullptr && one.count == Count::One ? one.shape->groups : keys::Groups()) {
      for (const keys::Key& own : group) {
        if (std::none_of(rows.begin(), rows.end(),
                         [&](const keys::Key* other) { return other->name == own.name; })) {
          rows.push_back(&own);
        }
      }
    }
  }
  return rows;
}

std::optional<Spot> Spot::find(std::string_view word) const {
  const std::optional<JsonTree> json = value ? std::optional(parse_value(*value)) : std::nullopt;
  const auto step = [&](Segment segment, const keys::Type& inner, const keys::Key* own) {
    const Json* child = json ? find_at(*json, {&segment, 1}) : nullptr;
    return Spot{name,
                path + Path{std::move(segment)},
                shapes,
                inner,
                own,
                child != nullptr && child->type() != Json::Type::Null
                    ? std::optional(on_one_line(*child))
                    : std::nullopt,
                written_out,
                displaced,
                "",
                is_inherited};
  };
  const std::size_t count = json ? elements_of(*json).size() : 0;
  for (const keys::Type& one : types()) {
    const std::optional<std::size_t> index = index_in(word);
    if (one.count == Count::ById) {
      return step(exact(as_id(word)), element_of(one), row);
    }
    if (one.count != Count::One && index && (*index <= count || *index == kAtTheEnd)) {
      return step(at_index(*index), element_of(one), row);
    }
    // A list of one needs no number.
    if (one.count == Count::List && !index && count <= 1) {
      return step(at_index(0), element_of(one), row).find(word);
    }
    if (const keys::Key* own = one.shape != nullptr && one.count == Count::One
                                   ? find_key(*one.shape, word)
                                   : nullptr) {
      if (!json || json->type() == Json::Type::Object) {
        return completed(step(key(own->name), own->type, own), *this, *one.shape);
      }
      // The short form of each object is the value of its first key.
      Spot longer = *this;
      longer.value =
          "{" + json_string(one.shape->groups.begin()->front().name) + ": " + *value + "}";
      longer.written_out.emplace_back(path, *longer.value);
      longer.type = one;
      return longer.find(word);
    }
  }
  // Most definitions have their id as their key in a section.
  if (static constexpr keys::Key kId{"id", keys::kWord, "",
                                     "The id. Changing it mends all that refers to it."};
      path.empty() && !name.id.empty() && bare(word) == kId.name) {
    return Spot{name, {key(kId.name)}, shapes, kId.type, &kId, json_string(name.id)};
  }
  return std::nullopt;
}

Spot Spot::at(std::string_view word) const {
  if (std::optional<Spot> inner = find(word)) {
    return std::move(*inner);
  }
  Suggestion suggestion(word);
  for (const keys::Key* one : keys()) {
    suggestion.consider(one->name);
  }
  throw Refused(suggestion.best().empty() ? "unknown_key" : "mistyped_key",
                {{"key", std::string(word)}, {"meant", suggestion.best()}});
}

Spot spot_of(Document& document, const Name& name, const std::vector<std::string>& words) {
  const std::vector<Place> places = document.definitions_of(name);
  Spot spot{.name = name};
  for (const Place& place : places) {
    if (!contains(spot.shapes, place.shape) && place.file->layer == places.front().file->layer) {
      spot.shapes.insert(place.shape == &keys::kNode ? spot.shapes.begin() : spot.shapes.end(),
                         place.shape);
    }
  }
  if (places.empty()) {
    spot.shapes = {&keys::kGame};
  }
  std::string members;
  for (const keys::Shape* shape : spot.shapes) {
    const std::string own = merged_below(places, *shape, SIZE_MAX);
    members.append(members.empty() || own.size() == 2 ? "" : ", ").append(own, 1, own.size() - 2);
  }
  spot.value = "{" + members + "}";
  spot.likeness = likeness_of(document, spot);
  for (const std::string& word : words) {
    spot = spot.at(word);
  }
  return spot;
}

void set_value(Document& document, const Spot& spot, const std::optional<std::string>& json) {
  if (spot.path.empty()) {
    throw Refused("unknown_key", {{"key", ""}});
  }
  Setter(document, spot).set(json);
}

}  // namespace world::edit
