#include "world/play/reconcile.h"

#include <algorithm>
#include <map>
#include <utility>

#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/catch_up.h"
#include "world/play/containers.h"
#include "world/play/creatures.h"
#include "world/play/dialogue.h"
#include "world/play/drafts.h"
#include "world/play/fight.h"
#include "world/play/movement.h"
#include "world/play/outlines.h"
#include "world/play/pets.h"
#include "world/play/quests.h"
#include "world/play/renames.h"

namespace world {
namespace {

/// Moves entries between the two lists, so that `live` has just those that pass the test.
template <class Entry, class Test>
void sort_out(std::vector<Entry>& live, std::vector<Entry>& dormant, Test is_defined) {
  live.insert(live.end(), dormant.begin(), dormant.end());
  const auto undefined = std::stable_partition(live.begin(), live.end(), is_defined);
  dormant.assign(undefined, live.end());
  live.erase(undefined, live.end());
}

/// Whether the world still defines everything that a queued action refers to.
struct IsDefined {
  const World& world;

  bool operator()(const Item& item) const { return world.items.contains(item.kind); }
  bool operator()(const Thing& thing) const { return has_defined_kind(world, thing); }
  bool operator()(const std::vector<Item>& items) const {
    return std::all_of(items.begin(), items.end(), *this);
  }

  bool operator()(const turn_action::Take& turn_action) const {
    return (*this)(turn_action.items) &&
           (!turn_action.container || (*this)(*turn_action.container));
  }
  bool operator()(const turn_action::Cast& turn_action) const {
    return (*this)(turn_action.target);
  }
  bool operator()(const turn_action::Equip& turn_action) const {
    return (*this)(turn_action.items);
  }
  bool operator()(const turn_action::Put& turn_action) const {
    return (*this)(turn_action.items) && (*this)(turn_action.container);
  }
  bool operator()(const turn_action::Speak& /*speak*/) const { return true; }
  bool operator()(const turn_action::Tip& tip) const { return (*this)(Thing(tip.to)); }
  bool operator()(turn_action::Loot /*loot*/) const { return true; }
  bool operator()(const turn_action::Pay& /*pay*/) const { return true; }
  bool operator()(const turn_action::Drop& turn_action) const { return (*this)(turn_action.items); }
  bool operator()(const turn_action::Junk& turn_action) const { return (*this)(turn_action.items); }
  bool operator()(const turn_action::Give& turn_action) const {
    return (*this)(turn_action.items) && (*this)(turn_action.to);
  }
  bool operator()(const turn_action::Handle& turn_action) const {
    return (*this)(turn_action.what) && (*this)(turn_action.with);
  }
  bool operator()(const turn_action::Attack& turn_action) const {
    return (*this)(turn_action.target) && (!turn_action.weapon || (*this)(*turn_action.weapon));
  }
  bool operator()(turn_action::Search /*search*/) const { return true; }
  bool operator()(turn_action::Wait /*wait*/) const { return true; }
  bool operator()(turn_action::Flee /*flee*/) const { return true; }
};

void fit_fight(const World& world, RoomId room, const std::vector<Creature>& visitors,
               Fight& fight) {
  const auto is_removed = [&](const Thing& who) {
    const auto* creature = std::get_if<Creature>(&who);
    return creature != nullptr && !contains(world.room(room).creatures, *creature) &&
           !contains(visitors, *creature);
  };
  std::erase_if(fight.order, [&](const Fighter& fighter) { return is_removed(fighter.who); });
  for (Fighter& fighter : fight.order) {
    if (is_removed(fighter.target)) {
      fighter.target = {};
    }
    if (fighter.queued && !std::visit(IsDefined{world}, *fighter.queued)) {
      fighter.queued.reset();
    }
  }
}

/// Handles creatures that were spawned or have moved. One that the files no longer define or place
/// is removed; one whose room is gone goes home.
void fit_visitors(Change& change) {
  const World& world = change.world;
  for (const auto& [id, room] : change.game.rooms) {
    for (const Creature& visitor : std::vector(room.visitors)) {
      const CreatureState& state = change.creature(id, visitor);
      const Room* home = find_in(world.rooms, state.home);
      if (state.master) {
        if (!may_exist(world, visitor, world.draft_at(id)) || !world.rooms.contains(id)) {
          stable_pet(change, id, visitor);
        }
      } else if (!may_exist(world, visitor, world.draft_at(id)) ||
                 (state.placed && (home == nullptr || !contains(home->creatures, visitor)))) {
        send_back(change, id, visitor);
      } else if (!world.rooms.contains(id)) {
        home != nullptr ? relocate(change, id, visitor, state.home)
                        : send_back(change, id, visitor);
      }
    }
  }
}

/// If a reload puts two worn items in one slot, the one equipped last stays on.
void fit_worn(const World& world, Hero& hero) {
  std::set<std::string_view> slots;
  for (std::size_t i = hero.worn.size(); i-- > 0;) {
    const auto item = std::find_if(hero.items.begin(), hero.items.end(),
                                   [&](Item one) { return one.id == hero.worn[i]; });
    if (item != hero.items.end() && !world.kind(*item).slot.empty() &&
        !slots.insert(world.kind(*item).slot).second) {
      hero.worn.erase(hero.worn.begin() + static_cast<std::ptrdiff_t>(i));
    }
  }
}

void fit_rooms(Change& change) {
  const World& world = change.world;
  std::vector<LooseItem> strays;
  std::vector<std::pair<HeroId, int>> stray_gold;
  for (const auto& [id, before] : change.game.rooms) {
    RoomState room = before;
    sort_out(room.loose, room.dormant, [&, draft = world.draft_at(id)](const LooseItem& loose) {
      return may_exist(world, loose.item, draft);
    });

    for (const LooseItem& loose : room.loose) {
      pack(change, loose.item);
    }
    if (!world.rooms.contains(id)) {
      // The room's other state is kept, in case a later reload brings it back.
      strays.insert(strays.end(), room.loose.begin(), room.loose.end());
      room.loose.clear();
      for (const auto& [lender, gold] : std::exchange(room.gold, {})) {
        stray_gold.emplace_back(lender, gold);
      }
      room.fight.reset();
    } else if (room.fight) {
      fit_fight(world, id, room.visitors, *room.fight);
      change.fights_to_advance.insert(id);
    }
    if (room != before) {
      change.rooms.edit(id) = std::move(room);
    }
  }
  if (!strays.empty()) {
    std::vector<LooseItem>& loose = change.rooms.edit(world.start).loose;
    loose.insert(loose.end(), strays.begin(), strays.end());
  }
  for (const auto& [lender, gold] : stray_gold) {
    int& pile = change.rooms.edit(world.start).gold[lender];
    pile = capped(std::int64_t{pile} + gold);
  }
}

void fit_heroes(Change& change) {
  const World& world = change.world;
  for (const auto& [id, before] : change.game.heroes) {
    Hero hero = before;
    fit_possessions(change, hero);
    if (!hero.playing && !world.rooms.contains(hero.room)) {
      hero.room = world.start;
    }
    if (hero != before) {
      change.heroes.edit(id) = std::move(hero);
    }
    if (before.conversation && (!before.playing || !world.rooms.contains(before.room) ||
                                replies_on_offer(change, id).empty())) {
      change.heroes.edit(id).conversation.reset();
    }
  }
}

}  // namespace

void fit_possessions(Change& change, Hero& hero) {
  sort_out(hero.items, hero.dormant,
           [&](Item item) { return may_exist(change.world, item, draft_of(hero)); });
  fit_worn(change.world, hero);
  for (const Item& item : hero.items) {
    pack(change, item);
  }
}

/// Where heroes go who cannot stay in a room. A builder among them steps back, and goes on working.
RoomId refuge_for(const State& state, const std::vector<HeroId>& heroes) {
  for (const HeroId id : heroes) {
    const RoomId back = state.hero(id).came_from;
    if (state.hero(id).is_builder && state.world.rooms.contains(back) &&
        std::all_of(heroes.begin(), heroes.end(),
                    [&](HeroId one) { return may_enter(state, one, back); })) {
      return back;
    }
  }
  return state.world.start;
}

void rehouse(Change& change) {
  std::map<RoomId, std::vector<HeroId>> displaced;  // By where they go.
  for (const auto& [room, occupants] : change.game.occupants) {
    const std::vector<HeroId> heroes = change.heroes_in(room);
    const auto must_go = [&, here = room](HeroId id) {
      return !change.world.rooms.contains(here) || !may_enter(change, id, here);
    };
    // A party on an adventure stays together.
    const bool all_go =
        !change.world.is_shared() && std::any_of(heroes.begin(), heroes.end(), must_go);
    std::vector<HeroId> going;
    for (const HeroId id : heroes) {
      if (all_go || must_go(id)) {
        going.push_back(id);
      } else {
        cross_draft_border(change, id, room);
      }
    }
    for (const RoomId to = refuge_for(change, going); const HeroId id : going) {
      displaced[to].push_back(id);
    }
  }
  for (const auto& [to, heroes] : displaced) {
    for (const HeroId id : heroes) {
      move_hero(change, id, to);
      change.heroes.edit(id).came_from = {};
    }
    change.tell(heroes, event::Displaced{to});
    change.capture_scene();
    for (const HeroId id : heroes) {
      get_up(change, id);
    }
  }
}

void reopen(Change& change) {
  for (const auto& [room, occupants] : change.game.occupants) {
    for (const auto& [arrival, id] : occupants) {
      Hero& hero = change.heroes.edit(id);
      hero.presence = Presence::Gone;
      hero.just_dropped = true;
      hero.vote.reset();
    }
    if (change.room(room).fight) {
      change.rooms.edit(room).fight->turn = 0;
    }
  }
  reconcile(change);
}

void reconcile(Change& change) {
  change.reconciling = true;
  follow_renames(change);
  fit_outlines(change);
  fit_visitors(change);
  clear_former_drafts(change);
  fit_rooms(change);
  fit_heroes(change);
  rehouse(change);
  for (const auto& [id, hero] : change.game.heroes) {
    if (hero.playing) {
      release_pets(change, id);
      hold_met_steps(change, id);
    }
    if (hero.playing && is_connected(hero.presence)) {
      catch_up(change, id);
      if (hero.hero_class && needs_class(change, id)) {
        change.tell({id}, event::ClassAsked{});
      }
    }
  }

  // A creature may be new, or newly aggressive.
  std::erase_if(change.fights_to_advance,
                [&](RoomId room) { return !change.world.rooms.contains(room); });
  for (const auto& [room, occupants] : change.game.occupants) {
    if (!change.creatures_in(room).empty()) {
      check_aggro(change, change.heroes_in(room));
    }
  }
}

bool has_defined_kind(const World& world, const Thing& thing) {
  if (const auto* creature = std::get_if<Creature>(&thing)) {
    return world.creatures.contains(creature->kind);
  }
  const auto* item = std::get_if<Item>(&thing);
  return item == nullptr || world.items.contains(item->kind);
}

}  // namespace world
