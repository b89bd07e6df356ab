#include "mud/features/repairs/repairs.h"

#include <algorithm>
#include <array>

#include "mud/commands/command.h"
#include "mud/commands/core_verbs.h"
#include "mud/commands/finder.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/accounts.h"
#include "mud/realm/instances.h"
#include "mud/realm/offline_heroes.h"
#include "mud/realm/parties.h"
#include "mud/session/notice.h"
#include "mud/session/pager.h"
#include "mud/view/inspection.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

using Part = world::action::Repair::Part;

/// In the order of Part.
constexpr std::array<std::string_view, 7> kRepairWords{"gold", "bank", "xp",   "give",
                                                       "take", "room", "quest"};

/// The id of the item, room or quest that the words name. None, with an apology, unless there is
/// one.
std::optional<std::string> key_for(const Command& command, const world::World& world, Part part,
                                   std::string_view typed) {
  Finder<std::string> finder(command, typed);
  if (part == Part::Room) {
    for (const auto& [id, room] : world.rooms) {
      finder.consider(room.key, room.key, room.name);
    }
  } else if (part == Part::Quest) {
    for (const auto& [id, quest] : world.quests) {
      finder.consider(quest.key, quest.key, quest.title);
    }
  } else {
    for (const auto& [id, kind] : world.items) {
      if (!kind.is_corpse) {
        finder.consider(kind.key, kind.key, kind.noun.name);
      }
    }
  }
  return finder.result();
}

void show_hero(const Command& command, const Account& account, const Instance& instance) {
  page(command.session, inspect_hero(command.words(), instance.state(), account.id, account.name));
}

}  // namespace

Repairs::Repairs(Accounts& accounts, const Players& players, Instances& instances, Parties& parties,
                 OfflineHeroes& offline, VerbTable& verbs)
    : accounts_(accounts),
      players_(players),
      instances_(instances),
      parties_(parties),
      offline_(offline) {
  verbs.add({"builder",
             {{.name = "inspect",
               .run = std::bind_front(&Repairs::inspect, this),
               .role = Role::Builder,
               .priority = 1}}});
  verbs.add(for_staff(Role::Admin, Verb::kOnline | Verb::kYields,
                      {"admin",
                       {{"repair", {}, std::bind_front(&Repairs::repair, this)},
                        {"transfer", {}, std::bind_front(&Repairs::transfer, this)},
                        {"invisible", {}, std::bind_front(&Repairs::turn_invisible, this)}}}));
}

void Repairs::with_hero(const Command& command, std::string_view name, WithHero then) {
  const auto in_game = [this, then = std::move(then)](const Command& last, const Account& account) {
    Instance& instance =
        last.state().world.is_shared() ? *last.player.instance : instances_.start();
    instance.game.heroes.contains(account.id)
        ? then(last, account, instance)
        : last.say("repair.no_hero"_msg,
                   {name_argument(account.name), {"title", title_of(*instance.world)}});
  };
  if (const Player* player = players_.find_named(name)) {
    in_game(command, player->account());
    return;
  }
  const auto load = [this, in_game, typed = std::string(name)](const Command& again,
                                                               const AccountAnswer& found) {
    if (!found.yes) {
      again.say("staff.no_account"_msg, {name_argument(typed)});
      return;
    }
    offline_.load(found.account.id, again.await<bool>([in_game, account = found.account](
                                                          const Command& last, bool /*loaded*/) {
      in_game(last, account);
    }));
  };
  accounts_.find(std::string(name), command.await<AccountAnswer>(load));
}

void Repairs::inspect(const Command& command) {
  const Things things =
      match(command.reader(), command.rest, within_reach(command), command.player.it).things;
  const bool is_player = players_.find_named(command.rest) != nullptr ||
                         (things.empty() && players_.is_account(command.rest));
  if (command.player.role == Role::Admin && is_player) {
    with_hero(command, command.rest, show_hero);
  } else {
    inspect_world(command);
  }
}

void Repairs::repair(const Command& command) {
  std::string_view rest = command.rest;
  const std::string_view name = world::take_word(rest);
  const auto* word =
      std::find(kRepairWords.begin(), kRepairWords.end(), world::fold(world::take_word(rest)));
  const auto part = static_cast<Part>(word - kRepairWords.begin());
  const std::optional<int> amount = whole_number(rest);
  if (word == kRepairWords.end() || rest.empty() || (part <= Part::Experience && !amount)) {
    command.usage();
    return;
  }
  with_hero(command, name,
            [this, part, amount, typed = std::string(rest)](
                const Command& last, const Account& account, Instance& instance) {
              const std::optional<std::string> key =
                  part <= Part::Experience ? "" : key_for(last, *instance.world, part, typed);
              if (!key) {
                return;
              }
              instances_.apply(instance,
                               world::action::Repair{account.id, part, amount.value_or(0), *key});
              show_hero(last, account, instance);
              if (const Player* player = players_.find(account.id);
                  player != nullptr && player != &last.player) {
                player->say("repair.notice"_msg);
              }
            });
}

void Repairs::transfer(const Command& command) {
  std::string_view where = command.rest;
  const std::string_view name = world::take_word(where);
  Player* player = command.lacks_argument() ? nullptr : command.find_player(name);
  if (player == nullptr) {
    return;
  }
  Instance& here = *command.player.instance;
  if (!here.world->is_shared() || !player->instance->world->is_shared()) {
    command.say("transfer.adventure"_msg);
    return;
  }
  const std::optional<std::string> room = where.empty()
                                              ? here.world->room(command.hero().room).key
                                              : key_for(command, *here.world, Part::Room, where);
  if (!room) {
    return;
  }
  if (player->role == Role::Player &&
      (here.world->draft || here.world->draft_at(world::RoomId::of(*room)))) {
    command.say("transfer.draft"_msg);
    return;
  }
  player->say("transfer.notice"_msg);
  if (player->instance != &here) {
    if (player->party != nullptr) {
      parties_.remove(*player);
    }
    instances_.travel({player}, here);
  }
  instances_.apply(here, world::action::Repair{player->id, Part::Room, 0, *room});
  command.say("transfer.done"_msg,
              {{"name", player->shown_name()}, {"room", whereabouts(here.state(), player->id)}});
}

void Repairs::turn_invisible(const Command& command) {
  const std::string word = command.words().word_meant(command.rest);
  bool& invisible = command.player.preferences.invisible;
  if (!word.empty() && word != "on" && word != "off") {
    command.usage();
    return;
  }
  invisible = word.empty() ? !invisible : word == "on";
  instances_.introduce(command.player);
  command.save_preferences(
      command.words().say(invisible ? "invisible.on"_msg : "invisible.off"_msg));
}

}  // namespace mud
