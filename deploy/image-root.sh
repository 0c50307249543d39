#!/bin/sh
# image-root.sh PROGRAM DIRECTORY
# Lays out the image's whole file system: the program, the libraries that it loads, and for each
# library its copyright notice and the package record that vulnerability scanners look for.
set -eu

program=$1
root=$2
records=$root/var/lib/dpkg/status.d

install -D "$program" "$root/usr/bin/tubeteika"
mkdir -p "$records"
install -D -m 644 /etc/os-release "$root/etc/os-release"

for library in $(ldd "$program" | grep -o '/[^ ]*'); do
    install -D "$library" "$root$library"
    package=$(dpkg-query --search "*/${library##*/}" | sed 's/:.*//;q')
    dpkg-query --status "$package" > "$records/$package"
    notice=/usr/share/doc/$package/copyright
    install -D -m 644 "$notice" "$root$notice"
done
