#include <cstdlib>

#include "mud/view/durations.h"
#include "mud/view/hero_view.h"
#include "mud/view/journal.h"
#include "mud/view/wording.h"
#include "world/play/attributes.h"

namespace mud {

Text word(const Reader& reader, const world::event::Waited& e) {
  return reader.about("waited"_msg, e.hero);
}

Text word(const Reader& reader, const world::event::Hinted& e) {
  return reader.prose(e.text).add_line(e.has_more ? reader.words.say("hint.more"_msg) : Text());
}

Text word(const Reader& reader, const world::event::Gained& e) {
  return reader.words.say("growth.experience"_msg, {{"points", e.experience}});
}

Text word(const Reader& reader, const world::event::Levelled& e) {
  Text text = reader.about("growth.level"_msg, e.hero, {}, {{"level", e.level}});
  return e.hero == reader.self && skill_points(reader.state, e.hero) > 0
             ? text.add_line(reader.words.say("growth.learn"_msg))
             : text;
}

Text word(const Reader& reader, const world::event::ClassAsked& /*e*/) {
  return describe_classes(reader);
}

Text word(const Reader& reader, const world::event::ClassChosen& e) {
  Text text = reader.about("growth.chosen"_msg, e.hero, {},
                           {{"class", reader.title(reader.state.world.classes.at(e.id).name)}});
  return e.hero == reader.self
             ? text.add_line(reader.words.say(reader.state.world.classless ? "growth.trained"_msg
                                                                           : "growth.begin"_msg))
             : text;
}

Text word(const Reader& reader, const world::event::Learnt& e) {
  return reader.about("growth.learnt"_msg, e.hero, {},
                      {{"skill", reader.title(reader.state.world.skills.at(e.skill).name)}});
}

Text word(const Reader& reader, const world::event::Greeted& e) {
  const Text greeting =
      reader.prose(reader.state.world.kind(e.creature).greeting, e.creature, e.variant);
  if (greeting.empty() && reader.state.world.kind(e.creature).shop) {
    return reader.words.say("shop.hint"_msg, {{"what", reader.the(e.creature)}});
  }
  return greeting.empty() ? reader.words.say("talk.silent"_msg, {{"what", reader.the(e.creature)}})
                          : greeting;
}

Text word(const Reader& reader, const world::event::Spoke& e) {
  Text text = e.opens && e.hero != reader.self ? reader.about("talk.opens"_msg, e.hero, e.creature)
                                               : Text();
  return text.add_line(reader.prose(e.text, e.blanks));
}

Text word(const Reader& reader, const world::event::Offered& e) {
  return describe_replies(reader, e.replies, e.creature);
}

Text word(const Reader& reader, const world::event::Answered& e) {
  return reader.about("talk.answered"_msg, e.hero, {},
                      {{"text", reader.prose(e.text, world::Thing(e.creature))}});
}

Text word(const Reader& reader, const world::event::QuestMoved& e) {
  const world::Quest& quest = reader.state.world.quests.at(e.quest);
  const Text step = e.step == world::kQuestDone
                        ? Text()
                        : reader.prose(quest.steps.at(static_cast<std::size_t>(e.step)).text);
  const Key going = e.begun ? "quest.begun"_msg : "quest.next"_msg;
  return reader.words.say(e.step == world::kQuestDone ? "quest.done"_msg : going,
                          {{"title", reader.title(quest.title)}, {"step", step}});
}

Text word(const Reader& reader, const world::event::QuestAlreadyDone& e) {
  return reader.words.say(e.seconds > 0 ? "quest.again_in"_msg : "quest.already_done"_msg,
                          {{"title", reader.title(reader.state.world.quests.at(e.quest).title)},
                           {"time", describe_duration(reader.words, e.seconds)}});
}

Text word(const Reader& reader, const world::event::Said& e) {
  const Text text = reader.prose(e.text, e.blanks);
  return world::is_nothing(e.blanks.self)
             ? text
             : reader.words.say(e.is_emote ? "creature.emote"_msg : "creature.say"_msg,
                                {{"actor", reader.the(e.blanks.self)}, {"text", text}});
}

Text word(const Reader& reader, const world::event::TooSoon& e) {
  return reader.words.say("too_soon"_msg, {{"time", describe_duration(reader.words, e.seconds)}});
}

Text word(const Reader& reader, const world::event::Tamed& e) {
  return reader.about("pet.tamed"_msg, e.hero, e.pet);
}

Text word(const Reader& reader, const world::event::PetTold& e) {
  // In the order of TellPet::To.
  constexpr std::array kKeys{"pet.follow"_msg, "pet.stay"_msg, "pet.attack"_msg, "pet.leave"_msg};
  return reader.about(kKeys.at(static_cast<std::size_t>(e.order.to)), e.hero, e.order.pet);
}

Text word(const Reader& reader, const world::event::FellWhileAway& e) {
  const world::Room* room = find_in(reader.state.world.rooms, e.room);
  Text text = reader.words.say("news.fell"_msg);
  if (e.dropped && room != nullptr) {
    text.add_line(reader.words.say("news.things_stayed"_msg, {{"room", reader.title(room->name)}}));
  }
  return text;
}

Text word(const Reader& reader, const world::event::Missed& e) {
  const auto tell = [&](int count, Key gone, Key back) {
    return count == 0 ? Text() : reader.words.count(count > 0 ? gone : back, std::abs(count));
  };
  return tell(e.things, "news.things_gone"_msg, "news.things_back"_msg)
      .add_line(tell(e.skills, "news.skills_gone"_msg, "news.skills_back"_msg));
}

Text word(const Reader& reader, const world::event::Achieved& e) {
  return reader.about("achievements.earned"_msg, e.hero, {}, {{"title", reader.title(e.title)}});
}

Text word(const Reader& reader, const world::event::Titled& e) {
  return reader.words.say("title.earned"_msg, {{"title", reader.title(e.title)}});
}

Text word(const Reader& reader, const world::event::CheckpointReached& e) {
  return reader.words.say("checkpoint.reached"_msg, {{"name", reader.title(e.name)}});
}

Text word(const Reader& reader, const world::event::Apart& e) {
  using Why = world::event::Apart::Why;
  const Key key = e.why == Why::Fallen     ? "split.fallen"_msg
                  : e.why == Why::Fighting ? "split.fighting"_msg
                                           : "split.no_way"_msg;
  return reader.about(key, e.hero, {},
                      {{"room", reader.title(reader.state.world.room(e.room).name)}});
}

Text word(const Reader& reader, const world::event::QuestCounted& e) {
  return reader.words.say("quest.counted"_msg,
                          {{"title", reader.title(reader.state.world.quests.at(e.quest).title)},
                           {"have", e.have},
                           {"need", e.need}});
}

}  // namespace mud
