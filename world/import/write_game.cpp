#include <array>

#include "world/import/writing.h"

namespace world::diku {
namespace {

/// The banner and the sword that ROM and Merc hand to each newcomer.
constexpr std::array<std::pair<const char*, const char*>, 2> kSchoolKit{
    {{"3716", "light"}, {"3702", "weapon"}}};

JsonBuilder hero_of(const Writing& writing) {
  JsonBuilder hero = JsonBuilder::object()
                         .set("stats", JsonBuilder::object()
                                           .set("hp", 40)
                                           .set("damage", "1d2")
                                           .set("type", "blunt")
                                           .set("strength", 2)
                                           .set("evasion", 35))
                         .set("per-level", JsonBuilder::object()
                                               .set("hp", 12)
                                               .set("strength", 1)
                                               .set("accuracy", 2)
                                               .set("evasion", 1))
                         .set("gold", writing.areas.dialect >= Dialect::Merc ? 500 : 200);
  JsonBuilder kit = JsonBuilder::list();
  for (const auto& [vnum, sort] : kSchoolKit) {
    const Object* object = writing.areas.objects.find(vnum);
    if (writing.areas.dialect >= Dialect::Merc && object != nullptr && object->sort == sort &&
        has_bit(object->wear, 0)) {
      kit.add(object_id(vnum));
    }
  }
  return hero.set_any("items", std::move(kit));
}

}  // namespace

JsonBuilder game_section(const Writing& writing, std::string_view dialect) {
  JsonBuilder experience = JsonBuilder::list();
  for (int level = 1, total = 0; level < kHighestLevel; ++level) {
    total += (level + 4) * experience_for(level);
    experience.add(total);
  }
  const Zone& first = writing.areas.zones.at(writing.start.zone);
  JsonBuilder game = JsonBuilder::object();
  // A world of many zones goes by its folder's name, and not by that of the zone it starts in.
  if (writing.areas.zones.size() == 1) {
    game.set("title", writing.title(first.name, first.id));
  }
  return std::move(game)
      .set("summary", "A world from " + std::string(dialect) + ". `areas` names its builders.")
      .set("intro",
           "After a fight, `loot` the corpse and `rest` to heal. Levels come by themselves, with "
           "nothing to train or practise. `recall` brings you back here.")
      .set("mode", "shared")
      .set("start", writing.start.vnum)
      .flag("recall", true)
      .set("round-seconds", 2)
      .set("rest-hp", 10)
      .set("flee-chance", 75)
      .set("hero", hero_of(writing))
      .set("experience", std::move(experience.on_one_line()))
      .set("intended", JsonBuilder::list_of({"unreachable", "one-way", "twisted", "no-key",
                                             "never-fires", "alike", "placeholder"}));
}

}  // namespace world::diku
