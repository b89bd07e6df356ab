// The hero's skills, and whether they rest or leave their turns to the server.

#include <algorithm>
#include <array>

#include "mud/features/gmcp/play.h"
#include "mud/realm/player.h"
#include "mud/view/hero_view.h"
#include "world/model/contains.h"
#include "world/play/advancement.h"
#include "world/play/attributes.h"
#include "world/play/skills.h"

namespace mud {
namespace {

constexpr std::size_t kMostSkillsSent = 100;  ///< In each of the two lists.

/// Leaves the skill's object open.
void begin_skill(const Reader& reader, world::SkillId id, Message& message) {
  constexpr std::array<std::string_view, 5> kTargets{"enemy", "enemies", "self", "ally", "allies"};
  const world::Skill& skill = reader.state.world.skills.at(id);
  message.object().text("id", skill.key).text("name", reader.title(skill.name));
  message.text("summary", skill.summary.empty() && skill.passive
                              ? describe_bonus(reader, *skill.passive)
                              : reader.prose(skill.summary));
  message.text("target",
               skill.passive ? "passive" : kTargets.at(static_cast<std::size_t>(skill.reach)));
  message.number("cost", skill.cost);
}

void write_unlearnt(const Viewpoint& view, const world::HeroClass& hero_class,
                    const std::vector<world::SkillId>& known, Message& message) {
  const world::State& state = view.reader.state;
  std::size_t sent = 0;
  for (const world::Branch& branch : hero_class.branches) {
    for (const world::SkillId id : branch.skills) {
      if (!world::contains(known, id) && ++sent <= kMostSkillsSent) {
        begin_skill(view.reader, id, message);
        message.text("branch", view.reader.title(branch.name));
        message.number("level", state.world.skills.at(id).level);
        message.flag("ready", !why_cannot_learn(state, view.player.id, id)).end();
      }
    }
  }
}

}  // namespace

void write_play_skills(const Viewpoint& view, Message& message) {
  const world::State& state = view.reader.state;
  const world::HeroId self = view.player.id;
  const world::HeroClass* hero_class = class_of(state, self);
  const std::vector<world::SkillId> known = skills_of(state, {}, self);
  message.number("points", hero_class != nullptr ? skill_points(state, self) : 0).array("known");
  for (const world::SkillId id : std::span(known).first(std::min(known.size(), kMostSkillsSent))) {
    const int* wait = world::find_in(state.hero(self).combat.cooldowns, id);
    begin_skill(view.reader, id, message);
    message.number("wait", wait != nullptr ? *wait : 0);
    message.flag("ready", !why_cannot_cast(state, view.room(), self, id)).end();
  }
  message.end().array("unlearnt");
  if (hero_class != nullptr) {
    write_unlearnt(view, *hero_class, known, message);
  }
}

void write_play_stance(const Viewpoint& view, Message& message) {
  const world::World& world = view.reader.state.world;
  const world::Hero& hero = view.reader.state.hero(view.player.id);
  const bool tired =
      (world.rest_hp > 0 && hero.wounds > 0) || (world.rest_mana > 0 && hero.combat.mana_spent > 0);
  message.flag("auto", hero.automatic).flag("resting", hero.resting).flag("tired", tired);
}

}  // namespace mud
