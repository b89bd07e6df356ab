#include "mud/terminal/screen.h"

#include <algorithm>

#include "mud/terminal/map.h"
#include "mud/terminal/panes.h"

namespace terminal {
namespace {

constexpr int kLeastWidthForSide = 64;
constexpr int kLeastHeightForSide = 14;
constexpr int kLeastHeightForChat = 18;
constexpr int kLeastWidthForTwoSides = 150;
constexpr int kLeastMapRows = 6;

int rows_in(const Pane& pane) { return static_cast<int>(pane.rows.size()); }

class Screen {
 public:
  Screen(Client& client, Controls& controls, Canvas& canvas)
      : client_(client),
        controls_(controls),
        state_(client.state),
        labels_(client.labels),
        canvas_(canvas) {}

  void draw() {
    Area rest = canvas_.whole();
    const Area whole = rest;
    draw_input(rest.take_bottom(1));
    draw_status(rest.take_bottom(whole.height >= 4 ? 1 : 0));
    const Area title = rest.take_top(whole.height >= 8 ? 1 : 0);

    const View view = controls_.view();
    const bool has_panes = state_.is_playing() && view == View::Story;
    bool wants_chat = has_panes && client_.has_company && whole.height >= kLeastHeightForChat;
    client_.is_chat_shown = wants_chat || view == View::Chat || !state_.is_playing();
    const bool has_side =
        has_panes && whole.width >= kLeastWidthForSide && whole.height >= kLeastHeightForSide;
    client_.is_map_shown = has_side || view == View::Map;
    if (has_side) {
      const int side = std::clamp(whole.width * 3 / 10, 26, 45);
      if (wants_chat && whole.width >= kLeastWidthForTwoSides) {
        draw_lines(heading(take_side(rest, side - 8), labels_("chat")), client_.chat);
        wants_chat = false;
      }
      draw_side(take_side(rest, side));
    }
    if (const std::optional<Menu> menu = controls_.menu()) {
      const Pane pane = menu_pane(*menu, rest.width);
      draw_pane(rest.take_bottom(rows_in(pane) + 1), pane,
                controls_.has_open_menu() ? labels_("back") : "");
    }
    if (wants_chat && rest.height >= 12) {
      // What the chat does not need yet, the story has.
      const int rows =
          static_cast<int>(client_.chat.view(rest.width, std::max(3, whole.height / 6 - 1)).size());
      draw_lines(
          heading(rest.take_bottom(rows + 1), labels_("chat"), rows == 0 ? labels_("no_chat") : ""),
          client_.chat);
    } else if (wants_chat) {
      client_.is_chat_shown = false;
    }
    draw_view(rest);
    draw_title(title, view == View::Story && client_.story.is_answer_cut());
  }

 private:
  Area take_side(Area& rest, int width) {
    const Area side = rest.take_right(width);
    canvas_.fill(rest.take_right(1), {"│", kFaint});
    rest.take_right(1);
    return side;
  }

  void put_right(const Area& area, int y, const Line& line) {
    canvas_.put(area, {area.width - width_of(line), y}, line);
  }

  /// Returns what is left of the area.
  Area heading(Area area, const std::string& title, const std::string& note = "") {
    const Area top = area.take_top(1);
    canvas_.fill(top, {"─", kFaint});
    if (top.x > 0) {
      canvas_.fill({top.x - 1, top.y, 1, top.height}, {"├", kFaint});
    }
    if (!note.empty()) {
      put_right(top, 0, {{" " + note + " ─", kFaint}});
    }
    canvas_.put(top, {1, 0}, {{" " + title + " ", kTitle}});
    return area;
  }

  void draw_pane(const Area& area, const Pane& pane, const std::string& note = "") {
    const int hidden = rows_in(pane) + 1 - area.height;
    canvas_.put_rows(heading(area, pane.title, hidden > 0 ? "↓ " + std::to_string(hidden) : note),
                     pane.rows);
  }

  void draw_lines(const Area& area, Scrollback& lines) {
    if (area.empty()) {
      return;
    }
    canvas_.put_rows(area, lines.view(area.width, area.height));
    if (!lines.is_at_end()) {
      put_right(area, area.height - 1, {{" " + labels_("more_below") + " ", kMarker}});
    }
  }

  void draw_side(Area side) {
    const bool is_fight = !state_.fight.order.empty();
    const Pane fight = fight_pane(state_, labels_, side.width);
    const Pane party = party_pane(state_, labels_, side.width);
    const int spare = side.height - kLeastMapRows;
    const int fight_rows = is_fight ? std::min(rows_in(fight) + 1, spare) : 0;
    const int party_rows = client_.has_company
                               ? std::min({rows_in(party) + 1, spare - fight_rows, side.height / 2})
                               : 0;
    const int left = side.height - fight_rows - party_rows;
    // Tiles are walked by the map, so it gets more.
    const int share = state_.map.tiles.empty() ? side.height * 2 / 5 : side.height * 2 / 3;
    const int map_rows = std::max(kLeastMapRows, std::min(share, left - 3));
    draw_map(canvas_, heading(side.take_top(map_rows), labels_("map")), state_.map);
    draw_pane(side.take_top(fight_rows), fight);
    draw_pane(side.take_top(party_rows), party);
    draw_pane(side, things_pane(state_, labels_, side.width, side.height - 1));
  }

  void draw_list(const Area& area, Pane pane) {
    int& top = controls_.list_top;
    top = std::clamp(rows_in(pane) + 1 - area.height, 0, std::min(top, rows_in(pane)));
    pane.rows.erase(pane.rows.begin(), pane.rows.begin() + top);
    draw_pane(area, pane, labels_("back"));
  }

  void draw_large_map(Area area) {
    // The end of the story says why a step was not taken.
    draw_lines(heading(area.take_bottom(area.height / 5), state_.room.name), client_.story);
    const std::vector<Line> legend = wrap({{labels_("legend"), kFaint}}, area.width);
    canvas_.put_rows(area.take_bottom(std::min(static_cast<int>(legend.size()), area.height / 6)),
                     legend);
    draw_map(canvas_, heading(area, labels_("map"), labels_("back")), state_.map);
  }

  void draw_view(Area area) {
    switch (controls_.view()) {
      case View::Story:
        return draw_lines(area, client_.story);
      case View::Map:
        return draw_large_map(area);
      case View::Chat:
        return draw_lines(heading(area, labels_("chat"), labels_("back")), client_.chat);
      case View::Things:
        return draw_list(area, things_pane(state_, labels_, area.width, area.height - 1));
      case View::Party:
        if (const Pane fight = fight_pane(state_, labels_, area.width); !fight.rows.empty()) {
          draw_pane(area.take_top(std::min(rows_in(fight) + 1, area.height / 2)), fight);
        }
        return draw_list(area, party_pane(state_, labels_, area.width));
      case View::Help:
        return draw_list(area, help_pane(labels_, area.width));
    }
  }

  void draw_title(const Area& area, bool is_more_above) {
    constexpr Style kBar{.reverse = true};
    canvas_.fill(area, {" ", kBar});
    Line place{{" " + (state_.is_playing() ? state_.room.name : client_.title) + " ",
                {.bold = true, .reverse = true}}};
    const Line keys{
        is_more_above
            ? Span{" " + labels_("more_above") + " ", kMarker}
            : Span{labels_(controls_.is_walking() ? "keys_walking" : "keys_typing") + " ", kBar}};
    if (width_of(place) + width_of(keys) <= area.width) {
      put_right(area, 0, keys);
    }
    if (state_.is_playing() &&
        width_of(place) + width_of(state_.room.area) + width_of(keys) + 4 <= area.width) {
      place.push_back({"· " + state_.room.area, kBar});
    }
    canvas_.put(area, {}, place);
  }

  void draw_status(const Area& area) {
    Line line;
    if (!client_.outage.empty()) {
      line = {{client_.outage, kWarning}};
    } else if (const std::vector<std::string>& words = controls_.offered(); !words.empty()) {
      for (std::size_t i = controls_.chosen() / 4 * 4; i < words.size(); ++i) {
        line.push_back({words[i], {.reverse = i == controls_.chosen()}});
        line.push_back({"  "});
      }
    } else if (state_.is_playing()) {
      line = bars(state_, labels_, area.width);
    }
    canvas_.put(area, {}, line);
    if (const std::size_t count = client_.count_waiting(); count > 1) {
      put_right(area, 0,
                {{" " + labels_("waiting", {{"count", std::to_string(count)}}), kNotable}});
    }
  }

  void draw_input(Area area) {
    if (area.empty()) {
      return;
    }
    if (controls_.is_walking()) {
      canvas_.put(
          area, {},
          {{" " + labels_("walking") + " ", kMarker}, {" " + labels_("walk_hint"), kFaint}});
      return;
    }
    const std::string prompt = client_.prompt().empty() ? "> " : client_.prompt() + " ";
    canvas_.put(area, {}, {{prompt, kBold}});
    const Area field =
        area.take_right(std::max(area.width - width_of(prompt), (area.width + 1) / 2));
    const auto [text, column] = controls_.typed();
    // A long line moves by half the field at a time.
    const int step = std::max(1, field.width / 2);
    const int shift = column < field.width ? 0 : ((column - field.width) / step + 1) * step;
    canvas_.fill(field, {" "});
    canvas_.put(field, {-shift, 0}, {{text}});
    canvas_.cursor = {field.x + column - shift, field.y};
  }

  static constexpr Style kMarker{.colour = Colour::Yellow, .reverse = true};

  Client& client_;
  Controls& controls_;
  const State& state_;
  const Labels& labels_;
  Canvas& canvas_;
};

}  // namespace

Canvas draw_screen(Client& client, Controls& controls, int width, int height) {
  Canvas canvas(width, height);
  Screen(client, controls, canvas).draw();
  return canvas;
}

}  // namespace terminal
