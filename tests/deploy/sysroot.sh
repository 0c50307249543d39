#!/bin/sh
# sysroot.sh ARCHITECTURE DIRECTORY PACKAGE...
# Unpacks another architecture's Debian packages, and all that they depend on, into DIRECTORY.
# apt gets a state of its own, so this machine's packages and lists stay as they are.
set -eu

architecture=$1
root=$2
shift 2

state=$root.partial
rm -rf "$state"
mkdir -p "$state/lists/partial" "$state/archives/partial"
touch "$state/status"

foreign_apt() {
    apt-get -qq -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" \
        -o Dir::State="$state" -o Dir::State::status="$state/status" -o Dir::Cache="$state" "$@"
}
foreign_apt update
foreign_apt install --download-only --no-install-recommends "$@"

for package in "$state"/archives/*.deb; do
    dpkg-deb --extract "$package" "$state/root"
done
# Absolute links would lead out of the directory.
find "$state/root" -lname '/*' | while read -r link; do
    ln -sfnr "$state/root$(readlink "$link")" "$link"
done

mv "$state/root" "$root"
rm -r "$state"
