#include "mud/commands/self.h"

#include "mud/commands/verb_table.h"
#include "mud/commands/who.h"
#include "mud/server/tokens.h"
#include "mud/session/names.h"
#include "mud/session/pager.h"
#include "mud/session/passwords.h"
#include "mud/session/registration.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

void who(const Command& command) { show_who(command.session, command.rest); }

void say_where(const Command& command, const Player& player) {
  const world::State state = player.stage->state();
  command.say(player.stage == command.player.stage ? "where.room"_msg : "where.world"_msg,
              {{"name", player.shown_name()},
               {"room", whereabouts(state, player.id)},
               {"title", player.stage == command.player.stage ? region_of(state, player.id)
                                                              : title_of(state.world)}});
}

void where(const Command& command) {
  if (!command.rest.empty()) {
    if (const Player* player = command.find_player(command.rest)) {
      say_where(command, *player);
    }
    return;
  }
  const Party* party = command.player.party;
  for (const Player* member : party != nullptr ? party->members : std::vector{&command.player}) {
    say_where(command, *member);
  }
}

void afk(const Command& command) {
  command.say("presence.afk"_msg);
  command.realm.roster.set_presence(command.player, world::Presence::Away);
}

void motd(const Command& command) {
  const Text& text = command.realm.library.motd;
  page(command.session, text.empty() ? command.words().say("help.no_motd"_msg) : text);
}

void store_new_password(Session& session, const Account& known, const std::string& password) {
  const auto on_stored = [](Session& waiting, bool stored, const Account& changed) {
    if (stored) {
      revoke_token(waiting.realm(), *waiting.player());
      waiting.player()->password_hash = changed.password_hash;
    }
    waiting.say(stored ? "password.changed"_msg : "password.overtaken"_msg);
  };
  session.realm().accounts.set_password(known, password, session.await(on_stored));
}

void check_old_password(Session& session, const std::string& password) {
  const auto on_checked = [](Session& waiting, bool right, const Account& account) {
    if (right) {
      ask_new_password(waiting, [account](Session& asked, const std::string& chosen) {
        store_new_password(asked, account, chosen);
      });
    } else {
      waiting.drop_input();
      waiting.say("password.wrong"_msg);
    }
  };
  if (may_try_login(session)) {
    session.realm().accounts.check_password(session.player()->name, password, session.address(),
                                            session.realm().unix_time(), session.await(on_checked));
  }
}

void password(const Command& command) {
  command.player.is_guest ? command.say("account.guest"_msg)
                          : ask_password(command.session, check_old_password);
}

void save(const Command& command) {
  if (command.player.is_guest) {
    command.say("account.guest"_msg);
    return;
  }
  command.realm.saver.when_saved(
      command.session.await([](Session& waiting, bool saved, const Account&) {
        waiting.say(saved ? "save.done"_msg : "save.failed"_msg);
      }));
}

void register_guest(const Command& command) {
  if (!command.player.is_guest) {
    command.say("account.already"_msg);
    return;
  }
  if (command.lacks_argument()) {
    return;
  }
  std::string_view rest = command.rest;
  const std::string name = tidy_name(world::take_word(rest));
  if (!rest.empty()) {
    command.say("account.name_only"_msg);
  }
  const auto on_found = [name](Session& waiting, bool exists, const Account& /*account*/) {
    // An account may be deleted while its owner plays on.
    if (exists || waiting.realm().roster.connected().contains(world::fold(name))) {
      waiting.drop_input();
      waiting.say("name.taken"_msg);
    } else {
      check_new_name(waiting, name, [name](Session& asking) {
        register_account(asking, asking.player()->id, name,
                         [](Session& /*session*/, const Account& /*account*/) {});
      });
    }
  };
  command.realm.accounts.find(name, command.session.await(on_found));
}

void say_goodbye(Session& session, bool saved, const Account& /*account*/) {
  const bool waits = !session.player()->stage->world->is_shared();
  const Text goodbye = session.words().say(waits ? "goodbye.adventure"_msg : "goodbye.quit"_msg);
  if (saved) {
    session.say("save.done"_msg);
  }
  // The page keeps only the goodbye, so that carries the bad news.
  session.hang_up(saved ? goodbye : session.words().say("save.failed"_msg).add_line(goodbye), true);
}

void quit(const Command& command) {
  if (command.player.is_guest) {
    command.confirm(command.player.holds_adventure(), "confirm.guest_quit"_msg,
                    [](const Command& sure) { sure.session.hang_up("goodbye.quit"_msg, true); });
  } else {
    command.realm.saver.when_saved(command.session.await(say_goodbye));
  }
}

}  // namespace

Topic self_verbs() {
  return {"self",
          {
              {"help", {"?"}, show_help},
              {"commands", {}, list_commands},
              {"who", {}, who, Verb::kOnline},
              {"where", {}, where},
              {"afk", {}, afk, Verb::kOnline},
              {"motd", {}, motd, Verb::kOnline},
              {"set", {}, set_option},
              {"alias", {}, set_alias},
              {"unalias", {}, remove_alias},
              {"password", {}, password, Verb::kOnline},
              {"save", {}, save, Verb::kOnline},
              {"register", {}, register_guest, Verb::kOnline | Verb::kSpeech},
              {"bug", {}, report_bug, Verb::kOnline | Verb::kSpeech},
              {"quit", {}, quit, Verb::kTypedWhole},
          }};
}

}  // namespace mud
