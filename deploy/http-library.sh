#!/bin/sh
# Prints the path of the library that `serve` loads as it starts, and which ldd therefore misses.
set -eu

PATH=$PATH:/sbin ldconfig -p | grep -om1 '/.*/libmicrohttpd\.so\.12$'
