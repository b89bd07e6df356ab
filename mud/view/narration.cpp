#include "mud/view/narration.h"

#include <algorithm>
#include <array>

#include "mud/view/room_view.h"
#include "mud/view/wording.h"
#include "world/model/contains.h"

namespace mud {
namespace {

namespace event = world::event;

/// Whether the move is between tiles with the same description, which is then not repeated.
bool is_more_of_the_same(const Reader& reader, world::RoomId id) {
  const world::World& world = reader.state.world;
  const world::Room& room = world.room(id);
  const world::Room* last = world::find_in(world.rooms, reader.state.hero(reader.self).came_from);
  return room.tile && last != nullptr && last->tile &&
         last->description.standard == room.description.standard;
}

struct SceneOf {
  const Reader& reader;

  [[nodiscard]] Text room_for(world::HeroId hero, world::RoomId room) const {
    return hero == reader.self ? describe_room(reader, room, false) : Text();
  }

  Text operator()(const event::Entered& e) const { return room_for(e.hero, e.room); }
  Text operator()(const event::Woke& e) const { return room_for(e.hero, e.room); }
  Text operator()(const event::Transported& e) const { return room_for(reader.self, e.to); }
  Text operator()(const event::Displaced& e) const { return room_for(reader.self, e.to); }
  Text operator()(const event::Examined& e) const {
    return describe_thing(reader, e.what, e.variant);
  }

  Text operator()(const event::Moved& e) const {
    return contains(e.heroes, reader.self)
               ? describe_room(reader, e.to, reader.brief || is_more_of_the_same(reader, e.to))
               : Text();
  }

  Text operator()(const event::OpenStateChanged& e) const {
    const auto* container = std::get_if<world::Item>(&e.what);
    return container != nullptr && e.after == world::OpenState::Open
               ? describe_contents(reader, *container)
               : Text();
  }

  template <class Other>
  Text operator()(const Other& /*event*/) const {
    return {};
  }
};

Text describe_halt(const Reader& reader, const event::Moved& e) {
  const event::Halt& halt = *e.halt;
  // In the order of Halt::Why.
  constexpr std::array<std::string_view, 5> kWhys{"no_exit", "door", "sight", "place", "happening"};
  const bool at_door = halt.why == event::Halt::Why::Door;
  const world::Thing what = at_door ? world::ExitRef{e.to, halt.next} : halt.what;
  Text text =
      reader.words.say("move.halt"_msg, kWhys.at(static_cast<std::size_t>(halt.why)),
                       {{"direction", reader.direction(halt.next)}, {"what", reader.the(what)}});
  return at_door && !world::is_nothing(halt.what) && reader.self == e.heroes.front()
             ? text.add_line(word(reader, event::Refused{world::Refusal::HasKey, what, halt.what}))
             : text;
}

/// The text of an event, without the room or thing that it shows.
struct Narrator {
  const Reader& reader;
  const Catalogue& words = reader.words;
  const world::World& world = reader.state.world;

  /// Events with no overload here are handled by the functions in wording.h.
  template <class Event>
  Text operator()(const Event& e) const {
    return word(reader, e);
  }

  /// "north", or "2 west, 1 north".
  [[nodiscard]] Text heading(world::Direction first,
                             const std::vector<world::Direction>& route) const {
    std::vector<Text> legs;
    for (auto at = route.begin(); route.size() > 1 && at != route.end();) {
      const auto end =
          std::find_if(at, route.end(), [&](world::Direction one) { return one != *at; });
      legs.push_back(words.say("map.leg"_msg, {{"steps", static_cast<int>(end - at)},
                                               {"direction", reader.direction(*at)}}));
      at = end;
    }
    return legs.empty() ? reader.direction(first) : words.list(legs, "list.comma"_msg);
  }

  Text operator()(const event::Entered& e) const {
    if (e.hero != reader.self) {
      return words.say("entered"_msg, {{"actor", reader.the(e.hero)}});
    }
    return e.first_time && !world.intro.empty() ? reader.prose(world.intro) + Text::literal("\n")
                                                : Text();
  }

  Text operator()(const event::Left& e) const {
    return words.say("left"_msg, {{"actor", reader.the(e.hero)}});
  }

  Text operator()(const event::Voted& e) const {
    return reader.about(
        "vote.cast"_msg, e.hero, {},
        {{"direction", heading(e.direction, e.route)}, {"votes", e.votes}, {"needed", e.needed}});
  }

  Text operator()(const event::TieBroken& e) const {
    return reader.about("vote.tie"_msg, e.leader);
  }

  Text operator()(const event::Moved& e) const {
    const Text direction = reader.direction(e.direction);
    if (!contains(e.heroes, reader.self)) {
      return words.count(e.fled ? "move.fled"_msg : "move.went"_msg,
                         static_cast<int>(e.heroes.size()),
                         {{"heroes", reader.crowd(e.heroes)}, {"direction", direction}});
    }
    if (e.passing) {
      return {};
    }
    Text text;
    if (e.fled) {
      text = reader.about("move.flee"_msg, e.heroes.front(), {}, {{"direction", direction}});
    } else if (e.heroes.size() > 1) {
      const bool together = reader.state.party_mode(reader.self) != world::PartyMode::Free;
      const Arguments arguments{{"direction", heading(e.direction, e.route)}};
      text = together ? words.say("move.party"_msg, arguments)
                      : reader.about("move.lead"_msg, e.heroes.front(), {}, arguments);
    }
    if (text.empty() && e.route.size() > 1) {
      text = words.say("move.run"_msg, {{"direction", heading(e.direction, e.route)}});
    }
    return text;
  }

  Text operator()(const event::Arrived& e) const {
    return words.count(e.from ? "move.came_from"_msg : "move.came"_msg,
                       static_cast<int>(e.heroes.size()),
                       {{"heroes", reader.crowd(e.heroes)},
                        {"origin", e.from ? reader.direction(*e.from, "from") : Text()}});
  }

  Text operator()(const event::Followed& e) const {
    return reader.about(e.stopped ? "follow.stop"_msg : "follow.start"_msg, e.hero, e.leader);
  }

  Text operator()(const event::Took& e) const {
    const Arguments item{{"item", reader.the(e.item)}};
    const world::Thing from = e.container ? world::Thing(*e.container) : e.from;
    return e.from || e.container ? reader.about("item.took_from"_msg, e.hero, from, item)
                                 : reader.about("item.took"_msg, e.hero, {}, item);
  }

  Text operator()(const event::Dropped& e) const {
    return reader.about("item.dropped"_msg, e.hero, {}, {{"item", reader.the(e.item)}});
  }

  Text operator()(const event::Gave& e) const {
    return reader.about("item.gave"_msg, e.hero, e.to, {{"item", reader.the(e.item)}});
  }

  /// Empty unless a translation has a whole sentence for the verb.
  [[nodiscard]] Text translated_action(const event::Handled& e) const {
    if (e.verb == world::verb::kUse && !world::is_nothing(e.with)) {
      return {};
    }
    const bool mine = e.hero == reader.self;
    const Arguments arguments{{"actor", reader.the(e.hero)}, {"item", reader.the(e.what)}};
    const world::TranslatedVerb* own =
        reader.translation != nullptr ? world::find_in(reader.translation->verbs, e.verb) : nullptr;
    if (own != nullptr && !(mine ? own->you : own->other).empty()) {
      return words.say_own(mine ? own->you : own->other, arguments);
    }
    const Key deeds{"deed"};
    const std::string form = e.verb + (mine ? ".you" : ".other");
    return words.has(deeds, form) && !world::is_nothing(e.what) ? words.say(deeds, form, arguments)
                                                                : Text();
  }

  Text operator()(const event::Handled& e) const {
    if (e.only_words && e.hero == reader.self) {
      return {};
    }
    if (e.verb == world::verb::kShow && !world::is_nothing(e.with)) {
      const bool by_item = std::holds_alternative<world::Item>(e.what);
      return reader.about("item.showed"_msg, e.hero, by_item ? e.with : e.what,
                          {{"item", reader.the(by_item ? e.what : e.with)}});
    }
    if (Text own = translated_action(e); !own.empty()) {
      return own;
    }
    // A world's own verb has no forms in the catalogue, so its message uses the infinitive.
    const bool known = words.has("third_person"_msg, e.verb);
    Arguments arguments{{"verb", reader.verb(e.verb)}};
    const auto* thing = std::get_if<world::Item>(&e.what);
    const bool is_source = e.verb == "drink" && thing != nullptr &&
                           reader.state.world.kind(*thing).carry == world::Carry::Never;
    const Text item = is_source ? words.say("item.source"_msg, {{"item", reader.the(e.what)}})
                                : reader.the(e.what);
    arguments.push_back({"verbs", known ? words.say("third_person"_msg, e.verb)
                                        : words.say("item.any_verb"_msg, arguments)});
    arguments.push_back({"item", words.has("preposition"_msg, e.verb)
                                     ? words.say("preposition"_msg, e.verb, {{"item", item}})
                                     : item});
    if (world::is_nothing(e.what)) {
      return reader.about("item.did"_msg, e.hero, {}, arguments);
    }
    const bool on = e.verb == world::verb::kUse && !world::is_nothing(e.with);
    return reader.about(on ? "item.used_on"_msg : "item.handled"_msg, e.hero, e.with, arguments);
  }

  Text operator()(const event::Examined& /*examined*/) const { return {}; }

  Text operator()(const event::Told& e) const { return reader.prose(e.text, e.blanks); }

  Text operator()(const event::LockChanged& e) const {
    return words.say(e.locked ? "door.locked"_msg : "door.unlocked"_msg,
                     {{"door", reader.the(e.way)}});
  }

  Text operator()(const event::Revealed& e) const {
    if (const auto* way = std::get_if<world::ExitRef>(&e.what)) {
      return words.say("door.revealed"_msg, {{"direction", reader.direction(way->direction)}});
    }
    return words.say("item.revealed"_msg, {{"item", reader.the(e.what)}});
  }

  Text operator()(const event::CameApart& e) const {
    return words.say(
        e.parts.empty() ? "item.destroyed"_msg : "item.came_apart"_msg,
        {{"item", reader.the(e.item)}, {"parts", reader.inventory(as_things(e.parts))}});
  }

  Text operator()(const event::StatusEnded& e) const {
    const auto text = world.expiry_texts.find(e.status);
    return text == world.expiry_texts.end() ? Text() : reader.prose(text->second);
  }

  Text operator()(const event::Provoked& e) const {
    return reader.about("fight.provoked"_msg, e.attacker, e.target);
  }

  Text operator()(const event::FightBegan& e) const { return describe_order(reader, e.order); }

  Text operator()(const event::JoinedFight& e) const {
    return reader.about("fight.joined"_msg, e.who);
  }

  Text operator()(const event::RoundBegan& e) const {
    const bool worth_saying = !reader.brief && !reader.screen_reader && world.round_seconds == 0;
    return worth_saying ? words.say("fight.round"_msg, {{"round", e.round}}) : Text();
  }

  Text operator()(const event::TurnBegan& e) const {
    const bool worth_saying = e.pace == world::Pace::FullTurn &&
                              (e.hero == reader.self || !(reader.brief || reader.screen_reader));
    return worth_saying ? reader.about("fight.turn"_msg, e.hero) : Text();
  }

  Text operator()(const event::Waiting& /*waiting*/) const { return {}; }

  Text operator()(const event::ActionQueued& e) const {
    return words.say(e.replaces ? "fight.replaced"_msg : "fight.kept"_msg);
  }

  Text operator()(const event::TurnTimedOut& e) const {
    return reader.about("fight.timed_out"_msg, e.hero);
  }

  Text operator()(const event::Fell& e) const { return reader.about("fight.fell"_msg, e.hero); }

  Text operator()(const event::Rose& e) const { return reader.about("fight.rose"_msg, e.hero); }

  Text operator()(const event::Woke& e) const { return reader.about("fight.woke"_msg, e.hero); }

  Text operator()(const event::Transported& /*transported*/) const { return {}; }
  Text operator()(const event::VoteClosed& /*closed*/) const {
    return words.say("vote.closed"_msg);
  }
  Text operator()(const event::Runaway& /*runaway*/) const { return {}; }

  Text operator()(const event::PlayAsked& /*asked*/) const { return {}; }
  Text operator()(const event::ScriptFailed& /*failed*/) const { return {}; }
  Text operator()(const event::Displaced& /*displaced*/) const {
    return words.say("displaced"_msg);
  }

  Text operator()(event::CrossedDraft e) const {
    return words.say(e.inwards ? "build.draft_entered"_msg : "build.draft_left"_msg);
  }

  Text operator()(const event::FightEnded& e) const {
    return words.say(e.stalemate ? "fight.stalemate"_msg : "fight.over"_msg);
  }

  Text operator()(const event::Rested& e) const {
    if (e.interrupted) {
      return words.say("rest.interrupted"_msg);
    }
    return e.ticks == 0 ? words.say("rest.healed"_msg) : reader.about("rest.halt"_msg, e.hero);
  }

  Text operator()(const event::PostureChanged& e) const {
    return reader.about(e.resting ? "rest.sit"_msg : "rest.stand"_msg, e.hero);
  }

  Text operator()(const event::Restored& e) const {
    return words.say("respawn.restored"_msg, {{"things", reader.inventory(e.things)}});
  }

  Text operator()(const event::Decayed& e) const {
    return words.say("respawn.decayed"_msg, {{"things", reader.inventory(as_things(e.items))}});
  }

  Text operator()(const event::BuilderActed& e) const {
    if (const auto* flag = std::get_if<world::builder_action::Flag>(&e.how)) {
      return words.say(flag->set ? "meddled.flag_set"_msg : "meddled.flag_cleared"_msg,
                       {{"status", Text::literal(world.status_names.at(flag->status))}});
    }
    // In the order of world::BuilderAction.
    constexpr std::array kKeys{"meddled.goto"_msg,       "meddled.reset_room"_msg,
                               "meddled.reset_game"_msg, "meddled.spawn"_msg,
                               "meddled.purge"_msg,      "meddled.heal"_msg};
    const bool whole_room =
        std::holds_alternative<world::builder_action::Purge>(e.how) && world::is_nothing(e.what);
    return reader.about(whole_room ? "meddled.purge_room"_msg : kKeys.at(e.how.index()), e.builder,
                        e.what);
  }

  Text operator()(const event::Unloaded& /*e*/) const { return {}; }

  Text operator()(const event::Ended& e) const {
    const bool won = e.outcome == world::Outcome::Victory;
    return reader.prose(won ? world.victory : world.defeat)
        .add_line(words.say(won ? "ending.victory"_msg : "ending.defeat"_msg));
  }
};

}  // namespace

Text describe_scene(const Reader& reader, const world::event::Any& event) {
  return std::visit(SceneOf{reader}, event);
}

Text narrate(const Reader& reader, const world::event::Any& event, const Text* scene) {
  Text text = std::visit(Narrator{reader}, event);
  const auto* moved = std::get_if<event::Moved>(&event);
  if (moved == nullptr || !moved->passing) {
    scene != nullptr ? text.add_line(*scene) : text.add_line(describe_scene(reader, event));
  }
  if (moved != nullptr && moved->halt && contains(moved->heroes, reader.self) &&
      reader.state.game.progress.outcome == world::Outcome::Undecided) {
    text.add_line(describe_halt(reader, *moved));
  }
  return text;
}

}  // namespace mud
