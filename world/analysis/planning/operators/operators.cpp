#include "world/analysis/planning/operators/operators.h"

#include <set>

#include "world/analysis/wording.h"

namespace world::planning {
namespace {

bool is_door_verb(std::string_view verb) {
  return verb == verb::kOpen || verb == verb::kClose || verb == verb::kLock ||
         verb == verb::kUnlock;
}

}  // namespace

void Operators::add(Operator one) {
  if (one.test != kNever && one.code != kNothing && one.code != kFail) {
    task_.operators.add(std::move(one));
  }
}

void Operators::add_deed(int room, const Tests& tests, const Codes& steps, Topic topic,
                         std::string words) {
  if (const Code code = b_.sequence(steps); code != kNothing) {
    add({Kind::Deed, room, b_.all(tests), b_.sequence({code, check_loss()}), topic,
         std::move(words)});
  }
}

Code Operators::check_loss() {
  return b_.in_background({routine_named("loss")}, [&] {
    const Var waived = b_.variable({Sort::LossWaived});
    const Test loses = task_.loss =
        b_.all({b_.any({t_.is_down(), world_.lose ? lose_for_all() : kNever}), b_.is(waived, 0)});
    return b_.when(loses, b_.sequence({t_.check_win(), t_.review_occupancy(), t_.review_quests(),
                                       t_.check_win(), b_.require(b_.no(loses))}));
  });
}

Test Operators::lose_for_all() {
  bool is_personal = false;
  each_test(*world_.lose, [&](const Condition& test, bool /*positive*/) {
    is_personal = is_personal || footprint_of(world_, test).scope != Scope::Game;
  });
  return is_personal && task_.splits() ? kNever : b_.surely(t_.holds(*world_.lose, {}));
}

std::string Operators::name_of_token(int token) const {
  return the(task_.tokens[token].item ? things_.item(token).noun : things_.creature(token).noun);
}

void Operators::add_verbs(const std::vector<Trigger>& triggers, const Scene& scene,
                          const Exit* exit) {
  std::set<std::pair<std::string_view, std::string_view>> verbs;
  const auto note = [&](const TriggerPattern& pattern) {
    for (const std::string& phrase : pattern.phrases) {
      verbs.emplace(pattern.verb, phrase);
    }
    if (pattern.phrases.empty() && (!pattern.verb.starts_with('!') || pattern.verb == verb::kSay)) {
      verbs.emplace(pattern.verb, "");
    }
  };
  for (const Trigger& trigger : triggers) {
    note(trigger.pattern);
  }
  if (scene.token != kNone && task_.tokens[scene.token].item) {
    for (const TriggerPattern* pattern : things_.item(scene.token).patterns()) {
      note(*pattern);
    }
  }
  for (const auto& [verb, phrase] : verbs) {
    add_verb({.verb = verb, .exit = exit, .phrase = phrase, .is_typed = true}, scene);
  }
}

Test Operators::is_in_reach(const Stimulus& stimulus, const Scene& scene) {
  const std::string_view verb = stimulus.verb;
  if (const Exit* exit = stimulus.exit) {
    const bool is_built_in = verb == verb::kOpen || verb == verb::kClose
                                 ? exit->closable || (verb == verb::kOpen && exit->key)
                                 : is_door_verb(verb) && exit->key;
    return is_built_in                                   ? kNever
           : verb == verb::kSay || verb == verb::kSearch ? kAlways
                                                         : is_visible(*exit);
  }
  if (scene.token == kNone) {
    return kAlways;
  }
  if (task_.tokens[scene.token].creature) {
    return verb == verb::kGive ? kNever : things_.present(scene.token, scene.at);
  }
  const ItemKind& kind = things_.item(scene.token);
  const bool is_built_in = verb == verb::kTake || verb == verb::kDrop || verb == verb::kGive ||
                           (!kind.slot.empty() && (verb == verb::kWear || verb == verb::kRemove)) ||
                           (kind.is_container && is_door_verb(verb) &&
                            (kind.lock_key || verb == verb::kOpen || verb == verb::kClose));
  // As a tool it need not be held, except to open something.
  const bool must_hold = kind.carry != Carry::Never && verb == verb::kUse;
  return is_built_in ? kNever
         : must_hold ? things_.held(scene.token)
                     : things_.at_hand(scene.token, scene.at);
}

void Operators::add_verb(const Stimulus& stimulus, Scene scene) {
  const std::string_view verb = stimulus.verb;
  const bool is_broadcast = verb == verb::kSay || verb == verb::kSearch;
  scene.may_aim = verb != verb::kSay && (!task_.creatures.empty() || !task_.is_alone());
  const std::uint64_t what = scene.token != kNone       ? kind_of(scene.token)
                             : stimulus.exit != nullptr ? way_number(stimulus.exit->direction)
                                                        : 0;
  const std::string object = verb == verb::kSay     ? " " + quote(stimulus.phrase)
                             : scene.token != kNone ? " " + name_of_token(scene.token)
                             : stimulus.exit != nullptr
                                 ? " " + describe_door(task_.room(scene.room), *stimulus.exit)
                                 : "";
  const Test in_reach = is_in_reach(stimulus, scene);
  const Code fired = in_reach == kNever ? kNothing : t_.fire(stimulus, Scene(scene), kFail);
  // Others may yet answer to the same word, and so the game is not yet lost.
  add({Kind::Deed, scene.at, b_.all({in_reach, t_.is_prudent(stimulus, scene)}),
       fired == kFail || fired == kNothing
           ? kNothing
           : b_.sequence({fired, is_broadcast ? kNothing : check_loss()}),
       topic_of(verb, verb == verb::kSay ? ThingId::of(stimulus.phrase).value
                      : is_broadcast     ? 0
                                         : what),
       std::string(verb::spelt(verb)) + object});
}

Test Operators::is_visible(const Exit& exit) {
  return exit.into_draft ? kNever
         : exit.hidden   ? b_.is_set(b_.variable({Sort::DoorShown, exit.door.value}))
                         : kAlways;
}

Test Operators::has_key(ItemId key, int room) {
  Tests ways{key ? t_.carries(key) : kNever};
  for (const int token : things_.of(key)) {
    ways.push_back(things_.is_portable(token) ? kNever : things_.in_sight(token, room));
  }
  return b_.any(ways);
}

Code Operators::after_taking_off(int token, Code then) {
  const ItemKind& kind = things_.item(token);
  if (kind.slot.empty() || !kind.answers_to(verb::kRemove)) {
    return then;
  }
  return b_.when(
      b_.is_set(task_.tokens[token].worn),
      b_.require(t_.is_allowed({verb::kRemove}, Scene::in(kHere, token)),
                 b_.sequence({t_.unwear(token, kHere), b_.when(things_.held(token), then)})),
      then);
}

}  // namespace world::planning
