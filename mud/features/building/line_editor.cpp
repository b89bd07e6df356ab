#include "mud/features/building/line_editor.h"

#include <fmt/format.h>

#include <charconv>
#include <numeric>

#include "world/edit/layout.h"
#include "world/edit/typed.h"
#include "world/save/codec.h"
#include "world/save/fields.h"
#include "world/text/unicode.h"

namespace mud {

void fields(auto& f, Manuscript& x) {
  f("builder", x.builder)("world", x.world)("subject", x.subject)("form", x.form)(
      "before", x.before)("overwrites", x.overwrites)("lines", x.lines);
}

namespace {

constexpr const char* kLineEditorName = "line editor";
constexpr std::size_t kMostManuscriptBytes = world::kMostScriptBytes;
constexpr std::size_t kMostManuscriptLines = 5000;

std::string script_text(world::edit::Document& document, const world::Name& name) {
  const world::edit::File* script = script_of(document, name);
  return script != nullptr ? world::with_plain_line_ends(script->text()) : "";
}

void read_into(Manuscript& manuscript, world::edit::Document& document) {
  Subject& subject = manuscript.subject;
  const world::edit::Spot spot = text_spot(subject.spot(document), subject.keys);
  std::string text;
  if (spot.path.size() == 1 && spot.path.front().is_key("script")) {
    manuscript.form = Manuscript::Form::Script;
    manuscript.before = text = script_text(document, subject.name);
  } else {
    manuscript.form = takes_prose(spot) ? Manuscript::Form::Prose : Manuscript::Form::Json;
    manuscript.before = spot.value;
  }
  if (spot.value && manuscript.form != Manuscript::Form::Script) {
    const world::JsonTree value = world::edit::parse_value(*spot.value);
    text = manuscript.form == Manuscript::Form::Prose ? world::edit::text_in(value)
                                                      : world::edit::laid_out(value, {});
  }
  for (std::string_view rest = text; !rest.empty();) {
    manuscript.lines.emplace_back(world::take_line(rest));
  }
}

world::edit::Edit edit_for(const Manuscript& manuscript, world::edit::Document& document) {
  const Subject& subject = manuscript.subject;
  const std::string text = fmt::format("{}", fmt::join(manuscript.lines, "\n"));
  if (manuscript.form == Manuscript::Form::Script) {
    return world::edit::SetScript{subject.name,
                                  manuscript.overwrites ? script_text(document, subject.name)
                                                        : manuscript.before.value_or(""),
                                  text + "\n"};
  }
  std::optional<std::string> json = world::edit::json_text(text);
  if (manuscript.form == Manuscript::Form::Json) {
    json = world::trimmed(text).empty() ? std::nullopt : std::optional(text);
  }
  return subject.setting(json, manuscript.overwrites
                                   ? std::nullopt
                                   : std::optional(world::edit::Seen{manuscript.before}));
}

void list_lines(Session& session, const std::vector<std::string>& lines) {
  Text text;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    text.add_line(Text::literal(fmt::format("{}: {}", i + 1, lines[i])));
  }
  session.show(lines.empty() ? session.words().say("build.lines.none"_msg) : text);
}

bool has_room(Session& session, const std::vector<std::string>& lines, std::string_view more) {
  const std::size_t bytes = std::accumulate(
      lines.begin(), lines.end(), more.size(),
      [](std::size_t sum, const std::string& line) { return sum + line.size() + 1; });
  const bool fits = bytes < kMostManuscriptBytes && lines.size() < kMostManuscriptLines;
  if (!fits) {
    session.say("build.lines.full"_msg, {{"lines", static_cast<int>(kMostManuscriptLines)},
                                         {"kib", static_cast<int>(kMostManuscriptBytes >> 10U)}});
  }
  return fits;
}

/// For "/d 3", "/e 3 TEXT" and "/i 3 TEXT".
void change_line(Session& session, std::vector<std::string>& lines, char how,
                 std::string_view rest) {
  std::size_t number = 0;
  const char* end = std::from_chars(rest.begin(), rest.end(), number).ptr;
  // Spaces after the first are the line's own indent.
  const std::string_view text(end == rest.end() ? end : end + 1, rest.end());
  if (number == 0 || number > lines.size()) {
    session.say("build.lines.no_such_line"_msg, {{"count", static_cast<int>(lines.size())}});
    return;
  }
  const auto at = lines.begin() + static_cast<std::ptrdiff_t>(number - 1);
  if (how == 'd') {
    lines.erase(at);
  } else if (!has_room(session, lines, text)) {
    return;
  } else if (how == 'e') {
    *at = text;
  } else {
    lines.emplace(at, text);
  }
  session.say(how == 'd' ? "build.lines.deleted"_msg : "build.lines.written"_msg,
              {{"number", static_cast<int>(number)}});
}

}  // namespace

class LineEditor::Writing final : public Screen {
 public:
  explicit Writing(LineEditor& owner) : owner_(owner) {}

  Next take(Session& session, const PlayerText& line) override {
    return owner_.take(session, line.str());
  }
  [[nodiscard]] Prompt prompt(const Session& session) const override {
    const Manuscript* manuscript = world::find_in(owner_.manuscripts_, session.player()->id);
    return {session.words().say(
        "build.lines.prompt"_msg,
        {{"number", manuscript != nullptr ? static_cast<int>(manuscript->lines.size()) + 1 : 1}})};
  }
  [[nodiscard]] SavedScreen save() const override { return {kLineEditorName, {"{}"}}; }

 private:
  LineEditor& owner_;
};

LineEditor::LineEditor(Editor& editor, ScreenTypes& screens) : editor_(editor) {
  screens[kLineEditorName] = [this](const world::RawJson& /*state*/) {
    return std::make_unique<Writing>(*this);
  };
}

void LineEditor::open(Session& session, const Subject& subject) {
  const Player& player = *session.player();
  const auto manuscript =
      std::make_shared<Manuscript>(Manuscript{player.id, player.instance->world->id, subject});
  const auto reading = [manuscript](Editor::Document& document,
                                    const world::edit::Builder& builder) {
    require_allowed(document, builder, manuscript->subject.name);
    read_into(*manuscript, document);
  };
  editor_.read(session, manuscript->world, reading,
               [this, manuscript](Session& waiting, const Answer& answer) {
                 if (answer.refusal) {
                   waiting.show(answer.worded(waiting.words()));

                   return;
                 }
                 if (Manuscript& kept = manuscripts_[manuscript->builder];
                     kept.world != manuscript->world || kept.subject != manuscript->subject) {
                   kept = std::move(*manuscript);
                 }
                 resume(waiting);
               });
}

bool LineEditor::resume(Session& session) {
  const Manuscript* manuscript = world::find_in(manuscripts_, session.player()->id);
  if (manuscript != nullptr) {
    session.say(
        "build.lines.opened"_msg,
        {{"thing", Text::literal(manuscript->subject.typed())},
         {"key", Text::literal(fmt::format("{}", fmt::join(manuscript->subject.keys, ".")))}});
    list_lines(session, manuscript->lines);
    session.push(std::make_unique<Writing>(*this));
  }
  return manuscript != nullptr;
}

Screen::Next LineEditor::take(Session& session, const std::string& line) {
  const auto found = manuscripts_.find(session.player()->id);
  if (found == manuscripts_.end() || session.player()->role == Role::Player) {
    return Screen::Next::Pass;
  }
  std::vector<std::string>& lines = found->second.lines;
  std::string_view rest = line;
  const std::string word = world::fold(world::take_word(rest));
  if (rest.empty() && (word == "." || word == "@" || word == "/s")) {
    submit(session, found->second);
    return Screen::Next::Close;
  }
  if (word == "/q" || word == "/a") {
    manuscripts_.erase(found);
    session.say("build.lines.given_up"_msg);
    return Screen::Next::Close;
  }
  if (word == "/l" || word == "/c") {
    lines.resize(word == "/c" ? 0 : lines.size());
    list_lines(session, lines);
  } else if (word == "/d" || word == "/e" || word == "/i") {
    change_line(session, lines, word[1], rest);
  } else if (word.size() == 2 && word.front() == '/' && word != "//" && word != "/*") {
    session.say("build.lines.help"_msg);
  } else if (has_room(session, lines, line)) {
    lines.push_back(line);
  }
  return Screen::Next::Stay;
}

void LineEditor::submit(Session& session, const Manuscript& manuscript) {
  editor_.edit(
      session, manuscript.world, std::bind_front(edit_for, manuscript),
      [this](Session& waiting, const Answer& answer) {
        waiting.show(answer.worded(waiting.words()));
        const world::HeroId builder = waiting.player()->id;
        if (!answer.refusal || answer.refusal->key == "refused.no_change") {
          manuscripts_.erase(builder);
          return;
        }
        const bool is_overtaken = answer.refusal->key == "refused.changed_meanwhile";
        manuscripts_[builder].overwrites |= is_overtaken;
        waiting.say(is_overtaken ? "build.lines.overtaken"_msg : "build.lines.kept"_msg);
        waiting.drop_input();  // What was typed ahead is commands, and no part of the text.
        waiting.push(std::make_unique<Writing>(*this));
      });
}

std::vector<world::RawJson> LineEditor::save() const {
  std::vector<world::RawJson> records;
  records.reserve(manuscripts_.size());
  for (const auto& [builder, manuscript] : manuscripts_) {
    records.push_back({world::to_json(manuscript)});
  }
  return records;
}

void LineEditor::restore(const std::vector<world::RawJson>& records) {
  for (const world::RawJson& record : records) {
    const auto manuscript = world::from_json<Manuscript>(record);
    manuscripts_[manuscript.builder] = manuscript;
  }
}

}  // namespace mud
