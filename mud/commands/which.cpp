#include "mud/commands/which.h"

#include <algorithm>
#include <charconv>

#include "mud/commands/interpreter.h"
#include "mud/commands/mentions.h"
#include "mud/commands/prompt.h"
#include "mud/realm/instances.h"
#include "mud/view/hero_view.h"
#include "world/save/fields.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

/// What tells an item from others of its name.
Text distinction(const Reader& reader, const world::Thing& thing, const Things& choices) {
  const auto is_namesake = [&](const world::Thing& other) {
    return other != thing && reader.name(other).encoded() == reader.name(thing).encoded();
  };
  if (!std::holds_alternative<world::Item>(thing) ||
      std::none_of(choices.begin(), choices.end(), is_namesake)) {
    return {};
  }
  const Text sentence = first_sentence(reader, thing);
  const Text uses = describe_uses(reader, reader.state.world.kind(std::get<world::Item>(thing)));
  return sentence + Text::literal(sentence.empty() || uses.empty() ? "" : " ") + uses;
}

struct Ambiguous {
  std::string line;
  Things chosen;
  Things choices;
  std::uint64_t world = 0;  ///< Its fingerprint: after a reload the choices may be gone.
};

void fields(auto& f, Ambiguous& x) {
  f("line", x.line)("chosen", x.chosen)("choices", x.choices)("world", x.world);
}

class Which final : public Screen {
 public:
  static constexpr const char* kName = "which";

  Which(Interpreter& interpreter, const Instances& instances, const VerbTable& verbs,
        Ambiguous asked)
      : interpreter_(interpreter), instances_(instances), verbs_(verbs), asked_(std::move(asked)) {}

  Next take(Session& session, const PlayerText& line) override {
    const Player& player = *session.player();
    if (player.instance->world->fingerprint != asked_.world) {
      return Next::Pass;
    }
    const Reader reader = instances_.reader(player);
    const std::string_view answer = world::trimmed(line.str());
    std::size_t number = 0;
    const char* end = answer.data() + answer.size();
    Things here = asked_.choices;
    std::erase_if(
        here, [&](const world::Thing& one) { return !reader.state.is_at_hand(player.id, one); });
    if (std::from_chars(answer.data(), end, number).ptr == end &&
        number - 1 < asked_.choices.size()) {
      asked_.chosen.push_back(asked_.choices[number - 1]);
    } else if (const Things found = meant(reader, answer, here); found.size() == 1) {
      asked_.chosen.push_back(found.front());
    } else {
      return Next::Pass;
    }
    interpreter_.run_command(session, PlayerText(asked_.line), asked_.chosen);
    return Next::Close;
  }

  [[nodiscard]] Prompt prompt(const Session& session) const override {
    return game_prompt(session);
  }

  [[nodiscard]] SavedScreen save() const override { return {kName, {world::to_json(asked_)}}; }

 private:
  /// By whole words of a name, or of what was shown beside it.
  [[nodiscard]] Things meant(const Reader& reader, std::string_view answer, Things here) const {
    // "I mean the miller".
    for (std::string_view rest = answer;
         reader.words.lists("grammar.meaning"_msg, world::fold(world::take_word(rest))) &&
         !rest.empty();) {
      answer = rest;
    }
    // "The iron one".
    if (const std::size_t last = answer.rfind(' ');
        last != std::string_view::npos &&
        reader.words.lists("grammar.one"_msg, world::phrase_of(answer.substr(last)))) {
      answer = answer.substr(0, last);
    }
    // "The steps, please."
    if (const Match found =
            match(reader, without_article(reader.words, answer.substr(0, answer.find(','))), here);
        found.has_whole_words()) {
      return found.things;
    }
    std::string_view rest = answer;
    const bool is_command = verbs_.named(world::fold(world::take_word(rest))) != nullptr;
    std::erase_if(here, [&](const world::Thing& one) {
      return is_command ||
             fit_of_name(reader.words, answer, distinction(reader, one, asked_.choices).plain()) <
                 Fit::Plural;
    });
    return here;
  }

  Interpreter& interpreter_;
  const Instances& instances_;
  const VerbTable& verbs_;
  Ambiguous asked_;
};

}  // namespace

bool are_alike(const Reader& reader, const world::Thing& a, const world::Thing& b) {
  const world::Noun* first = reader.state.noun(a);
  if (a.index() != b.index() || first == nullptr || std::holds_alternative<world::ExitRef>(a)) {
    return a == b;
  }
  if (first->name != reader.state.noun(b)->name ||
      is_corpse(reader.state, a) != is_corpse(reader.state, b)) {
    return false;
  }
  const auto* item = std::get_if<world::Item>(&a);
  return item == nullptr || same_kind(a, b) ||
         reader.state.world.kind(*item).family ==
             reader.state.world.kind(std::get<world::Item>(b)).family ||
         distinction(reader, a, {b}).encoded() == distinction(reader, b, {a}).encoded();
}

void ask_which(const Command& command, Things choices) {
  const Reader reader = command.reader();
  std::vector<Text> entries;
  for (const world::Thing& choice : choices) {
    const auto* way = std::get_if<world::ExitRef>(&choice);
    const Text detail = distinction(reader, choice, choices);
    const Key named = detail.empty() ? "noun.choice"_msg : "noun.choice_detailed"_msg;
    entries.push_back(command.words().say(
        way != nullptr && !reader.state.noun(choice)->name.empty() ? "noun.choice_way"_msg : named,
        {{"number", static_cast<int>(entries.size()) + 1},
         {"name", reader.name(choice)},
         {"detail", detail},
         {"direction", way != nullptr ? reader.direction(way->direction, "name") : Text()}}));
  }
  command.say("noun.which"_msg, {{"choices", command.words().list(entries, "list.or"_msg)}});
  command.session.push(
      std::make_unique<Which>(command.interpreter, command.instances(), command.verbs(),
                              Ambiguous{command.line.str(), command.chosen, std::move(choices),
                                        command.state().world.fingerprint}));
}

void add_which_type(ScreenTypes& types, Interpreter& interpreter, const Instances& instances,
                    const VerbTable& verbs) {
  types[Which::kName] = [&interpreter, &instances, &verbs](const world::RawJson& state) {
    return std::make_unique<Which>(interpreter, instances, verbs,
                                   world::from_json<Ambiguous>(state));
  };
}

}  // namespace mud
