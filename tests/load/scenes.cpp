#include "tests/load/scenes.h"

#include <csignal>
#include <future>
#include <thread>
#include <utility>

#include "mud/store/database.h"
#include "tests/load/race.h"

namespace bench {
namespace {

void race_the_floor(Figures& figures, const std::string& scene, const std::string& tinymux,
                    bool say, const std::function<Plan(const Subject&)>& plan) {
  std::vector<Runner> runners;
  runners.emplace_back("floor " + scene, start_floor(say), plan);
  runners.emplace_back("rushlight " + scene, start_rushlight({}), plan);
  if (!tinymux.empty()) {
    runners.emplace_back("tinymux " + scene, start_tinymux(tinymux), plan);
  }
  race(figures, runners, [say](const Subject& subject) {
    return say ? repeating("say hello there", subject.say_reply)
               : repeating("look", subject.look_reply);
  });
}

/// Measures from its start until a second after its end.
Sample while_running(Crowd& crowd, const std::function<void()>& job) {
  std::future<void> done = std::async(std::launch::async, [&] {
    job();
    std::this_thread::sleep_for(std::chrono::seconds(1));
  });
  Sample sample =
      crowd.run(Seconds(0), [&] { return done.wait_for(Seconds(0)) != std::future_status::ready; });
  done.get();
  return sample;
}

void wait_for_log(const Subject& subject, const std::string& text) {
  for (int tries = 0; subject.count_in_log(text) == 0; ++tries) {
    if (tries == 120) {
      throw std::runtime_error("the log never said '" + text + "'");
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
  }
}

}  // namespace

void measure_look(Figures& figures, const std::string& tinymux) {
  for (const std::size_t players : {200UL, 1000UL}) {
    race_the_floor(figures, "look-" + std::to_string(players), tinymux, false,
                   [&](const Subject& subject) { return subject.parties(players); });
  }
}

void measure_say(Figures& figures, const std::string& tinymux) {
  race_the_floor(figures, "say", tinymux, true, [](const Subject& subject) {
    return Plan{subject.port, 50, subject.alone};
  });
}

void measure_ten_thousand(Figures& figures) {
  for (const bool ours : {false, true}) {
    const SubjectPointer subject = ours ? start_rushlight({}) : start_floor(false);
    const std::string name = ours ? "rushlight paced" : "floor paced";
    const double before = subject->resident_kib();
    Crowd crowd(subject->parties(kEveryone));
    Sample sample =
        measure_cpu(figures, name, *subject, crowd, repeating("look", subject->look_reply, 1), 6);
    figures.add(name + " p99", sample.percentile(0.99));
    figures.add(name + " memory", (subject->resident_kib() - before) / kEveryone);
  }
}

void require_real_play(Figures& figures, const std::string& name, const Subject& subject) {
  mud::Database store(subject.home.path("store.db"));
  for (const std::string member : {"experience", "came_from"}) {
    const std::string query =
        "SELECT count(*) FROM parts WHERE json_extract(json, '$." + member + "') > 0";
    const std::int64_t heroes = store.integer(query.c_str());
    figures.add(name + " heroes with " + member, static_cast<double>(heroes));
    if (std::cmp_less(heroes, kEveryone / 10)) {
      throw std::runtime_error("too few heroes have won a fight or moved");
    }
  }
}

void measure_play(Figures& figures, bool shared) {
  const SubjectPointer subject = start_rushlight({.adventure = "round", .large = shared});
  const std::string name = shared ? "rushlight shared" : "rushlight play";
  const double before = subject->resident_kib();
  Crowd crowd(subject->parties(kEveryone));
  measure_cpu(figures, name, *subject, crowd, shared ? shared_play() : party_play(), 10);
  require_real_play(figures, name, *subject);
  figures.add(name + " memory", (subject->resident_kib() - before) / kEveryone);
}

void measure_upkeep(Figures& figures) {
  const SubjectPointer subject = start_rushlight({.guests = true});
  Crowd crowd(subject->parties(kEveryone));
  crowd.begin(repeating("look", subject->look_reply, 1));
  crowd.run(Seconds(1));
  const auto measure = [&](const std::string& name, const std::function<void()>& job) {
    Sample sample = while_running(crowd, job);
    figures.add("rushlight " + name + " p99", sample.percentile(0.99));
    figures.add("rushlight " + name + " pause", sample.percentile(1));
  };
  measure("logins", [&] {
    Crowd({.port = subject->port,
           .clients = 1000,
           .login = registering(),
           .logins_at_once = 1000,
           .prefix = "New"});
  });
  measure("reload", [&] {
    edit_hall(*subject, 1);
    wait_for_log(*subject, "eloaded");
  });
  measure("backup", [&] {
    if (const test::Ran ran =
            test::rushlight({"backup", "copy.db", "--store.path=store.db"}, subject->home);
        ran.status != 0) {
      throw std::runtime_error(ran.errors);
    }
  });
  measure("restart", [&] {
    subject->process->signal(SIGUSR2);
    wait_for_log(*subject, "restarted as");
  });
  figures.add("rushlight dropped", static_cast<double>(crowd.dropped()));
}

}  // namespace bench
