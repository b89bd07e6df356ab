#include "world/generate/tuning.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "world/analysis/balance.h"

namespace world::generate {
namespace {

constexpr std::uint64_t kSimulationSeed = 1;
constexpr int kMightStep = 8;

enum class Finding : std::uint8_t { Fair, TooWeak, TooStrong };

/// Too strong if any party wins too seldom, and too weak if any comes out of it too well.
Finding judge(const World& world, const Encounter& encounter, const Tree& role) {
  std::vector<std::vector<ClassId>> parties;
  parties.reserve(world.class_order.size() + 1);
  for (const ClassId id : world.class_order) {
    parties.push_back({id});
  }
  if (role.find("parties") != nullptr) {
    parties.push_back(world.class_order);
  }
  const int runs = role.number_at("runs");
  Finding finding = Finding::Fair;
  for (const std::vector<ClassId>& party : parties) {
    const Balance balance = simulate(world, encounter, party, runs, kSimulationSeed);
    if (balance.wins * 100 < role.number_at("least-wins") * runs) {
      return Finding::TooStrong;
    }
    if (std::lround(balance.health * 100) > role.number_at("most-health-left")) {
      finding = Finding::TooWeak;
    }
  }
  return finding;
}

}  // namespace

void write_strengths(Manuscript& manuscript) {
  for (const Foe& foe : manuscript.foes) {
    const auto scaled = [&](const char* key, int might) {
      const std::int64_t product =
          std::int64_t{foe.level->number_at(key)} * foe.role->number_at(key) * might;
      return static_cast<int>(std::max<std::int64_t>(1, (product + 5000) / 10'000));
    };
    // A level gives twice the mean blow, so that a blow can grow by halves.
    const int twice = std::max(2, scaled("damage", foe.might));
    const int least = std::max(1, (twice + 1) / 4);
    Tree& npc = manuscript.files[foe.file]["npcs"][foe.id];
    npc["stats"]["hp"].merge(scaled("hp", foe.might));
    npc["stats"]["damage"].merge(twice == 2 ? Tree(1)
                                            : Tree(fmt::format("{}-{}", least, twice - least)));
    npc["xp"].merge(scaled("xp", 100));
  }
}

bool Tuner::accepts(const World& world, Manuscript& manuscript) {
  bool is_fair = true;
  for (Foe& foe : manuscript.foes) {
    Range& range = ranges_[foe.id];
    const auto encounter =
        std::find_if(world.encounters.begin(), world.encounters.end(),
                     [&](const Encounter& one) { return one.key == foe.encounter; });
    if (range.is_settled || encounter == world.encounters.end()) {
      continue;
    }
    const Finding finding = judge(world, *encounter, *foe.role);
    range.is_settled = finding == Finding::Fair;
    if (range.is_settled) {
      continue;
    }
    is_fair = false;
    (finding == Finding::TooWeak ? range.too_weak : range.too_strong) = foe.might;
    if (range.too_strong - range.too_weak < 2) {
      manuscript.files[foe.file]["npcs"][foe.id].fail("no strength makes " + quote(foe.id) +
                                                      " a fair fight for every class");
    }
    const int middle = (range.too_weak + range.too_strong) / 2;
    foe.might = std::clamp(middle, foe.might - kMightStep, foe.might + kMightStep);
  }
  return is_fair;
}

}  // namespace world::generate
