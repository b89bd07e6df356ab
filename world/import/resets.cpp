#include "world/import/resets.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "world/import/reading.h"
#include "world/model/contains.h"

namespace world::diku {
namespace {

constexpr std::size_t kMostInside = 100;
constexpr int kDeepestNesting = 7;
constexpr int kShopLevel = 8;

std::string numbered(const std::string& id, std::size_t load) {
  return load == 0 ? id : fmt::format("{}-{}", id, load + 1);
}

/// One mob or object that the resets have made.
struct Made {
  Vnum vnum;
  Vnum room;  ///< None if something holds it.
  bool worn = false;
  int depth = 0;
  std::vector<const Made*> holds;
};

class ResetRunner {
 public:
  ResetRunner(const Areas& areas, Tally& tally) : areas_(areas), tally_(tally) {}

  ResetResult run() {
    for (const Shop& shop : areas_.shops) {
      open_shop(shop);
    }
    for (const Zone& zone : areas_.zones) {
      holder_ = nullptr;
      bool worked = true;
      for (const Reset& reset : zone.resets) {
        if (reset.depends && !worked) {
          tally_.skip("resets that follow one that is left out");
        } else {
          // A removal only clears the way for the reset after it.
          worked = obey(reset) || reset.command == 'R';
        }
      }
    }
    gather_loads();
    return std::move(stocked_);
  }

 private:
  template <class Kind>
  bool exists(const Table<Kind>& table, const Vnum& vnum, const Place& place, const char* kind,
              const char* user) {
    if (table.find(vnum) == nullptr) {
      warn(tally_, place, "there is no " + std::string(kind) + " " + (vnum.empty() ? "-1" : vnum));
      tally_.skip(std::string(user) + " that name something missing");
    }
    return table.find(vnum) != nullptr;
  }

  bool leave_out(std::string_view kind) {
    tally_.skip(kind);
    return false;
  }

  void open_shop(const Shop& shop) {
    if (!exists(areas_.mobs, shop.keeper, shop.place, "mob", "shops")) {
      return;
    }
    if (!stocked_.shops.emplace(shop.keeper, &shop).second) {
      tally_.skip("second shops of one keeper");
      return;
    }
    ++tally_.written.shops;
    tally_.skip("shops' opening hours and sayings");
    for (const Vnum& ware : shop.wares) {
      static_cast<void>(exists(areas_.objects, ware, shop.place, "object", "wares"));
    }
  }

  bool obey(const Reset& reset) {
    const bool worked = [&] {
      switch (reset.command) {
        case 'M':
          return place_mob(reset);
        case 'D':
          return set_door(reset);
        case 'R':
          return leave_out("resets that remove an object");
        case '?':
          return leave_out("resets that shuffle exits");
        case 'T':
        case 'V':
          return leave_out("scripts attached to things");
        default:
          return exists(areas_.objects, reset.what, reset.place, "object", "resets") &&
                 place_object(reset);
      }
    }();
    tally_.written.resets += worked ? 1U : 0U;
    return worked;
  }

  bool place_mob(const Reset& reset) {
    holder_ = nullptr;
    if (!exists(areas_.mobs, reset.what, reset.place, "mob", "resets") ||
        !exists(areas_.rooms, reset.where, reset.place, "room", "resets")) {
      return false;
    }
    if (++mob_counts_[reset.what] > reset.limit && reset.limit > 0) {
      --mob_counts_[reset.what];
      return leave_out("resets past their mob's limit");
    }
    holder_ = &mobs_.emplace_back(Made{reset.what, reset.where});
    level_ = stocked_.shops.contains(reset.what) ? kShopLevel : areas_.mobs.find(reset.what)->level;
    return true;
  }

  bool place_object(const Reset& reset) {
    Made* into = reset.command == 'O' ? nullptr : holder_;
    if (reset.command == 'O' && !exists(areas_.rooms, reset.where, reset.place, "room", "resets")) {
      return false;
    }
    if (reset.command == 'P') {
      if (!exists(areas_.objects, reset.where, reset.place, "object", "resets")) {
        return false;
      }
      if (areas_.objects.find(reset.where)->sort != "container") {
        return leave_out("resets that fill what is no container");
      }
      into = latest_[reset.where];
    }
    if (reset.command != 'O' && into == nullptr) {
      return leave_out("resets that follow one that is left out");
    }
    if (into != nullptr && (into->holds.size() >= kMostInside || into->depth >= kDeepestNesting)) {
      return leave_out("resets past what a container can hold");
    }
    for (int made = 0; made < reset.count && (into == nullptr || into->holds.size() < kMostInside);
         ++made) {
      latest_[reset.what] =
          &objects_.emplace_back(Made{reset.what, into == nullptr ? reset.where : "",
                                      reset.command == 'E', into == nullptr ? 0 : into->depth + 1});
      if (into != nullptr) {
        into->holds.push_back(&objects_.back());
      }
    }
    stocked_.levels.emplace(reset.what, level_);
    return true;
  }

  bool set_door(const Reset& reset) {
    if (!exists(areas_.rooms, reset.what, reset.place, "room", "resets")) {
      return false;
    }
    const std::vector<Exit>& exits = areas_.rooms.find(reset.what)->exits;
    if (std::none_of(exits.begin(), exits.end(),
                     [&](const Exit& exit) { return exit.direction == reset.direction; })) {
      warn(tally_, reset.place,
           "room " + reset.what + " has no exit " + std::string(name_of(reset.direction)));
      return leave_out("resets that name something missing");
    }
    stocked_.door_states[{reset.what, reset.direction}] = reset.door_state;
    return true;
  }

  static std::size_t number_of(std::vector<Loadout>& known, Loadout load) {
    const auto found = std::find(known.begin(), known.end(), load);
    if (found != known.end()) {
      return static_cast<std::size_t>(found - known.begin());
    }
    known.push_back(std::move(load));
    return known.size() - 1;
  }

  std::string define(const Made& object) {
    Loadout load;
    for (const Made* inside : object.holds) {
      load.held.push_back(define(*inside));
    }
    return object_id(object.vnum, number_of(stocked_.objects[object.vnum], std::move(load)));
  }

  void offer(const Made& ware, Loadout& load) {
    const Object& object = *areas_.objects.find(ware.vnum);
    if (!has_bit(object.wear, 0) || object.sort == "money") {
      tally_.skip("wares that cannot be carried");
    } else if (is_spell_holder(object) && !has_working_spell(object)) {
      tally_.skip("wares that would do nothing here");
    } else if (const std::string id = define(ware); !contains(load.held, id)) {
      load.held.push_back(id);
      stocked_.on_sale.insert(ware.vnum);
    }
  }

  Loadout load_of(const Made& mob) {
    Loadout load;
    const auto shop = stocked_.shops.find(mob.vnum);
    for (const Made* object : mob.holds) {
      if (!object->worn && shop != stocked_.shops.end()) {
        offer(*object, load);
      } else {
        (object->worn ? load.worn : load.held).push_back(define(*object));
      }
    }
    for (const Vnum& ware :
         shop != stocked_.shops.end() ? shop->second->wares : std::vector<Vnum>()) {
      if (areas_.objects.find(ware) != nullptr &&
          std::none_of(mob.holds.begin(), mob.holds.end(),
                       [&](const Made* one) { return one->vnum == ware && !one->worn; })) {
        offer({ware}, load);
      }
    }
    return load;
  }

  void gather_loads() {
    for (const Made& object : objects_) {
      if (!object.room.empty()) {
        stocked_.items_in[object.room].push_back(define(object));
      }
    }
    for (const Made& mob : mobs_) {
      stocked_.creatures_in[mob.room].push_back(
          mob_id(mob.vnum, number_of(stocked_.mobs[mob.vnum], load_of(mob))));
    }
    for (const Mob& mob : areas_.mobs.all) {
      if (!stocked_.mobs.contains(mob.vnum)) {
        stocked_.mobs[mob.vnum] = {load_of({mob.vnum})};
      }
    }
  }

  const Areas& areas_;
  Tally& tally_;
  ResetResult stocked_;
  std::deque<Made> mobs_;
  std::deque<Made> objects_;
  std::map<Vnum, int> mob_counts_;
  std::map<Vnum, Made*> latest_;
  Made* holder_ = nullptr;
  int level_ = 1;
};

}  // namespace

std::string mob_id(const Vnum& vnum, std::size_t load) { return numbered("mob-" + vnum, load); }

std::string object_id(const Vnum& vnum, std::size_t load) { return numbered("obj-" + vnum, load); }

ResetResult run_resets(const Areas& areas, Tally& tally) { return ResetRunner(areas, tally).run(); }

}  // namespace world::diku
