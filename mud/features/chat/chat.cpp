#include "mud/features/chat/chat.h"

#include "mud/base/environment.h"
#include "mud/commands/greeting.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/world_verbs.h"
#include "mud/realm/accounts.h"
#include "mud/realm/logins.h"
#include "mud/realm/parties.h"
#include "mud/session/pager.h"
#include "mud/session/sessions.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::string_view kGossip = "gossip";
constexpr FeatureSetting kGossipPerMinute{"limits.gossip_per_minute", 120};

}  // namespace

std::vector<FeatureSetting> Chat::settings() { return {kGossipPerMinute}; }

Chat::Chat(Environment& env, Accounts& accounts, const Players& players, Speech& speech,
           Logins& logins, Sessions& sessions, Options& options, VerbTable& verbs)
    : accounts_(accounts),
      players_(players),
      speech_(speech),
      gossip_limit_(env, kGossipPerMinute) {
  constexpr unsigned kToOthers = Verb::kOnline | Verb::kSpeech | Verb::kText;
  verbs.add({"talk",
             {
                 {.name = "say",
                  .aliases = {"'", "sa"},
                  .run = std::bind_front(&Chat::say, this),
                  .flags = Verb::kText,
                  .priority = 1},
                 {"chat", {"gsay", "gt"}, std::bind_front(&Chat::chat, this), kToOthers},
                 {"emote", {":"}, std::bind_front(&Chat::emote, this), Verb::kSpeech | Verb::kText},
                 {"tell", {"t"}, std::bind_front(&Chat::tell, this), kToOthers},
                 {"reply", {"r"}, std::bind_front(&Chat::reply, this), kToOthers},
                 {"gossip", {}, std::bind_front(&Chat::gossip, this), kToOthers},
                 {"whisper", {}, std::bind_front(&Chat::whisper, this), kToOthers | Verb::kYields},
                 {"shout",
                  {"yell"},
                  std::bind_front(&Chat::shout, this),
                  Verb::kSpeech | Verb::kText | Verb::kYields},
                 {"history", {}, std::bind_front(&Chat::history, this)},
             }});
  options.add_switch(kGossip);
  logins.on_logged_in.add([this](const Player& player, const TokenLogin& by) {
    speech_.repeat_missed(player, by.heard);
  });
  sessions.on_input.add([this](const Player& player) {
    if (const auto found = speech_.listeners.find(player.id); found != speech_.listeners.end()) {
      found->second.history.confirmed = found->second.history.count;
    }
  });
}

void Chat::speak_to_room(const Command& command, Channel channel) {
  if (command.lacks_argument()) {
    return;
  }
  std::vector<Player*> listeners;
  for (const world::HeroId id : command.state().heroes_in(command.hero().room)) {
    listeners.push_back(players_.find(id));
  }
  speech_.speak(command.player, channel, PlayerText(command.rest), listeners);
}

// Being muted does not keep anyone from answering a riddle.
void Chat::say(const Command& command) {
  if (!command.is_muted()) {
    Command saying = command;
    saying.rest = words_spoken(command);
    speak_to_room(saying, Channel::Say);
  }
  say_to_world(command);
}

void Chat::emote(const Command& command) { speak_to_room(command, Channel::Emote); }

void Chat::chat(const Command& command) {
  if (command.player.party == nullptr) {
    command.say("party.none"_msg);
  } else if (!command.lacks_argument()) {
    speech_.speak(command.player, Channel::Party, PlayerText(command.rest),
                  command.player.party->members);
  }
}

void Chat::gossip(const Command& command) {
  if (!command.player.preferences.is_on(kGossip)) {
    command.say("chat.gossip_off"_msg);
    return;
  }
  if (command.lacks_argument()) {
    return;
  }
  if (!gossip_limit_.take(command.session.network())) {
    command.say("command.too_often"_msg);
    return;
  }
  std::vector<Player*> listeners;
  for (const auto& [name, player] : players_.connected()) {
    if (player->preferences.is_on(kGossip)) {
      listeners.push_back(player);
    }
  }
  speech_.speak(command.player, Channel::Gossip, PlayerText(command.rest), listeners);
}

void Chat::tell_player(const Command& command, Player& listener, std::string_view text) {
  if (&listener == &command.player) {
    command.say("chat.yourself"_msg);
    return;
  }
  // Whoever has begun a talk has asked for an answer.
  if (speech_.listeners[command.player.id].reply_to != listener.id &&
      !command.may_message(listener)) {
    return;
  }
  speech_.speak(command.player, Channel::Tell, PlayerText(text), {&command.player, &listener},
                listener.name);
  if (!listener.ignores(command.player)) {
    speech_.listeners[listener.id].reply_to = command.player.id;
  }
  if (listener.presence == world::Presence::Away) {
    command.say("presence.away"_msg, {{"name", listener.shown_name()}});
  }
}

void Chat::tell(const Command& command) {
  std::string_view text = command.rest;
  const std::string_view name = world::take_word(text);
  if (text.empty()) {
    command.usage();
  } else if (Player* listener = command.find_player(name)) {
    tell_player(command, *listener, text);
  } else if (!command.player.is_guest && command.verbs().named("mail") != nullptr) {
    offer_mail(command, name);
  }
}

void Chat::offer_mail(const Command& command, std::string_view name) {
  const auto offer = [](Session& waiting, const AccountAnswer& found) {
    if (found.yes) {
      waiting.say("chat.mail_instead"_msg, {{"name", Text::literal(found.account.name)}});
    }
  };
  accounts_.find(std::string(name), command.session.await<AccountAnswer>(offer));
}

void Chat::whisper(const Command& command) {
  std::string_view text = command.rest;
  std::string_view name = world::take_word(text);
  if (command.words().lists("grammar.to"_msg, world::fold(name)) &&
      players_.find_named(name) == nullptr) {
    name = world::take_word(text);
  }
  Player* listener = text.empty() ? nullptr : command.find_player(name);
  if (text.empty()) {
    command.usage();
  } else if (listener == &command.player) {
    command.say("chat.yourself"_msg);
  } else if (listener != nullptr &&
             (listener->instance != command.player.instance ||
              !command.state().is_at_hand(command.player.id, listener->id))) {
    command.say("chat.too_far"_msg, {{"name", listener->shown_name()}});
  } else if (listener != nullptr && command.may_message(*listener)) {
    speech_.speak(command.player, Channel::Whisper, PlayerText(text), {&command.player, listener},
                  listener->name);
  }
}

// It carries far, so it shares gossip's switch and limit, except within the room.
void Chat::shout(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  const world::State state = command.state();
  if (state.world.is_shared() && !gossip_limit_.take(command.session.network())) {
    command.say("command.too_often"_msg);
    return;
  }
  const world::RoomId here = command.hero().room;
  std::vector<Player*> listeners;
  for (const auto& [room, occupants] : state.game.occupants) {
    for (const auto& [arrival, id] : occupants) {
      if (Player* listener = players_.find(id);
          room == here || (listener->preferences.is_on(kGossip) &&
                           state.world.room(room).zone == state.world.room(here).zone)) {
        listeners.push_back(listener);
      }
    }
  }
  speech_.speak(command.player, Channel::Shout, PlayerText(command.rest), listeners);
  say_to_world(command);
}

void Chat::reply(const Command& command) {
  Player* listener = players_.find(speech_.listeners[command.player.id].reply_to);
  if (listener == nullptr || listener->client == nullptr) {
    command.say(speech_.listeners[command.player.id].reply_to ? "chat.reply_gone"_msg
                                                              : "chat.no_reply"_msg);
  } else if (!command.lacks_argument()) {
    tell_player(command, *listener, command.rest);
  }
}

void Chat::history(const Command& command) {
  Text text;
  for (const auto& said : speech_.listeners[command.player.id].history.lines()) {
    text.add_line(describe(command.words(), *said, command.player.id));
  }
  page(command.session, text.empty() ? command.words().say("chat.no_history"_msg) : text);
}

}  // namespace mud
