#include <algorithm>
#include <array>

#include "mud/base/environment.h"
#include "mud/base/log.h"
#include "mud/base/rate_limit.h"
#include "mud/commands/core_verbs.h"
#include "mud/commands/interpreter.h"
#include "mud/commands/party_admin.h"
#include "mud/commands/world_names.h"
#include "mud/realm/game_loader.h"
#include "mud/realm/instances.h"
#include "mud/realm/series.h"
#include "mud/session/pager.h"
#include "mud/view/journal.h"
#include "world/load/report.h"
#include "world/model/contains.h"
#include "world/play/paths.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using WorldPointer = std::shared_ptr<const world::World>;

bool is_beside(const Player& player, const Party& party) {
  return std::any_of(party.members.begin(), party.members.end(), [&](const Player* member) {
    return member != &player && player.instance->state().is_at_hand(player.id, member->id);
  });
}

/// Where the party's leader is, and the way there if it is open and not too long.
void give_directions(const Command& command, const Party& party) {
  constexpr int kFarthest = 40;
  const Reader reader = command.reader();
  const world::State& state = reader.state;
  const world::RoomId goal = state.hero(party.leader->id).room;
  const std::deque<const world::Exit*> route =
      world::Paths(state, {command.hero().room}, kFarthest, world::lets_heroes_by, goal)
          .route_to(goal);
  std::vector<Text> legs;
  legs.reserve(route.size());
  for (const world::Exit* exit : route) {
    legs.push_back(reader.direction(exit->direction, "name"));
  }
  command.say(legs.empty() ? "join.elsewhere"_msg : "join.directions"_msg,
              {{"leader", party.leader->shown_name()},
               {"room", whereabouts(state, party.leader->id)},
               {"way", command.words().list(legs, "list.comma"_msg)}});
}

/// Says why not, if not. Within a party, `ignore` and `mute` hide less.
bool is_welcome(const Command& command, const Party& party) {
  for (const Player* member : party.members) {
    if (member->ignores(command.player)) {
      command.say("command.left_alone"_msg, {{"name", member->shown_name()}});
      return false;
    }
  }
  return party.code == command.player.invitation || !command.is_muted();
}

void quests(const Command& command) { page(command.session, describe_quests(command.reader())); }

class PartyVerbs {
 public:
  PartyVerbs(Environment& env, const Worlds& worlds, Instances& instances, Parties& parties,
             GameLoader& loader)
      : env_(env),
        worlds_(worlds),
        instances_(instances),
        parties_(parties),
        loader_(loader),
        new_games_(
            env.clock, [&env] { return env.settings.games_per_minute; }, "limits.games_per_minute"),
        code_guesses_(
            env.clock, [&env] { return env.settings.wrong_codes_per_minute; },
            "limits.wrong_codes_per_minute") {}

  void adventures(const Command& command);
  void play(const Command& command);
  void join(const Command& command);
  void invite(const Command& command);
  void leave(const Command& command);
  void party(const Command& command);

  /// For a `play` effect or exit.
  [[nodiscard]] std::optional<world::Refusal> why_not_play(const Player& player,
                                                           const std::string& id) const;
  void follow_the_world(Player& player, const std::string& id);

 private:
  void embark(Player& player, const WorldPointer& world);
  /// Holds the player's input while the current edition is being made.
  void embark(Player& player, Series& series);
  Party* find_party(const Command& command);
  void leave_party(const Command& command);

  const Environment& env_;
  const Worlds& worlds_;
  Instances& instances_;
  Parties& parties_;
  GameLoader& loader_;
  RateLimit new_games_;
  RateLimit code_guesses_;
};

Text describe_demands(const Catalogue& words, const world::World& world, const Demands& demands) {
  constexpr std::size_t kMostLineUpsShown = 6;
  std::vector<Text> line_ups;
  for (const std::vector<world::ClassId>& classes :
       std::span(demands.line_ups).first(std::min(demands.line_ups.size(), kMostLineUpsShown))) {
    Text& line_up = line_ups.emplace_back();
    for (const world::ClassId id : classes) {
      line_up += Text::literal(line_up.empty() ? "" : " + ") +
                 words.own(in_any_language(world, world.classes.at(id).name));
    }
  }
  Text text = demands.heroes > 1 ? words.say("adventures.players"_msg,
                                             {{"count", static_cast<int>(demands.heroes)}})
                                 : Text();
  return text.add_line(
      line_ups.empty()
          ? Text()
          : words.say("adventures.classes"_msg, {{"heroes", words.list(line_ups, "list.or"_msg)}}));
}

void PartyVerbs::adventures(const Command& command) {
  Text text;
  for (const auto& [id, world] : worlds_.by_id) {
    if (world != worlds_.start && is_offered(command.player, *world)) {
      text.add_line(
          command.words().say(world->is_shared() ? "adventures.shared"_msg : "adventures.entry"_msg,
                              {{"id", Text::literal(id)}, {"title", title_of(*world)}}));
      if (world->draft) {
        text.add_line(command.words().say("staff.draft"_msg));
      }
      if (!world->summary.empty()) {
        text.add_line(Text::literal("    ") +
                      command.words().own(in_any_language(*world, world->summary, Text::markup)));
      }
      if (const Demands* demands = world::find_in(worlds_.demands, id);
          demands != nullptr && demands->fingerprint == world->fingerprint) {
        text.add_line(describe_demands(command.words(), *world, *demands));
      }
    }
  }
  for (const Series* series : worlds_.series_on_offer()) {
    text.add_line(command.words().say(
        "adventures.entry"_msg,
        {{"id", Text::literal(series->name())}, {"title", series->title(command.words())}}));
    text.add_line(Text::literal("    ") + series->summary(command.words()));
  }
  page(command.session, text.empty()
                            ? command.words().say("adventures.none"_msg)
                            : command.words().say("adventures.list"_msg, {{"list", text}}));
}

void PartyVerbs::play(const Command& command) {
  Player& player = command.player;
  if (command.rest.empty()) {
    adventures(command);
    return;
  }
  if (!player.instance->world->is_shared()) {
    command.say("play.busy"_msg);
    return;
  }
  const NamedWorld named = find_world(worlds_, command);
  if (!named || (player.party != nullptr && !leads(parties_, command))) {
    return;
  }
  named.world ? embark(player, named.world) : embark(player, *named.series);
}

std::optional<world::Refusal> PartyVerbs::why_not_play(const Player& player,
                                                       const std::string& id) const {
  if (env_.offline) {
    return std::nullopt;
  }
  const WorldPointer* world = world::find_in(worlds_.by_id, id);
  const Series* series = worlds_.series_named(id);
  // One that the operator has turned off is no cause for a warning.
  if (world == nullptr && std::none_of(worlds_.series.begin(), worlds_.series.end(),
                                       [&](const Series* one) { return one->name() == id; })) {
    log(Level::Warning, "the world " + world::quote(player.instance->world->id) +
                            " has a way into " + world::quote(id) + ", which is not loaded");
  }
  if (world != nullptr ? *world == player.instance->world || !is_offered(player, **world)
                       : series == nullptr || series->is_failing()) {
    return world::Refusal::WayClosed;
  }
  if ((world == nullptr || !(*world)->is_shared()) && !new_games_.allows(player.name)) {
    return world::Refusal::TooOften;
  }
  return std::nullopt;
}

void PartyVerbs::follow_the_world(Player& player, const std::string& id) {
  if (env_.offline) {
    player.say("command.offline"_msg);
  } else if (const WorldPointer* world = world::find_in(worlds_.by_id, id)) {
    embark(player, *world);
  } else if (Series* series = worlds_.series_named(id)) {
    embark(player, *series);
  }
}

void PartyVerbs::embark(Player& player, Series& series) {
  auto* session = dynamic_cast<Session*>(player.client);
  if (const WorldPointer made = worlds_.find_even_removed(series.current())) {
    embark(player, made);
  } else if (session != nullptr && !session->is_suspended() && is_free_to_travel(player)) {
    series.make(player, [this, resume = session->suspend(), game = player.instance->id,
                         party = player.party](const WorldPointer& world) {
      resume([&](Session& waiting) {
        // Meanwhile their party may have taken them elsewhere, or put them out.
        if (Player* still = waiting.player(); !world) {
          waiting.drop_input();
        } else if (still != nullptr && still->instance->id == game && still->party == party) {
          embark(*still, world);
        }
      });
    });
  }
}

void PartyVerbs::embark(Player& player, const WorldPointer& world) {
  if (world == player.instance->world) {
    player.say("play.already_here"_msg);
    return;
  }
  if (!is_free_to_travel(player)) {
    return;
  }
  if (!world->is_shared() && !new_games_.take(player.name)) {
    player.say("command.too_often"_msg);
    return;
  }
  Party& party = player.party != nullptr ? *player.party : parties_.create(player);
  party.say("play.begin"_msg, {{"title", title_of(*world)}});
  parties_.announce_code(party);
  if (!world->is_shared() && party.members.size() > 1) {
    Parties::announce_mode(party, party.adventure_mode);
  }
  parties_.move(party, instances_.open(world));
}

/// By its code; or, by the name of one of its members or by nothing, the one that has invited us.
Party* PartyVerbs::find_party(const Command& command) {
  // Past the limit a right guess must look like a wrong one.
  const bool may_guess = code_guesses_.allows(command.session.network());
  if (Party* party = parties_.find(command.rest);
      party != nullptr && (may_guess || party->code == command.player.invitation)) {
    return party;
  }
  Party* inviting = parties_.find(command.player.invitation);
  const Player* named = command.players().find_connected(command.rest);
  if (inviting != nullptr &&
      (command.rest.empty() || (named != nullptr && named->party == inviting))) {
    return inviting;
  }
  if (command.lacks_argument()) {
    return nullptr;
  }
  if (!may_guess) {
    command.say("command.too_often"_msg);
    return nullptr;
  }
  // With none of its members connected, the party may be only on disk.
  const std::string code(command.rest);
  const auto on_loaded = [this, code, &interpreter = command.interpreter, line = command.line](
                             Session& waiting, bool /*done*/) {
    if (parties_.find(code) != nullptr) {
      interpreter.run_command(waiting, line, {});
      return;
    }
    code_guesses_.take(waiting.network());
    waiting.say("join.unknown"_msg);
  };
  loader_.load_adventure_with_code(code, command.session.await<bool>(on_loaded));
  return nullptr;
}

void PartyVerbs::join(const Command& command) {
  Player& player = command.player;
  Party* party = find_party(command);
  if (party == nullptr) {
    return;
  }
  const int most = env_.settings.party_size;
  if (party == player.party) {
    command.say("join.already"_msg);
  } else if (!player.instance->world->is_shared()) {
    command.say("play.busy"_msg);
  } else if (player.role == Role::Player && party->instance != player.instance &&
             !is_offered(*party->leader, *party->instance->world)) {
    command.say("staff.draft_closed"_msg);
  } else if (command.is_fighting()) {
    command.say("refusal.fighting"_msg);
  } else if (most != 0 && std::cmp_greater_equal(party->members.size(), most)) {
    command.say("join.full"_msg, {{"most", most}});
  } else if (is_welcome(command, *party)) {
    parties_.add(*party, player);
    if (!is_beside(player, *party)) {
      give_directions(command, *party);
    }
  }
}

void PartyVerbs::invite(const Command& command) {
  Player& player = command.player;
  Player* guest = command.lacks_argument() ? nullptr : command.find_player(command.rest);
  if (guest == nullptr) {
    return;
  }
  if (guest == &player || (player.party != nullptr && guest->party == player.party)) {
    command.say("invite.already"_msg, {{"name", guest->shown_name()}});
    return;
  }
  if (!command.may_message(*guest)) {
    return;
  }
  const Party& party =
      player.party != nullptr ? *player.party : create_party(env_, parties_, command);
  command.say("invite.sent"_msg, {{"name", guest->shown_name()}});
  if (!guest->ignores(player)) {
    guest->invitation = party.code;
    guest->say("invite.received"_msg,
               {{"name", player.shown_name()}, {"code", Text::literal(party.code)}});
  }
}

void PartyVerbs::leave_party(const Command& command) {
  Player& player = command.player;
  const bool at_home = player.instance == &command.instances().start();
  if (at_home && player.party == nullptr) {
    command.say("party.none"_msg);
    return;
  }
  if (player.instance->world->is_shared() && command.is_fighting()) {
    command.say("refusal.fighting"_msg);
    return;
  }
  if (player.party != nullptr && player.party->is_on_adventure()) {
    command.say(
        player.party->members.size() == 1 ? "party.abandoned"_msg : "party.left.adventure"_msg,
        {{"code", Text::literal(player.party->code)}});
  } else if (player.party != nullptr) {
    command.say("party.left.you"_msg);
  }
  parties_.send_home(player);
}

void PartyVerbs::party(const Command& command) {
  constexpr std::array<std::string_view, 6> kOwnWords{"",     "create", "mode",
                                                      "kick", "leader", "gather"};
  // "group ann" invites her.
  if (world::contains(kOwnWords, command.words().word_meant(command.rest)) ||
      command.players().find_connected(command.rest, &command.player) == nullptr) {
    run_party(env_, parties_, command);
  } else if (!command.is_muted()) {
    invite(command);
  }
}

void PartyVerbs::leave(const Command& command) {
  const std::string what = world::fold(command.rest);
  const std::vector<Text> own = command.words().spellings("party");
  if (what.empty() || what == "party" || std::any_of(own.begin(), own.end(), [&](const Text& word) {
        return world::fold(word.plain()) == what;
      })) {
    if (command.go_ahead(command.player.holds_adventure(), "confirm.give_up"_msg)) {
      leave_party(command);
    }
  } else {
    command.say("party.leave_alone"_msg);
  }
}

}  // namespace

Topic party_verbs(Environment& env, const Worlds& worlds, Instances& instances, Parties& parties,
                  GameLoader& loader) {
  const auto verbs = std::make_shared<PartyVerbs>(env, worlds, instances, parties, loader);
  instances.why_not_play = std::bind_front(&PartyVerbs::why_not_play, verbs);
  instances.on_play_asked.add(std::bind_front(&PartyVerbs::follow_the_world, verbs));
  return {"party",
          {
              {"adventures", {}, std::bind_front(&PartyVerbs::adventures, verbs), Verb::kOnline},
              {"play", {}, std::bind_front(&PartyVerbs::play, verbs), Verb::kOnline},
              {"join", {"accept"}, std::bind_front(&PartyVerbs::join, verbs), Verb::kOnline},
              {"invite",
               {},
               std::bind_front(&PartyVerbs::invite, verbs),
               Verb::kOnline | Verb::kSpeech},
              {"leave",
               {},
               std::bind_front(&PartyVerbs::leave, verbs),
               Verb::kOnline | Verb::kTypedWhole},
              {"party", {"group"}, std::bind_front(&PartyVerbs::party, verbs), Verb::kOnline},
              {"quests", {"journal"}, quests},
              {"report", {}, report_health, Verb::kYields},
          }};
}

}  // namespace mud
