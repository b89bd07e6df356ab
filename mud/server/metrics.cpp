#include "mud/server/metrics.h"

#include <algorithm>
#include <charconv>

#include "mud/server/realm.h"

namespace mud {
namespace {

std::string decimal(double number) {
  std::array<char, 64> digits{};
  return {digits.data(),
          std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed).ptr};
}

void write_head(std::string& text, const std::string& name, const char* type, const char* help) {
  text +=
      "# HELP rushlight_" + name + " " + help + "\n# TYPE rushlight_" + name + " " + type + "\n";
}

void write_sample(std::string& text, const std::string& name, const std::string& value) {
  text += "rushlight_" + name + " " + value + "\n";
}

}  // namespace

void Histogram::add(Stopwatch::duration time) {
  const std::int64_t micros = std::chrono::ceil<std::chrono::microseconds>(time).count();
  ++buckets_.at(
      static_cast<std::size_t>(std::find_if(kBounds.begin(), kBounds.end(),
                                            [&](std::int64_t bound) { return micros <= bound; }) -
                               kBounds.begin()));
  ++count_;
  total_ += time;
  longest_ = std::max(longest_, time);
}

std::string Histogram::most_within() const {
  std::int64_t micros = std::chrono::ceil<std::chrono::microseconds>(longest_).count();
  std::uint64_t within = 0;
  for (std::size_t i = 0; i < kBounds.size(); ++i) {
    within += buckets_.at(i);
    micros = within * 100 >= count_ * 99 ? std::min(micros, kBounds.at(i)) : micros;
  }
  return decimal(static_cast<double>(micros) / 1e3);
}

void Histogram::write(std::string& text, const char* name, const char* help) const {
  const std::string stem = name;
  write_head(text, stem, "histogram", help);
  std::uint64_t within = 0;
  for (std::size_t i = 0; i < buckets_.size(); ++i) {
    std::string bucket = stem + "_bucket{le=\"";
    bucket.append(i < kBounds.size() ? decimal(static_cast<double>(kBounds.at(i)) / 1e6) : "+Inf")
        .append("\"}");
    write_sample(text, bucket, std::to_string(within += buckets_.at(i)));
  }
  write_sample(text, stem + "_sum", decimal(std::chrono::duration<double>(total_).count()));
  write_sample(text, stem + "_count", std::to_string(count_));
}

Stopwatch::time_point Metrics::begin_work() {
  const Stopwatch::time_point now = Stopwatch::now();
  turn_began = turn_began == Stopwatch::time_point() ? now : turn_began;
  return now;
}

void Metrics::end_turn() {
  if (turn_began != Stopwatch::time_point()) {
    turns.add(Stopwatch::now() - std::exchange(turn_began, {}));
  }
}

std::string describe_metrics(const Realm& realm) {
  const Metrics& metrics = realm.metrics;
  std::string text;
  const auto write = [&](const std::string& name, const char* help, auto value) {
    write_head(text, name, name.ends_with("_total") ? "counter" : "gauge", help);
    write_sample(text, name, std::to_string(value));
  };
  write("connections", "Open connections, logged in or not.", realm.sessions.count());
  write("players", "Players who are connected.", realm.roster.connected().size());
  write("games", "Games in memory.", realm.stages.count());
  write("worlds", "Worlds on offer.", realm.worlds.by_id.size());
  write("uptime_seconds", "Since the last start or restart.", realm.uptime().count());
  write("saving_fails", "1 while the store cannot be written.",
        static_cast<int>(realm.saver.is_failing()));
  write("commands_total", "Lines run.", metrics.commands.count());
  write("faults_total", "Commands and timed steps that an exception ended.", realm.faults);
  metrics.commands.write(text, "command_seconds", "The time that a line took to run.");
  metrics.turns.write(text, "loop_lag_seconds",
                      "The time for which one turn of the loop kept new input waiting.");
  metrics.saves.write(text, "save_lag_seconds", "From a change to its being on disk.");
  write_head(text, "reloads_total", "counter", "Worlds loaded again.");
  write_sample(text, R"(reloads_total{result="ok"})", std::to_string(metrics.reloads));
  write_sample(text, R"(reloads_total{result="refused"})", std::to_string(metrics.failed_reloads));
  write_head(text, "drops_total", "counter", "Connections refused or lost.");
  for (std::size_t i = 0; i < kDropNames.size(); ++i) {
    write_sample(text, std::string("drops_total{reason=\"") + kDropNames.at(i) + "\"}",
                 std::to_string(metrics.drops.at(i)));
  }
  return text;
}

}  // namespace mud
