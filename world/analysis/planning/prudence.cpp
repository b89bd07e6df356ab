// A plan that ignores losses would walk into every trap. These steer it round them.

#include "world/analysis/planning/translator.h"

namespace world::planning {
namespace {

bool leads_to_loss(const World& world, const EffectFootprint& does) {
  bool leads = false;
  if (world.lose) {
    each_read(world, *world.lose, [&](const Read& read, bool positive) {
      leads = leads || (read.id != 0 && (positive ? does.raises(read.subject, read.id)
                                                  : does.lowers(read.subject, read.id)));
    });
  }
  return leads;
}

}  // namespace

Test Translator::preferably(Test test) {
  return test == kNever || test == kMaybe ? kAlways : b.any({test, b.price(kRash)});
}

Test Translator::harms(const Effects& effects, const Scene& scene, bool is_event) {
  Tests ways;
  for (const Effect& effect : effects) {
    const EffectFootprint does = footprint_of(effect);
    const auto* hurt = std::get_if<effect::Hurt>(&effect.what);
    if (does.choice != nullptr) {
      const Test chosen = holds(does.choice->condition, scene);
      ways.push_back(b.all({chosen, harms(does.choice->then, scene, is_event)}));
      ways.push_back(b.all({b.no(chosen), harms(does.choice->otherwise, scene, is_event)}));
    } else if ((hurt != nullptr && hurt->roll.most() * 2 >= world.hero.hp &&
                effect.applies_to != EffectTarget::Self &&
                effect.applies_to != EffectTarget::Enemy &&
                effect.applies_to != EffectTarget::Enemies) ||
               (is_event ? does.raises(Subject::HeroInRoom) : survey.is_setback(does)) ||
               leads_to_loss(world, does)) {
      return kAlways;
    }
  }
  return b.any(ways);
}

Test Translator::is_prudent(const Stimulus& stimulus, const Scene& scene) {
  Tests dangers;
  for (const Match& match : matching(stimulus, scene)) {
    const bool is_event = stimulus.verb.starts_with('!') && stimulus.verb != verb::kSay;
    const Test harm = match.trigger->pattern.target.index() == 0 || is_event
                          ? harms(match.trigger->effects, scene, is_event)
                          : kNever;
    dangers.push_back(b.all({b.surely(match.applies), match.holds, harm}));
  }
  return preferably(b.no(b.any(dangers)));
}

Test Translator::is_prudent_to_enter(int room) {
  Tests tests{is_prudent({verb::kEnter}, Scene::in(room)),
              is_prudent({verb::kTimer}, Scene::in(room))};
  for (const Creature& creature : task.room(room).creatures) {
    const CreatureKind& kind = world.kind(creature);
    for (const int token : things.of(creature.kind)) {
      if (task.tokens[token].placed == creature.id && task.tokens[token].home == room) {
        tests.push_back(b.any({b.no(things.exists(token)),
                               b.all({is_prudent({verb::kGreet}, Scene::in(room, token)),
                                      kind.aggressive ? is_prudent_to_fight(kind) : kAlways})}));
      }
    }
  }
  return b.all(tests);
}

Test Translator::is_prudent_to_fight(const CreatureKind& kind) {
  Tests armed;
  for (const auto& [id, tokens] : task.items) {
    for (const int token :
         survey.is_wanted_against(world.items.at(id), kind) ? tokens : std::vector<int>()) {
      armed.push_back(things.is_plenty(token) ? kNever : things.held(token));
    }
  }
  return preferably(b.any(armed));
}

}  // namespace world::planning
