#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mud/terminal/client.h"
#include "mud/terminal/key.h"
#include "mud/terminal/menu.h"

namespace terminal {

/// What has the largest pane.
enum class View : std::uint8_t { Story, Map, Chat, Things, Party, Help };

/// Turns keys into edits, lines to send, and choices from menus.
class Controls {
 public:
  /// `game_menu` is what the menu key opens.
  Controls(Client& client, MakeMenu game_menu);

  void press(const Key& key);
  /// Opens a menu over any others.
  void open(MakeMenu menu);

  /// Whether letters walk and digits choose. A prompt that needs an answer suspends that.
  [[nodiscard]] bool is_walking() const;
  [[nodiscard]] View view() const { return view_; }
  /// The page of the menu that digits choose from. A last entry beyond kPage turns the page.
  [[nodiscard]] std::optional<Menu> menu() const;
  [[nodiscard]] bool has_open_menu() const { return !open_.empty(); }
  /// The line being typed, with stars for what may be a password, and the cursor's column in it.
  [[nodiscard]] std::pair<std::string, int> typed() const;
  /// While Tab is going through several.
  [[nodiscard]] const std::vector<std::string>& offered() const { return offered_; }
  [[nodiscard]] std::size_t chosen() const { return chosen_; }

  /// The first row shown of a view that is a list. Drawing keeps it within the list.
  int list_top = 0;

 private:
  /// The keys that work in every mode. False for any other.
  bool press_anywhere(const Key& key);
  void press_typing(const Key& key);
  void press_walking(const Key& key);
  void press_letter(char letter);
  void choose(char digit);
  void walk(char key);
  void order(Order order);
  void submit();
  void complete();
  void escape();
  void show(View view);
  void close_menus();
  /// Leaves walking for one line, which starts so.
  void type_once(std::string_view start);
  /// Backwards if positive.
  void scroll(int rows, int pages);

  Client& client_;
  Menus menus_;
  MakeMenu game_menu_;
  std::vector<MakeMenu> open_;
  std::size_t page_ = 0;
  View view_ = View::Story;
  bool walks_ = false;
  bool types_once_ = false;
  /// The line was begun at a password prompt, and stays hidden even if that prompt goes.
  bool is_secret_draft_ = false;
  std::vector<std::string> offered_;
  std::size_t chosen_ = 0;
  std::string stem_;  ///< The line before the word that is being completed.
};

}  // namespace terminal
