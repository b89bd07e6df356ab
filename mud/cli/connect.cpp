#include <algorithm>
#include <charconv>
#include <cstdio>

#include "mud/cli/flags.h"
#include "mud/cli/paths.h"
#include "mud/cli/screen_labels.h"
#include "mud/terminal/remote.h"
#include "mud/view/library.h"
#include "world/load/report.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

terminal::Destination read_destination(const CommandLine& command_line) {
  constexpr std::uint16_t kTelnetPort = 4000;
  constexpr std::uint16_t kTlsPort = 4001;
  const Words& words = command_line.words;
  if (words.empty() || words.size() > 2 || words.front().empty()) {
    throw UsageError("expected a host, and perhaps a port");
  }
  const bool tls = command_line.has("tls");
  terminal::Destination destination{words.front(), tls ? kTlsPort : kTelnetPort, tls};
  if (words.size() == 2) {
    const char* end = words.back().data() + words.back().size();
    const auto [stop, error] = std::from_chars(words.back().data(), end, destination.port);
    if (stop != end || error != std::errc() || destination.port == 0) {
      throw UsageError("a port is a number from 1 to 65535, and not " + world::quote(words.back()));
    }
  }
  if (command_line.has("ca")) {
    destination.ca_file = command_line.flags.at("ca");
    if (!tls || destination.ca_file.empty()) {
      throw UsageError("--ca needs a file, and --tls");
    }
  }
  return destination;
}

std::string read_first_command(const CommandLine& command_line) {
  if (command_line.has("join") && command_line.has("play")) {
    throw UsageError("give --join or --play, but not both");
  }
  const std::string verb = command_line.has("join") ? "join" : "play";
  if (!command_line.has(verb)) {
    return "";
  }
  // It may have come from a stranger, and must not bring a second command with it.
  const std::string& word = command_line.flags.at(verb);
  if (word.empty() || world::printable(word) != word ||
      word.find_first_of(" ;,") != std::string::npos) {
    throw UsageError("--" + verb + " takes one word, and not " + world::quote(word));
  }
  return verb + " " + word;
}

}  // namespace

int run_connect(const Words& words) {
  const CommandLine command_line = parse_command_line(
      words, {{"tls", false}, {"ca"}, {"join"}, {"play"}, {"lang"}, {"plain", false}});
  const terminal::Destination destination = read_destination(command_line);
  const Library library = load_library({.data = data_folder()});
  const std::string language = screen_language(command_line, library);
  terminal::Client client(screen_labels(library, language));
  client.first_command = read_first_command(command_line);
  terminal::require_terminal(client.labels);
  terminal::Remote remote(client, destination, terminal::introduction(version(), language));
  const int signal = run_screen(client, remote, !command_line.has("plain"));
  if (!remote.goodbye().empty()) {
    std::puts(remote.goodbye().c_str());
  }
  return signal == 0 ? kExitFine : kExitSignalled + signal;
}

}  // namespace mud
