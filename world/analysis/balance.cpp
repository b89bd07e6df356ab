#include "world/analysis/balance.h"

#include <algorithm>

#include "world/play/advancement.h"
#include "world/play/apply.h"
#include "world/play/attributes.h"
#include "world/play/creatures.h"
#include "world/play/fight.h"

namespace world {

namespace {

/// A fight that lasts longer than this counts as lost.
constexpr int kMostWaits = 2000;

std::vector<Creature> foes_in(const State& state, RoomId room) {
  std::vector<Creature> foes = state.creatures_in(room);
  std::erase_if(foes, [&](Creature one) { return state.world.kind(one).peaceful; });
  return foes;
}

/// A game with the heroes, healthy and equipped, in the room with their foes.
Game set_scene(const World& world, const Encounter& encounter, const std::vector<ClassId>& party) {
  const RoomId room = encounter.room ? encounter.room : world.start;
  Game game(0);
  game.progress.is_untimed = true;
  Change change(world, game);
  for (std::size_t i = 0; i < party.size(); ++i) {
    const HeroId id{i + 1};
    change.place(id, room);
    Hero& hero = change.heroes.edit(id);
    hero.hero_class = party[i];
    hero.automatic = true;
    hero.party = {1};
    change.parties.edit(hero.party).members.push_back(id);
    hero.experience = encounter.level > 1
                          ? world.experience.at(static_cast<std::size_t>(encounter.level) - 2)
                          : 0;
    if (const std::vector<SkillId>* skills = declared(encounter.skills, party[i])) {
      hero.learnt = *skills;
    }
    if (const std::vector<ItemId>* gear = declared(encounter.gear, party[i])) {
      give_kit(change, id, {*gear});
    } else {
      give_kit(change, id, world.kit);
      give_kit(change, id, party[i] ? world.classes.at(party[i]).kit : Kit());
    }
  }
  for (const Creature& placed :
       encounter.creatures.empty() ? std::vector<Creature>() : change.creatures_in(room)) {
    remove_creature(change, room, placed);
  }
  for (const CreatureId kind : encounter.creatures) {
    spawn_creature(change, room, kind);
  }
  static_cast<void>(change.commit());
  return game;
}

/// All the foes attack at once, awake.
void begin_fight(const World& world, Game& game, RoomId room) {
  {
    Change change(world, game);
    attack_hero(change, {1}, foes_in(change, room));
    static_cast<void>(change.commit());
  }
  apply(world, game, action::Act{{1}, order::SetTactics{true, 0}});
}

struct Result {
  bool won = false;
  int rounds = 0;
  double health = 0;
};

Result play_out(const World& world, Game& game, RoomId room, std::size_t heroes) {
  const State state{world, game};
  std::vector<int> health;
  std::int64_t most = 0;
  for (std::size_t i = 1; i <= heroes; ++i) {
    health.push_back(state.health({i}));
    most += health.back();
  }
  Result result;
  bool routed = false;
  // Track hp from the events, because the last blow can bring a level, which heals.
  const auto follow = [&](const Thing& who, int now) {
    if (const auto* id = std::get_if<HeroId>(&who)) {
      health[id->value - 1] = now;
    }
  };
  begin_fight(world, game, room);
  for (std::size_t i = 1; i <= heroes; ++i) {
    health[i - 1] = state.health({i});
    routed = routed || state.hero({i}).room != room;
  }
  for (int waits = 0;
       waits < kMostWaits && state.room(room).fight && game.progress.outcome == Outcome::Undecided;
       ++waits) {
    result.rounds = state.room(room).fight->round;
    for (const Event& event :
         apply(world, game, action::TimeUp{room, state.room(room).fight->turn})) {
      if (const auto* blow = std::get_if<event::Struck>(&event.what);
          blow != nullptr && blow->damage > 0) {
        follow(blow->target, blow->health_left);
      } else if (const auto* healed = std::get_if<event::Healed>(&event.what);
                 healed != nullptr && !healed->mana) {
        follow(healed->who, healed->now);
      } else if (const auto* round = std::get_if<event::RoundBegan>(&event.what)) {
        result.rounds = round->round;
      }
      routed = routed || std::holds_alternative<event::Woke>(event.what);
    }
  }
  result.rounds = std::max(result.rounds, 1);
  result.won =
      game.progress.outcome == Outcome::Victory ||
      (game.progress.outcome == Outcome::Undecided && !routed && foes_in(state, room).empty());
  for (const int left : health) {
    result.health += static_cast<double>(left) / static_cast<double>(most);
  }
  result.health = std::min(1.0, result.health);
  return result;
}

}  // namespace

std::vector<Encounter> encounters_of(const World& world) {
  std::vector<Encounter> found = world.encounters;
  const Game untouched(0);
  for (const RoomId id : found.empty() ? world.room_order : std::vector<RoomId>()) {
    if (!foes_in({world, untouched}, id).empty()) {
      found.push_back({.key = world.room(id).key, .room = id});
    }
  }
  return found;
}

std::vector<std::vector<ClassId>> parties_of(const World& world) {
  std::vector<std::vector<ClassId>> parties;
  for (const ClassId id : world.classes.empty() ? std::vector<ClassId>(1) : world.class_order) {
    for (std::size_t size = 1; size <= 3; ++size) {
      parties.emplace_back(size, id);
    }
  }
  if (world.classes.size() > 1) {
    parties.push_back(world.class_order);
  }
  return parties;
}

Balance simulate(const World& world, const Encounter& encounter, const std::vector<ClassId>& party,
                 int runs, std::uint64_t seed) {
  const Game scene = set_scene(world, encounter, party);
  Balance balance{party, runs};
  Dice seeds{seed};
  for (int run = 0; run < runs; ++run) {
    Game game = scene;
    game.progress.dice.state = seeds.next();
    const Result result = play_out(world, game, scene.heroes.begin()->second.room, party.size());
    balance.wins += result.won ? 1 : 0;
    balance.rounds += static_cast<double>(result.rounds) / runs;
    balance.health += result.won ? result.health : 0;
  }
  balance.health /= std::max(1, balance.wins);
  return balance;
}

}  // namespace world
