#include "mud/view/text.h"

#include <algorithm>
#include <array>
#include <optional>

#include "world/text/placeholders.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

std::optional<Style> style_named(std::string_view name) {
  constexpr std::array<std::string_view, 27> kNames{
      "plain",       "title",        "item",          "creature",    "player",
      "exit",        "speech",       "good",          "warning",     "faint",
      "command",     "party",        "tell",          "gossip",      "red",
      "green",       "yellow",       "blue",          "magenta",     "cyan",
      "bright-red",  "bright-green", "bright-yellow", "bright-blue", "bright-magenta",
      "bright-cyan", "bright-white"};
  const auto* found = std::find(kNames.begin(), kNames.end(), name);
  return found == kNames.end() ? std::nullopt
                               : std::optional(static_cast<Style>(found - kNames.begin()));
}

char mark_of(Style style) {
  return static_cast<char>(Text::kFirstStyle + static_cast<char>(style));
}

}  // namespace

PlayerText::PlayerText(std::string_view typed) : text_(world::printable(typed)) {}

Text::Text(const PlayerText& typed) : encoded_(kQuoted + typed.str()) {}

Text::Text(int number) : encoded_(std::to_string(number)) {}

Text Text::from_encoded(std::string encoded) {
  Text text;
  text.encoded_ = std::move(encoded);
  return text;
}

Text Text::literal(std::string_view text) {
  Text result;
  if (world::is_plain_ascii(text)) {
    result.encoded_ = std::string(text);
    return result;
  }
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    result.encoded_.append(world::printable(world::take_line(text))).append("\n");
  }
  result.encoded_ += world::printable(text);
  return result;
}

Text Text::markup(std::string_view text) { return parse(text, false); }

Text Text::parse(std::string_view text, bool with_placeholders) {
  Text source = literal(text);
  std::string_view rest = source.encoded_;
  if (rest.find('`') == std::string_view::npos && rest.find('{') == std::string_view::npos) {
    return from_encoded(world::with_markup_characters(std::move(source.encoded_)));
  }
  Text result;
  int open_styles = 0;
  bool in_command = false;
  while (!rest.empty()) {
    const char first = rest.front();
    const std::size_t close = first == '{'   ? rest.find_first_of("{}\n", 1)
                              : first == '`' ? rest.find_first_of("`\n", 1)
                                             : std::string_view::npos;
    const bool closed =
        close != std::string_view::npos && rest[close] == (first == '{' ? '}' : '`');
    const std::string_view tag = closed && first == '{' ? rest.substr(1, close - 1) : "";
    const std::optional<Style> style =
        tag.starts_with('#') && !in_command ? style_named(tag.substr(1)) : std::nullopt;
    std::size_t used = tag.size() + 2;
    if (first == '`' && (in_command || closed)) {
      in_command = !in_command;
      in_command ? result.begin_style(Style::Command) : result.encoded_.push_back(kEndStyle);
      used = 1;
    } else if (tag == "`") {
      result.encoded_ += tag;
    } else if (style) {
      result.begin_style(*style);
      ++open_styles;
    } else if (tag == "#" && open_styles > 0 && !in_command) {
      result.encoded_ += kEndStyle;
      --open_styles;
    } else if (with_placeholders && !tag.empty()) {
      result.encoded_.append(1, kPlaceholder).append(tag).append(1, kPlaceholder);
    } else {
      const auto* next =
          std::find_if(rest.begin() + 1, rest.end(), [](char c) { return c == '`' || c == '{'; });
      used = static_cast<std::size_t>(next - rest.begin());
      result.encoded_ += rest.substr(0, used);
    }
    rest.remove_prefix(used);
  }
  result.encoded_.append(static_cast<std::size_t>(open_styles), kEndStyle);
  return from_encoded(world::with_markup_characters(std::move(result.encoded_)));
}

void Text::begin_style(Style style) {
  encoded_ += kBeginStyle;
  encoded_ += mark_of(style);
}

Text Text::with_forms(Forms forms) const {
  Text result = *this;
  if (!forms.empty()) {
    result.forms_ = std::make_shared<const Forms>(std::move(forms));
  }
  return result;
}

const Text* Text::form(std::string_view name) const {
  if (forms_) {
    for (const auto& [known, text] : *forms_) {
      if (known == name) {
        return &text;
      }
    }
  }
  return nullptr;
}

Text Text::styled(Style style) const {
  Text result;
  if (!empty()) {
    result.encoded_.resize(encoded_.size() + 3, kEndStyle);
    result.encoded_[0] = kBeginStyle;
    result.encoded_[1] = mark_of(style);
    encoded_.copy(&result.encoded_[2], encoded_.size());
  }
  return result;
}

Text Text::linked(const std::vector<Text>& commands) const {
  std::string menu;
  for (const Text& command : commands) {
    // Mudlet pastes a link into Lua after resolving its entities, so these cannot be escaped.
    if (const std::string typed = command.plain();
        typed.find_first_of("[]&|\"<>;\\\n") == std::string::npos) {
      menu.append(menu.empty() ? "" : "|").append(typed);
    }
  }
  return empty() || menu.empty() ? *this
                                 : from_encoded(kLink + menu + kLink + encoded_ + kLink + kLink);
}

Text Text::capitalised() const {
  std::size_t start = encoded_.starts_with(kLink) ? encoded_.find(kLink, 1) + 1 : 0;
  while (start < encoded_.size() &&
         (encoded_[start] == kBeginStyle || encoded_[start] == kQuoted)) {
    start += encoded_[start] == kQuoted ? 1U : 2U;
  }
  Text result;
  if (static_cast<unsigned char>(encoded_[start]) >= 0x80) {
    result.encoded_ = encoded_.substr(0, start) + world::capitalised(encoded_.substr(start));
  } else if (char& first = (result.encoded_ = encoded_)[start]; first >= 'a' && first <= 'z') {
    first = static_cast<char>(first - 'a' + 'A');
  }
  return result;
}

Text& Text::operator+=(const Text& more) {
  encoded_ += more.encoded_;
  forms_.reset();
  return *this;
}

Text& Text::add_full_line(const Text& line) {
  if (!empty()) {
    // More lines usually follow, so reserve room for them.
    if (const std::size_t size = encoded_.size() + 1 + line.encoded_.size();
        size > encoded_.capacity()) {
      encoded_.reserve(size + size / 2);
    }
    encoded_ += '\n';
  }
  return *this += line;
}

std::string Text::plain() const {
  std::string text;
  for (std::size_t i = 0; i < encoded_.size(); ++i) {
    if (encoded_[i] == kBeginStyle) {
      ++i;
    } else if (encoded_[i] == kLink) {
      i = encoded_.find(kLink, i + 1);
    } else if (encoded_[i] < kBeginStyle || encoded_[i] > kPlaceholder) {
      text += encoded_[i];
    }
  }
  return text;
}

}  // namespace mud
