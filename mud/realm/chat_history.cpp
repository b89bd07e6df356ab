#include "mud/realm/chat_history.h"

#include <algorithm>
#include <array>
#include <utility>

#include "world/text/unicode.h"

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
    case Channel::Named:
      return "channel.line"_msg;
    case Channel::Tell:
      return own ? "chat.tell.you"_msg : "chat.tell.target"_msg;
    case Channel::Whisper:
      return own ? "chat.whisper.you"_msg : "chat.whisper.target"_msg;
    case Channel::Shout:
      return own ? "chat.shout.you"_msg : "chat.shout.other"_msg;
    case Channel::Say:
      break;
  }
  return own ? "chat.say.you"_msg : "chat.say.other"_msg;
}

}  // namespace

std::string channel_of(const ChatLine& said) {
  constexpr std::array kNames{"party", "say", "emote", "tell", "gossip", "whisper", "shout"};
  return said.channel == Channel::Named ? world::fold(said.listener_name.plain())
                                        : kNames.at(static_cast<std::size_t>(said.channel));
}

Text describe(const Catalogue& words, const ChatLine& said, world::HeroId reader) {
  // Those are verbs, which no player's channel may be.
  const bool is_built_in =
      said.channel == Channel::Named && words.has("usage"_msg, said.listener_name.plain());
  return words.say(
      key_of(said.channel, reader == said.talker),
      {{"name", said.talker_name},
       {"target", is_built_in ? words.verb(said.listener_name.plain()) : said.listener_name},
       {"text", said.text}});
}

void History::add(const std::shared_ptr<const ChatLine>& said) {
  ++count;
  if (ring_.size() < kMostLines) {
    ring_.push_back(said);
  } else {
    ring_[std::exchange(oldest_, (oldest_ + 1) % kMostLines)] = said;
  }
}

History::Lines History::lines() const {
  Lines lines = ring_;
  std::rotate(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(oldest_), lines.end());
  return lines;
}

}  // namespace mud
