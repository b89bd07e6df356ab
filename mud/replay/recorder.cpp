#include "mud/replay/recorder.h"

#include <filesystem>
#include <fstream>
#include <system_error>

#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "net/worker.h"

namespace mud {

namespace fs = std::filesystem;

Recorder::Recorder(Realm& realm, net::Worker& disk)
    : realm_(realm),
      disk_(disk),
      next_flush_(realm.clock, [this] { flush(); }),
      next_sweep_(realm.clock, [this] { sweep(); }) {
  next_sweep_.set_in(Time());
}

void Recorder::prepare(Stage& stage) {
  const world::World& world = *stage.world;
  const std::string& folder = realm_.settings.recordings;
  Reel& reel = stage.reel;
  if (only_file.empty() && (folder.empty() || world.is_shared())) {
    reel = {};
    return;
  }
  if (!reel.path.empty() && (reel.bytes < kMostBytes || !only_file.empty())) {
    return;
  }
  reel = {only_file.empty()
              ? folder + "/" + world.id + "-" + std::to_string(realm_.unix_time()) + "-" +
                    std::to_string(realm_.random() % 1'000'000'000) + ".recording"
              : only_file};
  const RecordingHead head = head_of(stage);
  reel.names = head.names;
  queue(reel, encode(head));
  waiting_[reel.path].fresh = true;
}

RecordingHead Recorder::head_of(const Stage& stage) const {
  const world::World& world = *stage.world;
  RecordingHead head{kRecordingVersion, world.id, world.path,
                     world.fingerprint, {},       snapshot_of(stage.game)};
  for (const auto& [id, hero] : stage.game.heroes) {
    if (const Player* player = realm_.roster.find(id)) {
      head.names[id] = player->name;
    }
  }
  return head;
}

void Recorder::keep_fault(const Stage& stage, const world::Action* action) {
  const Time now = realm_.clock.now();
  if (realm_.settings.store_path.empty() || (last_fault_ && now < *last_fault_ + kBetweenFaults)) {
    return;
  }
  last_fault_ = now;
  Reel reel{realm_.settings.store_path + "-faults/" +
            std::to_string(faults_kept_++ % kMostFaults + 1) + ".recording"};
  queue(reel, encode(head_of(stage)) + (action != nullptr ? encode(RecordedAction{*action}) : ""));
  waiting_[reel.path].fresh = true;
  log(Level::Error,
      "to see the game in which the next fault came about: rushlight replay " + reel.path);
}

void Recorder::note(Stage& stage, const world::Action& action, const world::Touched& touched) {
  Reel& reel = stage.reel;
  if (reel.path.empty()) {
    return;
  }
  RecordedAction recorded{action, digest_of(stage.game, touched), {}};
  for (const auto& [id, hero] : stage.game.heroes) {
    if (const Player* player = realm_.roster.find(id);
        player != nullptr && std::exchange(reel.names[id], player->name) != player->name) {
      recorded.names[id] = player->name;
    }
  }
  ++reel.actions;
  queue(reel, encode(recorded));
}

void Recorder::queue(Reel& reel, const std::string& line) {
  if (waiting_.empty()) {
    next_flush_.set_in(Saver::kDelay);
  }
  reel.bytes += line.size();
  waiting_[reel.path].lines += line;
}

void Recorder::write(const Batch& batch) {
  std::string failure;
  for (const auto& [path, waiting] : batch) {
    std::error_code error;
    fs::create_directories(fs::path(path).parent_path(), error);
    std::ofstream file(path, std::ios::binary | (waiting.fresh ? std::ios::trunc : std::ios::app));
    if (!(file << waiting.lines).flush()) {
      failure =
          "cannot write the recording " + path + ": " + std::generic_category().message(errno);
    }
  }
  if (!failure.empty()) {
    throw std::runtime_error(failure);
  }
}

void Recorder::write_now() {
  try {
    write(std::exchange(waiting_, {}));
  } catch (const std::runtime_error& error) {
    if (!only_file.empty()) {
      throw;
    }
    log(Level::Error, error.what());
  }
}

void Recorder::flush() {
  post([batch = std::exchange(waiting_, {})] { write(batch); });
}

void Recorder::sweep() {
  next_sweep_.set_in(std::chrono::hours(1));
  if (realm_.settings.recordings.empty()) {
    return;
  }
  realm_.saver.post([folder = realm_.settings.recordings, now = realm_.saver.now(),
                     kept = realm_.saver.kept()](SavedGames& games) {
    std::error_code error;
    std::map<std::string, std::int64_t> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
      if (entry.path().extension() == ".recording") {
        files[entry.path().string()] = static_cast<std::int64_t>(entry.file_size(error));
      }
    }
    for (const std::string& path : games.stale_recordings(files, now, kept)) {
      fs::remove(path, error);
    }
  });
}

void Recorder::post(std::function<void()> job) {
  const auto report = [this](const std::exception_ptr& failure) {
    try {
      if (failure) {
        std::rethrow_exception(failure);
      }
      failing_ = false;
    } catch (const std::exception& error) {
      if (!std::exchange(failing_, true)) {
        log(Level::Error, error.what());
      }
    }
  };
  if (!disk_.post(std::move(job), report)) {
    report(
        std::make_exception_ptr(std::runtime_error("recordings have a gap: the disk is too busy")));
  }
}

}  // namespace mud
