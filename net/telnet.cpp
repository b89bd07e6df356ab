#include "net/telnet.h"

#include <algorithm>
#include <charconv>
#include <initializer_list>

namespace net {
namespace {

using Phase = TelnetState::Phase;
using Option = TelnetState::Option;

enum Command : std::uint8_t {
  kEndOfFile = 236,
  kEndOfRecord = 239,
  kSubEnd = 240,
  kBreak = 243,
  kInterrupt = 244,
  kEraseCharacter = 247,
  kEraseLine = 248,
  kGoAhead = 249,
  kSubBegin = 250,
  kWill = 251,
  kWont = 252,
  kDo = 253,
  kDont = 254,
  kIac = 255,
};

enum OptionCode : std::uint8_t {
  kEcho = 1,
  kTerminalType = 24,
  kEndOfRecordOption = 25,
  kWindowSize = 31,
  kCharset = 42,
  kMsdp = 69,
  kMssp = 70,
  kMccp2 = 86,
  kMxp = 91,
  kGmcp = 201,
};

constexpr std::uint8_t kTypeIs = 0;
constexpr std::uint8_t kTypeSend = 1;
constexpr std::uint8_t kCharsetRequest = 1;
constexpr std::uint8_t kCharsetAccepted = 2;
constexpr std::uint8_t kCharsetRejected = 3;
constexpr std::uint8_t kStatusName = 1;
constexpr std::uint8_t kStatusValue = 2;

constexpr unsigned kMttsAnsi = 1;
constexpr unsigned kMttsUtf8 = 4;
constexpr unsigned kMttsScreenReader = 64;
constexpr int kMostTerminalTypes = 4;
constexpr std::size_t kLongestTerminalType = 40;  // RFC 1091

void put(std::string& out, std::initializer_list<std::uint8_t> bytes) {
  for (const std::uint8_t byte : bytes) {
    out += static_cast<char>(byte);
  }
}

void put_text(std::string& out, std::string_view text) {
  const auto put_lines = [&out](std::string_view lines) {
    for (auto end = lines.find('\n'); end != std::string_view::npos; end = lines.find('\n')) {
      out.append(lines.data(), end + 1).back() = '\r';
      out += '\n';
      lines.remove_prefix(end + 1);
    }
    out += lines;
  };
  for (auto iac = text.find('\xff'); iac != std::string_view::npos; iac = text.find('\xff')) {
    put_lines(text.substr(0, iac + 1));
    out += '\xff';
    text.remove_prefix(iac + 1);
  }
  put_lines(text);
}

void put_subnegotiation(std::string& out, OptionCode option, std::string_view body) {
  put(out, {kIac, kSubBegin, option});
  put_text(out, body);
  put(out, {kIac, kSubEnd});
}

std::uint16_t big_endian(std::string_view two_bytes) {
  return static_cast<std::uint16_t>(static_cast<std::uint8_t>(two_bytes[0]) * 256 +
                                    static_cast<std::uint8_t>(two_bytes[1]));
}

/// The state of an option on the server's side (`ours`) or the client's; null if it is unsupported.
Option* find_option(TelnetState& state, std::uint8_t option, bool ours) {
  switch (option) {
    case kTerminalType:
      return ours ? nullptr : &state.terminal_type;
    case kWindowSize:
      return ours ? nullptr : &state.window_size;
    case kEndOfRecordOption:
      return ours ? &state.end_of_record : nullptr;
    case kCharset:
      return ours ? &state.charset : nullptr;
    case kMsdp:
      return ours ? &state.variables : nullptr;
    case kMxp:
      return ours ? &state.links : nullptr;
    case kMssp:
      return ours ? &state.status : nullptr;
    case kMccp2:
      return ours ? &state.compression : nullptr;
    case kGmcp:
      return ours ? &state.messages : nullptr;
    default:
      return nullptr;
  }
}

}  // namespace

void Telnet::greet(std::string& out) {
  put(out, {kIac, kDo, kTerminalType, kIac, kDo, kWindowSize});
  put(out, {kIac, kWill, kCharset, kIac, kWill, kEndOfRecordOption});
  put(out, {kIac, kWill, kGmcp, kIac, kWill, kMssp, kIac, kWill, kMccp2});
  put(out, {kIac, kWill, kMsdp, kIac, kWill, kMxp});
  state_.variables = state_.links = Option::WantYes;
  state_.messages = state_.status = state_.compression = Option::WantYes;
  state_.terminal_type = state_.window_size = Option::WantYes;
  state_.charset = state_.end_of_record = Option::WantYes;
}

void Telnet::receive(std::string_view bytes, std::vector<Input>& inputs, std::string& out,
                     const InputLimits& limits) {
  for (const char byte : bytes) {
    const auto code = static_cast<std::uint8_t>(byte);
    switch (std::exchange(state_.phase, Phase::Data)) {
      case Phase::Data:
        if (code == kIac) {
          state_.phase = Phase::Command;
        } else {
          on_data(byte, inputs, limits);
        }
        break;
      case Phase::Command:
        on_command(code, inputs, limits);
        break;
      case Phase::Option:
        on_option(code, inputs, out);
        break;
      case Phase::Sub:
        if (code == kIac) {
          state_.phase = Phase::SubCommand;
        } else {
          on_subnegotiation_byte(byte, limits);
        }
        break;
      case Phase::SubCommand:
        if (code == kSubEnd) {
          on_subnegotiation(inputs, out);
        } else {
          state_.subnegotiation_broken |= code != kIac;
          on_subnegotiation_byte(byte, limits);
        }
        break;
    }
  }
}

void Telnet::send(std::string_view lines, std::string& out) {
  // More output means that the password has been answered, or is about to be asked for again.
  show_input(out);
  if (std::exchange(state_.prompt_showing, false)) {
    out += "\r\n";
  }
  put_text(out, lines);
}

void Telnet::prompt(std::string_view text, bool secret, std::string& out) {
  send({}, out);
  if (secret) {
    put(out, {kIac, kWill, kEcho});
    state_.hiding_input = true;
    ++state_.unanswered_will_echo;
  }
  put_text(out, text);
  put(out, {kIac, state_.end_of_record == Option::Yes ? kEndOfRecord : kGoAhead});
  state_.prompt_showing = true;
  state_.secret_prompt = secret;
}

void Telnet::send_gmcp(std::string_view gmcp, std::string& out) const {
  if (state_.messages == Option::Yes) {
    put_subnegotiation(out, kGmcp, gmcp);
  }
}

void Telnet::send_msdp(std::string_view msdp, std::string& out) const {
  if (state_.variables == Option::Yes) {
    put_subnegotiation(out, kMsdp, msdp);
  }
}

void Telnet::send_mssp(const ServerStatus& status, std::string& out) const {
  if (state_.status == Option::Yes) {
    put(out, {kIac, kSubBegin, kMssp});
    for (const auto& [name, value] : status) {
      put(out, {kStatusName});
      put_text(out, name);
      put(out, {kStatusValue});
      put_text(out, value);
    }
    put(out, {kIac, kSubEnd});
  }
}

void Telnet::begin_compression(std::string& out) { put_subnegotiation(out, kMccp2, {}); }

void Telnet::show_input(std::string& out) {
  // TinTin++ never acknowledges this, so echo counts as off as soon as it is sent.
  if (std::exchange(state_.hiding_input, false)) {
    put(out, {kIac, kWont, kEcho});
    ++state_.unanswered_wont_echo;
  }
}

void Telnet::on_data(char byte, std::vector<Input>& inputs, const InputLimits& limits) {
  const bool ends_line = byte == '\r' || (byte == '\n' && !state_.lines.after_cr);
  state_.lines.feed(byte, inputs, limits.line_bytes);
  // The client's own echo of Enter has left the prompt's line, unless echo was off.
  if (ends_line && !state_.secret_prompt) {
    state_.prompt_showing = false;
  }
}

void Telnet::on_command(std::uint8_t command, std::vector<Input>& inputs,
                        const InputLimits& limits) {
  switch (command) {
    case kWill:
    case kWont:
    case kDo:
    case kDont:
      state_.command = command;
      state_.phase = Phase::Option;
      break;
    case kSubBegin:
      state_.phase = Phase::Sub;
      break;
    case kBreak:
    case kInterrupt:
      state_.lines.cancel();
      inputs.push_back({Input::Kind::Interrupt, {}});
      break;
    case kEndOfFile:
      inputs.push_back({Input::Kind::End, {}});
      break;
    case kEraseCharacter:
      on_data('\b', inputs, limits);
      break;
    case kEraseLine:
      state_.lines.cancel();
      break;
    case kIac:
      on_data(static_cast<char>(kIac), inputs, limits);
      break;
    default:
      break;
  }
}

void Telnet::on_option(std::uint8_t option, std::vector<Input>& inputs, std::string& out) {
  const bool ours = state_.command == kDo || state_.command == kDont;
  const bool requested = state_.command == kDo || state_.command == kWill;
  if (ours && option == kEcho) {
    on_echo(requested, out);
    return;
  }
  const std::uint8_t yes = ours ? kWill : kDo;
  const std::uint8_t no = ours ? kWont : kDont;
  Option* state = find_option(state_, option, ours);
  if (state == nullptr) {
    // Refusing TIMING-MARK also makes the telnet client resume its output after Ctrl-C.
    if (requested) {
      put(out, {kIac, no, option});
    }
    return;
  }
  const Option after = requested ? Option::Yes : Option::No;
  const Option before = std::exchange(*state, after);
  if (before == after) {
    return;
  }
  if (before != Option::WantYes) {
    put(out, {kIac, requested ? yes : no, option});
  }
  on_option_changed(option, requested, before, inputs, out);
}

void Telnet::on_option_changed(std::uint8_t option, bool requested, Option before,
                               std::vector<Input>& inputs, std::string& out) {
  if (option == kMxp) {
    if (state_.terminal.links = requested; requested) {
      put_subnegotiation(out, kMxp, {});
      out += "\x1b[7z";  // Locked from now on, so that no text is taken for a tag.
    }
  } else if (requested && option == kTerminalType) {
    state_.terminal_types_asked = 0;
    state_.last_terminal_type.clear();
    ask_terminal_type(out);
  } else if (requested && option == kCharset) {
    put(out, {kIac, kSubBegin, kCharset, kCharsetRequest});
    out += ";UTF-8";
    put(out, {kIac, kSubEnd});
  } else if (requested && option == kMssp) {
    inputs.push_back({Input::Kind::MsspRequest, {}});
  } else if (option == kGmcp && (requested || before == Option::Yes)) {
    inputs.push_back({requested ? Input::Kind::GmcpOn : Input::Kind::GmcpOff, {}});
  }
}

void Telnet::on_echo(bool requested, std::string& out) {
  if (requested) {
    if (state_.unanswered_will_echo > 0) {
      --state_.unanswered_will_echo;
    } else if (!state_.hiding_input) {
      put(out, {kIac, kWont, kEcho});
    }
  } else if (state_.unanswered_wont_echo > 0) {
    --state_.unanswered_wont_echo;
  } else if (state_.unanswered_will_echo > 0) {
    --state_.unanswered_will_echo;
    state_.hiding_input = false;
  } else if (std::exchange(state_.hiding_input, false)) {
    put(out, {kIac, kWont, kEcho});
  }
}

void Telnet::on_subnegotiation_byte(char byte, const InputLimits& limits) {
  state_.phase = Phase::Sub;
  if (state_.subnegotiation.size() < limits.subnegotiation_bytes) {
    state_.subnegotiation += byte;
  } else {
    state_.subnegotiation_broken = true;
  }
}

void Telnet::on_subnegotiation(std::vector<Input>& inputs, std::string& out) {
  const std::string whole = std::exchange(state_.subnegotiation, {});
  if (std::exchange(state_.subnegotiation_broken, false) || whole.size() < 2) {
    return;
  }
  const auto option = static_cast<std::uint8_t>(whole[0]);
  const std::string_view body = std::string_view(whole).substr(1);
  if (option == kWindowSize && state_.window_size != Option::No && body.size() == 4) {
    state_.terminal.width = big_endian(body);
    state_.terminal.height = big_endian(body.substr(2));
  } else if (option == kTerminalType && body[0] == kTypeIs && state_.awaiting_terminal_type) {
    on_terminal_type(body.substr(1, kLongestTerminalType), out);
  } else if (option == kGmcp && state_.messages == Option::Yes) {
    inputs.push_back({Input::Kind::Message, std::string(body)});
  } else if (option == kMsdp && state_.variables == Option::Yes) {
    inputs.push_back({Input::Kind::Msdp, std::string(body)});
  } else if (option == kCharset && state_.charset == Option::Yes) {
    if (body[0] == kCharsetRequest) {
      // RFC 2066: when both sides ask, the server refuses and its own request stands.
      put(out, {kIac, kSubBegin, kCharset, kCharsetRejected, kIac, kSubEnd});
    } else if (body[0] == kCharsetAccepted || body[0] == kCharsetRejected) {
      state_.terminal.utf8 = state_.charset_accepted = body[0] == kCharsetAccepted;
    }
  }
}

void Telnet::on_terminal_type(std::string_view name, std::string& out) {
  state_.awaiting_terminal_type = false;
  std::string type(name);
  std::transform(type.begin(), type.end(), type.begin(),
                 [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; });
  Terminal& terminal = state_.terminal;
  constexpr std::string_view kMtts = "MTTS ";
  if (type.starts_with(kMtts)) {
    unsigned bits = 0;
    std::from_chars(type.data() + kMtts.size(), type.data() + type.size(), bits);
    terminal.colour = (bits & kMttsAnsi) != 0;
    terminal.utf8 = state_.charset_accepted || (bits & kMttsUtf8) != 0;
    terminal.screen_reader = (bits & kMttsScreenReader) != 0;
  } else if (state_.terminal_types_asked == 1) {
    terminal.colour = !type.empty() && type != "DUMB" && type != "UNKNOWN";
    if (type == "TINYFUGUE" && !state_.charset_accepted) {
      terminal.utf8 = false;
    }
  }
  const bool repeated = type == state_.last_terminal_type;
  state_.last_terminal_type = std::move(type);
  if (!repeated && state_.terminal_types_asked < kMostTerminalTypes) {
    ask_terminal_type(out);
  }
}

void Telnet::ask_terminal_type(std::string& out) {
  put(out, {kIac, kSubBegin, kTerminalType, kTypeSend, kIac, kSubEnd});
  ++state_.terminal_types_asked;
  state_.awaiting_terminal_type = true;
}

}  // namespace net
