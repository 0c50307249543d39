#!/bin/sh
# fetch-source.sh DIRECTORY PACKAGE...
# Unpacks the makers' source of each Debian package as DIRECTORY/PACKAGE. It comes from the mirror that
# apt already uses. apt gets a state of its own, so this machine's lists stay as they are.
set -eu

directory=$(realpath -m "$1")
shift
state=$directory.partial
rm -rf "$state"
mkdir -p "$state/lists/partial" "$state/sources.list.d"
cd "$state"

release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2016 # apt expands these
apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
    'Created-By: Packages' 'Component: main' "Release: $release" | sort -u > sources.list

source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" \
        -o Dir::Etc::SourceParts="$state/sources.list.d" -o Dir::State="$state" \
        -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)" "$@"
}
source_apt update
source_apt source --download-only "$@"
for package; do
    mkdir -p "unpacked/$package"
    tar --extract --touch --no-same-owner --strip-components 1 --directory "unpacked/$package" \
        --file "$(find . -maxdepth 1 -name "${package}_*.orig.tar.*" ! -name '*.asc')"
done

rm -rf "$directory"
mv unpacked "$directory"
rm -r "$state"
