#include <algorithm>
#include <set>

#include "world/analysis/planning/operators/operators.h"
#include "world/model/contains.h"

namespace world::planning {
namespace {

class HeroOperators : public Operators {
 public:
  using Operators::Operators;

  void add_all() {
    add_heroes();
    add_glimpses();
    add_turnout();
    add_opening();
  }

 private:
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
};

}  // namespace

void add_hero_operators(Translator& translator) { HeroOperators(translator).add_all(); }

}  // namespace world::planning
