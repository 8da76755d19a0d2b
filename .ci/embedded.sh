# Sourced by the checks that use the product as a newcomer does: on its embedded store, through the elido command.
scratch=$(mktemp -d)
started=()

clean_up() {
  local status=$?
  if ((${#started[@]})); then kill "${started[@]}" 2>/dev/null || true; fi
  wait
  if ((status)); then tail -n 20 "$scratch"/*.log >&2 || true; fi
  rm -rf "$scratch"
}
trap clean_up EXIT

# in_background NAME COMMAND...: its output goes to NAME.log.
in_background() {
  "${@:2}" >"$scratch/$1.log" 2>&1 &
  started+=($!)
}

# await_log NAME PATTERN: prints the first match of a Perl pattern in NAME.log, once there is one.
await_log() {
  for _ in $(seq 900); do
    grep -s -m 1 -oP -- "$2" "$scratch/$1.log" && return
    sleep 0.1
  done
  echo "Gave up waiting for '$2' in $1.log." >&2
  return 1
}

# start_product NAME COMMAND: starts it on free ports, and points the elido command at its workspace 1.
start_product() {
  in_background "$1" env -u DATABASE_URL -u REDIS_URL -u NODE_ENV -u ADMIN_TOKEN -u INGEST_TOKEN \
    DATA_DIR="$scratch/$1.data" API_PORT=0 INGEST_PORT=0 DISPATCHER_PORT=0 "$2" start
  ELIDO_API_URL=$(await_log "$1" 'API and dashboard +\Khttp\S+')
  ELIDO_INGEST_URL=$(await_log "$1" 'Ingest +\Khttp\S+')
  ELIDO_API_KEY=$(grep -oP '^ADMIN_TOKEN=\K.+' "$scratch/$1.data/secrets.env")
  ELIDO_INGEST_TOKEN=$(grep -oP '^INGEST_TOKEN=\K.+' "$scratch/$1.data/secrets.env")
  export ELIDO_API_URL ELIDO_INGEST_URL ELIDO_API_KEY ELIDO_INGEST_TOKEN ELIDO_WORKSPACE_ID=1
}
