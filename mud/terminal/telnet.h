#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace terminal {

/// The client's side of the telnet protocol, with no socket in it. It agrees to ECHO, EOR, GMCP and
/// TTYPE, and refuses every other option.
class Telnet {
 public:
  /// A longer subnegotiation is discarded.
  static constexpr std::size_t kMostMessageBytes = 1UL << 20U;

  struct Event {
    enum class Kind : std::uint8_t { Text, Prompt, HideInput, ShowInput, GmcpOn, Gmcp };

    Kind kind = Kind::Text;
    std::string text;  ///< The unchecked bytes of a line, a prompt or a message.

    bool operator==(const Event&) const = default;
  };

  /// Decodes bytes, which may be split anywhere, and appends the replies to `out`.
  [[nodiscard]] std::vector<Event> receive(std::string_view bytes, std::string& out);

  // The text must be UTF-8, which never has the byte that telnet would need doubled.
  [[nodiscard]] static std::string line(std::string_view text);
  [[nodiscard]] static std::string message(std::string_view text);
  /// What a server answers at once, ahead of any commands that it has queued.
  [[nodiscard]] static std::string probe();

 private:
  enum class Phase : std::uint8_t { Data, Command, Option, Sub, SubCommand };

  void on_data(char byte);
  void on_command(char command);
  void on_option(char option, std::string& out);
  void on_sub_byte(char byte);
  void on_sub_end(std::string& out);

  Phase phase_ = Phase::Data;
  char command_ = 0;
  std::string line_;
  std::string sub_;
  bool after_prompt_ = false;
  std::bitset<256> enabled_;
  std::size_t types_sent_ = 0;
  std::vector<Event> events_;
};

}  // namespace terminal
