#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mud/base/clock.h"
#include "mud/base/jobs.h"
#include "mud/realm/client.h"
#include "mud/realm/preferences.h"
#include "mud/session/input_queue.h"
#include "mud/session/screen.h"
#include "mud/session/side_channel.h"
#include "net/link.h"

namespace mud {

class Sessions;

/// All that another process needs to carry on with a session.
struct SessionState {
  world::HeroId player;  ///< None before login.
  std::vector<PreferenceRow> preferences;
  std::vector<SavedScreen> screens;   ///< From the bottom up.
  std::vector<std::string> commands;  ///< See Session::run_next().
  std::vector<net::Input> input;
  bool input_ended = false;
  std::optional<world::RawJson> side_channel;
  std::optional<world::RawJson> variables;
};

/// One connection: its queued input, its stack of screens, and its one stream of output.
/// Once closed it ignores every call, and lasts until the end of the turn.
class Session final : public net::Receiver,
                      public Client,
                      public std::enable_shared_from_this<Session> {
 public:
  using Step = std::function<void(Session&)>;

  Session(Sessions& owner, net::Link& link);

  void receive(net::Input input) override;
  void check(const net::Credentials& credentials) override;
  void on_link_lost(net::DisconnectReason loss, std::string_view reason) override;

  void show(const Text& text) override;
  void write(std::string_view lines) override;
  using Client::hang_up;
  void hang_up(const Text& goodbye, bool quit) override;
  void attach(Player* player) override;
  [[nodiscard]] bool wants(std::string_view message_name) const override;
  void send(std::string_view message) override;
  void send_msdp(std::string_view msdp);
  [[nodiscard]] bool has_pane_for(std::string_view channel) const override;
  void refresh_panes() override;
  [[nodiscard]] bool keeps_tokens() const override;
  [[nodiscard]] const Catalogue& words() const override;
  [[nodiscard]] Layout layout() const override;
  [[nodiscard]] bool uses_screen_reader() const override;
  [[nodiscard]] bool takes_links() const override;
  [[nodiscard]] const std::string& address() const override { return address_; }

  /// While a screen is taking a line, this takes effect once it has returned.
  void push(std::unique_ptr<Screen> screen);
  /// Not for a screen to call.
  void close_screens() { screens_.clear(); }

  /// Holds the session's input until the function that this returns is called. That runs its step
  /// as a command is run, unless the session has closed.
  [[nodiscard]] std::function<void(const Step&)> suspend();
  /// The same for the result of a job. If the job failed, the player gets an apology instead, and
  /// their queued lines are dropped.
  template <class T>
  [[nodiscard]] Done<T> await(std::function<void(Session&, const T&)> then) {
    return [resume = suspend(), then = std::move(then)](const Result<T>& result) {
      resume([&](Session& session) {
        result.failed ? session.apologise_for_store() : then(session, result.value);
      });
    };
  }
  [[nodiscard]] bool is_suspended() const { return suspended_ && link_ != nullptr; }
  /// Accepts the credentials that are being checked, which are otherwise refused once the session
  /// is no longer suspended. `on_open` is run when the client is ready to play.
  void accept(Step on_open) { on_open_ = std::make_unique<Step>(std::move(on_open)); }
  /// Counts as a typed line does against being idle.
  void note_activity();
  /// Forgets the lines that have been typed ahead.
  void drop_input();
  /// Runs these commands of the current line before any other input, at the rate of typed lines.
  /// They wait while a screen is open, and are dropped if the player passes it by.
  void run_next(const std::vector<std::string>& commands);

  /// Null before login.
  [[nodiscard]] Player* player() const { return player_; }
  /// Null unless the client has GMCP.
  [[nodiscard]] SideChannel* side_channel() const { return side_channel_.get(); }
  [[nodiscard]] bool is_encrypted() const { return link_ != nullptr && link_->is_encrypted(); }
  [[nodiscard]] net::Terminal terminal() const;
  /// The player's; before login, the connection's own.
  [[nodiscard]] const Preferences& preferences() const;
  [[nodiscard]] Preferences& preferences();
  [[nodiscard]] const Language& language() const;

  [[nodiscard]] SessionState state() const;
  /// Carries on after a restart in place. Its input runs on the next turn. A screen that this
  /// version does not have is cancelled, and the player is told.
  void restore(const SessionState& state);

  int wrong_passwords = 0;
  bool warned_of_clear_text = false;
  std::string failed_command;  ///< For the log, while an exception is on its way out of one.

 private:
  friend class Sessions;

  [[nodiscard]] Environment& env() const;
  [[nodiscard]] const BaseScreen& base_screen() const;
  /// Takes up the limits in the settings, and runs any input that was being held.
  void follow_settings();
  /// Runs queued input, for as long as the limits allow.
  void pump();
  [[nodiscard]] bool has_command_due() const { return !commands_.empty() && screens_.empty(); }
  net::Input take_input(Time now);
  void run(const net::Input& input, bool is_command);
  void take_message(const net::Input& input);
  /// Runs a step so that an exception costs only that step.
  void guarded(const std::function<void()>& step, bool redraws = true);
  void report_fault(const std::exception& error);
  void apologise_for_store();
  void enqueue(net::Input input);
  void restack();
  void draw_prompt();
  void request_end_of_turn();
  /// Updates the panes, and draws the prompt if it is due. False if the session has closed and can
  /// be destroyed.
  bool end_turn();
  void check_deadline();
  void close(bool quit);

  Sessions& owner_;
  net::Link* link_;  ///< Null once it has closed.
  std::string address_;
  Player* player_ = nullptr;
  Preferences own_preferences_;
  std::unique_ptr<SideChannel> side_channel_;
  std::unique_ptr<Variables> variables_;  ///< Null until the client sends some MSDP.
  std::unique_ptr<Step> on_open_;

  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> pushed_;  ///< By the step that is running.
  bool closing_screens_ = false;

  std::list<std::string> commands_;
  InputQueue input_;
  Alarm wake_;
  Alarm deadline_;
  Time connected_at_;
  Time last_input_;
  int lines_this_turn_ = 0;
  std::chrono::microseconds work_this_turn_{};
  bool input_ended_ = false;
  bool suspended_ = false;
  bool answer_due_ = false;  ///< To the client's credentials.
  bool busy_ = false;
  bool prompt_due_ = false;
  bool end_of_turn_requested_ = false;
  bool in_batch_ = false;
};

}  // namespace mud
