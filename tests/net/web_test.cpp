#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "net/web/site.h"
#include "net/web/websocket.h"
#include "tests/support/protocols.h"

namespace net {
namespace {

using namespace std::string_literals;
using test::websocket_frame;
using test::websocket_request;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;
using Status = Layer::Status;

class Web : public testing::Test {
 protected:
  /// Begins a new visit, and returns the reply.
  std::string visit(const std::string& bytes, const std::string& address = "192.0.2.1") {
    layer = make_http_layer(site, address);
    return receive(bytes);
  }

  std::string receive(const std::string& bytes) {
    std::string wire;
    received = layer->receive(bytes, wire);
    return wire;
  }

  Site site{[](std::string_view path) {
              return HttpResponse{200, "text/plain", std::string(path)};
            },
            "/ws"};
  std::unique_ptr<Layer> layer;
  Layer::Received received;
};

TEST_F(Web, AnswersRequestsInOrderOnOneConnection) {
  EXPECT_THAT(visit("GET /a?x HTTP/1.1\r\n\r\nHEAD /bb HTTP/1.1\r\n\r\nGET /c"),
              AllOf(HasSubstr("\r\n\r\n/aHTTP/1.1 200 OK"), HasSubstr("Content-Length: 3\r\n"),
                    EndsWith("\r\n\r\n")));
  EXPECT_EQ(received.status, Status::Opening);
  EXPECT_THAT(receive(" HTTP/1.1\r\nConnection: close\r\n\r\n"), EndsWith("close\r\n\r\n/c"));
  EXPECT_EQ(received.status, Status::Failed);
}

TEST_F(Web, RefusesWhatItDoesNotServe) {
  for (const auto& [request, status] : std::vector<std::pair<std::string, std::string>>{
           {"look\r\n\r\n", "400"},
           {"GET http://elsewhere/ HTTP/1.1\r\n\r\n", "400"},
           {"GET / HTTP/1.1\r\nContent-Length: 5\r\n\r\nhello", "400"},
           {"GET / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n", "400"},
           {"DELETE / HTTP/1.1\r\n\r\n", "405"},
           {"GET /ws HTTP/1.1\r\n\r\n", "426"},
           {test::replaced(websocket_request(), "dGhl", ""), "400"},
           {"GET /" + std::string(kMostHeaderBytes, 'a'), "431"}}) {
    EXPECT_THAT(visit(request), StartsWith("HTTP/1.1 " + status)) << request.substr(0, 60);
    EXPECT_NE(received.status, Status::Open);
  }
}

TEST_F(Web, OpensASocketHoweverTheBytesAreSplit) {
  const std::string bytes = websocket_request("Sec-WebSocket-Protocol: chat, binary\r\n") +
                            websocket_frame("lo", '\x02') + websocket_frame("hi", '\x89') +
                            websocket_frame("ok\n", '\x80') + websocket_frame("n\n", '\x81');
  std::string wire = visit("");
  std::string stream;
  for (const char byte : bytes) {
    wire += receive({byte});
    stream += received.bytes;
  }
  EXPECT_EQ(stream, "look\nn\n");
  layer->send("Grass.", wire);
  layer->close(wire);
  // The accept value is the one that RFC 6455 gives for this key.
  EXPECT_THAT(wire,
              EndsWith("Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\nSec-WebSocket-Protocol: binary"
                       "\r\n\r\n\x8a\x02hi\x82\x06Grass.\x88\x02\x03\xe8"));
}

TEST_F(Web, OutputBetweenThePiecesOfAFrameLosesNoneOfIt) {
  std::string bytes;
  std::string sent;
  for (const std::size_t size : {0UL, 1UL, 125UL, 126UL, 65535UL, 65536UL, 2UL}) {
    const std::string payload(size, static_cast<char>('a' + size % 26));
    bytes += websocket_frame(payload);
    sent += payload;
  }
  for (const std::size_t step : {1UL, 5UL, 6UL, 7UL, 131UL, 8192UL}) {
    std::string wire = visit(websocket_request());
    std::string stream;
    for (std::size_t at = 0; at < bytes.size(); at += step) {
      receive(bytes.substr(at, step));
      stream += received.bytes;
      layer->send(".", wire);
    }
    EXPECT_EQ(received.status, Status::Open);
    EXPECT_TRUE(stream == sent) << step;
  }
}

TEST_F(Web, OnlyItsOwnPageMayOpenTheSocket) {
  site.origin = "https://play.example.org";
  for (const std::string origin :
       {"http://localhost:4080", "https://LOCALHOST:4080", "https://play.example.org"}) {
    EXPECT_THAT(visit(websocket_request("Origin: " + origin + "\r\n")), StartsWith("HTTP/1.1 101"));
  }
  for (const std::string origin :
       {"http://localhost", "http://localhost:4080.example.org", "null", ""}) {
    EXPECT_THAT(visit(websocket_request("Origin: " + origin + "\r\n")), StartsWith("HTTP/1.1 403"))
        << origin;
  }
}

TEST_F(Web, AnswersOnlyToItsOwnNames) {
  site.origin = "https://play.example.org";
  site.hosts = {"mud.lan"};
  std::string told;
  site.on_refused = [&](const std::string& /*address*/, std::string_view header,
                        std::string_view value) {
    told += std::string(header) + "=" + std::string(value) + " ";
  };
  const auto status = [&](const std::string& host) {
    return visit(test::replaced(websocket_request("Origin: http://" + host + "\r\n"),
                                "localhost:4080", host))
        .substr(9, 3);
  };
  for (const char* host :
       {"play.example.org", "MUD.lan:4080", "192.0.2.1:4080", "[::1]:4080", "localhost"}) {
    EXPECT_EQ(status(host), "101") << host;
  }
  EXPECT_EQ(status("rebound.example:4080"), "421");
  EXPECT_EQ(status("127.0.0.1.example"), "421");
  visit(websocket_request("Origin: http://other.example\r\n"));
  EXPECT_EQ(told, "Host=rebound.example:4080 Host=127.0.0.1.example Origin=http://other.example ");
}

TEST_F(Web, BelievesOnlyTrustedProxiesAboutTheAddress) {
  site.trusted_proxies = parse_ranges("10.0.0.0/8");
  const auto client = [&](const std::string& peer, const std::string& forwarded) {
    visit(websocket_request("X-Forwarded-For: " + forwarded + "\r\n"), peer);
    return received.client;
  };
  EXPECT_EQ(client("192.0.2.1", "198.51.100.7"), "192.0.2.1");
  EXPECT_EQ(client("10.0.0.1", "203.0.113.9, 198.51.100.7, 10.0.0.2"), "198.51.100.7");
  EXPECT_EQ(client("10.0.0.1", "203.0.113.9\r\nX-Forwarded-For: 2001:DB8::1"), "2001:db8::1");
  EXPECT_EQ(client("10.0.0.1", "203.0.113.9, unknown"), "10.0.0.1");
  for (const char* spelling : {"::ffff:192.0.2.7", "192.0.2.7:51234", "[::ffff:192.0.2.7]:51234"}) {
    EXPECT_EQ(client("10.0.0.1", spelling), "192.0.2.7");
  }
}

TEST_F(Web, ABadFrameEndsTheSocket) {
  const std::string half(kMostWebSocketMessageBytes / 2 + 1, 'a');
  for (const std::string& frame :
       {"\x82\x02hi"s, websocket_frame("hi", '\x83'), websocket_frame("hi", '\xc2'),
        websocket_frame("hi", '\x80'), websocket_frame("\xff", '\x81'),
        websocket_frame(std::string(126, 'a'), '\x89'), websocket_frame(half + half).substr(0, 20),
        websocket_frame(half, '\x02') + websocket_frame(half, '\x80')}) {
    visit(websocket_request());
    EXPECT_THAT(receive(frame), StartsWith("\x88"));
    EXPECT_EQ(received.status, Status::Failed);
  }
  visit(websocket_request() + websocket_frame("", '\x88'));
  EXPECT_EQ(received.status, Status::Ended);
}

TEST_F(Web, WithACertificatePlainHttpIsRedirectedUnlessFromAProxy) {
  const test::Scratch home;
  test::make_certificate(home, "one");
  site.identity.emplace(home.path("one.crt"), home.path("one.key"));
  site.trusted_proxies = parse_ranges("10.0.0.1");
  EXPECT_THAT(visit(websocket_request()), HasSubstr("Location: https://localhost:4080/ws\r\n"));
  EXPECT_THAT(visit(websocket_request(), "10.0.0.1"), StartsWith("HTTP/1.1 101"));
  visit("\x16\x03\x01\x00\x04junk"s + std::string(20000, 'x'));
  EXPECT_NE(received.status, Status::Open);
}

TEST(TlsIdentity, NamesTheFileAtFault) {
  test::Scratch home;
  test::make_certificate(home, "one");
  test::make_certificate(home, "two");
  home.write("text", "no key\n");
  const auto fault = [&](const char* certificate, const char* key) -> std::string {
    try {
      static_cast<void>(TlsIdentity(home.path(certificate), home.path(key)));
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "none";
  };
  EXPECT_EQ(fault("one.crt", "one.key"), "none");
  EXPECT_THAT(fault("one.crt", "two.key"), HasSubstr("two.key is not the key of"));
  EXPECT_THAT(fault("one.crt", "text"), HasSubstr("text: cannot read a PEM key"));
  EXPECT_THAT(fault("gone.crt", "one.key"),
              AllOf(HasSubstr("gone.crt"), HasSubstr("No such file")));
}

}  // namespace
}  // namespace net
