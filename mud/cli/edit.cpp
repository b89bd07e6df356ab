#include <fmt/core.h>

#include <cstdio>
#include <filesystem>
#include <stdexcept>

#include "mud/cli/flags.h"
#include "mud/cli/paths.h"
#include "mud/host/daemon.h"
#include "mud/store/password.h"
#include "mud/store/store.h"
#include "world/load/load.h"

namespace mud {
namespace {

constexpr std::uint64_t kHighestPort = 65535;

world::Stack files_to_edit(const std::string& name) {
  world::Stack stack = find_named_world(name);
  if (stack.layers.empty()) {
    throw std::runtime_error("there is no file or folder " + world::quote(name) +
                             "; 'rushlight new' writes a world to start from");
  }
  if (stack.layers.back().is_bundled) {
    throw std::runtime_error(fmt::format(
        "{} is bundled, and an upgrade would replace it; make a folder with a file that has "
        R"({{"game": {{"extends": "{}"}}}}, and edit that)",
        world::quote(name), stack.id));
  }
  return stack;
}

/// A server for one person, which nobody else can enter.
Settings settings_for(const world::Stack& stack, std::uint64_t port) {
  Settings settings;
  settings.listen.clear();
  settings.web_listen = fmt::format("127.0.0.1:{}", port);
  settings.registration = settings.guests = false;
  settings.idle_seconds = settings.games_per_minute = 0;
  settings.owner = "Builder";
  settings.owner_token = fmt::format("{:016x}{:016x}", random_bits(), random_bits());
  // The history of edits is kept out of the world's folder.
  settings.store_path = fmt::format(
      "{}/edit/{:016x}.db", state_folder(),
      world::Id<Settings>::of(std::filesystem::weakly_canonical(stack.path()).string()).value);
  if (const auto world = world::load_world(stack).world;
      world && world->is_shared() && !world->draft) {
    settings.start_world = stack.id;
  }
  return settings;
}

}  // namespace

int run_edit(const Words& words) {
  const CommandLine command_line = parse_command_line(words, {{"port"}});
  const std::uint64_t port = command_line.number("port", 0);
  if (command_line.words.size() != 1 || port > kHighestPort) {
    throw UsageError(port > kHighestPort ? "--port is from 0 to 65535" : "expected one world");
  }
  const world::Stack stack = files_to_edit(command_line.words.front());
  const Settings settings = settings_for(stack, port);
  // No password has this hash.
  Store(settings.store_path).add({{random_bits()}, settings.owner, "!", Role::Admin});
  const auto show_link = [&](const std::string& url) {
    std::puts(fmt::format("To edit {}, open {}/build#key={}\nCtrl-C stops the editor.",
                          world::quote(stack.id), url, settings.owner_token)
                  .c_str());
    std::fflush(stdout);
  };
  run_daemon({settings,
              data_folder(),
              version(),
              {binary_as_started(), "edit"},
              [](const Settings& current) { return SettingsChange{current}; },
              stack,
              show_link});
  return kExitFine;
}

}  // namespace mud
