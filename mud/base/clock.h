#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>

namespace mud {

/// A duration, or a moment as the duration since an arbitrary start.
using Time = std::chrono::milliseconds;

class Alarm;

/// The server's time, and its alarms.
class Clock {
 public:
  /// Until this is called, time stands still.
  void follow(std::function<Time()> source) { source_ = std::move(source); }
  [[nodiscard]] Time now() const { return source_ ? source_() : Time(); }
  /// Since `started`.
  [[nodiscard]] std::chrono::seconds uptime() const {
    return std::chrono::duration_cast<std::chrono::seconds>(now() - started);
  }
  /// By the calendar, which can jump. Nothing is to be deleted by it.
  [[nodiscard]] std::int64_t unix_time() const { return calendar ? calendar() : uptime().count(); }
  [[nodiscard]] std::optional<Time> next_alarm() const;
  /// Rings the earliest alarm if it is due; false if none is.
  bool ring_one();

  Time started{};
  std::function<std::int64_t()> calendar;  ///< Gives the Unix time.

 private:
  friend class Alarm;

  std::function<Time()> source_;
  std::multimap<Time, Alarm*> alarms_;
};

/// Calls a function once at a set time. It may be set again, or destroyed, from that function.
class Alarm {
 public:
  Alarm(Clock& clock, std::function<void()> ring) : clock_(clock), ring_(std::move(ring)) {}
  ~Alarm() { cancel(); }
  Alarm(const Alarm&) = delete;
  Alarm& operator=(const Alarm&) = delete;

  void set_at(Time moment);
  void set_in(Time delay) { set_at(clock_.now() + delay); }
  void cancel();

 private:
  friend class Clock;

  Clock& clock_;
  std::function<void()> ring_;
  std::optional<std::multimap<Time, Alarm*>::iterator> entry_;
};

}  // namespace mud
