#include <gmock/gmock.h>

#include "mud/cli/config_file.h"
#include "mud/cli/settings_table.h"
#include "tests/support/files.h"

namespace mud {
namespace {

/// The value that `key` gets, or else the first diagnostic.
std::string read(const std::string& ini, const std::string& key) {
  Settings settings;
  world::Report report;
  read_config({"/etc/mud/config.ini", ini}, settings, report);
  if (report.has_errors()) {
    const world::Diagnostic first = report.diagnostics().front();
    return std::to_string(first.line) + ": " + first.message;
  }
  return get_setting(settings, key);
}

std::string name(const std::string& value) {
  return read("[server]\nname = " + value, "server.name");
}

TEST(Config, AReloadCopiesAValueAndDoesNotReadItAgain) {
  mud::Settings wanted;
  wanted.motd = "~/motd";
  wanted.of_features["limits.gossip_per_minute"] = 3;
  const mud::SettingsChange change = mud::change_settings({}, wanted);
  EXPECT_EQ(change.settings.motd, "~/motd");
  EXPECT_EQ(change.applied.size(), 2U);
  EXPECT_TRUE(mud::change_settings(change.settings, wanted).applied.empty());
}

TEST(Config, TheShippedFileGivesTheDefaultsAndThePage) {
  const std::string shipped = test::read_file(test::source_path("config.ini"));
  for (const Flag& flag : setting_flags()) {
    EXPECT_EQ(read(shipped, flag.name), get_setting({.web_listen = "127.0.0.1:4080"}, flag.name))
        << flag.name;
  }
}

TEST(Config, TakesCommentsQuotesCaseAndSpacingAsPeopleWriteThem) {
  for (const char* ini :
       {"[game]\nturn_seconds=5", "; old\n[ Game ] # x\n\tTurn-Seconds\t= \"5\" ; why\n",
        "[GAME]\nturn_seconds\u00a0= 5.0;five", "game.turn_seconds = '5'",
        "[game]\nturn_seconds = 5\nturn_seconds = 5"}) {
    EXPECT_EQ(read(ini, "game.turn_seconds"), "5") << ini;
  }
  EXPECT_EQ(read("[accounts]\nguests = No", "accounts.guests"), "off");
  EXPECT_EQ(read("[accounts]\nregistration = Closed", "accounts.registration"), "closed");
  EXPECT_EQ(read("[server]\nlisten = ; none", "server.listen"), "");
}

TEST(Config, NeverCutsANameShortInSilence) {
  EXPECT_EQ(name("MUD #1"), "MUD #1");
  EXPECT_EQ(name("C# MUD  # ours"), "C# MUD");
  EXPECT_EQ(name("\"Ann's #one; two\" # ours"), "Ann's #one; two");
  EXPECT_EQ(name("a = b"), "a = b");
  EXPECT_EQ(name("MUD #old"), "2: '#' could start a comment here or not; put the value in quotes");
  EXPECT_EQ(name("\"MUD"), "2: the value starts with a quote, but does not end with one");
}

TEST(Config, PathsAreRelativeToTheFile) {
  EXPECT_EQ(read("[worlds]\ndir = ../my worlds", "worlds.dir"), "/etc/my worlds");
  EXPECT_EQ(read("[store]\npath = /var/x.db", "store.path"), "/var/x.db");
}

TEST(Config, NamesTheLineAndTheCause) {
  EXPECT_EQ(read("[limits]\n\nconnections = -1", ""),
            "3: limits.connections must be a whole number from 0 to 1000000, not '-1'");
  EXPECT_EQ(read("[limits]\nconnections = 10.000", ""),
            "2: limits.connections must be a whole number from 0 to 1000000, not '10.000'");
  EXPECT_EQ(read("[accounts]\nguests =", ""),
            "2: accounts.guests must be 'on' or 'off', not empty");
  EXPECT_EQ(read("[server]\nlisen = x", ""),
            "2: unknown setting 'server.lisen'; did you mean 'server.listen'?");
  EXPECT_EQ(read("[game]\nguests = on", ""),
            "2: unknown setting 'game.guests'; did you mean 'accounts.guests'?");
  EXPECT_EQ(read("[sever]\nname = x", ""), "1: unknown section 'sever'; did you mean 'server'?");
  EXPECT_EQ(read("[server]\nstray", ""), "2: expected 'key = value', [section] or a comment");
  EXPECT_EQ(read("[server]\nname = a\nname = b", ""), "3: server.name is already set, to 'a'");
  EXPECT_EQ(read("= 1", ""), "1: unknown setting ''");
}

TEST(Flags, MayBeEmptyButNeverAbbreviated) {
  const CommandLine parsed =
      parse_command_line({"--server.web_listen=", "word", "--server.name", "A B"}, setting_flags());
  EXPECT_EQ(parsed.flags, (std::map<std::string, std::string>{{"server.web_listen", ""},
                                                              {"server.name", "A B"}}));
  EXPECT_EQ(parsed.words, Words{"word"});
  EXPECT_THROW(static_cast<void>(parse_command_line({"--server.lis=x"}, setting_flags())),
               UsageError);
}

TEST(Config, ChecksTheWebUrlAndTheProxies) {
  const auto server = [](const std::string& key, const std::string& value) {
    return read("[server]\n" + key + " = " + value, "server." + key);
  };
  EXPECT_EQ(server("web_url", "https://mud.example.org:8443/"), "https://mud.example.org:8443");
  for (const char* url : {"mud.example.org", "https://", "http://example.org/mud"}) {
    EXPECT_THAT(server("web_url", url), testing::HasSubstr("must be an address with no path"))
        << url;
  }
  EXPECT_EQ(server("trusted_proxies", "::1, 10.0.0.0/8"), "::1, 10.0.0.0/8");
  EXPECT_THAT(server("trusted_proxies", "::1, nginx"),
              testing::HasSubstr("'nginx' is not an address"));
}

}  // namespace
}  // namespace mud
