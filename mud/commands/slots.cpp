#include "mud/commands/slots.h"

#include <algorithm>

#include "mud/commands/extras.h"
#include "mud/commands/goods.h"
#include "mud/commands/mentions.h"
#include "mud/commands/skills.h"
#include "mud/commands/ways.h"

namespace mud {
namespace {

// Free text costs more than any name, and the less of it the better.
constexpr int kAnyText = 4;
constexpr int kMostForText = 15;

int count_words(std::string_view phrase) {
  return static_cast<int>(std::count(phrase.begin(), phrase.end(), ' ')) + 1;
}

std::optional<int> cost_of_fit(Fit fit) {
  return fit == Fit::None ? std::nullopt
                          : std::optional(static_cast<int>(Fit::WholeName) - static_cast<int>(fit));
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

int SlotCosts::cost(Slot slot, std::string_view phrase) {
  if (slot == Slot::Text) {
    return std::min(kAnyText + count_words(phrase), kMostForText);
  }
  const auto [entry, added] =
      known_.try_emplace({slot == Slot::Other ? Slot::Thing : slot, phrase.data(), phrase.size()});
  if (!added) {
    return entry->second;
  }
  if (slot == Slot::Several || slot == Slot::Lying || slot == Slot::Carried ||
      slot == Slot::Wares) {
    return entry->second = cost_of_list(slot, phrase);
  }
  const std::optional<int> cost = cost_in_scope(slot, phrase);
  return entry->second = cost ? *cost : cost_out_of_scope(phrase);
}

std::optional<int> SlotCosts::cost_in_scope(Slot slot, std::string_view phrase) {
  switch (slot) {
    case Slot::Way:
      return cost_of_fit(ways_named(command_, phrase).fit);
    case Slot::Place:
      return cost_of_fit(places_named(command_, phrase).fit);
    case Slot::Skill:
      return cost_of_fit(fit_of_skill(command_, phrase));
    case Slot::Creature:
      // `tell` must reach a player, whatever the creatures are called.
      if (command_.players().find_connected(phrase) != nullptr && !command_.is_offline()) {
        return std::nullopt;
      }
      [[fallthrough]];
    default:
      return cost_of_fit(match(command_.reader(), phrase, scope(slot), command_.player.it).fit);
  }
}

int SlotCosts::cost_of_list(Slot slot, std::string_view phrase) {
  const NounList list = read_list(command_, phrase, scope(slot), slot == Slot::Wares);
  int worst = 0;
  int unknown = 0;
  for (const std::vector<Term>* terms : {&list.wanted, &list.excepted}) {
    for (const Term& term : *terms) {
      const std::optional<int> fit =
          cost_of_fit(term.is_gold || term.match.is_everything ? Fit::WholeWords : term.match.fit);
      const int cost = fit ? *fit : cost_out_of_scope(term.phrase);
      unknown += cost >= kUnknownWord ? cost : 0;
      worst = std::max(worst, cost < kUnknownWord ? cost : 0);
    }
  }
  // The words that join a list which is not understood count too.
  return unknown > 0 ? unknown + worst + kUnknownWord * static_cast<int>(list.wanted.size() - 1)
                     : worst;
}

int SlotCosts::cost_out_of_scope(std::string_view phrase) {
  const int words = count_words(phrase);
  if (words > kMostWordsInName) {
    return words * kUnknownWord;
  }
  const Reader reader = command_.reader();
  if (match(reader, phrase, scope(Slot::Thing), command_.player.it).fit != Fit::None ||
      match(reader, phrase, on_show(command_)).fit != Fit::None) {
    return kWrongSort;
  }
  return is_extra(command_, phrase) || !mention_of(reader, phrase).empty() ? kMentioned + words
                                                                           : words * kUnknownWord;
}

}  // namespace mud
