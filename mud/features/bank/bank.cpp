#include "mud/features/bank/bank.h"

#include "mud/commands/command.h"
#include "mud/commands/nouns.h"
#include "mud/commands/picking.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/instances.h"
#include "mud/realm/message.h"
#include "mud/realm/panes.h"
#include "mud/realm/saver.h"
#include "world/model/contains.h"
#include "world/play/bank.h"
#include "world/play/hash.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::string_view kBankPane = "Community.Bank";

bool lacks_bank(const Command& command) {
  const bool lacks = !is_at_bank(command.state(), command.player.id);
  if (lacks) {
    command.say("bank.none"_msg);
  }
  return lacks;
}

void show_balance(const Command& command) {
  if (!lacks_bank(command)) {
    command.say("bank.balance"_msg,
                {{"balance", command.hero().banked}, {"purse", command.hero().gold}});
  }
}

void show_locker(const Command& command) {
  if (lacks_bank(command)) {
    return;
  }
  const std::vector<world::Item> items = locker_of(command.state(), command.player.id);
  command.say(items.empty() ? "bank.locker_empty"_msg : "bank.locker"_msg,
              {{"things", command.reader().inventory(as_things(items))},
               {"count", static_cast<int>(items.size())},
               {"most", static_cast<int>(world::kMostInLocker)}});
}

/// A number by itself is gold, and so is `all`. None if the player has been told why not.
std::optional<world::order::Bank> read_order(const Command& command, bool deposits) {
  const world::Hero& hero = command.hero();
  const int all_gold = deposits ? hero.gold : hero.banked;
  std::optional<int> gold = whole_number(command.rest);
  std::vector<world::Item> items;
  if (command.words().lists("grammar.all"_msg, world::fold(command.rest))) {
    gold = Selection::kAllGold;
  } else if (!gold) {
    Selection chosen =
        select(command, command.rest,
               as_things(deposits ? hero.items : locker_of(command.state(), command.player.id)), {},
               deposits ? "noun.not_carried"_msg : "bank.not_in_locker"_msg, true);
    if (chosen.empty()) {
      return std::nullopt;
    }
    gold = chosen.gold;
    items = std::move(chosen.items);
  }
  if (gold == 0 || (gold == Selection::kAllGold && all_gold == 0 && items.empty())) {
    gold == 0 ? command.usage()
              : command.say(deposits ? "bank.no_gold"_msg : "bank.not_so_much"_msg);
    return std::nullopt;
  }
  return world::order::Bank{deposits, gold == Selection::kAllGold ? all_gold : gold.value_or(0),
                            std::move(items)};
}

/// Of what has changed since the hero was as `before`.
Text receipt_for(const Reader& reader, const world::Hero& before, bool deposits) {
  const world::Hero& now = reader.state.hero(reader.self);
  std::vector<world::Item> moved = (deposits ? now : before).locker;
  std::erase_if(moved, [&](world::Item item) {
    return world::contains((deposits ? before : now).locker, item);
  });
  Text text;
  if (now.banked != before.banked) {
    text =
        reader.words.say(deposits ? "bank.deposited"_msg : "bank.withdrawn"_msg,
                         {{"gold", std::abs(now.banked - before.banked)}, {"balance", now.banked}});
  }
  return moved.empty()
             ? text
             : text.add_line(reader.words.say(deposits ? "bank.stored"_msg : "bank.fetched"_msg,
                                              {{"things", reader.inventory(as_things(moved))}}));
}

std::uint64_t digest_of_bank(const Player& player) {
  const world::State state = player.state();
  const world::Hero& hero = state.hero(player.id);
  return is_at_bank(state, player.id)
             ? world::hash_of({state.world.fingerprint, static_cast<std::uint64_t>(hero.banked),
                               hero.locker.size(),
                               hero.locker.empty() ? 0 : hero.locker.back().id.value})
             : 0;
}

}  // namespace

Bank::Bank(const Instances& instances, Saver& saver, Panes& panes, VerbTable& verbs)
    : instances_(instances), saver_(saver) {
  verbs.add(
      {"lasting",
       {{"balance", {}, show_balance, Verb::kYields},
        {"deposit", {}, [this](const Command& command) { transfer(command, true); }, Verb::kYields},
        {"withdraw",
         {},
         [this](const Command& command) { transfer(command, false); },
         Verb::kYields},
        {"locker", {}, show_locker, Verb::kYields}}});
  panes.add({kBankPane, std::bind_front(&Bank::send_pane, this), digest_of_bank});
}

void Bank::transfer(const Command& command, bool deposits) {
  // In a fight, "withdraw" is a word for fleeing.
  if (!deposits && command.is_fighting() && !is_at_bank(command.state(), command.player.id)) {
    command.act(world::turn_action::Flee{});
    return;
  }
  const std::optional<world::order::Bank> order = lacks_bank(command) || command.lacks_argument()
                                                      ? std::nullopt
                                                      : read_order(command, deposits);
  if (!order) {
    return;
  }
  const world::Hero before = command.hero();
  command.act(*order);
  const Text receipt = receipt_for(command.reader(), before, deposits);
  if (receipt.empty() || command.is_offline()) {
    command.session.show(receipt);
    return;
  }
  saver_.when_saved(command.session.await<bool>([receipt](Session& waiting, bool saved) {
    waiting.show(receipt);
    if (!saved) {
      waiting.say("save.failed"_msg);
    }
  }));
}

void Bank::send_pane(const Player& player) const {
  const Reader reader = instances_.reader(player);
  const bool is_here = is_at_bank(reader.state, player.id);
  Message message(kBankPane);
  message.object().flag("here", is_here);
  if (is_here) {
    message.number("balance", reader.state.hero(player.id).banked)
        .number("most", world::kMostInLocker)
        .array("locker");
    for (const world::Item& item : locker_of(reader.state, player.id)) {
      message.object().text("id", id_of(item)).text("name", reader.name(item)).end();
    }
  }
  player.client->send(message.finish());
}

}  // namespace mud
