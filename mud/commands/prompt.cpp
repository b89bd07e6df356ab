#include "mud/commands/prompt.h"

#include <algorithm>

#include "mud/realm/instance.h"
#include "mud/realm/player.h"
#include "mud/session/session.h"
#include "mud/view/figures.h"
#include "mud/view/reader.h"
#include "world/play/attributes.h"

namespace mud {
namespace {

constexpr std::string_view kFields = "hHmMxXglre%";

Text exits_of(const world::State& state, const world::Room& room) {
  std::string exits;
  for (const world::Exit& exit : room.exits) {
    if (state.is_visible(exit)) {
      exits.append(exits.empty() ? "" : " ").append(short_name(exit.direction));
    }
  }
  return Text::literal(exits);
}

Text field_of(const Session& session, char field) {
  const world::HeroId id = session.player()->id;
  const world::State state = session.player()->instance->state();
  const world::Hero& hero = state.hero(id);
  switch (field) {
    // clang-format off
    case 'h': return state.health(id);
    case 'H': return stats_of(state, id).hp;
    case 'm': return mana_of(state, hero.room, id);
    case 'M': return stats_of(state, id).mana;
    case 'x': return hero.experience;
    case 'X': return experience_to_next_level(state, id);
    case 'g': return hero.gold;
    case 'l': return level_of(state, id);
    case 'r': return session.words().own(whereabouts(state, id));
    case 'e': return exits_of(state, state.world.room(hero.room));
    default:  return Text::literal("%");
      // clang-format on
  }
}

Text own_prompt(const Session& session, std::string_view rest) {
  Text text;
  for (std::size_t at = rest.find('%'); at != std::string_view::npos && at + 1 < rest.size();
       at = rest.find('%')) {
    text += Text::literal(rest.substr(0, at)) + field_of(session, rest[at + 1]);
    rest.remove_prefix(at + 2);
  }
  return text + Text::literal(rest);
}

}  // namespace

std::string_view unknown_field(std::string_view prompt) {
  for (std::size_t at = prompt.find('%'); at != std::string_view::npos;
       at = prompt.find('%', at + 2)) {
    if (at + 1 == prompt.size() || kFields.find(prompt[at + 1]) == std::string_view::npos) {
      return prompt.substr(at, prompt.find_first_of(" %", at + 1) - at);
    }
  }
  return {};
}

Prompt game_prompt(const Session& session) {
  const Player& player = *session.player();
  const world::State state = player.instance->state();
  const PromptStyle style = player.preferences.prompt;
  if (style == PromptStyle::Off) {
    return {};
  }
  if (style == PromptStyle::Full && !player.preferences.own_prompt.empty()) {
    return {own_prompt(session, player.preferences.own_prompt)};
  }
  const world::Hero& hero = state.hero(player.id);
  const world::Stats stats = stats_of(state, player.id);
  const Key full = stats.mana > 0 ? "prompt.with_mana"_msg : "prompt.full"_msg;
  return {session.words().say(style == PromptStyle::Full ? full : "prompt.short"_msg,
                              {{"health", hero.health(stats.hp)},
                               {"most", stats.hp},
                               {"mana", std::max(0, stats.mana - hero.combat.mana_spent)},
                               {"most_mana", stats.mana}})};
}

}  // namespace mud
