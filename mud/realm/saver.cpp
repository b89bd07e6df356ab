#include "mud/realm/saver.h"

#include <fmt/core.h>
#include <malloc.h>

#include <memory>
#include <utility>

#include "mud/base/environment.h"
#include "mud/realm/instances.h"
#include "mud/realm/parties.h"
#include "mud/realm/players.h"
#include "mud/store/storage.h"

namespace mud {

namespace {

/// The loop waits while a batch is encoded, so a busy server saves small ones, and often.
constexpr std::size_t kPartsWorthABatch = 100;

}  // namespace

Saver::Saver(Environment& env, Storage& storage, const Players& players, Instances& instances)
    : env_(env),
      storage_(storage),
      players_(players),
      instances_(instances),
      first_time_(SavedGames(storage.blocking()).last_written()),
      next_flush_(env.clock, [this] { flush(); }),
      next_expiry_(env.clock, [this] { expire(); }) {
  next_expiry_.set_in(Time());
  instances.after_action.add([this](const Instance& instance, const world::Action& /*action*/,
                                    const world::Touched& touched) { note(instance, touched); });
  instances.on_closed.add([this](const Instance& instance) {
    unsaved_.changed.erase(instance.id);
    unsaved_.ended.insert(instance.id);
    schedule();
  });
}

void Saver::note(const Instance& instance, const world::Touched& touched) {
  if (touched.any && !unsaved_.ended.contains(instance.id)) {
    world::Touched& all = unsaved_.changed[instance.id];
    unsaved_.parts -= all.heroes.size() + all.rooms.size();
    all.add(touched);
    unsaved_.parts += all.heroes.size() + all.rooms.size();
    schedule();
  }
}

void Saver::write_with_games(std::function<void(Database&)> write) {
  unsaved_.other_writes.push_back(std::move(write));
  schedule();
}

void Saver::note_source(const std::string& world, std::vector<world::Source> sources) {
  unsaved_.sources[world] = std::make_shared<const std::vector<world::Source>>(std::move(sources));
  schedule();
}

bool Saver::is_behind(GameId id) const {
  const auto has = [&](const Unsaved& some) {
    return some.changed.contains(id) || some.ended.contains(id);
  };
  return has(unsaved_) || (out_ && has(*out_));
}

void Saver::when_saved(Done<bool> done) {
  unsaved_.waiting.push_back(std::move(done));
  // Not at once: a command is under way, and a save must fall between two.
  scheduled_ = true;
  next_flush_.set_in(Time());
}

void Saver::schedule() {
  if (unsaved_.since == Stopwatch::time_point()) {
    unsaved_.since = Stopwatch::now();
  }
  if (unsaved_.parts >= kPartsWorthABatch && !out_ && !failing_) {
    scheduled_ = true;
    next_flush_.set_in(Time());
  } else if (!std::exchange(scheduled_, true)) {
    next_flush_.set_in(failing_ ? kDelayAfterFailure : kDelay);
  }
}

SaveBatch Saver::batch_of(const Unsaved& unsaved) const {
  SaveBatch batch{now(),
                  {},
                  {unsaved.ended.begin(), unsaved.ended.end()},
                  unsaved.sources,
                  unsaved.other_writes};
  for (const auto& [id, touched] : unsaved.changed) {
    const Instance* instance = instances_.find(id);
    if (instance == nullptr) {
      continue;
    }
    const world::World& world = *instance->world;
    SavedGame game{id, world.id, world.is_shared(), save_parts(instance->game, touched)};
    for (const world::PartyId party_id : touched.parties) {
      if (const auto told = instance->game.parties.find(party_id);
          told != instance->game.parties.end()) {
        const Party& party = *players_.find(told->second.leader)->party;
        game.parties.push_back({party_id, party.code, party.adventure_mode, party.shared_mode});
      }
    }
    batch.changed.push_back(std::move(game));
  }
  return batch;
}

void Saver::flush() {
  scheduled_ = false;
  if (out_ || unsaved_.empty()) {
    return;
  }
  instances_.clean_up();
  auto batch = std::make_shared<const SaveBatch>(batch_of(unsaved_));
  out_ = std::exchange(unsaved_, {});
  out_committed_ = std::make_shared<bool>(false);
  // The worker frees the batch too.
  storage_.try_to(
      [batch = std::move(batch), committed = out_committed_](Store& store) mutable {
        SavedGames(store).write(*std::exchange(batch, {}));
        *committed = true;
      },
      [this](const std::string& error) { on_written(error); });
}

void Saver::take_back() {
  unsaved_.since = out_->since;
  for (const auto& [id, touched] : out_->changed) {
    unsaved_.changed[id].add(touched);
  }
  unsaved_.ended.merge(out_->ended);
  unsaved_.other_writes.insert(unsaved_.other_writes.begin(), out_->other_writes.begin(),
                               out_->other_writes.end());
  unsaved_.sources.merge(out_->sources);
}

void Saver::on_written(const std::string& error) {
  const bool worked = error.empty();
  if (!worked && !failing_) {
    log(Level::Error, "the store failed: " + error);
  }
  if (!worked) {
    take_back();
  } else if (out_->since != Stopwatch::time_point()) {
    env_.metrics.saves.add(Stopwatch::now() - out_->since);
  }
  const std::vector<Done<bool>> waiting = std::move(out_->waiting);
  if (worked && !out_->sources.empty()) {
    // A large world's files are worth giving back to the system, which takes too long for the loop.
    storage_.run([sources = std::move(out_->sources)](Store& /*store*/) mutable {
      sources.clear();
      malloc_trim(0);
    });
  }
  out_.reset();
  if (std::exchange(failing_, !worked) == worked) {
    log(worked ? Level::Info : Level::Error,
        worked ? "saving works again"
               : "games are not being saved; play goes on, and so does trying");
    players_.tell_staff(Role::Admin, worked ? "save.resumed"_msg : "save.failing"_msg);
  }
  if (!unsaved_.waiting.empty()) {
    next_flush_.set_in(Time());
  } else if (!unsaved_.empty()) {
    schedule();
  }
  for (const Done<bool>& done : waiting) {
    done({worked});
  }
}

void Saver::write_now() {
  // A worker that is stopped finishes its job, but does not report.
  if (out_ && !*out_committed_) {
    take_back();
  }
  // Time that merely passes is not worth a write by itself, but is worth keeping now.
  for (const GameId id : instances_.ids()) {
    unsaved_.changed[id].any = true;
  }
  SavedGames(storage_.blocking()).write(batch_of(unsaved_));
}

std::int64_t Saver::now() const { return first_time_ + env_.clock.uptime().count(); }

std::int64_t Saver::kept() const {
  return std::chrono::seconds(std::chrono::days(env_.settings.keep_days)).count();
}

void Saver::expire() {
  next_expiry_.set_in(std::chrono::hours(1));
  storage_.run([now = now(), kept = kept(), spared = instances_.ids()](Store& store) {
    if (const std::size_t count = SavedGames(store).expire(now, kept, spared); count > 0) {
      log(Level::Info, fmt::format("abandoned adventures expired: {}", count));
    }
  });
}

}  // namespace mud
