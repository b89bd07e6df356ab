#pragma once

#include <cstdint>
#include <string>

namespace terminal {

struct Key {
  enum class Kind : std::uint8_t {
    Text,
    Enter,
    Tab,
    Escape,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    WordLeft,
    WordRight,
    EraseWord,
    EraseToStart,
    EraseToEnd,
    PageUp,
    PageDown,
    WheelUp,
    WheelDown,
    Help,
    Mode,
    View,
    Menu,
  };

  Kind kind = Kind::Text;
  std::string text;
  bool pasted = false;
};

}  // namespace terminal
