# shellcheck shell=bash
# `./dev release-check api`: holds the public Rust API to that of each release.

PUBLIC_CRATES=(tabwarden-runtime tabwarden-components)
# They re-export types of these.
INNER_CRATES=(tabwarden-audit tabwarden-common tabwarden-primitives tabwarden-receipts)

# The commit that last froze a release. The samples of 0.1.0 were added to after it.
release_commit() {
  if [[ $1 == 0.1.0 ]]; then echo 7cf52d0; else git log -1 --format=%h -- "tests/released/$1"; fi
}

# Writes rustdoc's description of the public crates in the workspace $1 to the folder $2.
describe_api() {
  local target=$CACHE/api-target crate crates=("${PUBLIC_CRATES[@]}") inner=()
  for crate in "${INNER_CRATES[@]}"; do
    if grep -qx "name = \"$crate\"" "$1/Cargo.lock"; then crates+=("$crate") inner+=("$target/doc/${crate//-/_}.json"); fi
  done
  # Cargo judges a workspace's own crates by modification time, which says nothing across commits.
  [[ ! -d $target ]] || find "$target" -name 'tabwarden*' -prune -exec rm -rf {} +
  (cd "$1" && TABWARDEN_COMPONENTS=$RELEASE_WORK/empty RUSTC_BOOTSTRAP=1 \
    RUSTDOCFLAGS='-Zunstable-options --output-format=json --document-private-items --document-hidden-items --cap-lints=allow' \
    cargo doc --quiet --locked --no-deps --lib --target-dir "$target" "${crates[@]/#/--package=}")
  mkdir -p "$2"
  for crate in "${PUBLIC_CRATES[@]}"; do
    node .ci/api-inline.js "$target/doc/${crate//-/_}.json" "${inner[@]}" >"$2/$crate.json"
  done
}

check_api() {
  local world release version crate
  need npm semver_checks
  # What the components hold is no part of the Rust API, so they are not built.
  mkdir "$RELEASE_WORK/empty"
  for world in "${WORLDS[@]}"; do : >"$RELEASE_WORK/empty/$world.wasm"; done
  describe_api . "$RELEASE_WORK/api"
  for release in wit/released/*; do
    version=${release##*/}
    mkdir "$RELEASE_WORK/$version"
    git archive "$(release_commit "$version")" | tar -x -C "$RELEASE_WORK/$version"
    describe_api "$RELEASE_WORK/$version" "$RELEASE_WORK/api-$version"
    for crate in "${PUBLIC_CRATES[@]}"; do
      say "$crate against $version"
      # Semantic versioning would let a new 0.x break anything.
      cargo semver-checks --release-type minor \
        --baseline-rustdoc "$RELEASE_WORK/api-$version/$crate.json" --current-rustdoc "$RELEASE_WORK/api/$crate.json"
    done
  done
}
