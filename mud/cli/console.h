#pragma once

#include <string>

#include "net/line_reader.h"
#include "net/link.h"

namespace mud {

/// Standard input, cut into lines as a client's input is.
class StandardInput {
 public:
  /// Kind::End once there is no more.
  net::Input next();

 private:
  net::LineReader reader_;
};

/// Standard output as a player's link.
class Console final : public net::Link {
 public:
  /// Colour and the window's width are used only on a terminal, and never if `plain`.
  explicit Console(bool plain);

  /// Shows the prompt and waits for a line. One that was not typed is shown, as if it had been.
  net::Input read();
  [[nodiscard]] bool is_closed() const { return closed_; }

  void send(std::string_view lines) override;
  void prompt(std::string_view text, bool /*secret*/) override { prompt_ = text; }
  void close() override { closed_ = true; }
  [[nodiscard]] const net::Terminal& terminal() const override { return terminal_; }
  [[nodiscard]] const std::string& address() const override { return address_; }

 private:
  StandardInput input_;
  net::Terminal terminal_;
  std::string address_ = "console";
  std::string prompt_;
  bool closed_ = false;
};

}  // namespace mud
