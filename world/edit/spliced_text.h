#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace world::edit {

struct Splice {
  std::size_t offset = 0;
  std::string removed;
  std::string inserted;
};

void fields(auto& f, Splice& x) { f("at", x.offset)("removed", x.removed)("inserted", x.inserted); }

/// A file's text, with the line ends that it came with, and a record of each change to it.
class SplicedText {
 public:
  explicit SplicedText(std::string text);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const std::vector<Splice>& splices() const { return splices_; }
  /// As it was before the splices.
  [[nodiscard]] std::string original() const;

  /// Each "\n" in `text` becomes the file's own line end.
  void splice(std::size_t offset, std::size_t length, std::string_view text);
  /// Takes back the splices that led to the present text.
  void revert(const std::vector<Splice>& earlier);
  /// Both have "\n" for line ends. False, with nothing changed, unless `before` is in the text just
  /// once. Only an empty text has an empty `before`.
  [[nodiscard]] bool replace(std::string_view before, std::string_view after);

 private:
  void splice_exactly(std::size_t offset, std::size_t length, std::string text);
  /// Where an offset in the text with plain line ends is in the real one.
  [[nodiscard]] std::size_t real_offset(std::size_t plain) const;

  std::string text_;
  std::string line_end_ = "\n";
  std::vector<Splice> splices_;
};

}  // namespace world::edit
