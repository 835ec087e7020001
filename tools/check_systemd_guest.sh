#!/bin/bash
# The service's life cycle. check_systemd_guest.py runs this inside its guest; run it nowhere else.
set -euo pipefail
[ "$0" = /opt/check.sh ] || { echo "This is for the guest only." >&2; exit 2; }

# A path with a space, and with characters that systemd would expand.
VENV='/home/player/100% my $HOME'
SETTINGS=/home/player/.config/hintsmith/settings.toml

hintsmith() { "$VENV/bin/python" -m hintsmith "$@"; }
pid() { systemctl --user show --property=MainPID --value hintsmith; }
state() { systemctl --user show --property=ActiveState --value hintsmith; }
not() { ! "$@"; }
says() { local said; said=$("${@:2}" 2>&1) || true; echo "    $said"; grep -q -- "$1" <<<"$said"; }
soon() { for _ in $(seq 120); do "$@" && return; sleep 1; done; false; }
check() { if "${@:2}"; then echo "ok  $1"; else echo "FAILED: $1"; exit 1; fi; }

listening() { (exec 3<>"/dev/tcp/127.0.0.1/${1:-17935}") 2>/dev/null; }
# Without Python, so that no time passes between a command's return and the question.
answers() {
    listening "$@" || return
    exec 3<>"/dev/tcp/127.0.0.1/${1:-17935}"
    printf 'GET /health HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n' >&3
    grep -q "\"pid\": $(pid)}" <&3
}

first_login() {
    python3 -m venv --without-pip "$VENV"
    PYTHONPATH=$(echo /usr/share/python-wheels/pip-*.whl) "$VENV/bin/python" -m pip install \
        --quiet --no-cache-dir --no-compile --no-index --find-links /opt/wheels hintsmith
    check "status fails before anything is installed" not hintsmith service status

    "$VENV/bin/python" -m hintsmith serve &
    soon listening
    check "install succeeds beside a helper in a terminal" hintsmith service install
    check "/health answers at once, from the unit's process" answers
    check "the terminal's helper ended cleanly" wait $!

    old=$(pid)
    check "install can be repeated" hintsmith service install
    check "it replaces the running copy" not test -e "/proc/$old"
    check "the new copy answers" answers
    check "doctor gets a hint from it" says "^ok *socket" hintsmith doctor
    check "serve tells our helper from another program" says "already running" hintsmith serve

    old=$(pid)
    kill -KILL "$old"
    soon not test -e "/proc/$old"
    check "it comes back after a crash" soon answers

    check "stop" hintsmith service stop
    check "the unit is inactive, not failed" test "$(state)" = inactive
    check "the port is free" not listening
    check "the log has the clean stop" says "Stopped$" hintsmith service logs -n 1

    python3 -m http.server --bind 127.0.0.1 17935 &>/dev/null &
    soon listening
    check "start explains a port in use" says "Another program" hintsmith service start
    systemctl --user start hintsmith
    check "the unit gives up on a port in use" soon systemctl --user --quiet is-failed hintsmith
    check "without a restart" says "^0$" systemctl --user show -p NRestarts --value hintsmith
    check "and logs why" says "Another program" hintsmith service logs -n 1
    kill $!

    mkdir -p "${SETTINGS%/*}"
    echo "port = 18000" >"$SETTINGS"
    check "start" hintsmith service start
    check "it answers on the settings' port" answers 18000
    rm -r "${SETTINGS%/*}"
}

second_login() {
    check "it starts by itself at login" soon answers
    check "status says so" says "starts at login (systemd)" hintsmith service status

    export HINTSMITH_HOME="/tmp/it's 50% \"my\" \$HOME"
    check "install under HINTSMITH_HOME" hintsmith service install
    check "the service keeps its log there" test -s "$HINTSMITH_HOME/helper.log"
    unset HINTSMITH_HOME
    check "install without it again" hintsmith service install

    check "uninstall" hintsmith service uninstall
    check "the port is free" not listening
    check "systemd has forgotten the unit" says not-found systemctl --user show -p LoadState hintsmith
    check "no file is left" not says . find ~ -path "$VENV" -prune -o -ipath '*hintsmith*' -print
    check "uninstall can be repeated" hintsmith service uninstall
}

if [ $# = 1 ]; then
    "$1"
    exit
fi
systemctl --version | sed -n 1p
useradd --create-home --uid 1000 --shell /bin/bash player
runuser --login player --command "bash $0 first_login"
check "the user's manager ends at logout" soon not systemctl --quiet is-active user@1000
check "and the helper with it" soon not listening 18000
soon not test -e /run/user/1000
runuser --login player --command "bash $0 second_login"
echo "LIFE CYCLE PASSED"
