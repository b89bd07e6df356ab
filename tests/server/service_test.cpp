#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <csignal>
#include <filesystem>

#include "net/address.h"
#include "tests/support/served.h"

namespace test {
namespace {

using testing::HasSubstr;
using testing::Not;

using Service = Served;

TEST_F(Service, HangUpAppliesTheSettingsThatCanChangeAndNamesTheRest) {
  home.write("config.ini", "");
  Server server(home, flags);
  home.write(
      "config.ini",
      "[accounts]\nregistration = closed\nguests = off\n[server]\nweb_listen = 127.0.0.1:0\n");
  server.process.signal(SIGHUP);
  server.process.errors->expect("Settings changed: accounts.registration and accounts.guests.");
  server.process.errors->expect("for a stop and a start): server.web_listen.");
  home.write("config.ini", "[accounts]\nguests = on\nregistration = ajar\n");
  server.process.signal(SIGHUP);
  server.process.errors->expect("config.ini:3:1: error: accounts.registration must be");

  const std::unique_ptr<Stream> client = server.connect();
  client->write("guest\n");
  client->expect("does not take guests");
  client->write("ann\n");
  client->expect("registration is closed");
  server.stop();
}

// The test stands in for systemd: it listens, and reads the notifications.
TEST_F(Service, TakesAnActivatedSocketAndNotifiesAcrossARestart) {
  Stream notices(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
  sockaddr_un path{.sun_family = AF_UNIX};
  home.path("notify").copy(path.sun_path, sizeof path.sun_path - 1);
  ASSERT_EQ(bind(notices.descriptor(), reinterpret_cast<sockaddr*>(&path), sizeof path), 0);
  const Stream listener(socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_storage address{};
  socklen_t size = sizeof address;
  ASSERT_TRUE(net::to_socket_address({"127.0.0.1", 0}, address));
  ASSERT_EQ(bind(listener.descriptor(), reinterpret_cast<sockaddr*>(&address), sizeof(sockaddr_in)),
            0);
  ASSERT_EQ(listen(listener.descriptor(), 1), 0);
  ASSERT_EQ(getsockname(listener.descriptor(), reinterpret_cast<sockaddr*>(&address), &size), 0);

  const std::string script =
      home.write("manager",
                 "#!/bin/bash\nexport NOTIFY_SOCKET=$PWD/notify WATCHDOG_USEC=300000 LISTEN_FDS=1 "
                 "LISTEN_PID=$$\n"
                 "exec 9>&2; export JOURNAL_STREAM=$(stat -Lc %d:%i /dev/fd/9)\nexec " +
                     binary_path() + " \"$@\" 3<&" + std::to_string(listener.descriptor()));
  std::filesystem::permissions(script, std::filesystem::perms::owner_all);
  Server server(home, flags, script);
  EXPECT_EQ(server.port, net::address_of(address).port);
  notices.expect("READY=1");
  notices.expect("WATCHDOG=1");
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  server.process.errors->expect("\n<6>Ann logged in from 127.0.0.1\n");

  server.process.signal(SIGUSR2);
  notices.expect("RELOADING=1");
  notices.expect("READY=1");
  notices.expect("WATCHDOG=1");
  EXPECT_THAT(ask(*server.sign_up("bob"), "who"), HasSubstr("2 players"));
  server.process.signal(SIGTERM);
  notices.expect("STOPPING=1");
  EXPECT_EQ(server.process.wait(), 0);
}

// Each row of the table in docs/worlds.md, by saving the file under a running binary.
TEST_F(Service, ReloadsAsTheTableSays) {
  Server server(home, flags);
  std::string keep = read_file(home.path("worlds/keep.json"));
  const auto save = [&](const std::string& text, const char* logged = "keep is reloaded") {
    home.write("worlds/keep.json", text);
    server.process.errors->expect(logged);
  };
  const std::unique_ptr<Stream> ann = server.sign_up("ann");
  ask(*ann, "play keep\ntake sword\ntake key\neast\ntake spoon\nattack dog\ndrop spoon");

  keep = replaced(replaced(keep, "Tools.", "Rakes."), R"({"id": "silverkey")",
                  R"({"id": "hoe", "name": "hoe"}, {"id": "silverkey")");
  save(keep);
  EXPECT_THAT(
      ask(*ann, "look"),
      HasSubstr("Rakes.\r\nYou see: hoe, silver key, crème bun, note, silver spoon.\r\n[ Exits"));

  save(replaced(keep, R"("id": "sword")", R"("id": "sabre")"));
  EXPECT_THAT(ask(*ann, "i"), Not(HasSubstr("sword")));
  const std::string moved = replaced(keep, R"("shed": {)", R"("barn": {)");
  save(replaced(replaced(moved, R"("id": "shed")", R"("id": "barn")"), R"("node": "shed")",
                R"("node": "barn")"));
  EXPECT_THAT(ask(*ann, "i"), testing::AllOf(HasSubstr("Gate\r\n"), HasSubstr("silver spoon"),
                                             HasSubstr("In your hand: long sword")));

  ask(*ann, "north\nmove rug\ndown");
  save(replaced(keep, R"("id": "ghost", "name": "ghost", "aggressive": true)",
                R"("id": "bat", "name": "bat")"));
  ann->expect("The fight is over.");
  save("{", "keep has errors");
  save(replaced(keep, R"("rest-hp": 2,)", R"("mode": "shared",)"), "keep has another mode");
  std::filesystem::remove_all(home.path("worlds/green.json"));
  std::filesystem::remove_all(home.path("worlds/keep.json"));
  server.process.errors->expect("keep is removed");
  EXPECT_THAT(ask(*ann, "look\nleave\ny\nplay keep"),
              testing::AllOf(HasSubstr("The bat is here."), HasSubstr("Grass."),
                             HasSubstr("There is no adventure")));
  server.stop();
}

}  // namespace
}  // namespace test
