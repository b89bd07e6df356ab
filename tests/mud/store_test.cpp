#include "mud/store/store.h"

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mud/store/password.h"
#include "tests/support/files.h"

namespace mud {
namespace {

/// Why the store was refused, having checked that it was left as it was.
std::string refusal(const std::string& path) {
  const std::string before = test::read_file(path);
  try {
    const Store store(path);
    return "opened";
  } catch (const StoreError& error) {
    EXPECT_EQ(test::read_file(path), before);
    return test::replaced(error.what(), path, "PATH");
  }
}

TEST(Store, KeepsAnAccountAndFindsItInAnyCaseOrAccent) {
  const test::Scratch folder;
  const std::string path = folder.path("new/folder/store.db");
  const Account zoe{
      {UINT64_MAX}, "Zoë", "hash", Role::Builder, {{"alias", "x", "'); DROP TABLE accounts; --"}}};
  EXPECT_TRUE(Store(path).add(zoe));

  Store store(path);
  const Account found = store.find("ZOE").value();
  EXPECT_EQ(found.id, zoe.id);
  EXPECT_EQ(found.name, "Zoë");
  EXPECT_EQ(found.role, Role::Builder);
  EXPECT_EQ(found.preferences, zoe.preferences);
  EXPECT_FALSE(store.add({{2}, "Zoe", "other"}));
  struct stat status {};
  ASSERT_EQ(stat(path.c_str(), &status), 0);
  EXPECT_EQ(status.st_mode & 0077U, 0U);
}

TEST(Store, ADeletedAccountLeavesNothingBehind) {
  Store store{std::string(Store::kInMemory)};
  ASSERT_TRUE(store.add({{1}, "Ann", "hash", Role::Player, {{"option", "brief", "on"}}}));
  EXPECT_TRUE(store.remove({1}));
  EXPECT_FALSE(store.set_preferences({1}, {}));
  ASSERT_TRUE(store.add({{1}, "Ann", "hash"}));
  EXPECT_TRUE(store.find("ann").value().preferences.empty());
}

TEST(Store, RefusesWhatIsNotItsOwnOrIsTooNew) {
  test::Scratch folder;
  EXPECT_EQ(refusal(folder.write("text", std::string(200, 'x'))),
            "cannot open the store PATH: file is not a database");
  Database(folder.path("foreign")).run("CREATE TABLE other (x)");
  EXPECT_EQ(refusal(folder.path("foreign")),
            "cannot open the store PATH: it is another program's database");
  ASSERT_TRUE(Store(folder.path("newer")).accounts().empty());
  Database(folder.path("newer")).run("PRAGMA user_version = 99");
  EXPECT_EQ(
      refusal(folder.path("newer")),
      "cannot open the store PATH: its format is version 99, and this Rushlight reads up to " +
          std::to_string(kStoreVersion));
}

TEST(Store, GivesAFeatureEachOfItsStepsOnceAndBacksUpBeforeChangingItsTables) {
  const Migration create = [](Database& database) {
    database.run("CREATE TABLE mail AS SELECT 1 AS sent");
  };
  const Migration change = [](Database& database) {
    database.run("UPDATE mail SET sent = sent + 1");
  };
  const test::Scratch folder;
  const std::string path = folder.path("store.db");
  const std::string backup = path + ".version-" + std::to_string(kStoreVersion) + "-mail-1";
  const auto open = [&](const std::vector<FeatureTables>& features) {
    return Store(path, Opener::Command, features).database().integer("SELECT sent FROM mail");
  };
  EXPECT_EQ(open({{"mail", {create}}}), 1);
  EXPECT_EQ(open({}), 1);
  EXPECT_NE(access(backup.c_str(), F_OK), 0);
  EXPECT_EQ(open({{"mail", {create, change}}}), 2);
  EXPECT_EQ(open({{"mail", {create, change}}}), 2);
  EXPECT_EQ(Database(backup).integer("SELECT sent FROM mail"), 1);
  EXPECT_THAT(
      [&] {
        open({{"mail", {create}}});
      },
      testing::ThrowsMessage<StoreError>(testing::HasSubstr(
          "its tables for mail are version 2, and this Rushlight reads up to 1")));
}

TEST(Store, OneThatIsEmptyIsRefused) {
  test::Scratch folder;
  EXPECT_THAT(refusal(folder.write("store.db", "")), testing::HasSubstr("empty"));
}

TEST(Password, IsSaltedArgon2idAndCountsToItsLastCharacter) {
  const std::string hash = hash_password("12345678a", {8, 1});
  EXPECT_THAT(hash, testing::StartsWith("$argon2id$v=19$m=8,t=1,"));
  EXPECT_NE(hash, hash_password("12345678a", {8, 1}));
  EXPECT_TRUE(password_matches("12345678a", hash));
  EXPECT_FALSE(password_matches("12345678b", hash));
}

}  // namespace
}  // namespace mud
