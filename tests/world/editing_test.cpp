// Properties of the edits, with no server.

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <filesystem>
#include <regex>

#include "tests/support/site.h"
#include "world/edit/edit.h"
#include "world/edit/layout.h"
#include "world/edit/operations.h"

namespace world::edit {
namespace {

namespace fs = std::filesystem;

/// A world on disk, which an admin edits.
struct Bench {
  Bench(const test::Files& files, bool is_bundled) : base{home.path("base/w"), is_bundled} {
    for (const auto& [name, text] : files) {
      home.write("base/w/" + name, text);
    }
    fs::create_directory(home.path("home"));
    world = load_world(stack()).world;
  }

  [[nodiscard]] Stack stack() const {
    return find_stacks({{home.path("home")}, {home.path("base"), base.is_bundled}}, extended_at)
        .by_id.at("w");
  }

  /// Unset if it is refused.
  std::optional<Patch> make(const Edit& edit) {
    Document document({stack(), home.path("home"), world});
    try {
      Edited edited = carry_out(document, {"Ann", true}, edit);
      world = edited.loaded.world;
      return std::move(edited.patch);
    } catch (const Refused& refused) {
      why = refused.why.key + testing::PrintToString(refused.why.values);
      return std::nullopt;
    }
  }

  [[nodiscard]] test::Files files() const {
    test::Files all;
    for (const auto& entry : fs::recursive_directory_iterator(home.path())) {
      if (entry.is_regular_file()) {
        all[entry.path()] = test::read_file(entry.path());
      }
    }
    return all;
  }

  test::Scratch home;
  Layer base;
  std::shared_ptr<const World> world;
  std::string why;
};

template <class Map>
std::string any_key(const Map& all) {
  std::vector<std::string> keys{"nothing"};
  for (const auto& [id, one] : all) {
    keys.push_back(one.key);
  }
  return *rc::gen::elementOf(keys);
}

Edit any_edit(const World& world) {
  const auto text = *rc::gen::element<std::string>("Attic", "the \"old\" \\ mill",
                                                   "// no */ {comment}", "Жаба", "../up", "a\nb");
  const Way way{any_key(world.rooms),
                *rc::gen::element(Direction::North, Direction::East, Direction::South,
                                  Direction::West, Direction::Up)};
  const Name name =
      *rc::gen::element(Name{Category::Room, way.room}, Name{Category::Item, any_key(world.items)},
                        Name{Category::Npc, any_key(world.creatures)});
  const Name room{Category::Room, way.room};
  const std::vector<Edit> edits{
      Dig{way, text},
      Dig{way, text, false},
      Link{way, any_key(world.rooms), *rc::gen::arbitrary<bool>()},
      Unlink{way},
      Set{room, {"description"}, json_text(text)},
      Set{name, {"name"}, json_string(text)},
      Set{name, {"id"}, json_string(text)},
      Set{name, {"keywords", "+"}, json_string(text)},
      Set{name,
          {"triggers", "+"},
          R"({"action": "poke", "effect": {"move": )" + json_string(way.room) + "}}"},
      Set{name,
          {*rc::gen::element<std::string>("keywords", "triggers", "items", "value")},
          std::nullopt},
      Set{room, {"extras", text}, json_string(text)},
      SetDoor{way, {"status"}, R"("locked")"},
      SetDoor{way},
      Create{*rc::gen::element(Category::Item, Category::Npc, Category::Quest, Category::Level,
                               Category::Zone),
             text, way.room},
      Delete{name, way.room},
      SetScript{name, "", "function on.poke(e) end\n"},
      Publish{any_key(world.zones)},
  };
  return edits.at(*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, edits.size())));
}

/// The farm as various people and editors would have saved it.
std::string any_style() {
  const std::string plain = test::farm_files().begin()->second;
  const auto with = [&](const char* pattern, const char* replacement) {
    return std::regex_replace(plain, std::regex(pattern), replacement);
  };
  return *rc::gen::element(
      plain, with("\n", "\r\n"), with("\n", "\r"), with(",\n", ",\r\n"), with("  ", "\t"),
      with("(//.*)?\n *", ""),
      std::regex_replace(with("\\}\n", "},\n"), std::regex("\n\\},\n$"), "\n}"),
      "\xEF\xBB\xBF" + plain, encode_text(plain, {1, true}), with(R"re(\["(\w+)"\])re", "\"$1\""));
}

RC_GTEST_PROP(Editing, AnySequenceOfEditsUndoneGivesTheSameBytes, ()) {
  Bench bench({{"farm.json", any_style()}}, *rc::gen::arbitrary<bool>());
  std::vector<test::Files> states{bench.files()};
  std::vector<Patch> patches;
  for (int tries = *rc::gen::inRange(1, 20); tries > 0; --tries) {
    if (std::optional<Patch> patch = bench.make(any_edit(*bench.world))) {
      patches.push_back(std::move(*patch));
      states.push_back(bench.files());
      RC_ASSERT(load_world(bench.stack()).world->fingerprint == bench.world->fingerprint);
    }
    RC_ASSERT(bench.files() == states.back());
  }
  std::vector<Patch> undone;
  for (; !patches.empty(); patches.pop_back()) {
    const std::optional<Patch> undo = bench.make(TakeBack{patches.back()});
    RC_LOG() << bench.why;
    RC_ASSERT(bench.files() == states.at(patches.size() - 1));
    undone.push_back(undo.value());
  }
  for (; !undone.empty(); undone.pop_back()) {
    RC_ASSERT(bench.make(TakeBack{undone.back()}).has_value());
  }
  RC_ASSERT(bench.files() == states.back());
}

/// So the splices no longer fit, and each edit must be taken back value by value.
RC_GTEST_PROP(Editing, EditsAreUndoneEvenAfterTheFileIsChangedByHand, ()) {
  Bench bench({{"farm.json", test::farm_files().begin()->second}}, false);
  const std::string path = bench.home.path("base/w/farm.json");
  const JsonTree before = parse_value(test::read_file(path));
  std::vector<Patch> patches;
  for (int tries = *rc::gen::inRange(1, 10); tries > 0; --tries) {
    if (std::optional<Patch> patch = bench.make(any_edit(*bench.world))) {
      patches.push_back(std::move(*patch));
    }
  }
  bench.home.write("base/w/farm.json", "// By hand.\n" + test::read_file(path));
  for (; !patches.empty(); patches.pop_back()) {
    const bool worked = bench.make(TakeBack{patches.back()}).has_value();
    RC_LOG() << bench.why << test::read_file(path);
    RC_ASSERT(worked);
  }
  RC_ASSERT(test::read_file(path).starts_with("// By hand.\n// The farm.\n"));
  RC_ASSERT(bench.files().size() == 1U);
  const JsonTree after = parse_value(test::read_file(path));
  // A node that comes back does so at the end of the graph.
  for (const Json& section : before.children()) {
    const Json& now = *after.member(section.key());
    RC_ASSERT(std::is_permutation(section.children().begin(), section.children().end(),
                                  now.children().begin(), now.children().end(),
                                  std::mem_fn(&Json::means_same_as)));
  }
}

class EveryId : public testing::TestWithParam<const char*> {};

/// If the table of keys failed to mark a reference, the world would no longer load.
TEST_P(EveryId, CanBeChanged) {
  test::Files files;
  Report report;
  for (const Source& file : read_world_files(test::source_path(GetParam()), report)) {
    if (language_of_file(file.name).empty()) {
      files[std::regex_replace(file.name, std::regex("^.*/"), "")] = file.text;
    }
  }
  Bench bench(files, false);
  Document document({bench.stack(), "", bench.world});
  std::set<Name> names;
  for (const File& file : document.files()) {
    for (const Definition& one : is_script_file(file.path)
                                     ? std::vector<Definition>()
                                     : contents_of(*file.root()).definitions) {
      names.insert(one.name);
    }
  }
  names.erase(Name());
  for (const Name& name : names) {
    change_id(document, name, name.id + "-new");
  }
  const Loaded loaded = document.check();
  EXPECT_EQ(loaded.world->renames.size(), names.size());
  EXPECT_EQ(loaded.world->rooms.size(), bench.world->rooms.size());
  EXPECT_THAT(loaded.report.text(), testing::Not(testing::HasSubstr("formerly")));
}

INSTANTIATE_TEST_SUITE_P(Editing, EveryId,
                         testing::Values("data/worlds/town", "data/worlds/arrears",
                                         "data/worlds/sluice.json", "tests/worlds/vale.json",
                                         "tests/worlds/puzzles.json", "tests/worlds/fair"));

TEST(Editing, NeverOverwritesAFileThatWasSavedMeanwhile) {
  Bench bench({{"farm.json", test::farm_files().begin()->second}}, false);
  Document document({bench.stack(), "", bench.world});
  bench.home.write("base/w/farm.json", test::farm_files().begin()->second + "// Mine.\n");
  const test::Files theirs = bench.files();
  EXPECT_THAT(
      [&] {
        std::ignore =
            carry_out(document, {"Ann", true}, SetScript{{Category::Npc, "dog"}, "", "-- Woof.\n"});
      },
      testing::ThrowsMessage<Refused>("refused.changed_on_disk"));
  EXPECT_EQ(bench.files(), theirs);
}

TEST(Editing, NoNameLeadsOutsideTheFolder) {
  Bench bench({{"farm.json", test::farm_files().begin()->second}}, false);
  const std::string outside = bench.home.write("outside/secret.json", "{}");
  fs::create_symlink(outside, bench.home.path("base/w/link.json"));
  fs::create_symlink(bench.home.path("outside"), bench.home.path("base/w/way"));
  const test::Files before = bench.files();
  for (const char* name :
       {"w/../x.json", "../x.json", "/tmp/x.json", "w//tmp/x.json", "w/.git/x.json", "w/x.sh",
        "w/a\\b.json", "w/way/x.json", "w/./x.json", "w/", ""}) {
    EXPECT_FALSE(bench.make(Rewrite{name, "", "{}"})) << name;
  }
  EXPECT_FALSE(bench.make(Rewrite{"w/link.json", "{}", "{ }"}));
  EXPECT_THAT(bench.why, testing::StartsWith("refused.outside"));
  for (const char* name : {"../x.lua", "/tmp/x.lua", "way/x.lua"}) {
    EXPECT_FALSE(bench.make(Set{{Category::Npc, "dog"}, {"script"}, json_string(name)})) << name;
  }
  EXPECT_EQ(bench.files(), before);
  EXPECT_TRUE(bench.make(Create{Category::Zone, "../../etc/passwd"}));
  EXPECT_TRUE(fs::exists(bench.home.path("base/w/etc-passwd.json")));
}

TEST(Editing, KeepsAFilesPermissions) {
  Bench bench({{"farm.json", test::farm_files().begin()->second}}, false);
  const std::string path = bench.home.path("base/w/farm.json");
  fs::permissions(path, fs::perms{0660});
  ASSERT_TRUE(bench.make(Dig{{"yard", Direction::East}, "Sty"}));
  EXPECT_EQ(fs::status(path).permissions(), fs::perms{0660});
}

TEST(Editing, ANewFileNeverMovesTheStart) {
  Bench bench({{"farm.json",
                test::replaced(test::farm_files().begin()->second, R"(, "start": "yard")", "")}},
              false);
  ASSERT_TRUE(bench.make(Create{Category::Zone, "Attic"}));
  ASSERT_TRUE(bench.make(Dig{{"yard", Direction::Up}, "Attic"})) << bench.why;
  EXPECT_EQ(bench.world->start, RoomId::of("yard"));
}

}  // namespace
}  // namespace world::edit
