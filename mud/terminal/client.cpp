#include "mud/terminal/client.h"

#include <algorithm>
#include <utility>

#include "mud/terminal/message.h"
#include "mud/terminal/words.h"
#include "world/text/unicode.h"

namespace terminal {
namespace {

/// A longer prompt would leave no room to type, so it goes into the story.
constexpr int kWidestPrompt = 40;
constexpr int kWidestYes = 4;
/// So that what a player says cannot wrap into a row that looks like the game's own.
constexpr int kSpeechIndent = 2;

/// As in "| # . @ #".
bool is_row_of_tiles(std::string_view text) {
  const auto is_word = [](char one, char next) { return one != ' ' && next != ' '; };
  return text.starts_with('|') && std::ranges::adjacent_find(text, is_word) == text.end();
}

}  // namespace

void Client::hear_line(std::string_view bytes) {
  Line line = parse_line(bytes);
  const std::string text = text_of(line);
  const bool was_asked_for = sent_ && sent_->was_typed;
  if (!is_map_shown || was_asked_for || !is_row_of_tiles(text)) {
    story.add(std::move(line), text == last_speech_ ? kSpeechIndent : 0);
  }
}

void Client::hear_prompt(std::string_view bytes) {
  const std::string text(world::trimmed(text_of(parse_line(bytes))));
  // The bars say what the usual prompt does.
  const bool is_usual = text.starts_with('<') && text.ends_with('>');
  prompt_ = is_usual ? "" : text;
  if (width_of(prompt_) > kWidestPrompt) {
    note(text, {});
    prompt_ = asks_yes_or_no() ? text.substr(text.rfind('(')) : "";
  }
}

bool Client::asks_yes_or_no() const {
  return prompt_.ends_with(')') && prompt_.find('/', prompt_.rfind('(')) != std::string::npos;
}

void Client::hear_message(const Message& message) {
  const bool was_fighting = state.is_fighting();
  state.apply(message);
  labels.choose(state.words.language);
  if (message.name() == "comm.channel.text") {
    hear_chat(message);
  }
  // Steps that were taken before the fight could be seen.
  if (!was_fighting && state.is_fighting()) {
    std::erase_if(waiting_, [](const Waiting& one) { return !one.order.shown.empty(); });
  }
}

void Client::hear_chat(const Message& message) {
  const std::string channel = message.body()["channel"].text();
  const std::string& text = last_speech_ = message.body()["text"].text();
  if (channel == "say" || channel == "emote" || channel == "whisper") {
    return;
  }
  // The server puts these in the story too.
  const bool is_told = channel == "tell" || channel == "shout";
  const Colour colour = channel == "party" ? Colour::Green
                        : is_told          ? Colour::Magenta
                                           : Colour::Cyan;
  const std::size_t lead = text.find(':') + 1;
  const Line line{{text.substr(0, lead), {colour, true}}, {text.substr(lead)}};
  chat.add(line, kSpeechIndent);
  if (!is_chat_shown && !is_told) {
    story.add(line, kSpeechIndent);
  }
}

void Client::hear_answered() {
  // After a wrong password, what was typed ahead may be another.
  if (sent_ && sent_->was_secret && !asks_secret && !state.is_playing()) {
    drop_waiting();
  }
  sent_.reset();
  story.end_answer();
}

void Client::lose_link() {
  if (sent_ && !sent_->shown.empty()) {
    note(labels("unsent", {{"line", sent_->shown}}), kWarning);
  }
  drop_waiting();
  sent_.reset();
  story.end_answer();
  prompt_.clear();
  asks_secret = false;
}

void Client::note(std::string_view text, Style style) {
  story.add({{text_of(parse_line(text)), style}});
}

void Client::queue(Order order) {
  // Once a line is lost, those after it make no sense either.
  has_overflowed_ = has_overflowed_ && !waiting_.empty();
  if (waiting_.size() < kMostWaiting && !has_overflowed_) {
    const bool is_wary = leads_to_secret(order);
    waiting_.push_back({std::move(order), is_wary});
  } else if (!std::exchange(has_overflowed_, true)) {
    note(labels("too_many_lines", {{"count", std::to_string(kMostWaiting)}}), kWarning);
  }
}

void Client::drop_waiting() {
  if (!waiting_.empty()) {
    note(labels("dropped", {{"count", std::to_string(waiting_.size())}}), kWarning);
    waiting_.clear();
  }
}

bool Client::leads_to_secret(const Order& order) const {
  return asks_secret || start_of_secret(order.line, state, labels) != std::string::npos;
}

bool Client::may_ask_secret() const {
  return (sent_ && sent_->leads_to_secret) ||
         std::ranges::any_of(waiting_, &Waiting::leads_to_secret);
}

std::optional<std::string> Client::next_line() {
  if (sent_ || !outage.empty()) {
    return std::nullopt;
  }
  if (state.is_playing() && !asks_secret && !first_command.empty()) {
    waiting_.push_front({{std::exchange(first_command, {}), {}}});
  }
  if (waiting_.empty()) {
    return std::nullopt;
  }
  Order order = std::move(waiting_.front().order);
  waiting_.pop_front();
  // A name that the server does not know leads to a question, where a password was expected.
  const bool is_misplaced =
      !state.is_playing() && asks_yes_or_no() && width_of(order.line) > kWidestYes;
  const std::size_t secret =
      asks_secret || is_misplaced ? 0 : start_of_secret(order.line, state, labels);
  const bool has_secret = secret < order.line.size();
  if (order.shown.empty() && !has_secret && state.is_playing()) {
    editor.remember(order.line);
  }
  sent_ = {order.shown.empty() ? order.line.substr(0, secret) : order.shown, has_secret,
           leads_to_secret(order), order.shown.empty()};
  story.add(
      {{prompt_.empty() ? "> " : prompt_ + " ", kFaint}, {sent_->shown, {Colour::Blue, true}}});
  story.begin_answer();
  prompt_.clear();
  return std::move(order.line);
}

}  // namespace terminal
