#!/usr/bin/env bash
# Runs a command beside a throwaway PostgreSQL server on loopback, whose port is in
# PLUMBLINE_POSTGRES. It needs Debian's postgresql package.
set -euo pipefail

programs=$(find /usr/lib/postgresql -mindepth 2 -maxdepth 2 -name bin | sort -V | tail -1)
folder=$(mktemp -d)
as_owner=()
if [ "$(id -u)" = 0 ]; then # The server will not run as root.
  chown postgres "$folder"
  as_owner=(runuser -u postgres --)
fi
server() { (cd "$folder" && "${as_owner[@]}" "$programs/$1" -D "$folder/data" "${@:2}" > /dev/null); }

export PLUMBLINE_POSTGRES=${PLUMBLINE_POSTGRES:-54329}
trap 'server pg_ctl stop -m immediate; rm -rf "$folder"' EXIT
server initdb -U postgres -A trust --no-sync
server pg_ctl start -l "$folder/log" -o "-h 127.0.0.1 -p $PLUMBLINE_POSTGRES -k $folder"
"$@"
