#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>

#include "tests/support/protocols.h"
#include "tests/support/served.h"

namespace test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Endpoints : public Served {
 protected:
  void start(bool secure) {
    flags.emplace_back("--server.web_listen=127.0.0.1:0");
    if (secure) {
      make_certificate(home, "one");
      flags.insert(flags.end(), {"--server.tls_listen=127.0.0.1:0", "--server.tls_key=one.key",
                                 "--server.tls_certificate=one.crt"});
    }
    server = std::make_unique<Server>(home, flags);
    tls_port = secure ? next_port(server->process) : 0;
    web_port = next_port(server->process);
  }

  void TearDown() override { server->stop(); }

  std::unique_ptr<Process> over_tls(int port, const std::string& version = "-tls1_3") {
    return std::make_unique<Process>(
        std::vector<std::string>{"openssl", "s_client", "-quiet", version, "-cipher",
                                 "DEFAULT:@SECLEVEL=0", "-connect",
                                 "127.0.0.1:" + std::to_string(port)},
        home, Process::Talks::OverSocket);
  }

  [[nodiscard]] std::string get(const std::string& path) const {
    const std::unique_ptr<Stream> client = connect_to(false, web_port);
    client->write("GET " + path + " HTTP/1.0\r\n\r\n");
    return client->read_to_end();
  }

  void signal(int number, const std::string& logged) const {
    server->process.signal(number);
    server->process.errors->expect(logged);
  }

  std::unique_ptr<Server> server;
  int tls_port = 0;
  int web_port = 0;
};

/// Throws unless it is one whole zlib stream, with the right checksum.
std::string inflated(const std::string& bytes) {
  std::string text(100000, '\0');
  uLongf size = text.size();
  if (uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                 reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != Z_OK) {
    throw std::runtime_error("not a zlib stream");
  }
  return text.substr(0, size);
}

TEST_F(Endpoints, OneCompressedStreamAndGmcpOutlastARestart) {
  start(false);
  const std::unique_ptr<Stream> ann = server->sign_up("ann");
  const std::unique_ptr<Stream> bob = server->sign_up("bob");
  ann->write(
      "\xff\xfd\x56\xff\xfd\xc9\xff\xfa\xc9"
      "Core.Supports.Set [\"Room 1\"]\xff\xf0look\n");
  ann->expect("\xff\xfa\x56\xff\xf0");
  ann->write("say before\n");
  bob->expect("before");
  signal(SIGUSR2, "restarted as version");
  ann->write("say after\nnorth\nquit\n");
  const std::string text = inflated(ann->read_to_end());
  EXPECT_THAT(text, AllOf(HasSubstr("You say, \"before\""), HasSubstr("You say, \"after\""),
                          HasSubstr("\xff\xfa\xc9Room.Info {"), Not(HasSubstr("Comm.Channel")),
                          HasSubstr("Core.Goodbye \"Goodbye.\"\xff\xf0")));
}

TEST_F(Endpoints, MsdpReportsAndLinksOutlastARestart) {
  start(false);
  const std::unique_ptr<Stream> ann = server->sign_up("ann");
  ann->write("\xff\xfd\x5b\xff\xfd\x45\xff\xfa\x45\1REPORT\2ROOM_NAME\xff\xf0");
  ann->expect("\xff\xfa\x45\1ROOM_NAME\2Green\xff\xf0");
  signal(SIGUSR2, "restarted as version");
  ann->write("north\n");
  ann->expect("\x1b[1z<send href=\"south\">\x1b[7zsouth\x1b[1z</send>\x1b[7z");
  ann->expect("\xff\xfa\x45\1ROOM_NAME\2Field\xff\xf0");
}

TEST_F(Endpoints, MsspTellsTheNameThePlayersAndTheStart) {
  const std::time_t before = std::time(nullptr);
  start(false);
  const std::unique_ptr<Stream> ann = server->sign_up("ann");
  const std::unique_ptr<Stream> crawler = server->connect();
  crawler->write("\xff\xfd\x46");
  crawler->expect(
      "\xff\xfa\x46\x01NAME\x02Rushlight\x01PLAYERS\x02"
      "1\x01UPTIME\x02");
  const long started = std::stol(crawler->expect("\x01"));
  EXPECT_GE(started, before - 1);
  EXPECT_LE(started, std::time(nullptr) + 1);
}

TEST_F(Endpoints, TheTlsPortIsAdvertised) {
  start(true);
  const std::unique_ptr<Stream> crawler = server->connect();
  crawler->expect("Port " + std::to_string(tls_port) + " has TLS.");
  crawler->write("\xff\xfd\x46");
  crawler->expect("\x01TLS\x02" + std::to_string(tls_port));
}

TEST_F(Endpoints, AClassOfFortyBehindOneRouterGetsIn) {
  start(false);
  std::vector<std::unique_ptr<Stream>> open;
  for (int pupil = 0; pupil < 40; ++pupil) {
    // A browser loads the page over six connections, and keeps them.
    for (int connection = 0; connection < 6; ++connection) {
      open.push_back(connect_to(false, web_port));
      open.back()->write("GET /main.js HTTP/1.1\r\nHost: localhost\r\n\r\n");
      open.back()->expect("200 OK");
    }
    open.push_back(connect_to(false, web_port));
    open.back()->write(websocket_request() + websocket_frame("guest\n"));
    open.back()->expect("[ Exits:");
  }
}

TEST_F(Endpoints, AVoteAndItsLeaderOutlastARestartThatCutsOffMostOfTheParty) {
  start(false);
  const auto browser = [&](const std::string& lines, const std::string& until) {
    std::unique_ptr<Stream> client = connect_to(false, web_port);
    client->write(websocket_request() + websocket_frame(lines + "\n"));
    client->expect(until);
    return client;
  };
  const std::unique_ptr<Stream> ann =
      browser("ann\ny\nopen sesame\nopen sesame\nplay keep", "Party code: ");
  const std::string join = "join " + ann->expect("\r").substr(0, 6);
  const std::unique_ptr<Stream> bea =
      browser("bea\ny\nopen sesame\nopen sesame\n" + join + "\neast", "You vote");
  const std::unique_ptr<Stream> cy = server->sign_up("cy");
  ask(*cy, join + "\nnorth");
  signal(SIGUSR2, "restarted as version");
  EXPECT_THAT(ask(*cy, "party"), AllOf(HasSubstr("Ann, the leader"), Not(HasSubstr("party goes"))));
  const std::unique_ptr<Stream> back =
      browser("connect ann open sesame\neast", "The party goes east.");
}

TEST_F(Endpoints, TheManualsProxyBlockWorksInNginx) {
  flags.insert(flags.end(),
               {"--server.trusted_proxies=127.0.0.1", "--server.web_url=https://mud.example.org",
                "--limits.ping_seconds=1"});
  start(false);
  const std::string manual = read_file(source_path("docs/clients.md"));
  const std::size_t from = manual.find("location / {");
  const std::string block = replaced(manual.substr(from, manual.find('}', from) + 1 - from), "4080",
                                     std::to_string(web_port));
  // A port that was free a moment ago. nginx cuts an idle socket after 3 seconds here, not 60.
  const int port = Server(Scratch()).port;
  home.write("nginx.conf",
             "daemon off; master_process off; pid pid; error_log stderr notice; events {}\nhttp { "
             "access_log off; "
             "client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; "
             "scgi_temp_path t; "
             "proxy_read_timeout 3s; server { listen 127.0.0.1:" +
                 std::to_string(port) + "; " + block + "}}");
  Process nginx({nginx_path(), "-p", home.path(), "-c", "nginx.conf", "-e", "stderr"}, home,
                Process::Talks::OverSocket);
  nginx.errors->expect("getrlimit");

  const std::unique_ptr<Stream> client = connect_from(0x7f000005, port);
  client->write(replaced(
      websocket_request("Origin: https://mud.example.org\r\nX-Forwarded-For: 192.0.2.66\r\n"),
      "localhost:4080", "mud.example.org"));
  client->expect("HTTP/1.1 101");
  client->write(websocket_frame("guest\n"));
  server->process.errors->expect("logged in from 127.0.0.5");
  for (int ping = 0; ping < 5; ++ping) {
    client->expect("\x89\0"s);
    client->write(websocket_frame("", '\x8a'));
  }
  client->write(websocket_frame("say still here\n"));
  client->expect("still here");

  const std::unique_ptr<Stream> stray = connect_to(false, port);
  stray->write("GET / HTTP/1.1\r\nHost: other.example\r\n\r\n");
  stray->expect("421");
  server->process.errors->expect("'other.example'; if that is this server, set server.web_url");
}

TEST_F(Endpoints, ServesThePageAndNothingElse) {
  start(false);
  const std::string page = get("/");
  EXPECT_THAT(page, AllOf(HasSubstr("<!doctype html>"), HasSubstr("default-src 'none'"),
                          HasSubstr("nosniff")));
  EXPECT_EQ(get("/join/ABC234"), page);
  EXPECT_THAT(get("/main.js"), HasSubstr("Content-Type: text/javascript"));
  for (const std::string path :
       {"/../web/main.js", "//main.js", "/%6dain.js", "/../../config.ini"}) {
    EXPECT_THAT(get(path), StartsWith("HTTP/1.1 404")) << path;
  }
  EXPECT_THAT(ask(*server->sign_up("ann"), "party create"),
              HasSubstr("Party link: http://127.0.0.1:" + std::to_string(web_port) + "/join/"));
}

TEST_F(Endpoints, BehindAProxyLimitsGoByTheRealAddress) {
  flags.insert(flags.end(),
               {"--server.trusted_proxies=127.0.0.1", "--limits.connections_per_address=1"});
  start(false);
  const auto from = [&](const std::string& address) {
    std::unique_ptr<Stream> client = connect_to(false, web_port);
    client->write(websocket_request("X-Forwarded-For: " + address + "\r\n") +
                  websocket_frame("guest\n"));
    return client;
  };
  const std::unique_ptr<Stream> first = from("192.0.2.1");
  first->expect("[ Exits:");
  server->process.errors->expect("logged in from 192.0.2.1");
  from("192.0.2.2")->expect("[ Exits:");
  EXPECT_THAT(from("192.0.2.1")->read_to_end(), HasSubstr("from your address"));
}

TEST_F(Endpoints, SlowAndBrokenHandshakesCostOnlyThemselves) {
  flags.insert(flags.end(), {"--limits.handshake_seconds=3", "--limits.connections_per_address=3"});
  start(true);
  const std::unique_ptr<Process> player = over_tls(tls_port, "-tls1_2");
  ask(*player->console, "guest");
  // Eight for each player that the address may have.
  std::array<std::unique_ptr<Stream>, 24> slow{connect_to(false, tls_port)};
  std::generate(slow.begin() + 1, slow.end(), [&] { return connect_to(false, web_port); });
  slow[1]->write("GET / HT");
  slow.back()->write("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
  slow.back()->expect("307");
  EXPECT_EQ(get("/"), "");  // One too many.
  for (const std::unique_ptr<Stream>& client : slow) {
    EXPECT_THAT(client->read_to_end(), Not(HasSubstr("Name")));
  }
  const std::unique_ptr<Stream> plain = connect_to(false, tls_port);
  plain->write("guest\r\nlook\r\n");
  EXPECT_THAT(plain->read_to_end(), Not(HasSubstr("Name")));
  EXPECT_THAT(over_tls(tls_port, "-tls1_1")->errors->read_to_end(), HasSubstr("protocol version"));
  EXPECT_THAT(ask(*player->console, "look"), HasSubstr("Grass."));
}

TEST_F(Endpoints, ACertificateReloadsUnlessItIsBad) {
  start(true);
  const std::unique_ptr<Process> player = over_tls(tls_port);
  ask(*player->console, "guest");
  make_certificate(home, "two");
  std::filesystem::rename(home.path("two.crt"), home.path("one.crt"));
  signal(SIGHUP, "is not the key of");
  over_tls(tls_port)->errors->expect("CN = one");
  signal(SIGUSR2, "not restarted");

  std::filesystem::rename(home.path("two.key"), home.path("one.key"));
  signal(SIGHUP, "green is reloaded");
  over_tls(tls_port)->errors->expect("CN = two");
  over_tls(web_port)->errors->expect("CN = two");
  EXPECT_THAT(ask(*player->console, "look"), HasSubstr("Grass."));
}

TEST_F(Endpoints, ThroughARestartASeatAndATurnWaitForThoseOverTls) {
  start(true);
  const std::unique_ptr<Process> ann = over_tls(tls_port);
  ask(*ann->console, "ann\ny\nopen sesame\nopen sesame\nplay keep\nn\nmove rug\nd\nattack ghost");
  const std::unique_ptr<Process> guest = over_tls(web_port);
  guest->console->write(websocket_request() + websocket_frame("guest\nplay keep\ntake sword\n"));
  guest->console->expect("You take");

  signal(SIGUSR2, "restarted as version");
  EXPECT_THAT(ann->console->read_to_end(), HasSubstr("The server is restarting"));
  const std::unique_ptr<Process> back = over_tls(tls_port);
  EXPECT_THAT(ask(*back->console, "connect ann open sesame"),
              AllOf(HasSubstr("Crypt"), HasSubstr("Your turn.")));

  guest->console->expect("resume");
  std::string token = guest->console->expect("'");
  std::erase_if(token, [](char c) { return c == ' ' || c == '\r' || c == '\n' || c == '\''; });
  EXPECT_THAT(ask(*server->connect(), "resume " + token + "\ni"), HasSubstr("long sword"));
}

}  // namespace
}  // namespace test
