#pragma once

#include <algorithm>
#include <iterator>
#include <variant>

namespace world {

template <class Range, class Value>
[[nodiscard]] bool contains(const Range& range, const Value& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

template <class... Sorts>
bool is_one_of(const auto& variant) {
  return (std::holds_alternative<Sorts>(variant) || ...);
}

}  // namespace world
