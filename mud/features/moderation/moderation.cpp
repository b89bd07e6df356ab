#include "mud/features/moderation/moderation.h"

#include <algorithm>

#include "mud/base/environment.h"
#include "mud/commands/following.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/absences.h"
#include "mud/realm/access.h"
#include "mud/realm/accounts.h"
#include "mud/realm/instances.h"
#include "mud/realm/logins.h"
#include "mud/session/pager.h"
#include "mud/session/sessions.h"
#include "mud/view/durations.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

using Kind = Sanction::Kind;

Kind kind_of(const Command& command) {
  const auto* found =
      std::find_if(kSanctionWords.begin(), kSanctionWords.end(),
                   [&](const SanctionWords& one) { return command.verb.ends_with(one.verb); });
  return static_cast<Kind>(found - kSanctionWords.begin());
}

std::string target_of(std::string_view typed) {
  const std::optional<net::AddressRange> range = net::AddressRange::parse(typed);
  return range ? range->network().text() : world::fold(typed);
}

}  // namespace

Moderation::Moderation(const Environment& env, const Library& library, Storage& storage,
                       Access& access, Accounts& accounts, const Players& players,
                       Instances& instances, Absences& absences, Logins& logins,
                       const Sessions& sessions, VerbTable& verbs)
    : env_(env),
      library_(library),
      storage_(storage),
      accounts_(accounts),
      players_(players),
      instances_(instances),
      absences_(absences),
      logins_(logins),
      sessions_(sessions),
      sanctions_(env.clock, storage) {
  add_checks(access);
  logins.on_renamed.add(std::bind_front(&Sanctions::note_rename, &sanctions_));
  // So that a party does not wait for someone who is frozen.
  logins.on_logged_in.add([this, &access](Player& player, const TokenLogin& /*by*/) {
    if (!access.acting.refusal(player.client->words(), player).empty()) {
      absences_.set_presence(player, world::Presence::Away);
    }
  });
  verbs.add(for_staff(
      Role::Admin, Verb::kOnline,
      {"admin",
       {
           {"announce",
            {},
            std::bind_front(&Moderation::announce, this),
            Verb::kSpeech | Verb::kText},
           {"whois", {}, std::bind_front(&Moderation::whois, this)},
           {"resetpassword",
            {},
            std::bind_front(&Moderation::reset_password, this),
            Verb::kTypedWhole},
           {"kick", {}, std::bind_front(&Moderation::kick_player, this)},
           {"mute", {}, std::bind_front(&Moderation::impose_sanction, this)},
           {"unmute", {}, std::bind_front(&Moderation::lift_sanction, this)},
           {"ban", {}, std::bind_front(&Moderation::impose_sanction, this)},
           {"unban", {}, std::bind_front(&Moderation::lift_sanction, this)},
           {"freeze", {}, std::bind_front(&Moderation::impose_sanction, this), Verb::kYields},
           {"unfreeze", {}, std::bind_front(&Moderation::lift_sanction, this), Verb::kYields},
           {"alts", {}, std::bind_front(&Moderation::list_by_address, this), Verb::kYields},
           {"renameaccount",
            {},
            std::bind_front(&Moderation::rename_account, this),
            Verb::kYields | Verb::kTypedWhole},
       }}));
}

void Moderation::add_checks(Access& access) const {
  const auto refusal = [this](const Catalogue& words, Kind kind, Role role, std::string_view name,
                              std::string_view address) {
    const Sanction* found = role == Role::Admin ? nullptr : sanctions_.find(kind, name, address);
    return found != nullptr ? sanctions_.explain(words, *found) : Text();
  };
  access.connecting.add([refusal](const Catalogue& words, std::string_view address) {
    return refusal(words, Kind::Ban, Role::Player, "", address);
  });
  access.logging_in.add([refusal](const Catalogue& words, const Account& account) {
    return refusal(words, Kind::Ban, account.role, account.name, "");
  });
  access.speaking.add([refusal](const Catalogue& words, const Player& player) {
    return refusal(words, Kind::Mute, player.role, player.name, player.client->address());
  });
  access.acting.add([refusal](const Catalogue& words, const Player& player) {
    return refusal(words, Kind::Freeze, player.role, player.name, player.client->address());
  });
  for (const Kind kind : {Kind::Ban, Kind::Mute}) {
    access.being_read.add([refusal, kind](const Catalogue& words, const Account& account) {
      return refusal(words, kind, account.role, account.name, "");
    });
  }
}

void Moderation::announce(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  for (Session* session : sessions_.all()) {
    session->say("staff.announcement"_msg,
                 {{"name", command.player.shown_name()}, {"text", PlayerText(command.rest)}});
  }
}

Arguments Moderation::describe(const Session& session, const Sanction& sanction) {
  return {{"target", PlayerText(sanction.target)},
          {"term", sanctions_.term(session.words(), sanction)},
          {"admin", Text::literal(sanction.admin)},
          {"reason", PlayerText(sanction.reason)}};
}

void Moderation::list_sanctions(const Command& command) {
  Text text;
  for (const Sanction& sanction : sanctions_.in_force(kind_of(command))) {
    text.add_line(command.words().say("sanction.entry"_msg, describe(command.session, sanction)));
  }
  page(command.session, text.empty() ? command.words().say("sanction.none"_msg) : text);
}

Player* Moderation::waiting_guest(std::string_view name) {
  Player* player = players_.find_named(name);
  return player != nullptr && player->client == nullptr ? player : nullptr;
}

// Tells those whom it falls on, and disconnects the banned.
void Moderation::enforce(const Sanction& sanction) {
  if (Player* guest = waiting_guest(sanction.target);
      guest != nullptr && sanction.kind == Kind::Ban) {
    absences_.retire(*guest);
  }
  for (Session* session : sessions_.all()) {
    Player* player = session->player();
    const Sanction* found =
        sanctions_.find(sanction.kind, player != nullptr ? player->name : "", session->address());
    if (found != nullptr && found->target == sanction.target &&
        (player == nullptr || player->role != Role::Admin)) {
      const Text why = sanctions_.explain(session->words(), sanction);
      if (sanction.kind == Kind::Ban) {
        session->hang_up(why, true);
        continue;
      }
      session->show(why);
      if (player != nullptr && sanction.kind == Kind::Freeze) {
        session->close_screens();
        absences_.set_presence(*player, world::Presence::Away);
        if (player->state().hero(player->id).following) {
          instances_.act(*player, world::order::Follow{});
        }
      } else if (player != nullptr) {
        stop_following_strangers(players_, instances_, *player);
      }
    }
  }
}

void Moderation::impose(Session& session, const Sanction& sanction) {
  sanctions_.impose(sanction,
                    [this, sanction, resume = session.suspend()](const Result<bool>& stored) {
                      resume([&](Session& admin) {
                        const Key done = words_of(sanction.kind).imposed;
                        admin.say(stored.value || stored.failed ? done : "sanction.too_many"_msg,
                                  describe(admin, sanction));
                        if (stored.failed) {
                          admin.say("sanction.not_stored"_msg);
                        }
                      });
                    });
  enforce(sanction);
}

void Moderation::kick_player(const Command& command) {
  std::string_view reason = command.rest;
  const std::string_view name = world::take_word(reason);
  if (Player* guest = waiting_guest(name)) {
    command.say("kick.done"_msg, {{"name", guest->shown_name()}});
    absences_.retire(*guest);
    return;
  }
  const Player* player = command.lacks_argument() ? nullptr : command.find_player(name);
  if (player == &command.player) {
    command.say("chat.yourself"_msg);
  } else if (player != nullptr) {
    command.say("kick.done"_msg, {{"name", player->shown_name()}});
    player->client->hang_up(
        player->client->words().say(reason.empty() ? "kick.plain"_msg : "kick.because"_msg,
                                    {{"reason", PlayerText(reason)}}),
        true);
  }
}

void Moderation::impose_sanction(const Command& command) {
  if (command.rest.empty()) {
    list_sanctions(command);
    return;
  }
  std::string_view reason = command.rest;
  const std::string_view typed = world::take_word(reason);
  const std::optional<std::int64_t> duration = parse_duration(world::take_word(reason));
  if (!duration || reason.empty()) {
    command.usage();
    command.say("sanction.durations"_msg);
    return;
  }
  const Sanction sanction{kind_of(command), target_of(typed),
                          *duration == 0 ? 0 : env_.clock.unix_time() + *duration,
                          std::string(reason), command.player.name};

  if (const std::optional<net::AddressRange> range = net::AddressRange::parse(typed)) {
    const std::optional<net::AddressRange> own =
        net::AddressRange::parse(command.session.address());
    const bool bans_self = own && range->network().contains(*own) && sanction.kind == Kind::Ban;
    bans_self ? command.say("sanction.own_address"_msg) : impose(command.session, sanction);
    return;
  }
  const auto on_found = [this, sanction](Session& waiting, const AccountAnswer& found) {
    if (!found.yes && players_.find_named(sanction.target) == nullptr) {
      waiting.say("sanction.unknown"_msg, describe(waiting, sanction));
    } else if (found.account.role == Role::Admin) {
      waiting.say("staff.is_admin"_msg, {{"name", Text::literal(found.account.name)}});
    } else {
      impose(waiting, sanction);
    }
  };
  accounts_.find(sanction.target, command.session.await<AccountAnswer>(on_found));
}

void Moderation::lift_sanction(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  const Kind kind = kind_of(command);
  const std::string target = target_of(command.rest);
  const auto on_lifted = [this, kind, target](Session& waiting, bool lifted) {
    waiting.say(lifted ? words_of(kind).lifted : "sanction.not_listed"_msg,
                {{"target", PlayerText(target)}});
    const Players::ByName& players = players_.connected();
    if (const auto found = players.find(target);
        lifted && kind != Kind::Ban && found != players.end()) {
      found->second->say(words_of(kind).over);
    }
  };
  sanctions_.lift(kind, target, command.session.await<bool>(on_lifted));
}

}  // namespace mud
