#include "mud/session/input_queue.h"

#include <algorithm>
#include <utility>

namespace mud {

using std::chrono::microseconds;
using std::chrono::seconds;

void InputQueue::limit(int most_lines, int lines_per_second) {
  most_lines_ = static_cast<std::size_t>(most_lines);
  spacing_ = lines_per_second == 0 ? microseconds() : microseconds(seconds(1)) / lines_per_second;
}

InputQueue::Added InputQueue::add(net::Input input) {
  overflowed_ = overflowed_ && !empty();
  if (overflowed_) {
    return Added::Dropped;
  }
  if (most_lines_ != 0 &&
      (inputs_.size() >= most_lines_ || bytes_ + input.text.size() > kMostBytes)) {
    overflowed_ = true;
    return Added::Overflowed;
  }
  bytes_ += input.text.size();
  inputs_.push_back(std::move(input));
  return Added::Yes;
}

void InputQueue::clear() {
  std::erase_if(inputs_, [this](const net::Input& input) {
    const bool is_typed = !input.is_out_of_band();
    bytes_ -= is_typed ? input.text.size() : 0;
    return is_typed;
  });
}

Time InputQueue::wait(Time now) const {
  return std::max(Time(), std::chrono::ceil<Time>(paid_until_ + spacing_ - seconds(2) - now));
}

void InputQueue::charge(microseconds work) {
  // Where the operator allows more lines a second, they allow more work too.
  const microseconds cost = std::min(work * kShareOfLoop, spacing_ * work.count() / 1000);
  paid_until_ += std::max(microseconds(), cost - spacing_);
}

void InputQueue::pay_for(const net::Input& input, Time now) {
  // Or long lines of chat could drown a listener on a slow link.
  const auto weight = static_cast<int>(
      input.kind == net::Input::Kind::Line ? 1 + input.text.size() / kBytesALine : 1);
  paid_until_ = std::max<microseconds>(paid_until_, now) + spacing_ * weight;
}

net::Input InputQueue::take(Time now) {
  net::Input input = std::move(inputs_.front());
  pay_for(input, now);
  inputs_.pop_front();
  bytes_ -= input.text.size();
  return input;
}

}  // namespace mud
