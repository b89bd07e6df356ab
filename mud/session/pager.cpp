#include "mud/session/pager.h"

#include <algorithm>

#include "mud/session/session.h"
#include "world/model/contains.h"
#include "world/save/codec.h"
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

class Pager final : public Screen {
 public:
  static constexpr const char* kName = "pager";

  explicit Pager(std::string lines) : lines_(std::move(lines)) {}

  Next take(Session& session, const PlayerText& line) override {
    const std::string answer = world::fold(world::trimmed(line.str()));
    if (answer.empty()) {
      return show_page(session, lines_) ? Next::Stay : Next::Close;
    }
    return answer == "q" || world::contains(session.words().verbs_meant(answer), "quit")
               ? Next::Close
               : Next::Pass;
  }

  [[nodiscard]] Prompt prompt(const Session& session) const override {
    return {session.words().say("prompt.more"_msg)};
  }

  [[nodiscard]] SavedScreen save() const override { return {kName, {world::to_json(lines_)}}; }

 private:
  std::string lines_;  ///< Laid out, and not yet shown.
};

}  // namespace

void page(Session& session, const Text& text) {
  if (std::string lines = lay_out(text, session.layout()); show_page(session, lines)) {
    session.push(std::make_unique<Pager>(std::move(lines)));
  }
}

void add_pager_type(ScreenTypes& types) {
  types[Pager::kName] = [](const world::RawJson& state) {
    return std::make_unique<Pager>(world::from_json<std::string>(state));
  };
}

}  // namespace mud
