#include "mud/host/handover.h"

#include <fmt/core.h>

#include "mud/store/account_fields.h"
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
   ("screen_reader", x.screen_reader)("links", x.links);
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
   ("messages", x.messages)("compression", x.compression)("status", x.status)
   ("variables", x.variables)("links", x.links);
}
void fields(auto& f, ConnectionState& x) {
  f("descriptor", x.descriptor)("address", x.address)("telnet", x.telnet)("output", x.output)
   ("checksum", x.checksum);
}

}  // namespace net

namespace mud {

void fields(auto& f, SavedScreen& x) { f("name", x.name)("state", x.state); }
void fields(auto& f, SessionState& x) {
  f("player", x.player)("preferences", x.preferences)("screens", x.screens)("input", x.input)
   ("input_ended", x.input_ended)("subscription", x.side_channel)("commands", x.commands)
   ("variables", x.variables);
}
void fields(auto& f, HandedListener& x) {
  f("descriptor", x.descriptor)("setting", x.setting)("gate", x.endpoint);
}
void fields(auto& f, HandedPlayer& x) {
  f("id", x.account.id)("name", x.account.name)("role", x.account.role)
   ("preferences", x.account.preferences)("is_guest", x.is_guest)("presence", x.presence)
   ("it", x.it)("invitation", x.invitation)("token_hash", x.token_hash)
   ("token_expires", x.token_expires)("old_token_hash", x.old_token_hash)("lost", x.shaken_off)
   ("network", x.network)("held_seconds", x.held_seconds);
}
void fields(auto& f, HandedClient& x) { f("connection", x.connection)("session", x.session); }
void fields(auto& f, HandOver& x) {
  f("version", x.version)("lock", x.lock)("listeners", x.listeners)("games", x.games)
   ("missed_endings", x.login_notices);
}
// clang-format on

namespace {

struct FeatureRecord {
  std::string feature;
  world::RawJson state;
};

void fields(auto& f, FeatureRecord& x) { f("feature", x.feature)("state", x.state); }

using HandedRecord = std::variant<FeatureRecord, HandedPlayer, HandedClient>;

constexpr auto names_of(world::Tag<HandedRecord> /*variant*/) {
  return world::VariantNames{world::Named<FeatureRecord>{"feature"},
                             world::Named<HandedPlayer>{"player"},
                             world::Named<HandedClient>{"client"}};
}

/// Version 1 had lines of chat where the features' records now are, and kept the state of chat and
/// `recap` in each player's record. For open screens it had the lines that led to them, its
/// "trail".
void upgrade_from_version_1(std::string_view line, HandedRecord& record, HandOver& handover) {
  const world::JsonTree json = world::parse_saved(line);
  const world::Json& members = json.children().back();
  if (auto* client = std::get_if<HandedClient>(&record)) {
    world::RawJson session;
    world::FieldReader{members}("session", session);
    std::vector<std::string> trail;
    world::FieldReader{world::parse_saved(session.text)}("trail", trail);
    client->session.screens.resize(trail.empty() ? 0 : 1);  // A screen with no name is cancelled.
    return;
  }
  if (auto* chat_line = std::get_if<FeatureRecord>(&record)) {
    chat_line->feature = "chat";
    world::from_json(line, chat_line->state);
    return;
  }
  world::from_json(line, handover.features["chat"].emplace_back());
  world::FieldReader::read(members, handover.features["recap"].emplace_back());
}

}  // namespace

std::string encode(const HandOver& handover) {
  std::string text = world::to_json(handover) + "\n";
  const auto add = [&](const HandedRecord& record) {
    text.append(world::to_json(record)).append("\n");
  };
  std::for_each(handover.players.begin(), handover.players.end(), add);
  std::for_each(handover.clients.begin(), handover.clients.end(), add);
  for (const auto& [feature, records] : handover.features) {
    for (const world::RawJson& state : records) {
      add(FeatureRecord{feature, state});
    }
  }
  return text;
}

HandOver decode_handover(std::string_view text) {
  HandOver handover{.version = 0};
  world::from_json(world::take_line(text), handover);
  require_handover_version(std::to_string(handover.version));
  while (!text.empty()) {
    const std::string_view line = world::take_line(text);
    HandedRecord record;
    world::from_json(line, record);
    if (handover.version == 1) {
      upgrade_from_version_1(line, record, handover);
    }
    if (auto* saved = std::get_if<FeatureRecord>(&record)) {
      handover.features[saved->feature].push_back(std::move(saved->state));
    } else if (auto* player = std::get_if<HandedPlayer>(&record)) {
      handover.players.push_back(std::move(*player));
    } else {
      handover.clients.push_back(std::move(std::get<HandedClient>(record)));
    }
  }
  handover.version = kHandOverVersion;
  return handover;
}

void require_handover_version(const std::string& version) {
  if (version != "1" && version != std::to_string(kHandOverVersion)) {
    throw std::runtime_error(
        fmt::format("the hand-over is version {}, and this Rushlight reads up to version {}",
                    world::quote(version), kHandOverVersion));
  }
}

}  // namespace mud
