#include "mud/commands/skills.h"

#include <algorithm>

#include "mud/commands/picking.h"
#include "mud/session/pager.h"
#include "mud/view/hero_view.h"
#include "world/play/attributes.h"
#include "world/play/skills.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

using world::SkillId;

struct Named {
  std::vector<SkillId> skills;
  std::string_view rest;  ///< After the name.
  bool whole = false;
};

bool is_determiner(const Catalogue& words, std::string_view word) {
  return words.lists("grammar.articles"_msg, word) || words.lists("grammar.vague"_msg, word) ||
         listed_number(words, "grammar.numbers"_msg, word) == 1;
}

/// As "heavy" does for Heavy Blow.
bool begins_name(const Command& command, const std::vector<SkillId>& among,
                 const std::string& word) {
  return !command.words().lists("grammar.articles"_msg, word) &&
         std::any_of(among.begin(), among.end(), [&](SkillId id) {
           return world::fold(command.reader().translated(command.state().world.skills.at(id).name))
               .starts_with(word);
         });
}

/// The skills whose names fit most of the words at the start of `text`. Each word may be cut short.
Named skills_named(const Command& command, const std::vector<SkillId>& among,
                   std::string_view text) {
  Named best;
  std::vector<std::string> typed;
  for (int count = 0; !text.empty() && count < kMostWordsInName; ++count) {
    const std::vector<std::string> more = world::words_of(world::take_word(text));
    // "A spark" and "my spark spell" are Spark.
    if (more.size() == 1 && command.words().lists("grammar.skill"_msg, more.front()) &&
        !best.skills.empty()) {
      best.rest = text;
      continue;
    }
    if (typed.empty() && more.size() == 1 && !text.empty() &&
        is_determiner(command.words(), more.front()) &&
        !begins_name(command, among, more.front())) {
      continue;
    }
    typed.insert(typed.end(), more.begin(), more.end());
    Named found{{}, text};
    for (const SkillId id : among) {
      const world::Skill& skill = command.state().world.skills.at(id);
      const std::vector<std::string> name =
          world::words_of(command.reader().translated(skill.name));
      const bool whole =
          typed == name || typed == world::words_of(skill.name) ||
          typed == name_words(command.words(), skill.name) || typed == world::words_of(skill.key) ||
          std::any_of(skill.keywords.begin(), skill.keywords.end(),
                      [&](const std::string& one) { return typed == world::words_of(one); });
      const auto starts = [](const std::string& word, const std::string& part) {
        return word.starts_with(part);
      };
      if (whole && !found.whole) {
        found = {{id}, text, true};
      } else if (!found.whole && !typed.empty() &&
                 std::search(name.begin(), name.end(), typed.begin(), typed.end(), starts) !=
                     name.end()) {
        found.skills.push_back(id);
      }
    }
    best = found.skills.empty() ? best : found;
  }
  return best;
}

/// None, with an apology, unless there is just one.
std::optional<SkillId> only_skill(const Command& command, const Named& named, Key unknown) {
  if (named.skills.size() == 1) {
    return named.skills.front();
  }
  std::vector<Text> names;
  names.reserve(named.skills.size());
  for (const SkillId id : named.skills) {
    names.push_back(command.reader().title(command.state().world.skills.at(id).name));
  }
  command.say(names.empty() ? unknown : "command.ambiguous"_msg,
              {{"verbs", command.words().list(names, "list.or"_msg)}});
  return std::nullopt;
}

std::vector<SkillId> known_skills(const Command& command) {
  return skills_of(command.state(), {}, command.player.id);
}

void use_named(const Command& command, const Named& named) {
  const std::optional<SkillId> id = only_skill(command, named, "refusal.unknown_skill"_msg);
  if (!id) {
    return;
  }
  const std::string_view phrase = command.phrases[Slot::Thing];
  const world::Skill& skill = command.state().world.skills.at(*id);
  if (skill.passive) {
    command.say("skill.passive"_msg, {{"name", command.reader().title(skill.name)}});
  } else if (const std::optional<world::Thing> target =
                 phrase.empty() || skill.reach == world::SkillTarget::Enemies
                     ? world::Thing()
                     : pick(command, phrase,
                            skill.is_hostile() ? is<world::Creature> : is<world::HeroId>)) {
    is_corpse(command.state(), *target) ? command.say("fight.dead"_msg)
                                        : command.act(world::turn_action::Cast{*id, *target});
  }
}

/// By number, or by its name or id or the start of just one.
world::ClassId class_named(const Command& command, std::string_view text, bool whole) {
  const world::World& world = command.state().world;
  const std::string typed = world::fold(text);
  std::vector<world::ClassId> started;
  for (std::size_t i = 0; i < world.class_order.size(); ++i) {
    const world::HeroClass& one = world.classes.at(world.class_order[i]);
    const std::string name = world::fold(command.reader().translated(one.name));
    if (typed == std::to_string(i + 1) || typed == name || typed == world::fold(one.name) ||
        typed == world::fold(one.key)) {
      return world.class_order[i];
    }
    if (!whole && name.starts_with(typed)) {
      started.push_back(world.class_order[i]);
    }
  }
  return started.size() == 1 ? started.front() : world::ClassId();
}

}  // namespace

void cast(const Command& command) {
  if (!command.lacks(Slot::Skill)) {
    use_named(command, skills_named(command, known_skills(command), command.phrases[Slot::Skill]));
  }
}

bool sweep(const Command& command) {
  if (!command.is_fighting()) {
    return false;
  }
  const world::State state = command.state();
  const world::RoomId room = command.hero().room;
  const Words typed = world::words_of(command.line.str());
  // Not "with both hands".
  const auto every = std::find_if(typed.begin(), typed.end(), [&](const std::string& word) {
    return command.words().lists("grammar.every_foe"_msg, word) ||
           command.words().lists("grammar.using"_msg, word);
  });
  if (state.creatures_in(room).size() < 2 || typed.size() < 3 || every == typed.end() ||
      command.words().lists("grammar.using"_msg, *every)) {
    return false;
  }
  for (const SkillId id : known_skills(command)) {
    if (const world::Skill& skill = state.world.skills.at(id);
        skill.reach == world::SkillTarget::Enemies && !skill.passive &&
        !why_cannot_cast(state, room, command.player.id, id)) {
      command.act(world::turn_action::Cast{id, {}});
      return true;
    }
  }
  return false;
}

bool begins_with_skill(const Command& command, std::string_view text) {
  return !command.state().world.skills.empty() &&
         skills_named(command, known_skills(command), text).whole;
}

Fit fit_of_skill(const Command& command, std::string_view phrase) {
  const Named named = skills_named(command, known_skills(command), phrase);
  if (named.skills.empty() || !named.rest.empty()) {
    return Fit::None;
  }
  // "Piledrive" is no abbreviation.
  constexpr std::size_t kLongStart = 7;
  return named.whole ? Fit::WholeName
         : phrase.size() >= kLongStart && phrase.find(' ') == std::string_view::npos
             ? Fit::Plural
             : Fit::Prefixes;
}

void list_skills(const Command& command) {
  page(command.session, describe_skills(command.reader()));
}

void learn(const Command& command) {
  const world::HeroClass* hero_class = class_of(command.state(), command.player.id);
  const std::string_view name = command.phrases[Slot::Text];
  if (name.empty() || hero_class == nullptr) {
    list_skills(command);
    return;
  }
  std::vector<SkillId> tree;
  for (const world::Branch& branch : hero_class->branches) {
    tree.insert(tree.end(), branch.skills.begin(), branch.skills.end());
  }
  if (const std::optional<SkillId> id =
          only_skill(command, skills_named(command, tree, name), "refusal.cannot_learn"_msg)) {
    command.act(world::order::Learn{*id});
  }
}

void choose_class(const Command& command) {
  const std::string_view name = command.phrases[Slot::Text];
  if (command.state().world.classes.empty()) {
    command.say("growth.no_classes"_msg);
  } else if (!needs_class(command.state(), command.player.id)) {
    command.say(class_of(command.state(), command.player.id) != nullptr
                    ? "refusal.has_class"_msg
                    : "growth.find_trainer"_msg);
  } else if (const world::ClassId id = class_named(command, name, false); id && !name.empty()) {
    command.act(world::order::ChooseClass{id});
  } else {
    command.session.show(describe_classes(command.reader()));
  }
}

bool run_answer(const Command& command) {
  std::string_view line = world::trimmed(command.line.str());
  line.remove_suffix(line.size() > 1 && line.ends_with('.') ? 1 : 0);
  const std::optional<int> number = whole_number(line);
  if (needs_class(command.state(), command.player.id)) {
    const world::ClassId id = class_named(command, line, true);
    id ? command.act(world::order::ChooseClass{id})
       : command.session.show(number ? describe_classes(command.reader()) : Text());
    return id || number;
  }
  if (number) {
    command.act(world::order::Answer{*number});
  }
  return number.has_value();
}

}  // namespace mud
