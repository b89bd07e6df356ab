#include "mud/terminal/telnet.h"

#include <algorithm>
#include <array>
#include <utility>

#include "mud/terminal/styled.h"

namespace terminal {
namespace {

constexpr char kEndOfRecord = '\xef';
constexpr char kSubEnd = '\xf0';
constexpr char kGoAhead = '\xf9';
constexpr char kSubBegin = '\xfa';
constexpr char kWill = '\xfb';
constexpr char kWont = '\xfc';
constexpr char kDo = '\xfd';
constexpr char kDont = '\xfe';
constexpr char kIac = '\xff';

constexpr char kEcho = 1;
constexpr char kTimingMark = 6;
constexpr char kTerminalType = 24;
constexpr char kEndOfRecordOption = 25;
constexpr char kGmcp = '\xc9';

/// Repeating the last ends the list. MTTS 5 is colour and UTF-8.
constexpr std::array<std::string_view, 3> kTerminalTypes{"RUSHLIGHT", "ANSI", "MTTS 5"};

std::string subnegotiation(char option, std::string_view body) {
  return std::string{kIac, kSubBegin, option}.append(body).append({kIac, kSubEnd});
}

}  // namespace

std::string Telnet::line(std::string_view text) { return std::string(text) + "\r\n"; }

std::string Telnet::message(std::string_view text) { return subnegotiation(kGmcp, text); }

std::string Telnet::probe() { return {kIac, kDo, kTimingMark}; }

std::vector<Telnet::Event> Telnet::receive(std::string_view bytes, std::string& out) {
  for (const char byte : bytes) {
    switch (std::exchange(phase_, Phase::Data)) {
      case Phase::Data:
        if (byte == kIac) {
          phase_ = Phase::Command;
        } else {
          on_data(byte);
        }
        break;
      case Phase::Command:
        on_command(byte);
        break;
      case Phase::Option:
        on_option(byte, out);
        break;
      case Phase::Sub:
        if (byte == kIac) {
          phase_ = Phase::SubCommand;
        } else {
          on_sub_byte(byte);
        }
        break;
      case Phase::SubCommand:
        byte == kSubEnd ? on_sub_end(out) : on_sub_byte(byte);
        break;
    }
  }
  return std::exchange(events_, {});
}

void Telnet::on_data(char byte) {
  if (byte == '\n') {
    // The break that ends a prompt's line is not a blank line.
    if (!std::exchange(after_prompt_, false) || !line_.empty()) {
      events_.push_back({Event::Kind::Text, std::exchange(line_, {})});
    }
  } else if (byte != '\r' && line_.size() < kMostLineBytes) {
    line_ += byte;
  }
}

void Telnet::on_command(char command) {
  if (command == kWill || command == kWont || command == kDo || command == kDont) {
    command_ = command;
    phase_ = Phase::Option;
  } else if (command == kSubBegin) {
    phase_ = Phase::Sub;
  } else if (command == kGoAhead || command == kEndOfRecord) {
    events_.push_back({Event::Kind::Prompt, std::exchange(line_, {})});
    after_prompt_ = true;
  }
}

void Telnet::on_option(char option, std::string& out) {
  const bool ours = command_ == kDo || command_ == kDont;
  const bool wanted = command_ == kDo || command_ == kWill;
  const char yes = ours ? kWill : kDo;
  const char no = ours ? kWont : kDont;
  const bool supported = ours ? option == kTerminalType
                              : option == kEcho || option == kEndOfRecordOption || option == kGmcp;
  if (!supported) {
    if (wanted) {
      out += {kIac, no, option};
    }
    return;
  }
  auto enabled = enabled_[static_cast<unsigned char>(option)];
  if (enabled == wanted) {
    return;
  }
  enabled = wanted;
  out += {kIac, wanted ? yes : no, option};
  if (option == kEcho) {
    events_.push_back({wanted ? Event::Kind::HideInput : Event::Kind::ShowInput, {}});
  } else if (option == kGmcp && wanted) {
    events_.push_back({Event::Kind::GmcpOn, {}});
  }
}

void Telnet::on_sub_byte(char byte) {
  phase_ = Phase::Sub;
  if (sub_.size() <= kMostMessageBytes) {
    sub_ += byte;
  }
}

void Telnet::on_sub_end(std::string& out) {
  const std::string whole = std::exchange(sub_, {});
  if (whole.starts_with(kGmcp) && whole.size() <= kMostMessageBytes) {
    events_.push_back({Event::Kind::Gmcp, whole.substr(1)});
  } else if (whole == std::string{kTerminalType, 1}) {
    const std::size_t next = std::min(types_sent_++, kTerminalTypes.size() - 1);
    out += subnegotiation(kTerminalType, std::string(1, '\0').append(kTerminalTypes.at(next)));
  }
}

}  // namespace terminal
