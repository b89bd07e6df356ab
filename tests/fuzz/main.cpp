// libFuzzer's way in, for scripts/fuzz. RUSHLIGHT_FUZZ names the target; without it, they are
// listed.
#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "tests/fuzz/targets.h"
#include "world/play/dice.h"

namespace {

fuzz::Target chosen;
fuzz::Inputs seeds;

bool is_in_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

/// The word, or with `line` the line, around a place that the dice pick.
std::string_view piece_of(std::string_view text, bool line, world::Dice& dice) {
  const auto is_in = [&](char c) { return line ? c != '\n' : is_in_word(c); };
  std::size_t start = dice.below(text.size() + 1);
  while (start < text.size() && !is_in(text[start])) {
    ++start;
  }
  std::size_t end = start;
  for (; start > 0 && is_in(text[start - 1]); --start) {
  }
  for (; end < text.size() && is_in(text[end]); ++end) {
  }
  return text.substr(start, end - start + (line ? 1 : 0));
}

/// Changes a word or a line, which leaves the syntax whole far more often than changing bytes does.
std::string reworded(std::string text, world::Dice& dice) {
  constexpr std::array kEdges{
      "0", "1", "-1", "9", "255", "65536", "1000000", "2147483647", "9223372036854775807"};
  const bool line = dice.below(3) == 0;
  const std::string_view old = piece_of(text, line, dice);
  const bool is_number = !line && !old.empty() && old.front() <= '9';
  const std::string fresh(
      is_number && dice.below(2) == 0
          ? kEdges.at(dice.below(kEdges.size()))
          : piece_of(dice.below(2) == 0 ? text : seeds.at(dice.below(seeds.size())), line, dice));
  const std::uint64_t how = line ? dice.below(3) : 0;
  return text.replace(static_cast<std::size_t>(old.data() - text.data()), how == 1 ? 0 : old.size(),
                      how == 2 ? "" : fresh);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,concurrency-mt-unsafe): libFuzzer's names, and one
// thread.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  world::Dice dice{seed};
  if (dice.below(3) == 0) {
    return LLVMFuzzerMutate(data, size, most);
  }
  const std::string text = reworded({data, data + size}, dice).substr(0, most);
  std::copy(text.begin(), text.end(), data);
  return text.size();
}

/// Writes the seeds into ./corpus.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*words*/) {
  const char* name = std::getenv("RUSHLIGHT_FUZZ");
  for (const fuzz::Target& target : fuzz::targets()) {
    if (name == nullptr) {
      std::puts(target.name);
    } else if (std::string_view(name) == target.name) {
      chosen = target;
      seeds = target.seeds();
      for (std::size_t i = 0; i < seeds.size(); ++i) {
        std::ofstream("corpus/seed-" + std::to_string(i), std::ios::binary) << seeds[i];
      }
      return 0;
    }
  }
  if (name != nullptr) {
    std::fprintf(stderr, "There is no target '%s'.\n", name);
  }
  std::exit(name == nullptr ? 0 : 2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming,concurrency-mt-unsafe)
