#include "mud/server/chat.h"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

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

/// A line as it was last laid out, since most of its listeners have the same terminal.
struct Line {
  Text text;
  std::optional<Layout> layout;
  std::string laid_out;
};

void hear(Session& session, const Said& said, std::int64_t number, Line& line) {
  constexpr std::array<std::string_view, 5> kNames{"party", "say", "emote", "tell", "gossip"};
  const std::string_view channel = kNames.at(static_cast<std::size_t>(said.channel));
  const Panel* panel = session.panel();
  if (panel != nullptr && panel->subscription.covers("Comm.Channel.Text")) {
    Message message("Comm.Channel.Text");
    message.object()
        .text("channel", channel)
        .text("talker", said.talker_name)
        .text("text", line.text)
        .number("number", number);
    session.write_message(message.finish());
    if (world::contains(panel->subscription.channels, channel)) {
      return;
    }
  }
  if (const Layout layout = session.layout(); std::exchange(line.layout, layout) != layout) {
    line.laid_out = lay_out(line.text, layout);
  }
  session.write(line.laid_out);
}

}  // namespace

void History::add(const std::shared_ptr<const Said>& said) {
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

void speak(const Player& talker, Channel channel, const PlayerText& text,
           const std::vector<Player*>& listeners, const Player* addressee) {
  const auto said = std::make_shared<const Said>(
      Said{channel, talker.id, Text::literal(talker.name),
           addressee != nullptr ? Text::literal(addressee->name) : Text(), text});
  const Catalogue* worded_in = nullptr;
  Line worded;
  for (Player* listener : listeners) {
    if (listener->ignores(talker)) {
      continue;
    }
    listener->history.add(said);
    if (listener->session == nullptr) {
      continue;
    }
    const Catalogue& words = listener->session->words();
    if (listener == &talker) {
      Line own{word(words, *said, talker.id)};
      hear(*listener->session, *said, listener->history.count, own);
      continue;
    }
    if (std::exchange(worded_in, &words) != &words) {
      worded = {word(words, *said, listener->id)};
    }
    hear(*listener->session, *said, listener->history.count, worded);
  }
}

void repeat_since(const Player& player, std::int64_t number) {
  const History::Lines lines = player.history.lines();
  const std::int64_t missed =
      std::clamp<std::int64_t>(player.history.count - number, 0, std::ssize(lines));
  if (missed > 0) {
    player.say("chat.missed"_msg);
  }
  for (auto at = lines.end() - missed; at != lines.end(); ++at) {
    Line line{word(player.session->words(), **at, player.id)};
    hear(*player.session, **at, player.history.count - (lines.end() - at) + 1, line);
  }
}

Text word(const Catalogue& words, const Said& said, world::HeroId reader) {
  return words.say(
      key_of(said.channel, reader == said.talker),
      {{"name", said.talker_name}, {"target", said.listener_name}, {"text", said.text}});
}

}  // namespace mud
