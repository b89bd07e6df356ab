#include "mud/commands/which.h"

#include <algorithm>
#include <charconv>

#include "mud/commands/interpreter.h"
#include "mud/commands/prompt.h"
#include "mud/realm/instances.h"
#include "world/save/fields.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::size_t kMostChoices = 10;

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

  Which(Interpreter& interpreter, const Instances& instances, Ambiguous asked)
      : interpreter_(interpreter), instances_(instances), asked_(std::move(asked)) {}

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
    } else if (const Match found = match(reader, answer, here);
               found.whole_words && found.things.size() == 1) {
      asked_.chosen.push_back(found.things.front());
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
  Interpreter& interpreter_;
  const Instances& instances_;
  Ambiguous asked_;
};

}  // namespace

void ask_which(const Command& command, Things choices) {
  const Reader reader = command.reader();
  choices.resize(std::min(choices.size(), kMostChoices));
  std::vector<Text> entries;
  for (const world::Thing& choice : choices) {
    const auto* way = std::get_if<world::ExitRef>(&choice);
    entries.push_back(command.words().say(
        way != nullptr ? "noun.choice_way"_msg : "noun.choice"_msg,
        {{"number", static_cast<int>(entries.size()) + 1},
         {"name", reader.name(choice)},
         {"direction", way != nullptr ? reader.direction(way->direction, "name") : Text()}}));
  }
  command.say("noun.which"_msg, {{"choices", command.words().list(entries, "list.or"_msg)}});
  command.session.push(
      std::make_unique<Which>(command.interpreter, command.instances(),
                              Ambiguous{command.line.str(), command.chosen, std::move(choices),
                                        command.state().world.fingerprint}));
}

void add_which_type(ScreenTypes& types, Interpreter& interpreter, const Instances& instances) {
  types[Which::kName] = [&interpreter, &instances](const world::RawJson& state) {
    return std::make_unique<Which>(interpreter, instances, world::from_json<Ambiguous>(state));
  };
}

}  // namespace mud
