#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "world/generate/floor_plan.h"
#include "world/generate/manuscript.h"
#include "world/generate/slots.h"

namespace world::generate {

/// The rooms of an adventure as they are being furnished. A piece is a pattern for part of a room:
/// docs/generating.md has its keys.
class Site {
 public:
  struct Room {
    std::string id;
    Tree slots;               ///< What a slot can ask of it: its id, its name and the route to it.
    Tree contents;            ///< Its entry in `rooms`.
    std::vector<Tree> spots;  ///< Where things can be in it, of those not yet used.
    bool has_space = false;   ///< The first spot, which suits large things, is among them.
    int pieces = 0;
    std::string foe;       ///< The id of what is to be fought here.
    bool is_calm = false;  ///< Someone or something here is not to be mixed up in a fight.
  };

  Site(const Theme& of_theme, const Outline& of_outline, const FloorPlan& of_plan, Dice& with);

  /// What the slots can name anywhere in a region.
  [[nodiscard]] Scope scope_of(std::size_t region) const;
  /// The rooms of a region, without the antechamber, the lair and those that puzzles have reserved.
  [[nodiscard]] std::vector<std::size_t> rooms_of(std::size_t region) const;
  [[nodiscard]] bool is_dead_end(std::size_t room) const;
  [[nodiscard]] bool can_have_fight(std::size_t room) const;
  /// The room of these that has least in it. A dead end wins a tie, so that it repays the walk.
  [[nodiscard]] std::size_t emptiest(const std::vector<std::size_t>& choices);

  /// Adds a piece to a room. `way` is the exit that the piece's `exit` is put on.
  void put(std::size_t index, const Tree& piece, const Scope& scope,
           Direction way = Direction::North);
  /// The pattern that all themes share under that name.
  [[nodiscard]] const Tree& piece(std::string_view name) const;

  /// Gives each region's file its zone, its map and its rooms. The site is then spent.
  [[nodiscard]] Manuscript finish();

  const Theme& theme;
  const Outline& outline;
  const FloorPlan& plan;
  Dice& dice;
  Tree slots = Tree::object();  ///< What the generator has decided for the whole adventure.
  std::vector<Room> rooms;

 private:
  [[nodiscard]] std::string route_to(std::size_t room);
  [[nodiscard]] std::string file_of(std::size_t region) const;
  std::string add_foe(std::size_t room, Tree written, const Scope& scope, bool is_placed);

  std::vector<Tree> definitions_;  ///< Each region's `items` and `npcs`.
  std::vector<Foe> foes_;
};

}  // namespace world::generate
