// The scenes with clients that speak more than plain telnet.
#include <stdexcept>

#include "tests/load/race.h"
#include "tests/load/scenes.h"

namespace bench {
namespace {

constexpr std::size_t kTownsfolk = 1000;
constexpr std::size_t kWatchers = 500;
constexpr int kThings = 190;

WayIn way_in(const Subject& subject, const Kind& kind) {
  return {kind.tls ? subject.tls_port : kind.websocket ? subject.web_port : subject.port, kind};
}

std::function<Plan(const Subject&)> all_of_kind(std::size_t clients, const Kind& kind) {
  return [=](const Subject& subject) {
    return Plan{.clients = clients, .login = subject.alone, .ways = {way_in(subject, kind)}};
  };
}

Load one_talks(const std::string& command, const std::string& reply, double rate) {
  Load load = repeating(command, reply, rate);
  load.talkers = 1;
  return load;
}

void measure_memory(Figures& figures, const std::string& name, const Kind& kind) {
  const SubjectPointer subject =
      start_rushlight({.town = true, .tls = kind.tls, .web = kind.websocket});
  // The first few bring in code and tables that all share.
  Plan first = all_of_kind(20, kind)(*subject);
  first.prefix = "Old";
  const Crowd earlier(first);
  const double before = subject->resident_kib();
  Crowd crowd(all_of_kind(kTownsfolk, kind)(*subject));
  crowd.begin(repeating("look", subject->look_reply, 2));
  crowd.run(Seconds(2));
  figures.add("rushlight " + name + " memory", (subject->resident_kib() - before) / kTownsfolk);
}

void measure_rich_look(Figures& figures) {
  std::vector<Runner> runners;
  runners.emplace_back("rushlight plain look", start_rushlight({.town = true}),
                       all_of_kind(kTownsfolk, {}));
  runners.emplace_back("rushlight rich look", start_rushlight({.town = true}),
                       all_of_kind(kTownsfolk, {.mccp2 = true, .colour = true, .gmcp = true}));
  race(figures, runners,
       [](const Subject& subject) { return repeating("look", subject.look_reply); });
  const Sample sample = runners.back().crowd->run(Seconds(0.5));
  figures.add(
      "rushlight rich look compressed percent",
      100.0 * static_cast<double>(sample.compressed_bytes) / static_cast<double>(sample.bytes));
}

/// The GMCP that each watcher is sent when one thing is taken, in bytes.
double bytes_of_a_take(Crowd& crowd) {
  crowd.begin({.talkers = 0});
  crowd.run(Seconds(0.5));
  crowd.begin(one_talks("take stone", "You take", 0.01));
  const Sample sample = crowd.run(Seconds(1));
  if (sample.commands != 1 || sample.gmcp_bytes == 0) {
    throw std::runtime_error("no stone was seen to be taken");
  }
  return static_cast<double>(sample.gmcp_bytes) / kWatchers;
}

void measure_strewn_floor(Figures& figures) {
  const auto plan = all_of_kind(kWatchers, {.gmcp = true});
  std::vector<Runner> runners;
  runners.emplace_back("rushlight bare say", start_rushlight({.town = true}), plan);
  runners.emplace_back("rushlight strewn say", start_rushlight({.town = true, .things = kThings}),
                       plan);
  race(figures, runners, [](const Subject& subject) {
    return one_talks("say the river is high today", subject.say_reply, 40);
  });
  figures.add("rushlight take whole", bytes_of_a_take(*runners.back().crowd));
  runners.clear();
  const Runner asking("", start_rushlight({.town = true, .things = kThings}),
                      all_of_kind(kWatchers, {.gmcp = true, .modules = R"(["Char.Items 2"])"}));
  figures.add("rushlight take change", bytes_of_a_take(*asking.crowd));
}

void measure_gossip(Figures& figures) {
  std::vector<Runner> runners;
  for (const bool mccp2 : {false, true}) {
    runners.emplace_back(mccp2 ? "rushlight mccp2 gossip" : "rushlight plain gossip",
                         start_rushlight({.town = true}), all_of_kind(2000, {.mccp2 = mccp2}));
  }
  race(figures, runners, [](const Subject& /*subject*/) {
    return one_talks("gossip is anyone going down to the sluice tonight?", "tonight", 10);
  });
}

}  // namespace

void measure_clients(Figures& figures) {
  measure_memory(figures, "plain", {});
  measure_memory(figures, "websocket", {.websocket = true});
  measure_memory(figures, "mccp2", {.mccp2 = true});
  measure_memory(figures, "tls", {.tls = true, .mccp2 = true});
  measure_rich_look(figures);
  measure_strewn_floor(figures);
  measure_gossip(figures);
}

void measure_mixed(Figures& figures) {
  const SubjectPointer subject = start_rushlight({.adventure = "round", .tls = true, .web = true});
  Plan plan = subject->parties(kEveryone);
  for (const Kind& kind : {Kind{}, {.mccp2 = true}, {.tls = true}, {.websocket = true}}) {
    plan.ways.push_back(way_in(*subject, kind));
  }
  Crowd crowd(plan);
  Load load = party_play();
  // Parties do not all fight in the same second.
  load.command = [usual = load.command](std::size_t client, std::size_t turn) {
    return usual(client, turn + client / 5);
  };
  // Not every command has an answer of its own, but TIMING-MARK is refused in the same write.
  load.after_line = "\xff\xfd\x06";
  load.reply = "\xff\xfc\x06";
  crowd.begin(load);
  crowd.run(Seconds(10));
  figures.add("rushlight mixed p99",
              measure_cpu(figures, "rushlight mixed", *subject, crowd, load, 10).percentile(0.99));
  require_real_play(figures, "rushlight mixed", *subject);
  figures.add("rushlight mixed dropped", static_cast<double>(crowd.dropped()));
}

}  // namespace bench
