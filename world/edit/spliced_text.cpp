#include "world/edit/spliced_text.h"

#include <algorithm>
#include <utility>

#include "world/text/text_file.h"

namespace world::edit {
namespace {

bool continues_character(std::string_view text, std::size_t at) {
  return at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U;
}

}  // namespace

SplicedText::SplicedText(std::string text) : text_(std::move(text)) {
  if (const std::size_t end = text_.find_first_of("\r\n"); end != std::string::npos) {
    line_end_ = text_.substr(end, text_.compare(end, 2, "\r\n") == 0 ? 2 : 1);
  }
}

std::string SplicedText::original() const {
  SplicedText copy(text_);
  copy.revert(splices_);
  return std::move(copy.text_);
}

void SplicedText::splice_exactly(std::size_t offset, std::size_t length, std::string text) {
  if (std::string removed = text_.substr(offset, length); removed != text) {
    text_.replace(offset, length, text);
    splices_.push_back({offset, std::move(removed), std::move(text)});
  }
}

void SplicedText::splice(std::size_t offset, std::size_t length, std::string_view text) {
  std::string own;
  for (const char c : text) {
    c == '\n' ? own.append(line_end_) : own.append(1, c);
  }
  splice_exactly(offset, length, std::move(own));
}

void SplicedText::revert(const std::vector<Splice>& earlier) {
  std::for_each(earlier.rbegin(), earlier.rend(), [&](const Splice& one) {
    splice_exactly(one.offset, one.inserted.size(), one.removed);
  });
}

std::size_t SplicedText::real_offset(std::size_t plain) const {
  std::size_t real = 0;
  for (; plain > 0; --plain) {
    real += text_[real] == '\r' && text_[real + 1] == '\n' ? 2U : 1U;
  }
  return real;
}

bool SplicedText::replace(std::string_view before, std::string_view after) {
  const std::string plain = with_plain_line_ends(text_);
  const std::size_t at = plain.find(before);
  if (at == std::string::npos || plain.find(before, at + 1) != std::string::npos) {
    return false;
  }
  auto head = static_cast<std::size_t>(
      std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first -
      before.begin());
  while (head > 0 && continues_character(before, head)) {
    --head;
  }
  before.remove_prefix(head);
  after.remove_prefix(head);
  auto tail = static_cast<std::size_t>(
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
      before.rbegin());
  while (tail > 0 && continues_character(before, before.size() - tail)) {
    --tail;
  }
  const std::size_t start = real_offset(at + head);
  splice(start, real_offset(at + head + before.size() - tail) - start,
         after.substr(0, after.size() - tail));
  return true;
}

}  // namespace world::edit
