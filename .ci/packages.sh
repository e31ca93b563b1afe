# shellcheck shell=bash
# The parts of `./dev release-check` that prove the packages. Their components come from the optimised
# binary, or from TABWARDEN_BIN.

CRATES=(tabwarden-primitives tabwarden-secrets tabwarden-audit tabwarden-policy tabwarden-receipts tabwarden-common tabwarden-cdp tabwarden-components tabwarden-fixtures tabwarden-runtime tabwarden)

component_source() {
  [[ -n ${TABWARDEN_BIN:-} ]] && return
  ./dev build
  export TABWARDEN_BIN=${CARGO_TARGET_DIR:-$PWD/target}/release/tabwarden
}

# Leaves this system's archive and packages in the folder PACKED. A TABWARDEN_BIN is packed as it is, and so
# apart from what may be published.
READY_BINARY=${TABWARDEN_BIN:-}
PACKED=
packed() {
  [[ -z $PACKED ]] || return 0
  need npm
  if [[ -n $READY_BINARY ]]; then
    PACKED=$RELEASE_WORK/dist
    pack "$PACKED" "$(this_system)=$READY_BINARY"
  else
    PACKED=$TARGET_DIR/dist
    dist "$(this_system)"
  fi
}

check_sizes() {
  local limit world bytes
  component_source
  for limit in edge=2000000 policy=700000; do
    world=${limit%=*}
    "$TABWARDEN_BIN" component --world "$world" --out "$RELEASE_WORK/$world.wasm"
    bytes=$(gzip -9 <"$RELEASE_WORK/$world.wasm" | wc -c)
    say "$world is $bytes bytes gzipped"
    ((bytes <= ${limit#*=})) || die "The $world component may have ${limit#*=} bytes gzipped."
  done
}

check_packages() {
  need npm node_jspi python packers
  packed
  TABWARDEN_DIST=$PACKED node --test --test-reporter=spec tests/edge/installed.js
}

# Leaves the packaged crates unpacked in $RELEASE_WORK/crates, where they stand in for the registry's.
unpack_crates() {
  local crate world version folder=$RELEASE_WORK/crates
  version=$("$TABWARDEN_BIN" --version | cut -d' ' -f2)
  need zstd
  mkdir -p host/components/prebuilt "$folder/.cargo"
  for world in "${WORLDS[@]}"; do
    "$TABWARDEN_BIN" component --world "$world" --out "$folder/$world.wasm"
  done
  # They hold the toolset four times over, which only a long window sees. A crate may have 10 MB.
  (cd "$folder" && tar -cf - ./*.wasm && rm ./*.wasm) | zstd -q -f -9 --long=25 -o host/components/prebuilt/components.tar.zst
  # The prebuilt components and these copies of the WIT are not in git, which cargo calls dirty. Installing takes the place of its verification.
  for crate in guest/primitives host/runtime; do rm -rf "$crate/wit" && cp -R wit "$crate/wit"; done
  cargo package --locked --allow-dirty --no-verify "${CRATES[@]/#/--package=}"
  rm -rf guest/primitives/wit host/runtime/wit
  echo '[patch.crates-io]' >"$folder/.cargo/config.toml"
  for crate in "${CRATES[@]}"; do
    mkdir "$folder/$crate"
    tar -xzf "${CARGO_TARGET_DIR:-$PWD/target}/package/$crate-$version.crate" -C "$folder/$crate" --strip-components=1
    [[ $crate == tabwarden ]] || echo "$crate.path = '$folder/$crate'" >>"$folder/.cargo/config.toml"
  done
  # Points the packaged lock file at the stand-ins, and keeps every other version.
  (cd "$folder/tabwarden" && cargo update --workspace)
}

check_crates() {
  local target=${CARGO_TARGET_DIR:-$PWD/target} folder=$RELEASE_WORK/crates
  component_source
  unpack_crates
  cargo install --locked --path "$folder/tabwarden" --root "$RELEASE_WORK/from-crates" --target-dir "$target"
  prove "$RELEASE_WORK/from-crates/bin/tabwarden"
}
