#include <array>
#include <cstdio>
#include <exception>
#include <string_view>

#include "mud/cli/paths.h"
#include "mud/cli/settings_table.h"
#include "mud/cli/subcommands.h"
#include "world/load/report.h"
#include "world/model/contains.h"
#include "world/text/suggest.h"

namespace mud {
namespace {

struct Subcommand {
  std::string_view name;
  std::string_view usage;
  std::string_view summary;
  int (*run)(const Words& words);
};

constexpr auto kSubcommands = std::to_array<Subcommand>({
    {"serve", "[--config FILE] [--dry-run] [--SECTION.KEY=VALUE ...]",
     "Run the server; with --dry-run, only try its settings, worlds and store.", run_serve},
    {"play",
     "WORLD [--screen] [--save FILE] [--seed N] [--lang CODE] [--plain] [--builder] [--record "
     "FILE]",
     "Play a world alone, from standard input to standard output; with --screen, in panes.",
     run_play},
    {"connect",
     "HOST [PORT] [--tls [--ca FILE]] [--join CODE | --play WORLD] [--lang CODE] [--plain]",
     "Play on a server, in panes on this terminal.", run_connect},
    {"check", "WORLD... [--solve] [--json]",
     "Report a world's errors and warnings; with --solve, whether it can be won.", run_check},
    {"replay", "FILE [--world WORLD] [--as NAME] [--until N]", "Show a recorded game again.",
     run_replay},
    {"map", "WORLD --out FILE.svg [--zone ZONE]", "Draw a world, or one zone of it.", run_map},
    {"new", "FOLDER", "Write a small adventure to start from.", run_new},
    {"generate", "--seed N [--rooms N] [--theme NAME|FILE] --out FOLDER",
     "Write a whole adventure of 6 to 200 rooms, proved winnable and balanced.", run_generate},
    {"edit", "WORLD [--port N]", "Edit a world in a browser, on this machine and with no account.",
     run_edit},
    {"import", "circle|rom SOURCE --out FOLDER [--encoding NAME] [--json]",
     "Turn CircleMUD, tbaMUD, Merc or ROM areas into a world.", run_import},
    {"translate", "WORLD --lang CODE", "Print what a world has yet to have translated.",
     run_translate},
    {"simulate", "WORLD [--runs N] [--seed N] [--encounter ID] [--json]",
     "Fight a world's encounters with the automatic player, and report the odds.", run_simulate},
    {"account",
     "list | grant NAME player|builder|admin | password NAME | delete NAME | export NAME | restore "
     "NAME BACKUP [--config FILE]",
     "Manage accounts. A new password is read from standard input.", run_account},
    {"backup", "FILE [--config FILE]", "Copy the store to a new file, even while the server runs.",
     run_backup},
});

std::string usage_of(const Subcommand& subcommand) {
  return "rushlight " + std::string(subcommand.name) + " " + std::string(subcommand.usage) + "\n";
}

std::string overview() {
  std::string text = "Rushlight, a MUD server. Usage:\n";
  for (const Subcommand& subcommand : kSubcommands) {
    text += "\n  " + usage_of(subcommand) + "      " + std::string(subcommand.summary) + "\n";
  }
  return text + "\nWORLD is a path, or the id of a bundled world.\n";
}

int fail(int status, const std::string& message) {
  std::fputs(("rushlight: " + message + "\n").c_str(), stderr);
  return status;
}

int run(const Subcommand& subcommand, const Words& words) {
  if (world::contains(words, "--help") || world::contains(words, "-h")) {
    const std::string settings = subcommand.run == run_serve ? describe_settings() : "";
    const std::string help =
        "Usage: " + usage_of(subcommand) + std::string(subcommand.summary) + "\n";
    std::fputs((help + settings).c_str(), stdout);
    return kExitFine;
  }
  try {
    return subcommand.run(words);
  } catch (const UsageError& error) {
    fail(kExitBadUsage, error.what());
    std::fputs(("Usage: " + usage_of(subcommand)).c_str(), stderr);
    return kExitBadUsage;
  } catch (const std::exception& error) {
    return fail(kExitBadInput, error.what());
  }
}

int run(const Words& words) {
  if (words.empty()) {
    std::fputs(overview().c_str(), stderr);
    return kExitBadUsage;
  }
  const std::string& name = words.front();
  if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
    std::fputs((name == "--version" ? "rushlight " + version() + "\n" : overview()).c_str(),
               stdout);
    return kExitFine;
  }
  world::Suggestion suggestion(name);
  for (const Subcommand& subcommand : kSubcommands) {
    if (subcommand.name == name) {
      return run(subcommand, {words.begin() + 1, words.end()});
    }
    suggestion.consider(subcommand.name);
  }
  return fail(kExitBadUsage, "unknown command " + world::quote(name) +
                                 (suggestion.best().empty() ? "; try --help" : suggestion.hint()));
}

}  // namespace
}  // namespace mud

int main(int count, char** words) { return mud::run({words + 1, words + count}); }
