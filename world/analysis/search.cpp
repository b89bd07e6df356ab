#include "world/analysis/search.h"

#include <utility>

namespace world {

bool Frontier::add(Position position, std::size_t parent, Route route) {
  if (!keys_.insert(position.key).second) {
    return false;
  }
  bool novel = false;
  for (const std::uint64_t fact : position.facts) {
    novel = facts_.insert(fact).second || novel;
  }
  queues_.at(novel ? 0 : 1).push_back(nodes_.size());
  bytes_ += bytes_of(position) + sizeof(Node) + sizeof(Label) * route.size();
  nodes_.push_back({std::move(position), parent, std::move(route)});
  return true;
}

std::optional<std::size_t> Frontier::next() {
  for (std::deque<std::size_t>& queue : queues_) {
    if (!queue.empty()) {
      const std::size_t node = queue.front();
      queue.pop_front();
      return node;
    }
  }
  return std::nullopt;
}

Position Frontier::take(std::size_t node) {
  Position position = *std::exchange(nodes_[node].position, std::nullopt);
  bytes_ -= bytes_of(position);
  return position;
}

Route Frontier::route_to(std::size_t node) const {
  Route route;
  for (; node != kRoot; node = nodes_[node].parent) {
    route.insert(route.begin(), nodes_[node].route.begin(), nodes_[node].route.end());
  }
  return route;
}

Search::Search(StateSpace& space, std::vector<Position> starts, Verdicts& known)
    : space_(space), known_(known) {
  for (Position& start : starts) {
    frontier_.add(std::move(start), Frontier::kRoot, {});
  }
}

void Search::expand(const Visit& visit, bool discards) {
  for (Successor& next : space_.successors(visit.position, discards)) {
    next.route.insert(next.route.begin(), visit.gains.begin(), visit.gains.end());
    frontier_.add(std::move(next.position), visit.node, std::move(next.route));
  }
}

void Search::visit_next() {
  const std::size_t node = *frontier_.next();
  Visit visit{node, frontier_.take(node), {}};
  space_.make_safe_moves(visit.position, visit.gains);
  const Outcome outcome = visit.position.game.progress.outcome;
  const bool* known = find_in(known_, visit.position.key);
  if (outcome == Outcome::Victory || (known != nullptr && *known)) {
    for (std::size_t step = frontier_.parent_of(node); step != Frontier::kRoot;
         step = frontier_.parent_of(step)) {
      known_[keys_.at(step)] = true;
    }
    route_ = frontier_.route_to(node);
    route_->insert(route_->end(), visit.gains.begin(), visit.gains.end());
  } else if (outcome == Outcome::Undecided && known == nullptr &&
             expanded_.insert(visit.position.key).second) {
    keys_[node] = visit.position.key;
    expand(visit, false);
    bytes_ += bytes_of(visit.position);
    carrying_.push_back(std::move(visit));
  }
}

void Search::advance(std::size_t work) {
  for (const std::size_t end = space_.work + work; space_.work < end && !is_done();) {
    if (!frontier_.is_empty()) {
      visit_next();
      continue;
    }
    expand(carrying_.front(), true);
    bytes_ -= bytes_of(carrying_.front().position);
    carrying_.pop_front();
  }
  if (is_done() && !route_) {
    for (const std::uint64_t key : std::exchange(expanded_, {})) {
      known_[key] = false;
    }
  }
}

}  // namespace world
