#include "mud/terminal/controls.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "mud/terminal/directions.h"
#include "mud/terminal/words.h"

namespace terminal {
namespace {

using Kind = Key::Kind;

/// A held key repeats faster than a distant server answers, and must not run far ahead of it.
constexpr std::size_t kMostStepsAhead = 8;
constexpr int kWheelRows = 3;

}  // namespace

Controls::Controls(Client& client, MakeMenu game_menu)
    : client_(client), menus_(client.state, client.labels), game_menu_(std::move(game_menu)) {}

bool Controls::is_walking() const {
  return walks_ && !types_once_ && client_.state.is_playing() && !client_.asks_secret &&
         !client_.may_ask_secret() && !client_.asks_yes_or_no() && !is_secret_draft_;
}

std::optional<Menu> Controls::menu() const {
  if (open_.empty() && (!is_walking() || view_ == View::Help)) {
    return std::nullopt;
  }
  Menu menu = open_.empty() ? menus_.now() : open_.back()();
  if (auto& entries = menu.entries; entries.size() > Menu::kPage) {
    const std::size_t pages = (entries.size() + Menu::kPage - 1) / Menu::kPage;
    const auto first = static_cast<std::ptrdiff_t>(page_ % pages * Menu::kPage);
    entries.erase(entries.begin(), entries.begin() + first);
    entries.resize(Menu::kPage + 1);
    entries.back() = {client_.labels("more"), {}};
  }
  return menu;
}

std::pair<std::string, int> Controls::typed() const {
  const std::string& text = client_.editor.text();
  const std::size_t secret = is_secret_draft_ || client_.asks_secret || client_.may_ask_secret()
                                 ? 0
                                 : start_of_secret(text, client_.state, client_.labels);
  return {masked(text, secret), width_of(masked(text.substr(0, client_.editor.cursor()), secret))};
}

void Controls::press(const Key& key) {
  if (key.kind != Kind::Tab) {
    offered_.clear();
  }
  if (key.pasted) {
    close_menus();
    types_once_ = walks_;
    press_typing(key);
  } else if (press_anywhere(key)) {
    return;
  } else if (has_open_menu() && key.text.size() == 1 && std::isdigit(key.text[0]) != 0) {
    choose(key.text[0]);
  } else {
    close_menus();
    is_walking() ? press_walking(key) : press_typing(key);
  }
}

bool Controls::press_anywhere(const Key& key) {
  switch (key.kind) {
    case Kind::PageUp:
    case Kind::PageDown:
      scroll(0, key.kind == Kind::PageUp ? 1 : -1);
      return true;
    case Kind::WheelUp:
    case Kind::WheelDown:
      scroll(key.kind == Kind::WheelUp ? kWheelRows : -kWheelRows, 0);
      return true;
    case Kind::Help:
      show(View::Help);
      return true;
    case Kind::View:
      show(view_ >= View::Party ? View::Story : static_cast<View>(static_cast<int>(view_) + 1));
      return true;
    case Kind::Mode:
      walks_ = !is_walking();
      types_once_ = false;
      close_menus();
      return true;
    case Kind::Menu:
      has_open_menu() ? close_menus() : open(game_menu_);
      return true;
    case Kind::Escape:
      escape();
      return true;
    default:
      return false;
  }
}

void Controls::escape() {
  if (has_open_menu()) {
    open_.pop_back();
    page_ = 0;
  } else if (view_ != View::Story) {
    show(View::Story);
  } else if (!client_.story.is_at_end()) {
    client_.story.scroll_to_end();
  } else if (client_.count_waiting() > 0) {
    client_.drop_waiting();
  } else if (is_walking()) {
    walks_ = false;
  } else {
    client_.editor.take();
    types_once_ = is_secret_draft_ = false;
  }
}

void Controls::press_typing(const Key& key) {
  LineEditor& editor = client_.editor;
  if (key.kind == Kind::Enter) {
    submit();
  } else if (key.kind == Kind::Tab && editor.text().empty()) {
    walks_ = client_.state.is_playing();
    types_once_ = false;
  } else if (key.kind == Kind::Tab) {
    complete();
  } else if (!client_.asks_secret || (key.kind != Kind::Up && key.kind != Kind::Down)) {
    editor.press(key);
    is_secret_draft_ = !editor.text().empty() &&
                       (is_secret_draft_ || (client_.asks_secret && client_.is_answered()));
  }
}

void Controls::submit() {
  if (!client_.outage.empty()) {
    return;
  }
  std::string line = client_.editor.take();
  types_once_ = false;
  if (std::exchange(is_secret_draft_, false) && !client_.asks_secret) {
    client_.note(client_.labels("withheld"), kWarning);
    return;
  }
  view_ = view_ == View::Chat ? view_ : View::Story;
  order({std::move(line), {}});
}

void Controls::complete() {
  LineEditor& editor = client_.editor;
  if (typed().first != editor.text()) {
    return;
  }
  if (offered_.empty()) {
    const std::string start = editor.text().substr(0, editor.cursor());
    stem_ = start.substr(0, start.rfind(' ') + 1);
    offered_ = completions(start, client_.state);
    chosen_ = 0;
  } else {
    chosen_ = (chosen_ + 1) % offered_.size();
  }
  if (offered_.size() == 1) {
    editor.replace_start(stem_ + offered_.front() + " ");
    offered_.clear();
  } else if (!offered_.empty()) {
    editor.replace_start(stem_ + offered_[chosen_]);
  }
}

void Controls::press_walking(const Key& key) {
  switch (key.kind) {
    case Kind::Up:
      return walk('w');
    case Kind::Left:
      return walk('a');
    case Kind::Down:
      return walk('s');
    case Kind::Right:
      return walk('d');
    case Kind::Tab:
      walks_ = false;
      return;
    case Kind::Enter:
      return type_once("");
    case Kind::Text:
      return press_letter(key.text.size() == 1 ? static_cast<char>(std::tolower(key.text[0]))
                                               : '\0');
    default:
      return;
  }
}

void Controls::press_letter(char letter) {
  switch (letter) {
    case '/':
      return type_once("");
    case '\'':
      return type_once("say ");
    case 't':
      return type_once("chat ");
    case 'l':
      return order({"look", client_.labels("look")});
    case 'g':
      return order({"take all", client_.labels("take_all")});
    case ' ':
      return order({"wait", client_.labels("wait")});
    case 'i':
      return open([this] { return menus_.carried(); });
    case 'm':
      return show(View::Map);
    case '?':
      return show(View::Help);
    default:
      return std::isdigit(letter) != 0 ? choose(letter) : walk(letter);
  }
}

void Controls::walk(char key) {
  const auto* way = std::ranges::find(kDirections, key, &Direction::key);
  if (way != kDirections.end() && client_.count_waiting() < kMostStepsAhead) {
    order({std::string(way->command), client_.state.direction_name(std::string(way->letters))});
  }
}

void Controls::choose(char digit) {
  if (digit == '0') {
    ++page_;
    return;
  }
  const std::vector<Menu::Entry> entries = menu().value_or(Menu()).entries;
  const auto index = static_cast<std::size_t>(digit - '1');
  if (index >= entries.size() || entries[index].label.empty()) {
    return;
  }
  const auto& does = entries[index].does;
  if (const auto* next = std::get_if<MakeMenu>(&does)) {
    open(*next);
    return;
  }
  close_menus();
  view_ = View::Story;
  if (const auto* line = std::get_if<Order>(&does)) {
    order(*line);
  } else {
    client_.story.scroll_to_end();
    std::get<Menu::Entry::Action>(does).run();
  }
}

void Controls::order(Order order) {
  if (client_.outage.empty()) {
    client_.story.scroll_to_end();
    client_.queue(std::move(order));
    page_ = 0;
  }
}

void Controls::type_once(std::string_view start) {
  types_once_ = true;
  if (client_.editor.text().empty()) {
    client_.editor.replace_start(start);
  }
}

void Controls::open(MakeMenu menu) {
  open_.push_back(std::move(menu));
  page_ = 0;
}

void Controls::close_menus() {
  if (has_open_menu()) {
    open_.clear();
    page_ = 0;
  }
}

void Controls::show(View view) {
  view_ = view == view_ ? View::Story : view;
  list_top = 0;
  client_.chat.scroll_to_end();
}

void Controls::scroll(int rows, int pages) {
  constexpr int kListPage = 8;
  if (view_ == View::Story || view_ == View::Chat) {
    Scrollback& lines = view_ == View::Chat ? client_.chat : client_.story;
    pages != 0 ? lines.scroll_pages(pages) : lines.scroll(rows);
  } else {
    list_top = std::max(0, list_top - rows - pages * kListPage);
  }
}

}  // namespace terminal
