#!/usr/bin/env bash
# Builds the core, which needs no R, for this machine, for Windows and for Arm, and checks an
# ill-conditioned polynomial, perfect fits and every kernel on each.
# On Debian it needs:
#   apt-get install g++-mingw-w64-x86-64-posix wine wine64 g++-aarch64-linux-gnu qemu-user \
#     libeigen3-dev libboost-dev
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# A cross-compiler must see these two libraries, and none of this machine's other headers.
mkdir "$scratch/include"
ln -s /usr/include/eigen3/Eigen /usr/include/boost "$scratch/include"
export WINEPREFIX="$scratch/wine" WINEDEBUG=-all

# check NAME COMPILER [EMULATOR [FLAG...]]
check() {
  "$2" "${@:4}" -std=c++17 -O2 -DNDEBUG -Wno-psabi -pthread -static -isystem "$scratch/include" -Isrc/core \
    tools/platforms/check.cpp src/core/*.cpp -o "$scratch/$1.exe"
  printf '%s: ' "$1"
  ${3:-} "$scratch/$1.exe"
}

check Native g++
check Arm aarch64-linux-gnu-g++ qemu-aarch64
wineboot 2> /dev/null
check Windows x86_64-w64-mingw32-g++-posix wine
check Windows-AVX2 x86_64-w64-mingw32-g++-posix wine -Wa,-muse-unaligned-vector-move \
  -DPLUMBLINE_UNALIGNED_MOVES
wineserver --wait
