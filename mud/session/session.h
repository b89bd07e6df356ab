#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mud/gmcp/panel.h"
#include "mud/server/accounts.h"
#include "mud/server/clock.h"
#include "mud/session/input_queue.h"
#include "mud/session/preferences.h"
#include "mud/session/screen.h"
#include "mud/view/catalogue.h"
#include "mud/view/layout.h"
#include "net/link.h"

namespace mud {

struct Language;
struct Player;
struct Realm;

/// All that another process needs to carry on with a session.
struct SessionState {
  world::HeroId player;  ///< None before login.
  std::vector<PreferenceRow> preferences;
  /// Screens hold closures, which cannot be handed over. These lines led to the ones that are open,
  /// and typing them again opens them again.
  std::vector<std::string> trail;
  std::vector<std::string> prompts;  ///< That each of them answered.
  std::vector<net::Input> input;
  bool input_ended = false;
  std::optional<Subscription> subscription;  ///< Set if it has GMCP.
};

/// One connection: its queued input, its stack of screens, and its one stream of output.
/// Once closed it ignores every call, and lasts until the end of the turn.
class Session final : public net::Receiver, public std::enable_shared_from_this<Session> {
 public:
  Session(Realm& realm, net::Link& link);

  void receive(net::Input input) override;
  void lose_link(net::Loss loss, std::string_view reason) override;

  /// Whole lines. The prompt is drawn again after them, at the end of the turn.
  void show(const Text& text);
  void say(Key key, Given arguments = {}) { show(words().say(key, arguments)); }
  /// Lines that are already laid out.
  void write(std::string_view lines);
  /// GMCP, whatever the client has asked for.
  void write_message(std::string_view message);
  /// Null unless the client has GMCP.
  [[nodiscard]] Panel* panel() const { return panel_.get(); }
  /// Has end_turn() called at the end of this turn.
  void request_visit();
  /// Says goodbye and closes, logging out the player if there is one.
  void hang_up(const Text& goodbye, bool quit);
  void hang_up(Key goodbye, bool quit) { hang_up(words().say(goodbye), quit); }

  // While a screen is taking a line, these take effect once it has returned.
  void push(std::unique_ptr<Screen> screen);
  void replace_screens(std::unique_ptr<Screen> screen);
  /// Back to the bottom screen. Not for a screen to call.
  void close_questions();

  /// Holds input until the report that this returns is called. That then runs `then`, unless the
  /// session has closed; or, for Answer::Failed, apologises and drops the input.
  Accounts::Report await(std::function<void(Session&, bool yes, const Account&)> then);
  void drop_input();
  [[nodiscard]] bool is_awaiting() const { return awaiting_ && link_ != nullptr; }

  /// A line is being run again after a restart, only to ask its question again: it must do nothing.
  [[nodiscard]] bool is_rehearsing() const { return rehearsing_; }

  /// Takes up the realm's limits, and runs any input that was being held.
  void follow_settings();
  [[nodiscard]] SessionState state() const;
  /// Call once it has its bottom screen. Its input runs on the next turn.
  void resume(const SessionState& state);

  static constexpr int kPrefetchDepth = 3;
  /// Starts to load what a command will read that is so many pointers away.
  void prefetch(int depth) const;
  void run_input();
  /// Sends changes of state, and the prompt if it is due. False if the session has closed and can
  /// be destroyed.
  bool end_turn();

  void attach(Player* player) { player_ = player; }
  [[nodiscard]] Player* player() const { return player_; }
  [[nodiscard]] Realm& realm() const { return realm_; }
  [[nodiscard]] const std::string& address() const { return address_; }
  /// What the limits for one address go by.
  [[nodiscard]] std::string network() const;
  [[nodiscard]] bool is_encrypted() const { return link_ != nullptr && link_->is_encrypted(); }
  [[nodiscard]] bool keeps_tokens() const { return panel_ && panel_->subscription.wants_token; }
  /// It has GMCP, and has sent nothing in this turn.
  [[nodiscard]] bool only_watches_panel() const {
    return panel_ && link_ != nullptr && lines_this_turn_ == 0;
  }
  [[nodiscard]] net::Terminal terminal() const;
  /// The player's; before login, the connection's own.
  [[nodiscard]] const Preferences& preferences() const;
  [[nodiscard]] Preferences& preferences();
  [[nodiscard]] const Language& language() const;
  [[nodiscard]] const Catalogue& words() const;
  [[nodiscard]] Layout layout() const;
  [[nodiscard]] bool uses_screen_reader() const;

  int wrong_passwords = 0;
  bool warned_of_clear_text = false;
  std::string failed_command;  ///< For the log, while an exception is on its way out of one.

 private:
  void pump();
  void retrace();
  Screen::Next offer(const PlayerText& line, const std::string& typed);
  void run(const net::Input& input);
  void guarded(const std::function<void()>& step, bool redraws = true);
  void report_fault(const std::exception& error);
  void enqueue(net::Input input);
  void restack();
  void draw_prompt();
  void check_deadline();
  void close(bool quit);

  Realm& realm_;
  net::Link* link_;
  std::string address_;
  Player* player_ = nullptr;
  Preferences own_preferences_;
  std::unique_ptr<Panel> panel_;

  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> pushed_;
  bool replacing_ = false;

  InputQueue input_;
  struct Step {
    std::string prompt;
    std::string line;
  };
  std::vector<Step> trail_;
  std::vector<Step> retracing_;  ///< What is left of a handed trail, the last line first.
  bool silent_ = false;
  bool rehearsing_ = false;
  Alarm wake_;
  Alarm deadline_;
  Time connected_at_;
  Time last_input_;
  int lines_this_turn_ = 0;
  std::chrono::microseconds work_this_turn_{};
  bool input_ended_ = false;
  bool awaiting_ = false;
  bool busy_ = false;
  bool prompt_due_ = false;
  bool visit_requested_ = false;
  bool in_batch_ = false;
};

}  // namespace mud
