#include "mud/session/session.h"

#include <algorithm>
#include <exception>
#include <utility>

#include "mud/base/environment.h"
#include "mud/realm/absences.h"
#include "mud/session/sessions.h"
#include "mud/view/library.h"

namespace mud {
namespace {

using std::chrono::seconds;

/// However fast one client sends, the others get the loop back after this many of its lines.
constexpr int kLinesPerTurn = 16;
/// Or after so much work.
constexpr std::chrono::milliseconds kWorkPerTurn{2};
/// About what it takes to get a line out to one more client, once the command is over.
constexpr std::chrono::microseconds kWorkOfAWrite{10};

}  // namespace

Session::Session(Sessions& owner, net::Link& link)
    : owner_(owner),
      link_(&link),
      address_(link.address()),

      wake_(env().clock, [this] { pump(); }),
      deadline_(env().clock, [this] { check_deadline(); }),
      connected_at_(env().clock.now()),
      last_input_(connected_at_) {
  input_.limit(env().settings.queued_lines, env().settings.commands_per_second);
  check_deadline();
}

void Session::follow_settings() {
  if (link_ != nullptr) {
    input_.limit(env().settings.queued_lines, env().settings.commands_per_second);
    deadline_.set_in(Time());
    wake_.set_in(Time());
  }
}

Environment& Session::env() const { return owner_.env_; }

const BaseScreen& Session::base_screen() const {
  return player_ != nullptr ? owner_.after_login : owner_.before_login;
}

void Session::receive(net::Input input) {
  using Kind = net::Input::Kind;
  switch (input.kind) {
    case Kind::End:
      input_ended_ = true;
      break;
    case Kind::Interrupt:
      drop_input();
      prompt_due_ = true;
      request_end_of_turn();
      break;
    case Kind::GmcpOn:
      side_channel_ = owner_.open_side_channel ? owner_.open_side_channel(*this, nullptr) : nullptr;
      request_end_of_turn();
      break;
    case Kind::GmcpOff:
      side_channel_.reset();
      break;
    case Kind::MsspRequest:
      link_->send_mssp(owner_.server_status());
      break;
    case Kind::Opened:
      guarded(std::bind_front(*std::exchange(on_open_, nullptr), std::ref(*this)));
      break;
    case Kind::Line:
    case Kind::LongLine:
    case Kind::BadLine:
      last_input_ = env().clock.now();
      [[fallthrough]];
    case Kind::Message:
    case Kind::Msdp:
      enqueue(std::move(input));
      break;
  }
  if (!owner_.runs_in_batches) {
    pump();
  } else if (!std::exchange(in_batch_, true)) {
    owner_.with_input_.push_back(this);
  }
}

void Session::check(const net::Credentials& credentials) {
  on_open_.reset();
  answer_due_ = true;
  guarded([&] { owner_.on_credentials.notify(*this, credentials); }, false);
}

void Session::enqueue(net::Input input) {
  if (!input_ended_ && input_.add(std::move(input)) == InputQueue::Added::Overflowed) {
    say("input.overflow"_msg, {{"lines", env().settings.queued_lines}});
  }
}

void Session::on_link_lost(net::DisconnectReason loss, std::string_view reason) {
  link_ = nullptr;
  const Drop why = loss == net::DisconnectReason::Unread    ? Drop::Unread
                   : loss == net::DisconnectReason::Garbled ? Drop::Garbled
                                                            : Drop::Broken;
  env().note_drop(why, "lost the connection from " + address_ + ": " + std::string(reason));
  guarded([&] { close(false); });
}

void Session::pump() {
  if (owner_.is_holding_input()) {
    return;
  }
  while (link_ != nullptr && !suspended_ && (has_command_due() || !input_.empty())) {
    const Time now = env().clock.now();
    const Time wait = std::max(
        input_.wait(now),
        Time(lines_this_turn_ >= kLinesPerTurn || work_this_turn_ >= kWorkPerTurn ? 1 : 0));
    if (wait > Time()) {
      wake_.set_in(wait);
      return;
    }
    ++lines_this_turn_;
    const bool is_command = has_command_due();
    const net::Input input = take_input(now);
    const bool is_line = !input.is_out_of_band();
    if (is_line) {
      draw_prompt();
    }
    const Stopwatch::time_point began = env().metrics.begin_work();
    const std::uint64_t writes = owner_.writes_;
    guarded([&] { run(input, is_command); }, is_line);
    const auto took = Stopwatch::now() - began;
    if (is_line) {
      env().metrics.commands.add(took);
    }
    // Only a real loop has others waiting on the real time.
    const std::chrono::microseconds work =
        kWorkOfAWrite * static_cast<std::int64_t>(owner_.writes_ - writes) +
        std::chrono::duration_cast<std::chrono::microseconds>(
            owner_.runs_in_batches ? took : Stopwatch::duration());
    input_.charge(work);
    work_this_turn_ += owner_.runs_in_batches ? work : std::chrono::microseconds();
    if (player_ != nullptr) {
      owner_.on_input.notify(*player_);
    }
  }
  if (link_ != nullptr && !suspended_ && input_ended_) {
    guarded([&] { hang_up("goodbye.quit"_msg, false); });
  }
}

net::Input Session::take_input(Time now) {
  if (!has_command_due()) {
    return input_.take(now);
  }
  net::Input command{net::Input::Kind::Line, std::move(commands_.front())};
  commands_.pop_front();
  input_.pay_for(command, now);
  return command;
}

void Session::note_activity() {
  last_input_ = env().clock.now();
  if (player_ != nullptr) {
    owner_.absences_.note_activity(*player_);
  }
}

void Session::drop_input() {
  commands_.clear();
  input_.clear();
}

void Session::run_next(const std::vector<std::string>& commands) {
  commands_.insert(commands_.begin(), commands.begin(), commands.end());
}

void Session::run(const net::Input& input, bool is_command) {
  if (side_channel_) {
    side_channel_->before_input();
  }
  if (input.is_out_of_band()) {
    take_message(input);
    return;
  }
  if (input.kind == net::Input::Kind::LongLine) {
    say("input.too_long"_msg, {{"bytes", env().settings.line_bytes}});
    return;
  }
  if (input.kind == net::Input::Kind::BadLine) {
    // What follows it may be the answers to questions that it would have led to.
    if (player_ == nullptr || !screens_.empty()) {
      drop_input();
    }
    say("input.not_utf8"_msg);
    return;
  }
  if (player_ != nullptr) {
    owner_.absences_.note_activity(*player_);
    owner_.instances_.clean_up();
  }
  const PlayerText line(input.text);
  while (!screens_.empty()) {
    const Screen::Next next = screens_.back()->take(*this, line);
    if (next != Screen::Next::Stay) {
      screens_.pop_back();
    }
    if (next != Screen::Next::Pass) {
      return;
    }
    commands_.clear();
  }
  (is_command ? base_screen().take_command : base_screen().take)(*this, line);
}

void Session::take_message(const net::Input& input) {
  if (input.kind == net::Input::Kind::Message && side_channel_) {
    side_channel_->receive(input.text);
  } else if (input.kind == net::Input::Kind::Msdp && owner_.open_variables) {
    if (!variables_) {
      variables_ = owner_.open_variables(*this, nullptr);
    }
    variables_->receive(input.text);
  }
}

void Session::guarded(const std::function<void()>& step, bool redraws) {
  const bool nested = std::exchange(busy_, true);
  try {
    step();
    if (!nested) {
      owner_.instances_.clean_up();
    }
  } catch (const std::exception& error) {
    report_fault(error);
  }
  busy_ = nested;
  refresh_panes();
  restack();
  prompt_due_ = prompt_due_ || redraws;
  request_end_of_turn();
}

void Session::report_fault(const std::exception& error) {
  std::string doing = "a command from " + address_;
  if (const std::string typed = std::exchange(failed_command, {});
      player_ != nullptr && player_->instance != nullptr) {
    doing += " (" + player_->name + " in " + player_->instance->world->id +
             (typed.empty() ? "" : ": " + typed) + ")";
    owner_.instances_.on_fault.notify(*player_->instance, nullptr);
  }
  env().note_fault(doing, error);
  say("input.fault"_msg);
}

void Session::apologise_for_store() {
  drop_input();
  say("input.store_failed"_msg);
}

std::function<void(const Session::Step&)> Session::suspend() {
  suspended_ = true;
  return [weak = weak_from_this()](const Step& step) {
    const std::shared_ptr<Session> self = weak.lock();
    if (!self || self->link_ == nullptr) {
      return;
    }
    self->suspended_ = false;
    self->guarded([&] { step(*self); });
    // A result that comes at once finds the session still inside its own pump().
    if (!self->busy_) {
      self->pump();
    }
  };
}

void Session::push(std::unique_ptr<Screen> screen) {
  pushed_.push_back(std::move(screen));
  restack();
}

void Session::attach(Player* player) {
  if (link_ != nullptr) {
    link_->forget_input();
  }
  player_ = player;
  commands_.clear();
  pushed_.clear();
  closing_screens_ = true;
  restack();
}

void Session::restack() {
  if (busy_) {
    return;
  }
  if (std::exchange(closing_screens_, false)) {
    screens_.clear();
  }
  std::move(pushed_.begin(), pushed_.end(), std::back_inserter(screens_));
  pushed_.clear();
}

void Session::show(const Text& text) {
  if (link_ != nullptr && !text.empty()) {
    write(lay_out(text, layout()));
    if (side_channel_) {
      side_channel_->on_text(text);
    }
  }
}

bool Session::wants(std::string_view message_name) const {
  return side_channel_ && side_channel_->wants(message_name);
}

void Session::send(std::string_view message) {
  if (link_ != nullptr && wants(message.substr(0, message.find(' ')))) {
    link_->send_gmcp(message);
  }
}

void Session::send_msdp(std::string_view msdp) {
  if (link_ != nullptr) {
    link_->send_msdp(msdp);
  }
}

bool Session::has_pane_for(std::string_view channel) const {
  return side_channel_ && side_channel_->has_pane_for(channel);
}

void Session::refresh_panes() {
  if (side_channel_) {
    side_channel_->on_change();
  }
  if (side_channel_ || variables_) {
    request_end_of_turn();
  }
}

bool Session::keeps_tokens() const { return side_channel_ && side_channel_->keeps_tokens(); }

void Session::write(std::string_view lines) {
  if (link_ != nullptr) {
    link_->send(lines);
    ++owner_.writes_;
    prompt_due_ = true;
    request_end_of_turn();
  }
}

void Session::draw_prompt() {
  if (link_ == nullptr || suspended_ || !std::exchange(prompt_due_, false)) {
    return;
  }
  try {
    if (const Prompt prompt =
            screens_.empty() ? base_screen().prompt(*this) : screens_.back()->prompt(*this);
        !prompt.text.empty()) {
      link_->prompt(lay_out_prompt(prompt.text, layout()), prompt.secret);
    }
  } catch (const std::exception& error) {
    env().note_fault("the prompt for " + address_, error);
  }
}

void Session::request_end_of_turn() {
  if (!std::exchange(end_of_turn_requested_, true)) {
    owner_.due_end_of_turn_.push_back(this);
  }
}

bool Session::end_turn() {
  try {
    if (side_channel_ && link_ != nullptr) {
      side_channel_->on_end_of_turn();
    }
    if (variables_ && link_ != nullptr) {
      variables_->on_end_of_turn();
    }
  } catch (const std::exception& error) {
    env().note_fault("the panes of " + address_, error);
  }
  if (link_ != nullptr && !suspended_ && std::exchange(answer_due_, false)) {
    link_->answer(on_open_ != nullptr);
  }
  end_of_turn_requested_ = false;
  lines_this_turn_ = 0;
  work_this_turn_ = {};
  draw_prompt();
  return link_ != nullptr;
}

void Session::check_deadline() {
  const Settings& settings = env().settings;
  const bool login_limited = player_ == nullptr && settings.login_seconds != 0;
  const Time login_by =
      login_limited ? connected_at_ + seconds(settings.login_seconds) : Time::max();
  const Time speak_by =
      settings.idle_seconds != 0 ? last_input_ + seconds(settings.idle_seconds) : Time::max();
  const Time deadline = std::min(login_by, speak_by);
  if (deadline <= env().clock.now()) {
    env().note_drop(login_by < speak_by ? Drop::SlowLogin : Drop::Idle);
    hang_up(login_by < speak_by ? "goodbye.slow_login"_msg : "goodbye.idle"_msg, true);
  } else if (deadline != Time::max()) {
    deadline_.set_at(deadline);
  }
}

void Session::hang_up(const Text& goodbye, bool quit) {
  if (link_ != nullptr) {
    show(goodbye);
    if (side_channel_) {
      side_channel_->on_hang_up(goodbye, quit);
    }
    std::exchange(link_, nullptr)->close();
    close(quit);
  }
}

void Session::close(bool quit) {
  wake_.cancel();
  deadline_.cancel();
  request_end_of_turn();
  if (Player* player = std::exchange(player_, nullptr)) {
    owner_.absences_.log_out(*player, quit);
  }
}

SessionState Session::state() const {
  SessionState state{.player = player_ != nullptr ? player_->id : world::HeroId(),
                     .preferences = own_preferences_.to_rows(),
                     .commands = {commands_.begin(), commands_.end()},
                     .input = {input_.inputs().begin(), input_.inputs().end()},
                     .input_ended = input_ended_};
  for (const auto& screen : screens_) {
    state.screens.push_back(screen->save());
  }
  if (side_channel_) {
    state.side_channel = side_channel_->save();
  }
  if (variables_) {
    state.variables = variables_->save();
  }
  return state;
}

void Session::restore(const SessionState& state) {
  own_preferences_ = Preferences::from_rows(state.preferences);
  input_.limit(0, 0);
  for (const net::Input& input : state.input) {
    input_.add(input);
  }
  if (player_ != nullptr) {
    run_next(state.commands);
  }
  input_ended_ = state.input_ended;
  if (state.side_channel && owner_.open_side_channel) {
    side_channel_ = owner_.open_side_channel(*this, &*state.side_channel);
  }
  if (state.variables && owner_.open_variables) {
    variables_ = owner_.open_variables(*this, &*state.variables);
  }
  refresh_panes();
  try {
    for (const SavedScreen& saved : state.screens) {
      screens_.push_back(owner_.screen_types.at(saved.name)(saved.state));
    }
  } catch (const std::exception&) {
    screens_.clear();
    drop_input();  // It was meant for the screen, and may be a password.
    say("restart.cancelled"_msg);
  }
  follow_settings();
}

net::Terminal Session::terminal() const {
  return link_ != nullptr ? link_->terminal() : net::Terminal();
}

const Preferences& Session::preferences() const {
  return player_ != nullptr ? player_->preferences : own_preferences_;
}

Preferences& Session::preferences() {
  return player_ != nullptr ? player_->preferences : own_preferences_;
}

const Language& Session::language() const {
  return language_for(preferences(), owner_.library_, env().settings);
}

const Catalogue& Session::words() const { return language().words; }

bool Session::uses_screen_reader() const {
  return preferences().screen_reader.value_or(terminal().screen_reader);
}

bool Session::takes_links() const { return terminal().links; }

Layout Session::layout() const {
  const Preferences& chosen = preferences();
  const net::Terminal client = terminal();
  const bool screen_reader = uses_screen_reader();
  // A screen reader pauses at each line break, so it gets whole paragraphs.
  const int window = client.width == 0 ? kDefaultWidth : client.width;
  const int usual = screen_reader ? kMostWidth : std::clamp(window, kLeastWidth, kMostWidth);
  return {chosen.width.value_or(side_channel_ && side_channel_->wraps_lines() ? kUnwrapped : usual),
          chosen.colour.value_or(client.colour && !screen_reader),
          chosen.ascii.value_or(!client.utf8), takes_links()};
}

}  // namespace mud
