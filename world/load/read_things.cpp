#include <fmt/core.h>

#include <unordered_set>

#include "world/load/draft.h"
#include "world/text/unicode.h"

namespace world {
namespace {

constexpr int kLongestLikeness = 8;

/// Records where an id is defined. False if it already was, which is an error unless the two
/// definitions are the same.
template <class IdType>
bool claim(StableIdMap<IdType, Value>& defined, const std::string& key, const Value& value,
           const Value& id) {
  const auto [first, added] = defined.emplace(IdType::of(key), value);
  if (!added && !first->second.json().means_same_as(value.json())) {
    id.error("the id " + quote(key) + " already means something else, at " + first->second.place());
  }
  return added;
}

/// The id, if an identical definition has been read before, so that its errors are reported once.
template <class IdType>
IdType find_repeat(const StableIdMap<IdType, Value>& defined, const Value& value) {
  for (const Json& member : value.json().children()) {
    if (member.key() == "id") {
      const Value* first = find_in(defined, IdType::of(member.text()));
      if (first != nullptr && first->json().means_same_as(value.json())) {
        return IdType::of(member.text());
      }
    }
  }
  return {};
}

/// Reads definitions and lists of items or of creatures. The members are what differs between the
/// two.
template <class Id, class Kind>
struct Sort {
  const char* name;
  const keys::Shape& shape;
  const char* section_name;
  StableIdMap<Id, Value>& defined;
  StableIdMap<Id, Value>& models;
  StableIdMap<Id, Kind>& kinds;
  std::deque<Kind>& strays;
  void (*read)(Draft& draft, Fields& fields, Kind& kind);

  /// Adds the keys inherited through `like` to `fields`. Returns the root of the chain, or else
  /// `own`.
  Id inherit(Fields& fields, Id own) const {
    const Value first = fields.get("like");
    Value like = first;
    for (int depth = 0; like; ++depth) {
      const std::string key = like.word();
      const Value* model = find_in(models, Id::of(key));
      if (model == nullptr || depth == kLongestLikeness) {
        first.error(
            model == nullptr
                ? quote(key) + " names nothing under " + quote(section_name)
                : fmt::format("'like' goes round in a circle, or through more than {} definitions",
                              kLongestLikeness));
        break;
      }
      own = Id::of(key);
      fields.inherit(*model);
      like = {};
      for (const Json& member : model->json().children()) {
        like = bare(member.key()) == "like" && member.type() != Json::Type::Null ? model->at(member)
                                                                                 : like;
      }
    }
    return own;
  }

  /// `key` is empty unless it is a member of a section, where `id` may be left out.
  Id define(Draft& draft, const Value& value, Fields& fields, std::string key) const {
    const Value id = key.empty() ? fields.need("id") : fields.get("id");
    if (key.empty()) {
      key = id.word();
    } else if (id && id.word() != key) {
      id.error("this is defined as " + quote(key) + ", and cannot have another id");
    }
    const bool is_new = !key.empty() && claim(defined, key, value, id ? id : value);
    Kind& kind = is_new ? kinds[Id::of(key)] : strays.emplace_back();
    kind.key = key;
    read_formerly(draft, fields, std::is_same_v<Id, ItemId> ? Category::Item : Category::Npc, key);
    kind.family = inherit(fields, Id::of(key));
    kind.noun = read_noun(draft, fields, fields.need("name"));
    kind.noun.presence = fields.get("presence").text();
    for (const Value& counter : fields.get("counters").members()) {
      kind.counters.emplace_back(name_status(draft, counter, counter.key()), counter.number());
    }
    read(draft, fields, kind);
    read_intended(draft, fields, name + (" " + key));
    return key.empty() ? Id() : Id::of(key);
  }

  std::vector<Id> list(Draft& draft, const Value& values) const {
    std::vector<Id> ids;
    for (const Value& value : values.list()) {
      if (value.is(Json::Type::String)) {
        ids.push_back(draft.refer(value, kinds, name));
      } else if (const Id repeat = find_repeat(defined, value)) {
        ids.push_back(repeat);
      } else if (Fields fields(value, shape);
                 const Value reference = fields.peek(keys::kCounted, "ref")) {
        ids.insert(ids.end(),
                   static_cast<std::size_t>(fields.peek(keys::kCounted, "count").number()),
                   draft.refer(reference, kinds, name));
      } else {
        ids.push_back(define(draft, value, fields, ""));
      }
    }
    std::erase(ids, Id());
    return ids;
  }

  void section(Draft& draft, const std::vector<Value>& members) const {
    for (const Value& value : members) {
      Fields fields(value, shape);
      define(draft, value, fields, value.key());
    }
  }
};

Sort<ItemId, ItemKind> item_sort(Draft& draft) {
  return {"item",
          keys::kItem,
          "items",
          draft.items,
          draft.item_models,
          draft.world.items,
          draft.stray_items,
          read_item};
}

Sort<CreatureId, CreatureKind> creature_sort(Draft& draft) {
  return {"creature",
          keys::kCreature,
          "npcs",
          draft.creatures,
          draft.creature_models,
          draft.world.creatures,
          draft.stray_creatures,
          read_creature};
}

}  // namespace

StatusId name_status(Draft& draft, const Value& where, const std::string& name) {
  const StatusId id = StatusId::of(name);
  draft.world.status_names.emplace(id, name);
  if (where) {
    draft.status_uses.emplace(&where.source(), id);
  }
  return id;
}

ConditionalText read_prose(Draft& draft, const Value& value) {
  if (!value.is(Json::Type::Object)) {
    return {value.text(), {}};
  }
  Fields fields(value, keys::kConditionalText);
  ConditionalText prose{fields.get("default").text(), {}};
  IdSet<StatusId> seen;
  for (const Value& conditional : fields.get("conditionals").members()) {
    const StatusId status = name_status(draft, conditional, conditional.key());
    if (!seen.insert(status).second) {
      conditional.key_error("the status " + quote(conditional.key()) + " is given twice");
    }
    prose.variants.push_back(
        {std::make_shared<Condition>(Condition{when::Status{status}}), conditional.text()});
  }
  const auto read_variants = [&](const Value& list, std::vector<ConditionalText::Variant>& into) {
    for (const Value& entry : list.list()) {
      Fields variant(entry, keys::kTextVariant);
      into.push_back({std::make_shared<Condition>(), variant.get("text").text()});
      draft.later.emplace_back(
          [&draft, test = variant.get("if"), condition = into.back().condition] {
            *condition = read_condition(draft, test);
          });
    }
  };
  read_variants(fields.get("variants"), prose.variants);
  read_variants(fields.get("additions"), prose.additions);
  return prose;
}

std::string read_typed_key(const Value& member) {
  std::string words = phrase_of(member.key());
  if (words.empty()) {
    member.key_error("this must be words that players can type");
  }
  return words;
}

std::vector<Extra> read_extras(const Value& value) {
  std::vector<Extra> extras;
  const std::vector<Value> members = value.members();
  extras.reserve(members.size());
  for (const Value& member : members) {
    extras.push_back({read_typed_key(member), member.text()});
  }
  return extras;
}

Noun read_noun(Draft& draft, Fields& fields, const Value& name) {
  Noun noun{.name = name.word()};
  std::string all = noun.name;
  for (const Value& keyword : fields.get("keywords").list()) {
    all.append(" ").append(keyword.word());
  }
  if (!all.empty()) {
    noun.words = words_of(all);
    noun.words.shrink_to_fit();
  }
  noun.proper = fields.get("proper").flag();
  noun.details = read_prose(draft, fields.get("details"));
  return noun;
}

ItemId define_item(Draft& draft, const Value& value, Fields& fields) {
  return item_sort(draft).define(draft, value, fields, "");
}

std::vector<ItemId> read_items(Draft& draft, const Value& list) {
  return item_sort(draft).list(draft, list);
}

std::vector<CreatureId> read_creatures(Draft& draft, const Value& list) {
  return creature_sort(draft).list(draft, list);
}

void read_definitions(Draft& draft, const std::vector<Value>& items,
                      const std::vector<Value>& creatures) {
  for (const Value& value : items) {
    draft.item_models.emplace(ItemId::of(value.key()), value);
  }
  for (const Value& value : creatures) {
    draft.creature_models.emplace(CreatureId::of(value.key()), value);
  }
  item_sort(draft).section(draft, items);
  creature_sort(draft).section(draft, creatures);
}

}  // namespace world
