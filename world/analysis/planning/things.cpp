#include "world/analysis/planning/things.h"

#include <algorithm>

namespace world::planning {
namespace {

/// Of one kind. Any more are a plenty.
constexpr std::size_t kMostTokens = 16;
constexpr int kMostMade = 2;
constexpr int kDeepestContainers = 3;

bool moves_by_itself(const CreatureKind& kind) {
  return kind.behaviour.wanders > 0 || kind.behaviour.chases > 0 || !kind.schedule.empty();
}

bool has_trigger_for(const ItemKind& kind, std::string_view one, std::string_view other) {
  return kind.answers_to(one) || kind.answers_to(other);
}

}  // namespace

Things::Things(Builder& builder, const Survey& survey) : b_(builder), survey_(survey) {
  for (int room = 0; room < b_.task.rooms.count(); ++room) {
    for (const Item& one : b_.task.room(room).items) {
      const bool is_fixed = world_.kind(one).carry == Carry::Never;
      add_item(one.kind, is_fixed ? one.id : ThingId(), is_fixed ? room : kNone);
      add_contents(world_.kind(one));
    }
    for (const Creature& one : b_.task.room(room).creatures) {
      const CreatureKind& kind = world_.kind(one);
      const bool stays =
          !moves_by_itself(kind) && kind.behaviour.flees == 0 && !survey.sent.contains(one.kind);
      add_creature(one.kind, one.id, stays ? room : kNone);
    }
  }
  for (const auto& [id, wanted] : survey.items) {
    const int* made = find_in(survey.made, id);
    const int lacking = wanted - static_cast<int>(of(id).size());
    for (int more = made != nullptr ? std::max(lacking, std::min(*made, kMostMade)) : 0; more > 0;
         --more) {
      add_item(id, {}, kNone);
    }
    if (made != nullptr || of(id).size() >= kMostTokens) {
      add_item(id, {}, kNone, true);
    }
  }
  for (const auto& [id, kind] : world_.creatures) {
    const int* spawned = find_in(survey.spawned, id);
    for (int more = spawned != nullptr ? std::min(*spawned, kMostMade) : 0; more > 0; --more) {
      add_creature(id, {}, kNone);
    }
    if (spawned != nullptr) {
      add_creature(id, {}, kNone, true);
    }
  }
}

void Things::add_contents(const ItemKind& kind) {
  if (++making_ <= kDeepestContainers) {
    for (const Item& inside : kind.contents) {
      add_item(inside.kind, {}, kNone);
      add_contents(world_.items.at(inside.kind));
    }
  }
  --making_;
}

void Things::add_counters(Token& token, const OwnCounters& counters) {
  for (const auto& [name, first] : counters) {
    token.counters.push_back(
        b_.variable({.sort = Sort::OwnCounter, .id = name.value, .token = tokens_.count()}));
  }
}

std::vector<int> Things::rooms_that_prize(const ItemKind& kind) const {
  std::vector<int> rooms;
  for (const Trigger& trigger : kind.triggers) {
    std::vector<RoomId> named{trigger.pattern.room};
    const auto note = [&](const Read& read, bool positive) {
      named.push_back(positive ? read.room : RoomId());
    };
    each_read(world_, trigger.condition, note);
    bool is_setback = false;
    each_effect(trigger.effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
      is_setback = is_setback || survey_.is_setback(does);
      if (does.choice != nullptr) {
        each_read(world_, does.choice->condition, note);
      }
    });
    for (const RoomId room :
         is_setback&& trigger.pattern.verb == verb::kTake ? named : std::vector<RoomId>()) {
      if (room) {
        rooms.push_back(b_.task.room_indexes.at(room));
      }
    }
  }
  return rooms;
}

void Things::add_item(ItemId id, ThingId placed, int home, bool is_plenty) {
  if (!survey_.items.contains(id) || (!placed && !is_plenty && of(id).size() >= kMostTokens)) {
    return;
  }
  const ItemKind& kind = world_.items.at(id);
  Token token{.item = id, .placed = placed, .home = home};
  if (is_plenty) {
    token.plenty = own(Sort::Plenty);
  } else {
    token.place = own(Sort::Place);
    token.box = placed ? kNone : own(Sort::Box);
    token.veiled = kind.hidden ? own(Sort::Veiled) : kNone;
    token.lid = kind.is_container ? own(Sort::Lid) : kNone;
    token.emptied = kind.is_container && kind.gold > 0 ? own(Sort::Emptied) : kNone;
    token.worn = !kind.slot.empty() && has_trigger_for(kind, verb::kWear, verb::kRemove)
                     ? own(Sort::Worn)
                     : kNone;
    token.spare = b_.task.splits() && kind.carry != Carry::Never ? own(Sort::Spare) : kNone;
    add_counters(token, kind.counters);
    token.prized_in = rooms_that_prize(kind);
  }
  const int index = tokens_.add(std::move(token));
  b_.task.items[id].push_back(index);
  if (kind.is_container) {
    containers_.push_back(index);
  }
  if (!placed && !is_plenty) {
    portables_.push_back(index);
  }
}

void Things::add_creature(CreatureId id, ThingId placed, int home, bool is_plenty) {
  Token token{.creature = id,
              .placed = placed,
              .home = home,
              .wanders = moves_by_itself(world_.creatures.at(id))};
  if (is_plenty) {
    token.plenty = own(Sort::Plenty);
  } else {
    token.place = own(Sort::Place);
    token.stirred = own(Sort::Stirred);
    add_counters(token, world_.creatures.at(id).counters);
  }
  b_.task.creatures[id].push_back(tokens_.add(std::move(token)));
}

std::span<const int> Things::of(ItemId kind) const {
  const std::vector<int>* found = find_in(b_.task.items, kind);
  return found != nullptr ? *found : std::span<const int>();
}

std::span<const int> Things::of(CreatureId kind) const {
  const std::vector<int>* found = find_in(b_.task.creatures, kind);
  return found != nullptr ? *found : std::span<const int>();
}

const ItemKind& Things::item(int token) const { return world_.items.at(tokens_[token].item); }

const CreatureKind& Things::creature(int token) const {
  return world_.creatures.at(tokens_[token].creature);
}

bool Things::is_portable(int token) const {
  return tokens_[token].item && item(token).carry != Carry::Never;
}

Var Things::counter(int token, StatusId name) const {
  for (const Var var : tokens_[token].counters) {
    if (b_.task.variables[var].id == name.value) {
      return var;
    }
  }
  return kNone;
}

Test Things::exists(int token) {
  return is_plenty(token) ? b_.only_if(b_.is_set(tokens_[token].plenty), kFarFetched)
                          : b_.is_set(tokens_[token].place);
}

Test Things::leaf(Formula::Kind kind, int token, int room) {
  const Token& one = tokens_[token];
  if (is_plenty(token)) {
    return exists(token);
  }
  if (kind != Formula::Kind::Held && one.home != kNone && room != kAnyRoom) {
    return b_.all(
        {room == kHere ? b_.is(Task::kRoom, one.home) : (room == one.home ? kAlways : kNever),
         exists(token)});
  }
  return room == kAnyRoom ? b_.only_if(exists(token))
                          : b_.formula({.kind = kind, .var = one.place, .least = room});
}

Test Things::held(int token) {
  return is_portable(token)
             ? b_.all({leaf(Formula::Kind::Held, token), b_.is(tokens_[token].box, kLoose)})
             : kNever;
}

Test Things::held_anywhere(int token) {
  return !is_portable(token) ? kNever
         : is_plenty(token)  ? exists(token)
                             : b_.all({b_.range(tokens_[token].place, kLeast, kHeld),
                                       b_.is(tokens_[token].box, kLoose)});
}

bool Things::may_be_in(int token, int container) const {
  return token != container && tokens_[token].box != kNone &&
         ((is_portable(token) && !item(token).is_container) ||
          survey_.nested.contains(tokens_[token].item));
}

Test Things::is_unveiled(int token) {
  const Token& one = tokens_[token];
  return one.veiled == kNone ? kAlways
                             : b_.any({b_.is(one.veiled, 0),
                                       b_.is_set(b_.variable({Sort::ItemShown, one.item.value}))});
}

Test Things::is_shut_away(int token) {
  Tests ways;
  for (const int box : containers_) {
    if (may_be_in(token, box)) {
      const Token& outer = tokens_[box];
      const bool locks = item(box).lock_key || item(box).open_state == OpenState::Locked;
      const bool nests = outer.box != kNone && survey_.made.contains(outer.item);
      ways.push_back(
          b_.all({b_.is(tokens_[token].box, box + 1),
                  b_.any({locks ? b_.is(outer.lid, static_cast<int>(OpenState::Locked)) : kNever,
                          b_.no(is_unveiled(box)),
                          nests || survey_.nested.contains(outer.item) ? b_.is_set(outer.box)
                                                                       : kNever})}));
    }
  }
  return b_.any(ways);
}

Test Things::carried(int token) {
  return tokens_[token].home != kNone
             ? kNever
             : b_.all({leaf(Formula::Kind::Held, token), b_.no(is_shut_away(token))});
}

Test Things::lies(int token, int room) {
  return b_.all(
      {leaf(Formula::Kind::Lying, token, room), is_unveiled(token), b_.no(is_shut_away(token))});
}

Test Things::on_floor(int token, int room) {
  const Var box = tokens_[token].box;
  return b_.all({leaf(Formula::Kind::Lying, token, room), is_unveiled(token),
                 box == kNone ? kAlways : b_.is(box, kLoose)});
}

Test Things::is_lit(int room) {
  if (room != kHere) {
    return b_.task.room(room).dark ? b_.task.shines : kAlways;
  }
  Tests elsewhere;
  for (int other = 0; other < b_.task.rooms.count(); ++other) {
    elsewhere.push_back(b_.task.room(other).dark ? b_.no(b_.is(Task::kRoom, other)) : kAlways);
  }
  return b_.any({b_.all(elsewhere), b_.task.shines});
}

Test Things::in_sight(int token, int room) {
  const Token& one = tokens_[token];
  if (room != kHere || one.home != kNone) {
    return b_.all({on_floor(token, room), is_lit(room != kHere ? room : one.home)});
  }
  return b_.all({leaf(Formula::Kind::Seen, token, kHere), is_unveiled(token),
                 one.box == kNone ? kAlways : b_.is(one.box, kLoose)});
}

Test Things::inside(int token, int box, int room) {
  if (is_plenty(token)) {
    return exists(token);
  }
  if (tokens_[token].box == kNone || (box != kInCorpse && !may_be_in(token, box - 1))) {
    return kNever;
  }
  const Test seen = room == kHere ? leaf(Formula::Kind::Seen, token, kHere)
                                  : b_.all({leaf(Formula::Kind::Lying, token, room), is_lit(room)});
  const bool travels = box != kInCorpse && is_portable(box - 1);
  return b_.all({b_.is(tokens_[token].box, box),
                 b_.any({travels ? leaf(Formula::Kind::Held, token) : kNever, seen})});
}

Test Things::present(int token, int room) {
  const Token& one = tokens_[token];
  const CreatureKind& kind = creature(token);
  const Test there = leaf(Formula::Kind::Lying, token, room);
  const bool is_led = kind.behaviour.flees > 0 || survey_.sent.contains(one.creature);
  const Test is_abroad = moves_by_itself(kind) ? kAlways : is_led ? b_.is_set(one.stirred) : kNever;
  return is_plenty(token) ? there
                          : b_.any({b_.all({there, b_.any({b_.no(is_abroad), kMaybe})}),
                                    b_.only_if(b_.all({exists(token), is_abroad}), kFarFetched)});
}

Test Things::hand_is_free() {
  Tests others{kMaybe};
  for (const int token : b_.task.is_alone() ? portables_ : std::vector<int>()) {
    others.push_back(item(token).carry == Carry::Hand ? b_.no(held(token)) : kAlways);
  }
  return b_.all(others);
}

Test Things::is_empty(int container) {
  Tests outside;
  for (const int token : is_plenty(container) ? std::vector<int>() : portables_) {
    outside.push_back(may_be_in(token, container) ? b_.no(b_.is(tokens_[token].box, container + 1))
                                                  : kAlways);
  }
  return b_.all(outside);
}

Tests Things::supply(ItemId kind) {
  Tests left{b_.is_set(b_.variable({Sort::Supply, kind.value}))};
  for (const int token : of(kind)) {
    left.push_back(is_plenty(token) ? b_.is_set(tokens_[token].plenty) : exists(token));
  }
  return left;
}

Code Things::with_contents(int token, const std::function<Test(int)>& is_near,
                           const std::function<Code(int)>& move, int depth) {
  Codes moves;
  const bool has_contents = item(token).is_container && depth < kDeepestContainers;
  for (const int other : has_contents ? portables_ : std::vector<int>()) {
    if (may_be_in(other, token)) {
      moves.push_back(b_.when(b_.all({b_.is(tokens_[other].box, token + 1), is_near(other),
                                      is_plenty(token) ? kMaybe : kAlways}),
                              with_contents(other, is_near, move, depth + 1)));
    }
  }
  moves.push_back(move(token));
  return b_.sequence(moves);
}

Code Things::hold(int token) {
  const Token& one = tokens_[token];
  return b_.sequence(
      {with_contents(
           token, [&](int other) { return leaf(Formula::Kind::Lying, other, kHere); },
           [&](int other) { return b_.write(Instruction::Kind::Hold, tokens_[other].place, 0); }),
       b_.set(one.box, kLoose), b_.set(one.veiled, 0)});
}

Code Things::lay(int token, int room) {
  return b_.sequence(
      {with_contents(
           token, [&](int other) { return leaf(Formula::Kind::Held, other); },
           [&](int other) { return b_.write(Instruction::Kind::Lay, tokens_[other].place, room); }),
       b_.set(tokens_[token].worn, 0)});
}

Code Things::put(int token, int box, int room) {
  const Token& one = tokens_[token];
  const Code laid = b_.write(Instruction::Kind::Lay, one.place, room);
  return b_.sequence({box == kInCorpse ? laid : b_.when(held(box - 1), kNothing, laid),
                      b_.set(one.box, box), b_.set(one.worn, 0)});
}

Code Things::destroy(int token, int room) {
  const Token& one = tokens_[token];
  const auto vanish = [&](int gone) {
    return b_.sequence({b_.set(tokens_[gone].place, kNowhere), b_.set(tokens_[gone].box, kLoose),
                        b_.set(tokens_[gone].worn, 0)});
  };
  Codes steps;
  const bool is_container = one.item && item(token).is_container;
  for (const int other : is_container ? portables_ : std::vector<int>()) {
    if (may_be_in(other, token)) {
      const Code spilt =
          b_.sequence({b_.set(tokens_[other].box, kLoose),
                       b_.when(b_.range(tokens_[other].place, kLeast, kHeld), lay(other, room))});
      const bool locks = item(token).lock_key || item(token).open_state == OpenState::Locked;
      steps.push_back(b_.when(
          b_.all({b_.is(tokens_[other].box, token + 1), is_plenty(token) ? kMaybe : kAlways}),
          locks || survey_.nested.contains(one.item) ? b_.either({spilt, vanish(other)}) : spilt));
    }
  }
  if (is_container) {
    steps.push_back(take_gold(token));
  }
  steps.push_back(vanish(token));
  return b_.sequence(steps);
}

Code Things::use_up(int token, int room, Code triggers) {
  bool may_be_another = false;
  each_write(b_.task, triggers, true, [&](Code site) {
    const Instruction& write = b_.task.instructions[site];
    may_be_another = may_be_another ||
                     (write.var == tokens_[token].place && write.kind == Instruction::Kind::Hold);
  });
  return b_.when(b_.all({leaf(Formula::Kind::Held, token), may_be_another ? kMaybe : kAlways}),
                 destroy(token, room));
}

Code Things::add_gold(int amount, const void* source) {
  return survey_.tests_gold ? b_.add(b_.variable({Sort::Gold}), amount, source) : kNothing;
}

Code Things::take_gold(int container) {
  const Var emptied = tokens_[container].emptied;
  const Code gained = add_gold(item(container).gold, &item(container));
  const Test is_full = b_.is(emptied, 0);
  return gained == kNothing
             ? kNothing
             : b_.when(is_full,
                       b_.limit(survey_.made.contains(tokens_[container].item) ? Tests()
                                                                               : Tests{is_full},
                                b_.sequence({b_.set(emptied, 1), gained})));
}

Code Things::hand_over(int token, int room) {
  const ItemKind& kind = item(token);
  if (kind.gold > 0 && !kind.is_container) {
    return b_.sequence(
        {b_.limit(supply(tokens_[token].item), add_gold(kind.gold, &kind)), destroy(token, room)});
  }
  return hold(token);
}

Code Things::begin_anew(int token, const OwnCounters& counters) {
  Codes steps{b_.set(tokens_[token].stirred, 0), b_.set(tokens_[token].emptied, 0)};
  for (const auto& [name, first] : counters) {
    steps.push_back(b_.set(counter(token, name), first));
  }
  return b_.sequence(steps);
}

Code Things::first_free(std::span<const int> tokens, const std::function<Code(int)>& use) {
  Code made = kNothing;
  for (std::size_t at = tokens.size(); at-- > 0;) {
    if (const int token = tokens[at]; is_plenty(token)) {
      made = b_.sequence({b_.set(tokens_[token].plenty, 1), use(token)});
    } else if (!tokens_[token].placed) {
      made = b_.when(b_.no(exists(token)), use(token), made);
    }
  }
  return made;
}

Code Things::make(ItemId kind, std::optional<int> room, Making why, int box, bool is_veiled) {
  const ItemKind& made = world_.items.at(kind);
  if (!room && box == kLoose && made.gold > 0 && !made.is_container) {
    return add_gold(made.gold, nullptr);
  }
  const Var supply = of(kind).empty() ? kNone : b_.variable({Sort::Supply, kind.value});
  const Code counted = why.is_move ? b_.set(supply, 0) : b_.add(supply, why.count, why.source);
  if (making_ > kDeepestContainers) {
    return b_.sequence({counted, first_free(of(kind).last(of(kind).empty() ? 0 : 1),
                                            [](int /*token*/) { return kNothing; })});
  }
  const Code placed = first_free(of(kind), [&](int token) {
    const Token& one = tokens_[token];
    Codes steps{room ? b_.write(Instruction::Kind::Lay, one.place, *room)
                     : b_.write(Instruction::Kind::Hold, one.place, 0),
                b_.set(one.box, box), b_.set(one.veiled, is_veiled ? 1 : 0),
                b_.set(one.lid, static_cast<int>(made.open_state)),
                begin_anew(token, made.counters)};
    b_.task.instructions[steps.front()].makes = steps.front() != kNothing;
    ++making_;
    for (const Item& within : made.contents) {
      steps.push_back(make(within.kind, room, {}, token + 1));
    }
    --making_;
    return b_.sequence(steps);
  });
  return b_.sequence({counted, placed});
}

Code Things::make(CreatureId kind, int room, const std::function<Code(int)>& then) {
  return first_free(of(kind), [&](int token) {
    return b_.sequence({b_.write(Instruction::Kind::Lay, tokens_[token].place, room),
                        begin_anew(token, creature(token).counters), then(token)});
  });
}

}  // namespace world::planning
