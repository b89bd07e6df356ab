#!/usr/bin/env bash
# Installing over a running server replaces what is bundled and keeps what is the operator's.
# shellcheck source=tests/service/support.sh
source "$(dirname "$0")/support.sh"

install_to "$prefix"
binary=$prefix/bin/rushlight data=$prefix/share/rushlight etc=$prefix/etc/rushlight
sed -i 's/^name = .*/name = Edited Name/' "$etc/config.ini"
write_world "$etc/worlds/own.json" 'Own World'
cp -r "$etc" etc-before
start "$binary"
register_ann

# Make this look like an older version, with files that the new one lacks.
mkdir -p "$data/worlds/dropped/deep"
for name in worlds/town/dropped.json worlds/dropped/deep/game.json; do
  echo '{}' >"$data/$name"
  echo "$name" >>"$data/bundled.txt"
done
echo >>"$data/worlds/sluice.json"
touch -d 2001-01-01 "$binary" "$data/worlds/sluice.json"
ln "$binary" old-binary
write_world "$data/worlds/misplaced.json" 'Misplaced World'

install_to "$prefix"
[[ ! $binary -ef old-binary ]] || fail "the binary was not replaced by a new file"
rm "$data/worlds/misplaced.json" || fail "a file that no install made was removed"
has_bundled_data "$data"
diff -r etc-before "$etc" || fail "the operator's files changed"
send look
await '[ Exits:'
stop

start "$binary"
connect
await 'Edited Name'
answer 'Name: ' 'connect ann tallow and reed'
await '[ Exits:'
send adventures
await 'Own World'
stop
