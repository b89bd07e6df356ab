#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <future>

#include "mud/store/database.h"
#include "tests/load/scenes.h"
#include "tests/load/subject.h"
#include "tests/support/rough.h"

namespace bench {
namespace {

/// Reports whether the job has yet to end.
std::function<bool()> is_running(const std::future<void>& job) {
  return [&job] { return job.wait_for(Seconds(0)) != std::future_status::ready; };
}

/// Reports whether the server has used over half a core since this call.
std::function<bool()> is_busy(const Subject& subject) {
  return [&subject, before = subject.cpu_seconds(), start = std::chrono::steady_clock::now()] {
    const Seconds passed = std::chrono::steady_clock::now() - start;
    return subject.cpu_seconds() - before > passed.count() / 2;
  };
}

/// Players who come back to their accounts, start games, and then quit or just go.
void visit(const Subject& subject, int round) {
  const Script back{"expect Name: ",
                    "send connect {name} benchpass",
                    "expect [ Exits:",
                    "send leave",
                    "send y",
                    "send play round",
                    "expect Party code: "};
  Crowd crowd({.port = subject.port,
               .clients = 200,
               .login = round == 0 ? registering() : back,
               .prefix = "Back"});
  crowd.begin(party_play());
  crowd.run(Seconds(10));
  if (round % 2 == 0) {
    crowd.begin(repeating("quit", "", 1));
    crowd.run(Seconds(1.5));
  }
  const Crowd passers({.port = subject.port,
                       .clients = 100,
                       .login = {"expect Name: ", "send guest",
                                 "expect [ Exits:", "send play round", "expect Hall"}});
}

}  // namespace

bool measure_rough_treatment() {
  const SubjectPointer subject = start_rushlight({.guests = true, .limits = true, .ssh = true});
  Script script = registering();
  std::replace(script.begin(), script.end(), std::string("send {name}"), std::string("send Owner"));
  Crowd player({subject->port, 1, script});
  player.begin(repeating("inventory", "carrying", 40));
  std::printf("| Treatment | p99 | Longest wait | Most memory so far |\n|---|--:|--:|--:|\n");
  bool fine = true;
  for (const test::Roughness& roughness : test::roughnesses()) {
    // The last case may have left work queued, such as passwords to hash.
    player.run(Seconds(0.25), is_busy(*subject));
    std::future<void> job = std::async(std::launch::async, roughness.run,
                                       roughness.over_ssh ? subject->ssh_port : subject->port);
    Sample sample = player.run(Seconds(2), is_running(job));
    job.get();
    std::printf("| %s | %.1f ms | %.1f ms | %.0f MiB |\n", roughness.name, sample.percentile(0.99),
                sample.percentile(1), subject->process->status_kib("VmHWM") / 1024);
    fine = fine && player.dropped() == 0;
  }
  return fine && subject->count_in_log(" error: ") == 0;
}

bool measure_heavy_commands() {
  constexpr double kMostWait = 20;
  const SubjectPointer subject = start_rushlight({.crowded = true});
  Crowd watchers(
      {.port = subject->port, .clients = 500, .login = subject->alone, .prefix = "Watcher"});
  Crowd player({.port = subject->port, .login = subject->leader, .prefix = "Far"});
  Crowd digger({.port = subject->port, .login = subject->alone, .prefix = "Digger"});
  player.begin(repeating("inventory", "carrying", 40));
  std::printf("| Pasted again and again | p99 | Longest wait |\n|---|--:|--:|\n");
  bool fine = true;
  // Digging fills the digger's hands and then the floor.
  for (const auto& [name, paste] :
       {std::pair("`score`, for comparison", "score"),
        {"`dig`, which makes 100 things", "dig\ndig\ndig\ndig\ndig"},
        {"`search` and `take all`, with full hands", "search\ntake all\nsearch\ntake all"},
        {"`drop all` and `take all`", "drop all\ntake all\ndrop all\ntake all"}}) {
    digger.begin(repeating(paste + std::string("\nxyzzy"), "xyzzy"));
    const auto watch = std::async(std::launch::async, [&] { return watchers.run(Seconds(10)); });
    const auto dig = std::async(std::launch::async, [&] { return digger.run(Seconds(10)); });
    Sample sample = player.run(Seconds(10));
    std::printf("| %s | %.1f ms | %.1f ms |\n", name, sample.percentile(0.99),
                sample.percentile(1));
    fine = fine && sample.percentile(1) <= kMostWait;
  }
  return fine && watchers.dropped() + player.dropped() + subject->count_in_log(" error: ") == 0;
}

bool soak(int minutes) {
  constexpr int kRoundsAMinute = 3;
  constexpr int kRoundsARestart = 15;
  const SubjectPointer subject = start_rushlight({.adventure = "lap"});
  Crowd regulars(subject->parties(1000));
  regulars.begin(lap_play());
  std::vector<double> memory;
  std::vector<std::size_t> descriptors;
  std::printf("| Minute | Resident | Descriptors |\n|--:|--:|--:|\n");
  for (int round = 0; round < minutes * kRoundsAMinute; ++round) {
    edit_hall(*subject, round + 1);
    subject->process->signal(round % kRoundsARestart == 0 ? SIGUSR2 : SIGHUP);
    std::future<void> job = std::async(std::launch::async, visit, std::cref(*subject), round);
    regulars.run(Seconds(60.0 / kRoundsAMinute), is_running(job));
    job.get();
    memory.push_back(subject->resident_kib() / 1024);
    descriptors.push_back(subject->descriptors());
    if ((round + 1) % kRoundsAMinute == 0) {
      std::printf("| %d | %.1f MiB | %zu |\n", (round + 1) / kRoundsAMinute, memory.back(),
                  descriptors.back());
      std::fflush(stdout);
    }
  }
  // From the middle of the first stretch between restarts to the end of the last, so that a leak
  // shows whether or not a restart would mend it.
  const double growth =
      memory.back() / memory.at(std::min<std::size_t>(memory.size(), kRoundsARestart) / 2);
  mud::Database store(subject->home.path("store.db"));
  const std::int64_t winners = store.integer("SELECT count(*) FROM scores");
  const auto [fewest, most] = std::minmax_element(descriptors.begin(), descriptors.end());
  const std::size_t errors = subject->count_in_log(" error: ");
  std::printf(
      "\nRestarts: %zu. Reloads: %zu. Errors: %zu. Dropped: %zu. Descriptors: %zu to %zu. Growth "
      "of "
      "memory: × %.2f.\n",
      subject->count_in_log("restarted as"), subject->count_in_log("eloaded"), errors,
      regulars.dropped(), *fewest, *most, growth);
  return errors == 0 && regulars.dropped() == 0 && *most - *fewest <= 2 && growth < 1.1 &&
         winners > 0;
}

}  // namespace bench
