#include "mud/base/metrics.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace mud {
namespace {

std::string decimal(double number) {
  std::array<char, 64> digits{};
  return {digits.data(),
          std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed).ptr};
}

}  // namespace

void write_metric_head(std::string& text, const std::string& name, const char* type,
                       const char* help) {
  text +=
      "# HELP rushlight_" + name + " " + help + "\n# TYPE rushlight_" + name + " " + type + "\n";
}

void write_metric_sample(std::string& text, const std::string& name, const std::string& value) {
  text += "rushlight_" + name + " " + value + "\n";
}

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
  write_metric_head(text, stem, "histogram", help);
  std::uint64_t within = 0;
  for (std::size_t i = 0; i < buckets_.size(); ++i) {
    std::string bucket = stem + "_bucket{le=\"";
    bucket.append(i < kBounds.size() ? decimal(static_cast<double>(kBounds.at(i)) / 1e6) : "+Inf")
        .append("\"}");
    write_metric_sample(text, bucket, std::to_string(within += buckets_.at(i)));
  }
  write_metric_sample(text, stem + "_sum", decimal(std::chrono::duration<double>(total_).count()));
  write_metric_sample(text, stem + "_count", std::to_string(count_));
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

}  // namespace mud
