#include "world/play/apply.h"

#include "world/play/change.h"
#include "world/play/deeds.h"
#include "world/play/ending.h"
#include "world/play/handling.h"
#include "world/play/meddling.h"
#include "world/play/movement.h"
#include "world/play/reconcile.h"
#include "world/play/roster.h"
#include "world/play/time.h"
#include "world/play/turns.h"

namespace world {
namespace {

struct Obey {
  Change& change;
  HeroId hero;

  void operator()(const Deed& deed) const { attempt(change, hero, deed); }
  void operator()(const Meddling& meddling) const { meddle_with(change, hero, meddling); }
  void operator()(order::Go go) const { walk_or_vote(change, hero, go.direction); }
  void operator()(order::Follow order) const { follow(change, hero, order.leader); }
  void operator()(const order::Examine& order) const { examine(change, hero, order); }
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

struct Apply {
  Change& change;

  void operator()(const action::Enter& action) const { enter(change, action.heroes); }
  void operator()(const action::SetParty& action) const { set_party(change, action); }
  void operator()(action::TimeUp action) const { end_wait(change, action); }
  void operator()(action::Reconcile action) const { reconcile(change, action); }
  void operator()(action::Reopen action) const { reopen(change, action); }
  void operator()(action::Tick /*tick*/) const { tick(change); }
  void operator()(const action::Act& action) const {
    if (change.is_playing(action.hero)) {
      if (change.fight_of(action.hero) != nullptr) {
        change.unsettled.insert(change.hero(action.hero).room);
      }
      std::visit(Obey{change, action.hero}, action.order);
    } else if (const auto* order = std::get_if<order::Leave>(&action.order)) {
      if (order->for_good && change.game.heroes.contains(action.hero)) {
        forget(change, action.hero);
      }
    }
  }
};

void note_touched(const Change& change, Touched& touched) {
  const auto note = [&](const auto& journal, auto& ids) {
    for (const auto& [id, before] : journal.before()) {
      ids.insert(id);
      touched.any = true;
    }
  };
  note(change.heroes, touched.heroes);
  note(change.rooms, touched.rooms);
  note(change.parties, touched.parties);
  touched.any = touched.any || !change.doors.before().empty() || !change.items.before().empty() ||
                !change.statuses.before().empty();
}

}  // namespace

void Touched::add(const Touched& more) {
  any = any || more.any;
  heroes.insert(more.heroes.begin(), more.heroes.end());
  rooms.insert(more.rooms.begin(), more.rooms.end());
  parties.insert(more.parties.begin(), more.parties.end());
}

std::vector<Event> apply(const World& world, Game& game, const Action& action, Touched* touched) {
  if (game.progress.outcome != Outcome::Undecided) {
    return {};
  }
  Change change(world, game);
  std::visit(Apply{change}, action);
  while (!change.unsettled.empty()) {
    const RoomId room = change.unsettled.extract(change.unsettled.begin()).value();
    play_turns(change, room);
  }
  if (judge(change)) {
    change.tell_room(game.progress.scene, event::Ended{game.progress.outcome});
  }
  if (touched != nullptr) {
    note_touched(change, *touched);
    // The heroes' wounds are now measured against another world.
    touched->any = touched->any || std::holds_alternative<action::Reconcile>(action);
  }
  return change.commit();
}

}  // namespace world
