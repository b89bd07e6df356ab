#pragma once

namespace world {

/// A large std::variant whose copying, moving and destroying are compiled only once. Otherwise they
/// add a second or two to every file that uses it. One source file includes out_of_line_members.h,
/// and says `template struct OutOfLine<Name::variant>;`.
template <class Variant>
struct OutOfLine : Variant {
  using Variant::Variant;
  OutOfLine() = default;
  OutOfLine(const OutOfLine& other);
  OutOfLine(OutOfLine&& other) noexcept;
  OutOfLine& operator=(OutOfLine other) noexcept;
  ~OutOfLine();
};

}  // namespace world
