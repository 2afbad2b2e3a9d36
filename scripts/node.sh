#!/bin/sh
# Installs the locked checkers of the page's scripts in node_modules. Does nothing if they are there.
set -eu
cd "$(dirname "$0")/.."
. scripts/common.sh

STAMP=node_modules/.locked
PATH="$PATH:$PWD/.tools/node/bin"

node_from_conda() {
    have micromamba && micromamba create --quiet --yes -p "$PWD/.tools/node" -c conda-forge nodejs >/dev/null
}

have npm || node_from_conda || apt_install npm ||
    die "Checking the scripts needs Node.js. On Debian: sudo apt-get install npm. On macOS: brew install node."
if [ "$(cat $STAMP 2>/dev/null)" = "$(cksum <package-lock.json)" ]; then exit 0; fi
say "Installing the locked packages in node_modules."
npm ci --silent --no-audit --no-fund
cksum <package-lock.json >$STAMP
