#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>
#include <tuple>
#include <utility>

#include "world/load/draft.h"

namespace world {

namespace {

constexpr std::size_t kMostTilesASide = 200;

constexpr int kWadingDistance = 3;

/// What one character of a level stands for.
struct Legend {
  Terrain terrain = Terrain::Floor;
  char mark = '.';
  Value value;
  Value id;
  std::string name;
  std::vector<std::pair<Direction, Value>> links;
  std::vector<RoomId> tiles;
  std::unique_ptr<Fields> fields;  ///< Read in two passes: for the nodes, then for the rooms.
};

bool is_walkable(Terrain terrain) {
  return terrain == Terrain::Floor || terrain == Terrain::Water || terrain == Terrain::Door;
}

class LevelReader {
 public:
  LevelReader(Draft& draft, const Value& value, Level& level) : draft_(draft), level_(level) {
    Fields fields(value, keys::kLevel);
    name_ = fields.get("name").word();
    description_ = read_prose(draft, fields.get("description"));
    read_formerly(draft, fields, Category::Level, level.key);
    dark_ = fields.get("dark").flag();
    diagonals_ = fields.get("diagonals").flag();
    level.sight = fields.get("sight").number();
    for (const auto& [character, terrain] : {std::pair(' ', Terrain::Rock),
                                             {'#', Terrain::Wall},
                                             {'.', Terrain::Floor},
                                             {'~', Terrain::Water},
                                             {'+', Terrain::Door}}) {
      legend_[character] = {terrain, character};
    }
    for (const Value& entry : fields.get("legend").members()) {
      read_legend(entry);
    }
    read_rows(fields.get("rows"));
  }

  /// Links and furnishes the tiles.
  void build() {
    for (auto& [character, legend] : legend_) {
      for (const RoomId id : legend.tiles) {
        link(id, legend);
      }
    }
    for (auto& [character, legend] : legend_) {
      furnish(character, legend);
      if (legend.terrain == Terrain::Door) {
        hang_doors(character, legend);
      }
      legend.fields.reset();
    }
  }

 private:
  void read_legend(const Value& value) {
    const std::string_view key = value.json().key();
    if (key.size() != 1 || key.front() <= ' ' || key.front() > '~') {
      value.key_error("a legend's key is one ASCII character other than a space, not " +
                      quote(key));
      return;
    }
    Legend& legend = legend_[key.front()];
    legend.value = value;
    legend.fields = std::make_unique<Fields>(value, keys::kLegend);
    Fields& fields = *legend.fields;
    const std::initializer_list<std::string_view> terrains{"wall", "floor", "water", "chasm",
                                                           "door"};
    const auto* terrain =
        std::find(terrains.begin(), terrains.end(), fields.get("terrain").choice());
    if (terrain != terrains.end()) {
      legend.terrain = static_cast<Terrain>(1 + (terrain - terrains.begin()));
    } else if (fields.get("door")) {
      legend.terrain = Terrain::Door;
    }
    legend.id = fields.get("id");
    read_formerly(draft_, fields, Category::Room, legend.id.word());
    legend.name = fields.get("name").word();
    legend.mark = !legend.name.empty() && legend.terrain != Terrain::Door
                      ? key.front()
                      : std::string_view(" #.~:+").at(static_cast<std::size_t>(legend.terrain));
    for (const DirectionWords& words : kDirections) {
      if (const Value link = fields.get(KeyName(words.name))) {
        legend.links.emplace_back(words.direction, link);
        legend.mark = words.direction == Direction::Up ? '<' : legend.mark;
        legend.mark = words.direction == Direction::Down ? '>' : legend.mark;
      }
    }
  }

  void read_rows(const Value& list) {
    const std::vector<Value> rows = list.list();
    std::size_t width = 0;
    for (const Value& row : rows) {
      width = std::max(width, row.text().size());
    }
    if (rows.size() > kMostTilesASide || width > kMostTilesASide) {
      list.error(
          fmt::format("a level is larger than the limit of {} tiles a side", kMostTilesASide));
      return;
    }
    level_.width = static_cast<int>(width);
    for (const Value& row : rows) {
      std::string text = row.is(Json::Type::String) ? row.text() : "";
      text.resize(width, ' ');
      for (std::size_t x = 0; x < width; ++x) {
        level_.cells.push_back(read_cell(row, text[x], static_cast<int>(x), level_.height));
      }
      ++level_.height;
    }
  }

  Cell read_cell(const Value& row, char character, int x, int y) {
    if (!legend_.contains(character)) {
      const bool ascii = character > ' ' && character <= '~';
      row.error(fmt::format("column {} has {}", x,
                            ascii
                                ? quote(std::string(1, character)) + ", which is not in the legend"
                                : "a character that is not ASCII"));
      legend_[character] = {};
    }
    Legend& legend = legend_.at(character);
    const std::string place = tile_key(level_.key, x, y);
    if (!is_walkable(legend.terrain)) {
      return {RoomId::of(place), legend.terrain, legend.mark};
    }
    if (legend.id && !legend.tiles.empty()) {
      row.error(quote(std::string(1, character)) +
                " has an 'id' in the legend, and so can stand only once");
    }
    const bool named = legend.id && legend.tiles.empty();
    const RoomId id = define_node(draft_, named ? legend.id : row, named ? legend.id.word() : place,
                                  legend.name.empty() ? name_ : legend.name);
    if (!id) {
      return {};
    }
    draft_.rooms.emplace(id, legend.value ? legend.value : row);
    draft_.world.rooms.at(id).tile = {LevelId::of(level_.key), x, y,
                                      !legend.name.empty() || !legend.links.empty()};
    legend.tiles.push_back(id);
    return {id, legend.terrain, legend.mark};
  }

  void link(RoomId id, const Legend& legend) {
    Room& room = draft_.world.rooms.at(id);
    const int x = room.tile->x;
    const int y = room.tile->y;
    for (const DirectionWords& words : kDirections) {
      const auto own = std::find_if(legend.links.begin(), legend.links.end(),
                                    [&](const auto& one) { return one.first == words.direction; });
      const Cell next = level_.at(x + words.east, y + words.south);
      const auto is_open = [](const Cell& cell) {
        return cell.terrain == Terrain::Floor || cell.terrain == Terrain::Water;
      };
      const bool straight = (words.east == 0) != (words.south == 0);
      const bool slanting = words.east != 0 && diagonals_ &&
                            is_open(level_.at(x + words.east, y)) &&
                            is_open(level_.at(x, y + words.south));
      if (own != legend.links.end()) {
        read_link(draft_, own->second, id, words.direction);
      } else if (is_walkable(next.terrain) && (straight || slanting)) {
        room.exits.push_back({.to = next.id,
                              .door = DoorId::of(room.key).then("\n").then(words.name),
                              .distance = next.terrain == Terrain::Water ? kWadingDistance : 1,
                              .direction = words.direction});
      }
    }
  }

  void furnish(char character, Legend& legend) {
    Room& model = draft_.stray_rooms.emplace_back(
        Room{.key = legend_key(level_.key, character), .description = description_, .dark = dark_});
    if (legend.fields && is_walkable(legend.terrain)) {
      if (const Value description = legend.fields->get("description")) {
        model.description = read_prose(draft_, description);
      }
      read_room_contents(draft_, *legend.fields, model);
    }
    std::vector<std::string> marks;
    for (const std::string& mark : draft_.world.intended) {
      if (mark.ends_with(" room " + model.key)) {
        marks.push_back(mark.substr(0, mark.size() - model.key.size()));
      }
    }
    const auto kinds_of = [](const auto& things) {
      std::vector<decltype(things.front().kind)> kinds(things.size());
      std::transform(things.begin(), things.end(), kinds.begin(),
                     [](const auto& thing) { return thing.kind; });
      return kinds;
    };
    for (const RoomId id : legend.tiles) {
      Room& room = draft_.world.rooms.at(id);
      room.description = model.description;
      room.dark = model.dark;
      room.peaceful = model.peaceful;
      room.bars_creatures = model.bars_creatures;
      room.extras = model.extras;
      for (const std::string& mark : marks) {
        draft_.world.intended.insert(mark + room.key);
      }
      room.items = place_all<Item>(room.key, kinds_of(model.items));
      room.creatures = place_all<Creature>(room.key, kinds_of(model.creatures));
      draft_.later.emplace_back([&room, &model] { room.triggers = model.triggers; });
    }
  }

  /// A door tile's door is on every exit into it, and on none out, so nobody is shut in the
  /// doorway.
  void hang_doors(char character, Legend& legend) {
    Exit& model = draft_.stray_rooms.emplace_back().exits.emplace_back();
    Draft::DoorSide side = read_door(draft_, legend.fields ? legend.fields->get("door") : Value(),
                                     legend_key(level_.key, character), model);
    model.closed = model.closed || (!side.open_state && !model.hidden);
    model.closable = model.closable || (!model.locked && !model.hidden);
    if (!side.key.empty() &&
        (legend.tiles.size() > 1 || draft_.doors.contains(DoorId::of(side.key)))) {
      side.definition.error("the id " + quote(side.key) + " would belong to more than one door");
    }
    for (const RoomId id : legend.tiles) {
      const Room& doorway = draft_.world.room(id);
      model.door = DoorId::of(side.key.empty() ? doorway.key : side.key);
      draft_.world.tile_doors[id] = model;
      for (const auto& [room, exit] : exits_into(doorway)) {
        const Exit plain = std::exchange(*exit, model);
        std::tie(exit->direction, exit->to, exit->distance) =
            std::tie(plain.direction, plain.to, plain.distance);

        if (!side.key.empty()) {
          std::tie(side.room, side.direction) = std::tie(room, plain.direction);
          draft_.doors[model.door].push_back(side);
        }
      }
    }
  }

  std::vector<std::pair<RoomId, Exit*>> exits_into(const Room& doorway) {
    std::vector<std::pair<RoomId, Exit*>> found;
    for (const Exit& out : doorway.exits) {
      if (const Room* beside = find_in(draft_.world.rooms, out.to);
          beside != nullptr && beside->tile) {
        for (Exit& back : draft_.world.rooms.at(out.to).exits) {
          if (back.to == RoomId::of(doorway.key)) {
            found.emplace_back(out.to, &back);
          }
        }
      }
    }
    return found;
  }

  Draft& draft_;
  Level& level_;
  std::string name_;
  ConditionalText description_;
  bool dark_ = false;
  bool diagonals_ = false;
  std::map<char, Legend> legend_;
};

}  // namespace

std::function<void()> read_levels(Draft& draft, const std::vector<Value>& levels) {
  const auto readers = std::make_shared<std::deque<LevelReader>>();
  define_each(levels, draft.world.levels, [&](const Value& value, Level& level) {
    readers->emplace_back(draft, value, level);
  });
  return [readers] {
    for (LevelReader& reader : *readers) {
      reader.build();
    }
  };
}

}  // namespace world
