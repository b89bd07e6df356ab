#include "net/web/site.h"

#include <algorithm>
#include <utility>

#include "net/web/websocket.h"

namespace net {
namespace {

constexpr char kTlsHandshake = 0x16;
constexpr int kMostRequests = 100;
constexpr std::string_view kEndOfHead = "\r\n\r\n";

/// The client's address from X-Forwarded-For. Each proxy appends the address that it heard from, so
/// the list is read from its end, and only through trusted proxies.
std::string forwarded_client(const Site& site, std::string client, std::string_view forwarded) {
  while (any_contains(site.trusted_proxies, client) && !forwarded.empty()) {
    const std::size_t comma = forwarded.rfind(',');
    std::string last(forwarded.substr(comma + 1));
    forwarded = forwarded.substr(0, comma == std::string_view::npos ? 0 : comma);
    std::erase(last, ' ');
    const std::optional<AddressRange> address = AddressRange::parse(last);
    if (!address || last.find('/') != std::string::npos) {
      break;
    }
    client = address->text();
  }
  return client;
}

/// The Origin check. A client that sends none is not a browser, so no other site can be driving it.
bool is_from_own_page(const Site& site, const HttpRequest& request) {
  const std::string origin = lower_case(request.header("origin"));
  const std::string host = lower_case(request.header("host"));
  return !request.headers.contains("origin") || origin == "http://" + host ||
         origin == "https://" + host || (!origin.empty() && origin == lower_case(site.origin));
}

bool is_own_host(const Site& site, std::string_view header) {
  std::string host = lower_case(without_port(header));
  host.resize(host.size() - (host.ends_with('.') ? 1 : 0));
  const std::string origin = lower_case(site.origin);
  return host.empty() || host == "localhost" || AddressRange::parse(host) ||
         host == without_port(std::string_view(origin).substr(origin.rfind('/') + 1)) ||
         std::find(site.hosts.begin(), site.hosts.end(), host) != site.hosts.end() ||
         (site.identity && site.identity->covers(host));
}

class HttpLayer final : public Layer {
 public:
  HttpLayer(const Site& site, std::string address) : site_(site), address_(std::move(address)) {}

  Received receive(std::string_view bytes, std::string& wire) override {
    if (!std::exchange(begun_, true) && site_.identity && bytes.starts_with(kTlsHandshake)) {
      tls_ = site_.identity->accept();
    }
    if (!tls_) {
      return take(bytes, wire);
    }
    Received outer = tls_->receive(bytes, wire);
    if (outer.status == Status::Failed) {
      return outer;
    }
    std::string reply;
    Received inner = take(outer.bytes, reply);
    tls_->send(reply, wire);
    if (outer.status == Status::Ended && inner.status != Status::Failed) {
      inner.status = socket_ ? Status::Ended : Status::Failed;
    }
    return inner;
  }

  void send(std::string_view bytes, std::string& wire) override {
    if (socket_) {
      std::string frames;
      socket_->send(bytes, tls_ ? frames : wire);
      send_securely(frames, wire);
    }
  }

  bool ping(std::string& wire) override {
    std::string frames;
    const bool sent = socket_ && socket_->ping(tls_ ? frames : wire);
    send_securely(frames, wire);
    return sent;
  }

  void close(std::string& wire) override {
    std::string frames;
    if (socket_) {
      socket_->close(tls_ ? frames : wire);
    }
    send_securely(frames, wire);
    if (tls_) {
      tls_->close(wire);
    }
  }

 private:
  void send_securely(std::string_view bytes, std::string& wire) {
    if (tls_) {
      tls_->send(bytes, wire);
    }
  }

  Received take(std::string_view bytes, std::string& reply) {
    if (socket_) {
      return socket_->receive(bytes, reply);
    }
    std::size_t searched = unread_.size() - std::min(unread_.size(), kEndOfHead.size());
    unread_ += bytes;
    while (!socket_) {
      const std::size_t end = unread_.find(kEndOfHead, std::exchange(searched, 0));
      if (std::min(end, unread_.size()) + kEndOfHead.size() > kMostHeaderBytes) {
        reply += encode(bare_response(431), true, false);
        return {Status::Failed};
      }
      if (end == std::string::npos) {
        return {Status::Opening};
      }
      const std::size_t length = end + kEndOfHead.size();
      if (!answer(parse_request(std::string_view(unread_).substr(0, length)), reply)) {
        return {Status::Failed};
      }
      unread_.erase(0, length);
    }
    Received received = socket_->receive(std::exchange(unread_, {}), reply);
    unread_.shrink_to_fit();
    received.client = address_;
    received.encrypted = encrypted_;
    return received;
  }

  /// False if the connection is to close.
  bool answer(const std::optional<HttpRequest>& request, std::string& reply) {
    const HttpResponse response = request ? respond(*request) : bare_response(400);
    const bool keep_alive = request && request->keep_alive && ++requests_ < kMostRequests;
    reply += encode(response, !request || request->method != "HEAD", keep_alive);
    if (response.status == 101) {
      socket_ = make_websocket();
      encrypted_ = tls_ || request->header("origin").starts_with("https://") ||
                   (any_contains(site_.trusted_proxies, address_) &&
                    request->header("x-forwarded-proto") == "https");
      address_ = forwarded_client(site_, address_, request->header("x-forwarded-for"));
    }
    return keep_alive || socket_ != nullptr;
  }

  [[nodiscard]] HttpResponse respond(const HttpRequest& request) const {
    if (request.method != "GET" && request.method != "HEAD") {
      return bare_response(405, "Allow: GET, HEAD\r\n");
    }
    const std::string host(request.header("host"));
    const bool redirected =
        site_.identity && !tls_ && !any_contains(site_.trusted_proxies, address_);
    if (!request.target.starts_with('/') || (redirected && host.empty())) {
      return bare_response(400);
    }
    if (!is_own_host(site_, host)) {
      HttpResponse refusal = refuse(request, "Host", 421);
      refusal.body +=
          "This server does not go by that name. Its operator can add the name to "
          "server.web_hosts.\n";
      return refusal;
    }
    if (redirected) {
      return bare_response(307, "Location: https://" + host + request.target + "\r\n");
    }
    const std::string path = request.target.substr(0, request.target.find('?'));
    if (path != site_.socket_path) {
      return site_.get(path);
    }
    return is_from_own_page(site_, request) ? answer_upgrade(request)
                                            : refuse(request, "Origin", 403);
  }

  [[nodiscard]] HttpResponse refuse(const HttpRequest& request, std::string_view header,
                                    int status) const {
    if (site_.on_refused) {
      site_.on_refused(forwarded_client(site_, address_, request.header("x-forwarded-for")), header,
                       request.header(lower_case(header)));
    }
    return bare_response(status);
  }

  const Site& site_;
  std::string address_;
  std::string unread_;
  std::unique_ptr<Layer> tls_;
  std::unique_ptr<Layer> socket_;
  int requests_ = 0;
  bool begun_ = false;
  bool encrypted_ = false;
};

}  // namespace

std::unique_ptr<Layer> make_http_layer(const Site& site, std::string address) {
  return std::make_unique<HttpLayer>(site, std::move(address));
}

}  // namespace net
