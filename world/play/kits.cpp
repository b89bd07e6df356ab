#include "world/play/kits.h"

#include <algorithm>

#include "world/play/containers.h"
#include "world/play/items.h"
#include "world/play/spoils.h"

namespace world {
namespace {

Stake* stake_of(Change& change, HeroId id) {
  const Hero* hero = find_in(change.game.heroes, id);
  return hero != nullptr && hero->stake ? &*change.heroes.edit(id).stake : nullptr;
}

/// Earned gold is spent before kit gold. Returns how much of `gold` is kit gold.
int spend_stake(Change& change, HeroId id, int gold) {
  Stake* stake = stake_of(change, id);
  if (stake == nullptr) {
    return 0;
  }
  const int before = std::min(stake->gold, change.hero(id).gold);
  stake->gold = std::min(before, change.hero(id).gold - gold);
  return before - stake->gold;
}

void lend(Change& change, HeroId lender, HeroId to, int gold) {
  Stake* stake = gold > 0 ? stake_of(change, lender) : nullptr;
  if (stake != nullptr && to != lender) {
    stake->lent[to] = capped(std::int64_t{stake->lent[to]} + gold);
  }
  if (Stake* theirs = stake != nullptr ? stake_of(change, to) : nullptr) {
    theirs->gold = capped(std::int64_t{theirs->gold} + gold);
  }
}

bool has_hand_for(const State& state, HeroId id, Item item) {
  return state.world.items.contains(item.kind) &&
         (state.world.kind(item).carry != Carry::Hand || !state.held_by(id));
}

class Gathering {
 public:
  /// With `keeps_own`, what the hero still carries is left where it is.
  Gathering(Change& change, HeroId id, bool keeps_own)
      : change_(change), id_(id), keeps_own_(keeps_own) {}

  std::vector<Item> gather(const Stake& stake) {
    for (const auto& [borrower, gold] : stake.lent) {
      call_in(borrower, gold);
    }
    stake.parted ? search_everywhere() : search(id_);
    for (const auto& [holder, lost] : lost_) {
      if (holder != id_ && change_.is_playing(holder)) {
        change_.tell({holder}, lost);
      }
    }
    return std::move(found_);
  }

 private:
  void call_in(HeroId borrower, int gold) {
    if (!change_.game.heroes.contains(borrower)) {
      return;
    }
    Hero& hero = change_.heroes.edit(borrower);
    const int paid = std::min(gold, hero.gold);
    hero.gold -= paid;
    hero.debt = capped(std::int64_t{hero.debt} + gold - paid);
    if (hero.stake) {
      hero.stake->gold = std::max(0, hero.stake->gold - gold);
    }
    if (paid > 0) {
      lost_[borrower].gold = paid;
    }
    change_.heroes.edit(id_).gold = capped(std::int64_t{change_.hero(id_).gold} + gold);
    lend(change_, id_, id_, gold);
  }

  [[nodiscard]] bool is_lent(const Item& item) const { return item.lender == id_; }
  [[nodiscard]] bool is_lent(const LooseItem& loose) const { return is_lent(loose.item); }
  [[nodiscard]] bool has_lent(const auto& things) const {
    return std::any_of(things.begin(), things.end(),
                       [this](const auto& one) { return this->is_lent(one); });
  }

  /// Other items inside a kit container stay with whoever was carrying it, or else go to the floor.
  void take(Item item, RoomId room, HeroId holder = {}) {
    found_.push_back(item);
    if (!change_.game.containers.contains(item.id)) {
      return;
    }
    Container& inside = change_.containers.edit(item.id);
    std::erase_if(inside.added, [&](Item one) {
      const bool stays = !is_lent(one) && !inside.gone.contains(one.id);
      if (stays && holder && holder != id_ && has_hand_for(change_, holder, one)) {
        change_.heroes.edit(holder).items.push_back(one);
      } else if (stays) {
        leave_loose(change_, room, one, false);
      }
      return stays;
    });
  }

  void search(HeroId holder) {
    const Hero& hero = change_.hero(holder);
    if (!has_lent(hero.items) || (keeps_own_ && holder == id_)) {
      return;
    }
    for (const Item& item : std::vector(hero.items)) {
      if (is_lent(item)) {
        std::erase(change_.heroes.edit(holder).items, item);
        if (holder != id_) {
          std::erase(change_.heroes.edit(holder).worn, item.id);
        }
        lost_[holder].items.push_back(item);
        take(item, hero.room, holder);
      }
    }
  }

  void search_everywhere() {
    for (const auto& [holder, hero] : change_.game.heroes) {
      search(holder);
    }
    for (const auto& [id, room] : change_.game.rooms) {
      for (const LooseItem& loose : has_lent(room.loose) ? room.loose : std::vector<LooseItem>()) {
        if (is_lent(loose)) {
          std::erase(change_.rooms.edit(id).loose, loose);
          take(loose.item, id);
        }
      }
    }
    for (const auto& [id, container] : change_.game.containers) {
      for (const Item& item : has_lent(container.added) ? container.added : std::vector<Item>()) {
        if (is_lent(item) && change_.world.items.contains(item.kind)) {
          std::erase(change_.containers.edit(id).added, item);
          found_.push_back(item);
        }
      }
    }
  }

  Change& change_;
  HeroId id_;
  bool keeps_own_;
  std::vector<Item> found_;
  std::map<HeroId, event::Reclaimed> lost_;
};

}  // namespace

void give_as_kit(Change& change, HeroId id, const std::function<void()>& give) {
  const std::uint64_t serial = change.progress().serial;
  const int gold = change.hero(id).gold;
  give();
  if (!change.hero(id).stake) {
    return;
  }
  lend(change, id, id, change.hero(id).gold - gold);
  for (Item& item : change.heroes.edit(id).items) {
    item.lender =
        item.id.value > serial && item.id.value <= change.progress().serial ? id : item.lender;
  }
}

void note_proceeds(Change& change, HeroId id, Item source, int gold) {
  lend(change, source.lender, id, gold);
}

void note_payment(Change& change, HeroId from, HeroId to, int gold) {
  // The payment first repays any kit gold that `to` has lent to `from`.
  if (Stake* theirs = stake_of(change, to); theirs != nullptr && theirs->lent.contains(from)) {
    const int back = std::min(gold, theirs->lent.at(from));
    theirs->lent.at(from) -= back;
    lend(change, to, to, back);
    if (Stake* own = stake_of(change, from)) {
      own->gold = std::max(0, own->gold - back);
    }
  }
  lend(change, from, to, spend_stake(change, from, gold));
}

HeroId note_purchase(Change& change, HeroId id, int price) {
  return spend_stake(change, id, price) > 0 ? id : HeroId();
}

void note_parting(Change& change, Item item) {
  if (Stake* stake = stake_of(change, item.lender)) {
    stake->parted = true;
  }
}

std::vector<Item> take_kit_back(Change& change, HeroId id) {
  Stake* stake = stake_of(change, id);
  return stake == nullptr
             ? std::vector<Item>()
             : Gathering(change, id, false).gather(std::exchange(*stake, {stake->gold}));
}

void call_kit_home(Change& change, HeroId id) {
  const std::optional<Stake>& before = change.hero(id).stake;
  if (!before || (before->lent.empty() && !before->parted)) {
    return;
  }
  const Stake stake = *before;
  change.heroes.edit(id).stake = Stake{stake.gold};
  for (const Item& item : Gathering(change, id, true).gather(stake)) {
    has_hand_for(change, id, item) ? change.heroes.edit(id).items.push_back(item)
                                   : erase_contents(change, item);
  }
}

void repay_debt(Change& change, HeroId id) {
  if (const int paid = std::min(change.hero(id).debt, change.hero(id).gold); paid > 0) {
    change.heroes.edit(id).debt -= paid;
    change.heroes.edit(id).gold -= paid;
    change.tell({id}, event::Reclaimed{{}, paid});
  }
}

}  // namespace world
