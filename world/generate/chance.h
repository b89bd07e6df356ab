#pragma once

// The standard library's shuffle and distributions differ between libraries. So does the order in
// which a call's arguments are worked out, so no two of them may roll dice.

#include <cstddef>
#include <utility>
#include <vector>

#include "world/play/dice.h"

namespace world::generate {

inline bool happens(Dice& dice, std::uint64_t percent) { return dice.below(100) < percent; }

/// `choices` must not be empty.
template <class T>
const T& one_of(Dice& dice, const std::vector<T>& choices) {
  return choices[dice.below(choices.size())];
}

template <class T>
std::vector<T> shuffled(Dice& dice, std::vector<T> list) {
  for (std::size_t left = list.size(); left > 1; --left) {
    std::swap(list[left - 1], list[dice.below(left)]);
  }
  return list;
}

/// Pointers to the elements, in a random order.
template <class T>
std::vector<const T*> dealt(Dice& dice, const std::vector<T>& list) {
  std::vector<const T*> deck;
  deck.reserve(list.size());
  for (const T& one : list) {
    deck.push_back(&one);
  }
  return shuffled(dice, std::move(deck));
}

/// The choice with the highest score, or any of those that share it. `choices` must not be empty.
template <class T>
T best_of(Dice& dice, const std::vector<T>& choices, const auto& score_of) {
  std::vector<T> best;
  int highest = 0;
  for (const T& choice : choices) {
    const int score = score_of(choice);
    if (best.empty() || score > highest) {
      best.clear();
      highest = score;
    }
    if (score == highest) {
      best.push_back(choice);
    }
  }
  return one_of(dice, best);
}

}  // namespace world::generate
