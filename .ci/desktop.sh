#!/usr/bin/env bash
# Tries a built Tabwarden with this machine's own browser, by the journeys that need nothing of Linux.
# Usage: bash .ci/desktop.sh FOLDER, the one with the binary. On Windows, run it in Git Bash.
set -euo pipefail
binary=$(node -p 'path.resolve(process.argv[1], process.platform === "win32" ? "tabwarden.exe" : "tabwarden").replaceAll(path.sep, "/")' "$1")
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source .ci/setup.sh
need npm

JOURNEYS=(tests/systems/desktop.js tests/{request-queue,gate,destructive,leak,repeat-write,verify,receipts-pages,pages-answers,pages-tables}.test.js)

"$binary" doctor
"$binary" demo
# The journeys that start a browser of their own use the one that Tabwarden found.
chrome=$("$binary" doctor --json | node -p 'JSON.parse(fs.readFileSync(0)).steps.find(({ name }) => name === "connect").detail')
TABWARDEN_BIN=$binary TABWARDEN_CHROME=$chrome node --test --test-concurrency=2 --test-timeout=900000 --test-reporter=spec "${JOURNEYS[@]}"
