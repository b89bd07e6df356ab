#include "mud/server/gates.h"

#include <stdexcept>

#include "mud/server/realm.h"

namespace mud {

namespace {

net::HttpResponse get_figures(const Realm& realm, std::string_view path) {
  if (path == "/metrics") {
    return {200, "text/plain; version=0.0.4; charset=utf-8", describe_metrics(realm)};
  }
  if (path == "/healthz") {
    return realm.saver.is_failing() ? net::HttpResponse{503, "text/plain", "saving fails\n"}
                                    : net::HttpResponse{200, "text/plain", "ok\n"};
  }
  return net::bare_response(404);
}

}  // namespace

Gates::Gates(std::string data_folder, const Realm* realm)
    : data_folder_(std::move(data_folder)),
      site_{[this](std::string_view path) { return page_.get(path); }, "/ws"},
      figures_{[realm](std::string_view path) { return get_figures(*realm, path); }} {}

void Gates::load(const Settings& settings) {
  site_.origin = settings.web_url;
  site_.trusted_proxies = net::parse_ranges(settings.trusted_proxies);
  std::string faults;
  const auto attempt = [&](const auto& step) {
    try {
      step();
    } catch (const std::runtime_error& error) {
      faults.append(faults.empty() ? "" : "; ").append(error.what());
    }
  };
  attempt([&] {
    if (!settings.tls_certificate.empty() && !settings.tls_key.empty()) {
      site_.identity = net::TlsIdentity(settings.tls_certificate, settings.tls_key);
    } else if (settings.tls_certificate != settings.tls_key || !settings.tls_listen.empty()) {
      throw std::runtime_error("TLS needs both server.tls_certificate and server.tls_key");
    } else {
      site_.identity.reset();
    }
  });
  if (!settings.web_listen.empty()) {
    attempt([&] { page_ = WebPage(data_folder_ + "/web"); });
  }
  if (!faults.empty()) {
    throw std::runtime_error(faults);
  }
}

net::MakeLayer Gates::layer_for(Gate gate) const {
  if (gate == Gate::Web || gate == Gate::Metrics) {
    return [site = gate == Gate::Web ? &site_ : &figures_](const std::string& address) {
      return begin_visit(*site, address);
    };
  }
  if (gate == Gate::Tls) {
    return [this](const std::string& /*address*/) {
      return site_.identity ? site_.identity->accept() : nullptr;
    };
  }
  return {};
}

}  // namespace mud
