// Which words name events, for each type of owner.

#include "world/load/draft.h"
#include "world/model/contains.h"

namespace world {
namespace {

constexpr auto kEvents = std::to_array<std::pair<Owner, std::string_view>>({
    {Owner::Room, verb::kEnter},      {Owner::Room, verb::kLeave},
    {Owner::Room, verb::kChange},     {Owner::Room, verb::kTimer},
    {Owner::Room, verb::kHour},       {Owner::Exit, verb::kPass},
    {Owner::Item, verb::kTimer},      {Owner::Item, verb::kHour},
    {Owner::Creature, verb::kTalk},   {Owner::Creature, verb::kAttack},
    {Owner::Creature, verb::kDeath},  {Owner::Creature, verb::kGreet},
    {Owner::Creature, verb::kRound},  {Owner::Creature, verb::kAppear},
    {Owner::Creature, verb::kPay},    {Owner::Creature, verb::kWitness},
    {Owner::Creature, verb::kTimer},  {Owner::Creature, verb::kHour},
    {Owner::Game, verb::kEnter},      {Owner::Game, verb::kLeave},
    {Owner::Game, verb::kGameChange}, {Owner::Game, verb::kGameTimer},
    {Owner::Game, verb::kGameHour},   {Owner::Game, verb::kArrive},
    {Owner::Game, verb::kLevel},      {Owner::Game, verb::kFall},
    {Owner::Game, verb::kWon},
});

/// What other servers call our events, and other guesses that are not near in spelling.
constexpr auto kMisnomers = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"tick", "timer"},
    {"random", "timer"},
    {"hourly", "hour"},
    {"greeting", "greet"},
    {"entry", "enter"},
    {"spawn", "appear"},
    {"respawn", "appear"},
    {"paid", "pay"},
    {"die", "death"},
    {"dies", "death"},
    {"dead", "death"},
    {"killed", "death"},
    {"arrival", "arrive"},
    {"login", "arrive"},
    {"levelup", "level"},
    {"level up", "level"},
});

/// Ordinary verbs that are near an event in spelling.
constexpr auto kNearVerbs = std::to_array<std::string_view>(
    {"attach", "bound", "center", "charge", "chant", "cleave", "drive", "fell",   "fill",
     "ground", "heave", "inter",  "lever",  "paw",   "pat",    "play",  "pound",  "pray",
     "pry",    "revel", "sound",  "stalk",  "tack",  "weave",  "wound", "appeal", "anger",
     "arise",  "stack", "derive", "don",    "own",   "win",    "woo"});

std::string_view described(Owner owner) {
  // In the order of Owner.
  constexpr std::array<std::string_view, 5> kNames{"an item", "a creature", "a room", "a door",
                                                   "the game"};
  return kNames.at(static_cast<std::size_t>(owner));
}

}  // namespace

std::string_view event_named(Owner owner, std::string_view word) {
  for (const auto& [whose, event] : kEvents) {
    if (whose == owner && verb::spelt(event) == word) {
      return event;
    }
  }
  return word == verb::spelt(verb::kSay) ? verb::kSay : "";
}

std::string doubt_about(Owner owner, const std::string& verb) {
  if (!event_named(owner, verb).empty()) {
    return verb == "timer"  ? "a 'timer' does not fire without 'every'"
           : verb == "hour" ? "an 'hour' does not fire without 'at'"
                            : "";
  }
  // A boat can be entered, and a statue talked to.
  constexpr std::array<std::string_view, 4> kDoneToThings{"enter", "leave", "talk", "attack"};
  if (contains(kNearVerbs, verb) ||
      ((owner == Owner::Item || owner == Owner::Exit) && contains(kDoneToThings, verb))) {
    return {};
  }
  Suggestion suggestion(verb.starts_with("on ") ? verb.substr(3) : verb);
  for (const auto& [misnomer, event] : kMisnomers) {
    if (verb == misnomer) {
      suggestion = Suggestion(event);
    }
  }
  for (const auto& [whose, event] : kEvents) {
    if (verb::spelt(event) == verb) {
      return quote(verb) + " is an event of " + std::string(described(whose)) +
             ", and never happens to " + std::string(described(owner));
    }
    if (whose == owner) {
      suggestion.consider(verb::spelt(event));
    }
  }
  return suggestion.best().empty()
             ? ""
             : "there is no event " + quote(verb) + ", but there is " + quote(suggestion.best());
}

}  // namespace world
