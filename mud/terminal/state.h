#pragma once

// What the state messages of docs/gmcp.md have said so far.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace terminal {

class Message;

using Number = std::int64_t;
using Texts = std::map<std::string, std::string>;

struct Gauge {
  Number now = 0;
  Number most = 0;
};

struct Named {
  std::string id;
  std::string name;
};

struct Thing {
  std::string id;
  std::string name;
  std::string attrib;

  [[nodiscard]] bool is(char letter) const { return attrib.find(letter) != std::string::npos; }
};

/// From Play.Things.
struct ThingDetails {
  std::vector<Named> verbs;
  std::string state;
};

struct Member {
  std::string name;
  Gauge health;
  std::string state;
  bool here = true;
};

struct Fighter {
  std::string id;
  std::string name;
  Gauge health;
  bool foe = false;
  bool acting = false;
};

struct Skill {
  std::string id;
  std::string name;
  std::string target;
  Number cost = 0;
  bool ready = false;
};

struct Ware {
  std::string name;
  Number price = 0;
};

struct MapRoom {
  std::string name;
  std::optional<std::string> marks;  ///< Only while it is in sight.
  std::map<std::string, Number> exits;
  Texts doors;
};

struct MapTile {
  Number x = 0;
  Number y = 0;
  std::string ground;
  std::optional<std::string> marks;  ///< Only while it is in sight.
  std::string letter;
  std::vector<std::string> links;
};

struct State {
  struct Hero {
    std::string name;  ///< Empty until the player has logged in.
    std::string hero_class;
    Number level = 0;
    Number gold = 0;
  } hero;
  Gauge health;
  Gauge mana;

  struct Room {
    std::string name;
    std::string area;
    std::map<std::string, Number> exits;
    Texts doors;
  } room;
  struct Map {
    Number here = 0;
    std::map<Number, MapRoom> rooms;
    std::vector<MapTile> tiles;
  } map;

  std::vector<Thing> here;
  std::vector<Thing> carried;
  std::map<std::string, ThingDetails> details;  ///< By id.
  std::vector<Named> room_verbs;
  struct Shop {
    std::vector<Ware> wares;
    std::map<std::string, Number> offers;  ///< By the id of what is carried.
  } shop;
  std::vector<Skill> skills;
  std::vector<Skill> unlearnt;
  bool is_automatic = false;
  bool is_tired = false;

  struct Party {
    std::string code;
    std::string leader;
    std::vector<Member> members;
  } party;
  Number votes_needed = 0;
  Texts votes;  ///< Directions, by name.
  struct Fight {
    Number round = 0;
    std::string turn;
    bool yours = false;
    std::vector<Fighter> order;
  } fight;

  std::vector<std::string> choices;
  std::vector<Named> adventures;
  struct Words {
    std::string language;
    std::vector<std::string> verbs;
    std::vector<std::string> secret;
    Texts directions;
  } words;

  /// Ignores a message that it does not know.
  void apply(const Message& message);

  [[nodiscard]] bool is_playing() const { return !hero.name.empty(); }
  /// False for a hero who only watches a fight.
  [[nodiscard]] bool is_fighting() const;
  /// In the player's language, from its letters.
  [[nodiscard]] std::string direction_name(const std::string& letters) const;
};

}  // namespace terminal
