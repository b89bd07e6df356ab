#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tests/load/crowd.h"
#include "tests/support/process.h"

namespace bench {

inline constexpr const char* kHallText =
    "The hall is long and nearly empty. Trestles are stacked against one wall, and the banners "
    "that used to "
    "hang above them have left pale shapes on the plaster. Someone has swept the rushes into a "
    "heap by the "
    "door, and then gone off without either taking them out or lighting a fire.";

/// A server under measurement, on a free loopback port, in a folder of its own.
class Subject {
 public:
  Subject();

  /// Waits until it takes connections. Its log goes to the file "log".
  void start(const std::vector<std::string>& command);

  [[nodiscard]] double cpu_seconds() const;  ///< Of all its threads.
  [[nodiscard]] double resident_kib() const;
  [[nodiscard]] std::size_t descriptors() const;
  [[nodiscard]] std::size_t count_in_log(const std::string& text) const;

  test::Scratch home;
  int port;
  int tls_port;
  int web_port;
  int ssh_port;
  std::unique_ptr<test::Process> process;
  // How a crowd gets in.
  Script alone;
  Script leader;
  Script member;
  std::string look_reply;
  std::string say_reply;

  /// In groups of five, each with a room of its own.
  [[nodiscard]] Plan parties(std::size_t clients) const {
    return {port, clients, member, 5, leader};
  }
};

using SubjectPointer = std::unique_ptr<Subject>;

[[nodiscard]] SubjectPointer start_floor(bool say);
/// From a folder into which Debian's package has been unpacked.
[[nodiscard]] SubjectPointer start_tinymux(const std::string& unpacked);

struct Setup {
  std::string adventure = "hall";  ///< Or "round", where there is something to do in every room; or
                                   ///< "lap", which is short.
  bool large = false;              ///< All start in a shared world of 12,700 rooms.
  bool guests = false;             ///< And hashes have their real cost.
  bool crowded = false;  ///< The limit on rate is as config.ini has it, but not those by address.
  bool limits = false;   ///< Those by address and rate are as config.ini has them.
  bool town = false;     ///< All start in the bundled town.
  int things = 0;        ///< How many more items lie in its first room.
  bool tls = false;      ///< It has the TLS port.
  bool web = false;      ///< It has the web port.
  bool ssh = false;      ///< It has the SSH port.
};

[[nodiscard]] SubjectPointer start_rushlight(const Setup& setup);
/// Makes an account, at the name prompt.
[[nodiscard]] Script registering();
/// Saves a new version of the world "hall".
void edit_hall(Subject& subject, int version);

// One line a second of each player's part, for the two kinds of world.
[[nodiscard]] Load party_play();
[[nodiscard]] Load shared_play();
/// As party_play(), but each party sets out again when it has won.
[[nodiscard]] Load lap_play();

}  // namespace bench
