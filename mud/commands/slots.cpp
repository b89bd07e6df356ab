#include "mud/commands/slots.h"

#include <algorithm>

#include "mud/commands/extras.h"
#include "mud/commands/goods.h"
#include "mud/commands/mentions.h"
#include "mud/commands/replies.h"
#include "mud/commands/sighted.h"
#include "mud/commands/skills.h"
#include "mud/commands/ways.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

// Free text costs more than any name, and the less of it the better.
constexpr int kAnyText = 4;
constexpr int kMostForText = 15;
/// For a thing that can be seen, but is on sale, in a container or on another tile.
constexpr int kFurtherOff = 5;
/// A longer phrase that is not what its slot wants is not looked for anywhere else.
constexpr int kLongestNearMiss = 7;

int count_words(std::string_view phrase) {
  return static_cast<int>(std::count(phrase.begin(), phrase.end(), ' ')) + 1;
}

std::optional<int> cost_of_fit(Fit fit, int ignored = 0) {
  constexpr int kIgnoredWord = 3;
  static_assert(kPartial + kIgnoredWord * kMostWordsInName < kWrongSort);
  static_assert(static_cast<int>(Fit::WholeName) - static_cast<int>(Fit::Prefixes) == kShortened);
  if (fit == Fit::None) {
    return std::nullopt;
  }
  return fit == Fit::Partial ? kPartial + kIgnoredWord * ignored
                             : static_cast<int>(Fit::WholeName) - static_cast<int>(fit);
}

std::optional<int> cost_of_match(const Match& found) {
  return cost_of_fit(found.fit, found.ignored);
}

/// A question is rather for whoever is being talked to than about a thing that it names.
std::optional<int> cost_of_topic(const Command& command, std::string_view phrase) {
  const bool is_about_self = has_listed_word(command.words(), "grammar.speaker"_msg, phrase);
  std::optional<int> cost;
  for (const world::Creature& one : speakers(command)) {
    if (response_to(command, one, phrase).exists()) {
      cost = std::min(cost.value_or(kMostForText),
                      is_addressed(command, one) && !is_about_self ? kAnyText : kMostForText);
    }
  }
  return cost;
}

Things things_for(const Command& command, Slot slot) {
  const world::State state = command.state();
  if (slot == Slot::Carried) {
    return as_things(command.hero().items);
  }
  if (slot == Slot::Wares) {
    return as_things(wares(command));
  }
  Things things = slot == Slot::Lying ? within_taking(command) : within_reach(command);
  std::erase_if(things, [&](const world::Thing& thing) {
    switch (slot) {
      case Slot::Lying:
        return state.world.kind(std::get<world::Item>(thing)).carry == world::Carry::Never;
      case Slot::Container:
        return !is_container(command, thing);
      case Slot::Person:
        return !is_person(thing);
      case Slot::Creature:
        return !is<world::Creature>(thing);
      default:
        return false;
    }
  });
  return things;
}

}  // namespace

const Things& SlotCosts::scope(Slot slot) {
  const auto [entry, added] =
      scopes_.try_emplace(slot == Slot::Other || slot == Slot::Several ? Slot::Thing : slot);
  if (added) {
    entry->second = things_for(command_, slot);
  }
  return entry->second;
}

int SlotCosts::cost(Slot slot, std::string_view phrase, bool strict) {
  if (slot == Slot::Text) {
    return std::min(kAnyText + count_words(phrase), kMostForText);
  }
  if (slot == Slot::Several || slot == Slot::Lying || slot == Slot::Carried ||
      slot == Slot::Wares) {
    return cost_of_list(slot, phrase, strict);
  }
  const auto [entry, added] =
      in_scope_.try_emplace({slot == Slot::Other ? Slot::Thing : slot, phrase});
  if (added) {
    entry->second = cost_in_scope(slot, phrase);
  }
  const std::optional<int> cost = entry->second;
  return cost || strict ? cost.value_or(kWrongSort) : cost_out_of_scope(phrase);
}

std::optional<int> SlotCosts::cost_in_scope(Slot slot, std::string_view phrase) {
  switch (slot) {
    case Slot::Way:
      return cost_of_match(ways_named(command_, phrase));
    case Slot::Place:
      places_ = places_ ? places_ : search_for_places(command_);
      return cost_of_fit(places_(phrase).fit, count_words(phrase) / 2);
    case Slot::Skill:
      return cost_of_fit(fit_of_skill(command_, phrase));
    case Slot::Topic:
      return cost_of_topic(command_, phrase);
    case Slot::Creature: {
      // `tell` must reach a player, whatever the creatures are called.
      std::string_view rest = phrase;
      const bool is_player =
          command_.players().find_connected(world::take_word(rest), &command_.player) != nullptr &&
          !command_.is_offline();
      const Match found = match(command_.reader(), phrase, scope(slot), command_.player.it);
      if (is_player || found.fit == Fit::Prefixes || found.fit == Fit::Partial) {
        return std::nullopt;
      }
      return found.fit == Fit::None ? cost_further_off(slot, phrase) : cost_of_match(found);
    }
    default:
      break;
  }
  const Reader reader = command_.reader();
  const std::optional<int> cost =
      cost_of_match(match(reader, phrase, scope(slot), command_.player.it));
  return cost || slot == Slot::Container ? cost : cost_further_off(slot, phrase);
}

const Things& SlotCosts::further_off() {
  if (!further_off_) {
    further_off_ = on_show(command_);
    const Things seen = things_in_sight(command_.reader());
    further_off_->insert(further_off_->end(), seen.begin(), seen.end());
  }
  return *further_off_;
}

std::optional<int> SlotCosts::cost_further_off(Slot slot, std::string_view phrase) {
  const Match found = match(command_.reader(), phrase, further_off(), command_.player.it);
  return (found.has_whole_words() || found.fit == Fit::Described) &&
                 ((slot != Slot::Person && slot != Slot::Creature) ||
                  is_person(found.things.front()))
             ? std::optional(kFurtherOff)
             : std::nullopt;
}

int SlotCosts::cost_of_list(Slot slot, std::string_view phrase, bool strict) {
  const NounList list =
      read_list(command_, phrase, scope(slot), slot == Slot::Wares, &matches_[slot]);
  int worst = 0;
  int unknown = 0;
  for (const std::vector<Term>* terms : {&list.wanted, &list.excepted}) {
    for (const Term& term : *terms) {
      const std::optional<int> fit = term.is_gold || term.match.is_everything
                                         ? cost_of_fit(Fit::WholeWords)
                                     : term.match.fit == Fit::None && slot == Slot::Several
                                         ? cost_further_off(slot, term.phrase)
                                         : cost_of_match(term.match);
      const int cost = fit || strict ? fit.value_or(kWrongSort) : cost_out_of_scope(term.phrase);
      unknown += cost >= kUnknownWord ? cost : 0;
      worst = std::max(worst, cost < kUnknownWord ? cost : 0);
    }
  }
  // The words that join a list which is not understood count too.
  return unknown > 0 ? unknown + worst + kUnknownWord * static_cast<int>(list.wanted.size() - 1)
                     : worst;
}

int SlotCosts::cost_out_of_scope(std::string_view phrase) {
  const auto found = out_of_scope_.find(phrase);
  return found != out_of_scope_.end()
             ? found->second
             : out_of_scope_[std::string(phrase)] = work_out_of_scope(phrase);
}

int SlotCosts::work_out_of_scope(std::string_view phrase) {
  const int words = count_words(phrase);
  if (words > kLongestNearMiss) {
    return words * kUnknownWord;
  }
  const Reader reader = command_.reader();
  for (const Things* among : {&scope(Slot::Thing), &further_off()}) {
    const Match found = match(reader, phrase, *among, command_.player.it);
    if (found.fit != Fit::None) {
      return kWrongSort + std::min(2 * found.ignored, kMentioned - kWrongSort);
    }
  }
  return is_extra(command_, phrase) || !mention_of(reader, phrase).empty() ? kMentioned + words
                                                                           : words * kUnknownWord;
}

}  // namespace mud
