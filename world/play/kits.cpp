#include "world/play/kits.h"

#include <algorithm>

#include "world/play/containers.h"
#include "world/play/items.h"
#include "world/play/rewards.h"

namespace world {
namespace {

KitLoan* loan_of(Change& change, HeroId id) {
  const Hero* hero = find_in(change.game.heroes, id);
  return hero != nullptr && hero->loan ? &*change.heroes.edit(id).loan : nullptr;
}

/// Earned gold is spent before kit gold. Returns how much of `gold` is kit gold.
int spend_kit_gold(Change& change, HeroId id, int gold) {
  KitLoan* loan = loan_of(change, id);
  if (loan == nullptr) {
    return 0;
  }
  const int before = std::min(loan->gold, change.hero(id).gold);
  loan->gold = std::min(before, change.hero(id).gold - gold);
  return before - loan->gold;
}

void lend(Change& change, HeroId lender, HeroId to, int gold) {
  KitLoan* loan = gold > 0 ? loan_of(change, lender) : nullptr;
  if (loan != nullptr && to != lender) {
    loan->lent[to] = capped(std::int64_t{loan->lent[to]} + gold);
  }
  if (KitLoan* theirs = loan != nullptr ? loan_of(change, to) : nullptr) {
    theirs->gold = capped(std::int64_t{theirs->gold} + gold);
  }
}

bool has_hand_for(const State& state, HeroId id, Item item) {
  return state.world.items.contains(item.kind) &&
         (state.world.kind(item).carry != Carry::Hand || !state.held_by(id));
}

class KitCollector {
 public:
  /// With `keeps_own`, what the hero still carries is left where it is.
  KitCollector(Change& change, HeroId id, bool keeps_own)
      : change_(change), id_(id), keeps_own_(keeps_own) {}

  std::vector<Item> gather(const KitLoan& loan) {
    for (const auto& [borrower, gold] : loan.lent) {
      call_in(borrower, gold);
    }
    loan.parted ? search_everywhere() : search(id_);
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
    if (hero.loan) {
      hero.loan->gold = std::max(0, hero.loan->gold - gold);
    }
    if (paid > 0) {
      lost_[borrower].gold = paid;
    }
    take_back(gold);
  }

  void take_back(int gold) {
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
      if (room.gold.contains(id_)) {
        take_back(change_.rooms.edit(id).gold.extract(id_).mapped());
      }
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

void give_as_kit(Change& change, HeroId id, const std::function<void()>& give, int price) {
  const std::uint64_t serial = change.progress().serial;
  const int gold = change.hero(id).gold - price;
  give();
  if (!change.hero(id).loan) {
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
  if (KitLoan* theirs = loan_of(change, to); theirs != nullptr && theirs->lent.contains(from)) {
    const int back = std::min(gold, theirs->lent.at(from));
    theirs->lent.at(from) -= back;
    lend(change, to, to, back);
    if (KitLoan* own = loan_of(change, from)) {
      own->gold = std::max(0, own->gold - back);
    }
  }
  lend(change, from, to, spend_kit_gold(change, from, gold));
}

HeroId note_purchase(Change& change, HeroId id, int price) {
  return spend_kit_gold(change, id, price) > 0 ? id : HeroId();
}

int note_dropping(Change& change, HeroId id, int gold) {
  const int lent = spend_kit_gold(change, id, gold);
  if (lent > 0) {
    loan_of(change, id)->parted = true;
  }
  return lent;
}

void note_banking(Change& change, HeroId id, int gold) {
  if (KitLoan* loan = loan_of(change, id); loan != nullptr && gold > 0) {
    loan->banked += spend_kit_gold(change, id, gold);
  } else if (loan != nullptr) {
    const int back = std::min(loan->banked, -gold);
    loan->banked -= back;
    loan->gold = capped(std::int64_t{loan->gold} + back);
  }
}

void note_parting(Change& change, Item item) {
  if (KitLoan* loan = loan_of(change, item.lender)) {
    loan->parted = true;
  }
}

std::vector<Item> take_kit_back(Change& change, HeroId id) {
  KitLoan* loan = loan_of(change, id);
  return loan == nullptr
             ? std::vector<Item>()
             : KitCollector(change, id, false)
                   .gather(std::exchange(*loan, {.gold = loan->gold, .banked = loan->banked}));
}

void reclaim_lent_kit(Change& change, HeroId id) {
  const std::optional<KitLoan>& before = change.hero(id).loan;
  if (!before || (before->lent.empty() && !before->parted)) {
    return;
  }
  const KitLoan loan = *before;
  change.heroes.edit(id).loan = KitLoan{.gold = loan.gold, .banked = loan.banked};
  for (const Item& item : KitCollector(change, id, true).gather(loan)) {
    change.world.items.contains(item.kind) ? change.heroes.edit(id).items.push_back(item)
                                           : erase_contents(change, item);
  }
}

void unpack_kit(Change& change, HeroId id) {
  for (const Item& item : std::vector(change.hero(id).items)) {
    const Carry carry = item.lender == id ? change.world.kind(item).carry : Carry::Inventory;
    if (carry == Carry::Never || (carry == Carry::Hand && change.held_by(id) != item)) {
      put_down(change, id, item);
    }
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
