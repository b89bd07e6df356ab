#include <algorithm>
#include <charconv>

#include "mud/commands/core_verbs.h"
#include "mud/commands/picking.h"
#include "mud/commands/skills.h"
#include "mud/realm/parties.h"
#include "mud/view/hero_view.h"
#include "world/play/attacks.h"
#include "world/play/attributes.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using world::Thing;

/// Whether words such as "the brute" name no creature, and so can only be for the foe.
bool is_epithet(const Command& command, std::string_view target, const Things& reach) {
  const Words typed = world::words_of(target);
  const std::string name = world::fold(without_article(command.words(), target));
  const auto& kinds = command.state().world.creatures;
  return typed.size() > 1 &&
         (is_small_word(command.words(), typed.front()) || has_article(command.words(), target)) &&
         match(command.reader(), target, reach, command.player.it).things.empty() &&
         std::none_of(kinds.begin(), kinds.end(),
                      [&](const auto& kind) { return world::fold(kind.second.noun.name) == name; });
}

void attack(const Command& command) {
  if (sweep(command)) {
    return;
  }
  const Things reach = within_reach(command);
  const std::string_view target =
      command.phrases[command.phrases[Slot::Creature].empty() ? Slot::Thing : Slot::Creature];
  const std::string_view weapon = command.phrases[Slot::Other];
  world::turn_action::Attack turn_action;
  if (!weapon.empty()) {
    const std::optional<Thing> item =
        pick(command, weapon, as_things(command.hero().items), {}, "noun.not_carried"_msg);
    if (!item) {
      return;
    }
    turn_action.weapon = std::get<world::Item>(*item);
  }
  if (!target.empty() && !(command.is_fighting() && is_epithet(command, target, reach))) {
    const std::optional<Thing> victim = pick(command, target, reach, is<world::Creature>);
    if (!victim) {
      return;
    }
    if (is_corpse(command.state(), *victim)) {
      command.say("fight.dead"_msg);
      return;
    }
    turn_action.target = *victim;
  }
  command.act(turn_action);
}

void flee(const Command& command) { command.act(world::turn_action::Flee{}); }

void assist(const Command& command) {
  const std::optional<world::Fight>& fight = command.state().room(command.hero().room).fight;
  if (!fight) {
    command.say("fight.none"_msg);
    return;
  }
  world::turn_action::Attack turn_action;
  if (!command.rest.empty()) {
    const std::optional<Thing> friend_in_need = pick(command, command.rest, is<world::HeroId>);
    if (!friend_in_need) {
      return;
    }
    const world::Fighter* fighter = find_fighter(*fight, *friend_in_need);
    if (fighter == nullptr || !is<world::HeroId>(fighter->who)) {
      command.say("fight.needs_no_help"_msg, {{"who", command.reader().name(*friend_in_need)}});
      return;
    }
    if (command.state().is_at_hand(command.player.id, fighter->target)) {
      turn_action.target = fighter->target;
    }
  }
  command.act(turn_action);
}

/// 0 if no number of them would do.
int blows_needed(const world::event::Struck& blow) {
  return blow.damage == 0 ? 0 : 1 + (blow.health_left + blow.damage - 1) / blow.damage;
}

void consider(const Command& command) {
  if (command.lacks(Slot::Thing)) {
    return;
  }
  const std::optional<Thing> foe = pick(command, command.phrases[Slot::Thing], is<world::Creature>);
  if (!foe) {
    return;
  }
  const world::State state = command.state();
  const Arguments what{{"what", command.reader().the(*foe)}};
  const auto* creature = std::get_if<world::Creature>(&*foe);
  if (creature == nullptr || (state.world.kind(*creature).peaceful && !state.world.harm_peaceful)) {
    command.say("consider.no_foe"_msg, what);
    return;
  }
  const int ours = blows_needed(best_attack(state, command.hero().room, command.player.id, *foe));
  const int theirs = blows_needed(best_attack(state, command.hero().room, *foe, command.player.id));
  const Catalogue& words = command.words();
  command.session.show(ours == 0 ? words.say("consider.cannot_hurt"_msg, what)
                                 : words.count("consider.ours"_msg, ours, what));
  command.session.show(theirs == 0 ? words.say("consider.harmless"_msg, what)
                                   : words.count("consider.theirs"_msg, theirs, what));
  if (const Text traits = describe_bonus(
          command.reader(),
          {.resistances = stats_of(state, command.hero().room, *creature).resistances});
      !traits.empty()) {
    command.say("consider.resistances"_msg, {{"list", traits}});
  }
}

/// "On" or "off", even in a sentence such as "fight the rest of this automatically".
std::string switch_meant(const Command& command) {
  const Words typed = world::words_of(command.rest);
  if (typed.size() < 2) {
    return command.words().word_meant(command.rest);
  }
  const bool is_off = std::any_of(typed.begin(), typed.end(), [&](const std::string& word) {
    return command.words().word_meant(word) == "off" ||
           command.words().lists("grammar.not"_msg, word) ||
           command.words().lists("grammar.hedges"_msg, word);
  });
  return is_off ? "off" : "on";
}

void automatic(const Command& command) {
  const std::string word = switch_meant(command);
  if (!word.empty() && word != "on" && word != "off") {
    command.usage();
    return;
  }
  // Offline there is no clock to play the rounds, so `auto` still has a use.
  if (command.state().world.round_seconds > 0 && !command.is_offline() &&
      command.state().world.skills.empty()) {
    command.say("tactics.always_auto"_msg);
    return;
  }
  const bool on = word.empty() ? !command.hero().automatic : word == "on";
  command.say(on ? "tactics.auto_on"_msg : "tactics.auto_off"_msg);
  command.act(world::order::SetTactics{on, command.hero().wimpy});
}

void wimpy(const Command& command) {
  int health = command.hero().wimpy;
  const char* end = command.rest.data() + command.rest.size();
  if (command.words().word_meant(command.rest) == "off") {
    health = 0;
  } else if (!command.rest.empty()) {
    const auto [stop, error] = std::from_chars(command.rest.data(), end, health);
    if (const int most = stats_of(command.state(), command.player.id).hp - 1;
        error != std::errc() || stop != end || health < 0 || health > most) {
      command.say("tactics.wimpy_range"_msg, {{"most", most}});
      return;
    }
  }
  command.say(health == 0 ? "tactics.wimpy_off"_msg : "tactics.wimpy_on"_msg, {{"health", health}});
  command.act(world::order::SetTactics{command.hero().automatic, health});
}

void rest(const Command& command) {
  // With no clock, to rest some more is to wait.
  command.is_offline() && command.hero().resting ? command.act(world::turn_action::Wait{})
                                                 : command.act(world::order::Rest{});
}

void stand(const Command& command) { command.act(world::order::Stand{}); }

void let_time_pass(const Command& command) {
  const world::State state = command.state();
  const Party* party = command.player.party;
  // An adventure's clock is the whole party's, and its score. Those who go their own way spend it.
  if (!state.world.is_shared() && !command.is_fighting() && party != nullptr &&
      party->mode() != world::PartyMode::Free &&
      state.is_at_hand(command.player.id, party->leader->id) && party->leader != &command.player &&
      is_waited_for(party->leader->presence)) {
    command.say("party.not_leader"_msg, {{"leader", party->leader->shown_name()}});
  } else {
    command.act(world::turn_action::Wait{});
  }
}

}  // namespace

Topic fighting_verbs() {
  return {"fight",
          {
              {"attack", {"kill", "k", "hit"}, attack},
              {"cast", {"c"}, cast},
              {"flee", {}, flee},
              {"assist", {}, assist},
              {"consider", {"con"}, consider},
              {"auto", {}, automatic},
              {"wimpy", {}, wimpy},
              {"rest", {"sleep", "sit"}, rest},
              {"stand", {"wake"}, stand},
              {"wait", {"z"}, let_time_pass, Verb::kYields},
              {"class", {}, choose_class},
              {"skills", {}, list_skills},
              {"learn", {}, learn},

          }};
}

}  // namespace mud
