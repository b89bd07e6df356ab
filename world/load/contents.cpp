#include "world/load/contents.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "world/text/unicode.h"

namespace world {
namespace {

using KeyKind = keys::Type::Kind;
using KeyCount = keys::Type::Count;

std::optional<Category> category_of(const keys::Shape& shape) {
  static const auto all = std::to_array<std::pair<const keys::Shape*, Category>>({
      {&keys::kNode, Category::Room},
      {&keys::kRoom, Category::Room},
      {&keys::kLegend, Category::Room},
      {&keys::kItem, Category::Item},
      {&keys::kCreature, Category::Npc},
      {&keys::kDoor, Category::Door},
      {&keys::kQuest, Category::Quest},
      {&keys::kDialogue, Category::Dialogue},
      {&keys::kClass, Category::Class},
      {&keys::kSkill, Category::Skill},
      {&keys::kAffect, Category::Affect},
      {&keys::kLootTable, Category::Loot},
      {&keys::kLevel, Category::Level},
      {&keys::kEncounter, Category::Encounter},
      {&keys::kZone, Category::Zone},
      {&keys::kGame, Category::Game},
  });
  const auto* found =
      std::find_if(all.begin(), all.end(), [&](const auto& one) { return one.first == &shape; });
  return found != all.end() ? std::optional(found->second) : std::nullopt;
}

/// 2 if the object has a key that the shape requires, 0 if it lacks them all, and 1 if there is
/// none.
int fit_of_shape(const keys::Shape& shape, const Json& object) {
  int fit = 1;
  for (const std::span<const keys::Key> group : shape.groups) {
    for (const keys::Key& row : group) {
      if (row.by_default == keys::kRequired) {
        fit = fit == 2 || object.member(row.name) != nullptr ? 2 : 0;
      }
    }
  }
  return fit;
}

bool is_among(std::string_view words, std::string_view word) {
  const std::string spelt = bare(word);
  while (!words.empty()) {
    if (bare(take_word(words)) == spelt) {
      return true;
    }
  }
  return false;
}

/// How well a value suits a type that is no union; 0 if it does not.
int fit_of_type(const keys::Type& type, const Json& value) {
  const bool is_list = type.count == KeyCount::List || type.count == KeyCount::OnlyList;
  if (value.type() == Json::Type::Array) {
    return is_list ? 2 : static_cast<int>(type.kind == KeyKind::Text);
  }
  if (type.count == KeyCount::OnlyList || type.count == KeyCount::ById) {
    return static_cast<int>(type.count == KeyCount::ById && value.type() == Json::Type::Object);
  }
  if (value.type() == Json::Type::Object) {
    return type.kind == KeyKind::Object ? 1 + fit_of_shape(*type.shape, value) : 0;
  }
  switch (type.kind) {
    case KeyKind::Flag:
      return value.type() == Json::Type::Boolean ? 3 : 0;
    case KeyKind::Number:
    case KeyKind::Roll:
      return value.type() == Json::Type::Number ? 3 : 1;
    case KeyKind::Choice:
      return is_among(type.words, value.text()) ? 3 : 0;
    case KeyKind::Object:
      return 0;
    default:
      return 2;
  }
}

class ContentsFinder {
 public:
  void visit_object(const keys::Shape& shape, const Json& object, Categories about, int depth) {
    const int outer = owner_;
    if (const std::optional<Category> category = category_of(shape)) {
      about = just(*category);
      define({*category, ""}, shape, object, depth);
    }
    for (const Json& member : object.children()) {
      if (const keys::Key* row = find_key(shape, member.key())) {
        visit(row->type, member, about, depth + 1);
      }
    }
    owner_ = outer;
  }

  Contents found;

 private:
  void define(Name name, const keys::Shape& shape, const Json& object, int depth) {
    const bool is_keyed = depth == 1 && &shape != &keys::kNode && &shape != &keys::kZone;
    if (const Json* id = is_keyed ? nullptr : object.member("id")) {
      name.id = as_id(id->text());
    } else if (is_keyed && name.category != Category::Game) {
      name.id = as_id(object.key());
    }
    if (!name.id.empty() || name.category == Category::Game) {
      owner_ = static_cast<int>(found.definitions.size());
      found.definitions.push_back({std::move(name), &shape, &object, depth == 1});
    }
  }

  void visit(const keys::Type& declared, const Json& value, Categories about, int depth) {
    const keys::Type type = type_of(declared, value);
    if (type.count != KeyCount::One) {
      for (const Json& one : type.count == KeyCount::ById ? value.children() : elements_of(value)) {
        if (type.keys_name != 0) {
          found.references.push_back({type.keys_name, &one, true, owner_});
        }
        visit(element_of(type), one, about, depth);
      }
    } else if (type.kind == KeyKind::Object && value.type() == Json::Type::Object) {
      visit_object(*type.shape, value, type.names, depth);
    } else if (type.kind == KeyKind::Word && type.names != 0 &&
               (value.type() == Json::Type::String || value.type() == Json::Type::Number)) {
      found.references.push_back(
          {type.names == keys::kOwnId.names ? about : type.names, &value, false, owner_});
    }
  }

  int owner_ = -1;
};

}  // namespace

std::string as_id(std::string_view text) {
  return is_plain_ascii(text) ? std::string(trimmed(text)) : std::string(trimmed(printable(text)));
}

std::string Reference::id() const { return as_id(is_key ? json->key() : json->text()); }

const keys::Key* find_key(const keys::Shape& shape, std::string_view key) {
  const Id<keys::Key> hash = Id<keys::Key>::of(key);
  for (const bool exactly : {true, false}) {
    const std::string spelt = exactly ? "" : bare(key);
    for (const std::span<const keys::Key> group : shape.groups) {
      for (const keys::Key& row : group) {
        if (exactly ? row.hash == hash : bare(row.name) == spelt) {
          return &row;
        }
      }
    }
  }
  return nullptr;
}

keys::Type type_of(const keys::Type& type, const Json& value) {
  if (type.kind != KeyKind::Either || type.count != KeyCount::One) {
    return type;
  }
  keys::Type best;
  int best_fit = -1;
  for (const keys::Type& alternative : type.alternatives->types) {
    const keys::Type one = type_of(alternative, value);
    if (const int fit = fit_of_type(one, value); fit > best_fit) {
      best = one;
      best_fit = fit;
    }
  }
  return best;
}

keys::Type element_of(keys::Type type) {
  type.count = KeyCount::One;
  type.keys_name = 0;
  return type;
}

keys::Type member_of(const keys::Type& type, std::string_view key) {
  if (type.count == KeyCount::ById) {
    return element_of(type);
  }
  const keys::Key* row = type.shape != nullptr ? find_key(*type.shape, key) : nullptr;
  return row != nullptr ? row->type : keys::kText;
}

bool is_same_key(const keys::Type& type, std::string_view one, std::string_view other) {
  return type.count == KeyCount::ById ? as_id(one) == as_id(other) : bare(one) == bare(other);
}

std::span<const Json> elements_of(const Json& list) {
  return list.type() == Json::Type::Array
             ? list.children()
             : std::span(&list, list.type() == Json::Type::Null ? 0 : 1);
}

Contents contents_of(const Json& file) {
  ContentsFinder finder;
  if (file.type() == Json::Type::Object) {
    finder.visit_object(keys::kFile, file, 0, 0);
  }
  return std::move(finder.found);
}

}  // namespace world
