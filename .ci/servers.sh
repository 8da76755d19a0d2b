# shellcheck shell=bash
# Sourced by scripts that run servers. Each gets a folder, $dir, which goes at exit with whatever `background` started.
tools=/var/cache/elido-ci
dir=$(mktemp -d)
pids=()
clean_up() {
  # PostgreSQL's quick stop is SIGINT, and the others take it too.
  ((${#pids[@]} == 0)) || kill -INT "${pids[@]}" 2>/dev/null || true
  wait
  rm -rf "$dir"
}
trap clean_up EXIT

free_port() { node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => (console.log(`${s.address().port}`), s.close()))'; }

background() {
  "$@" >>"$dir/servers.log" 2>&1 &
  pids+=($!)
}

wait_for() {
  for _ in $(seq 600); do
    "$@" >/dev/null 2>&1 && return
    sleep 0.1
  done
  tail -n 30 "$dir/servers.log" >&2
  echo "Gave up waiting for: $*" >&2
  exit 1
}

# A folder under $tools, then the conda-forge packages that it holds.
need_conda() {
  [[ -e $tools/$1/installed ]] && return
  micromamba create -q -y -p "$tools/$1" -c conda-forge "${@:2}" >/dev/null
  touch "$tools/$1/installed"
}
