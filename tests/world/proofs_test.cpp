// The solver against play that knows nothing of it, in worlds that use all that a world can.

#include <gmock/gmock.h>

#include <set>

#include "tests/support/files.h"
#include "tests/support/plain_search.h"
#include "tests/support/random_play.h"
#include "tests/support/random_world.h"
#include "world/analysis/scripts.h"
#include "world/analysis/venture.h"
#include "world/load/load.h"

namespace test {
namespace {

using namespace world;

/// Null for the few that are not worlds at all.
std::shared_ptr<const World> world_from(std::uint64_t seed) {
  return load_world("random", {{"random.json", random_world(seed)}}).world;
}

std::uint64_t seeds_a_shard(std::uint64_t usual) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe)
  const char* asked = std::getenv("RUSHLIGHT_PROOF_SEEDS");
  return asked != nullptr ? std::stoull(asked) : is_sanitized() ? usual / 8 : usual;
}

template <class... Kinds>
std::size_t alternatives_of(const std::variant<Kinds...>& /*any*/) {
  return sizeof...(Kinds);
}

TEST(Solver, IsTriedOnRandomWorldsThatUseEveryConditionAndEffect) {
  std::set<std::size_t> tests;
  std::set<std::size_t> effects;
  const std::function<void(const Condition&)> note = [&](const Condition& condition) {
    tests.insert(condition.test.index());
    for (const Condition& part :
         parts_of(condition) != nullptr ? *parts_of(condition) : std::vector<Condition>()) {
      note(part);
    }
  };
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const std::shared_ptr<const World> world = world_from(seed);
    for (const Script& script : world ? scripts_of(*world) : std::vector<Script>()) {
      note(script.condition != nullptr ? *script.condition : Condition());
      each_effect(*script.effects, [&](const Effect& effect, const EffectFootprint& /*does*/) {
        effects.insert(effect.what.index());
      });
    }
  }
  EXPECT_EQ(tests.size(), alternatives_of(decltype(Condition::test)()));
  // All but the one that runs Lua, which puts an end to any proof.
  EXPECT_EQ(effects.size(), alternatives_of(decltype(Effect::what)()) - 1);
}

class Proofs : public testing::TestWithParam<std::uint64_t> {
 protected:
  static constexpr std::uint64_t kBetweenShards = 1'000'000;
};

TEST_P(Proofs, NeverRuleOutWhatBlindPlayBringsAbout) {
  std::uint64_t goals = 0;
  for (std::uint64_t count = 0; count < seeds_a_shard(24); ++count) {
    const std::uint64_t seed = GetParam() * kBetweenShards + count;
    const std::shared_ptr<const World> world = world_from(seed);
    for (int heroes = 1; world && heroes <= 3; ++heroes) {
      const RandomPlay played =
          play_at_random(*world, seed * 3 + static_cast<std::uint64_t>(heroes), heroes);
      if (!played.goal) {
        continue;
      }
      World aimed = *world;
      aimed.win = played.goal;
      Workbench bench(aimed);
      const Guide& guide = bench.guide(static_cast<std::size_t>(heroes));
      planning::Prover prover(guide.graph, opening_of(bench, guide, {ClassId()}), heroes > 1);
      prover.advance(1'000'000);
      EXPECT_EQ(prover.reason().value_or(""), "")
          << "seed " << seed << ", heroes " << heroes << "\n"
          << random_world(seed) << played.log;
      ++goals;
    }
  }
  EXPECT_GT(goals, seeds_a_shard(24));
}

TEST_P(Proofs, AgreeWithASearchOfEveryState) {
  std::set<Verdict> verdicts;
  for (std::uint64_t count = 0; count < seeds_a_shard(24); ++count) {
    const std::uint64_t seed = GetParam() * kBetweenShards + count;
    const std::shared_ptr<const World> world = world_from(seed);
    if (!world) {
      continue;
    }
    SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + random_world(seed));
    const Solution solution =
        solve(*world, {.states = 2000, .time = std::chrono::hours(1), .dead_ends = false});
    verdicts.insert(solution.verdict);
    for (const std::size_t heroes : {1U, 2U}) {
      const PlainSearch plain(*world, static_cast<int>(heroes), 150);
      const bool is_ruled_out =
          solution.verdict == Verdict::Unwinnable ||
          (solution.needs_party && heroes < std::max<std::size_t>(2, solution.heroes()));
      EXPECT_FALSE(plain.has_won() && is_ruled_out)
          << heroes << " can win, but " << solution.reason;
      EXPECT_FALSE(plain.is_exact() && !plain.has_won() && solution.heroes() == heroes);
    }
  }
  EXPECT_THAT(verdicts, testing::IsSupersetOf({Verdict::Winnable, Verdict::Unwinnable}));
}

INSTANTIATE_TEST_SUITE_P(Solver, Proofs, testing::Values(0, 1, 2));

}  // namespace
}  // namespace test
