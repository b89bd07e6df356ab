#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace world {

/// A decoded text file.
struct Source {
  std::string name;
  std::string text;

  bool operator==(const Source&) const = default;
};

enum class Severity : std::uint8_t { Error, Warning };

struct Diagnostic {
  Severity severity = Severity::Error;
  std::string file;
  int line = 1;
  int column = 1;  ///< In characters.
  std::string message;
  std::string excerpt;  ///< The source line, or the part of a long one around the column.
  int caret = 0;        ///< The display column in `excerpt`, from 0.

  /// "file:line:column: error: message", then the excerpt and a caret, each on a line.
  [[nodiscard]] std::string text() const;
};

/// The faults found in one world, or in one other file.
class Report {
 public:
  static constexpr std::size_t kMostOfEach = 200;

  void add(Severity severity, const Source& source, std::size_t offset, std::string message);
  /// An error that has no source to show. Line 0 is the file as a whole.
  void add_file_error(const std::string& file, int line, std::string message);

  [[nodiscard]] bool has_errors() const { return errors_ > 0; }
  /// Once true, further errors are dropped, so callers can skip the search for a suggestion.
  [[nodiscard]] bool is_full() const { return errors_ > kMostOfEach; }
  [[nodiscard]] bool is_full_of_warnings() const { return warnings_ > kMostOfEach; }
  /// The line number, from 1. A source's lines are indexed on first use.
  [[nodiscard]] int line_at(const Source& source, std::size_t offset);
  [[nodiscard]] std::size_t count_errors() const { return errors_; }

  /// Sorted by file and position.
  [[nodiscard]] std::vector<Diagnostic> diagnostics() const;
  [[nodiscard]] std::string text() const;

 private:
  [[nodiscard]] bool admit(Severity severity, std::string& message);

  std::vector<Diagnostic> diagnostics_;
  std::set<std::string> told_;
  std::map<std::string, std::vector<std::size_t>> line_ends_;  ///< By the source's name.
  std::size_t errors_ = 0;
  std::size_t warnings_ = 0;
};

/// Reads a text file, or reports why not.
[[nodiscard]] std::optional<Source> read_source(const std::string& path, std::size_t most_bytes,
                                                Report& report);

/// `text` in single quotes, shortened and made safe for a message.
[[nodiscard]] std::string quote(std::string_view text);

}  // namespace world
