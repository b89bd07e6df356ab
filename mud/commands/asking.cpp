#include "mud/commands/asking.h"

#include <algorithm>

#include "mud/commands/goods.h"
#include "mud/commands/world_verbs.h"
#include "mud/realm/instances.h"
#include "mud/view/room_view.h"
#include "world/model/contains.h"
#include "world/play/dialogue.h"
#include "world/play/quests.h"
#include "world/play/triggers.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using world::Creature;
using world::Thing;

/// The words of a question that say what it is about.
Words subject_words(const Catalogue& words, std::string_view text) {
  Words subject = world::words_of(text);
  subject.resize(std::min<std::size_t>(subject.size(), kMostWordsInName));
  std::erase_if(subject, [&](const std::string& word) {
    return is_small_word(words, word) || words.lists("grammar.it"_msg, word);
  });
  return subject;
}

int words_in_common(const Catalogue& words, const Words& subject, const std::string& text) {
  const Words known = world::words_of(text);
  return static_cast<int>(std::count_if(
      subject.begin(), subject.end(),
      [&](const std::string& word) { return fit_of_words(words, {word}, known) >= Fit::Plural; }));
}

/// Shows the creature's topic that shares the most words with the subject. False if none shares
/// any.
bool tell_topic(const Command& command, Creature creature, const Words& subject) {
  const Reader reader = command.reader();
  const world::Topic* best = nullptr;
  int most = 0;
  for (const world::Topic& topic : reader.state.world.kind(creature).topics) {
    if (const int shared =
            words_in_common(reader.words, subject, with_translations(reader, topic.words));
        shared > most) {
      best = &topic;
      most = shared;
    }
  }
  if (best != nullptr && reader.state.is_asleep(command.hero().room, creature)) {
    command.say("refusal.asleep"_msg, {{"what", reader.the(creature)}});
  } else if (best != nullptr) {
    command.session.show(
        reader.prose(text_of(best->text, reader.state.variant(best->text, reader.self))));
  }
  return best != nullptr;
}

/// Gives the one reply on offer that is a question about the subject. A reply that is no question
/// might commit the player to something.
bool put_question(const Command& command, const Words& subject) {
  const std::vector<std::string> replies = replies_on_offer(command.state(), command.player.id);
  std::vector<int> numbers;
  for (std::size_t i = 0; i < replies.size() && !subject.empty(); ++i) {
    if (const std::string& text = command.reader().translated(replies[i]);
        text.find('?') != std::string::npos &&
        words_in_common(command.words(), subject, text) == std::ssize(subject)) {
      numbers.push_back(static_cast<int>(i) + 1);
    }
  }
  if (numbers.size() == 1) {
    command.act(world::order::Answer{numbers.front()});
  }
  return numbers.size() == 1;
}

bool is_like(const Catalogue& words, std::string_view text, const std::string& reply,
             Likeness needed) {
  const Words typed = name_words(words, text);
  const Words known = name_words(words, reply);
  if (needed == Likeness::Whole || typed.empty()) {
    return typed == known && typed.size() > 1;
  }
  // "I will not" must never be taken for "I will".
  const auto denies = [&](const Words& all) {
    return std::any_of(all.begin(), all.end(), [&](const std::string& word) {
      return words.lists("grammar.not"_msg, word);
    });
  };
  if (denies(typed) != denies(known) && reply.find('?') == std::string::npos) {
    return false;
  }
  const auto shared = static_cast<std::size_t>(
      std::count_if(typed.begin(), typed.end(),
                    [&](const std::string& word) { return world::contains(known, word); }));
  const bool begins_so =
      typed.size() <= known.size() && std::equal(typed.begin(), typed.end(), known.begin());
  if (3 * shared >= 2 * std::max(typed.size(), known.size()) ||
      (begins_so && needed != Likeness::Most)) {
    return true;
  }
  if (needed == Likeness::Assent) {
    return !known.empty() && words.lists("grammar.assent"_msg, typed.front()) &&
           words.lists("grammar.assent"_msg, known.front());
  }
  if (needed == Likeness::Consent) {
    return words.lists("grammar.assent"_msg, typed.front()) && !known.empty() &&
           reply.find('?') == std::string::npos &&
           !words.lists("grammar.greetings"_msg, known.front());
  }
  const Words gist = subject_words(words, reply);
  const Words said = subject_words(words, text);
  // Most of the reply has been said, or else all that has been said is a part of it.
  return needed == Likeness::Gist && !gist.empty() &&
         (3 * words_in_common(words, gist, std::string(text)) >=
              2 * static_cast<int>(gist.size()) ||
          (said.size() > 1 && words_in_common(words, said, reply) == std::ssize(said)));
}

/// None, with an apology, unless the line is for a creature.
std::optional<Creature> pick_listener(const Command& command) {
  const std::optional<Thing> thing = pick_person(command, is<Creature>);
  if (thing && !is<Creature>(*thing)) {
    command.say(is<world::HeroId>(*thing) ? "talk.player"_msg : "talk.silent"_msg,
                {{"what", command.reader().the(*thing)}});
  }
  return thing && is<Creature>(*thing) ? std::optional(std::get<Creature>(*thing)) : std::nullopt;
}

/// False if the creature has nothing on the subject but what talking brings.
bool answer(const Command& command, Creature creature, const Words& subject) {
  const std::optional<world::Conversation>& conversation = command.hero().conversation;
  return (conversation && conversation->with == creature &&
          (put_question(command, subject) ||
           give_reply(command, command.phrases[Slot::Text], Likeness::Gist))) ||
         tell_topic(command, creature, subject) ||
         (command.state().world.kind(creature).shop &&
          quote_price(command, command.phrases[Slot::Text]));
}

void show_to_hero(const Command& command, world::Item item, Player& other) {
  if (&other == &command.player) {
    command.act(world::order::Examine{item});
  } else if (command.may_address(other)) {
    for (const Player* witness : {&command.player, &other}) {
      const Reader reader = command.instances().reader(*witness);
      const std::size_t variant =
          reader.state.variant(reader.state.noun(item)->details, reader.self);
      witness->show(
          reader.about("item.showed"_msg, command.player.id, other.id, {{"item", reader.the(item)}})
              .add_line(witness == &other ? describe_thing(reader, item, variant) : Text()));
    }
  }
}

void show_to_creature(const Command& command, world::Item item, Creature creature) {
  const Reader reader = command.reader();
  const world::RoomId room = command.hero().room;
  const Arguments arguments{{"what", reader.the(item)}, {"other", reader.the(creature)}};
  for (const auto& [owner, target] : {std::pair<Thing, Thing>(creature, item), {item, creature}}) {
    const std::vector<world::Trigger>& triggers = triggers_of(reader.state, room, owner);
    const world::Interaction showing{reader.self, owner, world::verb::kShow, target};
    if (std::any_of(triggers.begin(), triggers.end(), [&](const world::Trigger& one) {
          return matches(reader.state, one.pattern, showing);
        })) {
      command.act(world::turn_action::Handle{std::string(world::verb::kShow), owner, target});
      return;
    }
  }
  const bool is_wanted =
      would_fire(reader.state, {reader.self, item, world::verb::kGive, creature}) ||
      would_fire(reader.state, {reader.self, creature, world::verb::kGive, item}) ||
      delivers(reader.state, reader.self, item.kind, creature.kind);
  if (reader.state.is_asleep(room, creature)) {
    command.say("refusal.asleep"_msg, {{"what", reader.the(creature)}});
  } else if (is_wanted) {
    command.say("talk.wants"_msg, arguments);
  } else if (!tell_topic(command, creature,
                         subject_words(reader.words, reader.name(item).plain()))) {
    command.say("talk.no_interest"_msg, arguments);
  }
}

}  // namespace

bool give_reply(const Command& command, std::string_view text, Likeness needed) {
  const std::vector<std::string> replies = replies_on_offer(command.state(), command.player.id);
  const Words subject = subject_words(command.words(), text);
  // Of the replies that are like it, those that share the most with it.
  std::vector<int> numbers;
  int most = 0;
  for (std::size_t i = 0; i < replies.size(); ++i) {
    const std::string reply = command.reader().prose(replies[i]).plain();
    if (const int shared = words_in_common(command.words(), subject, reply);
        shared >= most && is_like(command.words(), text, reply, needed)) {
      numbers.resize(shared > most ? 0 : numbers.size());
      numbers.push_back(static_cast<int>(i) + 1);
      most = shared;
    }
  }
  if (numbers.size() == 1) {
    command.act(world::order::Answer{numbers.front()});
  }
  const bool can_loosen =
      numbers.empty() && (needed == Likeness::Gist || needed == Likeness::Assent);
  return numbers.size() == 1 ||
         (can_loosen &&
          give_reply(command, text,
                     needed == Likeness::Gist ? Likeness::Assent : Likeness::Consent));
}

void talk(const Command& command) {
  if (say_password(command, command.phrases[Slot::Text])) {
    return;
  }
  const std::optional<Creature> creature = pick_listener(command);
  const Words subject = subject_words(command.words(), command.phrases[Slot::Text]);
  // News that a quest is waiting for must not be taken for a question on a topic.
  if (creature && (delivers(command.state(), command.player.id, {}, creature->kind) ||
                   !answer(command, *creature, subject))) {
    command.act(world::order::Talk{*creature});
    give_reply(command, command.phrases[Slot::Text], Likeness::Gist);
  }
}

void ask(const Command& command) {
  const std::optional<Creature> creature = pick_listener(command);
  const Words subject = subject_words(command.words(), command.phrases[Slot::Text]);
  if (!creature || answer(command, *creature, subject)) {
    return;
  }
  const world::CreatureKind& kind = command.state().world.kind(*creature);
  if (!subject.empty() && !kind.topics.empty() && !kind.dialogue) {
    command.say("talk.no_topic"_msg, {{"what", command.reader().the(*creature)}});
    return;
  }
  command.act(world::order::Talk{*creature});
  put_question(command, subject);
}

void show(const Command& command) {
  if (command.lacks(Slot::Carried)) {
    return;
  }
  const std::optional<Thing> item =
      pick(command, command.phrases[Slot::Carried], as_things(command.hero().items), {},
           "noun.not_carried"_msg);
  const std::optional<Thing> to = item ? pick_person(command, is_person) : std::nullopt;
  if (!to) {
    return;
  }
  command.player.it = *item;
  if (const auto* hero = std::get_if<world::HeroId>(&*to)) {
    show_to_hero(command, std::get<world::Item>(*item), *command.players().find(*hero));
  } else if (const auto* creature = std::get_if<Creature>(&*to)) {
    show_to_creature(command, std::get<world::Item>(*item), *creature);
  } else {
    command.say("talk.silent"_msg, {{"what", command.reader().the(*to)}});
  }
}

}  // namespace mud
