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
#include "mud/realm/worlds.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "mud/view/durations.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::string_view kParkedPane = "Community.Parked";
constexpr int kMostParked = 10;

void create_parked(Database& database) {
  database.run(R"(CREATE TABLE parked (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE ON UPDATE CASCADE,
    time INTEGER NOT NULL,
    PRIMARY KEY (account, game)))");
  database.run("CREATE INDEX parked_games ON parked (game)");
}

/// A guest gets no row, and can come back only with someone who has one.
void add_parked(Database& database, world::HeroId id, GameId game, std::int64_t time) {
  database.run(
      "REPLACE INTO parked SELECT accounts.id, games.id, ? FROM accounts, games WHERE accounts.id "
      "= ? AND games.id = ?",
      {time, row_id(id), row_id(game)});
  database.run(
      "DELETE FROM parked WHERE rowid IN (SELECT rowid FROM parked WHERE account = ? ORDER BY "
      "rowid DESC LIMIT -1 OFFSET ?)",
      {row_id(id), kMostParked});
}

/// Says why not, if not.
bool may_park(Parties& parties, const Command& command) {
  if (command.state().world.is_shared()) {
    command.say("park.no_adventure"_msg);
    return false;
  }
  return !command.lacks_account() && leads(parties, command) && is_free_to_travel(command.player);
}

/// Whether anyone for whom the adventure is kept would be left out, and has things to leave.
bool leaves_some_out(const Instance& adventure, const Player& player) {
  const std::set<world::HeroId>& parked = adventure.game.progress.parked;
  return std::any_of(parked.begin(), parked.end(), [&](world::HeroId id) {
    const world::Hero* hero = world::find_in(adventure.game.heroes, id);
    const auto is_them = [id](const Player* member) { return member->id == id; };
    return id != player.id && hero != nullptr && !hero->items.empty() &&
           (player.party == nullptr ||
            std::none_of(player.party->members.begin(), player.party->members.end(), is_them));
  });
}

}  // namespace

std::vector<Migration> Parking::migrations() { return {create_parked}; }

Parking::Parking(const Environment& env, Storage& storage, const Worlds& worlds,
                 const Players& players, Instances& instances, Parties& parties, Saver& saver,
                 GameLoader& loader, Panes& panes, VerbTable& verbs)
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
  instances.on_event.add([this](const Instance& instance, const world::Event& event) {
    if (const auto* entered = std::get_if<world::event::Entered>(&event.what);
        entered != nullptr && !instance.world->is_shared() && !env_.offline) {
      forget(entered->hero, instance.id);
    }
  });
  panes.add({kParkedPane, std::bind_front(&Parking::send_pane, this),
             [](const Player& player) { return player.instance->id.value; }});
}

Parking::List Parking::read_list(Database& database, world::HeroId id) {
  List list;
  for (Rows rows = database.query(
           "SELECT game, world, time, (SELECT group_concat(name, ', ') FROM parked AS other"
           " JOIN accounts ON accounts.id = other.account WHERE other.game = parked.game)"
           " FROM parked JOIN games ON games.id = game WHERE account = ? AND NOT damaged ORDER BY "
           "parked.rowid",
           {row_id(id)});
       rows.next();) {
    list.push_back({game_id(rows.integer(0)), rows.text(1), rows.integer(2), rows.text(3)});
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

void Parking::forget(world::HeroId id, GameId game) {
  saver_.write_with_games([id, game](Database& database) {
    database.run("DELETE FROM parked WHERE account = ? AND game = ?", {row_id(id), row_id(game)});
  });
}

void Parking::note_parked(const Party& party, const Instance& adventure, bool by_choice) {
  const world::Game& game = adventure.game;
  if (game.progress.outcome != world::Outcome::Undecided) {
    return;
  }
  for (const Player* member : party.members) {
    saver_.write_with_games([id = member->id, parked = adventure.id, time = env_.clock.unix_time()](
                                Database& database) { add_parked(database, id, parked, time); });
  }
  const world::World& world = *adventure.world;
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
         {"party", Text::literal(one.party)},
         {"age", describe_duration(command.words(), env_.clock.unix_time() - one.time)}}));
  }
  command.say(list.empty() ? "park.none"_msg : "park.list"_msg, {{"list", text}});
}

void Parking::resume(const Command& command) {
  with_lists(
      {command.player.id}, command.await<std::vector<List>>([this](const Command& again,
                                                                   const std::vector<List>& lists) {
        const List& list = lists.front();
        std::string_view which = again.rest;
        const bool forgets = again.take_keyword(which) == "forget";
        which = forgets ? which : again.rest;
        auto chosen = std::find_if(list.rbegin(), list.rend(), [&](const Parked& one) {
          return which.empty() ? list.size() == 1 && !forgets
                               : one.world == world::fold(which) ||
                                     whole_number(which) == &one - list.data() + 1;
        });
        if (chosen == list.rend()) {
          show_list(again, list);
        } else if (!forgets) {
          loader_.load_adventure(
              chosen->game,
              again.await<bool>([this, game = chosen->game](const Command& last, bool /*loaded*/) {
                go_back(last, game);
              }));
        } else if (again.go_ahead(true, "park.confirm_forget"_msg)) {
          forget(again.player.id, chosen->game);
          again.say("park.forgotten"_msg, {{"title", title_of(*chosen)}});
          panes_.refresh(again.player.id, kParkedPane);
        }
      }));
}

void Parking::go_back(const Command& command, GameId game) {
  Player& player = command.player;
  Instance* adventure = instances_.find(game);
  if (adventure == nullptr || !adventure->game.progress.parked.contains(player.id)) {
    command.say("park.gone"_msg);
  } else if (adventure->party != nullptr) {
    if (may_join(env_, command, *adventure->party)) {
      parties_.add(*adventure->party, player);
    }
  } else if (!player.instance->world->is_shared()) {
    command.say("park.busy"_msg);
  } else if (!is_offered(player, *adventure->world)) {
    command.say("staff.draft_closed"_msg);
  } else if ((player.party == nullptr || leads(parties_, command)) && is_free_to_travel(player) &&
             command.go_ahead(leaves_some_out(*adventure, player), "park.confirm_without"_msg)) {
    Party& party = player.party != nullptr ? *player.party : parties_.create(player);
    party.say("park.resumed"_msg, {{"title", mud::title_of(*adventure->world)}});
    parties_.announce_code(party);
    parties_.move(party, *adventure);
  }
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
          .text("party", one.party)
          .number("time", one.time)
          .end();
    }
    still->client->send(message.finish());
  });
}

}  // namespace mud
