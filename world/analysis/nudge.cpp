#include "world/analysis/nudge.h"

#include <algorithm>
#include <deque>

#include "world/analysis/planner.h"
#include "world/analysis/planning/prover.h"
#include "world/analysis/upkeep.h"
#include "world/analysis/workbench.h"
#include "world/play/attributes.h"
#include "world/play/sequences.h"
#include "world/play/split.h"

namespace world {
namespace {

// In the units of planning::Machine::work.
constexpr std::size_t kWorkOfANudge = 500'000;
constexpr int kRoundsOfANudge = 5;
constexpr int kLongestPause = 3600;

/// Makes it a game like the solver's own, in which all are present and nothing waits for a clock.
void take_over(const World& world, Game& game) {
  for (int second = 0;
       second < kLongestPause && has_pause(game) && game.progress.outcome == Outcome::Undecided;
       ++second) {
    apply(world, game, action::Tick{});
  }
  game.progress.is_untimed = true;
  for (const HeroId id : players_of(game)) {
    game.heroes.at(id).vote.reset();
    play(world, game, {id, order::SetTactics{}});
    play(world, game, {id, order::SetPresence{}});
    if (needs_class({world, game}, id)) {
      play(world, game, {id, order::ChooseClass{world.class_order.front()}});
    }
  }
}

/// As when a hand has to be freed.
bool is_a_drop(const Act& act) {
  const auto* turn = std::get_if<TurnAction>(&act.order);
  return turn != nullptr && std::holds_alternative<turn_action::Drop>(*turn);
}

/// The first thing in a plan that a player would not do unbidden.
Nudge first_step(const Planner& planner, Game game) {
  const Expedition& expedition = planner.expedition();
  const bool is_fighting = next_blow({expedition.world, game}).has_value();
  bool has_acted = false;
  Nudge nudge{.kind = Nudge::Kind::Step, .must_fight = is_fighting};
  for (const auto& [acts, deed] : planner.outings_made()) {
    for (std::size_t at = 0; at < acts.size(); ++at) {
      const State state{expedition.world, game};
      const Act& act = acts[at];
      const auto* go = std::get_if<order::Go>(&act.order);
      const planning::Topic topic = topics_of(state, act).first;
      const bool is_deed = at == deed || expedition.guide.leaps.contains(topic) ||
                           expedition.guide.switches.contains(topic) || is_a_drop(act);
      if (go != nullptr || is_deed) {
        nudge.hero = act.hero;
      }
      if (go == nullptr && is_deed) {
        nudge.room = state.hero(act.hero).room;
        nudge.order = act.order;
        nudge.must_fight = is_fighting && has_acted;
        nudge.topic = topic;
        return nudge;
      }
      if (go != nullptr) {
        nudge.walk.push_back(go->direction);
      }
      play(expedition.world, game, act);
      has_acted = true;
    }
    if (!nudge.walk.empty()) {
      nudge.room = game.heroes.at(nudge.hero).room;
      return nudge;
    }
  }
  const Acts all = planner.acts();
  return all.empty() ? Nudge()
                     : Nudge{nudge.kind,
                             all.front().hero,
                             {},
                             game.heroes.at(all.front().hero).room,
                             all.front().order};
}

class Adviser {
 public:
  Adviser(const World& world, Game game, planning::Topic course)
      : bench_(world), asked_(std::move(game)), course_(course) {}

  Nudge advise() {
    planning::Prover prover(guide_.graph, guide_.reader.read(asked_), false);
    if (!prover.reason()) {
      add_planners(bench_.world);
    }
    for (int round = 0; round < kRoundsOfANudge && !prover.reason(); ++round) {
      const std::size_t work = kWorkOfANudge << static_cast<unsigned>(round);
      if (round == 1 && !bench_.world.encounters.empty()) {
        add_walkover();
      }
      for (Try& plan : plans_) {
        plan.planner.advance(work / plans_.size() * (plan.must_split && round < 2 ? 0 : 1));
        if (plan.planner.has_won()) {
          Nudge nudge = first_step(plan.planner, plan.start);
          nudge.must_split = plan.must_split;
          return nudge;
        }
      }
      prover.suspect(plans_.front().planner.suspects());
      prover.advance(work / 4);
    }
    return prover.reason() ? Nudge{is_lost_for_all(prover.culprits()) ? Nudge::Kind::Lost
                                                                      : Nudge::Kind::LostAsTheyAre}
                           : Nudge();
  }

 private:
  struct Try {
    Planner planner;
    Game start;
    bool must_split = false;
  };

  void add_plan(const World& world, const Game& start, bool must_split) {
    for (const bool is_thrifty : {false, true}) {
      if (!is_thrifty || !guide_.fuels.empty()) {
        plans_.push_back(
            {Planner({world, guide_, bench_.relevance, is_thrifty}, start), start, must_split});
        plans_.back().planner.prefer(course_);
      }
    }
  }

  /// A party that keeps together is told to split only if it has to.
  void add_planners(const World& world) {
    Game start = asked_;
    take_over(world, start);
    const bool was_free =
        heroes_.size() > 1 && State{world, start}.party_mode(heroes_.front()) == PartyMode::Free;
    stop_voting(world, start);
    if (heroes_.size() > 1 && !was_free && world.allows_split) {
      Game together = start;
      together.parties.begin()->second.mode = PartyMode::Leader;
      add_plan(world, together, false);
    }
    if (heroes_.size() == 1 && !start.parties.empty()) {
      start.parties.begin()->second.leader = heroes_.front();
    }
    add_plan(world, start, heroes_.size() > 1 && !was_free && world.allows_split);
  }

  void add_walkover() {
    std::vector<ClassId> classes;
    for (const HeroId id : heroes_) {
      const ClassId chosen = asked_.heroes.at(id).hero_class;
      classes.push_back(bench_.world.classes.contains(chosen) ? chosen : ClassId());
    }
    walkover_ = with_fights_won(bench_.world, classes);
    if (!walkover_.encounters.empty()) {
      // Other fights are to be got round, if they can, but these are the story.
      plans_.clear();
      add_planners(*walkover_.world);
    }
  }

  bool is_lost_for_all(const planning::Suspects& culprits) {
    const Guide& guide = bench_.guide(2);
    planning::Prover prover(guide.graph, guide.reader.read(asked_), true);
    prover.suspect({}, culprits);
    prover.advance(kWorkOfANudge << 3U);
    return prover.reason().has_value();
  }

  Workbench bench_;
  Game asked_;
  planning::Topic course_;
  std::vector<HeroId> heroes_ = players_of(asked_);
  const Guide& guide_ = bench_.guide(heroes_.size());
  Walkover walkover_;
  std::deque<Try> plans_;
};

}  // namespace

Nudge nudge_for(const World& world, Game game, const Nudge& last) {
  return world.is_shared() || !world.win || players_of(game).empty()
             ? Nudge()
             : Adviser(world, std::move(game), last.topic).advise();
}

}  // namespace world
