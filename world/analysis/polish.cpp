#include "world/analysis/polish.h"

#include <algorithm>

#include "world/analysis/planner.h"
#include "world/analysis/search.h"

namespace world {
namespace {

constexpr std::size_t kLongestToShorten = 60;
constexpr std::size_t kWorkForLuckless = 3'000'000;

Playthrough played_in(const World& world, Workbench& bench, const Win& win, const Route& route) {
  Playthrough played(world, win.seed, win.classes.size());
  follow(played, bench.relevance, route, false);
  return played;
}

/// A route that wins even when every creature acts first.
std::optional<Route> luckless_route(Workbench& bench, const Win& win) {
  Route route = route_of(win.acts);
  if (played_in(bench.unlucky(), bench, win, route).is_won()) {
    return route;
  }
  Playthrough start(bench.unlucky(), 1, win.classes.size());
  choose_classes(start, win.classes);
  route = route_of(start.acts);
  Planner planner({bench.unlucky(), bench.guide(win.classes.size()), bench.relevance}, start.game);
  planner.advance(kWorkForLuckless);
  StateSpace space({&bench.unlucky()}, bench.relevance);
  Verdicts known;
  Search search(space, space.starts(win.classes), known);
  search.advance(planner.has_won() ? 0 : kWorkForLuckless);
  const Route rest =
      planner.has_won() ? route_of(planner.acts()) : search.route().value_or(Route());
  route.insert(route.end(), rest.begin(), rest.end());
  return rest.empty() ? std::nullopt : std::optional(route);
}

/// Leaves out each step, and each pair of steps, that it can do without.
void shorten(Workbench& bench, Win& win, bool is_luckless) {
  const World& world = win.walkover ? *win.walkover : bench.world;
  for (std::size_t end = win.acts.size(); win.acts.size() <= kLongestToShorten && end > 0;
       end = std::min(end - 1, win.acts.size())) {
    for (std::size_t count = 1; count <= std::min<std::size_t>(2, end) && end <= win.acts.size();
         ++count) {
      Route shorter = route_of(win.acts);
      shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(end - count),
                    shorter.begin() + static_cast<std::ptrdiff_t>(end));
      if (Playthrough played = played_in(world, bench, win, shorter);
          played.is_won() &&
          (!is_luckless || played_in(bench.unlucky(), bench, win, shorter).is_won())) {
        win.acts = std::move(played.acts);
      }
    }
  }
}

}  // namespace

void polish(Workbench& bench, Win& win) {
  // The fair world has none of the dice that change only words.
  Playthrough plain(bench.fair(), win.seed, win.classes.size());
  for (auto act = win.acts.begin();
       win.dice_matter && !win.walkover && act != win.acts.end() && !plain.touched.used_dice;
       ++act) {
    plain.play(*act);
  }
  bool is_luckless = false;
  if (win.dice_matter && !win.walkover && !plain.touched.used_dice) {
    const std::optional<Route> route =
        plain.fought ? luckless_route(bench, win) : route_of(win.acts);
    Playthrough played(bench.world, 1, win.classes.size());
    follow(played, bench.relevance, route.value_or(Route()), true);
    if (played.is_won() &&
        (!plain.fought || !played_in(bench.unlucky(), bench, win, *route).touched.used_dice)) {
      win = {win.classes, std::move(played.acts)};
      is_luckless = plain.fought;
    }
  }
  shorten(bench, win, is_luckless);
}

}  // namespace world
