#include "mud/commands/line.h"

#include <algorithm>
#include <utility>

#include "mud/commands/openers.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/verb_words.h"
#include "mud/commands/ways.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// What a command makes of a `;` after it.
enum class Appetite : std::uint8_t {
  Stops,
  Text,     ///< It is part of what is said.
  Unknown,  ///< It is no command, but may be mistyped speech or a password.
};

bool has_variables(std::string_view alias) {
  return alias.find("$1") != std::string_view::npos || alias.find("$*") != std::string_view::npos;
}

/// Fills in $1 to $9 and $*.
std::string with_arguments(std::string_view command, std::string_view arguments) {
  std::string filled;
  for (std::size_t at = 0; at < command.size() && filled.size() <= kMostExpandedBytes; ++at) {
    const char next = command[at] == '$' && at + 1 < command.size() ? command[at + 1] : ' ';
    if (next != '*' && (next < '1' || next > '9')) {
      filled += command[at];
      continue;
    }
    std::string_view rest = arguments;
    std::string_view value = arguments;
    for (char place = '1'; next != '*' && place <= next; ++place) {
      value = world::take_word(rest);
    }
    filled.append(value);
    ++at;
  }
  return filled;
}

class LineCutter {
 public:
  explicit LineCutter(const Command& typed) : typed_(typed) {}

  std::vector<std::string> cut() {
    for (std::string_view rest = typed_.line.str(); !rest.empty() && fits();) {
      const std::string_view piece = rest.substr(0, rest.find(';'));
      const bool is_whole = piece.size() < rest.size() && takes_rest(piece);
      add(is_whole ? rest : piece);
      rest.remove_prefix(is_whole ? rest.size() : std::min(piece.size() + 1, rest.size()));
    }
    return std::move(commands_);
  }

  [[nodiscard]] bool fits() const {
    return count_ <= kMostCommandsInLine && bytes_ <= kMostExpandedBytes;
  }

 private:
  [[nodiscard]] Appetite appetite(std::string_view command) const {
    const Sentence sentence(command);
    if (sentence.size() == 0) {
      return Appetite::Stops;
    }
    for (const LineHandler& handler : typed_.verbs().handlers()) {
      if (handler.takes_text && handler.takes_text(typed_, sentence[0])) {
        return Appetite::Text;
      }
    }
    std::vector<Head> heads = heads_of(typed_, sentence);
    std::vector<const Verb*> several;
    heads = heads.empty() ? heads_by_prefix(typed_, sentence, several) : heads;
    if (takes_text(typed_, heads)) {
      return Appetite::Text;
    }
    return !heads.empty() || whole_number(world::trimmed(command)) ||
                   is_steps(typed_.words(), command)
               ? Appetite::Stops
               : Appetite::Unknown;
  }

  [[nodiscard]] const std::string* alias_of(std::string_view& command) const {
    const auto& aliases = typed_.player.preferences.aliases;
    return aliases.empty() ? nullptr : world::find_in(aliases, take_verb(command));
  }

  /// In an alias, speech ends at a `;` that a command follows with no space between.
  [[nodiscard]] std::vector<std::string_view> commands_of(std::string_view alias) const {
    std::vector<std::string_view> commands;
    for (std::size_t at = alias.find(';'); at != std::string_view::npos; at = alias.find(';', at)) {
      const std::string_view after = alias.substr(at + 1, alias.find(';', at + 1) - at - 1);
      if (appetite(alias.substr(0, at)) == Appetite::Text &&
          (after.find_first_of(" ':?") == 0 || after.empty() ||
           appetite(after) == Appetite::Unknown)) {
        ++at;
      } else {
        commands.push_back(alias.substr(0, at));
        alias.remove_prefix(std::exchange(at, 0) + 1);
      }
    }
    commands.push_back(alias);
    return commands;
  }

  [[nodiscard]] bool takes_rest(std::string_view piece) const {
    std::string_view arguments = piece;
    const std::string* alias = alias_of(arguments);
    if (alias == nullptr) {
      return appetite(piece) != Appetite::Stops;
    }
    const std::vector<std::string_view> commands = commands_of(*alias);
    return !arguments.empty() &&
           std::any_of(commands.begin(), commands.end(), [&](std::string_view one) {
             const bool gets_arguments = has_variables(*alias)
                                             ? one.find('$') != std::string_view::npos
                                             : one.end() == commands.back().end();
             return gets_arguments && appetite(one) != Appetite::Stops;
           });
  }

  /// An alias is expanded once only, so that aliases cannot call one another.
  void add(std::string_view piece) {
    std::string_view arguments = piece;
    const std::string* alias = alias_of(arguments);
    if (alias == nullptr) {
      add_command(piece);
      return;
    }
    const std::vector<std::string_view> commands = commands_of(*alias);
    for (const std::string_view one : commands) {
      const bool is_last = one.end() == commands.back().end();
      add_command(has_variables(*alias)
                      ? with_arguments(one, arguments)
                      : std::string(one).append(" ").append(is_last ? arguments : ""));
    }
  }

  [[nodiscard]] bool means_again(std::string_view command) const {
    constexpr std::size_t kLongest = 32;
    if (command.size() > kLongest) {
      return false;
    }
    const std::string word = world::fold(command);
    const Verb* verb = typed_.verbs().named(word);
    return (verb != nullptr
                ? verb->name == "again"
                : world::contains(typed_.grammar().synonyms(world::phrase_of(word)), "again") ||
                      world::contains(typed_.words().verbs_meant(word), "again")) &&
           !typed_.state().world.verbs.contains(word);
  }

  void add_command(std::string_view command) {
    command = world::trimmed(command);
    const std::vector<std::string>& last_line = typed_.player.last_line;
    if (!means_again(command) || (commands_.empty() && last_line.empty())) {
      keep(std::string(command));
    } else if (!commands_.empty()) {
      keep(commands_.back());
    } else {
      std::for_each(last_line.begin(), last_line.end(),
                    [this](const std::string& one) { keep(one); });
    }
  }

  void keep(std::string command) {
    if (!command.empty()) {
      ++count_;
      bytes_ += command.size();
      commands_.push_back(std::move(command));
    }
  }

  const Command& typed_;
  std::vector<std::string> commands_;
  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

std::string take_verb(std::string_view& rest) {
  rest = world::trimmed(rest);
  if (rest.find_first_of("':?") != 0) {
    return world::fold(world::take_word(rest));
  }
  std::string sign(1, rest.front());
  rest = world::trimmed(rest.substr(1));
  return sign;
}

std::vector<std::string> commands_in(const Command& typed) {
  LineCutter cutter(typed);
  std::vector<std::string> commands = cutter.cut();
  // A line that was typed out in full is within the server's own limit.
  if (!cutter.fits() && commands.front() != world::trimmed(typed.line.str())) {
    typed.say("command.too_many"_msg, {{"commands", static_cast<int>(kMostCommandsInLine)},
                                       {"bytes", static_cast<int>(kMostExpandedBytes)}});
    return {};
  }
  if (!commands.empty()) {
    typed.player.last_line = commands;
  }
  return commands;
}

}  // namespace mud
