#include "mud/base/log.h"

#include <fmt/core.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <string>
#include <utility>

#include "world/text/unicode.h"

namespace mud {
namespace {

bool is_journal() {
  static const bool journal = [] {
    const char* stream =
        std::getenv("JOURNAL_STREAM");  // NOLINT(concurrency-mt-unsafe): before any thread.
    struct stat status {};
    return stream != nullptr && fstat(STDERR_FILENO, &status) == 0 &&
           stream == fmt::format("{}:{}", status.st_dev, status.st_ino);
  }();
  return journal;
}

spdlog::logger& logger() {
  static spdlog::logger instance("rushlight");
  return instance;
}

}  // namespace

void start_log() {
  logger().sinks() = {std::make_shared<spdlog::sinks::stderr_sink_mt>()};
  logger().set_pattern(is_journal() ? "%v" : "%Y-%m-%d %H:%M:%S %l: %v");
}

void log(Level level, std::string_view message) {
  // In the order of Level. journald adds the time itself, and reads a priority from each line.
  constexpr std::array kLevels{spdlog::level::info, spdlog::level::warn, spdlog::level::err};
  constexpr std::array kPriorities{"<6>", "<4>", "<3>"};
  const auto index = static_cast<std::size_t>(level);
  while (!message.empty()) {
    const std::string line =
        (is_journal() ? kPriorities.at(index) : "") + std::string(world::take_line(message));
    logger().log(kLevels.at(index), spdlog::string_view_t(line.data(), line.size()));
  }
}

void ThrottledLog::write(Level level, std::string_view kind, std::string_view message) {
  if (counts_.empty()) {
    sum_up_.set_in(std::chrono::minutes(1));
  }
  if (++counts_[kind] <= kMostAMinute) {
    log(level, message);
  }
}

void ThrottledLog::group_events() {
  for (const auto& [kind, count] : std::exchange(counts_, {})) {
    if (count > kMostAMinute) {
      log(Level::Warning, fmt::format("lines of the kind '{}' left out in the last minute: {}",
                                      kind, count - kMostAMinute));
    }
  }
}

}  // namespace mud
