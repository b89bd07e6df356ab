#include "mud/server/chat.h"

#include <array>
#include <memory>

#include "mud/server/player.h"
#include "mud/session/session.h"
#include "world/model/contains.h"

namespace mud {
namespace {

Key key_of(Channel channel, bool own) {
  switch (channel) {
    case Channel::Party:
      return "chat.party"_msg;
    case Channel::Emote:
      return "chat.emote"_msg;
    case Channel::Gossip:
      return "chat.gossip"_msg;
    case Channel::Tell:
      return own ? "chat.tell.you"_msg : "chat.tell.target"_msg;
    case Channel::Say:
      break;
  }
  return own ? "chat.say.you"_msg : "chat.say.other"_msg;
}

void hear(Session& session, const Said& said, const Text& line) {
  constexpr std::array<std::string_view, 5> kNames{"party", "say", "emote", "tell", "gossip"};
  const std::string_view channel = kNames.at(static_cast<std::size_t>(said.channel));
  const Panel* panel = session.panel();
  if (panel != nullptr && panel->subscription.covers("Comm.Channel.Text")) {
    Message message("Comm.Channel.Text");
    message.object().text("channel", channel).text("talker", said.talker_name).text("text", line);
    session.write_message(message.finish());
    if (world::contains(panel->subscription.channels, channel)) {
      return;
    }
  }
  session.show(line);
}

}  // namespace

void speak(const Player& talker, Channel channel, const PlayerText& text,
           const std::vector<Player*>& listeners, const Player* addressee) {
  const auto said = std::make_shared<const Said>(
      Said{channel, talker.id, Text::literal(talker.name),
           addressee != nullptr ? Text::literal(addressee->name) : Text(), text});
  const Catalogue* worded_in = nullptr;
  Text worded;
  for (Player* listener : listeners) {
    if (listener->ignores(talker)) {
      continue;
    }
    if (listener->history.size() == kHistoryLines) {
      listener->history.erase(listener->history.begin());
    }
    listener->history.push_back(said);
    if (listener->session == nullptr) {
      continue;
    }
    const Catalogue& words = listener->session->words();
    if (listener == &talker) {
      hear(*listener->session, *said, word(words, *said, talker.id));
      continue;
    }
    if (std::exchange(worded_in, &words) != &words) {
      worded = word(words, *said, listener->id);
    }
    hear(*listener->session, *said, worded);
  }
}

Text word(const Catalogue& words, const Said& said, world::HeroId reader) {
  return words.say(
      key_of(said.channel, reader == said.talker),
      {{"name", said.talker_name}, {"target", said.listener_name}, {"text", said.text}});
}

}  // namespace mud
