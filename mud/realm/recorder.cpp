#include "mud/realm/recorder.h"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <system_error>

#include "mud/base/environment.h"
#include "mud/realm/instances.h"
#include "mud/realm/players.h"
#include "mud/realm/saver.h"
#include "mud/realm/series.h"
#include "mud/realm/worlds.h"
#include "mud/store/storage.h"

namespace mud {

namespace fs = std::filesystem;

Recorder::Recorder(Environment& env, Storage& storage, net::Worker& disk, const Worlds& worlds,
                   const Players& players, Instances& instances, const Saver& saver)
    : env_(env),
      storage_(storage),
      disk_(disk),
      worlds_(worlds),
      players_(players),
      saver_(saver),
      next_flush_(env.clock, [this] { flush(); }),
      next_sweep_(env.clock, [this] { sweep(); }) {
  next_sweep_.set_in(Time());
  instances.before_action.add(std::bind_front(&Recorder::prepare, this));
  instances.after_action.add(std::bind_front(&Recorder::note, this));
  instances.on_fault.add(std::bind_front(&Recorder::keep_fault, this));
  instances.on_unloaded.add([this](GameId id) { open_.erase(id); });
}

const OpenRecording* Recorder::recording_of(GameId id) const { return world::find_in(open_, id); }

void Recorder::prepare(const Instance& instance) {
  const world::World& world = *instance.world;
  const std::string& folder = env_.settings.recordings;
  if (only_file.empty() && (folder.empty() || world.is_shared())) {
    open_.erase(instance.id);
    return;
  }
  OpenRecording& recording = open_[instance.id];
  if (recording.world == &world && (recording.bytes < kMostBytes || !only_file.empty())) {
    return;
  }
  recording = {only_file.empty()
                   ? fmt::format("{}/{}-{}-{}.recording", folder, common_name(world.id),
                                 env_.clock.unix_time(), env_.random() % 1'000'000'000)
                   : only_file,
               &world};
  const RecordingHead head = head_of(instance);
  recording.names = head.names;
  queue(recording, encode(head));
  waiting_[recording.path].fresh = true;
}

RecordingHead Recorder::head_of(const Instance& instance) const {
  const world::World& world = *instance.world;
  RecordingHead head{kRecordingVersion, world.id, world.path,
                     world.fingerprint, {},       all_parts(instance.game)};
  if (const Edition* edition = world::find_in(worlds_.editions, world.id)) {
    head.files = edition->files;
  }
  for (const auto& [id, hero] : instance.game.heroes) {
    if (const Player* player = players_.find(id)) {
      head.names[id] = player->name;
    }
  }
  return head;
}

void Recorder::keep_fault(const Instance& instance, const world::Action* action) {
  const Time now = env_.clock.now();
  if (env_.settings.store_path.empty() || (last_fault_ && now < *last_fault_ + kBetweenFaults)) {
    return;
  }
  last_fault_ = now;
  OpenRecording recording{fmt::format("{}-faults/{}.recording", env_.settings.store_path,
                                      faults_kept_++ % kMostFaults + 1)};
  queue(recording,
        encode(head_of(instance)) + (action != nullptr ? encode(RecordedAction{*action}) : ""));
  waiting_[recording.path].fresh = true;
  log(Level::Error,
      "to see the game in which the next fault came about: rushlight replay " + recording.path);
}

void Recorder::note(const Instance& instance, const world::Action& action,
                    const world::Touched& touched) {
  const auto found = open_.find(instance.id);
  if (found == open_.end()) {
    return;
  }
  OpenRecording& recording = found->second;
  RecordedAction recorded{action, digest_of(instance.game, touched), {}};
  for (const auto& [id, hero] : instance.game.heroes) {
    if (const Player* player = players_.find(id);
        player != nullptr && std::exchange(recording.names[id], player->name) != player->name) {
      recorded.names[id] = player->name;
    }
  }
  ++recording.actions;
  queue(recording, encode(recorded));
}

void Recorder::queue(OpenRecording& recording, const std::string& line) {
  if (waiting_.empty()) {
    next_flush_.set_in(Saver::kDelay);
  }
  recording.bytes += line.size();
  waiting_[recording.path].lines += line;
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
  post_job(
      env_, disk_, [batch = std::exchange(waiting_, {})] { write(batch); },
      [this](const std::string& error) {
        if (!std::exchange(failing_, !error.empty()) && failing_) {
          log(Level::Error, "recordings have a gap: " + error);
        }
      });
}

void Recorder::sweep() {
  next_sweep_.set_in(std::chrono::hours(1));
  if (env_.settings.recordings.empty()) {
    return;
  }
  storage_.run(
      [folder = env_.settings.recordings, now = saver_.now(), kept = saver_.kept()](Store& store) {
        std::error_code error;
        std::map<std::string, std::int64_t> files;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
          if (entry.path().extension() == ".recording") {
            files[entry.path().string()] = static_cast<std::int64_t>(entry.file_size(error));
          }
        }
        for (const std::string& path : SavedGames(store).stale_recordings(files, now, kept)) {
          fs::remove(path, error);
        }
      });
}

}  // namespace mud
