#!/usr/bin/env bash
# An installed server uses its own data, settings and store, and not the checkout's.
# shellcheck source=tests/service/support.sh
source "$(dirname "$0")/support.sh"

(umask 077 && install_to "$prefix")
has_bundled_data "$prefix/share/rushlight"
unreadable=$(find "$prefix" ! -perm -o=r)
[[ -z $unreadable ]] || fail "the service's user could not read: $unreadable"

# Only the installed data has this world.
write_world "$prefix/share/rushlight/worlds/marker.json" 'Installed Copy'
start "$prefix/bin/rushlight"
has log "$prefix/etc/rushlight/config.ini"
register_ann
send adventures
await 'Installed Copy'
send 'play sluice'
await 'Party code:'
stop
[[ -s $prefix/var/lib/rushlight/rushlight.db ]] || fail "the store is not in the prefix"

install_to relative/
has relative/etc/rushlight/config.ini "path = \"$scratch/relative/var/lib/rushlight/rushlight.db\""

DESTDIR=$scratch/stage install_to "$scratch/opt"
[[ ! -e opt ]] || fail "DESTDIR was ignored"
has "stage/$scratch/opt/etc/rushlight/config.ini" "dir = \"$scratch/opt/etc/rushlight/worlds\""
