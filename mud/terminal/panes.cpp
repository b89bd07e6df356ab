#include "mud/terminal/panes.h"

#include <algorithm>

namespace terminal {
namespace {

void extend(Line& line, const Line& more) { line.insert(line.end(), more.begin(), more.end()); }

void add_wrapped(std::vector<Line>& rows, const Line& line, int width, int hanging) {
  const std::vector<Line> more = wrap(line, width, hanging);
  rows.insert(rows.end(), more.begin(), more.end());
}

/// Puts as many pieces on each row as fit, two spaces apart.
void add_flowed(std::vector<Line>& rows, const std::vector<Line>& pieces, int width) {
  for (int used = width; const Line& piece : pieces) {
    used += 2 + width_of(piece);
    if (used > width) {
      rows.push_back(piece);
      used = width_of(piece);
    } else {
      rows.back().push_back({"  "});
      extend(rows.back(), piece);
    }
  }
}

std::string figures(Gauge gauge) {
  return std::to_string(gauge.now) + "/" + std::to_string(gauge.most);
}

Colour colour_of(Gauge health) {
  return health.now * 4 <= health.most   ? Colour::Red
         : health.now * 2 <= health.most ? Colour::Yellow
                                         : Colour::Green;
}

/// It is empty only at 0, and full only at the most.
Line bar(Gauge gauge, int width, Colour colour) {
  const Number most = std::max<Number>(gauge.most, 1);
  const Number full =
      gauge.now <= 0 ? 0 : std::max<Number>(1, std::min(gauge.now, most) * width / most);
  Line line{{"", {colour}}, {"", kFaint}};
  for (int i = 0; i < width; ++i) {
    i < full ? line[0].text += "■" : line[1].text += "·";
  }
  return line;
}

Line health_row(const Span& mark, const Span& name, Gauge health, Colour colour, int width) {
  const int bar_width = width < 34 ? 5 : 8;
  const std::string numbers = figures(health);
  const int figures_width = std::max(5, width_of(numbers));
  Line row{
      mark,
      {fitted(name.text, std::min(width, 50) - bar_width - figures_width - 3) + " ", name.style}};
  extend(row, bar(health, bar_width, colour));
  row.push_back(
      {std::string(static_cast<std::size_t>(figures_width + 1 - width_of(numbers)), ' ')});
  row.push_back({numbers});
  return row;
}

std::vector<Line> names_of(const std::vector<Thing>& things, int width) {
  std::vector<Line> names;
  for (const auto& stack : stacks_of(things)) {
    const Thing& thing = stack.first;
    const Style style = thing.is('x')   ? Style{Colour::Yellow}
                        : thing.is('m') ? Style{Colour::Red}
                        : thing.is('t') ? Style{Colour::Green}
                                        : Style{};
    const std::string name = (thing.is('w') || thing.is('l') ? "+" : "") + name_of(stack);
    names.push_back({{fitted(name, std::min(width, width_of(name))), style}});
  }
  // The server lists no more items than this, so the counts may be short.
  constexpr int kMostListed = 200;
  if (std::ranges::count_if(things, [](const Thing& one) { return !one.is('m'); }) >= kMostListed) {
    names.push_back({{"+…", kNotable}});
  }
  return names;
}

}  // namespace

Pane party_pane(const State& state, const Labels& labels, int width) {
  Pane pane{labels("party") + (state.party.code.empty() ? "" : " " + state.party.code)};
  std::map<std::string, std::vector<std::string>> voters;
  for (const auto& [name, letters] : state.votes) {
    voters[letters].push_back(name);
  }
  // Votes come first, so that a large party does not push them out of the pane.
  for (const auto& [letters, names] : voters) {
    std::string who;
    for (const std::string& name : names) {
      who += " " + name;
    }
    const std::string tally = labels("votes", {{"way", state.direction_name(letters)},
                                               {"count", std::to_string(names.size())},
                                               {"needed", std::to_string(state.votes_needed)}});
    pane.rows.push_back({{tally, kNotable}, {fitted(who, width - width_of(tally))}});
  }
  for (const Member& member : state.party.members) {
    const std::string standing = member.state != "present" ? labels("member_" + member.state)
                                 : member.here             ? ""
                                                           : labels("member_elsewhere");
    pane.rows.push_back(health_row(
        {member.name == state.party.leader ? "*" : " ", kNotable},
        standing.empty() ? Span{member.name} : Span{member.name + " (" + standing + ")", kFaint},
        member.health, colour_of(member.health), width));
  }
  if (pane.rows.empty()) {
    pane.rows.push_back({{fitted(labels("alone"), width), kFaint}});
  }
  return pane;
}

Pane fight_pane(const State& state, const Labels& labels, int width) {
  Pane pane{labels("round", {{"round", std::to_string(state.fight.round)}})};
  for (const Fighter& one : state.fight.order) {
    const Style style{one.foe ? Colour::Red : Colour::Default, one.acting};
    pane.rows.push_back(health_row({one.acting ? ">"
                                    : one.foe  ? "!"
                                               : " ",
                                    one.acting ? kNotable : style},
                                   {one.name, style}, one.health,
                                   one.foe ? Colour::Red : colour_of(one.health), width));
  }
  return pane;
}

Pane things_pane(const State& state, const Labels& labels, int width, int height) {
  const std::vector<Line> here = names_of(state.here, width);
  const std::vector<Line> carried = names_of(state.carried, width);
  const bool is_tight = std::ssize(here) + std::ssize(carried) + 1 > height;
  Pane pane{labels("things")};
  add_flowed(pane.rows, here, is_tight ? width : 0);
  if (!carried.empty()) {
    std::vector<Line> pieces{{{labels("carried") + ":", kFaint}}};
    pieces.insert(pieces.end(), carried.begin(), carried.end());
    add_flowed(pane.rows, pieces, is_tight ? width : 0);
  }
  return pane;
}

Pane menu_pane(const Menu& menu, int width) {
  std::vector<Line> pieces;
  for (std::size_t number = 1; const Menu::Entry& entry : menu.entries) {
    const Span key{std::to_string(number++ % 10), entry.is_ready ? kNotable : kFaint};
    if (!entry.label.empty()) {
      pieces.push_back({key,
                        {" " + fitted(entry.label, std::min(width - 2, width_of(entry.label))),
                         entry.is_ready ? Style{} : kFaint}});
    }
  }
  Pane pane{menu.title};
  add_flowed(pane.rows, pieces, menu.is_list ? 0 : width);
  return pane;
}

Pane help_pane(const Labels& labels, int width) {
  constexpr int kKeysWidth = 14;
  Pane pane{labels("keys")};
  // A line is a heading, or else keys, two spaces, and what they do.
  std::string line;
  for (int number = 1; !(line = labels("help_" + std::to_string(number))).empty(); ++number) {
    const std::size_t gap = line.find("  ");
    add_wrapped(pane.rows,
                gap == std::string_view::npos
                    ? Line{{line, kTitle}}
                    : Line{{fitted(line.substr(0, gap), kKeysWidth) + " ", kNotable},
                           {line.substr(gap + 2)}},
                width, kKeysWidth + 1);
  }
  return pane;
}

Line bars(const State& state, const Labels& labels, int width) {
  Line line;
  const auto add = [&](std::string_view label, Gauge gauge, Colour colour) {
    line.push_back({labels(label) + " "});
    extend(line, bar(gauge, std::clamp((width - 20) / 6, 0, 20), colour));
    line.push_back({" " + figures(gauge) + "  ", kBold});
  };
  add("health", state.health, colour_of(state.health));
  if (state.mana.most > 0) {
    add("mana", state.mana, Colour::Blue);
  }
  line.push_back({labels("level", {{"level", std::to_string(state.hero.level)}}) + "  "});
  line.push_back({labels("gold", {{"gold", std::to_string(state.hero.gold)}}), {Colour::Yellow}});
  return line;
}

}  // namespace terminal
