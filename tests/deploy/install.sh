#!/usr/bin/env bash
# What is committed builds, installs, and serves hats after its sources are gone.
source tests/deploy/common.sh
need_root "install the package in a system of its own"

sources=$scratch/sources

make_in_sources() {
    quietly env -u BUILD -u MAKEFLAGS make -C "$sources" -j"$(nproc)" "$@"
}

test_install_from_archive() {
    local stage="$scratch/staged files" prefix=/opt/hats
    git archive --prefix=sources/ HEAD | tar -x -C "$scratch"
    make_in_sources install PREFIX=$prefix DESTDIR="$stage"
    rm -r "$sources"

    check_equal "make install puts three files under DESTDIR and PREFIX" \
        "$(find "$stage" -type f -printf '/%P %m\n' | sort)" \
        "$prefix/bin/tubeteika 755
$prefix/lib/systemd/system/tubeteika.service 644
$prefix/share/man/man1/tubeteika.1 644"
    check "the unit runs the program from PREFIX" grep -r "^ExecStart=$prefix/bin/tubeteika " "$stage"
    check_server "the installed program" env --chdir=/ "$stage$prefix/bin/tubeteika"

    quietly make uninstall PREFIX=$prefix DESTDIR="$stage"
    check_equal "make uninstall leaves no file" "$(find "$stage" -type f)" ""
}

test_package_from_clone() {
    local system=$scratch/system
    bootstrap_debian
    mkdir "$system"
    tar -xf "$DEBIAN_ROOT" -C "$system"

    quietly git clone . "$sources"
    make_in_sources deb
    mv "$sources"/build/tubeteika_*.deb "$system/tubeteika.deb"
    rm -rf "$sources"

    quietly chroot "$system" apt-get update
    quietly chroot "$system" apt-get install -y --no-install-recommends /tubeteika.deb
    check_server "the package, on a minimal Debian," chroot --userspec=nobody "$system" tubeteika
    check "it has the man page" gzip --test "$system/usr/share/man/man1/tubeteika.1.gz"
    check_hardened "$system/usr/bin/tubeteika"

    echo TUBETEIKA_PORT=9000 >> "$system/etc/default/tubeteika"
    quietly chroot "$system" dpkg --install /tubeteika.deb
    check "installing again keeps the settings" grep 9000 "$system/etc/default/tubeteika"
    quietly chroot "$system" dpkg --purge tubeteika
    check_equal "purging leaves nothing" "$(find "$system"/{etc,usr} -name 'tubeteika*')" ""
}

test_install_from_archive
test_package_from_clone
