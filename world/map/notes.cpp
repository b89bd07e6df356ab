#include "world/map/notes.h"

#include <fmt/core.h>

#include <algorithm>

namespace world::chart {

namespace {

/// The most kinds of creature, or keys, listed in one room.
constexpr std::size_t kMostListed = 6;
constexpr std::size_t kMostLinesANote = 4;

/// A, B, ... Z, AA.
std::string jump_tag(std::size_t index) {
  std::string tag;
  for (++index; index > 0; index = (index - 1) / 26) {
    tag.insert(tag.begin(), static_cast<char>('A' + (index - 1) % 26));
  }
  return tag;
}

void add_some(std::vector<Note>& notes, std::vector<Note> more) {
  if (more.size() > kMostListed) {
    more[kMostListed - 1].text = fmt::format("{} more", more.size() - kMostListed + 1);
    more[kMostListed - 1].tag.clear();
    more.resize(kMostListed);
  }
  notes.insert(notes.end(), more.begin(), more.end());
}

std::vector<Note> creature_notes(const World& world, const Room& room) {
  std::vector<Note> notes;
  std::unordered_map<CreatureId, int> counts;
  for (const Creature& one : room.creatures) {
    ++counts[one.kind];
  }
  for (const Creature& one : room.creatures) {
    if (const int count = std::exchange(counts[one.kind], 0); count > 0) {
      const CreatureKind& kind = world.kind(one);
      notes.push_back({kind.peaceful ? Sign::Friend : Sign::Foe, "",
                       kind.noun.name + (count > 1 ? fmt::format(" ×{}", count) : "")});
    }
  }
  return notes;
}

/// The name of `there`, and its floor unless `here` is on it too.
std::string far_end(const Chart& chart, RoomId here, RoomId there) {
  const auto floor_of = [&](RoomId id) {
    return chart.layout.areas[chart.layout.spots.at(id).area].floor;
  };
  const std::vector<std::string> name = wrapped(chart.world.room(there).name, 180, 1);
  return (name.empty() ? "" : name.front()) +
         (floor_of(here) == floor_of(there) ? "" : " (" + floor_name(floor_of(there)) + ")");
}

void note_exit(Chart& chart, RoomId room, const Exit& exit, const std::string& tag, bool one_way) {
  std::string text =
      std::string(name_of(exit.direction)) + " to " +
      (exit.play().empty() ? far_end(chart, room, exit.to) : "the adventure " + exit.play());
  text += one_way ? ", one way" : "";
  text += exit.hidden ? ", hidden" : "";
  text += exit.distance == 1 ? "" : fmt::format(", distance {}", exit.distance);
  chart.notes[room].push_back({Sign::Jump, tag, text});
  if (exit.locked) {
    chart.notes[room].push_back(
        {Sign::Lock, chart.lock_tag(exit), std::string(name_of(exit.direction)) + " is locked"});
  }
}

int sign_width(Sign sign, const std::string& tag) {
  const int letters = static_cast<int>(tag.size()) * (sign == Sign::Jump ? 8 : 6);
  return std::max(14, letters + (sign == Sign::Key ? 14 : 6));
}

}  // namespace

Chart::Chart(const World& of, LocksAndGoals its_locks_and_goals)
    : world(of), layout(lay_out(of)), locks_and_goals(std::move(its_locks_and_goals)) {
  for (const RoomId id : world.room_order) {
    std::vector<Note>& list = notes[id];
    if (id == world.start) {
      list.push_back({Sign::Start, "", "start"});
    }
    if (locks_and_goals.goals.contains(id)) {
      list.push_back({Sign::Goal, "", "goal"});
    }
    add_some(list, creature_notes(world, world.room(id)));
    std::vector<Note> keys;
    for (const auto& [number, name] : locks_and_goals.keys_at[id]) {
      keys.push_back({Sign::Key, std::to_string(number),
                      name + locks_and_goals.locks[number - 1].keys.at(name)});
    }
    add_some(list, std::move(keys));
  }
  std::unordered_map<RoomId, std::vector<Note>> arrivals;
  for (std::size_t i = 0; i < layout.jumps.size(); ++i) {
    const auto& [from, out, back] = layout.jumps[i];
    note_exit(*this, from, *out, jump_tag(i), back == nullptr);
    if (back != nullptr) {
      note_exit(*this, out->to, *back, jump_tag(i), false);
    } else if (out->to != from) {
      arrivals[out->to].push_back(
          {Sign::Jump, jump_tag(i), "from " + far_end(*this, out->to, from)});
    }
  }
  for (auto& [id, list] : arrivals) {
    add_some(notes[id], std::move(list));
  }
}

std::string Chart::lock_tag(const Exit& exit) const {
  const std::size_t* number =
      exit.locked ? find_in(locks_and_goals.lock_numbers, exit.door) : nullptr;
  return number == nullptr ? "" : std::to_string(*number);
}

std::string_view Chart::style_of(RoomId room) const {
  if (room == world.start) {
    return "start";
  }
  return locks_and_goals.goals.contains(room) ? "goal" : "room";
}

std::string floor_name(int floor) {
  return fmt::format("{}{}", floor > 0 ? "floor +" : "floor ", floor);
}

void draw_sign(Canvas& canvas, Point centre, Sign sign, const std::string& tag) {
  const int width = sign_width(sign, tag);
  const Point corner{centre.x - width / 2, centre.y - 7};
  std::string_view lettering = "small bold middle white";
  switch (sign) {
    case Sign::Start:
      canvas.shape(centre, "M-5-6L6 0-5 6Z", "green");
      break;
    case Sign::Goal:
      canvas.shape(centre, "M0-7L2-2 7-2 3 1 4 6 0 3-4 6-3 1-7-2-2-2Z", "gold");
      break;
    case Sign::Foe:
    case Sign::Friend: {
      const int radius = tag.empty() ? 4 : 8;
      canvas.rect({centre.x - radius, centre.y - radius}, {2 * radius, 2 * radius},
                  sign == Sign::Foe ? "red" : "green", sign == Sign::Foe ? radius : 1);
      break;
    }
    case Sign::Key:
      canvas.rect(corner, {width - 7, 14}, "purple", 7);
      canvas.shape({corner.x + width - 8, centre.y}, "M0-2H9V4H7V1H5V4H3V1H0Z", "purple");
      centre.x -= 3;
      break;
    case Sign::Lock:
      canvas.shape(centre, "M-5-4A5 6 0 0 1 5-4H3A3 4 0 0 0-3-4Z", "purple");
      canvas.rect({corner.x, corner.y + 3}, {width, 12}, "purple lock", 2);
      ++centre.y;
      break;
    case Sign::Jump:
      canvas.rect(corner, {width, 14}, "blue", 2);
      break;
    case Sign::Landmark:
      lettering = "bold middle";
      break;
  }
  if (!tag.empty()) {
    canvas.text(centre, tag, lettering);
  }
}

Canvas draw_notes(const std::vector<Note>& notes, int width) {
  Canvas canvas{{width, 0}};
  for (const Note& note : notes) {
    const int indent = std::max(20, sign_width(note.sign, note.tag));
    int& y = canvas.size.y;
    draw_sign(canvas, {indent / 2, y + kLineHeight / 2}, note.sign, note.tag);
    const int foot = y + kLineHeight;
    for (const std::string& line : wrapped(note.text, width - indent - 4, kMostLinesANote)) {
      canvas.text({indent + 4, y + kLineHeight / 2}, line,
                  note.sign == Sign::Landmark ? "bold" : "");
      y += kLineHeight - 2;
    }
    y = std::max(y + 2, foot) + (note.sign == Sign::Lock ? 3 : 1);
  }
  return canvas;
}

}  // namespace world::chart
