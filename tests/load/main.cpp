// scripts/bench runs this. All its load goes to servers that it starts on 127.0.0.1.
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <stdexcept>
#include <vector>

#include "tests/load/floor.h"
#include "tests/load/scenes.h"
#include "world/model/contains.h"

namespace bench {
namespace {

/// `only` is the name of one scene, or "all".
bool measure_targets(const std::string& only, const std::string& tinymux, const std::string& chart,
                     int runs) {
  const auto wants = [&](const char* scene) { return only == "all" || only == scene; };
  Figures figures;
  for (int run = 1; run <= runs; ++run) {
    std::fprintf(stderr, "Run %d of %d\n", run, runs);
    if (wants("look")) {
      measure_look(figures, tinymux);
    }
    if (wants("say")) {
      measure_say(figures, tinymux);
    }
    if (wants("crowd") || wants("play") || wants("shared")) {
      measure_ten_thousand(figures);
    }
    for (const bool shared : {false, true}) {
      if (wants(shared ? "shared" : "play")) {
        measure_play(figures, shared);
      }
    }
    if (wants("clients")) {
      measure_clients(figures);
    }
    if (wants("mixed")) {
      measure_mixed(figures);
    }
    if (wants("upkeep")) {
      measure_upkeep(figures);
    }
  }
  std::ofstream(chart) << draw_chart(figures);
  return print_targets(figures);
}

bool run(const std::vector<std::string>& words) {
  const std::string& scene = words.at(0);
  if (scene == "floor" || scene == "floor-say") {
    run_floor(std::stoi(words.at(1)), scene == "floor-say");
  }
  if (scene == "heavy") {
    return measure_heavy_commands();
  }
  if (scene == "soak" || scene == "rough") {
    return scene == "soak" ? soak(std::clamp(std::stoi(words.at(1)), 1, 120))
                           : measure_rough_treatment();
  }
  if (!world::contains(std::vector<std::string>{"all", "look", "say", "crowd", "play", "shared",
                                                "clients", "mixed", "upkeep"},
                       scene)) {
    throw std::invalid_argument("there is no scene '" + scene + "'");
  }
  return measure_targets(scene, words.at(1), words.at(2),
                         std::clamp(std::stoi(words.at(3)), 1, 25));
}

}  // namespace
}  // namespace bench

int main(int count, char** words) {
  std::signal(SIGPIPE, SIG_IGN);
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  try {
    return bench::run({words + 1, words + count}) ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "rushlight_load: %s\n", error.what());
    return 2;
  }
}
