#!/bin/sh
# pack.sh ROOT VERSION MAINTAINER DIRECTORY
# Packs ROOT, which `make install` has filled, as DIRECTORY/tubeteika_VERSION_ARCHITECTURE.deb.
set -eu
umask 022

here=$(dirname "$0")
root=$(realpath "$1")

gzip -9n "$root/usr/share/man/man1/tubeteika.1"
install -D -m 644 "$here/default" "$root/etc/default/tubeteika"
install -D -t "$root/DEBIAN" "$here/postinst" "$here/prerm"
echo /etc/default/tubeteika > "$root/DEBIAN/conffiles"

# dpkg-shlibdeps insists on a debian/control, though it needs nothing from it.
install -D /dev/null "$root/debian/control"
depends=$(cd "$root" && dpkg-shlibdeps -O usr/bin/tubeteika)
rm -r "$root/debian"

cat > "$root/DEBIAN/control" <<CONTROL
Package: tubeteika
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: $3
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: ${depends#shlibs:Depends=}
Section: httpd
Priority: optional
Description: HTTP service that draws pixel-art skullcaps from seeds
 Turns a number or a name into a tubeteika, the Central Asian skullcap, as a
 PNG sprite with JSON metadata. The same seed always gives the same hat.
CONTROL

dpkg-deb --root-owner-group --build "$root" "$4"
