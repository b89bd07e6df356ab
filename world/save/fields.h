#pragma once

// The stored name of every member of a Game. A member that a save lacks keeps its default, so new
// ones can be added freely. Enums are stored by number: add to them only at the end.

#include "world/play/game.h"
#include "world/play/stored_heroes.h"
#include "world/save/codec.h"

namespace world {

/// The part of a Game that is saved as one piece, not by id.
struct CommonPart {
  Progress progress;
  Statuses statuses;
  std::map<DoorId, DoorState> doors;
  std::map<ItemId, ItemState> items;
  Counters counters;
  std::map<Id<Rename>, Rename> renames;
  std::map<Id<Rename>, Rename> rename_log;
};

// The last valid value of each enum. A higher one means that the save is corrupt.
constexpr Direction last_of(Direction /*any*/) {
  return static_cast<Direction>(kDirections.size() - 1);
}
constexpr Category last_of(Category /*any*/) { return Category::Node; }
constexpr OpenState last_of(OpenState /*any*/) { return OpenState::Locked; }
constexpr Outcome last_of(Outcome /*any*/) { return Outcome::Defeat; }
constexpr Pace last_of(Pace /*any*/) { return Pace::Round; }
constexpr PartyMode last_of(PartyMode /*any*/) { return PartyMode::Free; }
constexpr Presence last_of(Presence /*any*/) { return Presence::Dropped; }

// clang-format off
void fields(auto& f, CommonPart& x) {
  f("progress", x.progress)("statuses", x.statuses)("doors", x.doors)("items", x.items)
   ("counters", x.counters)("renames", x.renames)("rename_log", x.rename_log);
}
void fields(auto& f, Rename& x) { f("category", x.category)("from", x.from)("to", x.to); }
void fields(auto& f, Belongings& x) {
  f("zone", x.zone)("items", x.items)("dormant", x.dormant)("worn", x.worn)("gold", x.gold)
   ("experience", x.experience)("class", x.hero_class)("learnt", x.learnt)("statuses", x.statuses)
   ("counters", x.counters)("combat", x.combat)("pets", x.pets)("loan", x.loan)("debt", x.debt);
}
void fields(auto& f, Progress& x) {
  f("dice", x.dice.state)("clock", x.clock)("seconds", x.seconds)("serial", x.serial)
   ("events", x.events)("scene", x.scene)("outcome", x.outcome)("meddled", x.builder_acted)
   ("win_waived", x.win_waived)("loss_waived", x.loss_waived)("skipped", x.skipped)
   ("date", x.date)("untimed", x.is_untimed)("penalty", x.penalty)("parked", x.parked)
   ("hints", x.hints);
}
void fields(auto& f, DoorState& x) { f("locked", x.locked)("closed", x.closed)("revealed", x.revealed)("since", x.since)
   ("by_clock", x.by_clock);
}
void fields(auto& f, DoorSetting& x) {
  f("locked", x.locked)("closed", x.closed)("until", x.until);
}
void fields(auto& f, ItemState& x) { f("since", x.since); }
void fields(auto& f, Party& x) { f("members", x.members)("leader", x.leader)("mode", x.mode)("owner", x.owner); }
void fields(auto& f, Hero& x) {
  f("playing", x.playing)("presence", x.presence)("room", x.room)("came_from", x.came_from)
   ("arrival", x.arrival)("wounds", x.wounds)("items", x.items)("dormant", x.dormant)
   ("statuses", x.statuses)("resting", x.resting)("party", x.party)("vote", x.vote)
   ("following", x.following)("followers", x.followers)("automatic", x.automatic)
   ("wimpy", x.wimpy)("just_dropped", x.just_dropped)("down", x.down)("counters", x.counters)
   ("calling", x.hero_class)("experience", x.experience)("learnt", x.learnt)("gold", x.gold)
   ("worn", x.worn)("temper", x.combat)("conversation", x.conversation)("vote_steps", x.vote_steps)
   ("stake", x.loan)("debt", x.debt)("fell_in", x.fell_in)("things_missed", x.things_missed)
   ("skills_missed", x.skills_missed)("vote_then", x.vote_then)("hint", x.hint)
   ("hints_shown", x.hints_shown)("pets", x.pets)("name", x.name)("builder", x.is_builder)
   ("put_aside", x.put_aside)("invisible", x.invisible)("channels", x.channels)("banked", x.banked)
   ("locker", x.locker)("wins", x.wins)("fresh_wins", x.fresh_wins)("titles", x.titles)
   ("spare_ticks", x.spare_ticks)("left_apart", x.left_apart)("let_go", x.has_let_go);
}
void fields(auto& f, StoredHero& x) {
  f("hero", x.hero)("stories", x.stories)("containers", x.containers)("own", x.own)
   ("outlines", x.outlines)("serial", x.serial)("doors_home", x.doors_home);
}
void fields(auto& f, Checkpoint& x) { f("name", x.name)("game", x.game); }
void fields(auto& f, Pet& x) { f("creature", x.creature)("room", x.room)("wounds", x.wounds); }
void fields(auto& f, KitLoan& x) { f("gold", x.gold)("lent", x.lent)("parted", x.parted)("banked", x.banked); }
void fields(auto& f, RoomState& x) {
  f("gone", x.gone)("wounds", x.wounds)("loose", x.loose)("dormant", x.dormant)("fight", x.fight)
   ("visitors", x.visitors)("away", x.away)("creatures", x.creatures)("trail", x.trail)
   ("gold", x.gold)("draft", x.is_draft);
}
void fields(auto& f, LooseItem& x) { f("item", x.item)("since", x.since)("hidden", x.hidden); }
void fields(auto& f, Fight& x) {
  f("order", x.order)("duels", x.duels)("round", x.round)("round_due", x.round_due)
   ("turn", x.turn)("waiting_for", x.waiting_for)("pace", x.pace);
}
void fields(auto& f, Fighter& x) {
  f("who", x.who)("initiative", x.initiative)("next_round", x.next_round)("kept", x.queued)
   ("target", x.target)("master", x.master);
}
void fields(auto& f, Item& x) { f("id", x.id)("kind", x.kind)("lender", x.lender); }
void fields(auto& f, Creature& x) { f("id", x.id)("kind", x.kind); }
void fields(auto& f, ExitRef& x) { f("room", x.room)("direction", x.direction); }
void fields(auto& f, turn_action::Take& x) { f("items", x.items)("from", x.from)("container", x.container)("gold", x.gold); }
void fields(auto& f, turn_action::Drop& x) { f("items", x.items)("gold", x.gold); }
void fields(auto& f, turn_action::Junk& x) { f("items", x.items); }
void fields(auto& f, turn_action::Give& x) { f("items", x.items)("to", x.to); }
void fields(auto& f, turn_action::Handle& x) {
  f("verb", x.verb)("what", x.what)("with", x.with)("text", x.text)("number", x.number);
}
void fields(auto& f, turn_action::Attack& x) { f("target", x.target)("weapon", x.weapon); }
void fields(auto& f, turn_action::Cast& x) { f("skill", x.skill)("target", x.target); }
void fields(auto& f, turn_action::Equip& x) { f("items", x.items)("on", x.on); }
void fields(auto& f, turn_action::Put& x) { f("items", x.items)("container", x.container); }
void fields(auto& f, turn_action::Speak& x) { f("phrase", x.phrase)("said", x.said); }
void fields(auto& f, turn_action::Tip& x) { f("gold", x.gold)("to", x.to); }
void fields(auto& f, turn_action::Pay& x) { f("gold", x.gold)("to", x.to); }
void fields(auto& f, Affect& x) {
  f("kind", x.kind)("left", x.left)("stacks", x.stacks)("absorbed", x.absorbed)("fresh", x.fresh)
   ("by", x.by);
}
void fields(auto& f, CombatState& x) {
  f("mana_spent", x.mana_spent)("affects", x.affects)("cooldowns", x.cooldowns)
   ("steadied", x.stun_immune);
}
void fields(auto& f, Conversation& x) { f("with", x.with)("node", x.node)("offered", x.offered); }
void fields(auto& f, CreatureState& x) {
  f("temper", x.combat)("home", x.home)("placed", x.placed)("awake", x.awake)("roused", x.roused)
   ("fled", x.fled)("phases", x.phases)("pause", x.pause)("foe", x.foe)("heroes", x.heroes)
   ("wounded_by", x.wounded_by)("master", x.master)("stays", x.stays);
}
void fields(auto& f, Trail& x) { f("direction", x.direction)("until", x.until); }
void fields(auto& f, Container& x) {
  f("gone", x.gone)("added", x.added)("gold", x.gold)("lid", x.open_state)("placed", x.placed)
   ("since", x.since)("packed", x.packed)("claims", x.claims)("claimed_until", x.claimed_until);
}
void fields(auto& f, PendingTrigger& x) {
  f("trigger", x.trigger)("left", x.left)("hero", x.hero)("room", x.room)("aimed", x.aimed)
   ("owner", x.owner)("text", x.text)("number", x.number);
}
void fields(auto& f, Cause& x) {
  f("hero", x.hero)("room", x.room)("self", x.self)("aimed", x.aimed)("personal", x.personal)
   ("owner", x.owner)("script", x.script)("of_game", x.of_game)("by_clock", x.by_clock)
   ("text", x.text)("number", x.number)("trigger", x.trigger)("draft", x.draft);
}
void fields(auto& f, Sequence& x) {
  f("cause", x.cause)("rest", x.rest)("left", x.left)("in_seconds", x.in_seconds);
}
void fields(auto& f, OwnState& x) {
  f("counters", x.counters)("placed_in", x.placed_in)("timers", x.timers)("memory", x.memory)
   ("sequences", x.sequences);
}
void fields(auto& f, Repeat& x) { f("finished", x.finished)("kills", x.kills); }
void fields(auto& f, Story& x) {
  f("quests", x.quests)("kills", x.kills)("spent", x.spent)("pending", x.pending)("seen", x.seen)
   ("held", x.held)("repeats", x.repeats)("fired", x.fired)("achieved", x.achieved);
}
void fields(auto& f, HeldStep& x) { f("tally", x.tally)("since", x.since); }
void fields(auto& f, Outline& x) { f("entries", x.entries); }
void fields(auto& f, OutlineEntry& x) {
  f("id", x.id)("kept", x.kept)("name", x.name)("text", x.text)("work", x.work)("shape", x.shape);
}

constexpr auto names_of(Tag<Thing> /*variant*/) {
  return VariantNames{Named<std::monostate>{"nothing"}, Named<Item>{"item"}, Named<Creature>{"creature"},
                      Named<HeroId>{"hero"}, Named<ExitRef>{"exit"}};
}
constexpr auto names_of(Tag<TurnAction> /*variant*/) {
  return VariantNames{
      Named<turn_action::Take>{"take"}, Named<turn_action::Drop>{"drop"}, Named<turn_action::Give>{"give"},
      Named<turn_action::Handle>{"handle"}, Named<turn_action::Search>{"search"}, Named<turn_action::Attack>{"attack"},
      Named<turn_action::Flee>{"flee"}, Named<turn_action::Cast>{"cast"}, Named<turn_action::Equip>{"equip"},
      Named<turn_action::Put>{"put"}, Named<turn_action::Loot>{"loot"}, Named<turn_action::Pay>{"pay"},
      Named<turn_action::Speak>{"speak"}, Named<turn_action::Junk>{"junk"}, Named<turn_action::Wait>{"wait"},
      Named<turn_action::Tip>{"tip"}};
}
// clang-format on

}  // namespace world
