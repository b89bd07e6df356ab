#pragma once

#include <functional>
#include <utility>
#include <vector>

namespace mud {

/// The functions to call when something happens, in the order that they were added. This is how a
/// lower layer tells a higher one without including it. Observers are added at start-up, and stay.
template <class... Arguments>
class Observers {
 public:
  void add(std::function<void(Arguments...)> observer) { all_.push_back(std::move(observer)); }

  void notify(Arguments... arguments) const {
    for (const auto& observer : all_) {
      observer(arguments...);
    }
  }

 private:
  std::vector<std::function<void(Arguments...)>> all_;
};

}  // namespace mud
