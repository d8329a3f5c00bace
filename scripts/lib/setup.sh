# shellcheck shell=bash
# What the scripts share: the Debian packages that each job needs, and building.

ROOT=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
# shellcheck disable=SC2034 # the scripts that source this file use it
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/terraputt

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# The packages that scripts/lib/packages.txt lists for the named jobs.
packages_for() {
    local IFS='|'
    grep -E "^($*) " "$ROOT/scripts/lib/packages.txt" | tr -s ' ' | cut -d' ' -f2- | tr ' ' '\n'
}

# Installs what the named jobs need and the system lacks.
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed. scripts/lib/packages.txt lists what is needed." >&2
        return
    fi
    local installed missing as_root=()
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
    mapfile -t missing < <(packages_for "$@" | grep -vxF "$installed")
    ((${#missing[@]})) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null || ! sudo true; then
            fail "installing needs root or sudo. Run this as root, then try again:
  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
        fi
        as_root=(sudo)
    fi
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    # One unreachable source fails the update, though the others may have all that is needed.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2
}

# Installs the JavaScript tools that package-lock.json names, unless they are there.
install_node_tools() {
    command -v npm >/dev/null || install_missing node
    [[ $ROOT/node_modules/.package-lock.json -nt $ROOT/package-lock.json ]] || npm ci --prefix "$ROOT" --ignore-scripts >&2
}

# configure FOLDER [CMAKE OPTIONS...]. A folder that is configured already keeps its generator.
configure() {
    CMAKE_GENERATOR=Ninja cmake -S "$ROOT" -B "$1" --log-level=WARNING "${@:2}" >&2
}

# run_tests FOLDER [CTEST OPTIONS...]
run_tests() {
    ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error --timeout 300 "${@:2}"
}

# Debian's mirror and release, as this system's own package sources name them.
debian_archive() {
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Label: Debian' | LC_ALL=C sort -k2 | sed -n 1p
}

# private_apt FOLDER deb|deb-src ARGUMENTS...: an apt-get that keeps its state in the folder and sees nothing as
# installed, so that the system's own package sources stay as they are.
private_apt() {
    mkdir -p "$1"/{lists,archives}/partial
    touch "$1/status"
    echo "$2 $(debian_archive) main" >"$1/sources.list"
    apt-get -qq -o Dir::Etc::SourceList="$1/sources.list" -o Dir::Etc::SourceParts=- -o Dir::Cache="$1" \
        -o Dir::State::Lists="$1/lists" -o Dir::State::Status="$1/status" -o APT::Sandbox::User=root "${@:3}"
}
