#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace world {

/// What take_character() returns for a byte that is not UTF-8.
inline constexpr char32_t kBadByte = 0xFFFFFFFF;

/// Whether every byte is printable ASCII, from space to tilde.
[[nodiscard]] bool is_plain_ascii(std::string_view text);

/// Removes the first character from `text`, which must not be empty.
char32_t take_character(std::string_view& text);

/// Terminal columns: 0 for accents, 2 for CJK and emoji. Where terminals disagree it is the wider
/// answer, so that none of them wraps a line that we did not.
[[nodiscard]] int columns(char32_t character);
[[nodiscard]] int columns(std::string_view text);
[[nodiscard]] std::size_t count_characters(std::string_view text);

/// NFC on one line that is safe to show: every kind of space is a plain one, and controls,
/// bidirectional and invisible formatting and broken bytes are gone.
[[nodiscard]] std::string printable(std::string_view text);

/// The form in which typed words are compared: no case, accents or compatibility variants. Marks
/// that make another letter, as in Devanagari, Thai and kana, stay.
[[nodiscard]] std::string fold(std::string_view text);
/// Strips from folded text the marks that fold() keeps, such as vowel signs and voicing marks.
[[nodiscard]] std::string without_marks(std::string_view text);

/// The offset of the first byte that is not UTF-8, or npos.
[[nodiscard]] std::size_t find_bad_byte(std::string_view text);

/// The folded words of `text`, without punctuation.
[[nodiscard]] std::vector<std::string> words_of(std::string_view text);

/// The words_of() `text`, joined by single spaces.
[[nodiscard]] std::string phrase_of(std::string_view text);
[[nodiscard]] std::string capitalised(std::string_view text);
[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// Removes the first word, and the spaces around it, from `text`.
std::string_view take_word(std::string_view& text);
/// Removes the first line, and its end, from `text`.
std::string_view take_line(std::string_view& text);

}  // namespace world
