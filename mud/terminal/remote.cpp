#include "mud/terminal/remote.h"

#include <algorithm>
#include <random>
#include <utility>

#include "net/address.h"
#include "world/text/unicode.h"

namespace terminal {
namespace {

using std::chrono::milliseconds;

/// Silence is probed after this long.
constexpr milliseconds kQuiet{5000};
constexpr milliseconds kPatience{8000};
constexpr milliseconds kFirstRetry{400};
constexpr milliseconds kLongestRetry{5000};

}  // namespace

Remote::Remote(Client& client, Destination destination, std::vector<std::string> introduction)
    : client_(client),
      destination_(std::move(destination)),
      introduction_(std::move(introduction)) {
  try {
    route_.emplace(destination_);
  } catch (const LinkError& error) {
    throw std::runtime_error(describe(error));
  }
  for (Wait wait = step(); !was_ever_open_; wait = step()) {
    poll(&wait.socket, 1, static_cast<int>(wait.time->count()));
  }
}

std::string Remote::describe(const LinkError& error) const {
  return client_.labels(error.label,
                        {{"address", net::Address{destination_.host, destination_.port}.text()},
                         {"host", destination_.host},
                         {"file", destination_.ca_file},
                         {"cause", error.what()}});
}

Menu Remote::menu() {
  Menu menu;
  for (const char* command : {"party", "who", "quests", "quit"}) {
    if (const std::string label = client_.labels(command); client_.state.is_playing()) {
      menu.entries.push_back({label, Order{command, label}, client_.outage.empty()});
    }
  }
  return menu;
}

Game::Wait Remote::step() {
  try {
    if (!socket_ && Clock::now() >= due_) {
      link_ = {};
      socket_.emplace(*route_);
      due_ = Clock::now() + kPatience;
    }
    if (socket_) {
      exchange();
    }
  } catch (const LinkError& error) {
    lose(error);
  }
  const auto time = std::max(milliseconds(), std::chrono::ceil<milliseconds>(due_ - Clock::now()));
  return socket_ ? Wait{socket_->wait(), socket_->is_behind() ? milliseconds() : time}
                 : Wait{.time = time};
}

void Remote::exchange() {
  const std::string bytes = socket_->read();
  // A server that talks but never finishes its greeting has still not answered.
  if (!bytes.empty() && link_.phase != Phase::Greeting) {
    link_.was_probed = false;
    due_ = Clock::now() + kQuiet;
  }
  link_.was_heard = link_.was_heard || !bytes.empty();
  for (const Telnet::Event& event : link_.telnet.receive(bytes, link_.out)) {
    take(event);
  }
  // The prompt comes after the ping, so the next line waits for the rest of what was read.
  if (std::exchange(link_.is_answered, false)) {
    client_.hear_answered();
  }
  if (link_.phase == Phase::Open && link_.goodbye.empty()) {
    if (const std::optional<std::string> line = client_.next_line()) {
      send_then_ping(Telnet::line(*line));
    }
  }
  check_pulse();
  socket_->write(std::exchange(link_.out, {}));
}

void Remote::check_pulse() {
  if (Clock::now() < due_) {
    return;
  }
  if (link_.phase == Phase::Greeting && !socket_->try_another_address()) {
    throw LinkError(link_.was_heard && !link_.has_gmcp   ? "error_no_gmcp"
                    : was_ever_open_ || destination_.tls ? "error_silent"
                                                         : "error_silent_or_tls");
  }
  if (link_.phase != Phase::Greeting) {
    if (std::exchange(link_.was_probed, true)) {
      throw LinkError("error_silent");
    }
    link_.out += Telnet::probe();
  }
  due_ = Clock::now() + kPatience;
}

void Remote::send_then_ping(const std::string& bytes) {
  link_.out += bytes + Telnet::message("Core.Ping");
}

void Remote::take(const Telnet::Event& event) {
  using enum Telnet::Event::Kind;
  switch (event.kind) {
    case Text:
      // The greeting is in the server's language. Char.Login.Door has the same facts.
      if (link_.phase != Phase::Greeting) {
        client_.hear_line(event.text);
      } else if (!event.text.empty()) {
        link_.last_greeting = text_of(parse_line(event.text));
      }
      break;
    case Prompt:
      client_.hear_prompt(event.text);
      break;
    case HideInput:
    case ShowInput:
      client_.asks_secret = event.kind == HideInput;
      break;
    case GmcpOn:
      link_.has_gmcp = true;
      for (const std::string& message : introduction_) {
        link_.out += Telnet::message(message);
      }
      send_then_ping("");
      break;
    case Gmcp:
      take(Message(event.text));
      break;
  }
}

void Remote::take(const Message& message) {
  const Value body = message.body();
  if (message.name() == "core.ping") {
    take_ping();
  } else if (message.name() == "core.goodbye") {
    link_.goodbye = body.text();
  } else if (message.name() == "char.login.door") {
    read_door(body);
  } else if (message.name() == "char.login.token") {
    token_ = body["token"].text();
    link_.is_dismissed = token_.empty();
  } else if (message.name() == "char.login.result" && !body["success"].flag()) {
    // The token is still good if the refusal had another reason, such as the limit on logins.
    if (!token_.empty()) {
      throw LinkError("error_refused", body["message"].text());
    }
    link_.is_dismissed = false;
  } else if (message.name() == "comm.channel.text") {
    heard_ = body["number"].number();
  }
  client_.hear_message(message);
}

void Remote::take_ping() {
  if (link_.phase == Phase::Open) {
    link_.is_answered = true;
    return;
  }
  due_ = Clock::now() + kQuiet;
  if (link_.phase == Phase::Greeting && !token_.empty()) {
    link_.phase = Phase::Resuming;
    send_then_ping(Telnet::message(resumption(token_, heard_)));
    return;
  }
  if (token_.empty()) {
    client_.state = {};
    heard_ = 0;
    for (const Line& line : door_) {
      client_.story.add(line);
    }
  }
  link_.phase = Phase::Open;
  was_ever_open_ = true;
  failures_ = 0;
  last_cause_.clear();
  client_.outage.clear();
}

void Remote::read_door(Value door) {
  const Labels& labels = client_.labels;
  client_.title = door["name"].text();
  door_ = {{{labels("welcome", {{"name", client_.title}}), kTitle}}};
  for (std::string& line : door["notice"].lines()) {
    door_.push_back({{std::move(line)}});
  }
  door_.push_back({{labels(door["registration"].flag() ? "door_any_name" : "door_old_name")}});
  if (door["guests"].flag()) {
    door_.push_back({{labels("door_guest")}});
  }
  if (!client_.first_command.empty()) {
    door_.push_back({{labels("door_then", {{"command", client_.first_command}}), kNotable}});
  }
}

void Remote::lose(const LinkError& error) {
  socket_.reset();
  const bool is_turned_away = link_.phase == Phase::Greeting && !link_.last_greeting.empty() &&
                              error.label == std::string_view("error_closed");
  const std::string cause =
      describe(is_turned_away ? LinkError("error_refused", link_.last_greeting) : error);
  if (!was_ever_open_) {
    throw std::runtime_error(cause);
  }
  // Before login, a goodbye in answer to a line is for `quit`, or for too many wrong passwords.
  if (link_.is_dismissed || (token_.empty() && !link_.goodbye.empty() && !client_.is_answered())) {
    has_ended = true;
    return;
  }
  if (std::exchange(last_cause_, cause) != cause && link_.goodbye.empty()) {
    client_.note(world::capitalised(cause), kWarning);
  }
  link_.goodbye.clear();
  client_.lose_link();
  client_.outage = client_.labels("reconnecting");
  // Chance spreads out a whole server's players after a restart.
  const milliseconds most = std::min(kFirstRetry * (1 << std::min(failures_++, 8)), kLongestRetry);
  due_ = Clock::now() + most / 2 + milliseconds(std::random_device()()) % (most / 2);
}

}  // namespace terminal
