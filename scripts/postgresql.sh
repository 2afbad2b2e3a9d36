#!/bin/sh
# Makes sure that the rooms' tests have PostgreSQL's programs. They start a server of their own with them.
set -eu
cd "$(dirname "$0")/.."
. scripts/common.sh

found() {
    have initdb || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || [ -x .tools/postgresql/bin/initdb ]
}

from_conda() {
    have micromamba && micromamba create --quiet --yes -p "$PWD/.tools/postgresql" -c conda-forge postgresql >/dev/null
}

found || apt_install postgresql || from_conda ||
    die "The tests need PostgreSQL. On Debian: sudo apt-get install postgresql. On macOS: brew install postgresql."
