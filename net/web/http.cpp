#include "net/web/http.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/status.hpp>

namespace net {
namespace {

namespace http = boost::beast::http;

std::string status_line(int status) {
  return fmt::format(
      "{} {}", status,
      std::string(http::obsolete_reason(http::int_to_status(static_cast<unsigned>(status)))));
}

}  // namespace

std::string lower_case(std::string_view ascii) {
  std::string lower(ascii);
  std::transform(lower.begin(), lower.end(), lower.begin(),
                 [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; });
  return lower;
}

std::string_view HttpRequest::header(std::string_view name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view() : found->second;
}

std::optional<HttpRequest> parse_request(std::string_view head) {
  http::request_parser<http::empty_body> parser;
  parser.header_limit(kMostHeaderBytes);
  boost::beast::error_code error;
  parser.put(boost::asio::const_buffer(head.data(), head.size()), error);
  if (error || !parser.is_done()) {
    return std::nullopt;
  }
  const auto& message = parser.get();
  HttpRequest request{std::string(message.method_string()),
                      std::string(message.target()),
                      {},
                      parser.keep_alive(),
                      parser.upgrade()};
  for (const auto& field : message) {
    std::string& value = request.headers[lower_case(std::string(field.name_string()))];
    value.append(value.empty() ? "" : ", ").append(std::string(field.value()));
  }
  return request;
}

HttpResponse bare_response(int status, std::string headers) {
  return {status, "text/plain", status_line(status) + "\n", std::move(headers)};
}

std::string encode(const HttpResponse& response, bool with_body, bool keep_alive) {
  std::string bytes = "HTTP/1.1 " + status_line(response.status) + "\r\n" + response.headers;
  if (response.status >= 200) {
    bytes += fmt::format(
        "Content-Type: {}\r\nContent-Length: {}\r\nCache-Control: "
        "no-cache\r\nX-Content-Type-Options: nosniff\r\nConnection: {}",
        response.type, response.body.size(), keep_alive ? "keep-alive\r\n" : "close\r\n");
  }
  return bytes.append("\r\n").append(with_body ? response.body : "");
}

}  // namespace net
