# shellcheck shell=bash
# Sourced by scripts that need one of Debian's packages.

# The package's name, then a file that it installs.
need() {
  compgen -G "$2" >/dev/null && return
  { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1"; } >/dev/null
}

need_stores() {
  need postgresql '/usr/lib/postgresql/*/bin/initdb'
  need redis-server /usr/bin/redis-server
}
