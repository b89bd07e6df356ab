#include "mud/session/pager.h"

#include <algorithm>

#include "mud/session/session.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr int kLeastHeight = 5;

/// Shows as much of `lines` as fits and removes it. True if some is left.
bool show_page(Session& session, std::string& lines) {
  const int height = session.terminal().height;
  std::string_view rest = lines;
  if (height < kLeastHeight || !session.preferences().pager ||
      std::count(lines.begin(), lines.end(), '\n') < height) {
    rest = {};
  }
  // One row is the prompt's, and one keeps the line that was typed in view.
  for (int row = 2; row < height; ++row) {
    world::take_line(rest);
  }
  const std::size_t shown = lines.size() - rest.size();
  session.write(std::string_view(lines).substr(0, shown));
  lines.erase(0, shown);
  return !lines.empty();
}

}  // namespace

void page(Session& session, const Text& text) {
  std::string lines = lay_out(text, session.layout());
  if (!show_page(session, lines)) {
    return;
  }
  const auto turn_page = [lines](Session& reading, const PlayerText& line) mutable {
    const std::string answer = world::fold(world::trimmed(line.str()));
    if (answer.empty()) {
      return show_page(reading, lines) ? Screen::Next::Stay : Screen::Next::Close;
    }
    return answer == "q" || world::contains(reading.words().verbs_meant(answer), "quit")
               ? Screen::Next::Close
               : Screen::Next::Pass;
  };
  session.push(make_question({session.words().say("prompt.more"_msg)}, turn_page));
}

}  // namespace mud
