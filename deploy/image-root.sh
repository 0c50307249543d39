#!/bin/sh
# image-root.sh PROGRAM DIRECTORY
# Lays out the image's whole file system: the program, the libraries that it loads, the package
# records that vulnerability scanners look for, and the libraries' notices and licence texts.
set -eu

program=$1
root=$2
records=$root/var/lib/dpkg/status.d
documents=$root/usr/share/doc/tubeteika

install -D "$program" "$root/usr/bin/tubeteika"
mkdir -p "$records" "$documents"
install -D -m 644 /etc/os-release "$root/etc/os-release"

set --
http=$("$(dirname "$0")/http-library.sh")
for library in $({ echo "$http" && ldd "$program" && ldd "$http"; } | grep -o '/[^ ]*' | sort -u); do
    install -D "$library" "$root$library"
    package=$(dpkg-query --search "*/${library##*/}" | sed 's/:.*//;q')
    dpkg-query --status "$package" > "$records/$package"
    set -- "$@" "${library##*/}"
done

"$(dirname "$0")/notices.sh" "$@" > "$documents/copyright"
# Debian's notices only point here for the text of the LGPL and other common licences.
cp -R /usr/share/common-licenses "$root/usr/share/"
