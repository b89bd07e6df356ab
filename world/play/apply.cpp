#include "world/play/apply.h"

#include "world/play/advancement.h"
#include "world/play/attributes.h"
#include "world/play/audience.h"
#include "world/play/bank.h"
#include "world/play/builder_actions.h"
#include "world/play/catch_up.h"
#include "world/play/change.h"
#include "world/play/checkpoints.h"
#include "world/play/dialogue.h"
#include "world/play/drafts.h"
#include "world/play/ending.h"
#include "world/play/fight.h"
#include "world/play/handling.h"
#include "world/play/hints.h"
#include "world/play/items.h"
#include "world/play/kits.h"
#include "world/play/movement.h"
#include "world/play/own_state.h"
#include "world/play/pets.h"
#include "world/play/quests.h"
#include "world/play/reconcile.h"
#include "world/play/repairs.h"
#include "world/play/roster.h"
#include "world/play/sight.h"
#include "world/play/split.h"
#include "world/play/standing.h"
#include "world/play/stored_heroes.h"
#include "world/play/time.h"
#include "world/play/timers.h"
#include "world/play/trade.h"
#include "world/play/triggers.h"
#include "world/play/turn_actions.h"
#include "world/play/turns.h"

namespace world {
namespace {

struct RunOrder {
  Change& change;
  HeroId hero;

  /// If the hero has yet to choose a class, prompts for one and returns false.
  [[nodiscard]] bool is_ready() const {
    if (needs_class(change, hero)) {
      change.tell({hero}, event::ClassAsked{});
    }
    return !needs_class(change, hero);
  }

  void operator()(const TurnAction& turn_action) const {
    if (is_ready()) {
      attempt(change, hero, turn_action);
    }
  }
  void operator()(order::ChooseClass order) const { choose_class(change, hero, order.id); }
  void operator()(order::Learn order) const { learn(change, hero, order.skill); }
  void operator()(order::Talk order) const {
    if (is_ready()) {
      talk(change, hero, order.with);
    }
  }
  void operator()(order::Answer order) const { answer(change, hero, order.number); }
  void operator()(const order::Say& order) const { say(change, hero, {order.phrase, order.said}); }
  void operator()(const order::TellPet& order) const { tell_pet(change, hero, order); }
  void operator()(const order::Buy& order) const {
    if (is_ready()) {
      buy(change, hero, order);
    }
  }
  void operator()(const order::Sell& order) const { sell(change, hero, order); }
  void operator()(const BuilderAction& builder_action) const {
    run_builder_action(change, hero, builder_action);
  }
  void operator()(const order::Go& go) const {
    if (is_ready()) {
      walk_or_vote(change, hero, go);
    }
  }
  void operator()(order::Recall /*recall*/) const { recall(change, hero); }
  void operator()(order::Gather /*order*/) const { gather(change, hero); }
  void operator()(order::CatchUp /*order*/) const { catch_up(change, hero); }
  void operator()(order::Follow order) const { follow(change, hero, order.leader); }
  void operator()(const order::Examine& order) const { examine(change, hero, order); }
  void operator()(order::Hint hint) const {
    hint.by_solver ? count_hint(change, hero) : give_hint(change, hero);
  }
  void operator()(const order::Bank& order) const { use_bank(change, hero, order); }
  void operator()(const order::Credit& order) const { credit_wins(change, hero, order.wins); }
  void operator()(order::Rest /*rest*/) const { rest(change, hero); }
  void operator()(order::Stand /*stand*/) const { stand(change, hero); }
  void operator()(order::SetPresence order) const { set_presence(change, hero, order.presence); }
  void operator()(order::Leave order) const { leave(change, hero, order.for_good); }
  void operator()(order::SetTactics order) const {
    Hero& edited = change.heroes.edit(hero);
    edited.automatic = order.automatic;
    edited.wimpy = order.wimpy;
  }
};

/// No script may keep a player from leaving, or a builder from mending things.
bool is_undoable(const Order& order) {
  return !std::holds_alternative<order::Leave>(order) &&
         !std::holds_alternative<order::SetPresence>(order) &&
         !std::holds_alternative<order::Credit>(order) &&
         !std::holds_alternative<order::CatchUp>(order) &&
         !std::holds_alternative<BuilderAction>(order);
}

/// Whether a hero who lies helpless is refused it.
bool takes_strength(const Order& order) {
  return is_undoable(order) && !std::holds_alternative<order::Hint>(order) &&
         !std::holds_alternative<order::Gather>(order) &&
         !std::holds_alternative<order::SetTactics>(order) &&
         !std::holds_alternative<order::Examine>(order) &&
         !std::holds_alternative<order::Say>(order) &&
         !std::holds_alternative<order::ChooseClass>(order) &&
         !std::holds_alternative<order::Learn>(order);
}

struct Apply {
  Change& change;

  void operator()(const action::Enter& action) const { enter(change, action); }
  void operator()(action::SetDate action) const { set_date(change, action.date); }
  void operator()(const action::SetParty& action) const { set_party(change, action); }
  void operator()(action::TimeUp action) const { end_wait(change, action); }
  void operator()(action::Reconcile /*action*/) const { reconcile(change); }
  void operator()(action::Reopen /*action*/) const { reopen(change); }
  void operator()(action::CloseVote action) const { close_vote(change, action); }
  void operator()(action::Park /*action*/) const { park(change); }
  void operator()(action::Rewind /*action*/) const { rewind(change); }
  void operator()(const action::Unload& action) const { unload_heroes(change, action.heroes); }
  void operator()(const action::Load& action) const { load_hero(change, action); }
  void operator()(const action::Repair& action) const { repair(change, action); }
  void operator()(action::Tick /*tick*/) const { tick(change); }
  void operator()(const action::Act& action) const {
    if (change.is_playing(action.hero)) {
      if (change.fight_of(action.hero) != nullptr) {
        change.fights_to_advance.insert(change.hero(action.hero).room);
      }
      if (is_helpless(change, action.hero) && takes_strength(action.order)) {
        change.refuse(action.hero, Refusal::Down);
        return;
      }
      const auto run = [&] { std::visit(RunOrder{change, action.hero}, action.order); };
      is_undoable(action.order) ? static_cast<void>(change.undoable(run)) : run();
      if (!std::holds_alternative<order::SetPresence>(action.order)) {
        recount_missing(change, action.hero);
      }
    } else if (const auto* order = std::get_if<order::Leave>(&action.order)) {
      if (order->for_good && change.game.heroes.contains(action.hero)) {
        forget(change, action.hero);
      }
    }
  }
};

/// Finishes an action: advances the fights it affected, then updates the quests, revival, debts,
/// achievements and seen rooms of the heroes it changed.
void settle(Change& change, const Action& action) {
  const auto* act = std::get_if<action::Act>(&action);
  const HeroId actor = act != nullptr ? act->hero : HeroId();
  std::set<HeroId> concerned{actor};
  // A player who is coming back is not yet being shown anything.
  const bool is_unseen = act != nullptr && std::holds_alternative<order::SetPresence>(act->order);
  int reviews = 0;
  do {
    while (!change.fights_to_advance.empty()) {
      play_turns(change,
                 change.fights_to_advance.extract(change.fights_to_advance.begin()).value());
    }
    for (const auto& [id, before] : change.heroes.before()) {
      concerned.insert(id);
    }
    for (const HeroId id : concerned) {
      if (change.is_playing(id)) {
        review_quests(change, id);
        revive_if_down(change, id);
        repay_debt(change, id);
      }
      if (change.is_playing(id) && !is_unseen) {
        review_achievements(change, id);
      }
    }
    review_quests_apart(change);
    finish_leaving_drafts(change);
  } while ((++reviews <= kDeepestTriggers && review_occupancy(change, actor)) ||
           !change.fights_to_advance.empty());

  review_split(change);
  tidy_floors(change);
  forget_destroyed(change);
  mark_draft_rooms(change);

  const bool view_may_differ = !change.heroes.before().empty() || !change.doors.before().empty() ||
                               !change.statuses.before().empty();
  for (const HeroId id : concerned) {
    if (view_may_differ && change.is_playing(id)) {
      remember_sight(change, id);
    }
  }
}

void note_touched(const Change& change, Touched& touched) {
  const auto note = [&](const auto& journal, auto& ids) {
    for (const auto& [id, before] : journal.before()) {
      ids.insert(id);
      touched.any = true;
    }
  };
  touched.used_dice = touched.used_dice || change.used_dice;
  note(change.heroes, touched.heroes);
  note(change.rooms, touched.rooms);
  note(change.parties, touched.parties);
  note(change.containers, touched.containers);
  note(change.stories, touched.stories);
  note(change.outlines, touched.outlines);
  note(change.own, touched.own);
  note(change.checkpoints, touched.checkpoints);
  touched.any = touched.any || !change.doors.before().empty() || !change.items.before().empty() ||
                !change.statuses.before().empty() || !change.counters.before().empty() ||
                !change.renames.before().empty();
}

}  // namespace

void Touched::add(const Touched& more) {
  any = any || more.any;
  heroes.insert(more.heroes.begin(), more.heroes.end());
  rooms.insert(more.rooms.begin(), more.rooms.end());
  parties.insert(more.parties.begin(), more.parties.end());
  containers.insert(more.containers.begin(), more.containers.end());
  stories.insert(more.stories.begin(), more.stories.end());
  outlines.insert(more.outlines.begin(), more.outlines.end());
  own.insert(more.own.begin(), more.own.end());
  checkpoints.insert(more.checkpoints.begin(), more.checkpoints.end());
}

std::vector<Event> apply(const World& world, Game& game, const Action& action, Touched* touched,
                         const SceneObserver& scene_observer, const PlayGate& play_gate) {
  if (game.progress.outcome != Outcome::Undecided &&
      !std::holds_alternative<action::Rewind>(action)) {
    return {};
  }
  Change change(world, game);
  change.scene_observer = &scene_observer;
  change.play_gate = &play_gate;
  std::visit(Apply{change}, action);
  settle(change, action);
  if (check_ending(change)) {
    change.tell(everyone(change), event::Ended{game.progress.outcome});
  } else {
    keep_checkpoint(change);
  }
  if (touched != nullptr) {
    note_touched(change, *touched);
  }
  return change.commit();
}

}  // namespace world
