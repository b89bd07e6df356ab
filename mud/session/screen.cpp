#include "mud/session/screen.h"

#include <utility>

namespace mud {
namespace {

class Question final : public Screen {
 public:
  Question(Prompt prompt, OnAnswer on_answer)
      : prompt_(std::move(prompt)), on_answer_(std::move(on_answer)) {}

  Next take(Session& session, const PlayerText& line) override { return on_answer_(session, line); }
  [[nodiscard]] Prompt prompt(const Session& /*session*/) const override { return prompt_; }

 private:
  Prompt prompt_;
  OnAnswer on_answer_;
};

}  // namespace

std::unique_ptr<Screen> make_question(Prompt prompt, OnAnswer on_answer) {
  return std::make_unique<Question>(std::move(prompt), std::move(on_answer));
}

}  // namespace mud
