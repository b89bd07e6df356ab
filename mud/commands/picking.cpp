#include "mud/commands/picking.h"

#include <algorithm>
#include <climits>
#include <iterator>

#include "mud/commands/apologies.h"
#include "mud/commands/noun_list.h"
#include "mud/commands/which.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using world::Thing;

/// In a larger crowd, the later comers have to be named in full.
constexpr std::size_t kHeroesMatchedByPrefix = 100;

bool is_pronoun(const Catalogue& words, std::string_view phrase) {
  const Words typed = world::words_of(phrase);
  return !typed.empty() && (typed.size() == 1 ? words.lists("grammar.it"_msg, typed.front())
                                              : words.lists("grammar.them"_msg, typed.back()));
}

Match suitable(const Command& command, std::string_view phrase, const Things& among,
               const Suits& suits) {
  const Reader reader = command.reader();
  Match any = match(reader, phrase, among, command.player.it);
  if (!suits) {
    return any;
  }
  Things suited;
  std::copy_if(among.begin(), among.end(), std::back_inserter(suited), suits);
  Match best = match(reader, phrase, suited, command.player.it);
  const bool good_enough =
      !best.things.empty() &&
      (best.has_whole_words() ||
       (!any.has_whole_words() && (best.fit > Fit::Partial || any.fit == Fit::Partial)));
  return good_enough || best.all ? best : any;
}

class Selector {
 public:
  Selector(const Command& command, Things among, const Suits& suits, Key missing)
      : command_(command), among_(std::move(among)), suits_(suits), missing_(missing) {}

  Selection select(std::string_view phrase, bool takes_gold) {
    const NounList list = read_list(command_, phrase, among_);
    for (const Term& term : list.excepted) {
      // A slip in "drop all but the sword" must not drop the sword.
      if (!term.is_understood() &&
          match(command_.reader(), term.phrase, within_reach(command_)).things.empty()) {
        apologise(command_, term.phrase, missing_);
        return {};
      }
      keeps_gold_ = keeps_gold_ || term.is_gold;
      keep(term);
    }
    // Nor must "drop all, but keep the sword".
    const auto unknown =
        std::find_if(list.wanted.begin(), list.wanted.end(), std::not_fn(&Term::is_understood));
    if (unknown != list.wanted.end() &&
        std::any_of(list.wanted.begin(), list.wanted.end(), [](const Term& one) {
          return one.match.all || one.match.fit == Fit::Plural;
        })) {
      apologise(command_, unknown->phrase, missing_);
      return {};
    }
    for (const Term& term : list.wanted) {
      if (term.is_gold && takes_gold) {
        chosen_.gold =
            term.match.all || chosen_.gold == Selection::kAllGold
                ? Selection::kAllGold
                : world::capped(std::int64_t{chosen_.gold.value_or(0)} + term.count.value_or(0));
      } else if (term.is_gold || !term.is_understood()) {
        apologise(command_, term.phrase, missing_);
        chosen_.has_gaps = true;
      } else if (!add(term)) {
        return {};
      }
    }
    chosen_.is_everything = chosen_.is_everything && !keeps_gold_;
    if (chosen_.empty() && !chosen_.has_gaps && !(takes_gold && chosen_.is_everything)) {
      command_.say("noun.nothing"_msg, {{"verb", command_.words().verb(command_.verb)}});
    }
    remember();
    return std::move(chosen_);
  }

 private:
  void keep(const Term& term) {
    Things kept = term.match.things;
    kept.resize(std::min(kept.size(), static_cast<std::size_t>(term.count.value_or(INT_MAX))));
    std::erase_if(among_, [&](const Thing& one) { return world::contains(kept, one); });
  }

  /// False if the player has been asked which they mean, or told that there are too few.
  bool add(const Term& term) {
    Things things = term.match.things;
    // "them" was matched with the list, and needs no second look.
    if (const Match found = suitable(command_, term.name, among_, suits_);
        found.all == term.match.all) {
      things = found.things;
    }
    std::erase_if(things, [&](const Thing& one) {
      return !is<world::Item>(one) || !world::contains(among_, one);
    });
    const bool is_every = term.match.all || term.match.fit == Fit::Plural;
    const auto count =
        static_cast<std::size_t>(term.count.value_or(is_every ? std::ssize(things) : 1));
    if (things.size() > count && count > 0) {
      const std::optional<Thing> kind = narrow(command_, things);
      if (!kind) {
        return false;
      }
      std::erase_if(things, [&](const Thing& one) {
        return !are_alike(command_.reader(), one, *kind) && !same_kind(one, *kind);
      });
      std::stable_partition(things.begin(), things.end(),
                            [&](const Thing& one) { return same_kind(one, *kind); });
    }
    if (term.count && things.size() < count) {
      command_.say("noun.too_few"_msg, {{"words", PlayerText(term.phrase)},
                                        {"count", static_cast<int>(things.size())}});
      return false;
    }
    things.resize(std::min(things.size(), count));
    for (const Thing& thing : things) {
      chosen_.items.push_back(std::get<world::Item>(thing));
    }
    std::erase_if(among_, [&](const Thing& one) {
      return term.match.is_everything || world::contains(things, one);
    });
    chosen_.is_everything = chosen_.is_everything || term.match.is_everything;
    return true;
  }

  void remember() const {
    if (chosen_.items.empty()) {
      return;
    }
    command_.player.it = chosen_.items.size() == 1 ? chosen_.items.front() : command_.player.it;
    command_.player.them.clear();
    for (const Group& group : grouped(as_things(chosen_.items))) {
      command_.player.them.insert(command_.player.them.end(), group.count > 1 ? 2 : 1, group.first);
    }
  }

  const Command& command_;
  Things among_;  ///< What no term has taken or ruled out yet.
  const Suits& suits_;
  Key missing_;
  Selection chosen_;
  bool keeps_gold_ = false;
};

}  // namespace

std::optional<Thing> narrow(const Command& command, const Things& things) {
  Things kinds;
  for (const Group& group : grouped(things)) {
    kinds.push_back(group.first);
  }
  // An exit with no name of its own yields to the ladder that it goes by.
  if (std::any_of(kinds.begin(), kinds.end(), is<world::Item>)) {
    std::erase_if(kinds, [&](const Thing& one) {
      return is<world::ExitRef>(one) && command.state().noun(one)->name.empty() &&
             !command.state().noun(one)->words.empty();
    });
  }
  for (const Thing& answer : command.chosen) {
    for (const Thing& kind : kinds) {
      if (same_kind(kind, answer)) {
        return kind;
      }
    }
  }
  const Reader reader = command.reader();
  Things distinct;
  for (std::size_t i = 0; i < kinds.size() && distinct.size() < kMostChoices; ++i) {
    if (std::none_of(distinct.begin(), distinct.end(),
                     [&](const Thing& one) { return are_alike(reader, one, kinds[i]); })) {
      distinct.push_back(kinds[i]);
    }
  }
  if (distinct.size() == 1) {
    return distinct.front();
  }
  ask_which(command, std::move(distinct));
  return std::nullopt;
}

Thing foe_of(const Command& command) {
  const world::State state = command.state();
  const world::Fight* fight = state.fight_of(command.player.id);
  if (fight == nullptr) {
    return {};
  }
  if (const world::Fighter* self = find_fighter(*fight, command.player.id);
      self != nullptr && is<world::Creature>(self->target) &&
      state.is_at_hand(command.player.id, self->target)) {
    return self->target;
  }
  for (const world::Creature& creature : state.creatures_in(command.hero().room)) {
    if (find_fighter(*fight, creature) != nullptr) {
      return creature;
    }
  }
  return {};
}

Things within_reach(const Command& command) {
  const world::State state = command.state();
  const world::RoomId room = command.hero().room;
  Things things = as_things(state.items_at_hand(command.player.id));
  for (const world::Creature& creature : state.creatures_in(room)) {
    things.emplace_back(creature);
  }
  for (const world::HeroId id : state.heroes_seen_in(room, kHeroesMatchedByPrefix)) {
    things.emplace_back(id);
  }
  if (state.count_heroes_in(room) > kHeroesMatchedByPrefix) {
    std::vector<const Player*> named{&command.player};
    for (std::string_view rest = command.line.str();
         !rest.empty() && named.size() < kMostWordsInName;) {
      named.push_back(command.players().find_connected(world::take_word(rest)));
    }
    for (const Player* player : named) {
      if (player != nullptr && state.is_at_hand(command.player.id, player->id) &&
          state.can_see(player->id) && !world::contains(things, Thing(player->id))) {
        things.emplace_back(player->id);
      }
    }
  }
  for (const world::Exit& exit : state.world.room(room).exits) {
    if (state.is_visible(exit)) {
      things.emplace_back(world::ExitRef{room, exit.direction});
    }
  }
  return things;
}

std::optional<Thing> pick(const Command& command, std::string_view phrase, const Things& among,
                          const Suits& suits, Key missing) {
  Match found = suitable(command, phrase, among, suits);
  // In a fight, "it" is the foe, unless what was named last suits as well.
  if (const Thing foe = foe_of(command);
      suits && world::contains(among, foe) && suits(foe) &&
      (found.all || (is_pronoun(command.words(), phrase) &&
                     (found.things.empty() || !suits(found.things.front()))))) {
    found = {{foe}, Fit::WholeWords};
  }
  // To set about all the rats is to begin with one.
  if (found.all && !found.is_everything && !found.things.empty() &&
      is<world::Creature>(found.things.front()) &&
      (command.verb == "attack" || command.verb == "cast")) {
    found = {{found.things.front()}, found.fit};
  }
  if (found.all || found.things.empty()) {
    found.all ? command.say("noun.one_at_a_time"_msg) : apologise(command, phrase, missing);
    return std::nullopt;
  }
  const std::optional<Thing> thing = narrow(command, found.things);
  if (thing) {
    command.player.it = *thing;
    command.player.them.clear();
  }
  return thing;
}

std::optional<Thing> pick(const Command& command, std::string_view phrase, const Suits& suits) {
  return pick(command, phrase, within_reach(command), suits);
}

std::optional<Thing> pick_person(const Command& command, const Suits& suits) {
  Things people = within_reach(command);
  if (const std::string_view phrase =
          command.phrases[command.phrases[Slot::Creature].empty() ? Slot::Person : Slot::Creature];
      !phrase.empty()) {
    if (command.words().lists("grammar.him"_msg, world::fold(phrase))) {
      std::erase_if(people, std::not_fn(is_person));
    }
    return pick(command, phrase, people, suits);
  }
  std::erase_if(people,
                [&](const Thing& one) { return !suits(one) || one == Thing(command.player.id); });
  // A gift must not go to a stranger who happens to be passing.
  if (std::any_of(people.begin(), people.end(), is<world::Creature>)) {
    std::erase_if(people, is<world::HeroId>);
  }
  if (people.empty() || is<world::HeroId>(people.front())) {
    people.empty() ? command.say("noun.nobody"_msg) : command.usage();
    return std::nullopt;
  }
  // Of several, it is whoever was spoken to or named last.
  const std::optional<world::Conversation>& conversation = command.hero().conversation;
  const Thing last = conversation ? conversation->with : command.player.it;
  const std::optional<Thing> person =
      world::contains(people, last) ? last : narrow(command, people);
  command.player.it = person.value_or(command.player.it);
  return person;
}

Selection select(const Command& command, std::string_view phrase, const Things& among,
                 const Suits& suits, Key missing, bool takes_gold) {
  return Selector(command, among, suits, missing).select(phrase, takes_gold);
}

}  // namespace mud
