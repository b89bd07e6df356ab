#include "world/generate/ways.h"

#include <algorithm>

#include "world/generate/chance.h"

namespace world::generate {
namespace {

/// For each open link between through rooms, one of its region's `ways`: that which neither end
/// has yet, and which has been used least.
std::vector<const Tree*> choose_ways(Site& site) {
  std::vector<const Tree*> ways(site.plan.links.size());
  for (std::size_t index = 0; index < ways.size(); ++index) {
    const Link& link = site.plan.links[index];
    if (link.kind != Link::Kind::Open || site.outline.places[link.to].way() != nullptr) {
      continue;
    }
    const Tree& region = *site.outline.regions[site.outline.region_of(link.from)];
    ways[index] =
        best_of(site.dice, dealt(site.dice, region.list_at("ways", 1)), [&](const Tree* way) {
          int score = -static_cast<int>(std::count(ways.begin(), ways.end(), way));
          for (const std::size_t end : {link.from, link.to}) {
            for (const std::size_t other : site.plan.exits[end]) {
              score -= ways[other] == way ? 100 : 0;
            }
          }
          return score;
        });
  }
  return ways;
}

/// Null if a door's own words will tell of it.
const Tree* pattern_for(const Site& site, std::size_t room, const Link& link, const Tree* chosen) {
  const Tree& phrases = site.theme.common.at("phrases");
  if (link.kind == Link::Kind::Gate && room == link.to) {
    return &phrases.at("back");
  }
  if (link.kind != Link::Kind::Open || chosen != nullptr) {
    return chosen;
  }
  const Place& side = site.outline.places[link.to];
  const Tree* back = side.written.find("back");
  return room == link.from ? side.way() : back != nullptr ? back : &phrases.at("out");
}

}  // namespace

void describe_ways(Site& site) {
  const Tree& phrases = site.theme.common.at("phrases");
  const std::vector<const Tree*> ways = choose_ways(site);
  for (std::size_t room = 0; room < site.rooms.size(); ++room) {
    std::vector<Tree> clauses;
    bool has_named = false;
    for (const std::size_t index : site.plan.exits[room]) {
      const Link& link = site.plan.links[index];
      const Tree* pattern = pattern_for(site, room, link, ways[index]);
      if (pattern == nullptr) {
        continue;
      }
      Tree slots = Tree::object({{"way", std::string(name_of(link.way_from(room)))},
                                 {"way-to", std::string(name_of(link.way_from(room)))},
                                 {"beyond", site.rooms[link.beyond(room)].slots}});
      const Scope scope = within(site.scope_of(site.outline.region_of(room)), slots);
      // Naming where every exit leads would read like a timetable.
      if (ways[index] != nullptr && room == link.from && !has_named) {
        Tree towards = filled(phrases.at("towards"), scope, site.dice);
        slots["way-to"].merge(std::move(towards));
        has_named = true;
      }
      clauses.push_back(filled(pattern->expect(Tree::Type::String), scope, site.dice));
    }
    std::string& text = site.rooms[room].contents["description"]["default"].text;
    for (std::size_t next = 0; next < clauses.size();) {
      const bool is_single = (clauses.size() - next) % 2 == 1;
      const Tree pair =
          Tree::object({{"one", clauses[next]}, {"other", clauses[next + (is_single ? 0 : 1)]}});
      text += " " + filled(phrases.at(is_single ? "one-way" : "two-ways"), {&pair}, site.dice).text;
      next += is_single ? 1 : 2;
    }
  }
}

}  // namespace world::generate
