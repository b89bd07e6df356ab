#include "world/analysis/venture.h"

#include <fmt/core.h>

#include <algorithm>

#include "world/load/report.h"
#include "world/model/contains.h"

namespace world {
namespace {

/// How many seeds are planned with, and how many a finished route is tried with.
constexpr std::uint64_t kSeedsPlanned = 30;
constexpr std::uint64_t kSeedsTried = 100;
/// In a larger world, a search of every state seldom comes to an end.
constexpr int kFewRooms = 16;
/// In a larger one still, it takes long to set up a proof.
constexpr int kManyRooms = 100;
// The rounds that a party may go without getting nearer to a win.
constexpr int kPatienceWithTwo = 3;
constexpr int kPatienceWithMore = 1;
constexpr int kMostHopefulRounds = 5;

}  // namespace

planning::Situation opening_of(Workbench& bench, const Guide& guide, const LineUp& line_up) {
  Playthrough start(bench.unopened(), 1, line_up.size());
  // A class is chosen after the opening, which may test for it or for its kit.
  if (guide.task.opening == planning::kNothing) {
    choose_classes(start, line_up);
  }
  planning::Situation situation = guide.reader.read(start.game);
  situation.values[guide.task.unbegun] = 1;
  return situation;
}

Venture::Venture(Workbench& bench, LineUp heroes)
    : line_up(std::move(heroes)),
      bench_(bench),
      guide_(bench.guide(line_up.size())),
      prover_(guide_.graph, opening_of(bench, guide_, line_up), false) {
  loss = prover_.reason();
}

void Venture::add_attempt(std::uint64_t seed, bool is_thrifty, bool is_walkover) {
  const World& world = is_walkover ? *walkover_->world : bench_.world;
  Playthrough start(world, seed, line_up.size());
  choose_classes(start, line_up);
  attempts_.push_back({Planner({world, guide_, bench_.relevance, is_thrifty, 0, start.touched},
                               std::move(start.game), prover_.bans()),
                       seed, is_walkover});
}

void Venture::add_attempts() {
  const bool has_luck = std::any_of(attempts_.begin(), attempts_.end(), [](const Attempt& one) {
    return one.planner.expedition().touched.used_dice || !one.planner.expedition().killers.empty();
  });
  const bool is_idle = std::all_of(attempts_.begin(), attempts_.end(),
                                   [](const Attempt& one) { return one.planner.is_done(); });
  if (rounds_ == 1 && !bench_.world.encounters.empty()) {
    walkover_ = with_fights_won(bench_.world, line_up);
  }
  if (rounds_ == 1 && !guide_.fuels.empty()) {
    add_attempt(1, true);
  }
  if (walkover_ && !walkover_->encounters.empty() && !win && rounds_ % 3 == 1) {
    add_attempt(static_cast<std::uint64_t>(rounds_), false, true);
  }
  // A small world is soon tried with many seeds.
  for (std::uint64_t more = is_idle            ? seeds_ + 1
                            : rounds_ % 2 == 0 ? 1
                                               : 0;
       more > 0 && seeds_ < (has_luck ? kSeedsPlanned : 1); --more) {
    ++seeds_;
    add_attempt(seeds_, seeds_ % 2 == 1 && seeds_ > 1 && !guide_.fuels.empty());
  }
}

bool Venture::accept(const Playthrough& played, std::uint64_t seed) {
  if (!played.is_won()) {
    return false;
  }
  win = Win{line_up, played.acts, seed, played.fought || played.touched.used_dice};
  for (const CreatureId foe :
       played.world != &bench_.world ? played.killed : std::vector<CreatureId>()) {
    const std::string* key = find_in(walkover_->encounters, foe);
    if (key != nullptr && !contains(win->fights_assumed, *key)) {
      win->fights_assumed.push_back(*key);
    }
  }
  win->walkover = played.world != &bench_.world ? walkover_->world : nullptr;
  return true;
}

void Venture::plan(std::size_t work) {
  const auto is_of_use = [&](const Attempt& one) {
    return !one.planner.is_done() && !(win && one.is_walkover);
  };
  const auto count =
      static_cast<std::size_t>(std::count_if(attempts_.begin(), attempts_.end(), is_of_use));
  for (Attempt& attempt : attempts_) {
    if (is_of_use(attempt)) {
      attempt.planner.advance(attempt.is_walkover
                                  ? work * 4
                                  : work * (attempt.planner.expedition().is_thrifty ? 4 : 2) /
                                        (count + 1));
    }
    if (!attempt.planner.has_won() || (win && attempt.is_walkover)) {
      continue;
    }
    Playthrough played(attempt.planner.expedition().world, attempt.seed, line_up.size());
    choose_classes(played, line_up);
    for (const Act& act : attempt.planner.acts()) {
      played.play(act);
    }
    if (accept(played, attempt.seed) && !attempt.is_walkover) {
      return;
    }
  }
}

std::string_view Venture::beyond_the_search() const {
  return prover_.is_scripted() ? "a script" : bench_.relevance.beyond_proof();
}

void Venture::search(std::size_t work) {
  if (!search_) {
    space_.emplace(std::vector{&bench_.lucky(), &bench_.unlucky()}, bench_.relevance);
    search_.emplace(*space_, space_->starts(line_up), known_);
  } else if (search_->is_done()) {
    return;
  }
  // Once dice have been rolled it can prove nothing, and is only a last hope.
  search_->advance(space_->used_dice ? work / 4 : work);
  for (std::uint64_t seed = 1; search_->route() && seed <= kSeedsTried; ++seed) {
    Playthrough played(bench_.world, seed, line_up.size());
    choose_classes(played, line_up);
    follow(played, bench_.relevance, *search_->route(), true);
    if (accept(played, seed)) {
      return;
    }
  }
  // A party has more ways to fight, and to change its leader, than are tried.
  const bool is_exact = beyond_the_search().empty() && !space_->used_dice && !space_->overloaded &&
                        (bench_.world.flee_chance == 100 || !space_->fought) &&
                        (line_up.size() == 1 || (!space_->fought && bench_.world.allows_split &&
                                                 !bench_.world.harm_heroes));
  if (search_->is_done() && !search_->route() && is_exact) {
    loss = why_exhausted();
  }
}

void Venture::advance(std::size_t work) {
  if (is_done()) {
    return;
  }
  add_attempts();
  plan(work);
  for (const Attempt& attempt : attempts_) {
    if (attempt.planner.nearest() < nearest_) {
      nearest_ = attempt.planner.nearest();
      last_gain_ = rounds_;
    }
  }
  // While a plan is coming on, a proof is likely to be wasted.
  const bool is_stuck = !win && (last_gain_ < rounds_ || rounds_ > kMostHopefulRounds);
  if (is_stuck || (!win && rounds_ > 0 && guide_.task.rooms.count() < kManyRooms)) {
    prover_.suspect(suspects());
    prover_.advance(is_stuck ? work * 2 : work / 2);
    loss = prover_.reason();
  }
  if (is_stuck && !loss) {
    search(work / (guide_.task.rooms.count() > kFewRooms ? 8 : 2));
  }
  ++rounds_;
}

bool Venture::is_done() const {
  // A party has too many states to wait for the last of them.
  const int patience = line_up.size() == 2 ? kPatienceWithTwo : kPatienceWithMore;
  // A world's own walkthrough speaks for its fights.
  if (loss || (win && (!win->walkover || !bench_.world.walkthrough.empty())) ||
      (line_up.size() > 1 && rounds_ > last_gain_ + patience)) {
    return true;
  }
  const bool has_luck = space_ && (space_->used_dice || space_->fought);
  return rounds_ > 1 && (win || (prover_.is_done() && search_ && search_->is_done())) &&
         (!has_luck || seeds_ >= kSeedsPlanned || rounds_ > 8) &&
         std::all_of(attempts_.begin(), attempts_.end(), [&](const Attempt& one) {
           return one.planner.is_done() || (win && one.is_walkover);
         });
}

planning::Suspects Venture::suspects() const {
  return attempts_.empty() ? planning::Suspects() : attempts_.front().planner.suspects();
}

std::size_t Venture::states() const {
  std::size_t states = search_ ? search_->states() : 0;
  for (const Attempt& attempt : attempts_) {
    states += attempt.planner.states();
  }
  return states;
}

std::size_t Venture::bytes() const {
  std::size_t bytes = search_ ? search_->bytes() : 0;
  for (const Attempt& attempt : attempts_) {
    bytes += attempt.planner.bytes();
  }
  return bytes;
}

std::string Venture::why_exhausted() const {
  const std::map<CreatureId, int>& killers = attempts_.front().planner.expedition().killers;
  const auto worst =
      std::max_element(killers.begin(), killers.end(),
                       [](const auto& a, const auto& b) { return a.second < b.second; });
  if (worst != killers.end()) {
    return "no way of playing wins, even with the first blow in every fight; the hero falls most "
           "often to " +
           quote(bench_.world.creatures.at(worst->first).key);
  }
  const bool has_hand_items =
      std::any_of(bench_.world.items.begin(), bench_.world.items.end(), [&](const auto& item) {
        return item.second.carry == Carry::Hand && bench_.relevance.matters(item.first);
      });
  return std::string("no order of doing things wins") +
         (has_hand_items ? "; mind that a hand holds one thing" : "");
}

std::string Venture::why_unknown(const std::string& spent) const {
  if (!beyond_the_search().empty()) {
    return fmt::format(
        "no win was found{}{}, but {} could make one; give the world a 'walkthrough'",
        spent.empty() ? "" : " within ", spent, beyond_the_search());
  }
  if (!is_done()) {
    return "the search ran out of its budget of " + spent;
  }
  return space_ && space_->overloaded
             ? "the hero comes to carry all that they can, and not every way of making room was "
               "tried"
             : "only the dice stand in the way: it was not won with any seed that was tried";
}

}  // namespace world
