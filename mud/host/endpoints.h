#pragma once

#include <string>
#include <utility>

#include "mud/base/settings.h"
#include "mud/host/handover.h"
#include "mud/host/web_page.h"
#include "net/server.h"
#include "net/ssh/keys.h"
#include "net/web/site.h"
#include "net/worker.h"

namespace mud {

struct Server;

/// What stands behind the TLS, SSH, web and metrics ports: the keys, the page and the figures.
class Endpoints {
 public:
  /// `server` and `ssh_worker` are null in a dry run, which writes nothing.
  Endpoints(std::string data_folder, Server* server, net::Worker* ssh_worker);
  Endpoints(const Endpoints&) = delete;
  Endpoints& operator=(const Endpoints&) = delete;

  /// Reads the keys and the page. What is at fault stays as it was, and the rest is taken
  /// up; then it throws std::runtime_error.
  void load(const Settings& settings);

  /// Empty for telnet.
  [[nodiscard]] net::MakeConnection connections_for(Endpoint endpoint) const;
  [[nodiscard]] const WebPage& page() const { return page_; }
  [[nodiscard]] bool is_secure() const { return site_.identity.has_value(); }

 private:
  void load_ssh_key(const Settings& settings);

  std::string data_folder_;
  net::Worker* ssh_worker_;
  std::optional<net::SshIdentity> ssh_identity_;
  WebPage page_;
  net::Site site_;
  net::Site metrics_site_;
};

}  // namespace mud
