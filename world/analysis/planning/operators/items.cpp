#include "world/analysis/needed.h"
#include "world/analysis/planning/operators/operators.h"

namespace world::planning {
namespace {

constexpr auto number_of(OpenState state) { return static_cast<int>(state); }

class ItemOperators : public Operators {
 public:
  using Operators::Operators;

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

 private:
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
};

}  // namespace

void add_item_operators(Translator& translator, int token) {
  ItemOperators(translator).add_item(token);
}

}  // namespace world::planning
