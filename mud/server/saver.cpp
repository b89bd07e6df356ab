#include "mud/server/saver.h"

#include <malloc.h>

#include <memory>
#include <utility>

#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "net/worker.h"

namespace mud {

Saver::Saver(Realm& realm, Store& store, net::Worker& disk)
    : realm_(realm),
      games_(store),
      disk_(disk),
      next_flush_(realm.clock, [this] { flush(); }),
      next_expiry_(realm.clock, [this] { expire(); }) {
  next_expiry_.set_in(Time());
}

void Saver::note(Stage& stage, const world::Touched& touched) {
  if (touched.any && !unsaved_.ended.contains(stage.id)) {
    unsaved_.changed[stage.id].add(touched);
    schedule();
  }
}

void Saver::note_end(const Stage& stage) {
  unsaved_.changed.erase(stage.id);
  unsaved_.ended.insert(stage.id);
  schedule();
}

void Saver::note_score(Score score) {
  unsaved_.scores.push_back(std::move(score));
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

void Saver::when_saved(Accounts::Report report) {
  unsaved_.waiting.push_back(std::move(report));
  // Not at once: a command is under way, and a save must fall between two.
  scheduled_ = true;
  next_flush_.set_in(Time());
}

void Saver::schedule() {
  if (unsaved_.since == Stopwatch::time_point()) {
    unsaved_.since = Stopwatch::now();
  }
  if (!std::exchange(scheduled_, true)) {
    next_flush_.set_in(failing_ ? kDelayAfterFailure : kDelay);
  }
}

SaveBatch Saver::batch_of(const Unsaved& unsaved) const {
  SaveBatch batch{
      now(), {}, {unsaved.ended.begin(), unsaved.ended.end()}, unsaved.scores, unsaved.sources};
  for (const auto& [id, touched] : unsaved.changed) {
    const Stage* stage = realm_.stages.find(id);
    if (stage == nullptr) {
      continue;
    }
    const world::World& world = *stage->world;
    SavedGame game{id, world.id, world.is_shared(), save_parts(stage->game, touched)};
    for (const world::PartyId party_id : touched.parties) {
      if (const auto told = stage->game.parties.find(party_id); told != stage->game.parties.end()) {
        const Party& party = *realm_.roster.find(told->second.leader)->party;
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
  realm_.stages.settle();
  auto batch = std::make_shared<const SaveBatch>(batch_of(unsaved_));
  out_ = std::exchange(unsaved_, {});
  // The worker frees it too.
  post([batch = std::move(batch)](
           SavedGames& games) mutable { games.write(*std::exchange(batch, {})); },
       [this](bool worked) { on_written(worked); });
}

void Saver::take_back() {
  unsaved_.since = out_->since;
  for (const auto& [id, touched] : out_->changed) {
    unsaved_.changed[id].add(touched);
  }
  unsaved_.ended.merge(out_->ended);
  unsaved_.scores.insert(unsaved_.scores.begin(), out_->scores.begin(), out_->scores.end());
  unsaved_.sources.merge(out_->sources);
}

void Saver::on_written(bool worked) {
  if (!worked) {
    take_back();
  } else if (out_->since != Stopwatch::time_point()) {
    realm_.metrics.saves.add(Stopwatch::now() - out_->since);
  }
  const std::vector<Accounts::Report> waiting = std::move(out_->waiting);
  if (worked && !out_->sources.empty()) {
    // A large world's files are worth giving back to the system, which takes too long for the loop.
    post([sources = std::move(out_->sources)](SavedGames& /*games*/) mutable {
      sources.clear();
      malloc_trim(0);
    });
  }
  out_.reset();
  if (std::exchange(failing_, !worked) == worked) {
    log(worked ? Level::Info : Level::Error,
        worked ? "saving works again"
               : "games are not being saved; play goes on, and so does trying");
    realm_.roster.tell_staff(Role::Admin, worked ? "save.resumed"_msg : "save.failing"_msg);
  }
  if (!unsaved_.waiting.empty()) {
    next_flush_.set_in(Time());
  } else if (!unsaved_.empty()) {
    schedule();
  }
  for (const Accounts::Report& report : waiting) {
    report(worked ? Answer::Yes : Answer::No, {});
  }
}

void Saver::write_now() {
  if (out_) {
    take_back();
  }
  // Time that merely passes is not worth a write by itself, but is worth keeping now.
  for (const GameId id : realm_.stages.ids()) {
    unsaved_.changed[id].any = true;
  }
  games_.write(batch_of(unsaved_));
}

void Saver::post(std::function<void(SavedGames&)> job, std::function<void(bool)> then) {
  const auto report = [this, then = std::move(then)](const std::exception_ptr& failure) {
    try {
      if (failure) {
        std::rethrow_exception(failure);
      }
    } catch (const std::exception& error) {
      if (!failing_) {
        log(Level::Error, std::string("the store failed: ") + error.what());
      }
    }
    try {
      if (then) {
        then(!failure);
      }
    } catch (const std::exception& error) {
      realm_.note_fault("a step after the store's", error);
    }
  };
  if (!disk_.post([games = games_, job = std::move(job)]() mutable { job(games); }, report)) {
    report(std::make_exception_ptr(std::runtime_error("too many requests are waiting")));
  }
}

std::int64_t Saver::now() const { return first_time_ + realm_.uptime().count(); }

std::int64_t Saver::kept() const {
  return std::chrono::seconds(std::chrono::days(realm_.settings.keep_days)).count();
}

void Saver::expire() {
  next_expiry_.set_in(std::chrono::hours(1));
  post([now = now(), kept = kept(), spared = realm_.stages.ids()](SavedGames& games) {
    if (const std::size_t count = games.expire(now, kept, spared); count > 0) {
      log(Level::Info, "abandoned adventures expired: " + std::to_string(count));
    }
  });
}

}  // namespace mud
