#pragma once

#include <functional>
#include <string>

#include "mud/session/screen.h"
#include "mud/store/account.h"

namespace mud {

/// Asks for a password, unseen, for one purpose. There is one of these for each purpose, and its
/// screens are saved under its name.
class PasswordQuestion {
 public:
  enum class Kind : std::uint8_t {
    Existing,
    New,  ///< Asked twice, until one is fit and both agree. An empty line gives up.
  };
  using Then = std::function<void(Session&, const Account&, const std::string& password)>;

  PasswordQuestion(ScreenTypes& types, std::string name, Kind kind, Then then);
  PasswordQuestion(const PasswordQuestion&) = delete;
  PasswordQuestion& operator=(const PasswordQuestion&) = delete;

  /// `account` is what is known of the account so far, and is passed on with the answer.
  void ask(Session& session, const Account& account) const;

 private:
  class Open;

  std::string name_;
  Kind kind_;
  Then then_;
};

}  // namespace mud
