#include "world/play/checkpoints.h"

#include "world/model/contains.h"
#include "world/play/audience.h"
#include "world/play/damage.h"
#include "world/play/reconcile.h"
#include "world/play/roster.h"
#include "world/save/parts.h"

namespace world {
namespace {

void put_back(Change& change, const Game& then) {
  const Progress lost = std::exchange(change.progress(), then.progress);
  Progress& progress = change.progress();
  // New dice, or the same moves would meet the same end.
  progress.dice = lost.dice;
  progress.serial = lost.serial;
  progress.events = lost.events;
  progress.date = lost.date;
  progress.builder_acted = lost.builder_acted;
  progress.hints = lost.hints;
  progress.penalty =
      lost.penalty + std::max<std::int64_t>(0, lost.clock - progress.clock) + kRewindTicks;
  change.heroes.replace_all(then.heroes);
  change.rooms.replace_all(then.rooms);
  change.doors.replace_all(then.doors);
  change.items.replace_all(then.items);
  change.statuses.replace_all(then.statuses);
  change.counters.replace_all(then.counters);
  change.containers.replace_all(then.containers);
  change.stories.replace_all(then.stories);
  change.outlines.replace_all(then.outlines);
  change.own.replace_all(then.own);
  change.renames.replace_all(then.renames);
  change.parties.replace_all(then.parties);
  change.reindex();
}

}  // namespace

void keep_checkpoint(Change& change) {
  const event::CheckpointReached* last = nullptr;
  for (const Event& event : change.events()) {
    const auto* reached = std::get_if<event::CheckpointReached>(&event.what);
    last = reached != nullptr ? reached : last;
  }
  if (last != nullptr) {
    change.checkpoints.erase({});
    const std::string json = encode_parts(all_parts(change.game));
    change.checkpoints.edit({}) = {last->name, json};
  }
}

const Checkpoint* way_back(const Game& game) {
  return game.progress.outcome == Outcome::Defeat ? find_in(game.checkpoints, {}) : nullptr;
}

void rewind(Change& change) {
  const Checkpoint* checkpoint = way_back(change.game);
  if (checkpoint == nullptr) {
    return;
  }
  const std::vector<HeroId> party = everyone(change);
  put_back(change, open_parts(decode_parts(checkpoint->game)));
  reopen(change);
  const std::vector<HeroId> earlier = everyone(change);
  for (const HeroId id : earlier) {
    restore_fully(change, id);
  }
  park(change);
  for (const HeroId id : earlier) {
    if (!contains(party, id)) {
      change.progress().parked.erase(id);
      shed_things(change, id);
    }
  }
  change.progress().parked.insert(party.begin(), party.end());
  // Nobody has seen any of this.
  change.events().clear();
}

}  // namespace world
