#include "mud/commands/typed_verbs.h"

#include <set>

#include "mud/commands/nouns.h"
#include "world/keys/key.h"
#include "world/play/triggers.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using world::Takes;

/// Something at hand, and all that its triggers for a verb take.
struct Taker {
  world::Thing owner;
  std::set<Takes> takes;
};

std::vector<Taker> takers_of(const Command& command, std::string_view verb) {
  const world::State state = command.state();
  std::vector<Taker> takers;
  for (const world::Thing& owner : trigger_owners(state, command.player.id)) {
    Taker taker{owner};
    for (const world::Trigger& trigger : triggers_of(state, command.hero().room, owner)) {
      if (trigger.pattern.verb == verb) {
        taker.takes.insert(trigger.pattern.takes);
      }
    }
    if (taker.takes.upper_bound(Takes::Nothing) != taker.takes.end() &&
        (world::is_nothing(owner) || state.is_at_hand(command.player.id, owner))) {
      takers.push_back(std::move(taker));
    }
  }
  return takers;
}

}  // namespace

Takes takes_after(const Command& command, std::string_view verb) {
  std::set<Takes> all;
  for (Taker& taker : takers_of(command, verb)) {
    all.merge(taker.takes);
  }
  all.erase(Takes::Nothing);
  return all.empty() ? Takes::Nothing : *all.begin();
}

std::optional<int> number_in(const Catalogue& words, std::string_view text) {
  std::vector<int> numbers;
  while (!text.empty()) {
    std::string_view word = world::take_word(text);
    word = word.substr(0, word.find_last_not_of(".,!?") + 1);
    const std::optional<int> digits = whole_number(word);
    if (const std::optional<int> number =
            digits ? digits : listed_number(words, "grammar.numbers"_msg, world::fold(word))) {
      numbers.push_back(*number);
    }
  }
  return numbers.size() == 1 && numbers.front() <= world::kLargestNumber
             ? std::optional(numbers.front())
             : std::nullopt;
}

bool run_typed_verb(const Command& command, const world::Thing& only) {
  std::vector<Taker> takers = takers_of(command, command.verb);
  std::erase_if(takers,
                [&](const Taker& one) { return !world::is_nothing(only) && one.owner != only; });
  if (takers.empty()) {
    return false;
  }
  const std::string text = world::printable(command.rest);
  const auto named = std::find_if(takers.begin(), takers.end(), [&](const Taker& one) {
    return !world::is_nothing(one.owner) &&
           match(command.reader(), text, {one.owner}).fit != Fit::None;
  });
  const auto& [owner, takes] = named != takers.end() ? *named : takers.front();
  const std::optional<int> number = number_in(command.words(), text);
  const bool takes_words = takes.contains(Takes::Text) || takes.contains(Takes::Anything);
  const bool may_be_bare = takes.contains(Takes::Nothing) || *takes.rbegin() >= Takes::Anything;
  const auto act = [&, &what = owner](std::string words) {
    command.act(
        world::turn_action::Handle{std::string(command.verb), what, {}, std::move(words), number});
  };
  if (text.empty() && may_be_bare) {
    act("");
  } else if (number && (!takes_words || text == std::to_string(*number))) {
    act(std::to_string(*number));
  } else if (!takes_words) {
    command.say("refusal.needs_number"_msg);
  } else if (text.empty()) {
    command.say("noun.what"_msg, {{"verb", command.reader().verb(command.verb)}});
  } else if (text.size() > world::kMostTypedBytes) {
    command.say("typed_too_long"_msg, {{"most", static_cast<int>(world::kMostTypedBytes)}});
  } else if (!command.is_muted()) {
    act(text);
  }
  return true;
}

}  // namespace mud
