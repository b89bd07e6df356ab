#!/usr/bin/env bash
# certbot gets a certificate from Pebble, a test CA on loopback, and renews it. The installed hook
# hands each to the server, which keeps its player.
# shellcheck source=tests/service/support.sh
source "$(dirname "$0")/support.sh"
need pebble pebble-challtestsrv openssl setpriv /usr/bin/python3

helpers=()
trap 'kill -KILL $server "${helpers[@]}" 2>/dev/null || true; rm -rf "$scratch"' EXIT

# Waits for up to 10 seconds until a command succeeds.
eventually() {
  for _ in {1..200}; do
    "$@" 2>/dev/null && return
    sleep 0.05
  done
  fail "this never came true: $*"
}

is_listening() { : <>"/dev/tcp/127.0.0.1/$1"; }

start_ca() {
  read -r acme_port dns_port dns_control_port http_port < <(/usr/bin/python3 -c '
import socket
held = [socket.create_server(("127.0.0.1", 0)) for _ in range(4)]
print(*(one.getsockname()[1] for one in held))')
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=pebble \
    -addext subjectAltName=IP:127.0.0.1 -keyout pebble.key -out pebble.crt 2>/dev/null
  echo "{\"pebble\": {\"listenAddress\": \"127.0.0.1:$acme_port\", \"httpPort\": $http_port,
         \"certificate\": \"pebble.crt\", \"privateKey\": \"pebble.key\"}}" >pebble.json
  # To Pebble, every name is 127.0.0.1.
  pebble-challtestsrv -dns01 "127.0.0.1:$dns_port" -management "127.0.0.1:$dns_control_port" \
    -http01 '' -https01 '' -tlsalpn01 '' -defaultIPv6 '' &>dns.log &
  helpers+=($!)
  PEBBLE_VA_NOSLEEP=1 PEBBLE_WFE_NONCEREJECT=0 \
    pebble -config pebble.json -dnsserver "127.0.0.1:$dns_port" &>pebble.log &
  helpers+=($!)
  disown "${helpers[@]}"
  eventually is_listening "$dns_port"
  eventually is_listening "$acme_port"
}

# The empty environment leaves out any proxy.
certbot() {
  env -i PATH="$scratch/bin:$PATH" HOME="$scratch" TMPDIR="$scratch" REQUESTS_CA_BUNDLE=pebble.crt \
    /usr/bin/python3 -B "$checkout/tests/service/fenced_certbot.py" "$@" --non-interactive \
    --server "https://127.0.0.1:$acme_port/dir" --config-dir letsencrypt --work-dir work \
    --logs-dir logs &>certbot.log || fail "certbot failed: $(cat certbot.log)"
  # It exits with 0 even if its hook fails.
  ! grep -i hook certbot.log || fail "the hook failed"
}

as() { setpriv --reuid "$1" --regid "$(id -g "$1")" --clear-groups "${@:2}"; }

presents_newest() {
  openssl s_client -showcerts -connect "127.0.0.1:$tls_port" </dev/null |
    sed -n '/^-----BEGIN/,/^-----END/p' | cmp -s - <(grep . letsencrypt/live/mud.test/fullchain.pem)
}

keeps_key_private() {
  [[ $(stat -c '%U %a' "$tls"/*.pem | uniq) == "$user 400" ]] || fail "$(ls -l "$tls")"
  [[ $(ls -A "$tls") == $'fullchain.pem\nprivkey.pem' ]] || fail "$(ls -A "$tls")"
  ((EUID != 0)) || as daemon test ! -r "$tls/privkey.pem" || fail "another user can read the key"
}

install_to "$scratch/opt"
hook=$scratch/opt/lib/rushlight/certbot-hook
tls=$scratch/opt/etc/rushlight/tls

# Root runs the server as another user, as systemd would.
user=$(id -un)
binary=$scratch/opt/bin/rushlight
mkdir bin
if ((EUID == 0)); then
  user=nobody
  chmod 755 .
  chown -R nobody opt/var/lib/rushlight
  echo "#!/bin/sh
exec setpriv --reuid nobody --regid $(id -g nobody) --clear-groups '$binary' \"\$@\"" >bin/rushlight
  binary=$scratch/bin/rushlight
fi
# In place of systemd, this runs the installed unit's own command to reload.
cat >bin/systemctl <<SH
#!/bin/sh
export MAINPID=\$(cat '$scratch/pid' 2>/dev/null)
case \$* in
  '--quiet is-active rushlight.service') [ -n "\$MAINPID" ] ;;
  'reload rushlight.service') $(sed -n 's/^ExecReload=//p' opt/lib/systemd/system/rushlight.service) ;;
  *) echo "unexpected: systemctl \$*" >&2; exit 1 ;;
esac
SH
chmod 755 bin/*

start_ca
(umask 077 && certbot certonly --standalone -d mud.test --deploy-hook "$hook $tls $user" \
  --http-01-address 127.0.0.1 --http-01-port "$http_port" --agree-tos --register-unsafely-without-email)
keeps_key_private

start "$binary" --server.tls_listen=127.0.0.1:0 \
  --server.tls_certificate="$tls/fullchain.pem" --server.tls_key="$tls/privkey.pem"
echo "$server" >pid
has_both_ports() { tls_port=$(grep -oP 'listening on 127\.0\.0\.1:\K\d+' log | sed -n 2p) && [[ -n $tls_port ]]; }
eventually has_both_ports
presents_newest 2>/dev/null || fail "the server does not present the first certificate"
cp "$tls/fullchain.pem" first.pem

# Ann plays over TLS.
mkfifo typed shown
openssl s_client -quiet -connect "127.0.0.1:$tls_port" <typed >shown 2>/dev/null &
helpers+=($!)
disown $!
connect() { exec 4>typed 3<shown; }
send() { printf '%s\r\n' "$1" >&4; }
register_ann

# As certbot's timer would, but early. certbot has remembered the hook.
has letsencrypt/renewal/mud.test.conf "renew_hook = $hook"
certbot renew --force-renewal --no-random-sleep-on-renew
! cmp -s first.pem letsencrypt/live/mud.test/fullchain.pem || fail "nothing was renewed"
eventually presents_newest
keeps_key_private
send 'say still here'
await 'You say, "still here"'

# A lineage with no key changes nothing.
mkdir broken
cp first.pem broken/fullchain.pem
! PATH=$scratch/bin:$PATH RENEWED_LINEAGE=broken "$hook" "$tls" "$user" 2>/dev/null || fail "no key was missed"
cmp "$tls/fullchain.pem" letsencrypt/live/mud.test/fullchain.pem || fail "half a pair was installed"
keeps_key_private
stop
