# shellcheck shell=bash
# `./dev dist` and `./dev systems-check`: builds for each system, all with the components of one binary for this machine.

SYSTEMS=(linux-x64 linux-arm64 macos-arm64 macos-x64 windows-x64)
WORLDS=(toolset policy edge command act client recording)
TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

# Zig links against a glibc older than any that Chrome runs on. A static musl would not use the machine's own
# way of resolving names, which companies change, and its allocator is slow with threads.
OLDEST_GLIBC=2.17
# Zig would choose a much newer one.
OLDEST_MACOS=13.0

rust_target() {
  case $1 in
    linux-x64) echo x86_64-unknown-linux-gnu ;;
    linux-arm64) echo aarch64-unknown-linux-gnu ;;
    macos-arm64) echo aarch64-apple-darwin ;;
    macos-x64) echo x86_64-apple-darwin ;;
    windows-x64) echo x86_64-pc-windows-gnu ;;
    *) die "Name any of ${SYSTEMS[*]}, or none for all." ;;
  esac
}

this_system() {
  node -p 'process.platform.replace("darwin", "macos") + "-" + process.arch'
}

# built PROFILE SYSTEM prints where the binary is.
built() {
  local ending=
  [[ $2 != windows-* ]] || ending=.exe
  echo "$TARGET_DIR/$(rust_target "$2")/$1/tabwarden$ending"
}

need_to_build() {
  local system tools=(rust npm rust_targets)
  RUST_TARGETS=()
  for system; do RUST_TARGETS+=("$(rust_target "$system")"); done
  [[ $* != *windows* ]] || tools+=(mingw)
  [[ $* != *linux* && $* != *macos* ]] || tools+=(zig)
  need "${tools[@]}"
}

# build_systems PROFILE SYSTEM... leaves the binary whose components they hold in TABWARDEN_BIN.
build_systems() {
  local profile=$1 components=$TARGET_DIR/dist-components system world command
  local flags=(--locked --profile "${profile/debug/dev}")
  shift
  [[ -n ${TABWARDEN_BIN:-} ]] || cargo build --workspace "${flags[@]}"
  export TABWARDEN_BIN=${TABWARDEN_BIN:-$TARGET_DIR/$profile/tabwarden}
  mkdir -p "$components"
  for world in "${WORLDS[@]}"; do
    # A file that is written again makes cargo build again.
    "$TABWARDEN_BIN" component --world "$world" --out "$components.wasm"
    cmp -s "$components.wasm" "$components/$world.wasm" || cp "$components.wasm" "$components/$world.wasm"
  done
  rm "$components.wasm"
  for system; do
    case $system in
      linux-*) command=(cargo zigbuild --target "$(rust_target "$system").$OLDEST_GLIBC") ;;
      macos-*) command=(env "MACOSX_DEPLOYMENT_TARGET=$OLDEST_MACOS" cargo zigbuild --target "$(rust_target "$system")") ;;
      windows-*) command=(cargo build --target "$(rust_target "$system")") ;;
    esac
    say "Building for $system"
    TABWARDEN_COMPONENTS=$components "${command[@]}" -p tabwarden "${flags[@]}"
  done
}

# pack FOLDER SYSTEM=BINARY...
pack() {
  need npm packers
  rm -rf host/js/generated host/python/tabwarden/generated
  node host/generate.js "$TABWARDEN_BIN"
  node .ci/dist-pack.js "$@"
}

dist() {
  local profile=release system binaries=()
  [[ ${1:-} != --debug ]] || { profile=debug && shift; }
  (($#)) || set -- "${SYSTEMS[@]}"
  need_to_build "$@"
  need packers
  build_systems "$profile" "$@"
  for system; do binaries+=("$system=$(built "$profile" "$system")"); done
  node .ci/dist.js "$TABWARDEN_BIN" "$TARGET_DIR/dist"
  pack "$TARGET_DIR/dist" "${binaries[@]}"
  say "Packed $* in $TARGET_DIR/dist"
}

systems_check() {
  local system failed=()
  [[ $(uname -sm) == 'Linux x86_64' ]] || die "Run this on x86-64 Linux, where Wine and qemu stand in for the other systems."
  (($#)) || set -- "${SYSTEMS[@]}"
  need_to_build "$@"
  need chromium llvm
  [[ $* != *windows* ]] || need wine
  [[ $* != *linux-arm64* ]] || need qemu
  build_systems debug "$@"
  for system; do
    TABWARDEN_SYSTEM=$system TABWARDEN_BUILT=$(built debug "$system") \
      node --test --test-timeout=3600000 --test-reporter=spec "tests/systems/${system%-*}.js" || failed+=("$system")
  done
  ((${#failed[@]} == 0)) || die "Failed: ${failed[*]}"
}
