#include "mud/commands/interpreter.h"

#include "mud/commands/command.h"
#include "mud/commands/confirmation.h"
#include "mud/commands/dispatch.h"
#include "mud/commands/line.h"
#include "mud/commands/prompt.h"
#include "mud/commands/skills.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/ways.h"
#include "mud/commands/which.h"
#include "mud/realm/access.h"
#include "mud/session/sessions.h"

namespace mud {
namespace {

void add_core_handlers(VerbTable& verbs) {
  verbs.add(LineHandler{
      LineHandler::kAnswer,
      [](const Command& command, const FirstWord& /*word*/) { return run_answer(command); }});
  verbs.add(LineHandler{LineHandler::kVerb, [](const Command& command, const FirstWord& word) {
                          return run_bare_verb(command, word) || run_sentence(command);
                        }});
  verbs.add(LineHandler{LineHandler::kSteps, [](const Command& command, const FirstWord& word) {
                          return word.verb == nullptr && run_steps(command, command.line.str());
                        }});
  verbs.add(LineHandler{LineHandler::kPrefix, [](const Command& command, const FirstWord& word) {
                          run_prefix(command, word.text);
                          return true;
                        }});
}

/// The line, less whatever may be speech or a secret: only what is typed to a game is whole.
std::string for_the_log(const Command& command, const std::string& word) {
  const std::vector<const Verb*> verbs = command.verbs().starting(word, command.player.role);
  const bool is_open = verbs.size() == 1 && is_for_the_game(*verbs.front());
  if (is_open || (verbs.empty() && command.state().world.verbs.contains(word))) {
    return command.line.str();
  }
  return (verbs.size() == 1 ? std::string(verbs.front()->name) : "") + " ...";
}

/// What is left to a player who may not act.
bool is_always_allowed(const Command& command, const std::string& word) {
  const Catalogue& words = command.words();
  return (words.means_verb(word, "quit") && command.rest.empty()) ||
         (words.means_verb(word, "help") && command.rest.find(' ') == std::string_view::npos);
}

}  // namespace

Interpreter::Interpreter(const Environment& env, const Access& access, Accounts& accounts,
                         const Players& players, Instances& instances, Sessions& sessions,
                         VerbTable& verbs)
    : env_(env),
      access_(access),
      accounts_(accounts),
      players_(players),
      instances_(instances),
      verbs_(verbs) {
  add_core_handlers(verbs);
  add_confirmation_type(sessions.screen_types, *this, verbs);
  add_which_type(sessions.screen_types, *this, instances, verbs);
  sessions.after_login = {
      std::bind_front(&Interpreter::run_line, this), game_prompt,
      [this](Session& session, const PlayerText& line) { run_command(session, line, {}); }};
}

void Interpreter::run_line(Session& session, const PlayerText& line) {
  const std::vector<world::Thing> none;
  const std::vector<std::string> commands =
      commands_in({*this, session, *session.player(), line, none, {}, {}});
  if (commands.size() == 1 && commands.front() == line.str()) {
    run_command(session, line, none);
  } else if (!commands.empty()) {
    session.run_next({commands.begin() + 1, commands.end()});
    run_command(session, PlayerText(commands.front()), none);
  }
}

void Interpreter::run_confirmed(Session& session, const Verb& verb, const PlayerText& line) {
  const std::vector<world::Thing> none;
  const Command command{*this, session, *session.player(), line, none, {}, {}, true};
  const Sentence sentence(line.str());
  run_heads(command, sentence, {{std::string(verb.name), 1, sentence.size(), 0, true}});
}

void Interpreter::run_command(Session& session, const PlayerText& line,
                              const std::vector<world::Thing>& chosen) {
  Command command{*this, session, *session.player(), line, chosen, {}, line.str()};
  const std::string word = take_verb(command.rest);
  if (word.empty()) {
    return;
  }
  if (const Text refusal = access_.acting.refusal(session.words(), command.player);
      !refusal.empty() && !is_always_allowed(command, word)) {
    session.show(refusal);
    return;
  }
  try {
    const FirstWord first{word, verbs_.named(word, command.player.role)};
    for (const LineHandler& handler : verbs_.handlers()) {
      if (handler.take(command, first)) {
        return;
      }
    }
  } catch (const std::exception&) {
    session.failed_command = for_the_log(command, word);
    throw;
  }
}

}  // namespace mud
