# shellcheck shell=bash
# Sourced by each test, whose one argument is the build folder.
set -euo pipefail

build=$(realpath "$1")
checkout=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(realpath "$(mktemp -d)")
# These characters need quoting in a unit and in config.ini.
# shellcheck disable=SC2034  # The tests use it.
prefix="$scratch/100% a #prefix"
server=
unset DESTDIR NOTIFY_SOCKET JOURNAL_STREAM
export LC_ALL=C.UTF-8 HOME=$scratch XDG_STATE_HOME=$scratch
cd "$scratch"
trap '[[ -z $server ]] || kill -KILL "$server" 2>/dev/null || true; rm -rf "$scratch"' EXIT

fail() {
  echo "FAILED: $*" >&2
  [[ ! -f log ]] || cat log >&2
  exit 1
}

# Skips the test on a system that lacks one of these programs.
need() {
  for program; do
    command -v "$program" >/dev/null || { echo "Skipped: there is no $program."; exit 77; }
  done
}

has() { grep -qF -- "$2" "$1" || fail "$1 lacks: $2"$'\n'"$(cat "$1")"; }

install_to() { cmake --install "$build" --component server --prefix "$1" >/dev/null; }

# Serves on a free port, which is left in $port. Arguments: the binary, then more flags.
start() {
  : >log
  "$1" serve --server.listen=127.0.0.1:0 --server.web_listen= "${@:2}" 2>log &
  server=$!
  for _ in {1..150}; do
    port=$(sed -n 's/.*listening on 127\.0\.0\.1:\([0-9]*\).*/\1/p' log | head -n 1)
    [[ -z $port ]] || return 0
    kill -0 "$server" 2>/dev/null || break
    sleep 0.1
  done
  fail "the server did not start"
}

stop() {
  kill -TERM "$server"
  wait "$server" || fail "the server exited with $?"
  server=
}

connect() { exec 3<>"/dev/tcp/127.0.0.1/$port"; }

send() { printf '%s\r\n' "$1" >&3; }

# Reads from the connection up to the end of the text.
await() {
  local LC_ALL=C seen='' byte
  until [[ $seen == *"$1" ]]; do
    IFS= read -r -d '' -n 1 -t 10 -u 3 byte || fail "waited for \"$1\", and got: $seen"
    seen+=$byte
  done
}

answer() { await "$1"; send "$2"; }

register_ann() {
  connect
  answer 'Name: ' ann
  answer '(y/n)' y
  answer 'New password:' 'tallow and reed'
  answer 'Repeat password:' 'tallow and reed'
  await '[ Exits:'
}

# Writes a one-room adventure. Arguments: the file, the title.
write_world() {
  cat >"$1" <<JSON
{"game": {"title": "$2", "win-condition": {"source": "npc", "condition": {"type": "isDead", "id": "rat"}}},
 "graph": [{"id": "cellar", "name": "Cellar"}],
 "rooms": {"cellar": {"description": "Sacks.", "npcs": [{"id": "rat", "name": "rat", "stats": {"hp": 3, "damage": 1}}]}}}
JSON
}

# Everything bundled must be in this folder, byte for byte.
has_bundled_data() {
  diff -r --exclude=bundled.txt "$checkout/data" "$1" || fail "$1 differs from data/"
}
