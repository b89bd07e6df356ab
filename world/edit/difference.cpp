#include "world/edit/difference.h"

#include <algorithm>
#include <map>
#include <span>

#include "world/edit/layout.h"
#include "world/load/contents.h"

namespace world::edit {
namespace {

using Elements = std::span<const Json>;

Elements children_of(const Json* value) {
  return value != nullptr ? value->children() : Elements();
}

/// By their keys, or in a list by their ids. Unset unless each has its own.
std::optional<std::map<std::string, const Json*>> by_name(Elements children, bool is_list) {
  std::map<std::string, const Json*> named;
  for (const Json& child : children) {
    const Json* id = is_list ? child.member("id") : nullptr;
    if ((is_list && id == nullptr) ||
        !named.emplace(as_id(is_list ? id->text() : child.key()), &child).second) {
      return std::nullopt;
    }
  }
  return named;
}

class Comparison {
 public:
  Comparison(const JsonFile& before, const JsonFile& after) : before_(before), after_(after) {}

  void compare(const Path& path, const Json* old, const Json* now, std::size_t containers) {
    if (old == now || (old != nullptr && now != nullptr && old->means_same_as(*now))) {
      return;
    }
    const bool has_both = old != nullptr && now != nullptr;
    const Json& either = old != nullptr ? *old : *now;
    const bool is_list = either.type() == Json::Type::Array;
    // Others may add to a section, a list or a map that one edit has begun. A definition is whole.
    const bool only_holds =
        is_list || path.size() < 2 || (path.size() > 2 && either.children().size() == 1);
    const bool goes_inside = has_both
                                 ? old->type() == now->type() && either.type() >= Json::Type::Array
                                 : only_holds && !either.children().empty();
    const std::size_t inner = has_both ? 0 : containers + 1;
    if (!goes_inside ||
        !(is_list ? compare_lists(path, children_of(old), children_of(now), inner)
                  : compare_named(path, children_of(old), children_of(now), false, inner))) {
      add(path, old, now, containers);
    }
  }

  std::vector<Difference> found;

 private:
  void add(const Path& path, const Json* old, const Json* now, std::size_t containers) {
    found.push_back({path, old != nullptr ? std::optional(before_.written(*old)) : std::nullopt,
                     now != nullptr ? std::optional(after_.written(*now)) : std::nullopt,
                     containers});
  }

  bool compare_named(const Path& path, Elements old, Elements now, bool is_list,
                     std::size_t containers) {
    const auto before = by_name(old, is_list);
    const auto after = by_name(now, is_list);
    if (!before || !after) {
      return false;
    }
    const auto visit = [&](const Json& child) {
      const std::string name = as_id(is_list ? child.member("id")->text() : child.key());
      const auto own = [&](const auto& all) { return all.contains(name) ? all.at(name) : nullptr; };
      // One that is in both is compared only once.
      if (own(*after) == &child || own(*after) == nullptr) {
        compare(path + Path{is_list ? with_id(name) : exact(name)}, own(*before), own(*after),
                containers);
      }
    };
    std::for_each(old.rbegin(), old.rend(), visit);
    std::for_each(now.begin(), now.end(), visit);
    return true;
  }

  bool compare_lists(const Path& path, Elements old, Elements now, std::size_t containers) {
    std::size_t first = 0;
    for (; !old.empty() && !now.empty() && old.front().means_same_as(now.front()); ++first) {
      old = old.subspan(1);
      now = now.subspan(1);
    }
    while (!old.empty() && !now.empty() && old.back().means_same_as(now.back())) {
      old = old.first(old.size() - 1);
      now = now.first(now.size() - 1);
    }
    const bool is_graph = path.size() == 1;
    if (is_graph ||
        (old.size() == 1 && now.size() == 1 && by_name(old, true) && by_name(now, true) &&
         by_name(old, true)->begin()->first == by_name(now, true)->begin()->first)) {
      return compare_named(path, old, now, true, containers);
    }
    if (!old.empty() && !now.empty()) {
      return false;
    }
    for (const Json& element : old) {
      add(path + Path{at_index(first)}, &element, nullptr, containers);
    }
    for (const Json& element : now) {
      add(path + Path{at_index(first++)}, nullptr, &element, containers);
    }
    return true;
  }

  const JsonFile& before_;
  const JsonFile& after_;
};

bool is_written_as(const Json* value, const std::optional<std::string>& json) {
  return value == nullptr || !json ? value == nullptr && !json
                                   : value->means_same_as(parse_value(*json));
}

/// Finds the element by its value, preferring the index that it had.
bool erase_element(JsonFile& file, const Difference& change) {
  Path path = change.path;
  const Json* list = file.find(std::span(path).first(path.size() - 1));
  for (std::size_t left = list != nullptr ? elements_of(*list).size() : 0;
       !is_written_as(file.find(path), change.before);) {
    if (left == 0) {
      return false;
    }
    path.back().index = --left;
  }
  file.erase(path, change.containers);
  return true;
}

bool make(JsonFile& file, const Difference& change) {
  const Path& path = change.path;
  const bool is_element = !path.empty() && path.back().kind == Segment::Kind::Index;
  if (is_element && !change.after) {
    return erase_element(file, change);
  }
  // What it was part of must still be there, unless it is to come back too.
  const std::size_t needed =
      path.size() - std::min<std::size_t>(path.size(), change.containers + 1);
  if (file.find(std::span(path).first(needed)) == nullptr ||
      (!is_element && !is_written_as(file.find(path), change.before))) {
    return false;
  }
  if (!change.after) {
    file.erase(path, change.containers);
  } else {
    is_element ? file.insert(path, *change.after) : file.put(path, *change.after);
  }
  return true;
}

}  // namespace

std::vector<Difference> differences(const JsonFile& before, const JsonFile& after) {
  Comparison comparison(before, after);
  comparison.compare({}, before.root(), after.root(), 0);
  return std::move(comparison.found);
}

bool take_back(JsonFile& file, const std::vector<Difference>& made) {
  return std::all_of(made.rbegin(), made.rend(), [&](const Difference& one) {
    return make(file, {one.path, one.after, one.before, one.containers});
  });
}

void assign(JsonFile& file, const Path& path, std::string_view json) {
  const JsonFile wanted(on_one_line(parse_value(json)));
  Comparison comparison(file, wanted);
  comparison.compare(path, file.find(path), wanted.root(), 0);
  if (file.find(path) == nullptr ||
      !std::all_of(comparison.found.begin(), comparison.found.end(),
                   [&](const Difference& one) { return make(file, one); })) {
    file.put(path, json);
  }
}

}  // namespace world::edit
