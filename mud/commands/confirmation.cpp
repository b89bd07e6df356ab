#include "mud/commands/confirmation.h"

#include "mud/commands/interpreter.h"
#include "mud/commands/verb_table.h"
#include "world/save/codec.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

struct Unconfirmed {
  std::string verb;
  std::string rest;
  GameId game;  ///< A yes counts only while the player is still in it.
};

void fields(auto& f, Unconfirmed& x) { f("verb", x.verb)("rest", x.rest)("game", x.game); }

class Confirmation final : public Screen {
 public:
  static constexpr const char* kName = "confirmation";

  Confirmation(Interpreter& interpreter, const VerbTable& verbs, Unconfirmed command)
      : interpreter_(interpreter), verbs_(verbs), command_(std::move(command)) {}

  Next take(Session& session, const PlayerText& line) override {
    Player& player = *session.player();
    const std::string answer = world::fold(world::trimmed(line.str()));
    const bool yes = session.words().lists("grammar.yes"_msg, answer);
    if (const Verb* verb = verbs_.named(command_.verb, player.role);
        yes && verb != nullptr && player.instance->id == command_.game) {
      interpreter_.run_confirmed(session, *verb, PlayerText(command_.verb + " " + command_.rest));
      return Next::Close;
    }
    session.say("command.not_confirmed"_msg);
    return answer.empty() || yes || session.words().lists("grammar.no"_msg, answer) ? Next::Close
                                                                                    : Next::Pass;
  }

  [[nodiscard]] Prompt prompt(const Session& session) const override {
    return {session.words().say("prompt.confirm"_msg)};
  }

  [[nodiscard]] SavedScreen save() const override { return {kName, {world::to_json(command_)}}; }

 private:
  Interpreter& interpreter_;
  const VerbTable& verbs_;
  Unconfirmed command_;
};

}  // namespace

void ask_to_confirm(const Command& command) {
  command.session.push(std::make_unique<Confirmation>(
      command.interpreter, command.verbs(),
      Unconfirmed{std::string(command.verb), std::string(command.rest),
                  command.player.instance->id}));
}

void add_confirmation_type(ScreenTypes& types, Interpreter& interpreter, const VerbTable& verbs) {
  types[Confirmation::kName] = [&interpreter, &verbs](const world::RawJson& state) {
    return std::make_unique<Confirmation>(interpreter, verbs, world::from_json<Unconfirmed>(state));
  };
}

}  // namespace mud
