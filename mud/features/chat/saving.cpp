// How chat history crosses a restart in place.

#include <unordered_map>

#include "mud/features/chat/chat.h"
#include "world/save/codec.h"

namespace mud {

namespace {

struct SavedLine {
  Channel channel = Channel::Say;
  world::HeroId talker;
  std::string talker_name;
  std::string listener_name;
  std::string text;
};

struct SavedListener {
  world::HeroId id;
  world::HeroId reply_to;
  std::vector<std::uint64_t> history;  ///< Indexes among the lines, which come before it.
  std::int64_t heard = 0;
  std::int64_t confirmed = 0;
};

using ChatRecord = std::variant<SavedLine, SavedListener>;

// clang-format off
void fields(auto& f, SavedLine& x) {
  f("channel", x.channel)("talker", x.talker)("talker_name", x.talker_name)
   ("listener_name", x.listener_name)("text", x.text);
}
void fields(auto& f, SavedListener& x) {
  f("id", x.id)("reply_to", x.reply_to)("history", x.history)("heard", x.heard)
   ("confirmed", x.confirmed);
}
// clang-format on

constexpr auto names_of(world::Tag<ChatRecord> /*variant*/) {
  return world::VariantNames{world::Named<SavedLine>{"line"},
                             world::Named<SavedListener>{"listener"}};
}

}  // namespace

std::vector<world::RawJson> Chat::save() const {
  std::vector<world::RawJson> records;
  std::unordered_map<const ChatLine*, std::uint64_t> indexes;
  for (const auto& [id, listener] : speech_.listeners) {
    SavedListener saved{
        id, listener.reply_to, {}, listener.history.count, listener.history.confirmed};
    for (const std::shared_ptr<const ChatLine>& line : listener.history.lines()) {
      const auto [entry, added] = indexes.emplace(line.get(), indexes.size());
      saved.history.push_back(entry->second);
      if (added) {
        records.push_back({world::to_json(
            ChatRecord(SavedLine{line->channel, line->talker, line->talker_name.encoded(),
                                 line->listener_name.encoded(), line->text.str()}))});
      }
    }
    records.push_back({world::to_json(ChatRecord(std::move(saved)))});
  }
  return records;
}

void Chat::restore(const std::vector<world::RawJson>& records) {
  std::vector<std::shared_ptr<const ChatLine>> lines;
  for (const world::RawJson& json : records) {
    const auto record = world::from_json<ChatRecord>(json);
    if (const auto* line = std::get_if<SavedLine>(&record)) {
      lines.push_back(std::make_shared<const ChatLine>(
          ChatLine{line->channel, line->talker, Text::literal(line->talker_name),
                   Text::literal(line->listener_name), PlayerText(line->text)}));
      continue;
    }
    const auto& saved = std::get<SavedListener>(record);
    Speech::Listener& listener = speech_.listeners[saved.id];
    for (const std::uint64_t index : saved.history) {
      listener.history.add(lines.at(index));
    }
    listener.history.count = saved.heard;
    listener.history.confirmed = saved.confirmed;
    listener.reply_to = saved.reply_to;
  }
}

}  // namespace mud
