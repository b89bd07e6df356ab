#pragma once

#include <memory>
#include <string>
#include <string_view>

struct ssl_st;
struct z_stream_s;

namespace bench {

/// What a client speaks, besides lines.
struct Kind {
  bool tls = false;
  bool websocket = false;
  bool mccp2 = false;
  bool colour = false;
  bool gmcp = false;
  std::string modules;  ///< For Core.Supports.Add, as JSON; empty for none.
};

/// One client's connection to 127.0.0.1, which takes off all that is under the telnet stream.
class Wire {
 public:
  /// Throws std::runtime_error.
  Wire(int port, const Kind& kind);
  ~Wire();
  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;

  // These two are false once the connection has failed.
  [[nodiscard]] bool send(std::string_view bytes);
  /// Appends what has come.
  [[nodiscard]] bool receive(std::string& stream);

  [[nodiscard]] int socket() const { return socket_; }
  [[nodiscard]] std::size_t take_bytes_received();  ///< Before they are inflated.

 private:
  [[nodiscard]] bool write(std::string_view bytes);
  [[nodiscard]] bool read(std::string& bytes);
  void unframe(std::string& bytes);
  [[nodiscard]] bool inflate_onto(std::string_view bytes, std::string& stream);

  int socket_;
  bool websocket_ = false;
  bool awaits_compression_;
  std::unique_ptr<ssl_st, void (*)(ssl_st*)> ssl_;
  std::unique_ptr<z_stream_s> inflater_;
  std::string frames_;  ///< The start of one.
  std::size_t bytes_received_ = 0;
};

}  // namespace bench
