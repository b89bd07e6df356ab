// The GMCP messages that a client sends.

#include <charconv>

#include "mud/base/environment.h"
#include "mud/commands/login.h"
#include "mud/commands/name_prompt.h"
#include "mud/features/gmcp/connection.h"
#include "mud/session/session.h"
#include "mud/session/sessions.h"
#include "mud/view/library.h"
#include "net/address.h"
#include "world/load/json.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

using world::Json;

/// The first word of each string in a list, folded: "Char 1" gives "char". If a `version` is given,
/// only those that have it.
std::vector<std::string> names_in(const Json& list, std::string_view version = {}) {
  std::vector<std::string> names;
  for (const Json& entry : list.children()) {
    std::string_view rest = entry.text();
    const std::string_view name = world::take_word(rest);
    if (entry.type() == Json::Type::String && !name.empty() &&
        (version.empty() || rest == version) && name.size() <= Subscription::kLongestName &&
        names.size() < Subscription::kMostNames) {
      names.push_back(world::fold(name));
    }
  }
  return names;
}

/// Empty if there is no such member.
std::string_view raw_member(const Json& object, std::string_view key,
                            Json::Type type = Json::Type::String) {
  for (const Json& member : object.children()) {
    if (member.type() == type && world::fold(member.key()) == key) {
      return member.text();
    }
  }
  return {};
}

std::string member_of(const Json& object, std::string_view key) {
  return PlayerText(raw_member(object, key)).str();
}

}  // namespace

void GmcpConnection::offer_mudlet_package() {
  const Environment& env = services_.env;
  if (env.mudlet_version.empty() || env.web_url.empty() || std::exchange(package_offered_, true)) {
    return;
  }
  // To a player elsewhere, a loopback address is their own machine.
  const std::string_view host = std::string_view(env.web_url).substr(env.web_url.find("//") + 2);
  if (!net::is_loopback(net::without_port(host)) || net::is_loopback(session_.address())) {
    session_.send(Message("Client.GUI")
                      .object()
                      .text("version", env.mudlet_version)
                      .text("url", env.web_url + env.mudlet_path)
                      .flag("baseui", false)
                      .finish());
  }
}

void GmcpConnection::take_hello(const Json& body) {
  const std::string code = world::fold(member_of(body, "language"));
  const Catalogue* before = &session_.words();
  subscription_.wraps = member_of(body, "wrap") == "client";
  if (services_.library.languages.contains(code)) {
    session_.preferences().clients_language = subscription_.language = code;
  }
  if (member_of(body, "client") == "Mudlet") {
    offer_mudlet_package();
  }
  if (session_.player() != nullptr) {
    return;
  }
  if (&session_.words() != before) {
    services_.name_prompt.show_ways_in(session_);
  }
  const Settings& settings = services_.env.settings;
  session_.send(Message("Char.Login.Door")
                    .object()
                    .text("name", settings.name)
                    .text("notice", services_.name_prompt.notices(session_))
                    .flag("guests", settings.guests)
                    .flag("registration", settings.registration)
                    .finish());
}

void GmcpConnection::change_modules(std::string_view change, const Json& list) {
  Subscription& asked = subscription_;
  if (change == "set") {
    asked = {.modules = std::vector<std::string>(),
             .channels = asked.channels,
             .wraps = asked.wraps,
             .language = asked.language};
  } else if (change != "add" && change != "remove") {
    return;
  }
  const bool adding = change != "remove";
  const std::vector<std::string> second_versions = names_in(list, "2");
  for (const std::string& name : names_in(list)) {
    std::erase(asked.by_changes, name);
    if (adding && (name == "char.items" || name == "play.things") &&
        world::contains(second_versions, name)) {
      asked.by_changes.push_back(name);
    }
    asked.wants_token = name == "char.login.token" ? adding : asked.wants_token;
    if (asked.modules) {
      std::erase(*asked.modules, name);
      if (adding && asked.modules->size() < Subscription::kMostNames) {
        asked.modules->push_back(name);
      }
    }
  }
  lists_sent_.clear();
  if (adding) {
    sent_ = {};
    panes_sent_.clear();
    written_from_ = {};
  }
}

void GmcpConnection::take_login(std::string_view name, const Json& body) {
  const std::string account = member_of(body, "account");
  if (name == "char.login.resume") {
    login_text_.emplace();
    session_.close_screens();
    const std::string_view digits = raw_member(body, "heard", Json::Type::Number);
    std::uint32_t heard = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), heard);
    services_.login.by_token(session_, member_of(body, "token"), heard);
  } else if (name == "char.login.credentials" && !raw_member(body, "account").empty()) {
    login_text_.emplace();
    session_.close_screens();
    const bool is_utf8 =
        world::find_bad_byte(raw_member(body, "account")) == std::string_view::npos &&
        world::find_bad_byte(raw_member(body, "password")) == std::string_view::npos;
    is_utf8 ? services_.login.by_password(session_, account, member_of(body, "password"))
            : session_.say("input.not_utf8"_msg);
  }
}

void GmcpConnection::receive(std::string_view message) {
  const std::string_view spelt = message.substr(0, message.find_first_of(" \t\r\n"));
  const std::string name = world::fold(world::printable(spelt));
  if (name == "core.ping") {
    ++pings_;
    return;
  }
  world::Report ignored;
  std::size_t values = 0;
  const std::optional<world::JsonTree> body =
      parse_json({"", std::string(message.substr(spelt.size()))}, values, ignored);
  constexpr std::string_view kSupports = "core.supports.";
  if (body && body->type() == Json::Type::Array && name.starts_with(kSupports)) {
    change_modules(name.substr(kSupports.size()), *body);
  } else if (body && body->type() == Json::Type::Array && name == "comm.channel.only") {
    subscription_.channels = names_in(*body);
  } else if (body && body->type() == Json::Type::Object && name == "core.hello") {
    take_hello(*body);
  } else if (body && body->type() == Json::Type::Object && session_.player() == nullptr) {
    take_login(name, *body);
  } else if (body && body->type() == Json::Type::Object) {
    services_.sessions.pass_on(session_, name, *body);
  }
}

}  // namespace mud
