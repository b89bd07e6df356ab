#include "mud/commands/following.h"
#include "mud/commands/picking.h"
#include "mud/commands/socials.h"
#include "mud/commands/translated.h"
#include "mud/commands/verb_table.h"
#include "mud/server/chat.h"
#include "mud/session/names.h"
#include "mud/session/pager.h"
#include "world/play/triggers.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

void speak_to_room(const Command& command, Channel channel) {
  if (command.lacks_argument()) {
    return;
  }
  std::vector<Player*> listeners;
  for (const world::HeroId id : command.state().heroes_in(command.hero().room)) {
    listeners.push_back(command.realm.roster.find(id));
  }
  speak(command.player, channel, PlayerText(command.rest), listeners);
}

/// Being muted does not keep anyone from answering a riddle.
void say(const Command& command) {
  if (!command.is_muted()) {
    speak_to_room(command, Channel::Say);
  }
  if (const std::optional<std::string> phrase =
          phrase_heard(command.state(), command.player.id, with_phrases_meant(command))) {
    command.act(world::order::Say{*phrase});
  }
}

void emote(const Command& command) { speak_to_room(command, Channel::Emote); }

void chat(const Command& command) {
  if (command.player.party == nullptr) {
    command.say("party.none"_msg);
  } else if (!command.lacks_argument()) {
    speak(command.player, Channel::Party, PlayerText(command.rest), command.player.party->members);
  }
}

void gossip(const Command& command) {
  if (!command.player.preferences.gossip) {
    command.say("chat.gossip_off"_msg);
    return;
  }
  if (command.lacks_argument()) {
    return;
  }
  if (!command.realm.gossip.take(command.session.network())) {
    command.say("command.too_often"_msg);
    return;
  }
  std::vector<Player*> listeners;
  for (const auto& [name, player] : command.realm.roster.connected()) {
    if (player->preferences.gossip) {
      listeners.push_back(player);
    }
  }
  speak(command.player, Channel::Gossip, PlayerText(command.rest), listeners);
}

void tell_player(const Command& command, Player& listener, std::string_view text) {
  if (&listener == &command.player) {
    command.say("chat.yourself"_msg);
    return;
  }
  speak(command.player, Channel::Tell, PlayerText(text), {&command.player, &listener}, &listener);
  if (!listener.ignores(command.player)) {
    listener.reply_to = command.player.id;
  }
  if (listener.presence == world::Presence::Away) {
    command.say("presence.away"_msg, {{"name", listener.shown_name()}});
  }
}

void tell(const Command& command) {
  std::string_view text = command.rest;
  const std::string_view name = world::take_word(text);
  if (text.empty()) {
    command.usage();
  } else if (Player* listener = command.find_player(name)) {
    tell_player(command, *listener, text);
  }
}

void reply(const Command& command) {
  Player* listener = command.realm.roster.find(command.player.reply_to);
  if (listener == nullptr || listener->session == nullptr) {
    command.say(command.player.reply_to ? "chat.reply_gone"_msg : "chat.no_reply"_msg);
  } else if (!command.lacks_argument()) {
    tell_player(command, *listener, command.rest);
  }
}

void history(const Command& command) {
  Text text;
  for (const auto& said : command.player.history.lines()) {
    text.add_line(word(command.words(), *said, command.player.id));
  }
  page(command.session, text.empty() ? command.words().say("chat.no_history"_msg) : text);
}

void ignore(const Command& command) {
  auto& ignored = command.player.preferences.ignored;
  const Catalogue& words = command.words();
  if (command.rest.empty()) {
    std::vector<Text> names;
    names.reserve(ignored.size());
    for (const std::string& name : ignored) {
      names.push_back(Text::literal(tidy_name(name)));
    }
    command.say(names.empty() ? "ignore.nobody"_msg : "ignore.list"_msg,
                {{"names", words.list(names)}});
    return;
  }
  // Someone on the list need not be connected to be taken off it.
  const bool listed = ignored.contains(world::fold(command.rest));
  Player* other = listed ? nullptr : command.find_player(command.rest);
  const std::string name = other != nullptr ? other->name : tidy_name(command.rest);
  if (ignored.erase(world::fold(name)) > 0) {
    command.keep_preferences(words.say("ignore.stopped"_msg, {{"name", Text::literal(name)}}));
    return;
  }
  if (other == &command.player) {
    command.say("chat.yourself"_msg);
  } else if (other != nullptr && ignored.size() >= Preferences::kMostIgnored) {
    command.say("ignore.full"_msg, {{"most", static_cast<int>(Preferences::kMostIgnored)}});
  } else if (other != nullptr) {
    ignored.insert(world::fold(other->name));
    stop_following(command.realm, *other, command.player);
    command.keep_preferences(
        words.say("ignore.started"_msg, {{"name", Text::literal(other->name)}}));
  }
}

void talk(const Command& whole) {
  Command command = whole;
  command.rest = split(whole, "grammar.about"_msg, {}).first;
  const Phrases phrases = split(command, "grammar.at"_msg, {});
  const std::string_view phrase = phrases.first.empty() ? phrases.second : command.rest;
  if (phrase.empty()) {
    command.usage();
    return;
  }
  const std::optional<world::Thing> thing = pick(command, phrase, is<world::Creature>);
  if (!thing) {
    return;
  }
  if (const auto* creature = std::get_if<world::Creature>(&*thing)) {
    command.act(world::order::Talk{*creature});
  } else {
    command.say(is<world::HeroId>(*thing) ? "talk.player"_msg : "talk.silent"_msg,
                {{"what", command.reader().the(*thing)}});
  }
}

void socials(const Command& command) {
  std::vector<Text> names;
  for (const std::string& name : social_names(command.words())) {
    names.push_back(command.words().verb(name));
  }
  command.say("chat.socials"_msg, {{"names", command.words().list(names, "list.comma"_msg)}});
}

}  // namespace

Topic talking_verbs() {
  return {"talk",
          {
              {"chat", {"gsay", "gt"}, chat, Verb::kOnline | Verb::kSpeech},
              {"say", {"'", "sa"}, say},
              {"emote", {":"}, emote, Verb::kSpeech},
              {"tell", {"t"}, tell, Verb::kOnline | Verb::kSpeech},
              {"reply", {"r"}, reply, Verb::kOnline | Verb::kSpeech},
              {"gossip", {}, gossip, Verb::kOnline | Verb::kSpeech},
              {"history", {}, history},
              {"ignore", {}, ignore, Verb::kOnline},
              {"talk", {"ask"}, talk},
              {"socials", {}, socials},
          }};
}

}  // namespace mud
