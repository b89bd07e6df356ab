#!/usr/bin/env bash
# The .deb has the right files, owners, conffiles and dependencies, and its binary serves.
# shellcheck source=tests/service/support.sh
source "$(dirname "$0")/support.sh"
need dpkg-deb dpkg-shlibdeps file

(umask 022 && cpack --config "$build/CPackConfig.cmake" -B "$scratch" >/dev/null)
version=$("$build/rushlight" --version)
deb=rushlight_${version#rushlight }_$(dpkg --print-architecture).deb
dpkg-deb --raw-extract "$deb" root

for path in etc/rushlight/worlds usr/lib/systemd/system/rushlight.{service,socket} \
  usr/lib/sysusers.d/rushlight.conf usr/share/man/man1/rushlight.1.gz \
  usr/share/doc/rushlight/{copyright,README.md,docs/service.md}; do
  [[ -e root/$path ]] || fail "the package lacks /$path"
done
[[ -x root/usr/lib/rushlight/certbot-hook ]] || fail "the package lacks certbot's hook"
has_bundled_data root/usr/share/rushlight
has root/etc/rushlight/config.ini 'dir = "/etc/rushlight/worlds"'
has root/etc/rushlight/config.ini 'path = "/var/lib/rushlight/rushlight.db"'
has root/usr/lib/systemd/system/rushlight.service 'ExecStart="/usr/bin/rushlight"'

# Nothing under /var belongs to the package, so dpkg cannot touch the store.
dpkg-deb --contents "$deb" >contents
if grep -Ev '^(-rw-r--r--|[-d]rwxr-xr-x) root/root .* \./(etc|usr)/' contents; then
  fail "those have the wrong mode, owner or place"
fi
(cd root && find etc -type f -printf '/%p\n') | diff - root/DEBIAN/conffiles ||
  fail "the conffiles are not the files in /etc"
for script in preinst postinst prerm postrm; do
  [[ -x root/DEBIAN/$script ]] || fail "the package lacks $script"
done
dpkg-deb --field "$deb" Depends >depends
for package in libc6 libsqlite3 libsodium libuv1 systemd-sysusers; do has depends "$package"; done

write_world root/usr/share/rushlight/worlds/marker.json 'Packaged Copy'
start root/usr/bin/rushlight --config root/etc/rushlight/config.ini \
  --store.path=store.db --worlds.dir=root/etc/rushlight/worlds
register_ann
send adventures
await 'Packaged Copy'
stop
