#pragma once

#include <string>
#include <utility>

#include "mud/base/settings.h"
#include "mud/host/handover.h"
#include "mud/host/web_page.h"
#include "net/web/site.h"

namespace mud {

struct Server;

/// What stands behind the TLS, web and metrics ports: the certificate, the page and the figures.
class Endpoints {
 public:
  /// `server` may be null if no client will come.
  Endpoints(std::string data_folder, Server* server);
  Endpoints(const Endpoints&) = delete;
  Endpoints& operator=(const Endpoints&) = delete;

  /// Reads the certificate and the page. What is at fault stays as it was, and the rest is taken
  /// up; then it throws std::runtime_error.
  void load(const Settings& settings);

  /// Empty for telnet.
  [[nodiscard]] net::MakeLayer layer_for(Endpoint endpoint) const;
  [[nodiscard]] bool is_secure() const { return site_.identity.has_value(); }

 private:
  std::string data_folder_;
  WebPage page_;
  net::Site site_;
  net::Site metrics_site_;
};

}  // namespace mud
