#include "world/generate/compose.h"

#include <fmt/core.h>

#include <algorithm>

#include "world/generate/chance.h"
#include "world/generate/site.h"
#include "world/generate/ways.h"

namespace world::generate {
namespace {

constexpr std::size_t kRoomsForAFight = 3;

class Composer {
 public:
  Composer(const Theme& theme, const Outline& outline, const FloorPlan& plan, Dice& dice)
      : site_(theme, outline, plan, dice), outline_(outline), plan_(plan), dice_(dice) {}

  Manuscript run() {
    const std::size_t last = outline_.regions.size() - 1;
    describe_ways(site_);
    site_.slots["start"].merge(site_.rooms.front().slots);
    site_.slots["last-room"].merge(site_.rooms.back().slots);
    site_.slots["room-before"].merge(site_.rooms[outline_.antechamber()].slots);
    // The guide is put here last, once there are things to tell of.
    site_.rooms.front().pieces = 1;
    for (std::size_t stretch = 0; stretch + 1 < outline_.stretches.size(); ++stretch) {
      add_puzzle(stretch);
    }
    add_shortcuts();
    hide("keepsake", std::min<std::size_t>(1, last - 1));
    hide("bane", last > 1 ? last - 1 : last);
    for (std::size_t region = 0; region <= last; ++region) {
      add_prize(region);
      add_extras(region);
      add_fights(region);
      add_finds(region);
      add_step(region);
    }
    site_.rooms.front().pieces = 0;
    site_.put(0, site_.piece("guide"), site_.scope_of(0));
    site_.put(outline_.antechamber(), site_.piece("antechamber"), site_.scope_of(last));
    site_.put(outline_.lair(), site_.piece("lair"), site_.scope_of(last));
    return finish();
  }

 private:
  struct Rumour {
    Tree text;
    std::size_t about = 0;  ///< A room.
  };

  [[nodiscard]] const Tree& region_at(std::size_t region) const {
    return *outline_.regions[region];
  }

  /// Whether a stretch lies off the way on, so that a lucky guess can pass it by.
  [[nodiscard]] bool is_wing(std::size_t stretch) const {
    return stretch < plan_.gates.size() &&
           outline_.places[plan_.links[plan_.gates[stretch]].from].stretch != stretch;
  }

  /// A room before the gate for each part of a puzzle. The last part is in the puzzle's own
  /// stretch, which keeps the puzzles in order.
  std::size_t room_for(const Tree& part, std::size_t index, bool is_last,
                       const std::vector<std::size_t>& taken) {
    const Stretch& stretch = outline_.stretches[index];
    const bool wants_own = part.find("in-own-room") != nullptr;
    std::vector<std::size_t> rooms;
    for (std::size_t room = is_last ? stretch.first : site_.rooms_of(stretch.region).front();
         room < stretch.end; ++room) {
      if (outline_.places[room].is_reserved == wants_own && (!wants_own || room >= stretch.first)) {
        rooms.push_back(room);
      }
    }
    if (rooms.empty()) {
      stretch.puzzle->fail("this puzzle needs 'own-room'");
    }
    const bool has_foe = part.find("foe") != nullptr;
    return best_of(dice_, rooms, [&](std::size_t room) {
      const auto is_taken = std::count(taken.begin(), taken.end(), room) > 0;
      const auto steps = static_cast<int>(plan_.route(taken.front(), room).size());
      return (has_foe && !site_.can_have_fight(room) ? -40 : 0) - (has_foe && room == 0 ? 100 : 0) -
             (is_taken ? 20 : 0) - 4 * site_.rooms[room].pieces + std::min(steps, 3) +
             (site_.is_dead_end(room) ? 1 : 0);
    });
  }

  void add_puzzle(std::size_t index) {
    const Stretch& stretch = outline_.stretches[index];
    const Link& gate = plan_.links[plan_.gates[index]];
    const std::vector<Tree>& parts = stretch.kind->list_at("parts", 1);
    Tree slots = Tree::object({{"gate", site_.rooms[gate.from].slots},
                               {"gate-way", std::string(name_of(gate.way))},
                               {"unsolved", unsolved(index)}});
    std::vector<std::size_t> rooms{gate.from};
    for (const Tree& part : parts) {
      rooms.push_back(room_for(part, index, &part == &parts.back(), rooms));
      slots[fmt::format("room{}", rooms.size() - 1)].merge(site_.rooms[rooms.back()].slots);
    }
    const Scope scope = within(scope_of_puzzle(index), slots);
    site_.put(gate.from, stretch.kind->at("at-gate"), scope, gate.way);
    for (std::size_t part = 0; part < parts.size(); ++part) {
      Tree piece = parts[part];
      piece.take("in-own-room");
      site_.put(rooms[part + 1], piece, scope);
    }
    site_.slots["lock-hints"].merge(filled(stretch.kind->at("hints"), scope, dice_));
    // The next region's hints give their routes from its entrance, so that must be seen first.
    if (outline_.region_of(gate.to) != stretch.region) {
      slots["next"].merge(site_.rooms[gate.to].slots);
      site_.slots["lock-hints"].add(filled(site_.piece("onward-hint"), scope, dice_));
    }
    rumours_.resize(stretch.region + 1);
    rumours_.back() = {filled(site_.theme.common.at("phrases").at("rumour"), scope, dice_),
                       gate.from};
  }

  [[nodiscard]] Scope scope_of_puzzle(std::size_t index) const {
    const Stretch& stretch = outline_.stretches[index];
    return within(within(site_.scope_of(stretch.region), *stretch.kind), *stretch.puzzle);
  }

  /// The condition under which a puzzle's hints are given.
  Tree unsolved(std::size_t index) {
    const auto solved = [&](std::size_t which) {
      return filled(outline_.stretches[which].kind->at("solved"), scope_of_puzzle(which), dice_);
    };
    Tree passed = solved(index);
    if (is_wing(index + 1)) {
      passed = Tree::object({{"any", Tree::list({passed, solved(index + 1)})}});
    }
    return Tree::object({{"not", passed}});
  }

  void add_shortcuts() {
    std::vector<const Tree*> doors = dealt(dice_, site_.theme.own.list_at("shortcuts", 1));
    for (const Link& link : plan_.links) {
      if (link.kind == Link::Kind::Shortcut) {
        const Tree slots = Tree::object(
            {{"near", site_.rooms[link.from].slots}, {"far", site_.rooms[link.to].slots}});
        const Scope scope = within(within(site_.scope_of(0), *doors.back()), slots);
        site_.put(link.from, site_.piece("shortcut-near"), scope, link.way);
        site_.put(link.to, site_.piece("shortcut-far"), scope, opposite_of(link.way));
        doors.pop_back();
      }
    }
  }

  /// Places something that others speak of, and notes where.
  void hide(const std::string& name, std::size_t region) {
    const std::size_t room = site_.emptiest(site_.rooms_of(region));
    site_.put(room, site_.piece(name), site_.scope_of(region));
    site_.slots[name + "-room"].merge(site_.rooms[room].slots);
    site_.slots[name + "-region"].merge(Tree::object({{"name", region_at(region).at("name")}}));
  }

  void add_prize(std::size_t region) {
    const Tree& prize = region_at(region).at("prize");
    site_.put(site_.emptiest(site_.rooms_of(region)), site_.piece("prize"),
              within(site_.scope_of(region), prize));
    prizes_.emplace_back(id_for(prize.at("item")));
  }

  /// Those that a small region does without.
  void add_extras(std::size_t region) {
    const Tree slots = Tree::object({{"rumour", rumours_[region].text}});
    const Scope scope = within(site_.scope_of(region), slots);
    for (const char* name : {"local", "note"}) {
      std::vector<std::size_t> rooms = site_.rooms_of(region);
      std::erase_if(rooms, [&](std::size_t room) {
        return site_.rooms[room].pieces > 1 || !site_.rooms[room].foe.empty() || room == 0;
      });
      if (region_at(region).find(name) != nullptr && !rooms.empty()) {
        // Early, where a rumour is still news, and where there was to be no fight anyway.
        const auto score = [&](std::size_t room) {
          const bool is_early = outline_.places[room].stretch == outline_.places[rooms[0]].stretch;
          return (is_early ? 1 : 0) + (site_.can_have_fight(room) ? 0 : 1) -
                 (room == rumours_[region].about ? 3 : 0) - 2 * site_.rooms[room].pieces;
        };
        site_.put(best_of(dice_, rooms, score), site_.piece(name), scope);
      }
    }
  }

  void add_fights(std::size_t region) {
    const std::vector<std::size_t> all = site_.rooms_of(region);
    const auto fights_in = [&](const std::vector<std::size_t>& rooms) {
      return static_cast<std::size_t>(
          std::count_if(rooms.begin(), rooms.end(),
                        [&](std::size_t room) { return !site_.rooms[room].foe.empty(); }));
    };
    const std::vector<const Tree*> foes = dealt(dice_, region_at(region).list_at("foes", 1));
    for (std::size_t next = 0; fights_in(all) < (all.size() + 1) / kRoomsForAFight; ++next) {
      std::vector<std::size_t> rooms = all;
      std::erase_if(rooms, [&](std::size_t room) { return !site_.can_have_fight(room); });
      if (rooms.empty()) {
        return;
      }
      // In a room that has nothing else, and not next door to another fight.
      const std::size_t room = best_of(dice_, rooms, [&](std::size_t one) {
        std::vector<std::size_t> near;
        for (const std::size_t link : plan_.exits[one]) {
          near.push_back(plan_.links[link].beyond(one));
        }
        return -site_.rooms[one].pieces - 2 * static_cast<int>(fights_in(near));
      });
      site_.put(room, Tree::object({{"foe", *foes[next % foes.size()]}}), site_.scope_of(region));
    }
  }

  /// A curio, a remedy, and then something for each room that is still bare, dead ends first.
  void add_finds(std::size_t region) {
    const Scope scope = site_.scope_of(region);
    const std::vector<std::size_t> rooms = site_.rooms_of(region);
    if (const std::size_t room = site_.emptiest(rooms);
        region_at(region).find("curio") != nullptr && site_.rooms[room].pieces < 2) {
      site_.put(room, site_.piece("curio"), within(scope, region_at(region).at("curio")));
    }
    site_.put(site_.emptiest(rooms), site_.piece("remedy"), scope);
    std::vector<const Tree*> finds = dealt(dice_, region_at(region).list_at("finds", 0));
    for (std::size_t room = site_.emptiest(rooms); site_.rooms[room].pieces == 0;
         room = site_.emptiest(rooms)) {
      if (!finds.empty()) {
        const Tree slots = Tree::object({{"find", *finds.back()}});
        site_.put(room, site_.piece("find"), within(scope, slots));
        finds.pop_back();
      } else if (site_.is_dead_end(room)) {
        site_.put(room, site_.piece("remedy"), scope);
      } else {
        return;
      }
    }
  }

  /// Leaving a region is a step of the quest, and is worth a level.
  void add_step(std::size_t region) {
    const std::vector<Tree>& levels = site_.theme.common.list_at("levels", region + 2);
    const int total = levels[region + 1].number_at("experience");
    const bool is_last = region + 1 == outline_.regions.size();
    const std::size_t next = is_last ? outline_.antechamber() : site_.rooms_of(region + 1).front();
    const Tree slots = Tree::object({{"next", site_.rooms[next].slots},
                                     {"xp", total - levels[region].number_at("experience")}});
    site_.slots["steps"].add(
        filled(site_.piece("step"), within(site_.scope_of(region), slots), dice_));
    site_.slots["experience"].add(total);
  }

  /// A hero who has the level, the skills and the prizes that come before the fight.
  [[nodiscard]] Tree encounter(std::size_t room, const Tree& game, const Tree& classes) const {
    const std::size_t passed = outline_.region_of(room) + (room == outline_.lair() ? 1 : 0);
    Tree fight =
        Tree::object({{"room", site_.rooms[room].id}, {"level", static_cast<int>(passed) + 1}});
    for (const Tree& hero : classes.children) {
      // The newest comes first, and so is the one that is worn.
      Tree gear =
          Tree::list({prizes_.rend() - static_cast<std::ptrdiff_t>(passed), prizes_.rend()});
      gear.merge(hero.at("items"));
      gear.merge(game.at("hero").at("items"));
      fight["gear"][hero.key].merge(std::move(gear));
    }
    for (const Tree& hero : classes.children) {
      const std::vector<Tree>& branches = hero.at("branches").children;
      for (std::size_t point = 0; point < passed && !branches.empty(); ++point) {
        const std::vector<Tree>& branch = branches[point % branches.size()].children;
        if (point / branches.size() < branch.size()) {
          fight["skills"][hero.key].add(branch[point / branches.size()]);
        }
      }
    }
    return fight;
  }

  Manuscript finish() {
    std::map<std::string, Tree> files;
    for (const Tree& file : site_.theme.common.at("files").children) {
      files[file.key] = filled(file, {&site_.theme.common, &site_.theme.own, &site_.slots}, dice_);
    }
    const Tree& game = files["game.json"].at("game");
    const Tree& classes = files["rules.json"].at("classes");
    for (std::size_t room = 0; room < site_.rooms.size(); ++room) {
      if (!site_.rooms[room].foe.empty()) {
        files["encounters.json"]["encounters"][site_.rooms[room].id].merge(
            encounter(room, game, classes));
      }
    }
    Manuscript manuscript = site_.finish();
    manuscript.files.merge(files);
    return manuscript;
  }

  Site site_;
  const Outline& outline_;
  const FloorPlan& plan_;
  Dice& dice_;
  std::vector<Rumour> rumours_;  ///< About each region's last puzzle.
  std::vector<Tree> prizes_;     ///< The id of each region's.
};

}  // namespace

Manuscript compose(const Theme& theme, const Outline& outline, const FloorPlan& plan, Dice& dice) {
  return Composer(theme, outline, plan, dice).run();
}

}  // namespace world::generate
