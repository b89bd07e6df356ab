#include "mud/features/msdp/msdp.h"

#include <algorithm>
#include <map>
#include <set>

#include "mud/base/environment.h"
#include "mud/features/msdp/variables.h"
#include "mud/realm/instances.h"
#include "mud/realm/player.h"
#include "mud/session/session.h"
#include "mud/session/sessions.h"
#include "world/save/codec.h"

namespace mud {
namespace {

using Names = std::vector<std::string>;

constexpr std::string_view kServerId = "SERVER_ID";

Names every_variable() {
  Names names{std::string(kServerId)};
  for (const msdp::Variable& variable : msdp::variables()) {
    names.emplace_back(variable.name);
  }
  return names;
}

class MsdpConnection final : public Variables {
 public:
  MsdpConnection(const Environment& env, const Instances& instances, Session& session,
                 const Names& reported)
      : env_(env), instances_(instances), session_(session) {
    for (const std::string& name : reported) {
      run("REPORT", name);
    }
  }

  /// Each command takes any number of values, as an array or one after another.
  void receive(std::string_view message) override {
    constexpr std::string_view kStructure = "\1\2\3\4\5\6";
    std::set<std::pair<std::string_view, std::string_view>> done;
    std::string_view command;
    while (!message.empty()) {
      const char mark = message.front();
      const std::string_view word = message.substr(1, message.find_first_of(kStructure, 1) - 1);
      message.remove_prefix(1 + word.size());
      if (mark == msdp::kVar) {
        command = word;
      } else if (mark == msdp::kVal && done.emplace(command, word).second) {
        run(command, word);
      }
    }
  }

  void on_end_of_turn() override {
    std::string changes;
    for (auto& [name, sent] : reported_) {
      if (const std::optional<std::string> now = value_of(name); now && now != sent) {
        changes += msdp::pair(name, *now);
        sent = now;
      }
    }
    if (!changes.empty()) {
      session_.send_msdp(changes);
    }
  }

  [[nodiscard]] world::RawJson save() const override { return {world::to_json(reported())}; }

 private:
  void run(std::string_view command, std::string_view word) {
    if (command == "LIST") {
      list(word);
    } else if (command == "REPORT" && (word == kServerId || find(word) != nullptr)) {
      reported_[std::string(word)].reset();
    } else if (command == "UNREPORT") {
      reported_.erase(std::string(word));
    } else if (command == "RESET" &&
               (word == "REPORTED_VARIABLES" || word == "REPORTABLE_VARIABLES")) {
      reported_.clear();
    } else if (const auto value = command == "SEND" ? value_of(word) : std::nullopt) {
      session_.send_msdp(msdp::pair(word, *value));
    }
  }

  void list(std::string_view which) const {
    Names names;
    if (which == "COMMANDS") {
      names = {"LIST", "REPORT", "RESET", "SEND", "UNREPORT"};
    } else if (which == "LISTS") {
      names = {"COMMANDS",
               "LISTS",
               "CONFIGURABLE_VARIABLES",
               "REPORTABLE_VARIABLES",
               "REPORTED_VARIABLES",
               "SENDABLE_VARIABLES"};
    } else if (which == "REPORTABLE_VARIABLES" || which == "SENDABLE_VARIABLES") {
      names = every_variable();
    } else if (which == "REPORTED_VARIABLES") {
      names = reported();
    } else if (which != "CONFIGURABLE_VARIABLES") {
      return;
    }
    std::string array(1, msdp::kArrayOpen);
    for (const std::string& name : names) {
      array += msdp::kVal + name;
    }
    session_.send_msdp(msdp::pair(which, array + msdp::kArrayClose));
  }

  static const msdp::Variable* find(std::string_view name) {
    const std::span<const msdp::Variable> all = msdp::variables();
    const auto found = std::find_if(all.begin(), all.end(),
                                    [&](const msdp::Variable& one) { return one.name == name; });
    return found != all.end() ? &*found : nullptr;
  }

  /// None if there is no such variable, or it needs a player and there is none yet.
  [[nodiscard]] std::optional<std::string> value_of(std::string_view name) const {
    if (name == kServerId) {
      return Text::literal(env_.settings.name).plain();
    }
    const msdp::Variable* variable = session_.player() != nullptr ? find(name) : nullptr;
    return variable != nullptr
               ? std::optional(variable->value(instances_.reader(*session_.player())))
               : std::nullopt;
  }

  [[nodiscard]] Names reported() const {
    Names names;
    for (const auto& [name, sent] : reported_) {
      names.push_back(name);
    }
    return names;
  }

  const Environment& env_;
  const Instances& instances_;
  Session& session_;
  /// Each with its value as it was last sent.
  std::map<std::string, std::optional<std::string>> reported_;
};

}  // namespace

Msdp::Msdp(const Environment& env, const Instances& instances, Sessions& sessions) {
  sessions.open_variables = [&env, &instances](Session& session, const world::RawJson* saved) {
    return std::make_unique<MsdpConnection>(
        env, instances, session, saved != nullptr ? world::from_json<Names>(*saved) : Names());
  };
}

}  // namespace mud
