#include "tests/load/subject.h"

#include <arpa/inet.h>
#include <unistd.h>

#include <ctime>
#include <filesystem>
#include <thread>

namespace bench {
namespace {

namespace fs = std::filesystem;

int free_port() {
  const test::Stream probe(socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t length = sizeof address;
  auto* any = reinterpret_cast<sockaddr*>(&address);
  if (bind(probe.descriptor(), any, length) != 0 ||
      getsockname(probe.descriptor(), any, &length) != 0) {
    throw std::runtime_error("no port is free");
  }
  return ntohs(address.sin_port);
}

}  // namespace

Subject::Subject()
    : port(free_port()), tls_port(free_port()), web_port(free_port()), ssh_port(free_port()) {}

void Subject::start(const std::vector<std::string>& command) {
  std::vector<std::string> logged{"sh", "-c", R"(exec "$@" >log 2>&1)", "sh"};
  logged.insert(logged.end(), command.begin(), command.end());
  process = std::make_unique<test::Process>(logged, home, test::Process::Talks::OverSocket);
  for (int tries = 0;; ++tries) {
    try {
      static_cast<void>(test::connect_to(false, port));
      return;
    } catch (const std::runtime_error&) {
      if (tries == 200) {
        throw std::runtime_error(command.front() + " did not start:\n" +
                                 test::read_file(home.path("log")));
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
  }
}

double Subject::cpu_seconds() const {
  try {
    return process->cpu_seconds();
  } catch (const std::runtime_error&) {
    throw std::runtime_error("the server has gone:\n" + test::read_file(home.path("log")));
  }
}

double Subject::resident_kib() const { return process->status_kib("VmRSS"); }

std::size_t Subject::descriptors() const {
  return static_cast<std::size_t>(
      std::distance(fs::directory_iterator("/proc/" + std::to_string(process->id()) + "/fd"), {}));
}

std::size_t Subject::count_in_log(const std::string& text) const {
  const std::string log = test::read_file(home.path("log"));
  std::size_t count = 0;
  for (std::size_t at = log.find(text); at != std::string::npos; at = log.find(text, at + 1)) {
    ++count;
  }
  return count;
}

SubjectPointer start_floor(bool say) {
  auto subject = std::make_unique<Subject>();
  subject->start({fs::canonical("/proc/self/exe"), say ? "floor-say" : "floor",
                  std::to_string(subject->port)});
  subject->alone = subject->member = {"expect > "};
  subject->look_reply = "Exits: none";
  subject->say_reply = "You say";
  return subject;
}

SubjectPointer start_tinymux(const std::string& unpacked) {
  auto subject = std::make_unique<Subject>();
  test::Scratch& home = subject->home;
  fs::copy(unpacked + "/usr/share/tinymux/game", home.path(), fs::copy_options::recursive);
  fs::copy(unpacked + "/usr/lib/tinymux/game", home.path(), fs::copy_options::recursive);
  home.write(
      "netmux.conf",
      test::read_file(home.path("netmux.conf")) + "\nport " + std::to_string(subject->port) +
          "\nip_address 127.0.0.1\nhostnames no\npcreate_per_hour 100000\nstarting_money 1000\n"
          "command_quota_max 1000000\ncommand_quota_increment 1000000\n");
  subject->start({"env", "LD_LIBRARY_PATH=bin", "bin/netmux", "-c", "netmux.conf", "-p",
                  "netmux.pid", "-e", "."});
  subject->alone = {"expect Other 'help' commands", "send create {name} benchpass",
                    "send OUTPUTSUFFIX <done>",     "send think ready{name}",
                    "expect ready{name}",           "expect <done>"};
  subject->leader = subject->member = subject->alone;
  subject->leader.insert(
      subject->leader.end(),
      {"send @dig/teleport Hall", "expect <done>", std::string("send @desc here=") + kHallText,
       "expect <done>", "send @set here=JUMP_OK", "expect <done>"});
  subject->member.insert(subject->member.end(),
                         {"send @teleport [loc(*{leader})]", "expect fire.", "expect <done>"});
  subject->look_reply = subject->say_reply = "<done>";
  return subject;
}

}  // namespace bench
