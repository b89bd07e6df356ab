#include "world/analysis/outing.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "world/analysis/upkeep.h"
#include "world/model/contains.h"
#include "world/play/hash.h"

namespace world {
namespace {

using planning::Errand;

constexpr int kLongestBattle = 1000;
constexpr int kMostChores = 12;
constexpr int kFewestTries = 25;
constexpr int kMostTries = 40;
constexpr int kLongestWait = 400;
// What a walk pays, beside 1 for each act.
constexpr int kForSideEffects = 12;
constexpr int kForBurning = 8;
// The percentages of health that are lost before a rest.
constexpr int kWeary = 25;
constexpr int kSpent = 60;
// Work.
constexpr std::size_t kForAnAct = 200;
constexpr std::size_t kForAList = 300;
constexpr std::size_t kForAPart = 6;

/// A walk that spreads out from one trip, nearest first.
class Outing {
 public:
  Outing(Expedition& expedition, const std::vector<HeroId>& band,
         const std::vector<Errand>* errands, std::size_t most)
      : e_(expedition), band_(band), is_wide_(errands == nullptr), most_(most) {
    for (const Errand& errand :
         errands != nullptr ? std::span(*errands) : std::span<const Errand>()) {
      if (errand.sheds || errand.is_step) {
        (errand.sheds ? sheds_ : timely_steps_).push_back(errand);
      } else if (!e_.is_thrifty || !e_.guide.switches.contains(errand.topic)) {
        errands_.push_back(errand);
      }
    }
  }

  std::vector<Trip> go(const Trip& from) {
    Trip first = fork(from);
    form_band(first);
    open_.emplace(0, stops_.size(), std::nullopt);
    stops_.push_back({std::move(first), kNoStop});
    while (!open_.empty() && !is_done()) {
      const auto [cost, index, leg] = open_.top();
      open_.pop();
      leg ? take_leg(cost, index, legs_[*leg]) : visit(cost, index);
    }
    for (const Errand& errand : std::vector(errands_)) {
      if (!is_done() && errand.room == planning::kHere && errand.topic != 0) {
        persist(0, errand);
      }
    }
    return std::move(found_);
  }

 private:
  static constexpr std::size_t kNoStop = SIZE_MAX;

  struct Stop {
    Trip trip;
    std::size_t from = kNoStop;
    bool has_shed = false;
  };
  struct Leg {
    Act act;
    RoomId to;  ///< If it is a plain step.
  };
  /// A cost and a stop, which is to be visited or else left by a leg.
  using Entry = std::tuple<int, std::size_t, std::optional<std::size_t>>;

  [[nodiscard]] bool is_done() const {
    return (!found_.empty() && found_.back().is_won()) ||
           (!is_wide_ &&
            ((!found_.empty() && std::none_of(errands_.begin(), errands_.end(),
                                              [](const Errand& one) { return one.is_ready; })) ||
             (errands_.empty() && sheds_.empty()) || found_.size() >= most_));
  }
  [[nodiscard]] State state_of(const Trip& trip) const { return {e_.world, trip.game}; }
  [[nodiscard]] RoomId room_of(const Trip& trip) const {
    return trip.game.heroes.at(band_.front()).room;
  }
  [[nodiscard]] static bool is_on(const Trip& trip) {
    return trip.game.progress.outcome == Outcome::Undecided;
  }
  [[nodiscard]] std::uint64_t switches_of(const Trip& trip) const {
    return e_.guide.switches_of(trip.situation);
  }
  [[nodiscard]] std::uint64_t place_of(RoomId room, const Trip& trip) const {
    return room.value + (e_.is_thrifty ? switches_of(trip) : 0);
  }
  [[nodiscard]] bool differ(const Trip& a, const Trip& b) const {
    return a.progress != b.progress || switches_of(a) != switches_of(b);
  }

  Trip fork(const Trip& trip) {
    e_.work += kForAnAct / 4 + kForAPart * (trip.game.rooms.size() + trip.game.doors.size() +
                                            trip.game.outlines.size());
    return {trip.game, {}, trip.situation, trip.progress, trip.length, trip.burnt};
  }

  void act(Trip& trip, const Act& one) {
    const std::int64_t clock = trip.game.progress.clock;
    const planning::Situation before =
        e_.guide.fuels.empty() ? planning::Situation() : trip.situation;
    for (const Event& event : play(e_.world, trip.game, one, &e_.touched)) {
      const auto* blow = std::get_if<event::Struck>(&event.what);
      if (blow != nullptr && blow->damage > 0 && blow->health_left == 0 &&
          std::holds_alternative<Creature>(blow->attacker)) {
        ++e_.killers[std::get<Creature>(blow->attacker).kind];
      }
    }
    e_.work += kForAnAct * (e_.world.has_active_creatures ? 3 : 1);
    trip.acts.push_back(one);
    ++trip.length;
    take_stock(e_, trip);
    trip.burnt += e_.guide.has_burnt(before, trip.situation)
                      ? static_cast<int>(trip.game.progress.clock - clock)
                      : 0;
  }

  /// Has the rest of the band follow its first, and nobody else.
  void form_band(Trip& trip) {
    const HeroId first = band_.front();
    for (const HeroId id : state_of(trip).party_mode(first) == PartyMode::Free
                               ? players_of(trip.game)
                               : std::vector<HeroId>()) {
      const HeroId following = trip.game.heroes.at(id).following;
      const HeroId wanted = id != first && contains(band_, id) ? first : HeroId();
      if (following != wanted && (contains(band_, id) || contains(band_, following))) {
        act(trip, {id, order::Follow{wanted}});
      }
    }
  }

  /// Ends any fight, and gets ready for the next.
  void settle(Trip& trip) {
    std::optional<Act> next;
    for (int blows = 0; is_on(trip) && blows < kLongestBattle && (next = next_blow(state_of(trip)));
         ++blows) {
      const std::uint64_t serial = trip.game.progress.serial;
      act(trip, *next);
      // A turn that is refused would be tried for ever.
      if (trip.game.progress.serial == serial && is_on(trip) && e_.world.round_seconds == 0) {
        act(trip, {next->hero, turn_action::Wait{}});
      }
    }
    for (const HeroId id : e_.relevance.has_foes() ? band_ : std::vector<HeroId>()) {
      Label last = 0;
      for (int chores = 0; is_on(trip) && chores < kMostChores &&
                           (next = next_upkeep(state_of(trip), id, e_.relevance,
                                               e_.is_thrifty ? kSpent : kWeary)) &&
                           label_of(*next) != last;
           ++chores) {
        last = label_of(*next);
        act(trip, *next);
      }
    }
  }

  std::vector<Move> moves_of(const Trip& trip) {
    std::vector<Move> moves;
    for (const HeroId id : band_) {
      std::vector<Move> theirs = moves_from(state_of(trip), id, e_.relevance);
      moves.insert(moves.end(), std::make_move_iterator(theirs.begin()),
                   std::make_move_iterator(theirs.end()));
      e_.work += kForAList + kForAPart * theirs.size();
    }
    return moves;
  }

  void make(Trip& trip, const Move& move) {
    if (move.after_dropping) {
      act(trip, {move.act.hero, turn_action::Drop{{*move.after_dropping}}});
    }
    trip.deed = trip.acts.size();
    act(trip, move.act);
  }

  /// Keeps a trip that goes on from a stop.
  void keep(std::size_t stop, Trip trip, bool has_deed = true) {
    settle(trip);
    Acts walk;
    for (; stop != kNoStop; stop = stops_[stop].from) {
      walk.insert(walk.begin(), stops_[stop].trip.acts.begin(), stops_[stop].trip.acts.end());
    }
    trip.deed = walk.size() + (has_deed ? trip.deed : trip.acts.size());
    trip.acts.insert(trip.acts.begin(), walk.begin(), walk.end());
    if (!trip.is_lost()) {
      found_.push_back(std::move(trip));
    }
  }

  [[nodiscard]] bool serves(const Trip& trip, const Move& move, const Errand& errand) const {
    const auto [exact, loose] = topics_of(state_of(trip), move.act);
    return errand.topic == exact || errand.topic == loose;
  }

  /// True if it came to something.
  bool attempt(std::size_t stop, const Move& move) {
    const Trip& from = stops_[stop].trip;
    Trip trip = fork(from);
    make(trip, move);
    const bool is_changed = differ(trip, from) || room_of(trip) != room_of(from) || !is_on(trip) ||
                            (next_blow(state_of(trip)) && !next_blow(state_of(from)));
    // What can be done anywhere is done only where it first can.
    if (is_changed &&
        (!is_wide_ ||
         outcomes_
             .insert(hash_of({trip.progress - from.progress, switches_of(trip),
                              room_of(trip) != room_of(from) ? room_of(trip).value : 0}))
             .second)) {
      keep(stop, std::move(trip));
    }
    return is_changed;
  }

  /// The ticks after which waiting is given up.
  [[nodiscard]] int patience(const Trip& trip) const {
    std::int64_t most = std::max<std::int64_t>(
        e_.relevance.period(), e_.world.has_active_creatures ? kMostTries : kFewestTries);
    for (const planning::Var fuel : e_.guide.fuels) {
      const int left = trip.situation.values[fuel];
      most = std::max<std::int64_t>(most, left < planning::kForever ? left + 1 : 0);
    }
    return static_cast<int>(std::min<std::int64_t>(most, kLongestWait));
  }

  /// Tries again and again, or waits, until the errand comes to something.
  void persist(std::size_t stop, const Errand& errand) {
    if (!errand.is_ready || (!errand.is_timely && !errand.waits)) {
      return;
    }
    const int longest = patience(stops_[stop].trip);
    Trip trip = fork(stops_[stop].trip);
    for (int tries = 0; tries < longest && is_on(trip) && !next_blow(state_of(trip)); ++tries) {
      const Trip before{Game(0), {}, trip.situation, trip.progress};
      const std::uint64_t dice = trip.game.progress.dice.state;
      const std::vector<Move> moves = errand.waits ? std::vector<Move>() : moves_of(trip);
      const auto move = std::find_if(moves.begin(), moves.end(),
                                     [&](const Move& one) { return serves(trip, one, errand); });
      if (move != moves.end() && !std::holds_alternative<order::Go>(move->act.order)) {
        make(trip, *move);
      }
      const bool has_acted =
          trip.deed < trip.acts.size() && move != moves.end() && differ(trip, before);
      if (!has_acted && (trip.game.progress.dice.state == dice || move == moves.end())) {
        if (!e_.relevance.has_time()) {
          return;
        }
        trip.deed = trip.acts.size();
        act(trip, {band_.front(), turn_action::Wait{}});
      }
      if (has_acted || trip.is_won() || (errand.waits && differ(trip, before))) {
        std::erase(errands_, errand);
        keep(stop, std::move(trip));
        return;
      }
    }
  }

  void run_errands(std::size_t stop, const std::vector<Move>& moves) {
    const Trip& here = stops_[stop].trip;
    const int room = e_.guide.task.room_indexes.at(room_of(here));
    for (const Errand& errand : std::vector(errands_)) {
      if ((errand.room != room && errand.room != planning::kHere && !errand.roves) || is_done()) {
        continue;
      }
      bool is_run = errand.topic == 0 && !errand.waits;
      if (is_run && stop > 0) {
        keep(stop, fork(here), false);
      }
      for (const Move& move : errand.topic != 0 ? std::span(moves) : std::span<const Move>()) {
        is_run = (serves(here, move, errand) && attempt(stop, move)) || is_run;
      }
      // A lamp that is left behind may have to be left burning, so that is tried too.
      if (is_run && !(e_.is_thrifty && stops_[stop].has_shed)) {
        std::erase(errands_, errand);
      } else if (!is_run && (errand.room == room || (errand.waits && stop == 0))) {
        persist(stop, errand);
      }
    }
  }

  void try_everything(std::size_t stop, const std::vector<Move>& moves) {
    if (stop > 0) {
      keep(stop, fork(stops_[stop].trip), false);
    }
    for (const Move& move : moves) {
      const bool is_step = std::holds_alternative<order::Go>(move.act.order);
      if ((stop == 0 || (!move.discards && !is_step)) &&
          !std::holds_alternative<order::Follow>(move.act.order) && !is_done()) {
        attempt(stop, move);
      }
    }
    if (stop == 0 && e_.relevance.has_time()) {
      persist(stop, {.waits = true});
    }
  }

  void add_legs(int cost, std::size_t stop, const std::vector<Move>& moves) {
    const Trip& here = stops_[stop].trip;
    for (const Move& move : moves) {
      const auto* go = std::get_if<order::Go>(&move.act.order);
      const planning::Topic topic = topics_of(state_of(here), move.act).first;
      if (go != nullptr ? move.act.hero == band_.front()
                        : e_.guide.leaps.contains(topic) ||
                              (e_.is_thrifty && e_.guide.switches.contains(topic))) {
        const Exit* exit =
            go != nullptr ? state_of(here).exit(room_of(here), go->direction) : nullptr;
        open_.emplace(cost + (exit != nullptr ? exit->distance : 1), stop, legs_.size());
        legs_.push_back(
            {move.act, exit != nullptr && exit->triggers().empty() ? exit->to : RoomId()});
      }
    }
  }

  void visit(int cost, std::size_t stop) {
    if (!visited_.insert(place_of(room_of(stops_[stop].trip), stops_[stop].trip)).second) {
      return;
    }
    std::vector<Move> moves = moves_of(stops_[stop].trip);
    // Something may have to be done in the middle of a fight.
    if (next_blow(state_of(stops_[stop].trip))) {
      is_wide_ ? try_everything(stop, moves) : run_errands(stop, moves);
    }
    Trip after = fork(stops_[stop].trip);
    settle(after);
    if (!after.acts.empty()) {
      if (after.is_won() || (!is_wide_ && differ(after, stops_[stop].trip) && stop == 0)) {
        keep(stop, Trip(after), false);
      }
      if (!is_on(after)) {
        return;
      }
      moves = moves_of(after);
      stops_.push_back({std::move(after), stop, stops_[stop].has_shed});
      stop = stops_.size() - 1;
    }
    is_wide_ ? try_everything(stop, moves) : run_errands(stop, moves);
    add_legs(cost, stop, moves);
    shed(cost, stop, moves);
  }

  /// Goes on from a stop once more, without the things that are in the way there.
  void shed(int cost, std::size_t stop, const std::vector<Move>& moves) {
    const int room = e_.guide.task.room_indexes.at(room_of(stops_[stop].trip));
    std::optional<Trip> lighter;
    for (const Errand& errand : is_done() ? std::span<Errand>() : sheds_) {
      for (const Move& move : errand.room == room || (errand.room == planning::kHere && stop == 0)
                                  ? std::span(moves)
                                  : std::span<const Move>()) {
        if (serves(stops_[stop].trip, move, errand)) {
          act(lighter ? *lighter : lighter.emplace(fork(stops_[stop].trip)), move.act);
        }
      }
    }
    if (!lighter || lighter->is_lost()) {
      return;
    }
    const std::size_t found = found_.size();
    stops_.push_back({std::move(*lighter), stop, true});
    stop = stops_.size() - 1;
    const std::vector<Move> left =
        is_on(stops_[stop].trip) ? moves_of(stops_[stop].trip) : std::vector<Move>();
    run_errands(stop, left);
    add_legs(cost + kForSideEffects, stop, left);
    if (found_.size() == found) {
      keep(stop, fork(stops_[stop].trip), false);
    }
  }

  /// Waits longer and longer before the leg, until it leads somewhere.
  void bide(Trip& trip, const Trip& from, const Leg& leg) {
    const auto has_failed = [&] {
      return trip.is_lost() || (is_on(trip) && room_of(trip) == room_of(from));
    };
    Trip waited = fork(from);
    for (int ticks = patience(from); ticks > 0 && has_failed() && is_on(waited); --ticks) {
      act(waited, e_.relevance.has_time() ? Act{leg.act.hero, turn_action::Wait{}} : leg.act);
      trip = waited;
      if (room_of(trip) == room_of(from)) {
        act(trip, leg.act);
      }
    }
  }

  void take_leg(int cost, std::size_t stop, const Leg& leg) {
    const Trip& from = stops_[stop].trip;
    if (leg.to && visited_.contains(place_of(leg.to, from))) {
      return;
    }
    Trip trip = fork(from);
    act(trip, leg.act);
    const Errand step{.topic = topics_of(state_of(from), leg.act).first,
                      .room = e_.guide.task.room_indexes.at(room_of(from))};
    if (std::any_of(timely_steps_.begin(), timely_steps_.end(), [&](const Errand& one) {
          return one.topic == step.topic && one.room == step.room && one.is_ready;
        })) {
      bide(trip, from, leg);
    }
    if (trip.is_won()) {
      keep(stop, std::move(trip), false);
    } else if (is_on(trip) && !visited_.contains(place_of(room_of(trip), trip))) {
      const bool is_eventful =
          trip.progress != from.progress || next_blow(state_of(trip)) ||
          trip.game.heroes.at(band_.front()).wounds > from.game.heroes.at(band_.front()).wounds;
      open_.emplace(cost + trip.length - from.length - 1 + (is_eventful ? kForSideEffects : 0) +
                        (e_.is_thrifty ? kForBurning * (trip.burnt - from.burnt) : 0),
                    stops_.size(), std::nullopt);
      stops_.push_back({std::move(trip), stop, stops_[stop].has_shed});
    }
  }

  Expedition& e_;
  const std::vector<HeroId>& band_;
  bool is_wide_;
  std::size_t most_;
  std::vector<Errand> errands_;
  std::vector<Errand> sheds_;
  std::vector<Errand> timely_steps_;
  std::deque<Stop> stops_;
  std::deque<Leg> legs_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  std::set<std::uint64_t> visited_;
  std::set<std::uint64_t> outcomes_;
  std::vector<Trip> found_;
};

}  // namespace

void take_stock(Expedition& expedition, Trip& trip) {
  // It would only make the game slower to copy.
  for (auto& [id, story] : trip.game.stories) {
    story.seen.clear();
  }
  trip.situation = expedition.guide.reader.read(trip.game);
  trip.progress = expedition.guide.progress_of(trip.situation);
  for (const auto& [id, hero] : trip.game.heroes) {
    for (const Item& item : hero.items) {
      trip.progress += hash_of({id.value, item.kind.value, contains(hero.worn, item.id) ? 1U : 0U});
    }
    trip.progress += hash_of({id.value, hero.hero_class.value, hero.learnt.size(),
                              hero.down ? 1U : 0U, static_cast<std::uint64_t>(hero.gold),
                              static_cast<std::uint64_t>(hero.experience)});
  }
  expedition.work += static_cast<std::size_t>(expedition.guide.task.variables.count());
}

std::vector<Trip> outings(Expedition& expedition, const Trip& from, const std::vector<HeroId>& band,
                          const std::vector<planning::Errand>* errands, std::size_t most) {
  return Outing(expedition, band, errands, most).go(from);
}

}  // namespace world
