#include "tests/support/served.h"

namespace test {

Served::Served() {
  for (const std::string file : {"worlds/green.json", "worlds/keep.json"}) {
    home.write(file, read_file(source_path("tests/" + file)));
  }
}

std::unique_ptr<Stream> Served::log_in(const Server& server, const std::string& name) {
  std::unique_ptr<Stream> client = server.connect();
  client->write("connect " + name + " open sesame\n");
  client->expect("[ Exits:");
  return client;
}

std::string Served::ask(Stream& client, const std::string& lines) {
  client.write(lines + "\nsay over\n");
  return client.expect("You say, \"over\"");
}

void Served::set_out(Stream& leader, Stream& member) {
  const std::string begun = ask(leader, "play keep");
  ask(member, "join " + begun.substr(begun.find("Party code: ") + 12, 6));
}

}  // namespace test
