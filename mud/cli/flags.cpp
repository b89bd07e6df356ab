#include "mud/cli/flags.h"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <charconv>

#include "world/load/report.h"
#include "world/text/suggest.h"

namespace mud {
namespace {

namespace po = boost::program_options;

po::options_description describe(const std::vector<Flag>& flags) {
  po::options_description description;
  for (const Flag& flag : flags) {
    if (flag.takes_value) {
      description.add_options()(flag.name.c_str(), po::value<std::string>());
    } else {
      description.add_options()(flag.name.c_str(), "");
    }
  }
  return description;
}

}  // namespace

std::string hint_for(const std::string& slip, const std::string& dashes,
                     const std::vector<Flag>& flags) {
  world::Suggestion suggestion(slip);
  for (const Flag& flag : flags) {
    // The right key in the wrong section, or in none.
    if (flag.name.ends_with("." + slip.substr(slip.find_last_of(".-") + 1))) {
      return "; did you mean " + world::quote(dashes + flag.name) + "?";
    }
    suggestion.consider(dashes + flag.name);
  }
  return suggestion.hint();
}

std::uint64_t CommandLine::number(const std::string& name, std::uint64_t otherwise) const {
  if (!has(name)) {
    return otherwise;
  }
  const std::string& text = flags.at(name);
  std::uint64_t read = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), read);
  if (error != std::errc() || stop != text.data() + text.size()) {
    throw UsageError("--" + name + " must be a whole number from 0 up, not " + world::quote(text));
  }
  return read;
}

CommandLine parse_command_line(const Words& words, const std::vector<Flag>& flags) {
  // Boost refuses "--key=", which is how a value is made empty.
  Words separated;
  for (const std::string& word : words) {
    const bool emptied = word.starts_with("--") && word.find('=') == word.size() - 1;
    separated.push_back(emptied ? word.substr(0, word.size() - 1) : word);
    if (emptied) {
      separated.emplace_back();
    }
  }
  CommandLine parsed;
  try {
    const po::options_description description = describe(flags);
    const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    const po::parsed_options found =
        po::command_line_parser(separated).options(description).style(style).run();
    for (const po::option& option : found.options) {
      const std::string value = option.value.empty() ? "" : option.value.front();
      if (option.string_key.empty()) {
        parsed.words.push_back(value);
      } else {
        parsed.flags[option.string_key] = value;
      }
    }
  } catch (const po::unknown_option& error) {
    const std::string slip = error.get_option_name().substr(0, error.get_option_name().find('='));
    throw UsageError("unknown flag " + world::quote(slip) + hint_for(slip, "--", flags));
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
  return parsed;
}

}  // namespace mud
