#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <variant>

#include "world/model/ordered.h"
#include "world/save/codec.h"

namespace world {

/// Replaces ids with others, wherever they are in a value that can be saved.
class Successors {
 public:
  template <class Kind>
  void add(Id<Kind> from, Id<Kind> to) {
    if (from != to) {
      by_former_[keyed(from)] = to.value;
    }
  }

  /// True if anything in it has changed.
  template <class T>
  bool rewrite(T& value) {
    const std::size_t before = replaced_;
    visit(value);
    return replaced_ != before;
  }

  /// For fields().
  template <class T>
  Successors& operator()(std::string_view /*name*/, T& value) {
    visit(value);
    return *this;
  }

 private:
  template <class Kind>
  static constexpr char kTypeMark = 0;

  /// A room and an item may have the same id.
  template <class Kind>
  static Id<Successors> keyed(Id<Kind> id) {
    return {id.value ^ std::hash<const char*>()(&kTypeMark<Kind>)};
  }

  template <class T>
  void visit(std::optional<T>& value) {
    if (value) {
      visit(*value);
    }
  }

  template <class First, class Second>
  void visit(std::pair<First, Second>& pair) {
    visit(pair.first);
    visit(pair.second);
  }

  template <class... Alternatives>
  void visit_held(std::variant<Alternatives...>& value) {
    std::visit([this](auto& held) { this->visit(held); }, value);
  }

  template <class T>
  void visit(T& value) {
    if constexpr (IsId<T>) {
      if (const auto found = by_former_.find(keyed(value)); found != by_former_.end()) {
        value.value = found->second;
        ++replaced_;
      }
    } else if constexpr (IsVariant<T>) {
      visit_held(value);
    } else if constexpr (IsList<T>) {
      // The keys of a map or a set cannot be changed in place.
      for (typename ElementOf<T>::Type element : std::exchange(value, {})) {
        visit(element);
        value.insert(value.end(), std::move(element));
      }
    } else if constexpr (std::is_class_v<T> && !std::is_empty_v<T> &&
                         !std::is_same_v<T, std::string>) {
      fields(*this, value);
    }
  }

  IdMap<Id<Successors>, std::uint64_t> by_former_;
  std::size_t replaced_ = 0;
};

}  // namespace world
