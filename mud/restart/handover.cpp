#include "mud/restart/handover.h"

#include "world/load/report.h"
#include "world/save/codec.h"
#include "world/save/fields.h"
#include "world/text/unicode.h"

// clang-format off
namespace net {

void fields(auto& f, Input& x) { f("kind", x.kind)("text", x.text); }
void fields(auto& f, LineReader& x) {
  f("partial", x.partial)("after_cr", x.after_cr)("too_long", x.too_long);
}
void fields(auto& f, Terminal& x) {
  f("width", x.width)("height", x.height)("colour", x.colour)("utf8", x.utf8)
   ("screen_reader", x.screen_reader);
}
void fields(auto& f, TelnetState& x) {
  f("phase", x.phase)("command", x.command)("subnegotiation", x.subnegotiation)
   ("subnegotiation_broken", x.subnegotiation_broken)("lines", x.lines)
   ("terminal_type", x.terminal_type)("window_size", x.window_size)
   ("end_of_record", x.end_of_record)("charset", x.charset)("hiding_input", x.hiding_input)
   ("unanswered_will_echo", x.unanswered_will_echo)("unanswered_wont_echo", x.unanswered_wont_echo)
   ("terminal_types_asked", x.terminal_types_asked)
   ("awaiting_terminal_type", x.awaiting_terminal_type)("last_terminal_type", x.last_terminal_type)
   ("charset_accepted", x.charset_accepted)("terminal", x.terminal)
   ("prompt_showing", x.prompt_showing)("secret_prompt", x.secret_prompt)
   ("messages", x.messages)("compression", x.compression)("status", x.status);
}
void fields(auto& f, ConnectionState& x) {
  f("descriptor", x.descriptor)("address", x.address)("telnet", x.telnet)("output", x.output)
   ("checksum", x.checksum);
}

}  // namespace net

namespace mud {

void fields(auto& f, PreferenceRow& x) { f("kind", x.kind)("name", x.name)("value", x.value); }
void fields(auto& f, Subscription& x) {
  f("modules", x.modules)("channels", x.channels)("wants_token", x.wants_token)
   ("language", x.language);
}
void fields(auto& f, SessionState& x) {
  f("player", x.player)("preferences", x.preferences)("trail", x.trail)("input", x.input)
   ("input_ended", x.input_ended)("prompts", x.prompts)("subscription", x.subscription);
}
void fields(auto& f, HandedListener& x) {
  f("descriptor", x.descriptor)("setting", x.setting)("gate", x.gate);
}
void fields(auto& f, HandedLine& x) {
  f("channel", x.channel)("talker", x.talker)("talker_name", x.talker_name)
   ("listener_name", x.listener_name)("text", x.text);
}
void fields(auto& f, HandedPlayer& x) {
  f("id", x.account.id)("name", x.account.name)("role", x.account.role)
   ("preferences", x.account.preferences)("is_guest", x.is_guest)("presence", x.presence)
   ("it", x.it)("reply_to", x.reply_to)("invitation", x.invitation)("history", x.history)
   ("recap", x.recap)("recording", x.recording)("token_hash", x.token_hash)
   ("token_expires", x.token_expires)("old_token_hash", x.old_token_hash)("heard", x.heard)
   ("confirmed", x.confirmed)("lost", x.lost)("network", x.network)("held_seconds", x.held_seconds);
}
void fields(auto& f, HandedClient& x) { f("connection", x.connection)("session", x.session); }
void fields(auto& f, HandOver& x) {
  f("version", x.version)("lock", x.lock)("listeners", x.listeners)("games", x.games)
   ("missed_endings", x.missed_endings);
}
// clang-format on

using HandedRecord = std::variant<HandedLine, HandedPlayer, HandedClient>;

std::string encode(const HandOver& handover) {
  std::string text =
      world::PartWriter::json_of(HandOver{handover.version, handover.lock, handover.listeners,
                                          handover.games, handover.missed_endings}) +
      "\n";
  const auto add = [&](const auto& records) {
    for (const auto& record : records) {
      text.append(world::PartWriter::json_of(HandedRecord(record))).append("\n");
    }
  };
  add(handover.lines);
  add(handover.players);
  add(handover.clients);
  return text;
}

HandOver decode_handover(std::string_view text) {
  HandOver handover{.version = 0};
  world::PartReader::read_part(std::string(world::take_line(text)), handover);
  require_handover_version(std::to_string(handover.version));
  while (!text.empty()) {
    HandedRecord record;
    world::PartReader::read_part(std::string(world::take_line(text)), record);
    if (auto* line = std::get_if<HandedLine>(&record)) {
      handover.lines.push_back(std::move(*line));
    } else if (auto* player = std::get_if<HandedPlayer>(&record)) {
      handover.players.push_back(std::move(*player));
    } else {
      handover.clients.push_back(std::move(std::get<HandedClient>(record)));
    }
  }
  return handover;
}

void require_handover_version(const std::string& version) {
  if (version != std::to_string(kHandOverVersion)) {
    throw std::runtime_error("the hand-over is version " + world::quote(version) +
                             ", and this Rushlight reads version " +
                             std::to_string(kHandOverVersion));
  }
}

}  // namespace mud
