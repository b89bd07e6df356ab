#include "mud/features/building/verbs.h"

#include <fmt/format.h>

#include <charconv>

#include "mud/base/environment.h"
#include "mud/commands/dispatch.h"
#include "mud/commands/finder.h"
#include "mud/commands/parser.h"
#include "mud/commands/skills.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/world_verbs.h"
#include "mud/features/building/showing.h"
#include "mud/realm/instances.h"
#include "mud/session/pager.h"
#include "mud/view/durations.h"
#include "world/edit/layout.h"
#include "world/edit/typed.h"

namespace mud {
namespace {

constexpr std::string_view kEditingTopic = "editing";

void show_answer(Session& session, const Answer& answer) {
  session.show(answer.worded(session.words()));
}

/// Removes the last word from `rest`.
std::string_view take_last_word(std::string_view& rest) {
  const std::size_t space = rest.rfind(' ');
  const std::string_view word = rest.substr(space + 1);
  rest = world::trimmed(rest.substr(0, space == std::string_view::npos ? 0 : space));
  return word;
}

bool take_one_way(const Command& command, std::string_view& rest) {
  std::string_view before = rest;
  const bool found = world::bare(command.words().word_meant(take_last_word(before))) == "oneway";
  rest = found ? before : rest;
  return found;
}

/// A zone by its id or its name. The id of the world itself gives an empty id.
std::optional<std::string> find_zone(const Command& command, std::string_view typed) {
  const world::World& world = command.state().world;
  Finder<std::string> finder(command, typed);
  for (const auto& [id, zone] : world.zones) {
    finder.consider(zone.key, zone.key, zone.name);
  }
  finder.consider("", world.id, "");
  return finder.result();
}

Text list_zones(const Command& command) {
  const world::World& world = command.state().world;
  const Catalogue& words = command.words();
  std::map<world::ZoneId, int> rooms;
  for (const auto& [id, room] : world.rooms) {
    ++rooms[room.zone];
  }
  Text text;
  for (const world::ZoneId id : world.zone_order) {
    const world::Zone& zone = world.zones.at(id);
    const std::string builders =
        fmt::format("{}", fmt::join(zone.builders.value_or(std::vector<std::string>()), ", "));
    text.add_line(words.say(zone.draft ? "build.zone.draft"_msg : "build.zone.published"_msg,
                            {{"id", Text::literal(zone.key)},
                             {"name", Text::literal(zone.name)},
                             {"count", rooms[id]},
                             {"builders", builders.empty() ? words.say("build.zone.admins"_msg)
                                                           : Text::literal(builders)}}));
  }
  const world::ZoneId here = room_of(command).zone;
  return text.add_line(
      here ? words.say("build.zone.here"_msg, {{"id", Text::literal(world.zones.at(here).key)}})
           : words.say("build.zone.none"_msg));
}

/// What follows the keys in `edit`, as an edit.
world::edit::Edit edit_typed(world::edit::Document& document, Subject subject,
                             std::string_view value) {
  using world::edit::Refused;
  if (value == "-") {
    return subject.setting(std::nullopt);
  }
  if (const world::edit::Spot list = subject.spot(document);
      value.starts_with("- ") && !takes_prose(list) && list.find("+")) {
    const world::JsonTree all = world::edit::parse_value(list.value.value_or("[]"));
    for (std::size_t i = elements_of(all).size(); i > 0; --i) {
      if (elements_of(all)[i - 1].text() == value.substr(2)) {
        subject.keys.push_back(std::to_string(i));
        return subject.setting(std::nullopt);
      }
    }
    throw Refused("no_change");
  }
  const world::edit::Spot spot = text_spot(subject.spot(document), subject.keys);
  return subject.setting(json_for(spot, value));
}

}  // namespace

BuildingVerbs::BuildingVerbs(const Environment& env, Instances& instances, Editor& editor,
                             LineEditor& lines, VerbTable& verbs)
    : env_(env), instances_(instances), editor_(editor), lines_(lines) {
  const auto own = [this](void (BuildingVerbs::*verb)(const Command&)) {
    return std::bind_front(verb, this);
  };
  constexpr unsigned kWholeText = Verb::kTypedWhole | Verb::kText;
  verbs.add(
      for_staff(Role::Builder, Verb::kYields,
                {kEditingTopic,
                 {
                     {"dig", {}, own(&BuildingVerbs::dig), kWholeText},
                     {"link", {}, own(&BuildingVerbs::link), Verb::kTypedWhole},
                     {"unlink", {}, own(&BuildingVerbs::unlink), Verb::kTypedWhole},
                     {"describe", {}, own(&BuildingVerbs::describe), kWholeText},
                     {"rename", {}, own(&BuildingVerbs::rename), kWholeText},
                     {"create", {}, own(&BuildingVerbs::create), kWholeText},
                     {"delete", {}, own(&BuildingVerbs::remove), Verb::kTypedWhole},
                     {"edit", {}, own(&BuildingVerbs::edit), kWholeText},
                     {"undo",
                      {},
                      std::bind_front(&BuildingVerbs::take_back, this, JournalEntry::Kind::Undo),
                      Verb::kTypedWhole},
                     {"redo",
                      {},
                      std::bind_front(&BuildingVerbs::take_back, this, JournalEntry::Kind::Redo),
                      Verb::kTypedWhole},
                     {"changes", {}, own(&BuildingVerbs::changes)},
                     {"zone", {}, own(&BuildingVerbs::zone)},
                 }}));
  // What follows these verbs is names and prose, in which the parser must find no commands.
  verbs.add(LineHandler{LineHandler::kVerb + 1, [](const Command& command, const FirstWord& word) {
                          std::string_view rest = command.rest;
                          const bool is_ours =
                              word.verb != nullptr && word.verb->topic == kEditingTopic &&
                              (word.text == "dig"
                                   ? take_way(command, rest) && !rest.empty()
                                   : !command.state().world.verbs.contains(word.text) &&
                                         !begins_with_skill(command, command.line.str()));
                          if (is_ours) {
                            carry_out(command, {Reading::Doer::Table, word.text, {}, command.rest});
                          }
                          return is_ours;
                        }});
}

void BuildingVerbs::make(const Command& command, Editor::Planning planning) {
  editor_.edit(command.session, command.state().world.id, std::move(planning), show_answer);
}

void BuildingVerbs::make(const Command& command, const world::edit::Edit& edit) {
  make(command, [edit](Editor::Document& /*document*/) { return edit; });
}

void BuildingVerbs::dig(const Command& command) {
  std::string_view name = command.rest;
  const std::optional<world::edit::Way> way = take_way(command, name);
  if (!way && command.state().world.verbs.contains("dig")) {
    Command plain = command;
    plain.phrases[Slot::Thing] = command.rest;
    run_world_verb(plain);
    return;
  }
  if (!way || name.empty()) {
    command.usage();
    return;
  }
  const auto planning = [dig = world::edit::Dig{*way, std::string(name)}](
                            Editor::Document& /*document*/) { return dig; };
  editor_.edit(command.session, command.state().world.id, planning,
               [this, game = command.player.instance->id](Session& session, const Answer& answer) {
                 show_answer(session, answer);
                 if (!answer.refusal && session.player()->instance->id == game) {
                   instances_.act(
                       *session.player(),
                       world::builder_action::Goto{world::RoomId::of(answer.outcome.subject.id)});
                 }
               });
}

void BuildingVerbs::link(const Command& command) {
  std::string_view rest = command.rest;
  const bool one_way = take_one_way(command, rest);
  const std::optional<world::edit::Way> way = take_way(command, rest);
  if (!way || rest.empty()) {
    command.usage();
    return;
  }
  Finder<std::string> finder(command, rest);
  for (const auto& [id, room] : command.state().world.rooms) {
    finder.consider(room.key, room.key, room.name);
  }
  if (const std::optional<std::string> to = finder.result()) {
    make(command, world::edit::Link{*way, *to, one_way});
  }
}

void BuildingVerbs::unlink(const Command& command) {
  std::string_view rest = command.rest;
  const bool one_way = take_one_way(command, rest);
  const std::optional<world::edit::Way> way = take_way(command, rest);
  way&& rest.empty() ? make(command, world::edit::Unlink{*way, one_way}) : command.usage();
}

void BuildingVerbs::describe(const Command& command) {
  Subject subject{{world::Category::Room, room_of(command).key}, {}, {"description"}};
  if (command.rest.empty()) {
    lines_.open(command.session, subject);
    return;
  }
  make(command, [subject, text = std::string(command.rest)](Editor::Document& document) mutable {
    std::ignore = text_spot(subject.spot(document), subject.keys);
    return subject.setting(world::edit::json_string(text));
  });
}

void BuildingVerbs::rename(const Command& command) {
  if (!command.lacks_argument()) {
    make(command, world::edit::Set{{world::Category::Room, room_of(command).key},
                                   {"name"},
                                   world::edit::json_string(command.rest)});
  }
}

void BuildingVerbs::create(const Command& command) {
  std::string_view name = command.rest;
  const std::string word = command.words().word_meant(world::take_word(name));
  const std::optional<world::Category> category =
      world::category_named(word == "creature" ? "npc" : word);
  if (name.empty() || (word != "adventure" && (!category || category == world::Category::Game))) {
    command.usage();
  } else if (category) {
    make(command, world::edit::Create{*category, std::string(name), room_of(command).key});
  } else {
    editor_.begin_adventure(command.session, std::string(name), show_answer);
  }
}

void BuildingVerbs::remove(const Command& command) {
  std::string_view rest = command.rest;
  const std::optional<Subject> subject =
      command.lacks_argument() ? std::nullopt : take_subject(command, rest);
  if (subject && !rest.empty()) {
    command.say("staff.unknown_id"_msg, {{"words", PlayerText(command.rest)}});
  } else if (subject) {
    make(command, subject->door ? subject->setting(std::nullopt)
                                : world::edit::Delete{subject->name, room_of(command).key});
  }
}

void BuildingVerbs::edit(const Command& command) {
  std::string_view rest = command.rest;
  if (rest.empty() && !lines_.resume(command.session)) {
    command.usage();
  } else if (const std::optional<Subject> subject =
                 rest.empty() ? std::nullopt : take_subject(command, rest)) {
    set_or_show(command, *subject, rest);
  }
}

/// Only the files can tell where the keys end and the value begins, so they are read first.
void BuildingVerbs::set_or_show(const Command& command, const Subject& subject,
                                std::string_view rest) {
  struct Parsed {
    Subject subject;
    std::string value;
    world::edit::Spot spot;
    std::string where;
  };
  const auto parsed = std::make_shared<Parsed>(Parsed{subject, std::string(rest)});
  const auto reading = [parsed](Editor::Document& document,
                                const world::edit::Builder& /*builder*/) {
    std::string_view left = parsed->value;
    parsed->spot = take_keys(parsed->subject.spot(document), left, parsed->subject.keys);
    parsed->value = std::string(left);
    const std::vector<world::edit::Place> places = document.definitions_of(parsed->subject.name);
    parsed->where = places.empty() || !parsed->subject.keys.empty() ? "" : places.back().where();
  };
  const std::string world = command.state().world.id;
  editor_.read(command.session, world, reading,
               [this, parsed, world](Session& session, const Answer& answer) {
                 const Subject& found = parsed->subject;
                 if (answer.refusal) {
                   show_answer(session, answer);
                 } else if (parsed->value.empty()) {
                   const std::string typed =
                       fmt::format("{} {}", found.typed(), fmt::join(found.keys, "."));
                   page(session, describe_spot(session.words(), parsed->spot,
                                               std::string(world::trimmed(typed)), parsed->where));
                 } else if (parsed->value == "...") {
                   lines_.open(session, found);
                 } else {
                   editor_.edit(
                       session, world,
                       [parsed](Editor::Document& document) {
                         return edit_typed(document, parsed->subject, parsed->value);
                       },
                       show_answer);
                 }
               });
}

void BuildingVerbs::take_back(JournalEntry::Kind by, const Command& command) {
  std::int64_t number = 0;
  if (!command.rest.empty() &&
      (std::from_chars(command.rest.begin(), command.rest.end(), number).ptr !=
           command.rest.end() ||
       number <= 0)) {
    command.usage();
    return;
  }
  editor_.take_back(command.session, command.state().world.id, by, number, show_answer);
}

void BuildingVerbs::changes(const Command& command) {
  editor_.history(command.session, command.state().world.id,
                  [this](Session& session, const std::vector<JournalEntry>& entries) {
                    const Catalogue& words = session.words();
                    Text text;
                    for (const JournalEntry& entry : entries) {
                      text.add_line(words.say(
                          "build.change"_msg,
                          {{"number", Text::literal(std::to_string(entry.number))},
                           {"name", Text::literal(entry.name)},
                           {"age", describe_duration(words, env_.clock.unix_time() - entry.time)},
                           {"what", worded(words, entry)}}));
                    }
                    page(session, entries.empty() ? words.say("build.no_changes"_msg) : text);
                  });
}

void BuildingVerbs::zone(const Command& command) {
  std::string_view rest = command.rest;
  const std::string word = command.words().word_meant(world::take_word(rest));
  if (word.empty()) {
    page(command.session, list_zones(command));
  } else if (word == "create" && !rest.empty()) {
    make(command, world::edit::Create{world::Category::Zone, std::string(rest)});
  } else if (word == "publish" && !rest.empty()) {
    if (const std::optional<std::string> id = find_zone(command, rest)) {
      make(command, world::edit::Publish{*id});
    }
  } else if ((word == "grant" || word == "revoke") && rest.find(' ') != std::string_view::npos) {
    const std::string name(take_last_word(rest));
    if (const std::optional<std::string> id = find_zone(command, rest)) {
      editor_.grant(command.session, command.state().world.id, {*id, name, word == "revoke"},
                    show_answer);
    }
  } else {
    command.usage();
  }
}

}  // namespace mud
