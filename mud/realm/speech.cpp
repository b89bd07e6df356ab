#include "mud/realm/speech.h"

#include <algorithm>
#include <utility>

#include "mud/realm/message.h"
#include "mud/realm/players.h"

namespace mud {

namespace {

/// A line as it was last laid out, since most of its listeners have the same terminal.
struct Line {
  Text text;
  std::optional<Layout> layout;
  std::string laid_out;
  std::optional<Message> message;  ///< All of it but the listener's number.
};

/// `channel` is channel_of(said).
void hear(Client& client, const ChatLine& said, std::string_view channel, std::int64_t number,
          Line& line) {
  if (client.wants("Comm.Channel.Text")) {
    if (!line.message) {
      line.message.emplace("Comm.Channel.Text")
          .object()
          .text("channel", channel)
          .text("talker", said.talker_name)
          .text("text", line.text);
    }
    client.send(Message(*line.message).number("number", number).finish());
    if (client.has_pane_for(channel) ||
        (said.channel == Channel::Named && client.has_pane_for("channels"))) {
      return;
    }
  }
  if (const Layout layout = client.layout(); std::exchange(line.layout, layout) != layout) {
    line.laid_out = lay_out(line.text, layout);
  }
  client.write(line.laid_out);
}

}  // namespace

Speech::Speech(Players& players) {
  players.on_removed.add([this](world::HeroId id) { listeners.erase(id); });
}

void Speech::speak(const Player& talker, Channel channel, const PlayerText& text,
                   const std::vector<Player*>& audience, std::string_view to) {
  const auto said = std::make_shared<const ChatLine>(
      ChatLine{channel, talker.id, Text::literal(talker.name), Text::literal(to), text});
  const std::string name = channel_of(*said);
  const Catalogue* worded_in = nullptr;
  Line worded;
  for (Player* listener : audience) {
    if (listener->ignores(talker)) {
      continue;
    }
    History& heard = listeners[listener->id].history;
    heard.add(said);
    if (listener->client == nullptr) {
      continue;
    }
    const Catalogue& words = listener->client->words();
    if (listener == &talker) {
      Line own{describe(words, *said, talker.id)};
      hear(*listener->client, *said, name, heard.count, own);
      continue;
    }
    if (std::exchange(worded_in, &words) != &words) {
      worded = {describe(words, *said, listener->id)};
    }
    hear(*listener->client, *said, name, heard.count, worded);
  }
}

void Speech::repeat_missed(const Player& player, std::int64_t heard) {
  if (heard == 0 && !listeners.contains(player.id)) {
    return;
  }
  History& history = listeners[player.id].history;
  const std::int64_t last = heard > 0 ? heard : history.confirmed;
  // The client's number may be from before the server was stopped. Ours go on from it.
  history.count += last > history.count ? last : 0;
  const History::Lines lines = history.lines();
  const std::int64_t missed = std::clamp<std::int64_t>(history.count - last, 0, std::ssize(lines));
  if (missed > 0) {
    player.say("chat.missed"_msg);
  }
  for (auto at = lines.end() - missed; at != lines.end(); ++at) {
    Line line{describe(player.client->words(), **at, player.id)};
    hear(*player.client, **at, channel_of(**at), history.count - (lines.end() - at) + 1, line);
  }
}

}  // namespace mud
