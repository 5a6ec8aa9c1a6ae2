# Sourced by the other scripts, with $root set. `prepare FILE` makes .venv hold those requirements.

venv="$root/.venv"
python="$venv/bin/python"

fail() {
    echo "$1" >&2
    exit 1
}

find_python() {
    for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    fail "Boonkeeper needs Python 3.11 or newer: https://www.python.org/downloads/"
}

prepare() {
    if [ ! -x "$python" ] || [ ! -x "$venv/bin/pip" ]; then
        system_python=$(find_python)
        "$system_python" -m venv --clear "$venv" >/dev/null ||
            fail "Could not make $venv. On Debian or Ubuntu: sudo apt install python3-venv"
    fi
    # Once installed, starting needs no internet.
    wanted=$(cat "$root"/requirements*.txt | cksum)
    if [ "$(cat "$venv/$1.installed" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing $1 into $venv. This happens once." >&2
        "$python" -m pip install --quiet --disable-pip-version-check -r "$root/$1"
        echo "$wanted" >"$venv/$1.installed"
    fi
}
