#!/bin/sh
# make install and make uninstall. The shipped files keep the layout that they have in a clone.
#
# usage: install.sh install PROGRAM | install.sh uninstall, with PREFIX and DESTDIR in the environment
set -eu
prefix=${PREFIX:-/usr/local}
case $prefix in
    /*) ;;
    '~' | '~/'*) prefix=$HOME${prefix#?} ;; # only some shells expand it after an =
    *) prefix=$PWD/$prefix ;;
esac
root=${DESTDIR:-}$prefix
share=$root/share/word-ladder
manifest=$share/installed-files

# Whatever else has been put there stays.
uninstall() {
    while IFS= read -r file; do rm -f "$root/$file"; done <"$manifest"
    rm "$manifest"
    find "$share" -depth -type d -exec rmdir {} \; 2>/dev/null || true
}

put() {
    mkdir -p "$(dirname "$root/$2")"
    printf '%s\n' "$2" >>"$manifest"
    install -m "$3" "$1" "$root/$2"
}

if [ "$1" = uninstall ]; then
    [ -f "$manifest" ] || { printf 'word-ladder is not installed under %s\n' "$root" && exit; }
    uninstall
    printf 'Removed word-ladder from %s. Its builds stay in %s\n' \
        "$root" "${XDG_CACHE_HOME:-~/.cache}/word-ladder"
    exit
fi

umask 022
[ ! -f "$manifest" ] || uninstall
mkdir -p "$share" "$root/bin" && [ -w "$root/bin" ] ||
    { echo 'To install without root: make install PREFIX=~/.local' >&2 && exit 1; }
put "$2" bin/word-ladder 755
find judge/driver solution cases -path cases/added -prune -o -type f ! -name words.txt -print |
    while IFS= read -r file; do put "$file" "share/word-ladder/$file" 644; done

# For users to copy beside their own files.
echo share/word-ladder/.clangd >>"$manifest"
printf 'CompileFlags:\n  CompilationDatabase: >-\n    %s\n' "$prefix/share/word-ladder/judge/driver" >"$share/.clangd"

printf 'Installed %s\n' "$root/bin/word-ladder"
case :$PATH: in
    *:"$prefix/bin":*) ;;
    *) printf 'Add %s to your PATH\n' "$prefix/bin" ;;
esac
