#pragma once

// Included only by the source file that instantiates an OutOfLine.

#include <utility>

#include "world/model/out_of_line.h"

namespace world {

template <class Variant>
OutOfLine<Variant>::OutOfLine(const OutOfLine& other) = default;

template <class Variant>
OutOfLine<Variant>::OutOfLine(OutOfLine&& other) noexcept = default;

template <class Variant>
OutOfLine<Variant>& OutOfLine<Variant>::operator=(OutOfLine other) noexcept {
  Variant::operator=(std::move(other));
  return *this;
}

template <class Variant>
OutOfLine<Variant>::~OutOfLine() = default;

}  // namespace world
