#!/bin/sh
# What test-python and test-javascript share. They source it in the checkout's root, and get the temporary
# folder $work.
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log"; exit 1; }
}

# The tests compare a binding with the command, which $LUDEX may name.
build_command() {
    [ -z "${LUDEX:-}" ] || return 0
    tools/setup
    ninja -C build ludex >/dev/null || ninja -C build ludex
}

snapshot_git() {
    quietly git --git-dir "$work/ludex.git" --work-tree "$root" -c user.name=test -c user.email=test@localhost \
        -c commit.gpgsign=false "$@"
}

# Makes $work/ludex.git, a repository of the files as they are now, committed or not.
make_snapshot() {
    quietly git init --bare "$work/ludex.git"
    snapshot_git add --all
    snapshot_git commit --no-verify --message snapshot
}
