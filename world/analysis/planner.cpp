#include "world/analysis/planner.h"

#include <algorithm>

#include "world/analysis/upkeep.h"
#include "world/play/hash.h"

namespace world {
namespace {

/// How many errands are tried from one state, the nearest first.
constexpr std::size_t kNearestErrands = 4;
constexpr std::size_t kErrandsOfTheThrifty = 8;
/// After this many expansions that get no nearer, other things are tried too.
constexpr int kMostStalls = 6;
constexpr int kMostThriftyStalls = 200;
// What these add to an estimate.
constexpr int kForAThriftyDetour = 2;
constexpr int kForPassingOver = 30;

}  // namespace

Planner::Planner(const Expedition& expedition, Game start, planning::Bans bans)
    : expedition_(expedition), relaxation_(expedition.guide.graph), bans_(std::move(bans)) {
  Trip first{std::move(start)};
  take_stock(expedition_, first);
  add(std::move(first), kRoot);
}

void Planner::prefer(planning::Topic topic) {
  if (topic == 0 || nodes_.empty()) {
    return;
  }
  std::vector<planning::Errand>& errands = nodes_.front().errands;
  if (std::any_of(errands.begin(), errands.end(), [&](const planning::Errand& one) {
        return one.topic == topic && one.is_ready;
      })) {
    std::erase_if(errands, [&](const planning::Errand& one) {
      return one.topic != topic && !one.sheds && !one.is_step;
    });
  }
}

bool Planner::is_novel(const Trip& trip, int deeds) {
  bool is_new = false;
  for (planning::Var var = 0; var < trip.situation.values.count(); ++var) {
    const planning::Variable& one = expedition_.guide.task.variables[var];
    // Where a thing is put down, or how much time is left, is no news.
    const int value = one.is_clocked || one.sort == planning::Variable::Sort::Place
                          ? std::clamp(trip.situation.values[var], -1, 1)
                          : trip.situation.values[var];
    int& least =
        least_deeds_
            .try_emplace(static_cast<std::uint64_t>(var) << 32U | static_cast<std::uint32_t>(value),
                         INT32_MAX)
            .first->second;
    is_new = is_new || deeds < least;
    least = std::min(least, deeds);
  }
  return is_new;
}

void Planner::add(Trip trip, std::size_t parent, bool is_errand) {
  const std::size_t index = nodes_.size();
  if (trip.is_won()) {
    winner_ = index;
    nodes_.push_back({std::move(trip), parent});
    return;
  }
  std::uint64_t key = hash_of({trip.progress, expedition_.guide.switches_of(trip.situation)});
  for (const auto& [id, hero] : trip.game.heroes) {
    key += hash_of({id.value, hero.room.value});
  }
  const auto [seen, is_new] = least_burnt_.try_emplace(key, trip.burnt);
  if (trip.is_lost() || (!is_new && (!expedition_.is_thrifty || seen->second <= trip.burnt))) {
    return;
  }
  seen->second = trip.burnt;
  expedition_.work += static_cast<std::size_t>(relaxation_.graph.nodes.count()) / 2;
  if (!relaxation_.explore(trip.situation, bans_)) {
    return;
  }
  planning::Estimate left = estimate(relaxation_);
  // A tour goes down most ways and back up them.
  const int tour = 2 * left.steps;
  const int strength =
      expedition_.relevance.has_foes() ? strength_of({expedition_.world, trip.game}) : 0;
  const int detours = parent == kRoot || left.deeds < nodes_[parent].deeds
                          ? 0
                          : nodes_[parent].detours + (is_errand && !expedition_.is_thrifty ? 0 : 1);
  // The order of what costs nothing seldom matters, so one is tried before all the rest.
  const bool is_passed_over = parent != kRoot && nodes_[parent].has_free_gain;
  if (parent != kRoot && expedition_.is_thrifty && detours == 0 && trip.acts.size() == 1 &&
      trip.burnt == nodes_[parent].trip.burnt) {
    nodes_[parent].has_free_gain = true;
  }
  const int far = left.deeds + (expedition_.is_thrifty ? kForAThriftyDetour : 1) * detours +
                  (is_passed_over ? kForPassingOver : 0);
  const Rank rank = expedition_.is_thrifty
                        ? Rank{trip.burnt + tour + far, left.deeds, trip.length, index}
                        : Rank{far, -strength, trip.length + tour, index};
  if (left.deeds < nearest_) {
    stalls_ = 0;
    nearest_ = left.deeds;
    lacking_ = std::move(left.facts);
  }
  queues_[kErrands].push(rank);
  if (is_novel(trip, left.deeds)) {
    queues_[kNovel].push(rank);
  }
  constexpr std::size_t kBytesOfAPart = 500;
  bytes_ += kBytesOfAPart * (4 + trip.game.rooms.size() + trip.game.containers.size() +
                             trip.game.outlines.size() + trip.acts.size() / 3);
  nodes_.push_back({std::move(trip), parent, std::move(left.errands), rank, left.deeds, detours});
}

std::vector<std::vector<HeroId>> Planner::bands_of(const Game& game) const {
  const State state{expedition_.world, game};
  std::vector<std::vector<HeroId>> bands;
  for (const HeroId id : players_of(game)) {
    std::vector<HeroId> together = state.companions(id);
    std::stable_partition(together.begin(), together.end(), [&](HeroId one) { return one == id; });
    const bool is_free = state.party_mode(id) == PartyMode::Free;
    if (is_free && together.size() > 1) {
      bands.push_back({id});
    }
    if (is_free ? id == *std::min_element(together.begin(), together.end()) : leads(state, id)) {
      bands.push_back(std::move(together));
    }
  }
  return bands;
}

void Planner::expand(Queue queue) {
  const std::size_t index = std::get<3>(queues_.at(queue).top());
  queues_.at(queue).pop();
  const bool runs_errands = queue != kAnything;
  if (runs_errands && std::exchange(nodes_[index].has_run_errands, true)) {
    return;
  }
  ++stalls_;
  if (runs_errands) {
    queues_[kAnything].push(nodes_[index].rank);
  }
  for (const std::vector<HeroId>& band : bands_of(nodes_[index].trip.game)) {
    for (Trip& trip : outings(expedition_, nodes_[index].trip, band,
                              runs_errands ? &nodes_[index].errands : nullptr,
                              expedition_.is_thrifty ? kErrandsOfTheThrifty : kNearestErrands)) {
      add(std::move(trip), index, runs_errands);
      if (has_won()) {
        return;
      }
    }
  }
}

void Planner::advance(std::size_t work) {
  for (const std::size_t end = expedition_.work + work; expedition_.work < end && !is_done();) {
    const int stalled = stalls_ - (expedition_.is_thrifty ? kMostThriftyStalls : kMostStalls);
    const Queue wanted = stalled < 0        ? kErrands
                         : stalled % 8 == 0 ? kAnything
                         : stalled % 2 == 1 ? kNovel
                                            : kErrands;
    expand(!queues_.at(wanted).empty()  ? wanted
           : !queues_[kErrands].empty() ? kErrands
                                        : kAnything);
  }
}

std::vector<std::pair<Acts, std::size_t>> Planner::outings_made() const {
  std::vector<std::pair<Acts, std::size_t>> made;
  for (std::size_t node = winner_.value_or(kRoot); node != kRoot; node = nodes_[node].parent) {
    made.emplace_back(nodes_[node].trip.acts, nodes_[node].trip.deed);
  }
  std::reverse(made.begin(), made.end());
  return made;
}

planning::Suspects Planner::suspects() const {
  const planning::Task& task = relaxation_.task;
  planning::Suspects suspects;
  for (const int fact : lacking_) {
    if (const planning::Var var = task.formulas[relaxation_.graph.nodes[fact].fact].var;
        var > planning::Task::kWon) {
      suspects.insert(subject_of(task, var));
    }
  }
  return suspects;
}

Acts Planner::acts() const {
  Acts all;
  for (const auto& [acts, deed] : outings_made()) {
    all.insert(all.end(), acts.begin(), acts.end());
  }
  return all;
}

}  // namespace world
