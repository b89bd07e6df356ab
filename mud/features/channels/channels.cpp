#include "mud/features/channels/channels.h"

#include <algorithm>

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/world_verbs.h"
#include "mud/realm/game_loader.h"
#include "mud/realm/instances.h"
#include "mud/realm/logins.h"
#include "mud/realm/message.h"
#include "mud/realm/panes.h"
#include "mud/realm/speech.h"
#include "mud/realm/writing.h"
#include "mud/session/pager.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::string_view kStaff = "staff";
constexpr FeatureSetting kLinesPerMinute{"limits.channel_lines_per_minute", 120};
constexpr FeatureSetting kChangesPerMinute{"limits.channel_changes_per_minute", 20};

bool hears(const Player& player, std::string_view channel) {
  return channel == kStaff ? player.role != Role::Player : player.preferences.is_on(channel);
}

}  // namespace

std::vector<FeatureSetting> Channels::settings() { return {kLinesPerMinute, kChangesPerMinute}; }

std::vector<AccountRows> Channels::account_rows() {
  return {{"channels",
           "SELECT json_quote(channel) FROM channel_members WHERE account = ? AND standing = 0"}};
}

Channels::Channels(Environment& env, const Library& library, Storage& storage, const Access& access,
                   Players& players, Speech& speech, Instances& instances, GameLoader& loader,
                   Logins& logins, Options& options, Panes& panes, VerbTable& verbs)
    : library_(library),
      storage_(storage),
      access_(access),
      players_(players),
      speech_(speech),
      instances_(instances),
      panes_(panes),
      lines_(env, kLinesPerMinute),
      changes_(env, kChangesPerMinute) {
  constexpr unsigned kNew = Verb::kOnline | Verb::kYields;
  const auto to_all = std::bind_front(&Channels::speak_to_all, this);
  verbs.add({"community",
             {{"channels", {}, std::bind_front(&Channels::list, this), kNew},
              {"channel", {}, std::bind_front(&Channels::manage, this), kNew},
              {kNewbie, {}, to_all, kNew | Verb::kSpeech | Verb::kText}}});
  verbs.add({"builder", {{kStaff, {}, to_all, kNew | Verb::kSpeech | Verb::kText, Role::Builder}}});
  verbs.add(LineHandler{LineHandler::kOwnWord,
                        [this](const Command& command, const FirstWord& word) {
                          const Membership* channel = addressed(command, word.text);
                          if (channel != nullptr) {
                            speak(command, *channel, command.rest);
                          }
                          return channel != nullptr;
                        },
                        [this](const Command& command, const std::string& word) {
                          return addressed(command, word) != nullptr;
                        }});
  options.add_switch(kNewbie);
  loader.add_reader([this](Database& database, world::HeroId id) {
    return [this, id, memberships = Roster::memberships_of(database, id)] {
      remember(id, memberships);
    };
  });
  players.on_removed.add([this](world::HeroId id) { remember(id, {}); });
  players.on_listed.add([this](const Player& player, const Player* viewer, const Catalogue& words,
                               Text& name) {
    for (const Membership& one : memberships_of(player.id)) {
      if (one.is_tag && shows_own_words(access_, words, player.account(), viewer)) {
        name = words.say("channel.tag"_msg, {{"name", name}, {"channel", PlayerText(one.name)}});
      }
    }
  });
  instances.channels_of = [this](world::HeroId id) {
    std::vector<std::string> names;
    for (const Membership& one : memberships_of(id)) {
      if (one.standing == Membership::Standing::Member) {
        names.push_back(one.channel);
      }
    }
    return names;
  };
  logins.on_logged_in.add([this](const Player& player, const TokenLogin& /*by*/) {
    player.show(describe_invitations(player));
  });
  panes.add({kPane, std::bind_front(&Channels::send_pane, this),
             [](const Player& player) { return hears(player, kNewbie) ? 1U : 0U; }});
}

const Channels::Memberships& Channels::memberships_of(world::HeroId id) const {
  static const Memberships none;
  const Memberships* found = world::find_in(of_players_, id);
  return found != nullptr ? *found : none;
}

const Membership* Channels::addressed(const Command& command, const std::string& word) const {
  for (const Membership& one : memberships_of(command.player.id)) {
    if (one.channel == word && one.standing == Membership::Standing::Member &&
        command.verbs().named(word, command.player.role) == nullptr &&
        !answers_here(command, word)) {
      return &one;
    }
  }
  return nullptr;
}

void Channels::remember(world::HeroId id, Memberships memberships) {
  for (const Membership& one : memberships_of(id)) {
    if (members_[one.channel].erase(id); members_[one.channel].empty()) {
      members_.erase(one.channel);
    }
  }
  for (const Membership& one : memberships) {
    if (one.standing == Membership::Standing::Member) {
      members_[one.channel].insert(id);
    }
  }
  of_players_.erase(id);
  if (!memberships.empty()) {
    of_players_[id] = std::move(memberships);
  }
}

Text Channels::describe_invitations(const Player& player) const {
  Text text;
  for (const Membership& one : memberships_of(player.id)) {
    if (one.standing == Membership::Standing::Invited) {
      text.add_line(player.client->words().say("channel.invitation"_msg,
                                               {{"channel", PlayerText(one.name)}}));
    }
  }
  return text;
}

void Channels::speak(const Command& command, const Membership& channel, std::string_view text) {
  if (text.empty()) {
    command.say("channel.say_what"_msg, {{"channel", PlayerText(channel.name)}});
    return;
  }
  if (command.is_muted() || command.is_too_often(lines_)) {
    return;
  }
  std::vector<Player*> audience;
  for (const world::HeroId id : members_.at(channel.channel)) {
    if (Player* member = players_.find(id)) {
      audience.push_back(member);
    }
  }
  speech_.speak(command.player, Channel::Named, PlayerText(text), audience, channel.name);
}

void Channels::speak_to_all(const Command& command) {
  if (!hears(command.player, command.verb)) {
    command.say("channel.newbie_off"_msg);
    return;
  }
  if (command.lacks_argument()) {
    return;
  }
  // By address, since a guest can take a new name at will.
  if (command.verb == kNewbie && !lines_.take(command.session.network())) {
    command.say("command.too_often"_msg);
    return;
  }
  std::vector<Player*> audience;
  for (const auto& [name, player] : players_.connected()) {
    if (hears(*player, command.verb)) {
      audience.push_back(player);
    }
  }
  speech_.speak(command.player, Channel::Named, PlayerText(command.rest), audience, command.verb);
}

void Channels::list(const Command& command) {
  // It counts every roster.
  if (command.is_too_often(changes_)) {
    return;
  }
  using Open = std::vector<std::pair<std::string, int>>;
  const auto show = [this](Session& waiting, const Open& open) {
    const Player& player = *waiting.player();
    const Catalogue& words = waiting.words();
    std::vector<Text> own;
    for (const std::string_view name : {kNewbie, kStaff}) {
      if (hears(player, name)) {
        own.push_back(words.verb(name));
      }
    }
    for (const Membership& one : memberships_of(player.id)) {
      if (one.standing == Membership::Standing::Member) {
        own.emplace_back(PlayerText(one.name));
      }
    }
    std::vector<Text> others;
    for (const auto& [name, size] : open) {
      others.push_back(
          words.say("channel.sized"_msg, {{"channel", PlayerText(name)}, {"size", size}}));
    }
    Text text = words.say(own.empty() ? "channel.in_none"_msg : "channel.yours"_msg,
                          {{"list", words.list(own)}});
    text.add_line(describe_invitations(player));
    page(waiting,
         text.add_line(words.say(others.empty() ? "channel.none_open"_msg : "channel.open"_msg,
                                 {{"list", words.list(others)}})));
  };
  storage_.run<Open>([](Store& store) { return Roster::open_channels(store.database()); },
                     command.session.await<Open>(show));
}

void Channels::send_pane(const Player& player) const {
  Message message(kPane);
  message.object().array("channels");
  for (const std::string_view name : {kNewbie, kStaff}) {
    if (hears(player, name)) {
      message.object().text("name", name).text("state", "built-in").flag("tag", false).end();
    }
  }
  for (const Membership& one : memberships_of(player.id)) {
    const char* state = one.standing == Membership::Standing::Invited ? "invited"
                        : one.is_owner                                ? "owner"
                                                                      : "member";
    message.object().text("name", one.name).text("state", state).flag("tag", one.is_tag).end();
  }
  player.client->send(message.finish());
}

}  // namespace mud
