#include <gmock/gmock.h>

#include "mud/commands/command.h"
#include "tests/support/files.h"
#include "tests/support/test_server.h"

namespace test {

namespace {

using testing::HasSubstr;

std::vector<mud::FeatureEntry> features_but(std::string_view name) {
  std::vector<mud::FeatureEntry> rest(mud::all_features().begin(), mud::all_features().end());
  std::erase_if(rest,
                [&](const mud::FeatureEntry& one) { return name == "all" || one.name == name; });
  return rest;
}

TEST(Features, TheServerRunsWithoutAnyOneOfThemOrAll) {
  const std::map<std::string, std::string> verbs{
      {"chat", "gossip"},     {"recap", "recap"},
      {"scores", "scores"},   {"moderation", "ban"},
      {"bugs", "bugs"},       {"gmcp", ""},
      {"mail", "mail"},       {"boards", "boards"},
      {"friends", "friends"}, {"channels", "channel"},
      {"profiles", "finger"}, {"listings", "parties"},
      {"wins", ""},           {"daily", ""},
      {"bank", "deposit"},    {"achievements", "achievements"},
      {"parking", "park"},    {"reports", "reports"},
      {"records", "deeds"},   {"repairs", "repair"},
      {"privacy", "export"},  {"backups", ""},
      {"all", "tell"}};
  for (const auto& [name, verb] : verbs) {
    SCOPED_TRACE(name);
    const std::vector<mud::FeatureEntry> features = features_but(name);
    ASSERT_LT(features.size(), mud::all_features().size());
    TestServer server(test_settings(), test_worlds(), 1, std::string(mud::Store::kInMemory),
                      features);
    EXPECT_EQ(server.core.verbs.named(verb, mud::Role::Admin), nullptr);
    Client& ann = server.log_in("ann", mud::Role::Admin);
    EXPECT_EQ(ann.gmcp().empty(), name == "gmcp" || name == "all");
    EXPECT_EQ(ann.ask("say hello"), "You say, \"hello\"\n");
    ann.type(
        {"play keep", "take sword", "take key", "n", "use key", "n", "auto on", "attack troll"});
    server.wait(std::chrono::seconds(30));
    EXPECT_THAT(ann.read(), HasSubstr("You hit the troll"));
    ann.drop();
    EXPECT_THAT(server.log_in("ann").read(), HasSubstr("Welcome back"));
    EXPECT_EQ(server.core.env.metrics.faults, 0);
  }
}

TEST(Features, WhatOneHasStoredWaitsWhileItIsLeftOut) {
  const Scratch folder;
  const std::string path = folder.path("store.db");
  {
    TestServer server(test_settings(), test_worlds(), 1, path);
    server.log_in("bob").type({"quit"});
    server.log_in("ann", mud::Role::Admin).type({"set gossip off", "ban bob forever spam"});
  }
  {
    TestServer server(test_settings(), test_worlds(), 1, path, features_but("all"));
    server.log_in("ann").type({"set brief on"});
    EXPECT_THAT(server.log_in("bob").read(), HasSubstr("Welcome back"));
  }
  TestServer server(test_settings(), test_worlds(), 1, path);
  EXPECT_THAT(server.log_in("ann").ask("set gossip"), HasSubstr("gossip is off"));
  EXPECT_THAT(server.log_in("bob").read(), HasSubstr("You are banned"));
}

TEST(Features, AWriteThatJoinsTheSaveCommitsWithTheGamesOrNotAtAll) {
  TestServer server;
  Client& ann = server.log_in("ann");
  mud::Database& database = server.store.database();
  const auto saved_heroes = [&] {
    return database.integer("SELECT count(*) FROM parts WHERE kind = 1");
  };
  server.core.saver.write_with_games(
      [](mud::Database& store) { store.run("INSERT INTO bank VALUES (5)"); });
  EXPECT_THAT(ann.ask("save"), testing::Not(HasSubstr("Saved.")));
  EXPECT_EQ(saved_heroes(), 0);
  database.run("CREATE TABLE bank (gold)");
  EXPECT_EQ(ann.ask("save"), "Saved.\n");
  EXPECT_EQ(ann.ask("save"), "Saved.\n");
  EXPECT_EQ(saved_heroes(), 1);
  EXPECT_EQ(database.integer("SELECT sum(gold) FROM bank"), 5);
}

TEST(Features, AWriteThatJoinsTheLastSaveIsMadeOnce) {
  TestServer server;
  server.store.database().run("CREATE TABLE bank (gold)");
  server.worker.reporting = false;
  server.core.saver.write_with_games(
      [](mud::Database& store) { store.run("INSERT INTO bank VALUES (5)"); });
  server.wait(std::chrono::seconds(1));
  ASSERT_EQ(server.store.database().integer("SELECT sum(gold) FROM bank"), 5);
  server.core.saver.write_now();
  EXPECT_EQ(server.store.database().integer("SELECT sum(gold) FROM bank"), 5);
}

TEST(Features, PriorityDecidesBetweenVerbsAndBetweenHandlers) {
  TestServer server;
  const auto answer = [](const char* text) {
    return [text](const mud::Command& command) { command.session.show(mud::Text::literal(text)); };
  };
  mud::VerbTable& table = server.core.verbs;
  table.add({"see", {{.name = "score", .run = answer("High."), .priority = 2}}});
  table.add({"see", {{.name = "score", .run = answer("Low."), .priority = 1}}});
  for (const int priority : {mud::LineHandler::kVerb + 1, mud::LineHandler::kVerb - 1}) {
    const std::string word = priority > mud::LineHandler::kVerb ? "inventory" : "look";
    table.add(
        mud::LineHandler{priority, [=](const mud::Command& command, const mud::FirstWord& first) {
                           answer(first.text == word ? "Taken." : "")(command);
                           return first.text == word;
                         }});
  }
  Client& ann = server.log_in("ann");
  EXPECT_EQ(ann.ask("score"), "High.\n");
  EXPECT_EQ(ann.ask("inventory"), "Taken.\n");
  EXPECT_THAT(ann.ask("look"), HasSubstr("Grass"));
  EXPECT_THROW(table.add({"see", {{"peer", {"l"}, answer("")}}}), std::logic_error);
}

}  // namespace

}  // namespace test
