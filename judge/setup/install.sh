#!/bin/sh
# make install, uninstall and dist. The shipped files keep the layout that they have in a clone.
# set -e does not see a failure before a pipe or an &&, so such a line must end in its own `fail`.
#
# usage: install.sh install PROGRAM | install.sh uninstall | install.sh dist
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

fail() {
    printf '%s\n' "$1" >&2
    exit 1
}

# Whether we put the file there, and it is as we left it.
is_ours() { grep -qsFx -- "$(cksum <"$root/$1") $1" "$sums"; }

# Whatever else has been put there stays, and so does a file that has been edited.
remove_installed() {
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
list_shipped_files() {
    cases=$(sed 's|^|cases/|' cases/.shipped) && [ -n "$cases" ] &&
        others=$(find -H README.md judge/*.md judge/driver judge/tests/wrong solution/README.md \
            solution/SPEED.md solution/solution.cpp solution/classic cases/README.md \
            cases/.shipped cases/large/scowl/NOTICE -type f ! -name .DS_Store ! -name '._*') ||
        fail 'The shipped files cannot be listed, so nothing was changed'
    shipped=$(printf '%s\n' "$others" "$cases")
    for_each_shipped check_readable
}

for_each_shipped() {
    while IFS= read -r shipped_file; do "$1" "$shipped_file"; done <<END
$shipped
END
}

check_readable() { [ -f "$1" ] && [ -r "$1" ] || fail "$1 cannot be read, so nothing was changed"; }

check_replaceable() {
    [ -e "$root/$1" ] || [ -L "$root/$1" ] || return 0
    is_ours "$1" || fail "$root/$1 is not as we installed it; move it first"
}

# Writes standard input to a file, with a mode, whole or not at all.
put() {
    mkdir -p "$root/${1%/*}"
    draft=$(mktemp "$root/$1.XXXXXX")
    cat >"$draft"
    chmod "$2" "$draft"
    sum=$(cksum <"$draft")
    printf '%s\n' "$1" >>"$manifest"
    printf '%s %s\n' "$sum" "$1" >>"$sums"
    mv "$draft" "$root/$1"
}

check_shared() { check_replaceable "share/word-ladder/$1"; }
put_shared() { put "share/word-ladder/$1" 644 <"$1"; }

install() {
    list_shipped_files
    check_readable "$1"
    check_replaceable bin/word-ladder
    check_shared .clangd
    for_each_shipped check_shared
    umask 022
    mkdir -p "$share" "$root/bin" && [ -w "$root/bin" ] ||
        fail 'To install without root: make install PREFIX=~/.local'

    [ ! -f "$manifest" ] || remove_installed
    mkdir -p "$share"
    put bin/word-ladder 755 <"$1"
    for_each_shipped put_shared
    # For users to copy beside their own files.
    put share/word-ladder/.clangd 644 <<END
CompileFlags:
  CompilationDatabase: >-
    $prefix/share/word-ladder/judge/driver
END

    printf 'Installed %s\n' "$root/bin/word-ladder"
    case :$PATH: in
        *:"$prefix/bin":*) ;;
        *) printf 'Add %s to your PATH\n' "$prefix/bin" ;;
    esac
}

uninstall() {
    if [ ! -f "$manifest" ]; then
        printf 'word-ladder is not installed under %s\n' "$root"
        return
    fi
    remove_installed
    caches=${XDG_CACHE_HOME:-}
    [ "${caches#/}" != "$caches" ] || caches='~/.cache'
    printf 'Removed word-ladder from %s. Its builds stay in %s\n' "$root" "$caches/word-ladder"
}

copy_to_package() {
    mkdir -p "$draft/word-ladder/$(dirname "$1")"
    cp "$1" "$draft/word-ladder/$1"
}

dist() {
    list_shipped_files
    mkdir -p build
    draft=$(mktemp -d build/.tmp-XXXXXX)
    for_each_shipped copy_to_package
    copy_to_package cases/large/scowl/words.txt
    cp -Rf Makefile judge .ci .clang* .git[ai]* "$draft/word-ladder"
    # A Mac leaves such files in folders, and its tar adds more unless it is told not to.
    find "$draft" \( -name .DS_Store -o -name '._*' \) -delete
    COPYFILE_DISABLE=1 tar -czf "$draft/package" -C "$draft" word-ladder
    mv -f "$draft/package" build/word-ladder.tar.gz
    echo 'Wrote build/word-ladder.tar.gz'
}

draft=
trap '[ -z "$draft" ] || rm -rf "$draft"' EXIT
trap 'exit 130' INT TERM HUP
case $1 in
    install | uninstall | dist) "$@" ;;
    *) fail "$1 is not install, uninstall or dist" ;;
esac
