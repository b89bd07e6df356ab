#include "mud/features/gmcp/state.h"

#include <algorithm>
#include <array>
#include <set>

#include "mud/commands/verb_table.h"
#include "mud/features/gmcp/map.h"
#include "mud/features/gmcp/play.h"
#include "mud/realm/parties.h"
#include "mud/realm/player.h"
#include "mud/realm/series.h"
#include "mud/realm/worlds.h"
#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/dialogue.h"
#include "world/play/movement.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr std::size_t kMostFightersSent = 20;

int percent_to_next_level(const world::State& state, world::HeroId id) {
  const std::vector<int>& needed = state.world.experience;
  const auto passed = static_cast<std::size_t>(level_of(state, id) - 1);
  if (passed >= needed.size()) {
    return needed.empty() ? 0 : 100;
  }
  const std::int64_t from = passed == 0 ? 0 : needed[passed - 1];
  return static_cast<int>((state.hero(id).experience - from) * 100 /
                          std::max<std::int64_t>(1, needed[passed] - from));
}

void write_vitals(const Viewpoint& view, Message& message) {
  const world::State& state = view.reader.state;
  const world::HeroId id = view.player.id;
  const world::Stats stats = stats_of(state, id);
  message.number("hp", state.health(id)).number("maxhp", stats.hp);
  message.number("mp", mana_of(state, view.room(), id)).number("maxmp", stats.mana);
  message.number("nl", percent_to_next_level(state, id));
}

void write_status(const Viewpoint& view, Message& message) {
  const world::State& state = view.reader.state;
  const world::HeroId id = view.player.id;
  const world::HeroClass* hero_class = class_of(state, id);
  message.text("name", view.player.name).number("level", level_of(state, id));
  message.text("class", hero_class != nullptr ? view.reader.title(hero_class->name) : Text());
  message.number("gold", state.hero(id).gold).flag("guest", view.player.is_guest);
  message.text("role", std::string(name_of(view.player.role)));
}

ListEntry entry_for(const Viewpoint& view, const auto& thing, std::string_view letters) {
  Message message;
  message.object().text("id", id_of(thing)).text("name", view.reader.name(thing));
  return {thing.id, message.text("attrib", letters).finish()};
}

ListEntries item_entries(const Viewpoint& view, const std::vector<world::Item>& items) {
  ListEntries entries;
  const world::State& state = view.reader.state;
  const std::optional<world::Item> held = state.held_by(view.player.id);
  for (const world::Item item : first_things(items)) {
    const world::ItemKind& kind = state.world.kind(item);
    std::string letters;
    letters += kind.carry != world::Carry::Never ? "t" : "";
    letters += !kind.slot.empty() ? "W" : "";
    letters += contains(state.hero(view.player.id).worn, item.id) ? "w" : "";
    letters += held == item ? "l" : "";
    letters += kind.is_container ? "c" : "";
    letters += kind.scenery ? "s" : "";
    entries.push_back(entry_for(view, item, letters));
  }
  return entries;
}

ThingList list_inventory(const Viewpoint& view) {
  return {"inv", nullptr, item_entries(view, view.reader.state.hero(view.player.id).items)};
}

ThingList list_things_here(const Viewpoint& view) {
  const world::State& state = view.reader.state;
  std::optional<ListEntries>& entries = view.rooms.seen_from(view).items;
  if (!entries) {
    ListEntries made = item_entries(view, state.items_in(view.room()));
    for (const world::Creature creature : state.creatures_in(view.room())) {
      made.push_back(entry_for(view, creature, state.world.kind(creature).peaceful ? "mx" : "m"));
    }
    entries = std::move(made);
  }
  return {"room", &*entries};
}

void write_room(const Viewpoint& view, Message& message) {
  const world::State& state = view.reader.state;
  const world::Room& room = state.world.room(view.room());
  const std::string_view lit = room.tile ? "tile" : "room";
  message.number("num", room.number).text("name", view.reader.title(room.name));
  message.text("area", view.reader.title(state.world.title));
  message.text("environment", state.is_lit(view.room()) ? lit : "dark").object("exits");
  for (const world::Exit& exit : room.exits) {
    if (state.is_visible(exit)) {
      message.number(short_name(exit.direction), number_beyond(state, exit));
    }
  }
  message.end().object("doors");
  for (const world::Exit& exit : room.exits) {
    if (state.is_visible(exit) && state.open_state(exit) != world::OpenState::Open) {
      message.text(short_name(exit.direction), state.is_locked(exit) ? "locked" : "closed");
    }
  }
}

void write_party(const Viewpoint& view, Message& message) {
  const Party* party = view.player.party;
  if (party == nullptr) {
    message.text("code", "").text("mode", "free").flag("can_split", false);
    message.text("leader", "").array("members");
    return;
  }
  const world::State& state = view.reader.state;
  message.text("code", party->code);
  message.text("mode", kPartyModes.at(static_cast<std::size_t>(party->mode())));
  message.flag("can_split", party->is_on_adventure() && state.world.allows_split);
  message.text("leader", party->leader->name).array("members");
  for (const Player* member : party->members) {
    std::string_view standing = state.is_down(member->id) ? "down" : "present";
    if (standing != "down" && !is_waited_for(member->presence)) {
      standing = member->presence == world::Presence::Away ? "away" : "gone";
    }
    message.object().text("name", member->name).number("hp", state.health(member->id));
    message.number("maxhp", stats_of(state, member->id).hp).text("state", standing);
    message.text("room", view.reader.words.own(whereabouts(state, member->id)));
    message.flag("here", state.hero(member->id).room == view.room()).end();
  }
}

void write_vote(const Viewpoint& view, Message& message) {
  const world::State& state = view.reader.state;
  message.number("needed", votes_needed(state, view.player.id)).object("votes");
  for (const world::HeroId id : state.companions(view.player.id)) {
    if (const std::optional<world::Direction> vote = state.hero(id).vote) {
      message.text(view.reader.names.name_of(id), short_name(*vote));
    }
  }
}

void write_fight(const Viewpoint& view, Message& message) {
  const world::State& state = view.reader.state;
  const world::RoomId room = view.room();
  const world::Fight fight = state.room(room).fight.value_or(world::Fight());
  message.number("round", fight.round);
  message.text("turn", fight.waiting_for ? view.reader.names.name_of(fight.waiting_for) : "");
  message.flag("yours", fight.waiting_for == view.player.id).array("order");
  for (std::size_t i = 0; i < std::min(fight.order.size(), kMostFightersSent); ++i) {
    const world::Thing& who = fight.order[i].who;
    const auto* hero = std::get_if<world::HeroId>(&who);
    const bool foe = hero == nullptr || contains(fight.duels, std::pair(*hero, view.player.id)) ||
                     contains(fight.duels, std::pair(view.player.id, *hero));
    message.object().text("name", view.reader.name(who)).number("hp", health_of(state, room, who));
    message.number("maxhp", stats_of(state, room, who).hp);
    message.number("initiative", fight.order[i].initiative).flag("foe", foe);
    message.flag("acting", hero != nullptr && *hero == fight.waiting_for);
    message.text("id", id_of(who)).end();
  }
}

void write_game(const Viewpoint& view, Message& message) {
  const world::World& world = view.reader.state.world;
  message.text("id", world.id).text("title", view.reader.title(world.title));
  message.flag("shared", world.is_shared());
}

void write_adventures(const Viewpoint& view, Message& message) {
  const Catalogue& words = view.reader.words;
  message.array("adventures");
  if (!view.reader.state.world.is_shared()) {
    return;
  }
  for (const auto& [id, world] : view.worlds.by_id) {
    if (world != view.worlds.start && is_offered(view.player, *world)) {
      message.object().text("id", id).text("title", words.own(title_of(*world)));
      message.text("summary", words.own(in_any_language(*world, world->summary, Text::markup)))
          .end();
    }
  }
  for (const Series* series : view.worlds.series_on_offer()) {
    message.object().text("id", series->name()).text("title", series->title(words));
    message.text("summary", series->summary(words)).end();
  }
}

void write_choices(const Viewpoint& view, Message& message) {
  const world::State& state = view.reader.state;
  message.array("choices");
  if (needs_class(state, view.player.id)) {
    for (const world::ClassId id : state.world.class_order) {
      message.text({}, view.reader.title(state.world.classes.at(id).name));
    }
    return;
  }
  for (const std::string& reply : replies_on_offer(state, view.player.id)) {
    message.text({}, view.reader.prose(reply));
  }
}

void write_words(const Viewpoint& view, Message& message) {
  const Catalogue& words = view.reader.words;
  std::set<std::string> verbs;
  for (const Topic& topic : view.verbs.topics()) {
    for (const Verb& verb : topic.verbs) {
      if (verb.role <= view.player.role) {
        verbs.insert(words.verb(verb.name).plain());
      }
    }
  }
  for (const std::string& social : words.forms("social"_msg)) {
    verbs.insert(words.verb(social).plain());
  }
  message.text("language", words.code()).array("verbs");
  for (const std::string& verb : verbs) {
    message.text({}, verb);
  }
  message.end().array("secret");
  for (const std::string_view verb : {"register", "password"}) {
    message.text({}, verb);
    for (const Text& own : words.spellings(verb)) {
      message.text({}, world::fold(own.plain()));
    }
  }
  message.end().object("directions");
  for (const world::DirectionWords& one : world::kDirections) {
    message.text(one.abbreviation, view.reader.direction(one.direction, "name"));
  }
}

constexpr auto kStates = std::to_array<StateMessage>({
    {"Game.Words", write_words, true},
    {"Game.Info", write_game, true},
    {"Game.List", write_adventures, true},
    {"Char.Status", write_status},
    {"Char.Vitals", write_vitals},
    {"Room.Info", write_room},
    {"Map.View", write_map},
    {.name = "Char.Items.List", .list = list_inventory},
    {.name = "Char.Items.List", .list = list_things_here},
    {"Party.Info", write_party},
    {"Party.Vote", write_vote},
    {"Game.Choices", write_choices},
    {"Fight.Order", write_fight},
    {.name = "Play.Things", .list = list_play_things},
    {"Play.Room", write_play_room},
    {"Play.Shop", write_play_shop},
    {"Play.Skills", write_play_skills},
    {"Play.Stance", write_play_stance},
});
static_assert(kStates[kRoomInfo].name == "Room.Info");

}  // namespace

std::span<const StateMessage, kStateMessages> state_messages() { return kStates; }

}  // namespace mud
