#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace world::planning {

/// A vector that is indexed by int, in which -1 can stand for none.
template <class Value>
class List : public std::vector<Value> {
  using Base = std::vector<Value>;

 public:
  List() = default;
  explicit List(int count, const Value& value = {})
      : Base(static_cast<std::size_t>(count), value) {}

  [[nodiscard]] int count() const { return static_cast<int>(Base::size()); }
  typename Base::reference operator[](int index) {
    return Base::operator[](static_cast<std::size_t>(index));
  }
  typename Base::const_reference operator[](int index) const {
    return Base::operator[](static_cast<std::size_t>(index));
  }
  /// Returns its index.
  int add(Value value) {
    Base::push_back(std::move(value));
    return count() - 1;
  }
};

}  // namespace world::planning
