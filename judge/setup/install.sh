#!/bin/sh
# make install and make uninstall. The shipped files keep the layout that they have in a clone.
#
# usage: install.sh install PROGRAM | install.sh uninstall | install.sh list
# The environment holds DESTDIR, and prefix or PREFIX.
set -eu
prefix=${prefix:-${PREFIX:-/usr/local}}
case $prefix in
    /*) ;;
    '~' | '~/'*) prefix=$HOME${prefix#?} ;; # only some shells expand it after an =
    *) prefix=$PWD/$prefix ;;
esac
root=${DESTDIR:-}$prefix
share=$root/share/word-ladder
manifest=$share/installed-files
sums=$share/installed-sums

# Whether we put the file there, and it is as we left it.
is_ours() { grep -qsFx -- "$(cksum <"$root/$1") $1" "$sums"; }

# Whatever else has been put there stays, and so does a file that has been edited.
uninstall() {
    while IFS= read -r file; do
        [ -f "$root/$file" ] || continue
        if is_ours "$file"; then rm "$root/$file"; else printf 'Kept %s, which has changed\n' "$root/$file"; fi
        folder=${file%/*}
        while [ "${folder#share/word-ladder/}" != "$folder" ] && rmdir "$root/$folder" 2>/dev/null; do
            folder=${folder%/*}
        done
    done <"$manifest"
    rm -f "$manifest" "$sums"
    rmdir "$share" 2>/dev/null || true
}

# With all that the pages link to. A user's own cases and attempts may lie beside these files.
shipped_files() {
    find README.md judge/*.md judge/driver judge/tests/wrong solution/README.md solution/SPEED.md \
        solution/solution.cpp solution/classic cases/README.md cases/.shipped cases/large/scowl/NOTICE -type f
    while IFS= read -r file; do [ ! -f "cases/$file" ] || echo "cases/$file"; done <cases/.shipped
}

# Writes standard input to a file, with a mode, whole or not at all.
put() {
    mkdir -p "$(dirname "$root/$1")"
    draft=$(mktemp "$root/$1.XXXXXX")
    { cat >"$draft" && chmod "$2" "$draft"; } || { rm -f "$draft" && exit 1; }
    printf '%s\n' "$1" >>"$manifest"
    mv "$draft" "$root/$1"
    printf '%s %s\n' "$(cksum <"$root/$1")" "$1" >>"$sums"
}

[ "$1" != list ] || { shipped_files && exit; }

if [ "$1" = uninstall ]; then
    [ -f "$manifest" ] || { printf 'word-ladder is not installed under %s\n' "$root" && exit; }
    uninstall
    caches=${XDG_CACHE_HOME:-}
    [ "${caches#/}" != "$caches" ] || caches='~/.cache'
    printf 'Removed word-ladder from %s. Its builds stay in %s\n' "$root" "$caches/word-ladder"
    exit
fi

{ echo bin/word-ladder && { echo .clangd && shipped_files; } | sed 's|^|share/word-ladder/|'; } |
    while IFS= read -r file; do
        [ -e "$root/$file" ] || [ -L "$root/$file" ] || continue
        is_ours "$file" || { printf '%s is not as we installed it; move it first\n' "$root/$file" >&2 && exit 1; }
    done

umask 022
[ ! -f "$manifest" ] || uninstall
mkdir -p "$share" "$root/bin" && [ -w "$root/bin" ] ||
    { echo 'To install without root: make install PREFIX=~/.local' >&2 && exit 1; }
put bin/word-ladder 755 <"$2"
shipped_files | while IFS= read -r file; do put "share/word-ladder/$file" 644 <"$file"; done

# For users to copy beside their own files.
printf 'CompileFlags:\n  CompilationDatabase: >-\n    %s\n' "$prefix/share/word-ladder/judge/driver" |
    put share/word-ladder/.clangd 644

printf 'Installed %s\n' "$root/bin/word-ladder"
case :$PATH: in
    *:"$prefix/bin":*) ;;
    *) printf 'Add %s to your PATH\n' "$prefix/bin" ;;
esac
