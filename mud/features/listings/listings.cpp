#include "mud/features/listings/listings.h"

#include <utility>

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/commands/party_admin.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/instances.h"
#include "mud/realm/message.h"
#include "mud/realm/panes.h"
#include "mud/realm/writing.h"
#include "mud/session/pager.h"
#include "world/save/codec.h"

namespace mud {

namespace {

constexpr std::string_view kPartiesPane = "Community.Parties";
constexpr FeatureSetting kListingsPerMinute{"limits.listings_per_minute", 5};
constexpr std::size_t kMostListings = 100;
constexpr int kLongestNote = 100;

struct SavedListing {
  std::string code;
  world::HeroId author;
  std::string note;
};

void fields(auto& f, SavedListing& x) { f("code", x.code)("author", x.author)("note", x.note); }

}  // namespace

std::vector<FeatureSetting> Listings::settings() { return {kListingsPerMinute}; }

Listings::Listings(Environment& env, const Access& access, Players& players, Instances& instances,
                   Parties& parties, Panes& panes, VerbTable& verbs)
    : env_(env),
      access_(access),
      players_(players),
      parties_(parties),
      limit_(env, kListingsPerMinute) {
  verbs.add({"party",
             {{"parties",
               {"lfg"},
               std::bind_front(&Listings::run, this),
               Verb::kOnline | Verb::kText | Verb::kYields}}});
  panes.add({kPartiesPane, std::bind_front(&Listings::send_pane, this),
             [this](const Player& /*any*/) { return changes_; }});
  // A client hears of these with its next output.
  instances.after_action.add([this](const Instance& /*game*/, const world::Action& action,
                                    const world::Touched& /*touched*/) {
    changes_ +=
        !by_code_.empty() && std::holds_alternative<world::action::SetParty>(action) ? 1U : 0U;
  });
  players.on_disconnected.add(
      [this](const Player& /*any*/) { changes_ += by_code_.empty() ? 0U : 1U; });
}

void Listings::each_shown(
    const Player& player,
    const std::function<void(const Party&, const std::string&)>& visit) const {
  const int most = env_.settings.party_size;
  for (const auto& [code, listing] : by_code_) {
    const Party* party = parties_.find(code);
    const Player* author = players_.find_connected(listing.author);
    if (party == nullptr || author == nullptr || author->party != party) {
      continue;
    }
    const bool is_open =
        (most == 0 || std::cmp_less(party->members.size(), most)) && player.sees(*author) &&
        !author->ignores(player) &&
        shows_own_words(access_, player.client->words(), author->account(), &player);
    if (is_open || party == player.party) {
      visit(*party, listing.note);
    }
  }
}

void Listings::note_change() {
  ++changes_;
  for (const auto& [name, player] : players_.connected()) {
    if (player->client->wants(kPartiesPane)) {
      player->client->refresh_panes();
    }
  }
}

void Listings::run(const Command& command) {
  std::string_view note = command.rest;
  const std::string word = command.take_keyword(note);
  const Party* party = command.player.party;
  if (word.empty()) {
    list(command);
  } else if (word == "open") {
    open(command, note);
  } else if (word != "close" || !note.empty()) {
    command.usage();
  } else if (party == nullptr || !by_code_.contains(party->code)) {
    command.say("parties.not_listed"_msg);
  } else if (leads(parties_, command)) {
    by_code_.erase(party->code);
    party->say("parties.closed"_msg);
    note_change();
  }
}

void Listings::list(const Command& command) const {
  const Catalogue& words = command.words();
  Text text;
  each_shown(command.player, [&](const Party& party, const std::string& note) {
    text.add_line(words.say("parties.entry"_msg, {{"code", Text::literal(party.code)},
                                                  {"leader", party.leader->shown_name()},
                                                  {"size", static_cast<int>(party.members.size())},
                                                  {"title", title_of(*party.instance->world)}}));
    text.add_line(note.empty() ? Text()
                               : words.say("parties.note"_msg, {{"text", PlayerText(note)}}));
  });
  page(command.session,
       words.say(text.empty() ? "parties.none"_msg : "parties.list"_msg, {{"list", text}}));
}

void Listings::open(const Command& command, std::string_view note) {
  const Player& player = command.player;
  if (command.is_muted() || command.is_too_long(note, kLongestNote) ||
      (player.party != nullptr && !leads(parties_, command)) || command.is_too_often(limit_)) {
    return;
  }
  std::erase_if(by_code_, [&](const auto& entry) {
    const Player* author = players_.find_connected(entry.second.author);
    return author == nullptr || author->party == nullptr || author->party->code != entry.first ||
           author->party == player.party;
  });
  if (by_code_.size() >= kMostListings) {
    command.say("parties.too_many"_msg);
    return;
  }
  const Party& party =
      player.party != nullptr ? *player.party : create_party(env_, parties_, command);
  by_code_[party.code] = {player.id, std::string(note)};
  party.say("parties.opened"_msg);
  note_change();
}

void Listings::send_pane(const Player& player) const {
  Message message(kPartiesPane);
  message.object().array("parties");
  each_shown(player, [&](const Party& party, const std::string& note) {
    message.object()
        .text("code", party.code)
        .text("leader", party.leader->name)
        .number("size", std::ssize(party.members));
    message.text("title", player.client->words().own(title_of(*party.instance->world)));
    message.text("note", note).flag("own", &party == player.party).end();
  });
  player.client->send(message.finish());
}

std::vector<world::RawJson> Listings::save() const {
  std::vector<world::RawJson> records;
  records.reserve(by_code_.size());
  for (const auto& [code, listing] : by_code_) {
    records.push_back({world::to_json(SavedListing{code, listing.author, listing.note})});
  }
  return records;
}

void Listings::restore(const std::vector<world::RawJson>& records) {
  for (const world::RawJson& record : records) {
    const auto saved = world::from_json<SavedListing>(record);
    by_code_[saved.code] = {saved.author, saved.note};
  }
}

}  // namespace mud
