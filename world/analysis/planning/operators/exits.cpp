#include <algorithm>

#include "world/analysis/planning/operators/operators.h"
#include "world/analysis/wording.h"

namespace world::planning {
namespace {

class ExitOperators : public Operators {
 public:
  using Operators::Operators;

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

 private:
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
};

}  // namespace

void add_exit_operators(Translator& translator, int room, const Exit& exit) {
  ExitOperators(translator).add_exit(room, exit);
}

}  // namespace world::planning
