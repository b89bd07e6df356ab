#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace mud {

using Words = std::vector<std::string>;

inline constexpr int kExitFine = 0;
inline constexpr int kExitBadInput = 1;
inline constexpr int kExitBadUsage = 2;
/// Plus the signal's number, as a shell has it.
inline constexpr int kExitSignalled = 128;

/// Ends the program with kExitBadUsage. Any other exception ends it with kExitBadInput.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Each gets the words after its own name, and returns the exit status.
int run_serve(const Words& words);
int run_play(const Words& words);
int run_connect(const Words& words);
int run_check(const Words& words);
int run_simulate(const Words& words);
int run_replay(const Words& words);
int run_map(const Words& words);
int run_new(const Words& words);
int run_generate(const Words& words);
int run_edit(const Words& words);
int run_import(const Words& words);
int run_translate(const Words& words);
int run_account(const Words& words);
int run_backup(const Words& words);

}  // namespace mud
