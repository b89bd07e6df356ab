// How a Session outlasts a restart in place.
#include "mud/server/player.h"
#include "mud/session/session.h"

namespace mud {
namespace {

/// A question that took more lines than this to reach is cancelled by a restart.
constexpr std::size_t kLongestTrail = 64;

}  // namespace

SessionState Session::state() const {
  const bool retraceable = screens_.size() > 1 && trail_.size() <= kLongestTrail &&
                           !trail_.empty() && trail_.front().prompt.empty();
  SessionState state{.player = player_ != nullptr ? player_->id : world::HeroId(),
                     .preferences = own_preferences_.to_rows(),
                     .input = {input_.inputs().begin(), input_.inputs().end()},
                     .input_ended = input_ended_};
  if (panel_) {
    state.subscription = panel_->subscription;
  }
  std::vector<Step> steps = retraceable ? trail_ : std::vector<Step>();
  steps.insert(steps.end(), retracing_.rbegin(), retracing_.rend());
  for (const Step& step : steps) {
    state.prompts.push_back(step.prompt);
    state.trail.push_back(step.line);
  }
  return state;
}

void Session::resume(const SessionState& state) {
  own_preferences_ = Preferences::from_rows(state.preferences);
  for (std::size_t i = state.trail.size(); i-- > 0;) {
    retracing_.push_back({i < state.prompts.size() ? state.prompts[i] : "", state.trail[i]});
  }
  input_.limit(0, 0);
  for (const net::Input& input : state.input) {
    input_.add(input);
  }
  input_ended_ = state.input_ended;
  if (state.subscription) {
    panel_ = std::make_unique<Panel>(*this, *state.subscription);
    preferences().clients_language = state.subscription->language;
    request_visit();
  }
  follow_settings();
}

void Session::retrace() {
  while (link_ != nullptr && !awaiting_ && !retracing_.empty()) {
    // If another question has been asked this time, or none, the rest are not its answers.
    if (silent_ && (screens_.size() == 1 ||
                    screens_.back()->prompt(*this).text.encoded() != retracing_.back().prompt)) {
      screens_.resize(1);
      retracing_.clear();
      silent_ = false;
      prompt_due_ = true;
      return;
    }
    const net::Input input{net::Input::Kind::Line, retracing_.back().line};
    retracing_.pop_back();
    silent_ = !retracing_.empty();
    rehearsing_ = true;
    guarded([&] { run(input); });
    rehearsing_ = false;
  }
}

Screen::Next Session::offer(const PlayerText& line, const std::string& typed) {
  if (screens_.size() > 1) {
    if (trail_.size() <= kLongestTrail) {
      trail_.push_back({screens_.back()->prompt(*this).text.encoded(), typed});
    }
    return screens_.back()->take(*this, line);
  }
  trail_.clear();
  const Screen::Next next = screens_.back()->take(*this, line);
  if (awaiting_ || !pushed_.empty()) {
    trail_.push_back({"", typed});
  }
  return next;
}

}  // namespace mud
