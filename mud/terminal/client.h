#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "mud/terminal/labels.h"
#include "mud/terminal/line_editor.h"
#include "mud/terminal/menu.h"
#include "mud/terminal/scrollback.h"
#include "mud/terminal/state.h"

namespace terminal {

/// What the game has said, and what the player has yet to have sent. It does no I/O.
///
/// Lines leave one at a time, each when the last has been answered. Only then is it known whether
/// a line is a password, so only then is it shown and remembered.
class Client {
 public:
  static constexpr std::size_t kMostWaiting = 1000;

  explicit Client(Labels all_labels) : labels(std::move(all_labels)) {}

  // From the game. The bytes are not trusted.
  void hear_line(std::string_view bytes);
  void hear_prompt(std::string_view bytes);
  void hear_message(const Message& message);
  /// The last line has been run.
  void hear_answered();
  /// Forgets the prompt and the lines that were on their way, and tells the player of those.
  void lose_link();

  /// A remark of the client's own.
  void note(std::string_view text, Style style = kNotable);
  void queue(Order order);
  /// Tells the player, if there were any.
  void drop_waiting();
  /// The line to send now, if there is one.
  [[nodiscard]] std::optional<std::string> next_line();

  [[nodiscard]] std::size_t count_waiting() const { return waiting_.size(); }
  [[nodiscard]] bool is_answered() const { return !sent_; }
  /// Whether the answer to a line on its way may be to ask for a password.
  [[nodiscard]] bool may_ask_secret() const;
  /// Whether the prompt ends as "(y/n)" does.
  [[nodiscard]] bool asks_yes_or_no() const;
  [[nodiscard]] const std::string& prompt() const { return prompt_; }

  Labels labels;
  State state;
  Scrollback story;
  Scrollback chat;
  LineEditor editor;

  /// Heads the screen until the player is in a room.
  std::string title;
  /// False in a solo game, which has no party and no chat.
  bool has_company = true;
  bool asks_secret = false;
  /// Why lines cannot be sent. Empty while they can.
  std::string outage;
  /// If not, chat goes into the story as well.
  bool is_chat_shown = true;
  /// If so, the tiles that the server draws at each step are left out of the story.
  bool is_map_shown = false;
  /// Sent once the player has logged in.
  std::string first_command;

 private:
  void hear_chat(const Message& message);
  [[nodiscard]] bool leads_to_secret(const Order& order) const;

  struct Sent {
    std::string shown;  ///< Has no password.
    bool was_secret = false;
    bool leads_to_secret = false;
    bool was_typed = false;
  };
  struct Waiting {
    Order order;
    bool leads_to_secret = false;
  };

  std::string prompt_;
  std::string last_speech_;
  std::deque<Waiting> waiting_;
  std::optional<Sent> sent_;
  bool has_overflowed_ = false;
};

}  // namespace terminal
