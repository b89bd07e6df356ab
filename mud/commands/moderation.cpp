#include "mud/commands/moderation.h"

#include "mud/commands/following.h"
#include "mud/session/pager.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

using Kind = Sanction::Kind;

Kind kind_of(const Command& command) {
  return command.verb.ends_with("ban") ? Kind::Ban : Kind::Mute;
}

std::string target_of(std::string_view typed) {
  const std::optional<net::AddressRange> range = net::AddressRange::parse(typed);
  return range ? range->network().text() : world::fold(typed);
}

Arguments describe(const Session& session, const Sanction& sanction) {
  return {{"target", PlayerText(sanction.target)},
          {"term", session.realm().sanctions.term(session.words(), sanction)},
          {"admin", Text::literal(sanction.admin)},
          {"reason", PlayerText(sanction.reason)}};
}

void list_sanctions(const Command& command) {
  Text text;
  for (const Sanction& sanction : command.realm.sanctions.in_force(kind_of(command))) {
    text.add_line(command.words().say("sanction.entry"_msg, describe(command.session, sanction)));
  }
  page(command.session, text.empty() ? command.words().say("sanction.none"_msg) : text);
}

Player* waiting_guest(const Realm& realm, std::string_view name) {
  Player* player = realm.roster.find_named(name);
  return player != nullptr && player->session == nullptr ? player : nullptr;
}

/// Tells those whom it falls on, and disconnects the banned.
void enforce(Realm& realm, const Sanction& sanction) {
  if (Player* guest = waiting_guest(realm, sanction.target);
      guest != nullptr && sanction.kind == Kind::Ban) {
    realm.roster.retire(*guest);
  }
  for (Session* session : realm.sessions.all()) {
    Player* player = session->player();
    const Sanction* found = realm.sanctions.find(
        sanction.kind, player != nullptr ? player->name : "", session->address());
    if (found != nullptr && found->target == sanction.target &&
        (player == nullptr || player->role != Role::Admin)) {
      const Text why = realm.sanctions.explain(session->words(), sanction);
      if (sanction.kind == Kind::Ban) {
        session->hang_up(why, true);
        continue;
      }
      session->show(why);
      if (player != nullptr) {
        stop_following_strangers(realm, *player);
      }
    }
  }
}

void impose(Session& session, const Sanction& sanction) {
  Realm& realm = session.realm();
  const Accounts::Report resume = session.await([](Session&, bool, const Account&) {});
  const auto on_stored = [resume, sanction, admin = session.weak_from_this()](Answer answer,
                                                                              const Account& none) {
    if (const std::shared_ptr<Session> waiting = admin.lock()) {
      const Key done =
          sanction.kind == Kind::Ban ? "sanction.ban_done"_msg : "sanction.mute_done"_msg;
      waiting->say(answer == Answer::No ? "sanction.too_many"_msg : done,
                   describe(*waiting, sanction));
      if (answer == Answer::Failed) {
        waiting->say("sanction.not_stored"_msg);
      }
    }
    resume(Answer::Yes, none);
  };
  realm.sanctions.impose(sanction, on_stored);
  enforce(realm, sanction);
}

}  // namespace

void kick_player(const Command& command) {
  std::string_view reason = command.rest;
  const std::string_view name = world::take_word(reason);
  if (Player* guest = waiting_guest(command.realm, name)) {
    command.say("kick.done"_msg, {{"name", guest->shown_name()}});
    command.realm.roster.retire(*guest);
    return;
  }
  const Player* player = command.lacks_argument() ? nullptr : command.find_player(name);
  if (player == &command.player) {
    command.say("chat.yourself"_msg);
  } else if (player != nullptr) {
    command.say("kick.done"_msg, {{"name", player->shown_name()}});
    player->session->hang_up(
        player->session->words().say(reason.empty() ? "kick.plain"_msg : "kick.because"_msg,
                                     {{"reason", PlayerText(reason)}}),
        true);
  }
}

void impose_sanction(const Command& command) {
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
                          *duration == 0 ? 0 : command.realm.unix_time() + *duration,
                          std::string(reason), command.player.name};

  if (const std::optional<net::AddressRange> range = net::AddressRange::parse(typed)) {
    const std::optional<net::AddressRange> own =
        net::AddressRange::parse(command.session.address());
    sanction.kind == Kind::Ban&& own && range->network().contains(*own)
        ? command.say("sanction.own_address"_msg)
        : impose(command.session, sanction);
    return;
  }
  const auto on_found = [sanction](Session& waiting, bool exists, const Account& account) {
    if (!exists && waiting.realm().roster.find_named(sanction.target) == nullptr) {
      waiting.say("sanction.unknown"_msg, describe(waiting, sanction));
    } else if (account.role == Role::Admin) {
      waiting.say("staff.is_admin"_msg, {{"name", Text::literal(account.name)}});
    } else {
      impose(waiting, sanction);
    }
  };
  command.realm.accounts.find(sanction.target, command.session.await(on_found));
}

void lift_sanction(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  const Kind kind = kind_of(command);
  const std::string target = target_of(command.rest);
  const auto on_lifted = [kind, target](Session& waiting, bool lifted, const Account& /*none*/) {
    const Key done = kind == Kind::Ban ? "sanction.unbanned"_msg : "sanction.unmuted"_msg;
    waiting.say(lifted ? done : "sanction.not_listed"_msg, {{"target", PlayerText(target)}});
    const Roster::ByName& players = waiting.realm().roster.connected();
    if (const auto found = players.find(target);
        lifted && kind == Kind::Mute && found != players.end()) {
      found->second->say("sanction.may_speak"_msg);
    }
  };
  command.realm.sanctions.lift(kind, target, command.session.await(on_lifted));
}

}  // namespace mud
