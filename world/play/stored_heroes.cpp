#include "world/play/stored_heroes.h"

#include <algorithm>

#include "world/model/derived_ids.h"
#include "world/play/drafts.h"
#include "world/play/outlines.h"
#include "world/play/own_state.h"
#include "world/play/reconcile.h"
#include "world/play/relocking.h"
#include "world/play/renames.h"
#include "world/play/roster.h"
#include "world/play/successors.h"
#include "world/save/fields.h"
#include "world/save/parts.h"

namespace world {
namespace {

/// Visits the hero's items, wherever they keep them, and the items inside those.
void each_owned(const Hero& hero, const std::map<ThingId, Container>& containers,
                const std::function<void(const Item&)>& visit) {
  std::vector<const std::vector<Item>*> lists{&hero.items, &hero.dormant, &hero.locker};
  for (const Belongings& aside : hero.put_aside) {
    lists.insert(lists.end(), {&aside.items, &aside.dormant});
  }
  for (std::set<ThingId> opened; !lists.empty();) {
    const std::vector<Item>* list = lists.back();
    lists.pop_back();
    for (const Item& item : *list) {
      visit(item);
      if (const Container* inside = find_in(containers, item.id);
          inside != nullptr && opened.insert(item.id).second) {
        lists.push_back(&inside->added);
      }
    }
  }
}

std::vector<ThingId> pet_ids(const Hero& hero) {
  std::vector<Pet> pets = hero.pets;
  for (const Belongings& aside : hero.put_aside) {
    pets.insert(pets.end(), aside.pets.begin(), aside.pets.end());
  }
  std::vector<ThingId> ids(pets.size());
  std::transform(pets.begin(), pets.end(), ids.begin(),
                 [](const Pet& pet) { return pet.creature.id; });
  return ids;
}

/// Those to whom something may yet happen: they owe kit gold, or a sequence is about them.
std::set<HeroId> involved_in(const Game& game) {
  std::set<HeroId> involved;
  for (const auto& [id, hero] : game.heroes) {
    for (const auto& [borrower, gold] : hero.loan ? hero.loan->lent : std::map<HeroId, int>()) {
      involved.insert(borrower);
    }
  }
  for (const ThingId key : game.waiting) {
    for (const Sequence& one : game.own.at(key).sequences) {
      involved.insert(one.cause.hero);
    }
  }
  return involved;
}

/// Whether a thing of theirs has a sequence under way, or will be called in by its lender.
bool has_live_things(const State& state, HeroId id, const StoredHero& stored) {
  bool found = std::any_of(stored.own.begin(), stored.own.end(), [&](const auto& entry) {
    return state.game.waiting.contains(entry.first);
  });
  each_owned(stored.hero, stored.containers, [&](const Item& item) {
    found = found || (item.lender != id && state.is_playing(item.lender));
  });
  return found;
}

/// Their things may have passed to others since the backup was made.
void renumber(Change& change, StoredHero& stored) {
  Successors successors;
  const auto renew = [&](ThingId id) {
    if (id.value <= stored.serial) {
      successors.add(id, ThingId{change.next_serial()});
    }
  };
  each_owned(stored.hero, stored.containers, [&](const Item& item) { renew(item.id); });
  for (const ThingId id : pet_ids(stored.hero)) {
    renew(id);
  }
  successors.rewrite(stored);
}

}  // namespace

StoredHero copy_hero(const Game& game, HeroId id) {
  StoredHero stored{.hero = game.heroes.at(id), .serial = game.progress.serial};
  const auto copy = [](const auto& from, auto key, auto& to) {
    if (const auto found = from.find(key); found != from.end()) {
      to.insert(*found);
    }
  };
  each_owned(stored.hero, game.containers, [&](const Item& item) {
    // An id from the files is not theirs alone.
    if (item.id.value <= stored.serial) {
      copy(game.containers, item.id, stored.containers);
      copy(game.own, item.id, stored.own);
    }
  });
  for (const ThingId pet : pet_ids(stored.hero)) {
    copy(game.own, pet, stored.own);
  }
  for (const HeroId key : {id, shelf_of(id)}) {
    copy(game.stories, key, stored.stories);
    copy(game.own, key_of(key), stored.own);
  }
  for (const auto& [key, story] : stored.stories) {
    for (const auto& [quest, done] : story.quests) {
      copy(game.outlines, done == kQuestDone ? ListId() : steps_of(quest), stored.outlines);
    }
  }
  // A backup may have caught them in play.
  Hero& hero = stored.hero;
  hero.playing = false;
  hero.party = {};
  hero.following = {};
  hero.followers.clear();
  hero.conversation.reset();
  for (Pet& pet : hero.pets) {
    pet.room = {};
  }
  return stored;
}

void unload_heroes(Change& change, const std::vector<HeroId>& heroes) {
  const Game& game = change.game;
  const std::set<HeroId> involved = involved_in(game);
  std::map<HeroId, std::vector<ExitRef>> doors = doors_on_way_home(change, heroes);
  for (const HeroId id : heroes) {
    if (!game.heroes.contains(id) || change.is_playing(id) || involved.contains(id)) {
      continue;
    }
    StoredHero stored = copy_hero(game, id);
    if (has_live_things(change, id, stored)) {
      continue;
    }
    stored.doors_home = std::move(doors[id]);
    const auto take = [](const auto& taken, auto& from) {
      for (const auto& [key, value] : taken) {
        from.erase(key);
      }
    };
    take(stored.stories, change.stories);
    take(stored.containers, change.containers);
    take(stored.own, change.own);
    change.heroes.erase(id);
    change.tell({}, event::Unloaded{id, encode_hero(stored)});
  }
}

void load_hero(Change& change, const action::Load& action) {
  const HeroId id = action.hero;
  const bool is_there = change.game.heroes.contains(id);
  if (is_there && (!action.is_restored || change.is_playing(id))) {
    return;
  }
  StoredHero stored = decode_hero(action.json);
  require_valid(!stored.hero.playing);
  if (is_there) {
    erase_hero(change, id);
  }
  follow_logged_renames(change, stored);
  if (action.is_restored) {
    renumber(change, stored);
  }
  const auto put = [](const auto& parts, auto& into) {
    for (const auto& [key, value] : parts) {
      into.edit(key) = value;
    }
  };
  put(stored.stories, change.stories);
  put(stored.containers, change.containers);
  put(stored.own, change.own);
  Hero& hero = change.heroes.edit(id) = std::move(stored.hero);
  fit_possessions(change, hero);
  hero.room = change.world.rooms.contains(hero.room) ? hero.room : change.world.start;
  for (const auto& [key, story] : stored.stories) {
    fit_quests(change, key, stored.outlines);
  }
  step_past_doors(change, id, stored.doors_home);
}

}  // namespace world
