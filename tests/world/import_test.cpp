#include "world/import/import.h"

#include <gmock/gmock.h>

#include <filesystem>

#include "tests/support/files.h"
#include "tests/support/table.h"
#include "world/import/prose.h"
#include "world/load/load.h"
#include "world/play/dice.h"

namespace test {
namespace {

using namespace world;
using diku::Family;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;
using Sources = std::vector<Source>;

struct Imported {
  Imported(Family family, const std::string& path) {
    run(family, gather(family, path, tally).areas);
  }
  Imported(Family family, const Sources& areas) { run(family, areas); }

  void run(Family family, const Sources& areas) {
    converted = convert(family, areas, tally);
    const Loaded loaded = load_world("test", converted.files);
    EXPECT_TRUE(converted.files.empty() || loaded.report.text().empty()) << loaded.report.text();
    world = loaded.world;
  }
  [[nodiscard]] std::vector<std::size_t> read() const {
    const diku::Counts& n = tally.read;
    return {n.zones,   n.rooms,  n.exits, tally.exits_to_nowhere, tally.door_sides, n.mobs,
            n.objects, n.resets, n.shops};
  }
  [[nodiscard]] std::string told() const { return tally.report.text(); }
  [[nodiscard]] const Room& room(const std::string& id) const {
    return world->room(RoomId::of(id));
  }
  [[nodiscard]] const CreatureKind& mob(const std::string& id) const {
    return world->creatures.at(CreatureId::of("mob-" + id));
  }
  [[nodiscard]] const ItemKind& object(const std::string& id) const {
    return world->items.at(ItemId::of("obj-" + id));
  }

  diku::Tally tally;
  diku::Converted converted;
  WorldPointer world;
};

std::string room_record(const std::string& number, const std::string& more = "") {
  return "#" + number + "\nA Room~\nIt is a room.\n~\n1 0 0\n" + more + "S\n";
}

std::string exit_record(const std::string& direction, const std::string& numbers) {
  return "D" + direction + "\n~\n~\n" + numbers + "\n";
}

TEST(Import, CountsWhatItReadsAndWhatItLeavesOut) {
  const Imported circle(Family::Circle, source_path("tests/areas/circle"));
  EXPECT_EQ(circle.told(), "");
  EXPECT_EQ(circle.converted.dialect, "tbaMUD");
  EXPECT_THAT(circle.read(), ElementsAre(2, 5, 8, 1, 3, 3, 9, 21, 1));
  EXPECT_THAT(
      circle.tally.skipped,
      testing::IsSupersetOf({Pair("scripts attached to things", 4), Pair("special procedures", 1),
                             Pair("spells that no effect matches", 1),
                             Pair("resets past their mob's limit", 1),
                             Pair("resets that follow one that is left out", 1),
                             Pair("resets that remove an object", 1)}));
  EXPECT_EQ(circle.tally.written.resets, 17U);

  const Imported rom(Family::Rom, source_path("tests/areas/rom"));
  EXPECT_THAT(rom.told(), testing::EndsWith("area.lst:1:1: warning: these are not listed here, and "
                                            "are left out: unlisted.are\nhulk.are\n^\n"));
  EXPECT_THAT(rom.read(), ElementsAre(2, 2, 2, 0, 2, 3, 4, 9, 1));
  EXPECT_THAT(rom.tally.skipped,
              testing::IsSupersetOf({Pair("mob programs", 2), Pair("help pages", 1),
                                     Pair("resets that shuffle exits", 1),
                                     Pair("files that are not in the index", 1)}));
}

TEST(Import, MapsEachDialectsFlagsAndNumbers) {
  const Imported circle(Family::Circle, source_path("tests/areas/circle"));
  EXPECT_TRUE(circle.room("3001").peaceful && circle.room("3001").bars_creatures &&
              circle.room("3100").dark);
  EXPECT_TRUE(circle.room("3100").exit(Direction::Northeast)->hidden);
  EXPECT_EQ(circle.room("3001").exit(Direction::North)->door,
            circle.room("3003").exit(Direction::South)->door);
  EXPECT_TRUE(circle.mob("3100").aggressive && circle.mob("3100").behaviour.wanders == 0);
  EXPECT_EQ(circle.mob("3001").stats.type, "piercing");
  EXPECT_EQ(circle.object("3000").damage, (Roll{0, 2, 4}));
  EXPECT_EQ(circle.object("3001").stats.evasion, 3);
  EXPECT_EQ(circle.world->zones.at(ZoneId::of("30")).credits, "Built by the Rushlight tests");
  EXPECT_EQ(circle.world->zones.at(ZoneId::of("31")).respawn_when, RespawnWhen::Empty);

  const Imported rom(Family::Rom, source_path("tests/areas/rom"));
  EXPECT_TRUE(rom.room("3001").peaceful && rom.room("3100").bars_creatures);
  EXPECT_FALSE(rom.room("3001").exit(Direction::East)->hidden);
  const CreatureKind& crab = rom.mob("3001");
  EXPECT_FALSE(crab.aggressive) << "Its F line removes the flag.";
  EXPECT_EQ(crab.stats.hp, 40) << "Sanctuary doubles it.";
  EXPECT_THAT(crab.stats.resistances,
              ElementsAre(Pair("blunt", -50), Pair("poison", 100), Pair("slashing", 33)));
  EXPECT_EQ(rom.mob("3100").stats.hp, 104) << "Merc goes by the level.";
  EXPECT_EQ(rom.object("3100").damage.text(), "4-12");
}

TEST(Import, ASingleAreaFindsItsOtherFilesAndWarnsOfWhatIsElsewhere) {
  const Imported one(Family::Circle, source_path("tests/areas/circle/wld/30.wld"));
  EXPECT_THAT(one.read(), ElementsAre(1, 3, 6, 1, 2, 2, 8, 18, 1));
  EXPECT_THAT(one.told(),
              HasSubstr(":2: warning: there is no room 3100 for this exit to lead to\nD5\n"));
  EXPECT_THAT(one.told(), HasSubstr("30.zon:12:1: warning: there is no object 3100"));
  EXPECT_FALSE(one.tally.report.has_errors());
}

/// With other line ends, spaces after each tilde, and no `$`.
std::string untidied(const std::string& original, Family family, std::string_view last_line) {
  const std::string_view line_end = family == Family::Rom ? "\n\r" : "\r\n";
  std::string text;
  for (const char c : original.substr(0, original.rfind(family == Family::Rom ? "#$" : "$"))) {
    c == '\n' ? text.append(text.ends_with('~') ? "  " : "").append(line_end) : text += c;
  }
  return text.append(last_line);
}

TEST(Import, FilesSavedAnotherWayGiveTheSameBytes) {
  for (const auto& [family, name] : {std::pair(Family::Circle, "circle"), {Family::Rom, "rom"}}) {
    Scratch folder;
    for (const std::string& path : source_files(std::string("tests/areas/") + name, "")) {
      const std::filesystem::path file(path);
      if (!file.has_extension() || file.extension() == ".lst" || file.stem() == "unlisted") {
        continue;
      }
      std::string ending = file.extension().string();
      std::transform(ending.begin(), ending.end(), ending.begin(), toupper);
      folder.write(file.stem().string() + ending,
                   untidied(read_file(path), family, ending == ".WLD" ? "#99999\r\n\x1A" : ""));
    }
    const Imported messy(family, folder.path());
    EXPECT_EQ(messy.told(), "");
    EXPECT_THAT(messy.converted.files,
                testing::UnorderedElementsAreArray(
                    Imported(family, source_path("tests/areas/") + name).converted.files));
  }
}

TEST(Import, TakesWhatBuildersOwnFilesAdd) {
  Scratch folder;
  folder.write("mill.zon", "#QQ\nThe Mill~\nQQ99 10 2\nD 0 QQ00 6 2\nS\n");
  folder.write("0.zon", "#0\nVoid~\n99 10 0\nS\n");
  folder.write("0.wld", room_record("0", exit_record("9", "0 -1 0")));
  folder.write("mill.wld", "#QQ00\nCaf\xE9~\nText.\n~\nQQ 0 0\n" + exit_record("6", "1 4242 qq01") +
                               exit_record("8", "0 -1 777") + "S\n" + room_record("QQ01"));
  const Imported made(Family::Circle, folder.path());
  ASSERT_FALSE(made.tally.report.has_errors()) << made.told();
  const Room& cafe = made.room("mill-QQ00");
  EXPECT_EQ(cafe.name, "Café");
  EXPECT_EQ(made.world->zones.at(cafe.zone).name, "The Mill");
  ASSERT_EQ(cafe.exits.size(), 1U);
  EXPECT_EQ(cafe.exit(Direction::Northwest)->to, RoomId::of("mill-QQ01"));
  EXPECT_TRUE(cafe.exits[0].closed && !cafe.exits[0].locked)
      << "Its key does not exist, but it could be picked.";
  EXPECT_EQ(made.room("0").exit(Direction::Southwest)->to, RoomId::of("0"));
  EXPECT_THAT(made.told(), HasSubstr("warning: there is no object 4242 to be the key"));
  EXPECT_THAT(made.told(), HasSubstr("warning: there is no room 777"));
}

TEST(Import, NamesARecordThatCannotBeReadAndKeepsTheRest) {
  const Imported made(
      Family::Circle,
      Sources{{"1.wld", room_record("1") + room_record("2", exit_record("12", "0 -1 1")) +
                            room_record("3") + room_record("3") + "#4\nCut~\nThe file st"}});
  EXPECT_EQ(made.told(),
            "1.wld:12:2: error: room 2 is left out: a direction is from 0 to 9, not 12\nD12\n ^\n"
            "1.wld:23:1: warning: the number 3 is used already; this record is left out\n#3\n^\n"
            "1.wld:31:1: error: room 4 is left out: the file ends inside its description\nThe file "
            "st\n^\n");
  EXPECT_EQ(made.world->rooms.size(), 2U);
  EXPECT_THAT(made.tally.skipped, Contains(Pair("records that cannot be read", 2)));
}

TEST(Import, DropsNothingInSilence) {
  const std::string area = "#AREA {1 2} Tests Mill~\n#rooms\n" + room_record("1") + "#0\n";
  const std::string whole = read_file(source_path("tests/areas/rom/hulk.are"));
  for (const auto& [files, told] : std::vector<std::pair<Sources, std::string>>{
           {{{"1.wld", room_record("1") + "$\n" + room_record("2") + room_record("3")}},
            "1.wld:7:1: warning: the file is marked as ending here, so the 2 records"},
           {{{"1.wld", room_record("1") + "#99999\n" + room_record("2")}}, "so the 1 records"},
           {{{"1.wld", replaced(room_record("1"), "S\n", "") + room_record("2")}},
            "room 1 has no closing 'S'"},
           {{{"1.wld",
              replaced(room_record("1", exit_record("0", "0 -1 1")), "A Room~", "A Room")}},
            "is a '~' missing from line 2?"},
           {{{"a.are", area}}, "the file may have been cut short"},
           {{{"a.are", area + "#$\n#RESETS\nS\n"}}, "is marked as ending here"},
           {{{"a.are", "Subject: my area\n\n" + area + "#$\n"}},
            "what comes before #AREA is left out"},
           {{{"a.are", area + room_record("2")}}, "is there a stray #0 above it?"}}) {
    EXPECT_THAT(Imported(files[0].name == "a.are" ? Family::Rom : Family::Circle, files).told(),
                HasSubstr(told));
  }
  EXPECT_EQ(Imported(Family::Rom, Sources{{"a.are", whole}, {"a old.are", whole}})
                .room("3100")
                .creatures.size(),
            1U);
}

TEST(Import, NamesAnUnknownDialect) {
  for (const char* text : {"#AREA Name~\n#VERSION 1\n", "#FUSSAREA\n", "<area/>", "#3000\nRoom~\n",
                           "#AREA Name~\n#WIDGETS\n#1\n#0\n#$\n"}) {
    EXPECT_THAT(Imported(Family::Rom, Sources{{"a.are", text}}).told(),
                HasSubstr("unknown dialect"))
        << text;
  }
  for (const auto& [family, path, cause] :
       {std::tuple(Family::Rom, "tests/areas/circle", "use 'import circle'"),
        {Family::Circle, "tests/areas/rom/quay.are", "use 'import rom'"},
        {Family::Circle, "tests/worlds", "no known dialect"}}) {
    const auto attempt = [of = family, from = source_path(path)] { return Imported(of, from); };
    EXPECT_THAT(attempt, testing::ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
  }
}

TEST(Import, ReadsTheKeyedHeader) {
  const Imported made(Family::Rom, Sources{{"a.are",
                                            "#AREADATA\nName The Weir~\nBuilders Tests~\nVNUMs 1 "
                                            "9\nCredits [ 5 10] Otter The Weir~\nEnd\n#ROOMS\n" +
                                                room_record("1") + "#0\n#$\n"}});
  EXPECT_EQ(made.world->title, "The Weir");
  EXPECT_EQ(made.world->zones.at(ZoneId::of("a")).credits, "Otter (levels 5-10); Tests");
}

TEST(Import, WhateverIsDoneToItsFilesTheResultLoads) {
  constexpr auto kScraps =
      std::to_array<std::string_view>({"~", "\n", "#", "-1", "0", "99999999999", "@r", "{", "`",
                                       "\nS\n", "\nE\n", " ", "\x1B", "3005", "é"});
  Dice dice{1};
  for (const auto& [family, name] : {std::pair(Family::Circle, "circle"), {Family::Rom, "rom"}}) {
    diku::Tally ignored;
    const Sources whole = gather(family, source_path("tests/areas/") + name, ignored).areas;
    for (int round = 0; round < 300 && !HasFailure(); ++round) {
      Sources areas = whole;
      for (int edit = 0; edit < 3; ++edit) {
        std::string& text = areas[dice.below(areas.size())].text;
        const std::size_t at = dice.below(text.size() + 1);
        const std::size_t length = dice.below(10) == 0 ? text.size() : dice.below(4);
        text.replace(at, length, kScraps.at(dice.below(kScraps.size())));
      }
      const Imported made(family, areas);
      EXPECT_TRUE(made.world != nullptr || made.tally.read.rooms == 0) << round;
    }
  }
}

TEST(ImportedProse, IsUnwrappedIntoParagraphsWithDrawingsLeftAlone) {
  const auto lines = [](std::string_view text) { return lines_of(diku::Dialect::Circle, text); };
  EXPECT_THAT(
      lines("   The lane bends here, for no reason that anyone living can give.   It\nbends back "
            "soon after.\n   A stile is `north'.\n\nKeep out.\nThis means you.\n"),
      ElementsAre("The lane bends here, for no reason that anyone living can give. It bends back "
                  "soon after.",
                  "A stile is 'north'.", "", "Keep out.", "This means you."));
  EXPECT_THAT(
      lines("   N\n  /|\\\n W-+-E\n\t`-`\nAle      2\nPie      3\n"),
      ElementsAre("   N", "  /|\\", " W-+-E", "        {`}-{`}", "Ale      2", "Pie      3"));
  EXPECT_THAT(lines(" \n\n"), IsEmpty());
}

TEST(ImportedProse, HasItsDialectsColoursAndNoOthers) {
  using diku::Dialect;
  EXPECT_THAT(lines_of(Dialect::Tba, "@rOne.\nTwo@n @@ @Gthree"),
              ElementsAre("{#red}One.{#}", "{#red}Two{#} @ {#bright-green}three{#}"));
  EXPECT_THAT(lines_of(Dialect::Rom, "{Bblue{x {{ me@rock"),
              ElementsAre("{#bright-blue}blue{#} { me@rock"));
  EXPECT_THAT(lines_of(Dialect::Circle, "me@rock {brace} R&D \x1B[1;33mgold\x1B[0m"),
              ElementsAre("me@rock {brace} R&D {#bright-yellow}gold{#}"));
  EXPECT_EQ(plain_line(Dialect::Tba, " @cThe  Hall@n\n"), "The Hall");
}

/// A new hero with bare hands goes to the room, and fights this creature and all that join in.
bool beginner_wins(const WorldPointer& world, RoomId room, Creature foe, std::uint64_t seed) {
  Table table(world, {kAnn}, seed);
  table.act(kAnn, BuilderAction(builder_action::Goto{room}));
  table.act(kAnn, turn_action::Attack{foe, {}});
  while (table.state().fight_of(kAnn) != nullptr) {
    table.time_up(kAnn);
  }
  return table.state().hero(kAnn).room == room && !table.state().is_in(room, foe);
}

class StockWorld : public testing::TestWithParam<std::string> {};

TEST_P(StockWorld, HasItsPublishedCountsAndABeginnerSurvivesItsFirstZone) {
  const std::string path = shared_path("areas/" + GetParam());
  if (path.empty()) {
    GTEST_SKIP() << "the stock worlds are not beside the checkout";
  }
  const bool rom = GetParam() == "rom";
  const Imported made(rom ? Family::Rom : Family::Circle, path);
  EXPECT_FALSE(made.tally.report.has_errors()) << made.told();
  const std::vector<std::size_t> rom_counts{48, 3126, 7320, 25, 651, 986, 1266, 5096, 62};
  const std::vector<std::size_t> circle_counts{30, 1878, 4315, 22, 447, 569, 679, 2757, 46};
  EXPECT_EQ(made.read(), rom ? rom_counts : circle_counts);

  int foes = 0;
  for (const auto& [id, room] : made.world->rooms) {
    for (const Creature& creature : room.creatures) {
      const CreatureKind& kind = made.world->kind(creature);
      if (room.zone == ZoneId::of(rom ? "school" : "186") && kind.level <= 1 && !kind.peaceful &&
          !room.peaceful) {
        ++foes;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
          EXPECT_TRUE(beginner_wins(made.world, id, creature, seed)) << kind.key << " " << seed;
        }
      }
    }
  }
  EXPECT_GE(foes, 3);
}

INSTANTIATE_TEST_SUITE_P(Both, StockWorld, testing::Values("circle", "rom"),
                         [](const auto& one) { return one.param; });

}  // namespace
}  // namespace test
