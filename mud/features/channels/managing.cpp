// `channel`, and its words.

#include <algorithm>
#include <array>

#include "mud/commands/command.h"
#include "mud/commands/nouns.h"
#include "mud/commands/socials.h"
#include "mud/commands/verb_table.h"
#include "mud/features/channels/channels.h"
#include "mud/realm/instances.h"
#include "mud/realm/panes.h"
#include "mud/realm/writing.h"
#include "mud/store/skeleton.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "mud/view/library.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr int kShortestChannelName = 3;
constexpr int kLongestChannelName = 16;
/// What a player is told whom each deed has touched.
constexpr auto kNews =
    std::to_array<std::pair<Key, Key>>({{"channel.invited"_msg, "channel.invitation"_msg},
                                        {"channel.kicked"_msg, "channel.put_out"_msg},
                                        {"channel.handed_over"_msg, "channel.now_yours"_msg},
                                        {"channel.deleted"_msg, "channel.deleted"_msg}});

/// For Channels::change().
auto as_anyone(std::function<Notice(Roster&)> change) {
  return [change = std::move(change)](Roster& roster, Database& /*database*/,
                                      const Account& /*other*/) { return change(roster); };
}

auto as_owner(std::function<Notice(Roster&, const Account&)> change) {
  return
      [change = std::move(change)](Roster& roster, Database& /*database*/, const Account& other) {
        const std::optional<Notice> refusal = roster.why_not_owner();
        return refusal ? *refusal : change(roster, other);
      };
}

auto inviting(std::function<Welcome(Database&, const Account&)> welcome) {
  return [welcome = std::move(welcome)](Roster& roster, Database& database, const Account& other) {
    if (const std::optional<Notice> refusal = roster.why_not_owner()) {
      return *refusal;
    }
    const Welcome how = welcome(database, other);
    const Key unsent = how == Welcome::Refused ? "friends.only"_msg : "channel.invited"_msg;
    return how == Welcome::Yes ? roster.invite(other) : roster.notice(unsent, other.name);
  };
}

}  // namespace

/// A channel's name is typed as a verb, so it may be no other verb in any language.
bool Channels::is_fit_name(const Command& command, std::string_view name) const {
  const std::string folded = world::fold(name);
  const auto length = static_cast<int>(world::count_characters(name));
  if (length < kShortestChannelName || length > kLongestChannelName ||
      world::words_of(name) != std::vector{folded} || whole_number(name)) {
    command.say("channel.bad_name"_msg,
                {{"least", kShortestChannelName}, {"most", kLongestChannelName}});
    return false;
  }
  // As a tag, it must not look official.
  const std::string skeleton = world::fold(skeleton_of(name));
  const auto begins_it = [&](std::string_view word) {
    return folded.starts_with(word) || skeleton.starts_with(word);
  };
  const auto official = library_.language(Library::kEnglish).words.words("name.official_words"_msg);
  const bool is_taken =
      std::any_of(official.begin(), official.end(), begins_it) ||
      command.verbs().named(folded, Role::Admin) != nullptr || folded == "board" ||
      command.words().lists("name.reserved_words"_msg, folded) ||
      std::any_of(library_.languages.begin(), library_.languages.end(), [&](const auto& entry) {
        const Catalogue& words = entry.second.words;
        return !words.verbs_meant(folded).empty() || is_social(words, folded) ||
               direction_meant(words, folded);
      });
  if (is_taken) {
    command.say("channel.reserved"_msg, {{"channel", PlayerText(name)}});
  }
  return !is_taken;
}

void Channels::manage(const Command& command) {
  std::string_view rest = command.rest;
  const std::string word = command.take_keyword(rest);
  const std::string_view channel = world::take_word(rest);
  const bool is_newbie = command.words().means_verb(world::fold(channel), kNewbie);
  const bool is_private = command.words().word_meant(rest) == "private";
  const std::map<std::string_view, RosterChange> alone{
      {"join", as_anyone(&Roster::join)},
      {"leave", as_anyone(&Roster::leave)},
      {"who", as_anyone(&Roster::list_members)},
      {"tag", as_anyone(&Roster::wear_tag)},
      {"open",
       as_owner([](Roster& roster, const Account& /*none*/) { return roster.set_open(true); })},
      {"close",
       as_owner([](Roster& roster, const Account& /*none*/) { return roster.set_open(false); })},
      {"delete",
       as_owner([](Roster& roster, const Account& /*none*/) { return roster.destroy(); })}};
  const std::map<std::string_view, RosterChange> with_player{
      {"invite", inviting(welcome_for(access_, command.player))},
      {"kick", as_owner(&Roster::kick)},
      {"owner", as_owner(&Roster::hand_over)}};
  const RosterChange* how = world::find_in(rest.empty() ? alone : with_player, word);
  if (word.empty()) {
    list(command);
  } else if (is_newbie && (word == "join" || word == "leave")) {
    command.player.preferences.set_switch(kNewbie, word == "join");
    command.save_preferences(
        command.words().say(word == "join" ? "channel.joined"_msg : "channel.left"_msg,
                            {{"channel", command.words().verb(kNewbie)}}));
  } else if ((channel.empty() && word != "tag") ||
             (how == nullptr && !(word == "create" && (rest.empty() || is_private)))) {
    command.usage();
  } else if (command.lacks_account() ||
             ((word == "create" || word == "invite") && command.is_muted())) {
    return;
  } else if (how == nullptr) {
    if (is_fit_name(command, channel)) {
      change(command, channel, {},
             as_anyone([is_private](Roster& roster) { return roster.create(!is_private); }));
    }
  } else if (command.go_ahead(word == "delete", "channel.confirm_delete"_msg)) {
    change(command, channel, rest, *how);
  }
}

void Channels::change(const Command& command, std::string_view channel, std::string_view player,
                      RosterChange how) {
  if (command.is_too_often(changes_)) {
    return;
  }
  struct Outcome {
    world::HeroId other;
    std::map<world::HeroId, Memberships> memberships;
  };
  const auto outcome = std::make_shared<Outcome>();
  const auto write = [outcome, how = std::move(how), channel = std::string(channel),
                      player = std::string(player), id = command.player.id,
                      is_admin = command.player.role == Role::Admin](Store& store) -> Notice {
    const std::optional<Account> other = player.empty() ? Account() : store.find(player);
    if (!other) {
      return {"staff.no_account"_msg, {name_argument(player)}};
    }
    Database& database = store.database();
    Transaction transaction(database);
    Roster roster(database, channel, id, is_admin);
    std::vector<world::HeroId> concerned = roster.everyone();
    Notice done = how(roster, database, *other);
    concerned.insert(concerned.end(), {id, other->id});
    for (const world::HeroId one : concerned) {
      outcome->memberships[one] = Roster::memberships_of(database, one);
    }
    outcome->other = other->id;
    transaction.commit();
    return done;
  };
  const auto follow = [this, outcome, actor = command.player.id](const Notice& done) {
    for (auto& [id, memberships] : outcome->memberships) {
      const Player* one = players_.find(id);
      if (one == nullptr || memberships == memberships_of(id)) {
        continue;
      }
      remember(id, std::move(memberships));
      instances_.introduce(*one);
      panes_.refresh(id, kPane);
      for (const auto& [deed, news] : kNews) {
        if (done.is(deed) && id != actor && (id == outcome->other || !outcome->other)) {
          one->say(news, done.arguments);
        }
      }
    }
  };
  storage_.run<Notice>(write, follow, await_notice(command.session));
}

}  // namespace mud
