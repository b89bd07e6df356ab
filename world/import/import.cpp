#include "world/import/import.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "world/import/prose.h"
#include "world/import/writing.h"
#include "world/text/unicode.h"

namespace world::diku {
namespace {

/// The temple of Midgaard, where every Diku world starts.
constexpr const char* kTemple = "3001";
/// The entrance of Merc's school, which resets more often than other areas.
constexpr const char* kSchool = "3700";
constexpr int kSchoolMinutes = 3;

/// Assigns each CircleMUD record to the zone whose range has its vnum, else to the zone named like
/// its file.
template <class Kind>
void assign_zones(std::vector<Zone>& zones, Table<Kind>& table) {
  std::size_t last = 0;
  for (Kind& record : table.all) {
    const int number = is_number(record.vnum) ? number_in(record.vnum) : -1;
    const auto has_it = [&](const Zone& zone) {
      return number >= 0 && number >= zone.first && number <= zone.last;
    };
    if (last >= zones.size() || !has_it(zones[last])) {
      auto zone = std::find_if(zones.begin(), zones.end(), has_it);
      const std::string stem = Scanner(Family::Circle, *record.place.source).stem;
      zone = zone != zones.end() ? zone
                                 : std::find_if(zones.begin(), zones.end(),
                                                [&](const Zone& one) { return one.stem == stem; });
      last = static_cast<std::size_t>(zone - zones.begin());
      if (zone == zones.end()) {
        zones.push_back({.id = stem, .stem = stem});
      }
    }
    record.zone = last;
  }
}

Areas read_areas(Family family, const std::vector<Source>& sources, Tally& tally,
                 const Progress& progress) {
  Areas areas{.dialect = family == Family::Circle ? Dialect::Circle : Dialect::Merc};
  for (std::size_t i = 0; i < sources.size(); ++i) {
    Reading reading{Scanner(family, sources[i]), areas, tally};
    family == Family::Rom
        ? read_rom_file(reading)
        : read_circle_file(reading,
                           fold(std::filesystem::path(sources[i].name).extension().string()));
    reading.finish();
    if (progress) {
      progress("reading files", i + 1, sources.size());
    }
  }
  if (family == Family::Circle) {
    assign_zones(areas.zones, areas.rooms);
    assign_zones(areas.zones, areas.mobs);
    assign_zones(areas.zones, areas.objects);
  } else if (const Room* school = areas.rooms.find(kSchool)) {
    areas.zones.at(school->zone).minutes = kSchoolMinutes;
  }
  return areas;
}

const Room& start_of(const Areas& areas) {
  if (const Room* temple = areas.rooms.find(kTemple)) {
    return *temple;
  }
  const std::vector<Room>& rooms = areas.rooms.all;
  const auto found = std::find_if(rooms.begin(), rooms.end(), [&](const Room& room) {
    return !room.deadly && std::any_of(room.exits.begin(), room.exits.end(), [&](const Exit& exit) {
      return areas.rooms.find(exit.to) != nullptr;
    });
  });
  return found != rooms.end() ? *found : rooms.front();
}

/// `wanted`, with a numeric suffix if that is already taken.
std::string claim_name(std::map<std::string, int>& taken, const std::string& wanted) {
  std::string name = wanted;
  while (!taken.emplace(name, 1).second) {
    name = fmt::format("{}-{}", wanted, ++taken[wanted]);
  }
  return name;
}

struct ZoneFile {
  JsonBuilder graph = JsonBuilder::list();
  JsonBuilder rooms = JsonBuilder::object();
  JsonBuilder npcs = JsonBuilder::object();
  JsonBuilder items = JsonBuilder::object();
};

JsonBuilder header_of(const Writing& writing, const Zone& zone, const std::string& id) {
  std::string credits;
  for (std::string_view rest = zone.credits; !rest.empty() && credits.size() < 4096;) {
    credits.append(credits.empty() ? "" : "; ").append(writing.title(take_line(rest), ""));
  }
  JsonBuilder respawn =
      JsonBuilder::object().set("seconds", 60 * std::clamp(zone.minutes, 1, 10'000));
  if (zone.mode == 0 || zone.mode == 1) {
    respawn.set("when", zone.mode == 0 ? "never" : "empty");
  }
  return JsonBuilder::object()
      .set("id", id)
      .set("name", writing.title(zone.name, id))
      .set_any("credits", credits)
      .set("respawn", std::move(respawn));
}

std::vector<Source> write_zones(Writing& writing, const Progress& progress) {
  const Areas& areas = writing.areas;
  std::vector<ZoneFile> files(areas.zones.size());
  const std::size_t total =
      areas.rooms.all.size() + areas.mobs.all.size() + areas.objects.all.size();
  std::size_t done = 0;
  const auto each = [&](const auto& table, const auto& write) {
    for (const auto& record : table.all) {
      write(record, files.at(record.zone));
      if (progress) {
        progress("converting records", ++done, total);
      }
    }
  };
  each(areas.rooms, [&](const Room& room, ZoneFile& file) {
    write_room(writing, room, file.graph, file.rooms);
  });
  each(areas.mobs, [&](const Mob& mob, ZoneFile& file) { write_mob(writing, mob, file.npcs); });
  each(areas.objects,
       [&](const Object& object, ZoneFile& file) { write_object(writing, object, file.items); });

  std::vector<Source> written;
  std::map<std::string, int> ids;
  std::map<std::string, int> names{{"game", 1}};
  for (std::size_t i = 0; i < files.size(); ++i) {
    const Zone& zone = areas.zones[i];
    ZoneFile file = std::move(files[i]);
    if (file.graph.empty() && file.npcs.empty() && file.items.empty()) {
      writing.tally.skip("zones with nothing of their own", zone.name.empty() ? 0 : 1);
      continue;
    }
    const std::string id = claim_name(ids, zone.id);
    // Padded, so that the files sort as the zones do.
    const std::string name = is_number(id)
                                 ? std::string(3 - std::min<std::size_t>(3, id.size()), '0') +
                                       slug_of(id + " " + plain_line(areas.dialect, zone.name))
                                 : id;
    JsonBuilder whole = JsonBuilder::object();
    whole.set("zone", header_of(writing, zone, id))
        .set_any("graph", std::move(file.graph))
        .set_any("rooms", std::move(file.rooms));
    whole.set_any("npcs", std::move(file.npcs)).set_any("items", std::move(file.items));
    written.push_back({claim_name(names, name) + ".json", whole.text()});
    ++writing.tally.written.zones;
  }
  return written;
}

}  // namespace

void Tally::skip(std::string_view kind, std::size_t count) {
  if (count > 0) {
    skipped[std::string(kind)] += count;
  }
}

Converted convert(Family family, const std::vector<Source>& areas, Tally& tally,
                  const Progress& progress) {
  constexpr std::array kDialects{"CircleMUD", "tbaMUD", "Merc", "ROM"};
  const Areas read = read_areas(family, areas, tally, progress);
  Converted converted{kDialects.at(static_cast<std::size_t>(read.dialect))};
  if (read.rooms.all.empty()) {
    return converted;
  }
  Writing writing{read, run_resets(read, tally), tally, start_of(read)};
  converted.files = write_zones(writing, progress);
  JsonBuilder game = JsonBuilder::object()
                         .set("game", game_section(writing, converted.dialect))
                         .set_any("effects", timed_effects(writing));
  converted.files.push_back({"game.json", game.text()});
  return converted;
}

}  // namespace world::diku
