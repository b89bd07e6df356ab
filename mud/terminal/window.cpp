#include "mud/terminal/window.h"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <clocale>
#include <cwchar>
#include <map>
#include <stdexcept>
#include <utility>

#include "world/text/unicode.h"

namespace terminal {
namespace {

using enum Key::Kind;

constexpr int kEscapeMilliseconds = 40;
constexpr unsigned kEscapeCode = 27;
constexpr mmask_t kWheel = BUTTON4_PRESSED | BUTTON5_PRESSED;

enum OwnKey : unsigned { kPasteBegin = KEY_MAX + 1000, kPasteEnd, kWordLeft, kWordRight };

constexpr unsigned control(char letter) { return static_cast<unsigned>(letter) & 0x1FU; }

const std::map<unsigned, Key::Kind> kControlKeys{{'\r', Enter},
                                                 {'\n', Enter},
                                                 {'\t', Tab},
                                                 {'\b', Backspace},
                                                 {0x7F, Backspace},
                                                 {control('a'), Home},
                                                 {control('e'), End},
                                                 {control('b'), Left},
                                                 {control('f'), Right},
                                                 {control('p'), Up},
                                                 {control('n'), Down},
                                                 {control('d'), Delete},
                                                 {control('w'), EraseWord},
                                                 {control('u'), EraseToStart},
                                                 {control('k'), EraseToEnd},
                                                 {control('o'), Menu}};

const std::map<unsigned, Key::Kind> kFunctionKeys{
    {KEY_ENTER, Enter},      {KEY_BACKSPACE, Backspace},
    {KEY_DC, Delete},        {KEY_LEFT, Left},
    {KEY_RIGHT, Right},      {KEY_UP, Up},
    {KEY_DOWN, Down},        {KEY_HOME, Home},
    {KEY_END, End},          {KEY_PPAGE, PageUp},
    {KEY_NPAGE, PageDown},   {kWordLeft, WordLeft},
    {kWordRight, WordRight}, {KEY_F(1), Help},
    {KEY_F(2), Mode},        {KEY_F(3), View},
    {KEY_F(4), Menu}};

/// With this on, the terminal marks where a paste begins and ends.
void bracket_pastes(bool on) {
  std::fputs(on ? "\x1b[?2004h" : "\x1b[?2004l", stdout);
  std::fflush(stdout);
}

/// Terminals differ in how wide they make what is joined or varied, so those marks are left out.
std::wstring characters_of(std::string_view glyph, int width) {
  std::wstring characters;
  while (!glyph.empty() && characters.size() < CCHARW_MAX) {
    const auto next = static_cast<wchar_t>(world::take_character(glyph));
    if (characters.empty() && wcwidth(next) != width) {
      return L"?";
    }
    const bool changes_width =
        next == 0x200C || next == 0x200D || (next >= 0xFE00 && next <= 0xFE0F);
    if (characters.empty() || (wcwidth(next) == 0 && !changes_width)) {
      characters += next;
    }
  }
  return characters;
}

}  // namespace

Window::Window(bool colour, const std::string& failure)
    : screen_(nullptr, delscreen), colour_(colour) {
  // The game's text is UTF-8, whatever the locale says.
  std::setlocale(LC_CTYPE, "C.UTF-8");  // NOLINT(concurrency-mt-unsafe): there is one thread.
  use_tioctl(true);
  screen_.reset(newterm(nullptr, stdout, stdin));
  if (!screen_ || tigetstr("cup") == nullptr) {
    endwin();
    throw std::runtime_error(failure);
  }
  cbreak();
  noecho();
  nonl();
  keypad(stdscr, true);
  nodelay(stdscr, true);
  typeahead(-1);
  set_escdelay(kEscapeMilliseconds);
  // Left to itself, a terminal turns the wheel into arrows, which would walk.
  mousemask(kWheel, nullptr);
  mouseinterval(0);
  define_key("\x1b[200~", kPasteBegin);
  define_key("\x1b[201~", kPasteEnd);
  for (const auto& [bytes, code] :
       {std::pair("\x1b[1;5D", kWordLeft), std::pair("\x1b[1;5C", kWordRight)}) {
    define_key(bytes, 0);
    define_key(bytes, static_cast<int>(code));
  }
  start_color();
  use_default_colors();
  for (short ansi = COLOR_BLACK; ansi <= COLOR_WHITE; ++ansi) {
    // The usual blue can hardly be read on black.
    const bool is_lighter = ansi == COLOR_BLUE && COLORS >= 256;
    init_pair(static_cast<short>(ansi + 1), is_lighter ? short{69} : ansi, -1);
  }
  enter();
}

Window::~Window() { leave(); }

void Window::leave() {
  if (std::exchange(is_entered_, false)) {
    bracket_pastes(false);
    endwin();
  }
}

void Window::enter() {
  if (!std::exchange(is_entered_, true)) {
    wrefresh(stdscr);
    bracket_pastes(true);
    fit();
  }
}

void Window::fit() {
  if (winsize now{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &now) == 0) {
    resize_term(now.ws_row, now.ws_col);
  }
  clearok(curscr, true);
}

Area Window::size() const { return {0, 0, getmaxx(stdscr), getmaxy(stdscr)}; }

void Window::paint(const Canvas& canvas) {
  werase(stdscr);
  for (int y = 0; const std::vector<Canvas::Cell>& row : canvas.rows()) {
    for (std::size_t x = 0; x < row.size(); ++x) {
      const auto& [glyph, style] = row[x];
      if (glyph.empty()) {
        continue;
      }
      const bool is_wide = x + 1 < row.size() && row[x + 1].glyph.empty();
      cchar_t cell{};
      setcchar(
          &cell, characters_of(glyph, is_wide ? 2 : 1).c_str(),
          (style.bold ? A_BOLD : 0) | (style.dim ? A_DIM : 0) | (style.reverse ? A_REVERSE : 0),
          colour_ ? static_cast<short>(style.colour) : short{0}, nullptr);
      mvwadd_wch(stdscr, y, static_cast<int>(x), &cell);
    }
    ++y;
  }
  curs_set(canvas.cursor ? 1 : 0);
  const Point cursor = canvas.cursor.value_or(Point{0, size().height - 1});
  wmove(stdscr, cursor.y, cursor.x);
  wrefresh(stdscr);
}

std::optional<Key> Window::read() {
  wint_t code = 0;
  for (int sort = 0; (sort = wget_wch(stdscr, &code)) != ERR;) {
    if (std::optional<Key> key = sort == KEY_CODE_YES ? function_key(code) : character_key(code)) {
      return key;
    }
  }
  return std::nullopt;
}

std::optional<Key> Window::function_key(unsigned code) {
  if (code == kPasteBegin || code == kPasteEnd) {
    is_pasting_ = code == kPasteBegin;
  } else if (MEVENT mouse{};
             code == KEY_MOUSE && getmouse(&mouse) == OK && (mouse.bstate & kWheel) != 0) {
    return Key{(mouse.bstate & BUTTON4_PRESSED) != 0 ? WheelUp : WheelDown};
  } else if (kFunctionKeys.contains(code) && !is_pasting_) {
    return Key{kFunctionKeys.at(code)};
  }
  return std::nullopt;
}

std::optional<Key> Window::character_key(unsigned code) {
  const bool ends_crlf = std::exchange(after_return_, code == '\r') && code == '\n';
  if (is_pasting_ ? code != '\r' && code != '\n' : code >= ' ' && code != 0x7F) {
    std::array<char, MB_LEN_MAX> bytes{};
    std::mbstate_t shift{};
    // NOLINTNEXTLINE(concurrency-mt-unsafe): it has a state of its own.
    const std::size_t size = std::wcrtomb(bytes.data(), static_cast<wchar_t>(code), &shift);
    return Key{Text, {bytes.data(), size <= bytes.size() ? size : 0}, is_pasting_};
  }
  if (code == kEscapeCode) {
    return after_escape();
  }
  if (code == control('l')) {
    fit();
  }
  return kControlKeys.contains(code) && !ends_crlf
             ? std::optional(Key{kControlKeys.at(code), {}, is_pasting_})
             : std::nullopt;
}

std::optional<Key> Window::after_escape() {
  const int next = wgetch(stdscr);
  if (next != '[' && next != 'O') {
    if (next != ERR) {
      ungetch(next);
    }
    return Key{Escape};
  }
  // A key that terminfo does not know must not be taken for its letters and digits.
  int last = wgetch(stdscr);
  while (last >= ' ' && last < '@') {
    last = wgetch(stdscr);
  }
  const std::size_t arrow = std::string_view("ABCDHF").find(static_cast<char>(last));
  return arrow == std::string_view::npos
             ? std::nullopt
             : std::optional(Key{std::array{Up, Down, Right, Left, Home, End}.at(arrow)});
}

}  // namespace terminal
