#include "mud/server/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <memory>

namespace mud {
namespace {

spdlog::logger& logger() {
  static spdlog::logger instance("rushlight");
  return instance;
}

}  // namespace

void start_log() {
  logger().sinks() = {std::make_shared<spdlog::sinks::stderr_sink_mt>()};
  logger().set_pattern("%Y-%m-%d %H:%M:%S %l: %v");
}

void log(Level level, std::string_view message) {
  const auto severe = level == Level::Error ? spdlog::level::err : spdlog::level::warn;
  logger().log(level == Level::Info ? spdlog::level::info : severe,
               spdlog::string_view_t(message.data(), message.size()));
}

}  // namespace mud
