# shellcheck shell=bash
# `./dev release-check [archive|install|sizes|packages|crates|api]`: proves each way of getting Tabwarden outside the
# checkout, the binaries as a user who is not root. `install` builds the last commit, not the working tree.

source .ci/api.sh
source .ci/dist.sh
source .ci/packages.sh

release_check() {
  local way ways=("$@")
  (($#)) || ways=(archive install sizes packages crates api)
  RELEASE_WORK=$(mktemp -d /tmp/tabwarden-release.XXXXXX)
  trap 'rm -rf "$RELEASE_WORK"' EXIT
  chmod 755 "$RELEASE_WORK"
  for way in "${ways[@]}"; do
    [[ $(type -t "check_$way") == function ]] || die "Name any of archive, install, sizes, packages, crates and api."
    "check_$way"
  done
  say "Passed: ${ways[*]}"
}

check_archive() {
  packed
  (cd "$PACKED" && shasum -a 256 --check --quiet SHA256SUMS)
  mkdir "$RELEASE_WORK/archive"
  tar -xzf "$PACKED"/tabwarden-*.tar.gz -C "$RELEASE_WORK/archive" --strip-components=1
  prove "$RELEASE_WORK/archive/tabwarden"
}

# The same target folder as `./dev build`, so that the dependencies are compiled once.
check_install() {
  git clone -q --bare . "$RELEASE_WORK/tabwarden.git"
  cargo install --locked --git "file://$RELEASE_WORK/tabwarden.git" --root "$RELEASE_WORK/installed" \
    --target-dir "${CARGO_TARGET_DIR:-$PWD/target}" tabwarden
  prove "$RELEASE_WORK/installed/bin/tabwarden"
}

# Runs `doctor` and `demo` in an empty home, with next to no environment.
prove() {
  local home command as_user=()
  home=$(mktemp -d "$RELEASE_WORK/home.XXXXXX")
  if ((EUID == 0)); then
    chown nobody "$home"
    as_user=(setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups)
  fi
  for command in doctor demo; do
    say "$1 $command"
    (cd "$home" && ${as_user[@]+"${as_user[@]}"} env -i HOME="$home" PATH=/usr/local/bin:/usr/bin:/bin \
      TABWARDEN_CHROME="${TABWARDEN_CHROME:-}" "$1" "$command")
  done
}
