#include "mud/session/session.h"

#include <algorithm>
#include <exception>
#include <utility>

#include "mud/gmcp/requests.h"
#include "mud/server/listing.h"
#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/server/tokens.h"
#include "net/address.h"

namespace mud {
namespace {

using std::chrono::seconds;

/// However fast one client sends, the others get the loop back after this many of its lines.
constexpr int kLinesPerTurn = 16;
/// Or after so much work.
constexpr std::chrono::milliseconds kWorkPerTurn{2};
/// About what it takes to get a line out to one more client, once the command is over.
constexpr std::chrono::microseconds kWorkOfAWrite{10};

template <class T>
void fetch(const T* object) {
  constexpr std::size_t kCacheLine = 64;
  for (std::size_t at = 0; at < sizeof(T); at += kCacheLine) {
    __builtin_prefetch(reinterpret_cast<const char*>(object) + at);
  }
}

template <class Map>
void fetch_first(const Map& map) {
  if (!map.empty()) {
    __builtin_prefetch(&*map.begin());
  }
}

}  // namespace

Session::Session(Realm& realm, net::Link& link)
    : realm_(realm),
      link_(&link),
      address_(link.address()),

      wake_(realm.clock, [this] { pump(); }),
      deadline_(realm.clock, [this] { check_deadline(); }),
      connected_at_(realm.clock.now()),
      last_input_(connected_at_) {
  input_.limit(realm.settings.queued_lines, realm.settings.commands_per_second);
  check_deadline();
}

void Session::follow_settings() {
  if (link_ != nullptr) {
    input_.limit(realm_.settings.queued_lines, realm_.settings.commands_per_second);
    deadline_.set_in(Time());
    wake_.set_in(Time());
  }
}

void Session::drop_input() {
  input_.clear();
  retracing_.clear();
  silent_ = false;
}

void Session::receive(net::Input input) {
  using Kind = net::Input::Kind;
  switch (input.kind) {
    case Kind::End:
      input_ended_ = true;
      break;
    case Kind::Interrupt:
      input_.clear();
      prompt_due_ = true;
      request_visit();
      break;
    case Kind::MessagesOn:
      panel_ = std::make_unique<Panel>(*this, Subscription());
      request_visit();
      break;
    case Kind::MessagesOff:
      panel_.reset();
      break;
    case Kind::StatusAsked:
      link_->send_status(listing_of(realm_));
      break;
    case Kind::Line:
    case Kind::LongLine:
    case Kind::BadLine:
      last_input_ = realm_.clock.now();
      [[fallthrough]];
    case Kind::Message:
      enqueue(std::move(input));
      break;
  }
  if (!realm_.sessions.runs_in_batches) {
    pump();
  } else if (!std::exchange(in_batch_, true)) {
    realm_.sessions.run_later(*this);
  }
}

void Session::prefetch(int depth) const {
  if (player_ == nullptr || player_->stage == nullptr) {
    return;
  }
  if (depth == 1) {
    fetch(player_);
    fetch(screens_.data());
  } else if (depth == 2) {
    fetch(player_->stage);
    fetch(screens_.front().get());
  } else {
    const world::Game& game = player_->stage->game;
    fetch_first(game.heroes);
    fetch_first(game.occupants);
    fetch_first(game.stories);
  }
}

void Session::run_input() {
  in_batch_ = false;
  pump();
}

void Session::enqueue(net::Input input) {
  if (!input_ended_ && input_.add(std::move(input)) == InputQueue::Added::Overflowed) {
    say("input.overflow"_msg, {{"lines", realm_.settings.queued_lines}});
  }
}

void Session::lose_link(net::Loss loss, std::string_view reason) {
  link_ = nullptr;
  const Drop why = loss == net::Loss::Unread    ? Drop::Unread
                   : loss == net::Loss::Garbled ? Drop::Garbled
                                                : Drop::Broken;
  realm_.note_drop(why, "lost the connection from " + address_ + ": " + std::string(reason));
  guarded([&] { close(false); });
}

void Session::pump() {
  if (realm_.sessions.is_holding_input()) {
    return;
  }
  retrace();
  while (link_ != nullptr && !awaiting_ && !input_.empty()) {
    const Time now = realm_.clock.now();
    const Time wait = std::max(
        input_.wait(now),
        Time(lines_this_turn_ >= kLinesPerTurn || work_this_turn_ >= kWorkPerTurn ? 1 : 0));
    if (wait > Time()) {
      wake_.set_in(wait);
      return;
    }
    ++lines_this_turn_;
    const net::Input input = input_.take(now);
    const bool is_line = input.kind != net::Input::Kind::Message;
    if (is_line) {
      draw_prompt();
    }
    const Stopwatch::time_point began = realm_.metrics.begin_work();
    const std::uint64_t writes = realm_.sessions.writes;
    guarded([&] { run(input); }, is_line);
    const auto took = Stopwatch::now() - began;
    if (is_line) {
      realm_.metrics.commands.add(took);
    }
    // Only a real loop has others waiting on the real time.
    const std::chrono::microseconds work =
        kWorkOfAWrite * static_cast<std::int64_t>(realm_.sessions.writes - writes) +
        std::chrono::duration_cast<std::chrono::microseconds>(
            realm_.sessions.runs_in_batches ? took : Stopwatch::duration());
    input_.charge(work);
    work_this_turn_ += realm_.sessions.runs_in_batches ? work : std::chrono::microseconds();
    if (player_ != nullptr) {
      player_->history.confirmed = player_->history.count;
    }
  }
  if (link_ != nullptr && !awaiting_ && input_ended_) {
    guarded([&] { hang_up("goodbye.quit"_msg, false); });
  }
}

void Session::run(const net::Input& input) {
  if (panel_) {
    panel_->settle_login();
    panel_->update_room();
  }
  if (input.kind == net::Input::Kind::Message) {
    if (panel_) {
      take_request(*this, *panel_, input.text);
    }
    return;
  }
  if (input.kind == net::Input::Kind::LongLine) {
    say("input.too_long"_msg, {{"bytes", realm_.settings.line_bytes}});
    return;
  }
  if (input.kind == net::Input::Kind::BadLine) {
    // What follows it may be the answers to questions that it would have led to.
    if (player_ == nullptr || screens_.size() > 1) {
      drop_input();
    }
    say("input.not_utf8"_msg);
    return;
  }
  if (player_ != nullptr) {
    realm_.roster.note_activity(*player_);
    realm_.stages.settle();
  }
  const PlayerText line(input.text);
  for (auto next = Screen::Next::Pass; next == Screen::Next::Pass;) {
    next = offer(line, input.text);
    if (next != Screen::Next::Stay) {
      screens_.pop_back();
    }
  }
}

void Session::guarded(const std::function<void()>& step, bool redraws) {
  const bool nested = std::exchange(busy_, true);
  try {
    step();
    if (!nested) {
      realm_.stages.settle();
    }
  } catch (const std::exception& error) {
    report_fault(error);
  }
  busy_ = nested;
  restack();
  prompt_due_ = prompt_due_ || redraws;
  request_visit();
}

void Session::report_fault(const std::exception& error) {
  std::string doing = "a command from " + address_;
  if (const std::string typed = std::exchange(failed_command, {});
      player_ != nullptr && player_->stage != nullptr) {
    doing += " (" + player_->name + " in " + player_->stage->world->id +
             (typed.empty() ? "" : ": " + typed) + ")";
    realm_.recorder.keep_fault(*player_->stage, nullptr);
  }
  realm_.note_fault(doing, error);
  say("input.fault"_msg);
}

Accounts::Report Session::await(std::function<void(Session&, bool, const Account&)> then) {
  awaiting_ = true;
  return [weak = weak_from_this(), then = std::move(then)](Answer answer, const Account& account) {
    const std::shared_ptr<Session> self = weak.lock();
    if (!self || self->link_ == nullptr) {
      return;
    }
    self->awaiting_ = false;
    self->guarded([&] {
      if (answer == Answer::Failed) {
        self->drop_input();
        self->say("input.store_failed"_msg);
      } else {
        then(*self, answer == Answer::Yes, account);
      }
    });
    // A report that comes at once finds the session still inside its own pump().
    if (!self->busy_) {
      self->pump();
    }
  };
}

void Session::push(std::unique_ptr<Screen> screen) {
  pushed_.push_back(std::move(screen));
  restack();
}

void Session::replace_screens(std::unique_ptr<Screen> screen) {
  pushed_.clear();
  replacing_ = true;
  push(std::move(screen));
}

void Session::close_questions() {
  screens_.resize(1);
  trail_.clear();
}

void Session::restack() {
  if (busy_) {
    return;
  }
  if (std::exchange(replacing_, false)) {
    screens_.clear();
  }
  std::move(pushed_.begin(), pushed_.end(), std::back_inserter(screens_));
  pushed_.clear();
}

void Session::show(const Text& text) {
  if (link_ != nullptr && !text.empty()) {
    write(lay_out(text, layout()));
    if (panel_) {
      panel_->note_text(text);
    }
  }
}

void Session::write_message(std::string_view message) {
  if (link_ != nullptr) {
    link_->send_message(message);
  }
}

void Session::write(std::string_view lines) {
  if (link_ != nullptr && !silent_) {
    link_->send(lines);
    ++realm_.sessions.writes;
    prompt_due_ = true;
    request_visit();
  }
}

void Session::draw_prompt() {
  if (link_ == nullptr || awaiting_ || silent_ || !std::exchange(prompt_due_, false)) {
    return;
  }
  try {
    if (const Prompt prompt = screens_.back()->prompt(*this); !prompt.text.empty()) {
      link_->prompt(lay_out_prompt(prompt.text, layout()), prompt.secret);
    }
  } catch (const std::exception& error) {
    realm_.note_fault("the prompt for " + address_, error);
  }
}

void Session::request_visit() {
  if (!std::exchange(visit_requested_, true)) {
    realm_.sessions.visit_later(*this);
  }
}

bool Session::end_turn() {
  if (panel_ && link_ != nullptr) {
    try {
      panel_->update();
    } catch (const std::exception& error) {
      realm_.note_fault("GMCP for " + address_, error);
    }
  }
  visit_requested_ = false;
  lines_this_turn_ = 0;
  work_this_turn_ = {};
  if (screens_.size() == 1 && !awaiting_) {
    trail_.clear();  // It may hold a password.
  }
  draw_prompt();
  return link_ != nullptr;
}

void Session::check_deadline() {
  const Settings& settings = realm_.settings;
  const bool login_limited = player_ == nullptr && settings.login_seconds != 0;
  const Time login_by =
      login_limited ? connected_at_ + seconds(settings.login_seconds) : Time::max();
  const Time speak_by =
      settings.idle_seconds != 0 ? last_input_ + seconds(settings.idle_seconds) : Time::max();
  const Time deadline = std::min(login_by, speak_by);
  if (deadline <= realm_.clock.now()) {
    realm_.note_drop(login_by < speak_by ? Drop::SlowLogin : Drop::Idle);
    hang_up(login_by < speak_by ? "goodbye.slow_login"_msg : "goodbye.idle"_msg, true);
  } else if (deadline != Time::max()) {
    deadline_.set_at(deadline);
  }
}

void Session::hang_up(const Text& goodbye, bool quit) {
  if (link_ != nullptr) {
    silent_ = false;
    show(goodbye);
    if (quit && player_ != nullptr && has_token(*player_)) {
      revoke_token(realm_, *player_);
    }
    if (panel_) {
      panel_->settle_login();
      if (quit) {
        panel_->withdraw_token();
      }
      panel_->send(Message("Core.Goodbye").text({}, goodbye).finish());
    }
    std::exchange(link_, nullptr)->close();
    close(quit);
  }
}

void Session::close(bool quit) {
  wake_.cancel();
  deadline_.cancel();
  request_visit();
  if (Player* player = std::exchange(player_, nullptr)) {
    realm_.roster.log_out(*player, quit);
  }
}

std::string Session::network() const { return net::network_of(address_); }

net::Terminal Session::terminal() const {
  return link_ != nullptr ? link_->terminal() : net::Terminal();
}

const Preferences& Session::preferences() const {
  return player_ != nullptr ? player_->preferences : own_preferences_;
}

Preferences& Session::preferences() {
  return player_ != nullptr ? player_->preferences : own_preferences_;
}

const Language& Session::language() const { return realm_.language_for(preferences()); }

const Catalogue& Session::words() const { return language().words; }

bool Session::uses_screen_reader() const {
  return preferences().screen_reader.value_or(terminal().screen_reader);
}

Layout Session::layout() const {
  const Preferences& chosen = preferences();
  const net::Terminal client = terminal();
  const bool spoken = uses_screen_reader();
  // A screen reader pauses at each line break, so it gets whole paragraphs.
  const int window = client.width == 0 ? kDefaultWidth : client.width;
  return {chosen.width.value_or(spoken ? kMostWidth : std::clamp(window, kLeastWidth, kMostWidth)),
          chosen.colour.value_or(client.colour && !spoken), chosen.ascii.value_or(!client.utf8)};
}

}  // namespace mud
