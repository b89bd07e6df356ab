#include "mud/terminal/state.h"

#include <algorithm>

#include "mud/terminal/message.h"

namespace terminal {
namespace {

template <class Read>
auto list_of(Value list, Read read) {
  std::vector<decltype(read(list))> all;
  for (const Value entry : list.entries()) {
    all.push_back(read(entry));
  }
  return all;
}

template <class Read>
auto table_of(Value object, Read read) {
  std::map<std::string, decltype(read(object))> all;
  for (const Value entry : object.entries()) {
    all[entry.key()] = read(entry);
  }
  return all;
}

std::string read_text(Value v) { return v.text(); }
Number read_number(Value v) { return v.number(); }
Gauge read_health(Value v) { return {v["hp"].number(), v["maxhp"].number()}; }
Thing read_thing(Value v) { return {v["id"].text(), v["name"].text(), v["attrib"].text()}; }
Named read_verb(Value v) { return {v["verb"].text(), v["name"].text()}; }
Named read_adventure(Value v) { return {v["id"].text(), v["title"].text()}; }
Ware read_ware(Value v) { return {v["name"].text(), v["price"].number()}; }
ThingDetails read_details(Value v) { return {list_of(v["verbs"], read_verb), v["state"].text()}; }

Member read_member(Value v) {
  return {v["name"].text(), read_health(v), v["state"].text(), v["here"].flag()};
}

Fighter read_fighter(Value v) {
  return {v["id"].text(), v["name"].text(), read_health(v), v["foe"].flag(), v["acting"].flag()};
}

Skill read_skill(Value v) {
  return {v["id"].text(), v["name"].text(), v["target"].text(), v["cost"].number(),
          v["ready"].flag()};
}

std::optional<std::string> read_marks(Value place) {
  return place["marks"].exists() ? std::optional(place["marks"].text()) : std::nullopt;
}

MapTile read_tile(Value v) {
  return {v["x"].number(), v["y"].number(),    v["ground"].text(),
          read_marks(v),   v["letter"].text(), v["links"].texts()};
}

State::Map read_map(Value body) {
  State::Map map{body["here"].number(), {}, list_of(body["tiles"], read_tile)};
  for (const Value v : body["rooms"].entries()) {
    map.rooms[v["num"].number()] = {v["name"].text(), read_marks(v),
                                    table_of(v["exits"], read_number),
                                    table_of(v["doors"], read_text)};
  }
  return map;
}

void change_items(std::vector<Thing>& things, std::string_view change, Value body) {
  if (change == "list") {
    things = list_of(body["items"], read_thing);
  } else if (change == "remove") {
    const std::string id = body["item"]["id"].text();
    const auto found = std::ranges::find(things, id, &Thing::id);
    if (found != things.end()) {
      things.erase(found);
    }
  } else if (change == "add" && things.size() < Value::kMostEntries) {
    const Number index = std::clamp<Number>(body["index"].number(), 0, std::ssize(things));
    things.insert(things.begin() + index, read_thing(body["item"]));
  }
}

}  // namespace

void State::apply(const Message& message) {
  constexpr std::string_view kItems = "char.items.";
  const std::string& name = message.name();
  const Value body = message.body();
  if (!body.exists()) {
    return;
  }
  if (name == "char.vitals") {
    health = read_health(body);
    mana = {body["mp"].number(), body["maxmp"].number()};
  } else if (name == "char.status") {
    hero = {body["name"].text(), body["class"].text(), body["level"].number(),
            body["gold"].number()};
  } else if (name.starts_with(kItems)) {
    const std::string location = body["location"].text();
    if (location == "inv" || location == "room") {
      change_items(location == "inv" ? carried : here, name.substr(kItems.size()), body);
    }
  } else if (name == "room.info") {
    room = {body["name"].text(), body["area"].text(), table_of(body["exits"], read_number),
            table_of(body["doors"], read_text)};
  } else if (name == "map.view") {
    map = read_map(body);
  } else if (name == "party.info") {
    party = {body["code"].text(), body["leader"].text(), list_of(body["members"], read_member)};
  } else if (name == "party.vote") {
    votes_needed = body["needed"].number();
    votes = table_of(body["votes"], read_text);
  } else if (name == "fight.order") {
    fight = {body["round"].number(), body["turn"].text(), body["yours"].flag(),
             list_of(body["order"], read_fighter)};
  } else if (name == "game.list") {
    adventures = list_of(body["adventures"], read_adventure);
  } else if (name == "game.choices") {
    choices = body["choices"].texts();
  } else if (name == "game.words") {
    words = {body["language"].text(), body["verbs"].texts(), body["secret"].texts(),
             table_of(body["directions"], read_text)};
  } else if (name == "play.things") {
    details = table_of(body["things"], read_details);
  } else if (name == "play.things.change") {
    for (const std::string& id : body["remove"].texts()) {
      details.erase(id);
    }
    if (details.size() < Value::kMostEntries) {
      details.merge(table_of(body["add"], read_details));
    }
  } else if (name == "play.room") {
    room_verbs = list_of(body["verbs"], read_verb);
  } else if (name == "play.shop") {
    shop = {list_of(body["wares"], read_ware), table_of(body["offers"], read_number)};
  } else if (name == "play.skills") {
    skills = list_of(body["known"], read_skill);
    unlearnt = list_of(body["unlearnt"], read_skill);
  } else if (name == "play.stance") {
    is_automatic = body["auto"].flag();
    is_tired = body["tired"].flag();
  }
}

bool State::is_fighting() const {
  return std::ranges::any_of(
      fight.order, [&](const Fighter& one) { return one.id.empty() && one.name == hero.name; });
}

std::string State::direction_name(const std::string& letters) const {
  const auto found = words.directions.find(letters);
  return found == words.directions.end() ? letters : found->second;
}

}  // namespace terminal
