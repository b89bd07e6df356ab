#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "mud/terminal/labels.h"
#include "mud/terminal/state.h"

namespace terminal {

/// A line for the server.
struct Order {
  std::string line;
  std::string shown;  ///< In its place in the story. Empty if the player typed it.
};

struct Menu;
/// A menu is made afresh whenever it is needed, so that it follows the game.
using MakeMenu = std::function<Menu()>;

struct Menu {
  static constexpr std::size_t kPage = 9;

  struct Entry {
    struct Action {
      std::function<void()> run;
    };

    std::string label;
    std::variant<Order, MakeMenu, Action> does;
    bool is_ready = true;  ///< If not, it is faint, and the server says why.
  };

  std::string title;
  std::vector<Entry> entries;
  bool is_list = false;  ///< Each entry has a row of its own.
};

/// What the hero can do. The menus that it makes must not outlive it.
class Menus {
 public:
  Menus(const State& state, const Labels& labels) : state_(state), labels_(labels) {}

  /// For the fight, the dialogue, or else the room.
  [[nodiscard]] Menu now() const;
  [[nodiscard]] Menu carried() const;

 private:
  using Entry = Menu::Entry;

  /// The label is that of the English verb. `object` is what a command calls it, and its name.
  [[nodiscard]] Entry verb(const std::string& verb, const Named& object = {}) const;
  /// `start` and one of the targets, which is asked for if there are several.
  [[nodiscard]] Entry aimed(const std::string& label, const Order& start,
                            const std::vector<Named>& targets) const;
  [[nodiscard]] Entry skill(const Skill& skill) const;
  [[nodiscard]] Entry thing(const std::pair<Thing, int>& stack, bool is_carried) const;
  [[nodiscard]] Menu deeds(const Thing& thing, bool is_carried) const;
  [[nodiscard]] Menu fight() const;
  [[nodiscard]] Menu choices() const;
  [[nodiscard]] Menu room() const;
  [[nodiscard]] Menu skills() const;
  [[nodiscard]] Menu shop() const;
  [[nodiscard]] Menu adventures() const;
  /// An entry that leads to another menu, if that has anything in it.
  void add_menu(Menu& menu, Menu (Menus::*make)() const) const;
  [[nodiscard]] std::vector<Named> foes() const;
  [[nodiscard]] std::vector<Named> friends() const;

  const State& state_;
  const Labels& labels_;
};

/// Things of one name and sort, with their number. Creatures come first, and scenery last.
[[nodiscard]] std::vector<std::pair<Thing, int>> stacks_of(const std::vector<Thing>& things);
[[nodiscard]] std::string name_of(const std::pair<Thing, int>& stack);

}  // namespace terminal
