#include "mud/host/findings.h"

#include <algorithm>
#include <tuple>

#include "mud/host/phrasing.h"
#include "mud/host/solo.h"

namespace mud {

namespace {

class SilentLink final : public net::Link {
 public:
  void send(std::string_view /*lines*/) override {}
  void prompt(std::string_view /*text*/, bool /*secret*/) override {}
  void close() override {}
  [[nodiscard]] const net::Terminal& terminal() const override { return terminal_; }
  [[nodiscard]] const std::string& address() const override { return address_; }

 private:
  net::Terminal terminal_;
  std::string address_;
};

/// A game that is typed into.
struct TypedGame {
  TypedGame(const std::shared_ptr<const world::World>& world, const Library& library,
            std::uint64_t seed)
      : solo(library, world, link, {.seed = seed}) {}

  void type(const std::string& line) {
    solo.type({net::Input::Kind::Line, line});
    solo.server.sessions.end_turn();
  }

  SilentLink link;
  Solo solo;
};

/// Where some commands lead.
struct Playthrough {
  bool wins = false;
  std::vector<world::RoomId> rooms;
};

Playthrough play_through(const std::shared_ptr<const world::World>& world, const Library& library,
                         std::uint64_t seed, const std::vector<std::string>& commands) {
  TypedGame game(world, library, seed);
  const world::Progress& progress = game.solo.instance->game.progress;
  std::vector<world::RoomId> rooms{progress.scene};
  game.solo.server.instances.on_event.add([&](const Instance& /*game*/, const world::Event& event) {
    if (const auto* moved = std::get_if<world::event::Moved>(&event.what)) {
      rooms.push_back(moved->to);
    } else if (const auto* sent = std::get_if<world::event::Transported>(&event.what)) {
      rooms.push_back(sent->to);
    }
  });
  for (auto line = commands.begin();
       line != commands.end() && !game.solo.is_over() && game.solo.session->player() != nullptr;
       ++line) {
    game.type(*line);
  }
  return {progress.outcome == world::Outcome::Victory, rooms};
}

/// For each step, the first line that changes the game just as the step's order does. None if some
/// step has no such line.
std::optional<std::vector<std::string>> to_commands(
    const std::shared_ptr<const world::World>& world, const Library& library, std::uint64_t seed,
    const world::Route& route) {
  const world::Relevance relevance(*world);
  const auto summary = [&](const world::Game& game) {
    std::vector<std::uint64_t> facts = facts_of({*world, game}, relevance);
    std::sort(facts.begin(), facts.end());
    return std::tuple(facts, game.heroes.at(world::kLoneHero).room, game.progress.dice.state);
  };
  TypedGame typed_game(world, library, seed);
  world::Game& game = typed_game.solo.instance->game;
  std::vector<std::string> commands;
  for (const world::Label label : route) {
    const std::optional<world::Order> order = order_labelled({*world, game}, relevance, label);
    if (!order) {
      return std::nullopt;
    }
    const world::Game before = game;
    world::Game expected = game;
    give_order(*world, expected, *order);
    const std::vector<std::string> lines = phrasings({*world, before}, *order);
    const auto line = std::find_if(lines.begin(), lines.end(), [&](const std::string& one) {
      game = before;
      typed_game.type(one);
      return summary(game) == summary(expected);
    });
    if (line == lines.end()) {
      return std::nullopt;
    }
    commands.push_back(*line);
  }
  return commands;
}

}  // namespace

Findings investigate(const std::shared_ptr<const world::World>& world, const Library& library,
                     const world::Budget& budget) {
  const auto own_seed = static_cast<std::uint64_t>(world->walkthrough_seed);
  if (const Playthrough own = world->walkthrough.empty()
                                  ? Playthrough()
                                  : play_through(world, library, own_seed, world->walkthrough);
      own.wins) {
    return {.verdict = world::Verdict::Winnable,
            .walkthrough = world->walkthrough,
            .seed = own_seed,
            .dice_matter = true,
            .own_walkthrough_won = true,
            .rooms = own.rooms};
  }
  const world::Solution solution = solve(*world, budget);
  Findings findings{.verdict = solution.verdict,
                    .reason = solution.reason,
                    .seed = solution.seed,
                    .dice_matter = solution.dice_matter,
                    .own_walkthrough_lost = !world->walkthrough.empty(),
                    .complete = solution.complete,
                    .needs_party = solution.needs_party};
  if (solution.verdict == world::Verdict::Winnable) {
    const auto commands = to_commands(world, library, solution.seed, solution.walkthrough);
    const Playthrough played =
        commands ? play_through(world, library, solution.seed, *commands) : Playthrough();
    if (!commands || !played.wins) {
      return {.reason =
                  "the rules allow a win, but no commands were found that play it; are two things "
                  "named alike, or an action named like a verb?"};
    }
    findings.walkthrough = *commands;
    findings.rooms = played.rooms;
  }
  for (const world::DeadEnd& dead_end : solution.dead_ends) {
    if (const auto commands = to_commands(world, library, dead_end.seed, dead_end.route)) {
      findings.dead_ends.push_back({*commands, dead_end.seed, dead_end.reason,
                                    play_through(world, library, dead_end.seed, *commands).rooms});
    }
  }
  return findings;
}

}  // namespace mud
