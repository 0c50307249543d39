#!/bin/sh
# pack.sh ROOT VERSION MAINTAINER DIRECTORY
# Packs ROOT, which `make install` has filled, as DIRECTORY/tubeteika_VERSION_ARCHITECTURE.deb.
# Every date in it is SOURCE_DATE_EPOCH, so the same files always give the same package.
set -eu
umask 022
export LC_ALL=C

here=$(realpath "$(dirname "$0")")
version=$2
maintainer=$3
directory=$(realpath "$4")
date=$(date --utc --rfc-email --date "@$SOURCE_DATE_EPOCH")
cd "$1"

documents=usr/share/doc/tubeteika
mkdir -p $documents
http=$(basename "$("$here/../http-library.sh")")
# shellcheck disable=SC2046 # one word a library
"$here/../notices.sh" "$http" $(objdump -p usr/bin/tubeteika | sed -n 's/^ *NEEDED *//p') > $documents/copyright
cat > $documents/changelog <<CHANGELOG
tubeteika ($version) unstable; urgency=medium

  * Package tubeteika $version.

 -- $maintainer  $date
CHANGELOG
gzip -9n $documents/changelog usr/share/man/man1/tubeteika.1

install -D -m 644 "$here/default" etc/default/tubeteika
install -D -t DEBIAN "$here/postinst" "$here/prerm"
echo /etc/default/tubeteika > DEBIAN/conffiles
echo 'activate-noawait ldconfig' > DEBIAN/triggers
echo "libtubeteika 1 tubeteika (>= $version)" > DEBIAN/shlibs
find usr -type f | sort | xargs md5sum > DEBIAN/md5sums

# dpkg-shlibdeps insists on a debian/control, though it needs nothing from it.
install -D /dev/null debian/control
depends=$(dpkg-shlibdeps -O usr/bin/tubeteika usr/lib/*/libtubeteika.so.1)
rm -r debian
depends="$depends, $(dpkg-query --search "*/$http" | sed 's/:.*//;q') (>= $(pkg-config --modversion libmicrohttpd))"

cat > DEBIAN/control <<CONTROL
Package: tubeteika
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du --summarize --apparent-size -k usr | cut -f1)
Depends: ${depends#shlibs:Depends=}
Section: httpd
Priority: optional
Description: HTTP service that draws pixel-art skullcaps from seeds
 Turns a number or a name into a tubeteika, the Central Asian skullcap, as a
 PNG sprite with JSON metadata. The same seed always gives the same hat.
 .
 The C library, libtubeteika, draws the same hats with no server.
CONTROL

dpkg-deb --root-owner-group --build . "$directory"
