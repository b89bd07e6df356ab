#include "mud/server/chat.h"

#include <memory>

#include "mud/server/player.h"
#include "mud/session/session.h"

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
      listener->show(word(words, *said, talker.id));
      continue;
    }
    if (std::exchange(worded_in, &words) != &words) {
      worded = word(words, *said, listener->id);
    }
    listener->show(worded);
  }
}

Text word(const Catalogue& words, const Said& said, world::HeroId reader) {
  return words.say(
      key_of(said.channel, reader == said.talker),
      {{"name", said.talker_name}, {"target", said.listener_name}, {"text", said.text}});
}

}  // namespace mud
