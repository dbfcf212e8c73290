#!/bin/sh
# Writes a compilation database, with an entry for each source file. One that is up to date is left
# alone, so that editors do not read it again.
#
# usage: compile-commands.sh FILE FLAG...
set -eu
database=$1
shift

escaped() { printf '%s\n' "$1" | sed 's/[\\"]/\\&/g'; }
folder=$(escaped "$PWD")
files=$(find judge solution -name '*.cpp')
files=$(escaped "$files")
files=$(printf '%s\n' "$files" | LC_ALL=C sort)

entries() {
    separator='['
    printf '%s\n' "$files" | while IFS= read -r file; do
        case $file in
            solution/* | judge/tests/wrong/* | judge/tests/attempts/*)
                flags='-std=c++2b -include judge/driver/prelude.h' ;;
            *) flags="-std=c++17 $*" ;;
        esac
        printf '%s\n{"directory": "%s", "file": "%s", "command": "c++ %s -c \\"%s\\""}' \
            "$separator" "$folder" "$file" "$flags" "$file"
        separator=,
    done
    printf '\n]\n'
}

mkdir -p "$(dirname "$database")"
touch "$database.$$" 2>/dev/null || exit 0 # a read-only clone can still judge
trap 'rm -f "$database.$$"' EXIT
trap 'exit 130' INT TERM HUP
entries "$@" >"$database.$$"
cmp -s "$database.$$" "$database" || mv -f "$database.$$" "$database"
