#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "net/input.h"
#include "net/line_reader.h"
#include "net/link.h"
#include "net/terminal.h"

namespace net {

/// All that the codec remembers, as plain values: a codec made from a copy carries on exactly
/// where the first one stopped, even inside a command.
struct TelnetState {
  enum class Phase : std::uint8_t { Data, Command, Option, Sub, SubCommand };
  /// The states of RFC 1143, less WANTNO: only ECHO is ever withdrawn, and it has its own rule.
  enum class Option : std::uint8_t { No, WantYes, Yes };

  Phase phase = Phase::Data;
  std::uint8_t command = 0;
  std::string subnegotiation;
  bool subnegotiation_broken = false;
  LineReader lines;

  Option terminal_type = Option::No;
  Option window_size = Option::No;
  Option end_of_record = Option::No;
  Option charset = Option::No;
  Option messages = Option::No;
  Option compression = Option::No;
  Option status = Option::No;
  Option variables = Option::No;  ///< MSDP.
  Option links = Option::No;      ///< MXP.

  bool hiding_input = false;
  std::uint32_t unanswered_will_echo = 0;
  std::uint32_t unanswered_wont_echo = 0;

  std::uint8_t terminal_types_asked = 0;
  bool awaiting_terminal_type = false;
  std::string last_terminal_type;
  bool charset_accepted = false;
  Terminal terminal;

  /// The client's cursor stands after a prompt, so other output must start a new line.
  bool prompt_showing = false;
  bool secret_prompt = false;

  bool operator==(const TelnetState&) const = default;
};

/// The server's side of the telnet protocol, with no socket in it. Every call appends the bytes
/// to send to `out`.
class Telnet {
 public:
  Telnet() = default;
  explicit Telnet(TelnetState state) : state_(std::move(state)) {}

  /// Offers our options. Nothing ever waits for the answers.
  void greet(std::string& out);
  /// Decodes bytes, which may be split anywhere.
  void receive(std::string_view bytes, std::vector<Input>& inputs, std::string& out,
               const InputLimits& limits = {});
  [[nodiscard]] std::vector<Input> receive(std::string_view bytes, std::string& out) {
    std::vector<Input> inputs;
    receive(bytes, inputs, out);
    return inputs;
  }
  /// Encodes whole lines, each ended by "\n".
  void send(std::string_view lines, std::string& out);
  void prompt(std::string_view text, bool secret, std::string& out);
  void send_gmcp(std::string_view gmcp, std::string& out) const;
  void send_msdp(std::string_view msdp, std::string& out) const;
  void send_mssp(const ServerStatus& status, std::string& out) const;
  /// Announces MCCP2. Every byte sent after this must be compressed.
  static void begin_compression(std::string& out);
  /// Turns the client's local echo back on after a password prompt.
  void show_input(std::string& out);

  [[nodiscard]] const TelnetState& state() const { return state_; }

 private:
  void on_data(char byte, std::vector<Input>& inputs, const InputLimits& limits);
  void on_command(std::uint8_t command, std::vector<Input>& inputs, const InputLimits& limits);
  void on_option(std::uint8_t option, std::vector<Input>& inputs, std::string& out);
  void on_option_changed(std::uint8_t option, bool requested, TelnetState::Option before,
                         std::vector<Input>& inputs, std::string& out);
  void on_echo(bool requested, std::string& out);
  void on_subnegotiation_byte(char byte, const InputLimits& limits);
  void on_subnegotiation(std::vector<Input>& inputs, std::string& out);
  void on_terminal_type(std::string_view name, std::string& out);
  void ask_terminal_type(std::string& out);

  TelnetState state_;
};

}  // namespace net
