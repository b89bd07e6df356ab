#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mud {

/// Something that a player typed: one line, with nothing in it that a terminal would obey.
class PlayerText {
 public:
  PlayerText() = default;
  explicit PlayerText(std::string_view typed);

  [[nodiscard]] const std::string& str() const { return text_; }

 private:
  std::string text_;
};

enum class Style : std::uint8_t {
  Plain,
  Title,
  Item,
  Creature,
  Player,
  Exit,
  Speech,
  Good,
  Warning,
  Faint,
  Command,
  Party,
  Tell,
  Gossip,
  // Plain colours, for worlds that were written in them.
  Red,
  Green,
  Yellow,
  Blue,
  Magenta,
  Cyan,
  BrightRed,
  BrightGreen,
  BrightYellow,
  BrightBlue,
  BrightMagenta,
  BrightCyan,
  BrightWhite,
};

/// Styled text, before wrapping. Markup is parsed only by markup(), which takes no PlayerText, so
/// what a player typed is never interpreted.
class Text {
 public:
  /// The control bytes in encoded(). Every constructor strips controls, so none can be forged.
  static constexpr char kBeginStyle = '\x01';  ///< The next byte is kFirstStyle plus a Style.
  static constexpr char kEndStyle = '\x02';
  static constexpr char kQuoted = '\x03';  ///< A player's words follow.
  /// Surrounds a placeholder's name; see Catalogue.
  static constexpr char kPlaceholder = '\x04';
  /// Surrounds the commands of a link that begins here. With none between, the link ends.
  static constexpr char kLink = '\x05';
  static constexpr char kFirstStyle = 'A';

  Text() = default;
  // Implicit, so that both can be the arguments of a message.
  Text(const PlayerText& typed);
  Text(int number);

  /// Shown as it is; "\n" breaks a line.
  [[nodiscard]] static Text literal(std::string_view text);
  /// A builder's or translator's text: `commands` and {#style}spans{#}. Anything else is literal.
  [[nodiscard]] static Text markup(std::string_view text);

  /// Named variants, such as inflections and translations, for a message to choose from. Any change
  /// to the text drops them.
  using Forms = std::vector<std::pair<std::string, Text>>;
  [[nodiscard]] Text with_forms(Forms forms) const;
  [[nodiscard]] Forms forms() const { return forms_ ? *forms_ : Forms(); }
  /// Null if it has no such form.
  [[nodiscard]] const Text* form(std::string_view name) const;

  [[nodiscard]] Text styled(Style style) const;
  /// A click on it sends the first command, and its menu offers them all.
  [[nodiscard]] Text linked(const std::vector<Text>& commands) const;
  [[nodiscard]] Text capitalised() const;
  Text& operator+=(const Text& more);
  /// Adds `line` on a line of its own, unless it is empty.
  Text& add_line(const Text& line) { return line.empty() ? *this : add_full_line(line); }

  [[nodiscard]] bool empty() const { return encoded_.empty(); }
  /// With no styles, and not wrapped.
  [[nodiscard]] std::string plain() const;
  [[nodiscard]] const std::string& encoded() const { return encoded_; }

 private:
  friend class Catalogue;

  [[nodiscard]] static Text from_encoded(std::string encoded);
  static Text parse(std::string_view text, bool with_placeholders);
  Text& add_full_line(const Text& line);
  void begin_style(Style style);

  std::string encoded_;
  std::shared_ptr<const Forms> forms_;
};

inline Text operator+(Text left, const Text& right) { return std::move(left += right); }

}  // namespace mud
