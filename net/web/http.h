#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace net {

/// The limit on the request line and headers together.
inline constexpr std::size_t kMostHeaderBytes = 16384;

struct HttpRequest {
  std::string method;
  std::string target;
  /// By name in lower case. The values of one that is repeated are joined with commas.
  std::map<std::string, std::string, std::less<>> headers;
  bool keep_alive = false;
  bool upgrade = false;

  /// Empty if there is none.
  [[nodiscard]] std::string_view header(std::string_view name) const;
};

struct HttpResponse {
  int status = 200;
  std::string type;
  std::string body;
  std::string headers;  ///< Any other headers, each ended by CR LF.
};

/// `head` ends with its empty line. None if it is malformed, or promises a body.
[[nodiscard]] std::optional<HttpRequest> parse_request(std::string_view head);
/// A response whose body is just the status code and its reason phrase.
[[nodiscard]] HttpResponse bare_response(int status, std::string headers = {});
[[nodiscard]] std::string encode(const HttpResponse& response, bool with_body, bool keep_alive);
[[nodiscard]] std::string lower_case(std::string_view ascii);

}  // namespace net
