#include "tests/load/crowd.h"

#include <sys/epoll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace bench {
namespace {

constexpr Seconds kPatience{120};

Steady::duration ticks(Seconds time) { return std::chrono::duration_cast<Steady::duration>(time); }

/// Of one length, so that none starts another, and with vowels enough for any server.
std::string name_of(std::string prefix, std::size_t index) {
  constexpr std::string_view kConsonants = "bdlmnrtvz";
  for (int syllable = 0; syllable < 3; ++syllable, index /= 27) {
    prefix.append(1, kConsonants[index % 27 / 3]).append(1, std::string_view("aeo")[index % 3]);
  }
  return prefix;
}

/// Drops what has come up to the end of `wanted`; or else all that could not be its start.
bool take_through(std::string& received, std::string_view wanted) {
  const std::size_t at = received.find(wanted);
  received.erase(0, at != std::string::npos
                        ? at + wanted.size()
                        : received.size() - std::min(received.size(), wanted.size()));
  return at != std::string::npos;
}

std::size_t gmcp_bytes_in(std::string_view stream) {
  std::size_t count = 0;
  for (std::size_t at = stream.find("\xff\xfa\xc9"); at != std::string_view::npos;
       at = stream.find("\xff\xfa\xc9", at + 1)) {
    count += std::min(stream.find("\xff\xf0", at), stream.size()) + 2 - at;
  }
  return count;
}

}  // namespace

Load repeating(std::string command, std::string reply, double rate) {
  return {[line = std::move(command)](std::size_t, std::size_t) { return line; }, std::move(reply),
          rate};
}

double Sample::percentile(double share) {
  std::sort(waits.begin(), waits.end());
  return waits.at(static_cast<std::size_t>(share * static_cast<double>(waits.size() - 1)));
}

Crowd::Crowd(Plan plan)
    : plan_(std::move(plan)), clients_(plan_.clients), epoll_(epoll_create1(EPOLL_CLOEXEC)) {
  for (std::size_t leader = 0; leader < plan_.clients; leader += plan_.group) {
    to_connect_.push(leader);
  }
  const Steady::time_point deadline = Steady::now() + ticks(kPatience);
  while (!to_connect_.empty() || logging_in_ > 0) {
    for (; !to_connect_.empty() && logging_in_ < plan_.logins_at_once; to_connect_.pop()) {
      connect(to_connect_.front());
    }
    if (dropped_ > 0 || Steady::now() > deadline) {
      throw std::runtime_error("not every client could log in");
    }
    poll(Steady::now() + std::chrono::milliseconds(100));
  }
  run(Seconds(0.5));  // So that the news of arrivals is not taken for replies.
}

Crowd::~Crowd() {
  for (Client& client : clients_) {
    drop(client);
  }
  close(epoll_);
}

void Crowd::connect(std::size_t index) {
  Client& client = clients_[index];
  const WayIn way = plan_.ways.empty() ? WayIn{plan_.port} : plan_.ways[index % plan_.ways.size()];
  client.wire = std::make_unique<Wire>(way.port, way.kind);
  client.logging_in = true;
  ++logging_in_;
  epoll_event event{EPOLLIN, {.u64 = index}};
  epoll_ctl(epoll_, EPOLL_CTL_ADD, client.wire->socket(), &event);
}

std::string Crowd::expand(std::string text, std::size_t index) const {
  const std::size_t leader = index - index % plan_.group;
  for (const auto& [mark, meaning] :
       {std::pair<std::string_view, std::string>("{name}", name_of(plan_.prefix, index)),
        {"{leader}", name_of(plan_.prefix, leader)},
        {"{group}", std::to_string(index / plan_.group)},
        {"{code}", clients_[leader].code}}) {
    if (const std::size_t at = text.find(mark); at != std::string::npos) {
      text.replace(at, mark.size(), meaning);
    }
  }
  return text;
}

void Crowd::log_in(std::size_t index) {
  Client& client = clients_[index];
  const bool leads = index % plan_.group == 0;
  for (const Script& script = leads && !plan_.leader_login.empty() ? plan_.leader_login
                                                                   : plan_.login;
       client.step < script.size(); ++client.step) {
    const std::string& step = script[client.step];
    const std::string text = expand(step.substr(step.find(' ') + 1), index);
    if (step.starts_with("send ")) {
      send(client, text + "\r\n");
    } else if (step == "capture") {
      const std::size_t end =
          client.received.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
      if (end == std::string::npos) {
        return;
      }
      client.code = client.received.substr(0, end);
    } else if (!take_through(client.received, text)) {
      return;
    }
  }
  client.logging_in = false;
  client.step = 0;
  --logging_in_;
  for (std::size_t member = index + 1;
       leads && member < std::min(index + plan_.group, plan_.clients); ++member) {
    to_connect_.push(member);
  }
}

void Crowd::begin(Load load) {
  load_ = std::move(load);
  timetable_ = {};
  const Steady::time_point now = Steady::now();
  for (std::size_t index = 0; index < std::min(clients_.size(), load_.talkers); ++index) {
    const double phase = static_cast<double>(index) / static_cast<double>(clients_.size());
    clients_[index].waiting = false;
    timetable_.emplace(
        clients_[index].due = now + ticks(Seconds(load_.rate > 0 ? phase / load_.rate : 0)), index);
  }
}

void Crowd::ask(std::size_t index, Steady::time_point since) {
  Client& client = clients_[index];
  client.received.clear();
  client.asked = since;
  client.waiting = !load_.reply.empty();
  client.due += ticks(Seconds(load_.rate > 0 ? 1 / load_.rate : 0));
  send(client, load_.command(index, client.step++) + "\r\n" + load_.after_line);
  if (!client.waiting) {
    ++sample_.commands;
    timetable_.emplace(client.due, index);
  }
}

void Crowd::send(Client& client, const std::string& bytes) {
  if (client.wire && !client.wire->send(bytes)) {
    drop(client);
  }
}

void Crowd::receive(std::size_t index) {
  Client& client = clients_[index];
  if (!client.logging_in && !client.waiting) {
    client.received.clear();
  }
  const std::size_t before = client.received.size();
  if (!client.wire || !client.wire->receive(client.received)) {
    drop(client);
    return;
  }
  sample_.bytes += client.received.size() - before;
  sample_.compressed_bytes += client.wire->take_bytes_received();
  sample_.gmcp_bytes += gmcp_bytes_in(std::string_view(client.received).substr(before));
  if (client.logging_in) {
    log_in(index);
  } else if (client.waiting && take_through(client.received, load_.reply)) {
    const Steady::time_point now = Steady::now();
    ++sample_.commands;
    sample_.waits.push_back(Seconds(now - client.asked).count() * 1000);
    client.waiting = false;
    // A command that a slow reply has made late counts from when it was due, or a stall would hide.
    load_.rate > 0 && client.due > now ? timetable_.emplace(client.due, index)
                                       : ask(index, load_.rate > 0 ? client.due : now);
  }
}

void Crowd::poll(Steady::time_point until) {
  std::array<epoll_event, 256> events{};
  const auto wait = std::chrono::ceil<std::chrono::milliseconds>(until - Steady::now());
  const int ready =
      epoll_wait(epoll_, events.data(), events.size(), std::max(0, static_cast<int>(wait.count())));
  for (int i = 0; i < ready; ++i) {
    receive(events.at(static_cast<std::size_t>(i)).data.u64);
  }
}

Sample Crowd::run(Seconds time, const std::function<bool()>& unfinished) {
  sample_ = {};
  const Steady::time_point end = Steady::now() + ticks(time);
  for (Steady::time_point now = Steady::now();
       now < end || (unfinished && unfinished() && now < end + kPatience); now = Steady::now()) {
    while (!timetable_.empty() && timetable_.top().first <= now) {
      const std::size_t index = timetable_.top().second;
      timetable_.pop();
      ask(index, Steady::now());
    }
    poll(std::min(now + std::chrono::milliseconds(50),
                  timetable_.empty() ? Steady::time_point::max() : timetable_.top().first));
  }
  for (const Client& client : clients_) {
    if (client.waiting) {
      sample_.waits.push_back(Seconds(Steady::now() - client.asked).count() * 1000);
    }
  }
  return std::move(sample_);
}

void Crowd::drop(Client& client) {
  if (client.wire) {
    client.wire.reset();
    ++dropped_;
  }
}

}  // namespace bench
