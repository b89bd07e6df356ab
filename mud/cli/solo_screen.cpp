#include "mud/cli/solo_screen.h"

#include <cstdio>
#include <utility>

#include "mud/cli/paths.h"
#include "mud/cli/save_folder.h"
#include "mud/cli/screen_labels.h"
#include "mud/commands/command.h"
#include "mud/terminal/game.h"
#include "mud/terminal/message.h"
#include "mud/view/reader.h"
#include "world/analysis/playing.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// Hands the server's text and GMCP straight to the terminal client.
class ScreenLink final : public net::Link {
 public:
  explicit ScreenLink(terminal::Client& client) : client_(client) {}

  void send(std::string_view lines) override {
    while (!lines.empty()) {
      client_.hear_line(world::take_line(lines));
    }
  }
  void prompt(std::string_view text, bool /*secret*/) override { client_.hear_prompt(text); }
  void send_gmcp(std::string_view gmcp) override { client_.hear_message(terminal::Message(gmcp)); }
  void close() override { is_closed = true; }
  [[nodiscard]] const net::Terminal& terminal() const override { return terminal_; }
  [[nodiscard]] const std::string& address() const override { return address_; }

  bool is_closed = false;

 private:
  terminal::Client& client_;
  net::Terminal terminal_{.colour = true};
  std::string address_ = "console";
};

/// A solo game behind the screen. Whatever has been played and is on no disk gets a save of its own
/// before it would be lost, whether to leaving, to loading or to a new game.
class SoloGame final : public terminal::Game {
 public:
  SoloGame(terminal::Client& client, const Library& library,
           std::shared_ptr<const world::World> world, Solo::Options options,
           std::optional<SaveFile> file)
      : client_(client),
        library_(library),
        world_(std::move(world)),
        options_(std::move(options)),
        file_(std::move(file)),
        folder_(state_folder() + "/saves/" + world_->id),
        link_(client) {
    options_.is_kept = false;
    options_.opening = {{net::Input::Kind::GmcpOn, {}}};
    for (std::string& message : terminal::introduction(version(), "")) {
      options_.opening.push_back({net::Input::Kind::Message, std::move(message)});
    }
    start(options_.saved);
    // The file of --save is about to follow whatever game is loaded next.
    is_unsaved_ = options_.saved.has_value();
    if (!options_.saved && !saves_.entries.empty()) {
      client_.note(client_.labels("saves_exist"));
    }
  }

  Wait step() override {
    if (const std::optional<std::string> line = client_.next_line()) {
      type(*line);
      client_.hear_answered();
    }
    return client_.count_waiting() > 0 ? Wait{.time = std::chrono::milliseconds()} : Wait();
  }

  terminal::Menu menu() override {
    const terminal::Labels& labels = client_.labels;
    terminal::Menu menu{
        {},
        {{labels("save"), Action{[this] { attempt([&] { save(); }); }}, !solo_->is_over()},
         {labels("load") + "…", [saves = saves_] { return saves; }, !saves_.entries.empty()},
         {labels("new_game"), Action{[this] { attempt([&] { load(""); }); }}}}};
    if (asks_to_resume_) {
      menu.entries.insert(menu.entries.begin(),
                          {labels("resume"), terminal::Order{"resume", labels("resume")}});
    }
    return menu;
  }

  void leave() override {
    // If the game cannot be saved, asking again leaves without it.
    has_ended = attempt([&] { finish(); }) || std::exchange(was_warned_, true);
    if (!has_ended) {
      client_.note(client_.labels("leave_again"));
    }
  }

  /// Saves what would be lost by leaving. Throws std::runtime_error.
  void finish() {
    if (is_unsaved_ && !is_in_file_) {
      farewell = client_.labels("saved_to", {{"file", save()}});
    }
  }

  std::string farewell;

 private:
  using Action = terminal::Menu::Entry::Action;

  bool attempt(const std::function<void()>& deed) {
    try {
      deed();
      return true;
    } catch (const std::runtime_error& error) {
      client_.note(error.what(), terminal::kWarning);
      return false;
    }
  }

  void start(std::optional<world::Game> saved) {
    Solo::Options options = options_;
    options.saved = std::move(saved);
    // A second game would write over the recording of the first.
    options_.recording.clear();
    solo_.reset();
    link_.is_closed = asks_to_resume_ = is_over_ = is_unsaved_ = false;
    client_.state = {};
    client_.story.begin_answer();
    solo_.emplace(library_, world_, link_, options);
    solo_->server.verbs.add(LineHandler{LineHandler::kOwnWord,
                                        [this](const Command& command, const FirstWord& word) {
                                          const bool is_save =
                                              command.words().means_verb(word.text, "save") &&
                                              command.rest.empty();
                                          wants_save_ = wants_save_ || is_save;
                                          return is_save;
                                        },
                                        {}});
    // A line may go on to `quit`, which takes the hero out.
    solo_->server.sessions.on_input.add([this](const Player& /*hero*/) {
      is_unsaved_ = true;
      game_ = solo_->instance->game;
    });
    end_turn();
    list_saves();
  }

  void type(const std::string& line) {
    if (is_over_) {
      words().means_verb(world::fold(world::trimmed(line)), "quit") ? leave() : end_game();
      return;
    }
    if (!std::exchange(asks_to_resume_, false)) {
      solo_->type({net::Input::Kind::Line, line});
    } else if (!solo_->resume(line)) {
      end_game();
      return;
    }
    if (link_.is_closed) {
      // If saving fails, the game goes on from just before `quit`.
      write_file();
      if (leave(); !has_ended) {
        const bool was_unsaved = is_unsaved_;
        world::apply(*world_, *game_, world::action::Reopen{});
        start(game_);
        is_unsaved_ = was_unsaved;
      }
      return;
    }
    was_warned_ = false;
    is_unsaved_ = true;
    wants_menu = asks_to_resume_ = solo_->rewind();
    if (asks_to_resume_) {
      client_.drop_waiting();
    }
    end_turn();
    if (solo_->is_over()) {
      is_unsaved_ = false;
      end_game();
    } else if (std::exchange(wants_save_, false)) {
      attempt([&] { save(); });
    }
  }

  void end_turn() {
    solo_->end_turn();
    solo_->server.recorder.write_now();
    game_ = solo_->instance->game;
    write_file();
  }

  void write_file() {
    is_in_file_ = file_ && attempt([&] { file_->write(*game_); });
  }

  void end_game() {
    client_.drop_waiting();
    is_over_ = wants_menu = true;
  }

  /// Returns the new file.
  std::string save() {
    if (game_->progress.outcome != world::Outcome::Undecided) {
      throw std::runtime_error(client_.labels("game_over"));
    }
    const SaveFolder::Save saved = folder_.add(*world_, *game_);
    is_unsaved_ = false;
    client_.note(client_.labels("saved", {{"number", std::to_string(saved.number)}}));
    list_saves();
    return saved.path;
  }

  /// With no path, starts a new game.
  void load(const std::string& path) {
    // A builder may have changed it.
    world_ = solo_->instance->world;
    std::optional<world::Game> saved = path.empty() ? std::nullopt : SaveFile(path, *world_).read();
    if (!path.empty() && !saved) {
      throw std::runtime_error(client_.labels("nothing_to_load", {{"file", path}}));
    }
    if (is_unsaved_) {
      save();
    }
    client_.drop_waiting();
    client_.note("");
    start(std::move(saved));
  }

  /// Where the hero of a save stands. Loading it says what is wrong with one that has no place.
  [[nodiscard]] std::string place_in(const std::string& path) const {
    try {
      if (const std::optional<world::Game> game = SaveFile(path, *world_).read()) {
        const world::Room& room = world_->room(game->heroes.at(world::kLoneHero).room);
        return words().own(in_any_language(*world_, room.name)).plain();
      }
    } catch (const std::exception&) {
    }
    return "?";
  }

  [[nodiscard]] const Catalogue& words() const {
    return library_.language(client_.state.words.language).words;
  }

  void list_saves() {
    saves_ = {client_.labels("load"), {}, true};
    for (const SaveFolder::Save& one : folder_.list()) {
      saves_.entries.push_back(
          {client_.labels("save_entry", {{"number", std::to_string(one.number)},
                                         {"time", one.time},
                                         {"place", place_in(one.path)}}),
           Action{[this, path = one.path] { attempt([&] { load(path); }); }}});
    }
  }

  terminal::Client& client_;
  const Library& library_;
  std::shared_ptr<const world::World> world_;
  Solo::Options options_;
  std::optional<SaveFile> file_;  ///< That of --save.
  SaveFolder folder_;
  terminal::Menu saves_;
  ScreenLink link_;
  std::optional<Solo> solo_;
  std::optional<world::Game> game_;  ///< As it was after the last command.
  bool is_unsaved_ = false;          ///< No numbered save has it.
  bool is_in_file_ = false;
  bool is_over_ = false;
  bool asks_to_resume_ = false;
  bool wants_save_ = false;
  bool was_warned_ = false;
};

}  // namespace

int play_on_screen(const Library& library, const std::shared_ptr<const world::World>& world,
                   Solo::Options options, std::optional<SaveFile> file, bool colour) {
  terminal::Client client(screen_labels(library, options.language));
  client.has_company = false;
  terminal::require_terminal(client.labels);
  SoloGame game(client, library, world, std::move(options), std::move(file));
  int signal = 0;
  try {
    signal = run_screen(client, game, colour);
  } catch (const std::exception&) {
    game.finish();
    throw;
  }
  if (signal != 0) {
    game.finish();
  }
  if (!game.farewell.empty()) {
    std::puts(game.farewell.c_str());
  }
  return signal == 0 ? kExitFine : kExitSignalled + signal;
}

}  // namespace mud
