#include "mud/commands/asking.h"

#include <algorithm>

#include "mud/commands/extras.h"
#include "mud/commands/goods.h"
#include "mud/commands/interpreter.h"
#include "mud/commands/mentions.h"
#include "mud/commands/pets.h"
#include "mud/commands/replies.h"
#include "mud/commands/sighted.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/world_verbs.h"
#include "mud/realm/instances.h"
#include "mud/view/journal.h"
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

bool names_nobody(const Command& command) {
  return command.phrases[Slot::Person].empty() && command.phrases[Slot::Creature].empty();
}

/// False if there is no topic.
bool tell_topic(const Command& command, Creature creature, const world::Topic* topic) {
  const Reader reader = command.reader();
  if (topic != nullptr && reader.state.is_asleep(command.hero().room, creature)) {
    command.say("refusal.asleep"_msg, {{"what", reader.the(creature)}});
  } else if (topic != nullptr) {
    command.session.show(reader.prose(topic->text, creature));
  }
  return topic != nullptr;
}

/// A pattern with no place for what is said means all of the line.
std::string_view said(const Command& command) {
  for (const Slot slot : {Slot::Topic, Slot::Text}) {
    if (!command.phrases[slot].empty()) {
      return command.phrases[slot];
    }
  }
  return names_nobody(command) ? command.rest : std::string_view();
}

/// None, with an apology, unless the line is for a creature. Of several, it is for one who has an
/// answer.
std::optional<Creature> pick_listener(const Command& command) {
  std::vector<Creature> knowing = speakers(command);
  std::erase_if(knowing, [&](Creature one) {
    return !names_nobody(command) || !response_to(command, one, said(command)).exists();
  });
  const std::optional<Thing> thing = pick_person(command, [&](const Thing& one) {
    return is<Creature>(one) &&
           (knowing.empty() || world::contains(knowing, std::get<Creature>(one)));
  });
  if (thing && !is<Creature>(*thing)) {
    command.say(is<world::HeroId>(*thing) ? "talk.player"_msg : "talk.silent"_msg,
                {{"what", command.reader().the(*thing)}});
  }
  return thing && is<Creature>(*thing) ? std::optional(std::get<Creature>(*thing)) : std::nullopt;
}

/// False if the creature has nothing on the subject but what talking brings.
bool answer(const Command& command, Creature creature) {
  const Response response = response_to(command, creature, said(command));
  if (response.reply.empty()) {
    return tell_topic(command, creature, response.topic) ||
           (command.state().world.kind(creature).shop && quote_price(command, said(command)));
  }
  if (!is_talking_to(command, creature)) {
    command.act(world::order::Talk{creature});
  }
  const std::vector<std::string> replies = replies_on_offer(command.state(), command.player.id);
  if (const auto reply = std::find(replies.begin(), replies.end(), response.reply);
      reply != replies.end()) {
    command.act(world::order::Answer{static_cast<int>(reply - replies.begin()) + 1});
  }
  return true;
}

/// Examines what a question is about. False if it names nothing that can be seen or read of.
bool wonder(const Command& command) {
  const Reader reader = command.reader();
  const Words subject = subject_words(reader.words, said(command));
  const Things reach = within_reach(command);
  auto known = std::find_if(subject.rbegin(), subject.rend(), [&](const std::string& word) {
    return match(reader, word, reach).has_whole_words() || is_extra(command, word) ||
           sighted(reader, word);
  });
  if (known == subject.rend()) {
    known = std::find_if(subject.rbegin(), subject.rend(), [&](const std::string& word) {
      return command.verbs().named(word) == nullptr && command.grammar().synonyms(word).empty() &&
             !mention_of(reader, word).empty();
    });
  }
  if (known != subject.rend()) {
    command.interpreter.run_command(command.session, PlayerText("examine " + *known),
                                    command.chosen);
  }
  return known != subject.rend();
}

/// Shows the hero's quests, if they speak of what a question is about.
bool recall_quests(const Command& command) {
  const Text journal = describe_quests(command.reader());
  const Words known = world::words_of(journal.plain());
  const Words subject = subject_words(command.words(), said(command));
  const bool is_there =
      !subject.empty() && fit_of_words(command.words(), {subject.back()}, known) >= Fit::Plural;
  command.session.show(is_there ? journal : Text());
  return is_there;
}

void show_to_hero(const Command& command, world::Item item, Player& other) {
  if (&other == &command.player) {
    command.act(world::order::Examine{item});
  } else if (command.may_address(other)) {
    for (const Player* witness : {&command.player, &other}) {
      const Reader reader = command.instances().reader(*witness);
      const std::size_t variant =
          reader.state.variant(reader.state.noun(item)->details, reader.self, item);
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
    const world::Triggers triggers = triggers_of(reader.state, room, owner);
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
                         topic_on(reader, creature,
                                  subject_words(reader.words, reader.name(item).plain())))) {
    command.say("talk.no_interest"_msg, arguments);
  }
}

}  // namespace

void talk(const Command& command) {
  if (say_password(command, said(command))) {
    return;
  }
  const std::optional<Creature> creature = pick_listener(command);
  if (creature && !said(command).empty() &&
      command.state().master_of(command.hero().room, *creature) == command.player.id &&
      order_pet(command, *creature, said(command))) {
    return;
  }
  // News that a quest is waiting for must not be taken for a question on a topic.
  if (creature && (delivers(command.state(), command.player.id, {}, creature->kind) ||
                   !answer(command, *creature))) {
    command.act(world::order::Talk{*creature});
    give_reply(command, said(command), Likeness::Gist);
  }
}

void ask(const Command& command) {
  if (names_nobody(command) && !said(command).empty() && speakers(command).empty()) {
    if (!wonder(command) && !recall_quests(command)) {
      command.say("talk.nobody"_msg);
    }
    return;
  }
  const std::optional<Creature> creature = pick_listener(command);
  if (!creature || answer(command, *creature)) {
    return;
  }
  const world::CreatureKind& kind = command.state().world.kind(*creature);
  const bool is_stumped =
      !subject_words(command.words(), said(command)).empty() &&
      (kind.dialogue ? is_talking_to(command, *creature) : !kind.topics.empty());
  if (is_stumped) {
    command.say("talk.no_topic"_msg, {{"what", command.reader().the(*creature)}});
  } else {
    command.act(world::order::Talk{*creature});
  }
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
