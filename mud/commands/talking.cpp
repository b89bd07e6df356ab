#include "mud/commands/asking.h"
#include "mud/commands/core_verbs.h"
#include "mud/commands/following.h"
#include "mud/commands/greeting.h"
#include "mud/commands/names.h"
#include "mud/commands/pets.h"
#include "mud/commands/world_verbs.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// The chat feature replaces this with one that others hear.
void say(const Command& command) {
  if (!command.lacks_argument()) {
    command.say("chat.say.you"_msg, {{"text", PlayerText(words_spoken(command))}});
    say_to_world(command);
  }
}

void ignore(const Command& command) {
  auto& ignored = command.player.preferences.ignored;
  const Catalogue& words = command.words();
  if (command.rest.empty()) {
    std::vector<Text> names;
    names.reserve(ignored.size());
    for (const std::string& name : ignored) {
      names.push_back(Text::literal(tidy_name(name)));
    }
    command.say(names.empty() ? "ignore.nobody"_msg : "ignore.list"_msg,
                {{"names", words.list(names)}});
    return;
  }
  // Only the name of someone who is connected can be shortened.
  const bool is_whole =
      ignored.contains(world::fold(command.rest)) || command.players().is_account(command.rest);
  Player* other =
      is_whole ? command.players().find_named(command.rest) : command.find_player(command.rest);
  const std::string name = other != nullptr ? other->name : tidy_name(command.rest);
  if (!is_whole && other == nullptr) {
    return;
  }
  if (ignored.erase(world::fold(name)) > 0) {
    command.save_preferences(words.say("ignore.stopped"_msg, {{"name", Text::literal(name)}}));
  } else if (other == &command.player) {
    command.say("chat.yourself"_msg);
  } else if (ignored.size() >= Preferences::kMostIgnored) {
    command.say("ignore.full"_msg, {{"most", static_cast<int>(Preferences::kMostIgnored)}});
  } else {
    ignored.insert(world::fold(name));
    if (other != nullptr) {
      stop_following(command.instances(), *other, command.player);
    }
    command.save_preferences(words.say("ignore.started"_msg, {{"name", Text::literal(name)}}));
  }
}

void socials(const Command& command) {
  std::vector<Text> names;
  for (const std::string& name : command.grammar().socials()) {
    names.push_back(command.words().verb(name));
  }
  command.say("chat.socials"_msg, {{"names", command.words().list(names, "list.comma"_msg)}});
}

}  // namespace

Topic talking_verbs() {
  return {"talk",
          {
              {"say", {"'", "sa"}, say, Verb::kText},
              {"ignore", {}, ignore, Verb::kOnline},
              {"talk", {}, talk},
              {"ask", {}, ask},
              {"show", {}, show, Verb::kYields},
              {"order", {}, give_order, Verb::kYields},
              {"socials", {}, socials},
          }};
}

}  // namespace mud
