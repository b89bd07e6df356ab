#pragma once

#include <string>
#include <utility>

#include "mud/restart/handover.h"
#include "mud/server/settings.h"
#include "mud/server/web_page.h"
#include "net/web/site.h"

namespace mud {

struct Realm;

/// What stands behind the TLS, web and metrics ports: the certificate, the page and the figures.
class Gates {
 public:
  /// `realm` may be null if no client will come.
  Gates(std::string data_folder, Realm* realm);
  Gates(const Gates&) = delete;
  Gates& operator=(const Gates&) = delete;

  /// Reads the certificate and the page. What is at fault stays as it was, and the rest is taken
  /// up; then it throws std::runtime_error.
  void load(const Settings& settings);

  /// Empty for telnet.
  [[nodiscard]] net::MakeLayer layer_for(Gate gate) const;
  [[nodiscard]] bool is_secure() const { return site_.identity.has_value(); }

 private:
  std::string data_folder_;
  WebPage page_;
  net::Site site_;
  net::Site figures_;
};

}  // namespace mud
