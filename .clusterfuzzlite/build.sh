#!/usr/bin/env bash
exec "$SRC/cilfuzz/ci/oss-fuzz-build"
