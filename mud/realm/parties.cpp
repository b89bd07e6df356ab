#include "mud/realm/parties.h"

#include <algorithm>

#include "mud/base/environment.h"
#include "mud/realm/instances.h"
#include "mud/realm/players.h"
#include "mud/store/saved_games.h"
#include "mud/view/narration.h"
#include "world/play/checkpoints.h"
#include "world/play/split.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// Without the characters that are taken for one another: 0 O 1 I L.
constexpr std::string_view kCodeAlphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
constexpr int kCodeLength = 6;

Player* first_present(const Party& party) {
  const auto found = std::find_if(party.members.begin(), party.members.end(), [](Player* member) {
    return member->presence == world::Presence::Present;
  });
  return found == party.members.end() ? nullptr : *found;
}

}  // namespace

Text describe_mode(const Catalogue& words, world::PartyMode mode) {
  return words.say("party.mode"_msg, kPartyModes.at(static_cast<std::size_t>(mode)));
}

void Party::say(Key key, const Arguments& arguments, const Player* except) const {
  for (const Player* member : members) {
    if (member != except) {
      member->say(key, arguments);
    }
  }
}

bool Party::is_on_adventure() const { return !instance->world->is_shared(); }

world::PartyMode Party::mode() const {
  if (!is_on_adventure()) {
    return shared_mode;
  }
  return is_free && instance->world->allows_split ? world::PartyMode::Free : adventure_mode;
}

Parties::Parties(Environment& env, Players& players, Instances& instances)
    : env_(env), players_(players), instances_(instances) {
  instances.on_ended.add([this](Party& party) { go_home(party); });
}

Party* Parties::find(std::string_view code) const {
  const auto found = by_code_.find(world::fold(code));
  return found == by_code_.end() ? nullptr : found->second.get();
}

std::string Parties::new_code() const {
  std::string code;
  while (code.empty() || find(code) != nullptr) {
    code.clear();
    for (std::uint64_t bits = env_.random(); code.size() < kCodeLength;
         bits /= kCodeAlphabet.size()) {
      code += kCodeAlphabet[bits % kCodeAlphabet.size()];
    }
  }
  return code;
}

Party& Parties::create(Player& leader) {
  const std::string code = new_code();
  auto& party = by_code_[world::fold(code)];
  party = std::make_unique<Party>(
      Party{world::PartyId::of(code), code, {&leader}, &leader, leader.instance});
  leader.party = party.get();
  tell_game(*party);
  return *party;
}

void Parties::restore(const SavedParty& saved, Instance& instance) {
  const std::string code = find(saved.code) == nullptr ? saved.code : new_code();
  auto& party = by_code_[world::fold(code)];
  party = std::make_unique<Party>(
      Party{saved.id, code, {}, nullptr, &instance, saved.adventure_mode, saved.shared_mode});
  const world::Party& told = instance.game.parties.at(saved.id);
  for (const world::HeroId id : told.members) {
    if (Player* member = players_.find(id); member != nullptr && member->instance == &instance) {
      member->party = party.get();
      party->members.push_back(member);
      party->leader = party->leader == nullptr || id == told.leader ? member : party->leader;
      party->owner = id == told.owner ? member : party->owner;
    }
  }
  party->is_free = party->is_on_adventure() && told.mode == world::PartyMode::Free;
  instance.party = party->is_on_adventure() ? party.get() : nullptr;
  if (party->members.empty()) {
    leave_instance(*party);
    discard(*party);
  } else {
    tell_game(*party);
  }
}

void Parties::discard(const Party& party) { by_code_.erase(world::fold(party.code)); }

void Parties::change_code(Party& party) {
  const std::string code = new_code();
  auto entry = by_code_.extract(world::fold(party.code));
  party.code = code;
  entry.key() = world::fold(code);
  by_code_.insert(std::move(entry));
  tell_game(party);  // So that the new code is saved.
}

void Parties::add(Party& party, Player& player) {
  if (player.party != nullptr) {
    remove(player);
  }
  party.say("party.joined.other"_msg, {{"name", player.shown_name()}});
  player.say("party.joined.you"_msg, {{"leader", party.leader->shown_name()}});
  party.members.push_back(&player);
  player.party = &party;
  if (player.instance != party.instance) {
    instances_.travel({&player}, *party.instance);
  }
  tell_game(party);
  review_leader(party);
}

void Parties::remove(Player& player) {
  Party& party = *std::exchange(player.party, nullptr);
  std::erase(party.members, &player);
  party.owner = party.owner == &player ? nullptr : party.owner;
  if (party.members.empty()) {
    leave_instance(party);
    discard(party);
    return;
  }
  party.say("party.left.other"_msg, {{"name", player.shown_name()}});
  if (party.leader == &player) {
    Player* present = first_present(party);
    set_leader(party, present != nullptr ? *present : *party.members.front());
  } else {
    tell_game(party);
  }
}

void Parties::send_home(Player& player) {
  // Out of the game first: in an adventure, whoever is in the room is the party.
  if (player.instance != &instances_.start()) {
    instances_.travel({&player}, instances_.start());
  }
  if (player.party != nullptr) {
    remove(player);
  }
}

void Parties::kick(Party& party, Player& member) {
  const Text told = instances_.reader(member).words.say("party.kicked"_msg,
                                                        {{"leader", party.leader->shown_name()}});
  if (member.client == nullptr) {
    players_.login_notices[member.id] = told;
  }
  member.show(told);
  party.say("party.kicks"_msg, {{"name", member.shown_name()}}, &member);
  party.is_on_adventure() ? send_home(member) : remove(member);
  change_code(party);
  announce_code(party);
}

void Parties::leave_instance(Party& party) {
  Instance& instance = *party.instance;
  const world::Progress& progress = instance.game.progress;
  if (!party.is_on_adventure()) {
    instances_.apply(instance, world::action::SetParty{party.id, {}});
  } else if (progress.parked.empty() || progress.outcome != world::Outcome::Undecided) {
    instances_.close(instance);
  } else {
    Instances::set_down(instance);
  }
}

void Parties::move(Party& party, Instance& to) {
  leave_instance(party);
  party.instance = &to;
  if (party.is_on_adventure()) {
    to.party = &party;
    to.last_logout = env_.clock.now();
  }
  instances_.travel(party.members, to);
  // An adventure that was parked with its party split goes on that way.
  party.is_free = is_split(to.state());
  if (party.is_free) {
    announce_mode(party, party.mode());
  }
  tell_game(party);
}

void Parties::go_home(Party& party) {
  for (const Player* member : party.members) {
    if (member->client == nullptr) {
      const Reader reader = instances_.reader(*member);
      players_.login_notices[member->id] =
          reader.words.say("login.missed"_msg, {{"title", title_of(reader.state.world)}})
              .add_line(narrate(reader, world::event::Ended{reader.state.game.progress.outcome}));
    }
  }
  party.say("party.returned"_msg, {{"title", title_of(*instances_.start().world)}});
  Instance& adventure = *party.instance;
  if (way_back(adventure.game) != nullptr) {
    instances_.apply(adventure, world::action::Rewind{});
  }
  move(party, instances_.start());
  on_home.notify(party, adventure, false);
}

void Parties::park(Party& party) {
  Instance& adventure = *party.instance;
  instances_.apply(adventure, world::action::Park{});
  move(party, instances_.start());
  on_home.notify(party, adventure, true);
}

void Parties::set_mode(Party& party, world::PartyMode mode) {
  if (!party.is_on_adventure()) {
    party.shared_mode = mode;
  }
  if (mode != world::PartyMode::Free) {
    party.adventure_mode = mode;
  }
  party.is_free = party.is_on_adventure() && mode == world::PartyMode::Free;
  tell_game(party);
}

void Parties::gather(Party& party) {
  if (party.is_free) {
    announce_mode(party, party.adventure_mode);
    set_mode(party, party.adventure_mode);
  }
  instances_.act(*party.leader, world::order::Gather{});
}

void Parties::set_leader(Party& party, Player& leader) {
  party.leader = &leader;
  party.owner = party.owner == &leader ? nullptr : party.owner;
  leader.say("party.leads.you"_msg);
  party.say("party.leads.other"_msg, {{"name", leader.shown_name()}}, &leader);
  tell_game(party);
}

void Parties::stand_in(Party& party, Player& member) {
  party.owner = party.owner != nullptr ? party.owner : party.leader;
  set_leader(party, member);
}

void Parties::review_leader(Party& party) {
  if (party.owner != nullptr && party.owner->presence == world::Presence::Present) {
    set_leader(party, *party.owner);
  }
  // Where all walk freely, a leader who is only waiting for friends is holding nobody up.
  const bool harmless =
      party.leader->presence == world::Presence::Away && party.mode() == world::PartyMode::Free;
  if (!is_waited_for(party.leader->presence) && !harmless) {
    if (Player* present = first_present(party)) {
      stand_in(party, *present);
    }
  }
}

void Parties::announce_mode(const Party& party, world::PartyMode mode) {
  for (const Player* member : party.members) {
    if (member->client != nullptr) {
      member->show(describe_mode(member->client->words(), mode));
    }
  }
}

void Parties::announce_presence(const Player& player) {
  const Key absence =
      player.presence == world::Presence::Away ? "presence.away"_msg : "presence.gone"_msg;
  player.party->say(player.presence == world::Presence::Present ? "presence.back"_msg : absence,
                    {{"name", player.shown_name()}}, &player);
}

void Parties::tell_game(const Party& party) {
  world::Party told{{},
                    party.leader->id,
                    party.mode(),
                    party.owner != nullptr ? party.owner->id : world::HeroId()};
  for (const Player* member : party.members) {
    told.members.push_back(member->id);
  }
  instances_.apply(*party.instance, world::action::SetParty{party.id, std::move(told)});
}

bool is_offered(const Player& player, const world::World& world) {
  const auto builds = [](const Player* one) { return one->role != Role::Player; };
  return !world.draft || builds(&player) ||
         (player.party != nullptr &&
          std::any_of(player.party->members.begin(), player.party->members.end(), builds));
}

void show_party_code(const Environment& env, const Player& player) {
  const std::string& code = player.party->code;
  player.say("party.code"_msg, {{"code", Text::literal(code)}});
  if (!env.web_url.empty()) {
    player.say("party.link"_msg, {{"link", Text::literal(env.web_url + "/join/" + code)}});
  }
}

void Parties::announce_code(const Party& party) const {
  for (const Player* member : party.members) {
    show_party_code(env_, *member);
  }
}

}  // namespace mud
