#pragma once

// What each pane says, as rows of a given width.

#include <string>
#include <vector>

#include "mud/terminal/labels.h"
#include "mud/terminal/menu.h"
#include "mud/terminal/state.h"
#include "mud/terminal/styled.h"

namespace terminal {

struct Pane {
  std::string title;
  std::vector<Line> rows;
};

[[nodiscard]] Pane party_pane(const State& state, const Labels& labels, int width);
[[nodiscard]] Pane fight_pane(const State& state, const Labels& labels, int width);
/// Names share rows if that is the only way for them to fit into `height`.
[[nodiscard]] Pane things_pane(const State& state, const Labels& labels, int width, int height);
[[nodiscard]] Pane menu_pane(const Menu& menu, int width);
[[nodiscard]] Pane help_pane(const Labels& labels, int width);
/// Health, mana, level and gold.
[[nodiscard]] Line bars(const State& state, const Labels& labels, int width);

}  // namespace terminal
