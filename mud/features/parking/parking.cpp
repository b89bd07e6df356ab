#include "mud/features/parking/parking.h"

#include <algorithm>

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/commands/nouns.h"
#include "mud/commands/party_admin.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/game_loader.h"
#include "mud/realm/instances.h"
#include "mud/realm/message.h"
#include "mud/realm/panes.h"
#include "mud/realm/saver.h"
#include "mud/realm/series.h"
#include "mud/realm/worlds.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "mud/view/durations.h"
#include "world/save/parts.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::string_view kParkedPane = "Community.Parked";
constexpr int kMostParked = 10;

/// Guests have rows too, under the id that their account would get.
void create_parked(Database& database) {
  database.run(R"(CREATE TABLE parked (
    account INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE ON UPDATE CASCADE,
    time INTEGER NOT NULL,
    name TEXT NOT NULL,
    place TEXT NOT NULL,
    left_behind INTEGER NOT NULL,
    PRIMARY KEY (account, game)))");
  database.run("CREATE INDEX parked_games ON parked (game)");
  database.run(R"(CREATE TRIGGER delete_parked AFTER DELETE ON accounts BEGIN
    DELETE FROM parked WHERE account = old.id; END)");
}

/// Those beyond the player's limit, or all of them if they have gone and have no account.
std::vector<GameId> surplus(Database& database, world::HeroId id, bool has_gone) {
  std::vector<GameId> games;
  for (Rows rows =
           database.query("SELECT game FROM parked WHERE account = ?1 ORDER BY rowid DESC LIMIT -1"
                          " OFFSET iif(?2 AND ?1 NOT IN (SELECT id FROM accounts), 0, ?3)",
                          {row_id(id), static_cast<std::int64_t>(has_gone), kMostParked});
       rows.next();) {
    games.push_back(game_id(rows.integer(0)));
  }
  return games;
}

/// Says why not, if not.
bool may_park(Parties& parties, const Command& command) {
  if (command.state().world.is_shared()) {
    command.say("park.no_adventure"_msg);
    return false;
  }
  return !command.lacks_account() && leads(parties, command) && is_free_to_travel(command.player);
}

/// Those for whom the adventure is kept, and who would go back to it with this player.
std::vector<world::HeroId> going_back(const Instance& adventure, Player& player) {
  std::vector<world::HeroId> going;
  for (const Player* one : player.party != nullptr ? player.party->members : std::vector{&player}) {
    if (adventure.game.progress.parked.contains(one->id)) {
      going.push_back(one->id);
    }
  }
  return going;
}

}  // namespace

std::vector<Migration> Parking::migrations() { return {create_parked}; }

Parking::Parking(const Environment& env, Storage& storage, const Worlds& worlds, Players& players,
                 Instances& instances, Parties& parties, Saver& saver, GameLoader& loader,
                 Panes& panes, VerbTable& verbs)
    : env_(env),
      storage_(storage),
      worlds_(worlds),
      players_(players),
      instances_(instances),
      parties_(parties),
      saver_(saver),
      loader_(loader),
      panes_(panes) {
  verbs.add(
      {"party",
       {{"park",
         {},
         std::bind_front(&Parking::park, this),
         Verb::kOnline | Verb::kYields | Verb::kTypedWhole},
        {"resume", {}, std::bind_front(&Parking::resume, this), Verb::kOnline | Verb::kYields}}});
  parties.on_home.add(std::bind_front(&Parking::note_parked, this));
  players.on_removed.add(std::bind_front(&Parking::give_up_surplus, this));
  panes.add({kParkedPane, std::bind_front(&Parking::send_pane, this),
             [](const Player& player) { return player.instance->id.value; }});
}

Parking::List Parking::read_list(Database& database, world::HeroId id) {
  List list;
  for (Rows rows = database.query(
           "SELECT game, world, time, (SELECT group_concat(ifnull(accounts.name, other.name), ', ')"
           " FROM parked AS other LEFT JOIN accounts ON accounts.id = other.account"
           " WHERE other.game = parked.game), place, left_behind"
           " FROM parked JOIN games ON games.id = game WHERE account = ? AND NOT damaged"
           " ORDER BY parked.rowid",
           {row_id(id)});
       rows.next();) {
    list.push_back({game_id(rows.integer(0)), rows.text(1), rows.integer(2), rows.text(3),
                    rows.text(4), rows.integer(5) != 0});
  }
  return list;
}

void Parking::with_lists(const std::vector<world::HeroId>& ids, Done<std::vector<List>> done) {
  const auto read = [ids](Store& store) {
    std::vector<List> lists(ids.size());
    std::transform(ids.begin(), ids.end(), lists.begin(),
                   std::bind_front(read_list, std::ref(store.database())));
    return lists;
  };
  saver_.when_saved([this, read, done = std::move(done)](const Result<bool>& /*saved*/) {
    storage_.run<std::vector<List>>(read, done);
  });
}

Text Parking::title_of(const Parked& parked) const {
  const std::shared_ptr<const world::World> world = worlds_.find_even_removed(parked.world);
  return world ? mud::title_of(*world) : Text::literal(parked.world);
}

Text Parking::place_of(const Parked& parked) const {
  const std::shared_ptr<const world::World> world = worlds_.find_even_removed(parked.world);
  return world ? in_any_language(*world, parked.place) : Text::literal(parked.place);
}

void Parking::forget(world::HeroId id, GameId game) {
  saver_.write_with_games([id, game](Database& database) {
    database.run("DELETE FROM parked WHERE account = ? AND game = ?", {row_id(id), row_id(game)});
  });
}

void Parking::give_up(world::HeroId id, GameId game) {
  loader_.load_adventure(game, [this, id, game](const Result<bool>& loaded) {
    if (loaded.failed) {
      return;
    }
    // The loader ends an adventure that is kept for nobody.
    if (Instance* adventure = instances_.find(game);
        adventure != nullptr && adventure->game.progress.parked.contains(id)) {
      instances_.apply(*adventure, world::action::Act{id, world::order::Leave{true}});
    }
    forget(id, game);
    panes_.refresh(id, kParkedPane);
  });
}

void Parking::give_up_surplus(world::HeroId id) {
  storage_.run<std::vector<GameId>>(
      [id, has_gone = players_.find(id) == nullptr](Store& store) {
        return surplus(store.database(), id, has_gone);
      },
      [this, id](const Result<std::vector<GameId>>& games) {
        for (const GameId game : games.value) {
          give_up(id, game);
        }
      });
}

void Parking::note_parked(const Party& party, const Instance& adventure, bool by_choice) {
  const world::Game& game = adventure.game;
  if (game.progress.outcome != world::Outcome::Undecided) {
    return;
  }
  const world::World& world = *adventure.world;
  for (const Player* member : party.members) {
    saver_.write_with_games([id = member->id, name = member->name, parked = adventure.id,
                             place = world.room(game.progress.scene).name,
                             time = env_.clock.unix_time()](Database& database) {
      database.run("REPLACE INTO parked SELECT ?, id, ?, ?, ?, 0 FROM games WHERE id = ?",
                   {row_id(id), time, name, place, row_id(parked)});
    });
    saver_.when_saved(
        [this, id = member->id](const Result<bool>& /*saved*/) { give_up_surplus(id); });
  }
  const world::Checkpoint* checkpoint = by_choice ? nullptr : world::find_in(game.checkpoints, {});
  party.say(checkpoint != nullptr ? "checkpoint.kept"_msg : "park.done"_msg,
            {{"title", mud::title_of(world)},
             {"name", checkpoint != nullptr ? in_any_language(world, checkpoint->name) : Text()},
             {"penalty", Text::literal(std::to_string(game.progress.penalty))},
             {"days", env_.settings.keep_days}});
}

void Parking::park(const Command& command) {
  if (!may_park(parties_, command)) {
    return;
  }
  std::vector<world::HeroId> ids;
  ids.reserve(command.player.party->members.size());
  for (const Player* member : command.player.party->members) {
    ids.push_back(member->id);
  }
  with_lists(ids, command.await<std::vector<List>>([this, ids](const Command& again,
                                                               const std::vector<List>& lists) {
    for (std::size_t i = 0; i < ids.size(); ++i) {
      if (const Player* member = players_.find(ids[i]);
          member != nullptr && lists[i].size() >= kMostParked) {
        again.say("park.too_many"_msg, {{"name", member->shown_name()}, {"most", kMostParked}});
        return;
      }
    }
    if (may_park(parties_, again)) {
      parties_.park(*again.player.party);
    }
  }));
}

void Parking::show_list(const Command& command, const List& list) const {
  Text text;
  int number = 0;
  for (const Parked& one : list) {
    text.add_line(command.words().say(
        "park.entry"_msg,
        {{"number", ++number},
         {"title", title_of(one)},
         {"place", place_of(one)},
         {"party", Text::literal(one.party)},
         {"age", describe_duration(command.words(), env_.clock.unix_time() - one.time)}}));
  }
  command.say(list.empty() ? "park.none"_msg : "park.list"_msg, {{"list", text}});
}

void Parking::resume(const Command& command) {
  with_lists({command.player.id}, command.await<std::vector<List>>(
                                      [this](const Command& again, const std::vector<List>& lists) {
                                        choose(again, lists.front());
                                      }));
}

void Parking::choose(const Command& command, const List& list) {
  std::string_view which = command.rest;
  const bool forgets = command.take_keyword(which) == "forget";
  which = forgets ? which : command.rest;
  const auto is_meant = [&](const Parked& one) {
    return which.empty()
               ? !forgets
               : one.world == world::fold(which) || common_name(one.world) == world::fold(which) ||
                     whole_number(which) == &one - list.data() + 1;
  };
  if (std::count_if(list.begin(), list.end(), is_meant) != 1) {
    show_list(command, list);
    return;
  }
  const Parked& chosen = *std::find_if(list.begin(), list.end(), is_meant);
  const Arguments names{{"title", title_of(chosen)}, {"place", place_of(chosen)}};
  if (!forgets) {
    loader_.load_adventure(
        chosen.game, command.await<bool>([this, chosen](const Command& again, bool /*loaded*/) {
          go_back(again, chosen);
        }));
  } else if (command.go_ahead(true, "park.confirm_forget"_msg, names)) {
    forget(command.player.id, chosen.game);
    give_up(command.player.id, chosen.game);
    command.say("park.forgotten"_msg, names);
  }
}

void Parking::go_back(const Command& command, const Parked& parked) {
  Player& player = command.player;
  Instance* adventure = instances_.find(parked.game);
  if (adventure == nullptr || !adventure->game.progress.parked.contains(player.id)) {
    command.say("park.gone"_msg);
    return;
  }
  const std::vector<world::HeroId> going = going_back(*adventure, player);
  const bool is_split = going.size() < adventure->game.progress.parked.size();
  if (!player.instance->world->is_shared()) {
    command.say("park.busy"_msg);
  } else if (!is_offered(player, *adventure->world)) {
    command.say("staff.draft_closed"_msg);
  } else if ((player.party == nullptr || leads(parties_, command)) && is_free_to_travel(player) &&
             command.go_ahead(
                 is_split || parked.is_left_behind,
                 parked.is_left_behind ? "park.confirm_behind"_msg : "park.confirm_without"_msg)) {
    for (const world::HeroId id : going) {
      forget(id, adventure->id);
    }
    Party& party = player.party != nullptr ? *player.party : parties_.create(player);
    party.say("park.resumed"_msg, {{"title", mud::title_of(*adventure->world)}});
    parties_.announce_code(party);
    parties_.move(party, is_split ? split(*adventure, going) : *adventure);
  }
}

Instance& Parking::split(Instance& adventure, const std::vector<world::HeroId>& going) {
  Instance& copy = instances_.adopt({env_.random()}, adventure.world, adventure.game);
  copy.copied_from = adventure.id;
  saver_.note(copy, world::all_of(copy.game));
  for (const world::HeroId id : going) {
    instances_.apply(adventure, world::action::Act{id, world::order::Leave{true}});
  }
  saver_.write_with_games([game = adventure.id](Database& database) {
    database.run("UPDATE parked SET left_behind = 1 WHERE game = ?", {row_id(game)});
  });
  return copy;
}

void Parking::send_pane(const Player& player) {
  with_lists({player.id}, [this, id = player.id](const Result<std::vector<List>>& lists) {
    const Player* still = players_.find_connected(id);
    if (still == nullptr || lists.failed) {
      return;
    }
    Message message(kParkedPane);
    message.object()
        .flag("can_park", !still->instance->world->is_shared() && !still->is_guest)
        .array("adventures");
    int number = 0;
    for (const Parked& one : lists.value.front()) {
      message.object().number("number", ++number).text("id", one.world);
      message.text("title", still->client->words().own(title_of(one)))
          .text("place", still->client->words().own(place_of(one)))
          .text("party", one.party)
          .number("time", one.time)
          .end();
    }
    still->client->send(message.finish());
  });
}

}  // namespace mud
