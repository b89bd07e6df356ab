#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "mud/host/file_watcher.h"
#include "tests/support/files.h"

namespace mud {
namespace {

namespace fs = std::filesystem;

std::string titled(const std::string& title) {
  return R"({"game": {"title": ")" + title +
         R"("}, "graph": [{"id": "a", "name": "A"}], "rooms": {"a": {"description": "A."}}})";
}

class Watching : public testing::Test {
 protected:
  Watching() {
    folder.write("worlds/one.json", titled("First"));
    settings.bundled_worlds = false;
    settings.worlds_dir = folder.path("worlds");
    settings.motd = folder.write("motd", "Old news.");
    look(true);
  }

  std::string look(bool everything = false) {
    const Changes changes = watch.look(settings, everything);
    std::string found = changes.library ? "library " : "";
    for (const world::Loaded& loaded : changes.worlds) {
      found += loaded.id + "=" + (loaded.world ? loaded.world->title : "faulty") + " ";
    }
    for (const std::string& id : changes.removed) {
      found += "-" + id + " ";
    }
    return found + std::string(changes.faults.size() + changes.clashes.size(), '!');
  }

  /// What is found once, and only once, the files have held still.
  std::string settle() {
    EXPECT_EQ(look(), "");
    std::string found = look();
    EXPECT_EQ(look(), "");
    return found;
  }

  test::Scratch folder;
  Settings settings;
  FileWatcher watch{test::source_path("data")};
};

TEST_F(Watching, SeesASaveInPlaceOrByRename) {
  folder.write("worlds/one.json", titled("Second"));
  EXPECT_EQ(settle(), "one=Second ");
  fs::rename(folder.write("worlds/.one.json.tmp", titled("Thirds")),
             folder.path("worlds/one.json"));
  EXPECT_EQ(settle(), "one=Thirds ");
  EXPECT_EQ(look(true), "library one=Thirds ");
}

TEST_F(Watching, WaitsForManyFilesToHoldStill) {
  folder.write("worlds/two/a.json", "{");
  EXPECT_EQ(look(), "");
  folder.write("worlds/two/a.json", "{}");
  EXPECT_EQ(look(), "");
  folder.write("worlds/two/deep/b.json", titled("Whole"));
  EXPECT_EQ(settle(), "two=Whole ");
  folder.write("worlds/two/deep/b.json", "{\"half");
  EXPECT_EQ(settle(), "two=faulty ");
}

TEST_F(Watching, FollowsASwappedSymlink) {
  folder.write("v2/one.json", titled("Linked"));
  folder.write("v3/one.json", titled("Swapped"));
  settings.worlds_dir = folder.path("current");
  fs::create_symlink("v2", settings.worlds_dir);
  EXPECT_EQ(look(), "one=Linked ");
  fs::create_symlink("v3", folder.path("next"));
  fs::rename(folder.path("next"), settings.worlds_dir);
  EXPECT_EQ(settle(), "one=Swapped ");
}

TEST_F(Watching, AWorldsOwnFolderIsNamedAsTheCause) {
  settings.worlds_dir = test::source_path("data/worlds/town");
  const Changes changes = watch.look(settings, true);
  EXPECT_THAT(changes.worlds, testing::IsEmpty());
  EXPECT_THAT(changes.faults,
              testing::ElementsAre(testing::HasSubstr("whose files make up one world, 'town'")));
}

TEST_F(Watching, AFileIsRemovedOnlyIfItStaysAway) {
  fs::remove(folder.path("worlds/one.json"));
  EXPECT_EQ(look(), "");
  folder.write("worlds/one.json", titled("Back"));
  EXPECT_EQ(settle(), "one=Back ");
  fs::remove(folder.path("worlds/one.json"));
  EXPECT_EQ(settle(), "-one ");
}

TEST_F(Watching, AMissingFolderOrAClashOfIdsIsToldOnceAndRemovesNothing) {
  folder.write("worlds/one/a.json", titled("Twin"));
  EXPECT_EQ(look(), "!");
  EXPECT_EQ(settle(), "");
  fs::remove_all(folder.path("worlds"));
  EXPECT_EQ(look(), "!");
  EXPECT_EQ(settle(), "");
}

TEST_F(Watching, SeesTheOperatorsPages) {
  folder.write("motd", "Newer news.");
  EXPECT_EQ(settle(), "library ");
}

}  // namespace
}  // namespace mud
