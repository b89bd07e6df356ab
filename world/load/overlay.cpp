#include "world/load/overlay.h"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "world/model/contains.h"

namespace world {
namespace {

/// The loader owns the trees, which are const only to those who read them.
void overwrite(const Json& place, const Json& value) { const_cast<Json&>(place) = value; }

void erase_children(Grafter& grafter, const Json& parent, const std::set<const Json*>& unwanted) {
  std::vector<Json> kept;
  for (const Json& child : parent.children()) {
    if (!unwanted.contains(&child)) {
      kept.push_back(child);
    }
  }
  if (kept.size() < parent.children().size()) {
    overwrite(parent, grafter.with_children(parent, parent.type(), kept));
  }
}

/// The definitions of the files below an overlay, and the changes that wait for each.
class Underlay {
 public:
  Underlay(Grafter& grafter, std::span<const Located> files) : grafter_(grafter) {
    for (const Located& file : files) {
      for (Definition& one : contents_of(*file.json).definitions) {
        by_name_.emplace(one.name, places_.size());
        if (const Json* formerly = one.json->member("formerly")) {
          for (const Json& id : elements_of(*formerly)) {
            renamed_.emplace(Name{one.name.category, as_id(id.text())}, one.name.id);
          }
        }
        places_.push_back({std::move(one)});
      }
    }
    std::erase_if(renamed_, [&](const auto& entry) { return by_name_.contains(entry.first); });
  }

  /// Keeps the overlay working when an upgrade renames something that it refers to.
  void follow_rename(const Reference& reference) const {
    for (std::size_t i = 0; i < kCategories.size() && !reference.is_key; ++i) {
      const auto category = static_cast<Category>(i);
      if (const auto found = (reference.categories & just(category)) != 0
                                 ? renamed_.find({category, reference.id()})
                                 : renamed_.end();
          found != renamed_.end()) {
        overwrite(*reference.json, grafter_.with_text(*reference.json, found->second));
      }
    }
  }

  /// False if it defines something new.
  bool take(const Definition& patch, const Source& source) {
    const auto renamed = renamed_.find(patch.name);
    const auto [first, end] = by_name_.equal_range(
        {patch.name.category, renamed != renamed_.end() ? renamed->second : patch.name.id});
    std::vector<Place*> places;
    for (auto at = first; at != end; ++at) {
      if (Place& place = places_[at->second];
          place.definition.shape == patch.shape || place.definition.shape == &keys::kLegend) {
        places.push_back(&place);
      }
    }
    for (const Json& member : patch.json->children()) {
      if (bare(member.key()) != "id") {
        hand_out({&member, &source}, places);
      }
    }
    return !places.empty();
  }

  /// Inner definitions come first, because changing an outer one copies them.
  void apply() const {
    std::for_each(places_.rbegin(), places_.rend(), [&](const auto& place) {
      const Json& json = *place.definition.json;
      for (const Located& member : place.changes) {
        const Json patch = grafter_.with_children(json, Json::Type::Object, {member.json, 1});
        overwrite(json, merged(grafter_, keys::object(*place.definition.shape), json,
                               {&patch, member.source}));
      }
    });
  }

 private:
  struct Place {
    Definition definition;
    std::vector<Located> changes;
  };

  /// To each place that has the key already, or else to them all.
  static void hand_out(Located member, std::vector<Place*> places) {
    const auto lacks_it = [&](const Place* one) {
      return one->definition.json->member(member.json->key()) == nullptr;
    };
    if (!std::all_of(places.begin(), places.end(), lacks_it)) {
      std::erase_if(places, lacks_it);
    }
    for (Place* place : places) {
      place->changes.push_back(member);
    }
  }

  Grafter& grafter_;
  std::vector<Place> places_;
  std::multimap<Name, std::size_t> by_name_;
  std::map<Name, std::string> renamed_;
};

Json joined(Grafter& grafter, const Json& base, Located patch) {
  std::vector<Json> all(elements_of(base).begin(), elements_of(base).end());
  for (const Json& one : elements_of(*patch.json)) {
    all.push_back(grafter.graft(one, *patch.source));
  }
  return grafter.with_children(base, Json::Type::Array, all);
}

}  // namespace

Merging merging_of(const keys::Type& declared, const Json& base, const Json& patch) {
  constexpr std::array<std::string_view, 8> kAddedTo{"items", "npcs",  "triggers", "contents",
                                                     "sells", "wears", "carries",  "additions"};
  const keys::Type type = type_of(declared, base);
  if (type.count == keys::Type::Count::List) {
    return contains(kAddedTo, bare(base.key())) ? Merging::Adds : Merging::Replaces;
  }
  const bool has_keys = type.count == keys::Type::Count::ById ||
                        (type.kind == keys::Type::Kind::Object && type.shape != &keys::kCondition &&
                         type.shape != &keys::kBaseCondition);
  return has_keys && base.type() == Json::Type::Object && patch.type() == Json::Type::Object
             ? Merging::ByKey
             : Merging::Replaces;
}

Json merged(Grafter& grafter, const keys::Type& declared, const Json& base, Located patch) {
  if (const Merging how = merging_of(declared, base, *patch.json); how != Merging::ByKey) {
    return how == Merging::Adds ? joined(grafter, base, patch)
                                : grafter.graft(*patch.json, *patch.source);
  }
  const keys::Type type = type_of(declared, base);
  std::vector<Json> members(base.children().begin(), base.children().end());
  for (const Json& change : patch.json->children()) {
    const auto old = std::find_if(members.begin(), members.end(), [&](const Json& one) {
      return is_same_key(type, one.key(), change.key());
    });
    if (change.type() == Json::Type::Null) {
      members.erase(old, old == members.end() ? old : old + 1);
    } else if (old == members.end()) {
      members.push_back(grafter.graft(change, *patch.source));
    } else {
      *old = merged(grafter, member_of(type, change.key()), *old, {&change, patch.source});
    }
  }
  return grafter.with_children(base, Json::Type::Object, members);
}

std::string extended_by(const Json& file) {
  const Json* game = file.member("game");
  const Json* id = game != nullptr ? game->member("extends") : nullptr;
  return id != nullptr ? as_id(id->text()) : "";
}

void apply_overlay(Grafter& grafter, std::span<const Located> below,
                   std::span<const Located> overlay) {
  Underlay underlay(grafter, below);
  std::set<const Json*> taken;
  for (const Located& file : overlay) {
    const Contents contents = contents_of(*file.json);
    for (const Reference& reference : contents.references) {
      underlay.follow_rename(reference);
    }
    for (const Definition& one : contents.definitions) {
      if (!one.is_top_level || !underlay.take(one, *file.source)) {
        continue;
      }
      if (one.name.category == Category::Zone) {
        // It still says which zone its file is in.
        overwrite(*one.json, grafter.with_text(*one.json, one.name.id));
      } else {
        taken.insert(one.json);
      }
    }
  }
  underlay.apply();
  for (const Located& file : overlay) {
    for (const Json& section : file.json->children()) {
      erase_children(grafter, section, taken);
    }
    erase_children(grafter, *file.json, taken);
  }
}

}  // namespace world
