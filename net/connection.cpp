#include "net/connection.h"

#include <utility>

namespace net {
namespace {

constexpr std::chrono::milliseconds kLinger{2000};
/// The input rate limit for one client. Even lines that will be refused take time.
constexpr std::size_t kInputsAMillisecond = 100;

}  // namespace

void Connection::start(Receiver* receiver) {
  receiver_ = phase_ != Phase::Closing ? receiver : nullptr;
  watch();
}

void Connection::limit_handshake(std::chrono::milliseconds time) {
  if (time.count() != 0) {
    end_after(time, "its handshake took too long");
  }
}

void Connection::pause(std::chrono::milliseconds delay) {
  if (phase_ == Phase::Over || std::exchange(paused_, true)) {
    return;
  }
  watch();
  if (!resume_) {
    resume_ = std::make_unique<Timer>(shared_.loop, [this] {
      paused_ = false;
      watch();
    });
  }
  resume_->start(delay);
}

void Connection::resume() {
  if (paused_) {
    resume_->start({});
  }
}

void Connection::deliver_inputs() {
  has_spoken_ = true;
  std::vector<Input>& inputs = shared_.inputs;
  for (Input& input : inputs) {
    if (phase_ == Phase::Open) {
      receiver_->receive(std::move(input));
    }
  }
  if (const std::size_t count = inputs.size(); count >= kInputsAMillisecond) {
    pause(std::chrono::milliseconds(count / kInputsAMillisecond));
  }
  inputs.clear();
}

void Connection::end_input() {
  const bool known = std::exchange(input_ended_, true);
  if (phase_ == Phase::Lingering) {
    end("closed");
  } else if (phase_ == Phase::Opening) {
    close();
  } else if (phase_ == Phase::Open && !known) {
    receiver_->receive({Input::Kind::End, {}});
  }
}

void Connection::close() {
  receiver_ = nullptr;
  if (phase_ <= Phase::Open) {
    phase_ = Phase::Closing;
    request_flush();
  }
}

void Connection::output_added() {
  const auto is_over_limit = [this] {
    return shared_.most_output_bytes != 0 && unread_output() > shared_.most_output_bytes;
  };
  // Other players can fill an outbox within one turn, so try a write before blaming the client.
  if (is_over_limit()) {
    write_out();
    if (is_over_limit()) {
      end("its unread output passed the limit", DisconnectReason::Unread);
    }
  }
  request_flush();
}

void Connection::request_flush() {
  if (!std::exchange(flush_requested_, true)) {
    shared_.to_flush.push_back(this);
  }
}

void Connection::flush() {
  if (phase_ == Phase::Closing || phase_ == Phase::Open) {
    write_out();
  }
  has_spoken_ = false;
  // Stays set once the connection is over, so that it is never queued for a flush again.
  flush_requested_ = phase_ == Phase::Over;
}

void Connection::linger() {
  if (phase_ == Phase::Closing) {
    phase_ = Phase::Lingering;
    end_after(kLinger, "closed");
  }
}

void Connection::end_after(std::chrono::milliseconds delay, const char* reason) {
  deadline_ = std::make_unique<Timer>(shared_.loop, [this, reason] { end(reason); });
  deadline_->start(delay);
}

void Connection::end(const char* reason, DisconnectReason loss) {
  if (phase_ != Phase::Over) {
    phase_ = Phase::Over;
    end_reason_ = reason;
    loss_ = loss;
    watch();
    request_flush();
  }
}

void Connection::finish() {
  if (receiver_ != nullptr) {
    std::exchange(receiver_, nullptr)->on_link_lost(loss_, end_reason_);
  }
}

}  // namespace net
