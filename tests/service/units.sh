#!/usr/bin/env bash
# The units are valid and hardened, for the system and for a prefix, and the man page is whole.
# shellcheck source=tests/service/support.sh
source "$(dirname "$0")/support.sh"
need systemd-analyze groff

check_units() {
  # A misspelt key is only a warning, so any word about these units is a failure.
  systemd-analyze verify --man=no "$1"/rushlight.{service,socket} &>verdict || fail "$(cat verdict)"
  if grep rushlight verdict; then fail "systemd-analyze verify has warnings"; fi
  # The threshold is in tenths, and is the highest score that passes.
  systemd-analyze security --offline=true --threshold=19 "$1/rushlight.service" &>score ||
    fail "$(cat score)"
  tail -n 1 score
}

install_to "$prefix"
cp -r "$prefix/lib/systemd/system" units
check_units units
has units/rushlight.service "ReadWritePaths=\"${prefix//%/%%}/var/lib/rushlight\""

DESTDIR=$scratch/stage install_to /usr/local
unit=stage/usr/local/lib/systemd/system/rushlight.service
for line in Type=notify User=rushlight StateDirectory=rushlight WatchdogSec= Restart=on-failure \
  Wants=network-online.target 'After=network-online.target time-sync.target' \
  'ReadWritePaths="-/etc/rushlight/worlds"' \
  'ExecStart="/usr/local/bin/rushlight" serve --config "/etc/rushlight/config.ini"'; do
  has "$unit" "$line"
done
# Verifying needs the binary to be where the unit says.
sed -i "s|^ExecStart=\"|&$scratch/stage|" "$unit"
check_units "${unit%/*}"

gzip -dc "$prefix/share/man/man1/rushlight.1.gz" | groff -man -ww -Tascii -P-cbou >manual 2>warnings
[[ ! -s warnings ]] || fail "$(cat warnings)"
"$prefix/bin/rushlight" --help | grep -o '^  rushlight [a-z]*' >commands
while read -r command; do has manual "$command"; done <commands
