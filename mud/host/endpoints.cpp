#include "mud/host/endpoints.h"

#include <unistd.h>

#include <array>
#include <filesystem>
#include <stdexcept>

#include "mud/host/metrics_page.h"
#include "mud/host/server.h"
#include "net/ssh/ssh_connection.h"
#include "world/load/report.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

net::HttpResponse get_metrics(const Server& server, std::string_view path) {
  if (path == "/metrics") {
    return {200, "text/plain; version=0.0.4; charset=utf-8", describe_metrics(server)};
  }
  if (path == "/healthz") {
    return server.saver.is_failing() ? net::HttpResponse{503, "text/plain", "saving fails\n"}
                                     : net::HttpResponse{200, "text/plain", "ok\n"};
  }
  return net::bare_response(404);
}

std::vector<std::string> own_names(const Settings& settings) {
  std::array<char, 256> machine{};
  gethostname(machine.data(), machine.size() - 1);
  std::string list =
      net::lower_case(settings.web_hosts + " " + machine.data() + " " + machine.data() + ".local");
  std::replace(list.begin(), list.end(), ',', ' ');
  std::vector<std::string> names;
  for (std::string_view rest = list; !rest.empty();) {
    names.emplace_back(net::without_port(world::take_word(rest)));
  }
  return names;
}

}  // namespace

Endpoints::Endpoints(std::string data_folder, Server* server, net::Worker* ssh_worker)
    : data_folder_(std::move(data_folder)),
      ssh_worker_(ssh_worker),
      site_{[this, server](std::string_view path) {
              return path == "/labels.json" ? page_labels(server->library) : page_.get(path);
            },
            "/ws"},
      metrics_site_{[server](std::string_view path) { return get_metrics(*server, path); }} {
  site_.on_refused = metrics_site_.on_refused =
      [server](const std::string& address, std::string_view header, std::string_view value) {
        server->env.throttled_log.write(Level::Warning, "foreign request",
                                        "refused a request from " + address + " with the " +
                                            std::string(header) + " " + world::quote(value) +
                                            "; if that is this server, set server.web_url or "
                                            "server.web_hosts, and have any proxy pass on Host");
      };
}

void Endpoints::load(const Settings& settings) {
  site_.origin = metrics_site_.origin = settings.web_url;
  site_.hosts = metrics_site_.hosts = own_names(settings);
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
  if (!settings.ssh_listen.empty()) {
    attempt([&] { load_ssh_key(settings); });
  }
  if (!settings.web_listen.empty()) {
    attempt([&] { page_ = WebPage(data_folder_ + "/web"); });
  }
  if (!faults.empty()) {
    throw std::runtime_error(faults);
  }
}

void Endpoints::load_ssh_key(const Settings& settings) {
  const std::string path =
      settings.ssh_key.empty() ? settings.store_path + "-ssh-key" : settings.ssh_key;
  if (ssh_worker_ == nullptr && !std::filesystem::exists(path)) {
    return;
  }
  // A key that has gone from under a running server is a fault: a new one would alarm every client.
  if (!ssh_identity_) {
    net::SshIdentity::make_if_missing(path);
  }
  const std::string before = ssh_identity_ ? ssh_identity_->fingerprint() : "";
  ssh_identity_ = net::SshIdentity(path);
  if (ssh_worker_ != nullptr && ssh_identity_->fingerprint() != before) {
    log(Level::Info, "the SSH host key is " + ssh_identity_->fingerprint() + ", in " + path);
  }
}

net::MakeConnection Endpoints::connections_for(Endpoint endpoint) const {
  if (endpoint == Endpoint::Telnet) {
    return {};
  }
  return [this, endpoint](net::Connection::Shared& shared, net::Handle socket,
                          const std::string& address) -> std::unique_ptr<net::Connection> {
    if (endpoint == Endpoint::Ssh) {
      return ssh_identity_
                 ? accept_ssh(shared, std::move(socket), address, *ssh_identity_, *ssh_worker_)
                 : nullptr;
    }
    if (endpoint == Endpoint::Tls && !site_.identity) {
      return nullptr;
    }
    return std::make_unique<net::TelnetConnection>(
        shared, std::move(socket), address,
        endpoint == Endpoint::Tls
            ? site_.identity->accept()
            : make_http_layer(endpoint == Endpoint::Web ? site_ : metrics_site_, address));
  };
}

}  // namespace mud
