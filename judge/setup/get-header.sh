#!/bin/sh
# Puts a header-only library into a folder, without root and without changing the system:
# from Debian's package where apt exists, else the pinned upstream file.
#
# usage: get-header.sh FOLDER HEADER DEBIAN_PACKAGE BREW_FORMULA URL SHA256
set -eu
folder=$1 header=$2 package=$3 formula=$4 url=$5 sha256=$6
library=${header%/*}
[ ! -f "$folder/$header" ] || exit 0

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
    cd "$work" && mkdir -p "$library" || exit 1
    curl -fsSL --connect-timeout 10 --max-time 120 -o "$header" "$url" || exit 1
    actual=$(if has sha256sum; then sha256sum "$header"; else shasum -a 256 "$header"; fi)
    [ "${actual%% *}" = "$sha256" ] || { echo "$url has the wrong checksum" && exit 1; }
)

echo "Fetching $header into $folder"
if from_debian >"$work/log" 2>&1 || from_upstream >>"$work/log" 2>&1; then
    # Another run may have got there first.
    mv "$work/$library" "$folder" 2>/dev/null || [ -f "$folder/$header" ]
    exit
fi

tail -n 3 "$work/log" >&2
if has apt-get; then install="sudo apt-get install $package"
elif has dnf; then install="sudo dnf install json-devel doctest-devel"
elif has pacman; then install="sudo pacman -S nlohmann-json doctest"
else install="brew install $formula"
fi
printf 'Could not fetch %s. Install it with:\n    %s\n' "$header" "$install" >&2
exit 1
