#include "mud/view/journal.h"

#include <algorithm>

#include "mud/view/durations.h"
#include "world/play/quests.h"

namespace mud {

Text describe_quests(const Reader& reader) {
  const Catalogue& words = reader.words;
  Text text;
  std::vector<Text> done;
  for (const world::QuestId id : reader.state.world.quest_order) {
    const world::Quest& quest = reader.state.world.quests.at(id);
    const int* steps = world::find_in(reader.state.story(reader.self).quests, id);
    if (steps != nullptr && *steps == world::kQuestDone) {
      const std::int64_t wait = seconds_to_repeat(reader.state, reader.self, id);
      done.push_back(quest.repeat == 0
                         ? reader.title(quest.title)
                         : words.say(wait > 0 ? "quest.repeats_in"_msg : "quest.repeats_now"_msg,
                                     {{"title", reader.title(quest.title)},
                                      {"time", describe_duration(words, wait)}}));
    } else if (steps != nullptr) {
      const world::Step& step =
          quest.steps[std::min(static_cast<std::size_t>(*steps), quest.steps.size() - 1)];
      text.add_line(words.say("quest.entry"_msg, {{"title", reader.title(quest.title)},
                                                  {"summary", reader.prose(quest.summary)}}));
      text.add_line(
          words.say(step.count > 1 ? "quest.step_counted"_msg : "quest.step"_msg,
                    {{"step", reader.prose(step.text)},
                     {"have", std::min(step.count, tally(reader.state, reader.self, step))},
                     {"need", step.count}}));
    }
  }
  if (!done.empty()) {
    text.add_line(
        words.say("quest.finished"_msg, {{"titles", words.list(done, "list.comma"_msg)}}));
  }
  return text.empty() ? words.say("quest.none"_msg) : text;
}

Text describe_replies(const Reader& reader, const std::vector<std::string>& replies,
                      const world::Thing& speaker) {
  Text text;
  int number = 0;
  for (const std::string& reply : replies) {
    text.add_line(reader.words.say("talk.option"_msg,
                                   {{"number", ++number}, {"text", reader.prose(reply, speaker)}}));
  }
  return text.empty() ? text : text.add_line(reader.words.say("talk.choose"_msg));
}

}  // namespace mud
