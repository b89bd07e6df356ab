// All that heroes can do, and all that can happen to them, as a task's operators.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "world/analysis/needed.h"
#include "world/analysis/planning/translator.h"
#include "world/analysis/wording.h"
#include "world/model/contains.h"
#include "world/play/trade.h"

namespace world::planning {
namespace {

using Kind = Operator::Kind;

/// How unlikely a plan should think it that a fight, or some thing of no account, is of use.
constexpr int kInAFight = 15;
constexpr int kAnyOldThing = 5;

constexpr auto number_of(OpenState state) { return static_cast<int>(state); }

bool is_door_verb(std::string_view verb) {
  return verb == verb::kOpen || verb == verb::kClose || verb == verb::kLock ||
         verb == verb::kUnlock;
}

/// The least that the condition lets a player pay.
int least_payment(const Condition& condition) {
  int least = 1;
  if (const auto* all = std::get_if<when::All>(&condition.test)) {
    for (const Condition& part : all->parts) {
      least = std::max(least, least_payment(part));
    }
  }
  const auto* number = std::get_if<when::Number>(&condition.test);
  return number != nullptr ? std::max(1, number->least) : least;
}

class Operators {
 public:
  explicit Operators(Translator& translator) : t_(translator) {}

  void add_all() {
    for (int room = 0; room < task_.rooms.count(); ++room) {
      add_verbs(task_.room(room).triggers, Scene::in(room), nullptr);
      for (const Exit& exit : task_.room(room).exits) {
        add_exit(room, exit);
      }
    }
    add_verbs(world_.triggers, {}, nullptr);
    for (int token = 0; token < task_.tokens.count(); ++token) {
      task_.tokens[token].item ? add_item(token) : add_creature(token);
    }
    add_heroes();
    add_glimpses();
    add_turnout();
    add_opening();
    t_.each_step({}, [&](QuestId id, int number) {
      add({Kind::Event, kHere, t_.is_met(id, number), t_.complete(id, number), 0,
           "the quest " + quote(world_.quests.at(id).key)});
    });
    add({Kind::Ending, kHere, kAlways, t_.check_win(), 0, "winning"});
    const Code ending = check_loss();
    t_.wind_clock();
    const Codes waits = t_.ways_to_wait();
    for (const Code wait : waits) {
      add({Kind::Wait, kHere, kAlways,
           b_.sequence({wait, wait == waits.front() ? ending : kNothing}), 0, "waiting"});
    }
    add({Kind::Wait, kHere, kAlways, t_.end_pauses(), 0, "waiting"});
  }

 private:
  void add(Operator one) {
    if (one.test != kNever && one.code != kNothing && one.code != kFail) {
      task_.operators.add(std::move(one));
    }
  }

  /// Something that a hero does, after which the game may be lost.
  void add_deed(int room, const Tests& tests, const Codes& steps, Topic topic, std::string words) {
    if (const Code code = b_.sequence(steps); code != kNothing) {
      add({Kind::Deed, room, b_.all(tests), b_.sequence({code, check_loss()}), topic,
           std::move(words)});
    }
  }

  Code check_loss() {
    return b_.in_background({routine_named("loss")}, [&] {
      const Var waived = b_.variable({Sort::LossWaived});
      const Test loses = task_.loss =
          b_.all({b_.any({t_.is_down(), world_.lose ? lose_for_all() : kNever}), b_.is(waived, 0)});
      return b_.when(loses, b_.sequence({t_.check_win(), t_.review_occupancy(), t_.review_quests(),
                                         t_.check_win(), b_.require(b_.no(loses))}));
    });
  }

  Test lose_for_all() {
    bool is_personal = false;
    each_test(*world_.lose, [&](const Condition& test, bool /*positive*/) {
      is_personal = is_personal || footprint_of(world_, test).scope != Scope::Game;
    });
    return is_personal && task_.splits() ? kNever : b_.surely(t_.holds(*world_.lose, {}));
  }

  [[nodiscard]] std::string name_of_token(int token) const {
    return the(task_.tokens[token].item ? things_.item(token).noun : things_.creature(token).noun);
  }
  [[nodiscard]] std::uint64_t kind_of(int token) const {
    return task_.tokens[token].item.value | task_.tokens[token].creature.value;
  }
  /// In the one room where it can be, if there is only one.
  [[nodiscard]] Scene scene_of(int token) const {
    return Scene::in(task_.tokens[token].home, token);
  }

  /// The verbs that mean only what their triggers say.
  void add_verbs(const std::vector<Trigger>& triggers, const Scene& scene, const Exit* exit) {
    std::set<std::pair<std::string_view, std::string_view>> verbs;
    const auto note = [&](const TriggerPattern& pattern) {
      for (const std::string& phrase : pattern.phrases) {
        verbs.emplace(pattern.verb, phrase);
      }
      if (pattern.phrases.empty() &&
          (!pattern.verb.starts_with('!') || pattern.verb == verb::kSay)) {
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

  /// Whether the owner is near enough for the verb; kNever if the verb is built in for it.
  Test is_in_reach(const Stimulus& stimulus, const Scene& scene) {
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
    const bool is_built_in =
        verb == verb::kTake || verb == verb::kDrop || verb == verb::kGive ||
        (!kind.slot.empty() && (verb == verb::kWear || verb == verb::kRemove)) ||
        (kind.is_container && is_door_verb(verb) &&
         (kind.lock_key || verb == verb::kOpen || verb == verb::kClose));
    // As a tool it need not be held, except to open something.
    const bool must_hold = kind.carry != Carry::Never && verb == verb::kUse;
    return is_built_in ? kNever
           : must_hold ? things_.held(scene.token)
                       : things_.at_hand(scene.token, scene.at);
  }

  void add_verb(const Stimulus& stimulus, Scene scene) {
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

  Test is_visible(const Exit& exit) {
    return exit.into_draft ? kNever
           : exit.hidden   ? b_.is_set(b_.variable({Sort::DoorShown, exit.door.value}))
                           : kAlways;
  }

  Test has_key(ItemId key, int room) {
    Tests ways{key ? t_.carries(key) : kNever};
    for (const int token : things_.of(key)) {
      ways.push_back(things_.is_portable(token) ? kNever : things_.in_sight(token, room));
    }
    return b_.any(ways);
  }

  void add_exit(int room, const Exit& exit) {
    add_verbs(exit.triggers(), Scene::in(room), &exit);
    const std::string name = describe_door(task_.room(room), exit);
    const Var locked = b_.variable({Sort::Locked, exit.door.value});
    const Var closed = t_.closed(exit.door);
    const auto turn = [&](std::string_view verb, Test before, OpenState after) {
      const Stimulus stimulus{verb, &exit};
      return std::pair(b_.all({before, t_.is_allowed(stimulus, Scene::in(room))}),
                       b_.sequence({verb == verb::kLock || verb == verb::kUnlock
                                        ? b_.set(locked, after == OpenState::Locked ? 1 : 0)
                                        : kNothing,
                                    b_.set(closed, after == OpenState::Open ? 0 : 1),
                                    t_.fire(stimulus, Scene::in(room))}));
    };
    const auto add_turn = [&](std::string_view verb, Test before, OpenState after) {
      const auto [test, code] = turn(verb, before, after);
      add_deed(room, {is_visible(exit), test}, {code}, topic_of(verb, way_number(exit.direction)),
               std::string(verb) + " " + name);
    };
    const Test is_unlocked = b_.no(t_.is_locked(exit));
    if (exit.key) {
      add_turn(verb::kUnlock, b_.all({t_.is_locked(exit), has_key(exit.key, room)}),
               OpenState::Closed);
      add_turn(verb::kLock, b_.all({is_unlocked, has_key(exit.key, room)}), OpenState::Locked);
    }
    const bool shuts = exit.closable && closed != kNone;
    if (shuts) {
      add_turn(verb::kOpen, b_.all({is_unlocked, b_.is_set(closed)}), OpenState::Open);
      add_turn(verb::kClose, b_.all({is_unlocked, b_.is(closed, 0)}), OpenState::Closed);
    }
    const auto [opens, opened] =
        shuts ? turn(verb::kOpen, b_.is_set(closed), OpenState::Open) : std::pair(kNever, kNothing);
    add_walks(room, exit, b_.when(opens, opened),
              b_.all({is_unlocked, shuts ? b_.is(closed, 0) : kAlways}));
  }

  /// Whether a hero in `room` may have come from `from`. kNone if fleeing that way is no more than
  /// walking.
  Var came_from(int room, const Exit& back) {
    const Scene scene = Scene::in(room);
    const bool is_guarded = t_.is_allowed({verb::kLeave}, scene) != kAlways ||
                            t_.is_allowed({verb::kPass, &back}, scene) != kAlways ||
                            may_be_stopped(room, back);
    return is_guarded && t_.may_be_fighting(room) != kNever
               ? b_.variable({Sort::CameFrom, task_.rooms[room].value, back.to.value})
               : kNone;
  }

  [[nodiscard]] bool may_be_stopped(int room, const Exit& exit) const {
    std::vector<const Trigger*> triggers = t_.triggers_for({verb::kLeave}, Scene::in(room));
    for (const Trigger* one : t_.triggers_for({verb::kPass, &exit}, Scene::in(room))) {
      triggers.push_back(one);
    }
    return std::any_of(triggers.begin(), triggers.end(),
                       [&](const Trigger* one) { return t_.may_upset(one->effects); });
  }

  Code cross(int room, const Exit& exit) {
    if (!exit.play().empty()) {
      return kNothing;
    }
    const int to = t_.index_of(exit.to);
    Codes steps{t_.go_to(to, exit.distance <= kMostTicksFollowed ? exit.distance : 0)};
    for (const Exit& back : task_.room(to).exits) {
      const bool is_way_back = back.to == task_.rooms[room];
      steps.push_back(is_way_back || !task_.splits()
                          ? b_.set(came_from(to, back), is_way_back ? 1 : 0)
                          : kNothing);
    }
    steps.push_back(t_.pass_time(exit.distance));
    // The others are looked at before this one arrives.
    steps.push_back(task_.splits() && world_.has_active_creatures && t_.arrive(to) != kNothing
                        ? t_.check_win()
                        : kNothing);
    steps.push_back(t_.arrive(to));
    return b_.sequence(steps);
  }

  void add_walks(int room, const Exit& exit, Code opening, Test is_open) {
    Scene scene = Scene::in(room);
    if (opening != kNothing && !t_.triggers_for({verb::kOpen, &exit}, scene).empty()) {
      scene.lose_track();
    }
    const Test is_allowed =
        b_.all({t_.is_allowed({verb::kLeave}, scene), t_.is_allowed({verb::kPass, &exit}, scene)});
    const bool is_sure = scene.at == room;
    const Code fired =
        b_.sequence({t_.fire({verb::kLeave}, scene), t_.fire({verb::kPass, &exit}, scene)});
    const Test goes_on =
        fired == kNothing
            ? kAlways
            : b_.all({is_sure ? t_.is_at(room, scene) : kMaybe, is_open, b_.no(t_.is_down()),
                      may_be_stopped(room, exit) ? kMaybe : kAlways});
    const Code passage = b_.sequence({fired, b_.when(goes_on, cross(room, exit))});
    const auto add_walk = [&](Test test, Test guard, Topic topic, const char* verb) {
      const Test can_start = b_.all({test, is_visible(exit), b_.no(t_.is_locked(exit))});
      const Test passes = b_.all({is_open, guard});
      const Code code =
          opening == kNothing ? passage : b_.sequence({opening, b_.when(passes, passage)});
      add({Kind::Walk, room, opening == kNothing ? b_.all({can_start, passes}) : can_start,
           code == kNothing ? kNothing : b_.sequence({code, check_loss()}), topic,
           verb + describe_door(task_.room(room), exit), &exit});
    };
    add_walk(b_.all({t_.is_prudent({verb::kLeave}, Scene::in(room)),
                     t_.is_prudent({verb::kPass, &exit}, Scene::in(room)),
                     exit.play().empty() ? t_.is_prudent_to_enter(t_.index_of(exit.to)) : kAlways}),
             is_allowed, topic_of("go", way_number(exit.direction)), "pass ");
    if (const Var from = came_from(room, exit); from != kNone) {
      add_walk(b_.only_if(b_.all({b_.is_set(from), t_.may_be_fighting(room)}), kInAFight), kAlways,
               topic_of("flee"), "flee by ");
    }
  }

  void add_item(int token) {
    const ItemKind& kind = things_.item(token);
    add_verbs(kind.triggers, scene_of(token), nullptr);
    if (kind.is_container) {
      add_container(token);
    }
    if (things_.is_portable(token)) {
      add_taking(token);
      const int first = task_.operators.count();
      add_parting(token);
      for (Operator& op : std::span(task_.operators).subspan(static_cast<std::size_t>(first))) {
        op.discards = true;
      }
      add({Kind::Event, kHere,
           b_.only_if(b_.all({things_.held(token), t_.may_be_fighting(kHere)}), kInAFight),
           t_.run(kind.on_hit, {.may_aim = true}), 0, "a blow with " + name_of_token(token)});
    }
  }

  Test is_open_at_hand(int box) {
    return b_.all(
        {things_.at_hand(box, kHere), b_.is(task_.tokens[box].lid, number_of(OpenState::Open))});
  }

  void add_taking(int token) {
    const ItemKind& kind = things_.item(token);
    const Scene scene = Scene::in(kHere, token);
    Tests ways{things_.in_sight(token, kHere),
               task_.creatures.empty() ? kNever : things_.inside(token, kInCorpse, kHere),
               // From a companion who is down or away.
               task_.is_alone() || !kind.answers_to(verb::kTake)
                   ? kNever
                   : b_.only_if(things_.held(token), kFarFetched)};
    for (const int box : things_.containers()) {
      const Test inside = things_.inside(token, box + 1, kHere);
      ways.push_back(inside == kNever ? kNever : b_.all({inside, is_open_at_hand(box)}));
    }
    add_deed(kHere,
             {b_.any(ways), kind.carry == Carry::Hand ? things_.hand_is_free() : kAlways,
              t_.is_allowed({verb::kTake}, scene), t_.is_prudent({verb::kTake}, scene)},
             {things_.hand_over(token, kHere), t_.fire({verb::kTake}, Scene(scene))},
             topic_of(verb::kTake, kind_of(token)), "take " + name_of_token(token));
    const Var worn = task_.tokens[token].worn;
    if (!kind.slot.empty() && (kind.answers_to(verb::kWear) || kind.answers_to(verb::kRemove))) {
      add_deed(kHere, {things_.held(token), b_.is(worn, 0), t_.is_allowed({verb::kWear}, scene)},
               {b_.set(worn, 1), t_.fire({verb::kWear}, Scene(scene))},
               topic_of(verb::kWear, kind_of(token)), "wear " + name_of_token(token));
      add_deed(kHere, {things_.held(token), b_.is_set(worn), t_.is_allowed({verb::kRemove}, scene)},
               {t_.unwear(token, kHere)}, topic_of(verb::kRemove, kind_of(token)),
               "remove " + name_of_token(token));
    }
  }

  Test has_corpse() { return b_.only_if(b_.is_set(b_.variable({Sort::Corpse})), kInAFight); }

  /// `then`, once the item has been taken off, if it is worn.
  Code after_taking_off(int token, Code then) {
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

  void add_parting(int token) {
    const ItemKind& kind = things_.item(token);
    const Scene scene = Scene::in(kHere, token);
    const std::string name = name_of_token(token);
    const Test held = things_.held(token);
    const auto add_way = [&](Test test, const Codes& steps, Topic topic, std::string words) {
      add_deed(kHere, {held, test}, {after_taking_off(token, b_.sequence(steps))}, topic,
               std::move(words));
    };
    const Test may_drop = t_.is_allowed({verb::kDrop}, scene);
    const Code dropped = t_.fire({verb::kDrop}, Scene(scene));
    add_way(may_drop, {things_.lay(token, kHere), dropped}, topic_of(verb::kDrop, kind_of(token)),
            "drop " + name);
    add_way(is_needed(world_, task_.tokens[token].item)
                ? kNever
                : b_.only_if(b_.all({may_drop, things_.is_empty(token)}), 1),
            {things_.destroy(token, kHere), dropped}, topic_of("junk", kind_of(token)),
            "junk " + name);
    if (!task_.is_alone() && kind.answers_to(verb::kGive)) {
      add_way(kMaybe, {t_.fire({.verb = verb::kGive, .with = 0}, Scene(scene))},
              topic_of(verb::kGive, kind_of(token)), "give " + name + " to a companion");
    }
    for (const int box : kind.is_container ? std::vector<int>() : things_.containers()) {
      add_deed(
          task_.tokens[box].home, {held, is_open_at_hand(box)},
          {after_taking_off(token, b_.sequence({things_.put(token, box + 1, task_.tokens[box].home),
                                                fire_put(box)}))},
          topic_of("put in", kind_of(token), kind_of(box)),
          "put " + name + " in " + name_of_token(box));
    }
    if (!kind.is_container && !task_.creatures.empty()) {
      add_way(has_corpse(), {things_.put(token, kInCorpse, kHere)},
              topic_of("put in", kind_of(token)), "put " + name + " in a corpse");
    }
  }

  Code fire_put(int box) {
    return b_.shared({routine_named("put", box)}, [&] { return t_.fire({"put"}, scene_of(box)); });
  }

  void add_container(int token) {
    const ItemKind& kind = things_.item(token);
    const Scene scene = scene_of(token);
    const Var lid = task_.tokens[token].lid;
    const auto add_turn = [&](std::string_view verb, Test before, OpenState after) {
      add_deed(scene.at,
               {things_.at_hand(token, scene.at), before, t_.is_allowed({verb}, scene),
                t_.is_prudent({verb}, scene)},
               {b_.set(lid, number_of(after)), t_.fire({verb}, Scene(scene))},
               topic_of(verb, kind_of(token)), std::string(verb) + " " + name_of_token(token));
    };
    const Test is_locked = b_.is(lid, number_of(OpenState::Locked));
    add_turn(verb::kOpen, b_.is(lid, number_of(OpenState::Closed)), OpenState::Open);
    add_turn(verb::kClose, b_.is(lid, number_of(OpenState::Open)), OpenState::Closed);
    add_turn(verb::kUnlock, b_.all({is_locked, has_key(kind.lock_key, scene.at)}),
             OpenState::Closed);
    add_turn(verb::kLock, b_.all({b_.no(is_locked), has_key(kind.lock_key, scene.at)}),
             OpenState::Locked);
    add_deed(scene.at, {is_open_at_hand(token)}, {things_.take_gold(token)},
             topic_of(verb::kTake, kind_of(token)), "take the gold in " + name_of_token(token));
    add_deed(scene.at, {is_open_at_hand(token), b_.maybe(kAnyOldThing)}, {fire_put(token)},
             topic_of("put in", 0, kind_of(token)), "put something in " + name_of_token(token));
  }

  void add_creature(int token) {
    const CreatureKind& kind = things_.creature(token);
    const Scene scene = scene_of(token);
    add_verbs(kind.triggers, scene, nullptr);
    add_fight(token);
    add_talk(token);
    add_gifts(token);
    const Test present = things_.present(token, scene.at);
    for (const Trigger* trigger : t_.triggers_for({verb::kPay}, scene)) {
      const int gold = least_payment(trigger->condition);
      add_deed(
          scene.at,
          {present, t_.has_gold(gold), t_.would_fire({.verb = verb::kPay, .only = trigger}, scene)},
          {t_.fire({verb::kPay}, Scene(scene), kFail), things_.add_gold(-gold, nullptr)},
          topic_of(verb::kPay, kind_of(token)), "pay " + name_of_token(token));
    }
    if (kind.shop) {
      add_shop(*kind.shop, token);
    }
  }

  void add_shop(const Shop& shop, int keeper) {
    const int room = task_.tokens[keeper].home;
    const Test present = things_.present(keeper, room);
    for (const ItemId ware : shop.sells) {
      const ItemKind& kind = world_.items.at(ware);
      Codes taken;
      for (const int token : things_.of(ware)) {
        taken.push_back(b_.require(b_.any({things_.held(token), kind.gold > 0 ? kMaybe : kNever}),
                                   t_.fire({verb::kTake}, Scene::in(room, token))));
      }
      if (!taken.empty() && kind.carry != Carry::Never) {
        add_deed(
            room,
            {present, t_.has_gold(price_in(shop, kind)),
             kind.carry == Carry::Hand ? things_.hand_is_free() : kAlways},
            {things_.add_gold(-price_in(shop, kind), nullptr), things_.make(ware, std::nullopt),
             kind.answers_to(verb::kTake) ? b_.either(taken) : kNothing},
            topic_of("buy", ware.value), "buy " + the(kind.noun));
      }
    }
    for (const auto& [id, tokens] : task_.items) {
      const ItemKind& kind = world_.items.at(id);
      for (const int token : offer_for(shop, kind) > 0 ? tokens : std::vector<int>()) {
        const Code sold = b_.limit(t_.times_left(token),
                                   b_.sequence({things_.destroy(token, room),
                                                things_.add_gold(offer_for(shop, kind), &shop)}));
        add_deed(room, {present, things_.held(token), things_.is_empty(token)},
                 {after_taking_off(token, sold)}, topic_of("sell", id.value),
                 "sell " + the(kind.noun));
      }
    }
  }

  void add_gifts(int taker) {
    const Scene scene = scene_of(taker);
    const Test present = things_.present(taker, scene.at);
    const Stimulus offered{.verb = verb::kGive, .with = kind_of(taker)};
    const bool takes_gifts = !t_.triggers_for(offered, scene).empty();
    for (const auto& [id, tokens] : task_.items) {
      const Stimulus received{.verb = verb::kGive, .with = id.value};
      for (const int token : takes_gifts || world_.items.at(id).answers_to(verb::kGive)
                                 ? tokens
                                 : std::vector<int>()) {
        Scene givers = Scene::in(scene.at, token);
        const Test wanted =
            b_.any({t_.would_fire(offered, givers), t_.would_fire(received, scene)});
        if (wanted == kNever || !things_.is_portable(token)) {
          continue;
        }
        const Code by_item = t_.fire(offered, givers);
        Scene takers = givers;
        takers.token = taker;
        takers.room = takers.at;
        const Code by_creature = t_.fire(received, takers);
        add_deed(scene.at, {present, things_.held(token), wanted},
                 {b_.limit(t_.times_left(token),
                           b_.sequence({by_item, by_creature,
                                        things_.use_up(token, takers.at,
                                                       b_.sequence({by_item, by_creature}))}))},
                 topic_of(verb::kGive, id.value, kind_of(taker)),
                 "give " + name_of_token(token) + " to " + name_of_token(taker));
      }
    }
    add_deed(scene.at, {present, b_.maybe(kAnyOldThing), t_.survey.has_trifles ? kAlways : kNever},
             {t_.fire({.verb = verb::kGive, .with = 0}, Scene(scene))},
             topic_of(verb::kGive, 0, kind_of(taker)), "give something to " + name_of_token(taker));
  }

  Test can_hurt(const CreatureKind& kind) {
    Tests ways{t_.survey.yields_to_bare_hands(kind) ? kAlways : kNever};
    for (const auto& [id, tokens] : task_.items) {
      for (const int token :
           t_.survey.is_weapon_against(world_.items.at(id), kind) ? tokens : std::vector<int>()) {
        ways.push_back(things_.held(token));
      }
    }
    for (const CreatureId pet : kind.stats.hp > 0 ? t_.survey.tamed : IdSet<CreatureId>()) {
      ways.push_back(b_.is_set(b_.variable({Sort::Pet, pet.value})));
    }
    return b_.any(ways);
  }

  void add_fight(int token) {
    const CreatureKind& kind = things_.creature(token);
    const Scene scene = scene_of(token);
    const std::string name = name_of_token(token);
    const Topic attack = topic_of(verb::kAttack, kind_of(token));
    const Test fighting = t_.may_be_fighting(token, scene.at);
    // No loss is looked for after these, since a round goes on to its end.
    add({Kind::Deed, scene.at, t_.may_attack(kind) ? things_.present(token, scene.at) : kNever,
         t_.provoke(token, scene.at), attack, "attack " + name});
    const bool is_pet =
        t_.survey.tamed.contains(task_.tokens[token].creature) && things_.is_plenty(token);
    const Test is_armed = is_pet ? kAlways : can_hurt(kind);
    add({Kind::Deed, scene.at, b_.all({fighting, is_armed, t_.is_prudent_to_fight(kind)}),
         t_.kill(token, true), attack, "kill " + name});
    add({Kind::Deed, scene.at,
         b_.only_if(b_.all({fighting, is_armed, t_.is_prudent_to_fight(kind)}), kInAFight),
         t_.wound(token), attack, "wound " + name});
    Scene striking = scene;
    striking.may_aim = true;
    Codes blows{t_.fire({verb::kRound}, Scene(scene)), t_.run(kind.on_hit, Scene(striking)),
                t_.may_fall()};
    std::vector<SkillId> skills = kind.skills;
    for (const Phase& phase : kind.phases) {
      skills.insert(skills.end(), phase.skills.begin(), phase.skills.end());
    }
    for (const SkillId skill : skills) {
      blows.push_back(t_.run(world_.skills.at(skill).effects, Scene(striking)));
    }
    for (const Code blow : blows) {
      add({Kind::Deed, scene.at, b_.only_if(fighting, kInAFight), blow, attack, "fight " + name});
    }
    if (const Code seen = t_.fire({verb::kWitness}, Scene(scene)); seen != kNothing) {
      add({Kind::Event, scene.at,
           b_.only_if(b_.all({things_.present(token, scene.at), t_.may_be_fighting(scene.at)}),
                      kInAFight),
           seen, 0, "a fight before " + name});
    }
  }

  /// Whether the node's replies may be on offer; or, as code, that they now are.
  Var node_variable(NodeId node, int token) {
    return task_.is_alone() ? b_.variable({Sort::Node})
                            : b_.variable({Sort::Node, node.value, kind_of(token)});
  }
  int node_value(NodeId node, int token) {
    const NodeId whose{node.value ^ kind_of(token)};
    if (task_.is_alone() && !contains(task_.nodes, whose)) {
      task_.nodes.add(whose);
    }
    return task_.is_alone()
               ? 1 + static_cast<int>(std::find(task_.nodes.begin(), task_.nodes.end(), whose) -
                                      task_.nodes.begin())
               : 1;
  }

  Code visit(const Dialogue& dialogue, NodeId id, int token) {
    return b_.shared({routine_named("node", token), id.value}, [&] {
      NodeId offers = id;
      for (std::size_t hops = 0;
           dialogue.nodes.at(offers).replies_of && hops < dialogue.nodes.size(); ++hops) {
        offers = dialogue.nodes.at(offers).replies_of;
      }
      return b_.sequence({t_.run(dialogue.nodes.at(id).effects, scene_of(token)),
                          dialogue.nodes.at(offers).replies.empty()
                              ? kNothing
                              : b_.set(node_variable(offers, token), node_value(offers, token))});
    });
  }

  /// `code`, unless what came before it has ended the conversation.
  Code if_still_talking(int token, bool may_be_upset, Code code) {
    return b_.when(b_.all({things_.present(token, kHere), may_be_upset ? kMaybe : kAlways}), code);
  }

  void add_talk(int token) {
    const CreatureKind& kind = things_.creature(token);
    const Scene scene = scene_of(token);
    const std::string name = name_of_token(token);
    const Test present = things_.present(token, scene.at);
    const Code hang_up = task_.is_alone() && !world_.dialogues.empty()
                             ? b_.set(b_.variable({Sort::Node}), 0)
                             : kNothing;
    bool has_steps = false;
    t_.each_step(task_.tokens[token].creature,
                 [&](QuestId /*id*/, int /*number*/) { has_steps = true; });
    // A quest's reward may have moved the hero.
    const Code answered =
        b_.sequence({has_steps ? t_.review_quests(task_.tokens[token].creature) : kNothing,
                     t_.fire({verb::kTalk}, has_steps ? Scene::in(kHere, token) : Scene(scene))});
    Code opened = kNothing;
    if (const Dialogue* dialogue = find_in(world_.dialogues, kind.dialogue)) {
      for (auto start = dialogue->starts.rbegin(); start != dialogue->starts.rend(); ++start) {
        opened =
            b_.when(t_.holds(start->first, scene), visit(*dialogue, start->second, token), opened);
      }
      add_replies(*dialogue, token, hang_up);
    }
    if (answered != kNothing || opened != kNothing) {
      add_deed(scene.at, {present},
               {hang_up, answered,
                answered == kNothing ? opened : if_still_talking(token, true, opened)},
               topic_of(verb::kTalk, kind_of(token)), "talk to " + name);
    }
  }

  void add_replies(const Dialogue& dialogue, int token, Code hang_up) {
    const Scene scene = scene_of(token);
    for (const NodeId id : sorted_ids(dialogue.nodes)) {
      for (const Reply& reply : dialogue.nodes.at(id).replies) {
        const Var spent = reply.once ? t_.spent(reply.id, reply.list) : kNone;
        const Test is_fresh = reply.once ? b_.is(spent, 0) : kAlways;
        Scene paying = scene;
        paying.purse = Translator::gold_needed(reply.condition);
        const Code effects =
            b_.limit(reply.once ? Tests{is_fresh} : Tests(), t_.run(reply.effects, paying));
        const Code next = reply.next ? visit(dialogue, reply.next, token) : kNothing;
        add_deed(scene.at,
                 {b_.is(node_variable(id, token), node_value(id, token)),
                  things_.present(token, scene.at), is_fresh, t_.holds(reply.condition, scene)},
                 {hang_up, b_.set(spent, 1), effects,
                  effects == kNothing ? next
                                      : if_still_talking(token, t_.may_upset(reply.effects), next)},
                 topic_of("answer", reply.id.value),
                 fmt::format("answer {} with {}", name_of_token(token), quote(reply.text)));
      }
    }
  }

  void add_heroes() {
    const Var newcomer = b_.variable({Sort::Newcomer});
    for (const ClassId id : world_.classless ? std::vector<ClassId>() : world_.class_order) {
      const HeroClass& chosen = world_.classes.at(id);
      add_deed(kHere, {b_.is_set(newcomer)},
               {b_.limit(task_.is_alone() ? Tests{b_.is_set(newcomer)} : Tests(),
                         b_.sequence({b_.set(task_.is_alone() ? newcomer : kNone, 0), t_.become(id),
                                      t_.give(chosen.kit, {})}))},
               topic_of("class", id.value), "be a " + chosen.name);
    }
    std::set<SkillId> skills;
    for (const auto& [id, one] : world_.classes) {
      skills.insert(one.skills.begin(), one.skills.end());
      for (const Branch& branch : one.branches) {
        skills.insert(branch.skills.begin(), branch.skills.end());
      }
    }
    for (const SkillId id : skills) {
      const Skill& skill = world_.skills.at(id);
      Tests knows;
      for (const ClassId class_id : world_.class_order) {
        knows.push_back(teaches(world_.classes.at(class_id), id)
                            ? t_.holds({when::Class{class_id}}, {})
                            : kNever);
      }
      const Code cast = t_.run(skill.effects, {.may_aim = skill.is_hostile() || !task_.is_alone()});
      add({Kind::Deed, kHere, b_.only_if(b_.any(knows), skill.is_hostile() ? kInAFight : 0),
           skill.reach == SkillTarget::Enemies || skill.reach == SkillTarget::Allies
               ? b_.repeat({cast})
               : cast,
           topic_of("cast", id.value), "cast " + skill.name});
    }
    add({Kind::Event, kHere, t_.survey.heals ? b_.no(t_.is_down()) : kNever, b_.set(t_.wounds(), 0),
         0, "healing"});
    add({Kind::Event, kHere, kMaybe,
         b_.sequence({t_.review_occupancy(),
                      world_.harm_heroes && !task_.is_alone() ? t_.may_fall() : kNothing}),
         0, "standing about"});
  }

  /// So that a proof can follow which dark rooms the light has been brought to.
  void add_glimpses() {
    // Such a trigger may find its target in the middle of an action, by a light that is soon gone.
    const bool is_fleeting =
        std::any_of(t_.survey.scripts.begin(), t_.survey.scripts.end(), [](const Script& one) {
          return one.trigger != nullptr && one.trigger->pattern.verb.starts_with('!') &&
                 std::holds_alternative<ItemId>(one.trigger->pattern.target);
        });
    for (int room = 0; room < task_.rooms.count() && !is_fleeting; ++room) {
      if (task_.room(room).dark) {
        task_.glimpses[room] = b_.set(b_.variable({Sort::Glimpse, task_.rooms[room].value}), 1);
        add({Kind::Event, room, task_.shines, task_.glimpses[room], 0, "looking about"});
      }
    }
  }

  [[nodiscard]] static bool teaches(const HeroClass& one, SkillId skill) {
    return contains(one.skills, skill) ||
           std::any_of(one.branches.begin(), one.branches.end(),
                       [&](const Branch& branch) { return contains(branch.skills, skill); });
  }

  Code equip_newcomer() {
    return b_.shared({routine_named("newcomer")}, [&] {
      return b_.sequence(
          {b_.set(b_.variable({Sort::Newcomer}), 1), b_.perhaps(t_.give(world_.kit, {}))});
    });
  }

  /// For a hero whom an `arrive` trigger may have moved.
  Code arrive_wherever_led() {
    Codes ways;
    for (int room = 0; room < task_.rooms.count(); ++room) {
      ways.push_back(b_.require(task_.at_rooms[room], t_.arrive(room)));
    }
    return b_.either(ways);
  }

  void add_opening() {
    const int start = t_.index_of(world_.start);
    const Code arrived = t_.fire({verb::kArrive}, Scene::in(start));
    const Code opened =
        b_.sequence({arrived, arrived == kNothing ? t_.arrive(start) : arrive_wherever_led()});
    task_.unbegun = b_.variable({Sort::Unbegun});
    task_.opening = opened == kNothing || task_.is_alone()
                        ? opened
                        : b_.sequence({b_.repeat({equip_newcomer()}), opened});
    add({Kind::Opening, kHere, b_.is_set(task_.unbegun), task_.opening, 0,
         "the start of the game"});
  }

  /// A newcomer brings a kit. Whoever leaves drops everything, whatever its triggers say, and takes
  /// their kit away from whoever has it.
  void add_turnout() {
    if (task_.is_alone()) {
      return;
    }
    const Test unlikely = b_.maybe(kFarFetched);
    add({Kind::Turnout, kHere, unlikely,
         b_.sequence({equip_newcomer(), t_.fire({verb::kArrive}, Scene())}), 0,
         "a new player's joining"});
    add({Kind::Turnout, kHere, unlikely,
         world_.watched_rooms.empty() ? kNothing : t_.fire_changes(false), 0,
         "a player's leaving"});
    for (int token = 0; token < task_.tokens.count(); ++token) {
      if (things_.is_portable(token)) {
        add({Kind::Turnout,
             kHere,
             b_.all({unlikely, things_.held(token)}),
             things_.lay(token, kHere),
             0,
             "a player's leaving",
             nullptr,
             {},
             true});
      }
      if (task_.tokens[token].item && t_.survey.is_lent(task_.tokens[token].item)) {
        add({Kind::Turnout, kHere, unlikely, things_.destroy(token, kAnyRoom), 0,
             "a player's leaving"});
      }
    }
  }

  Translator& t_;
  Builder& b_ = t_.b;
  Task& task_ = t_.task;
  Things& things_ = t_.things;
  const World& world_ = t_.world;
};

}  // namespace

Task task_of(const World& world, Company company) {
  Task task{.world = &world, .company = company};
  for (const auto& [id, room] : world.rooms) {
    task.room_indexes[id] = task.rooms.add(id);
    for (const Exit& exit : room.exits) {
      task.doors.emplace(exit.door, &exit);
    }
  }
  Builder b(task);
  for (int room = 0; room < task.rooms.count(); ++room) {
    task.at_rooms.add(b.is(Task::kRoom, room));
  }
  const Survey survey(world);
  Translator translator(b, survey);
  Operators(translator).add_all();
  task.goal = b.any({b.all({world.win ? translator.holds(*world.win, {}) : kNever,
                            b.is(b.variable({Sort::Waived}), 0)}),
                     task.scripted = b.is_set(b.variable({Sort::Scripted}))});
  for (Operator& op : task.operators) {
    each_write(task, op.code, false, [&](Code site) {
      const Instruction& write = task.instructions[site];
      if (write.kind == Instruction::Kind::Walk) {
        op.leads.push_back(write.value);
      }
      task.variables[write.var].is_clocked |=
          op.kind == Operator::Kind::Wait && write.kind == Instruction::Kind::Add;
    });
  }
  return task;
}

}  // namespace world::planning
