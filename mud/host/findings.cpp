#include "mud/host/findings.h"

#include <algorithm>
#include <tuple>

#include "mud/host/phrasing.h"
#include "mud/host/typed_game.h"
#include "world/analysis/facts.h"

namespace mud {

namespace {

using WorldPointer = std::shared_ptr<const world::World>;
using Walkthrough = Findings::Walkthrough;

/// A world's own walkthrough says that it can be won, so the solver need not try as hard.
constexpr int kLessForASecondProof = 2;

/// Notes its rooms, and returns whether it wins.
bool play_through(const WorldPointer& world, const Library& library, Walkthrough& walkthrough) {
  TypedGame typed(world, library, walkthrough.seed, walkthrough.classes.size());
  for (const Walkthrough::Line& line : walkthrough.lines) {
    typed.type(line.hero, line.command);
  }
  walkthrough.rooms = typed.rooms();
  return typed.game().progress.outcome == world::Outcome::Victory;
}

/// For each act, adds the first line that changes the game just as the act does. False if some act
/// has no such line.
bool put_in_words(const WorldPointer& world, const Library& library, const world::Acts& acts,
                  Walkthrough& walkthrough) {
  const world::Relevance relevance(*world);
  const auto summary = [&](const world::Game& game) {
    std::vector<std::uint64_t> facts = facts_of({*world, game}, relevance);
    std::sort(facts.begin(), facts.end());
    for (const auto& [id, hero] : game.heroes) {
      facts.push_back(hero.room.value);
    }
    return std::tuple(facts, game.progress.dice.state, game.progress.clock, game.progress.serial);
  };
  TypedGame typed(world, library, walkthrough.seed, walkthrough.classes.size());
  world::Game& game = typed.game();
  for (const world::Act& act : acts) {
    const std::size_t hero = act.hero.value - world::kLoneHero.value;
    const world::Game before = game;
    world::Game after = game;
    play(*world, after, act);
    const auto expected = summary(after);
    const std::vector<std::string> lines = phrasings({*world, before}, act.order);
    const auto line = std::find_if(lines.begin(), lines.end(), [&](const std::string& one) {
      game = before;
      typed.type(hero, one);
      return summary(game) == expected;
    });
    if (line == lines.end()) {
      return false;
    }
    walkthrough.lines.push_back({hero, *line});
  }
  return true;
}

std::optional<Walkthrough> own_walkthrough(const WorldPointer& world, const Library& library) {
  Walkthrough own{
      {world::ClassId()}, {}, static_cast<std::uint64_t>(world->walkthrough_seed), true};
  for (const std::string& command : world->walkthrough) {
    own.lines.push_back({0, command});
  }
  return !own.lines.empty() && play_through(world, library, own) ? std::optional(own)
                                                                 : std::nullopt;
}

}  // namespace

Findings investigate(const WorldPointer& world, const Library& library, world::Budget budget) {
  const std::optional<Walkthrough> own = own_walkthrough(world, library);
  if (own) {
    budget.time /= kLessForASecondProof;
    budget.dead_ends = false;
  }
  const world::Solution solution = solve(*world, budget);
  Findings findings{.verdict = solution.verdict,
                    .reason = solution.reason,
                    .losers = solution.losers,
                    .needs_party = solution.needs_party,
                    .complete = solution.complete,
                    .own_walkthrough_lost = !own && !world->walkthrough.empty()};
  for (const world::Win& win : solution.wins) {
    const WorldPointer played = win.walkover ? win.walkover : world;
    Walkthrough walkthrough{win.classes, {}, win.seed, win.dice_matter, win.fights_assumed};
    if (put_in_words(played, library, win.acts, walkthrough) &&
        play_through(played, library, walkthrough)) {
      findings.walkthroughs.push_back(std::move(walkthrough));
    }
  }
  if (own) {
    return {
        .verdict = world::Verdict::Winnable,
        .walkthroughs = solution.heroes() == 1 ? findings.walkthroughs : std::vector<Walkthrough>(),
        .losers = solution.heroes() == 1 ? solution.losers : decltype(solution.losers)(),
        .own = own};
  }
  if (findings.walkthroughs.empty() && !solution.wins.empty()) {
    return {.reason =
                "the rules allow a win, but no commands were found that play it; are two things "
                "named alike, or an action named like a verb?"};
  }
  for (const world::DeadEnd& dead_end : solution.dead_ends) {
    Walkthrough way{{world::ClassId()}, {}, dead_end.seed};
    if (put_in_words(world, library, dead_end.acts, way)) {
      play_through(world, library, way);
      findings.dead_ends.push_back({way.commands(), way.seed, dead_end.reason, way.rooms});
    }
  }
  return findings;
}

}  // namespace mud
