#!/bin/sh
# Unless the compiler finds a header-only library that meets CONDITION, puts one into a folder,
# without root and without changing the system: Debian's package where apt exists and has such a
# version, else the pinned upstream file.
#
# usage: get-header.sh FOLDER HEADER DEBIAN_PACKAGE BREW_FORMULA CONDITION URL SHA256 COMPILER...
set -eu
folder=$1 header=$2 package=$3 formula=$4 condition=$5 url=$6 sha256=$7
library=${header%/*}
shift 7

is_new_enough() {
    printf '#include <%s>\n#if !(%s)\n#error "no version, or too old"\n#endif\n' "$header" "$condition" |
        "$@" -w -E -x c++ - >/dev/null
}

# A user may have saved it there.
if [ -f "$folder/$header" ]; then
    is_new_enough ${CXX:-c++} -I "$folder" && exit
    printf '%s cannot be used. If it is a web page or an old version, delete it, or save\n%s\nin its place.\n' \
        "$folder/$header" "$url" >&2
    exit 1
fi
is_new_enough "$@" 2>/dev/null && exit

mkdir -p "$folder"
work=$(mktemp -d "$(cd "$folder" && pwd)/.tmp-XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM HUP

has() { command -v "$1" >/dev/null 2>&1; }

# The system's package lists may be missing or old; then private ones are fetched.
from_debian() (
    has apt-get && cd "$work" && mkdir -p lists/partial cache || exit 1
    printf '%s\n' 'Dir::State::lists "'"$work"'/lists";' 'Dir::Cache "'"$work"'/cache";' \
        'Acquire::Languages "none";' '#clear APT::Update::Post-Invoke;' \
        '#clear APT::Update::Post-Invoke-Success;' >private.conf
    apt-get -o Dir::Cache="$work/cache" download "$package" ||
        { apt-get -c private.conf update; apt-get -c private.conf download "$package"; } || exit 1
    dpkg -x ./*.deb root && mv "root/usr/include/$library" .
)

from_upstream() (
    cd "$work" && rm -rf "$library" && mkdir "$library" || exit 1
    curl -fsSL --connect-timeout 10 --max-time 120 -o "$header" "$url" || exit 1
    actual=$(if has sha256sum; then sha256sum "$header"; else shasum -a 256 "$header"; fi)
    [ "${actual%% *}" = "$sha256" ] || { echo "$url has the wrong checksum" && exit 1; }
)

echo "Fetching $header into $folder"
if { from_debian && is_new_enough ${CXX:-c++} -I "$work" || from_upstream; } >"$work/log" 2>&1; then
    # Another run may have got there first, or the library's folder may hold other files.
    mv "$work/$library" "$folder" 2>/dev/null || [ -f "$folder/$header" ] || cp -R "$work/$library" "$folder"
    exit
fi

tail -n 3 "$work/log" >&2
if has apt-get; then install="sudo apt-get install $package"
elif has dnf; then install="sudo dnf install json-devel doctest-devel"
elif has pacman; then install="sudo pacman -S nlohmann-json doctest"
elif has brew || [ "$(uname)" = Darwin ]; then install="brew install $formula"
else install="your system's package manager, where it may be called $formula"
fi
mkdir -p "$folder/$library"
printf 'Could not fetch %s. Install it with:\n    %s\nor, if that one is too old, save %s\nas %s\n' \
    "$header" "$install" "$url" "$folder/$header" >&2
exit 1
