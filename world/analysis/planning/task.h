#pragma once

// A world as a planning task: variables, and operators that test and change them.
//
// A task allows all that the rules allow, and more: whatever it does not follow, such as dice or a
// hero's health, may go either way. So what is impossible in the task is impossible in the game.
// It takes for granted that play stays within the limits on items, pets and chains of triggers.

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "world/analysis/planning/list.h"
#include "world/model/world.h"

namespace world::planning {

/// Who plays. The last two stand for any number of heroes, who may come and go.
enum class Company : std::uint8_t { Alone, Together, Split };

// Indexes into a Task's lists. Rooms and tokens are indexes too.
using Var = int;
using Test = int;
using Code = int;

inline constexpr int kNone = -1;
inline constexpr int kHere = -1;  ///< As a room: wherever the actor is.
inline constexpr int kAnyRoom = -2;
inline constexpr int kLeast = std::numeric_limits<int>::min() + 1;
inline constexpr int kMost = std::numeric_limits<int>::max();
/// The value of a status that has no duration.
inline constexpr int kForever = 2 * kLargestAmount;

/// What a plan should pay, rather than do something that loses ground.
inline constexpr int kRash = 2000;

// The values of a token's `place`. In a room it is the room's index plus 1.
inline constexpr int kNowhere = 0;
inline constexpr int kHeld = -1;
// The values of a token's `box`. In a container it is that token's index plus 1.
inline constexpr int kLoose = 0;
inline constexpr int kInCorpse = -1;

struct Variable {
  /// Beside each is what `id` is. For a party, those that each hero has are upper bounds.
  enum class Sort : std::uint8_t {
    Room,        ///< The actor's.
    Won,         ///< Set only in a projection.
    Unbegun,     ///< The start room's triggers have yet to fire.
    Waived,      ///< The win condition has held from the start.
    LossWaived,  ///< The same for the lose condition.
    Scripted,    ///< Lua has run, or the files have changed, and so anything may have happened.
    Status,      ///< StatusId. The ticks that it has left.
    HeroStatus,  ///< StatusId.
    Ended,       ///< A status has just run out.
    Counter,     ///< StatusId.
    HeroCounter,
    Locked,     ///< DoorId.
    Closed,     ///< DoorId.
    DoorShown,  ///< DoorId.
    ItemShown,  ///< ItemId.
    Spent,      ///< A TriggerId, and in `other` its ListId.
    Pending,    ///< An index of Task::delays. 1 when it is due.
    Overdue,    ///< The same. More are waiting than Pending follows.
    Phase,      ///< A timer's interval. The clock, modulo that.
    Quest,      ///< QuestId. 1 plus the steps done, once it has begun.
    Kills,      ///< CreatureId.
    Node,       ///< NodeId, for a party. For a lone hero, an index of Task::nodes plus 1.
    Class,      ///< ClassId, for a party. For a lone hero, an index of `class_order` plus 1.
    Newcomer,   ///< Someone has yet to choose a class.
    Gold,       ///< An upper bound.
    Experience,
    Wounds,    ///< A lower bound.
    Affect,    ///< AffectId. Someone may have it.
    Pet,       ///< CreatureId. Someone may have it.
    Corpse,    ///< One may lie somewhere.
    Glimpse,   ///< RoomId. It has been seen, though dark. Only a landmark reads it.
    Supply,    ///< ItemId. Making one adds to it, and moving one sets it. Only a Limit reads it.
    CameFrom,  ///< A RoomId, and in `other` the one that a hero there may flee to.
    // These belong to a token.
    Place,
    Box,
    Veiled,
    Lid,  ///< An OpenState.
    Worn,
    Emptied,  ///< Its gold has been taken.
    Stirred,  ///< It may have been provoked, wounded or sent away.
    Plenty,
    Spare,       ///< The spare ticks of whoever carries it.
    OwnCounter,  ///< StatusId.
  };

  Sort sort = Sort::Room;
  std::uint64_t id = 0;
  std::uint64_t other = 0;
  std::uint64_t salt = 0;  ///< For Spent: the room or door that the `once` is kept for.
  int token = kNone;
  bool is_clocked = false;  ///< It counts up or down as time passes.
};

/// One item or creature. A kind of which more can be made has a last token that stands for all the
/// others: that has only `plenty`, and may be anywhere once that is set.
struct Token {
  ItemId item;
  CreatureId creature;
  ThingId placed;    ///< Set if it is always the same instance.
  int home = kNone;  ///< The room that it never leaves, if any.
  bool wanders = false;
  Var place = kNone;
  Var box = kNone;
  Var veiled = kNone;
  Var lid = kNone;
  Var worn = kNone;
  Var emptied = kNone;
  Var stirred = kNone;
  Var plenty = kNone;
  Var spare = kNone;
  std::vector<Var> counters;
  std::vector<int> prized_in;  ///< The rooms in which taking it loses points.

  /// The id of its item or its creature.
  [[nodiscard]] std::uint64_t kind() const { return item.value | creature.value; }
};

/// It holds, does not hold, or may do either.
struct Formula {
  enum class Kind : std::uint8_t {
    Maybe,    ///< `least` is how unlikely a plan should think it.
    Range,    ///< `var` is from `least` to `most`.
    Held,     ///< The token whose place is `var` is with a hero in the actor's room.
    Lying,    ///< It is in the room `least`, which may be kHere.
    Seen,     ///< It is in the actor's room, and there is light.
    Visited,  ///< A hero may stand in the room `least`.
    Some,     ///< At least `least` of the parts hold. A plan should pay `most` for it.
  };

  Kind kind = Kind::Maybe;
  bool negated = false;
  Var var = kNone;
  int least = 0;
  int most = 0;
  std::vector<Test> parts;  ///< They come before it in Task::formulas.

  /// Whether it asks for a token to lie in the actor's room, whichever that is.
  [[nodiscard]] bool is_about_here() const {
    return kind == Kind::Seen || (kind == Kind::Lying && least == kHere);
  }
  [[nodiscard]] bool operator<(const Formula& other) const {
    return std::tie(kind, negated, var, least, most, parts) <
           std::tie(other.kind, other.negated, other.var, other.least, other.most, other.parts);
  }
};

inline constexpr Test kNever = 0;
inline constexpr Test kAlways = 1;
inline constexpr Test kMaybe = 2;

struct Instruction {
  enum class Kind : std::uint8_t {
    Sequence,
    Fail,  ///< The game is lost, or this could not have happened.
    Set,
    Add,
    Hold,
    Lay,   ///< In the room `value`, which may be kHere or kAnyRoom.
    Walk,  ///< To the room `value`, which takes `ticks`.
    /// Tries all the `tests`, and then runs `first` and the part of each that passed. If none did,
    /// runs `otherwise`.
    Fire,
    Either,    ///< Any one part.
    Repeat,    ///< Any of the parts, any number of times.
    Anywhere,  ///< Its part, with some other hero as the actor.
    Call,      ///< The routine `value`.
    /// Its part, which runs no more often in a game than there are `tests` that hold. A test of a
    /// Supply counts for as many as can be made.
    Limit,
    // These three keep the spare ticks of a split party.
    Earn,
    Forfeit,
    Afford,
  };

  Kind kind = Kind::Sequence;
  Var var = kNone;
  int value = 0;
  int ticks = 0;
  std::vector<Code> parts;
  std::vector<Test> tests;
  Code first = 0;
  Code otherwise = 0;
  Test unless = kAlways;  ///< That none of the `tests` holds.
  /// For a Call: some operator does the same with nothing else, as waiting does for time.
  bool is_background = false;
  /// For Add: what the variable is always set to, earlier in the same list of effects.
  std::optional<int> base;
  const void* source = nullptr;  ///< For Add: the same for copies of one effect.
  int token = kNone;             ///< For Add: the one whose trigger it is in.
  bool makes = false;            ///< For Lay: the thing is new.

  [[nodiscard]] bool writes() const { return var != kNone; }
};

inline constexpr Code kNothing = 0;
inline constexpr Code kFail = 1;

/// Ties an operator to the orders that may carry it out.
using Topic = std::uint64_t;
[[nodiscard]] constexpr Topic topic_of(std::string_view verb, std::uint64_t what = 0,
                                       std::uint64_t other = 0) {
  return ThingId::of(verb).value + what * 31 + other * 961;
}

[[nodiscard]] constexpr std::uint64_t way_number(Direction direction) {
  return 1 + static_cast<std::uint64_t>(direction);
}

struct Operator {
  enum class Kind : std::uint8_t {
    Walk,
    Deed,
    Event,    ///< It happens without being asked for.
    Wait,     ///< Time passes.
    Turnout,  ///< A player joins or leaves.
    Opening,  ///< The heroes come into a new game.
    Ending,   ///< The win condition is looked at.
  };

  Kind kind = Kind::Deed;
  int room = kHere;
  Test test = kAlways;
  Code code = kNothing;
  Topic topic = 0;
  std::string words;  ///< For a builder: "wave the wand".
  const Exit* exit = nullptr;
  std::vector<int> leads;  ///< The rooms that it can take a hero to, but for its background.
  bool discards = false;   ///< It puts a thing down or away.
};

/// What a delayed trigger, or a `wait`, has put off.
struct Delay {
  TriggerId trigger;
  const std::string* rest = nullptr;
};

/// It points into its World.
struct Task {
  const World* world = nullptr;
  Company company = Company::Alone;
  List<RoomId> rooms;
  IdMap<RoomId, int> room_indexes;
  List<Test> at_rooms;               ///< By room: the actor is there.
  std::map<int, Code> glimpses;      ///< By dark room: the write that notes that it is lit.
  IdMap<DoorId, const Exit*> doors;  ///< One side of each.

  List<Variable> variables;
  List<Token> tokens;
  IdMap<ItemId, std::vector<int>> items;  ///< The tokens of each kind that can matter.
  IdMap<CreatureId, std::vector<int>> creatures;
  List<Formula> formulas;
  List<Instruction> instructions;
  List<Code> routines;
  List<Operator> operators;
  List<Delay> delays;
  List<NodeId> nodes;  ///< Each is mixed with the id of the creature whose node it is.

  Test goal = kNever;
  Test scripted = kNever;  ///< Anything may have happened. It is one way to meet the goal.
  Var unbegun = kNone;
  Code opening = kNothing;
  Test loss = kNever;    ///< The game is surely lost.
  Test shines = kNever;  ///< There is a light in the actor's room.

  static constexpr Var kRoom = 0;
  static constexpr Var kWon = 1;

  [[nodiscard]] const Room& room(int index) const { return world->room(rooms[index]); }
  [[nodiscard]] bool splits() const { return company == Company::Split; }
  [[nodiscard]] bool is_alone() const { return company == Company::Alone; }
};

/// Visits all that the code can run, each once.
void each_instruction(const Task& task, Code code, bool through_background,
                      const std::function<void(Code)>& visit);
/// The same for its writes.
void each_write(const Task& task, Code code, bool through_background,
                const std::function<void(Code)>& visit);

/// The value of a lone hero's Class.
[[nodiscard]] int class_number(const World& world, ClassId id);

[[nodiscard]] Task task_of(const World& world, Company company);

}  // namespace world::planning
