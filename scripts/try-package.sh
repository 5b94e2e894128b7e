#!/usr/bin/env bash
# Installs the packed tarball with the node and npm on the PATH, then plays a round and analyses.
set -euo pipefail
cd "$(dirname "$0")/.."

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
export MASTERMIND_HOME="$project/home"

npm pack --silent --ignore-scripts --pack-destination "$project" >/dev/null
cd "$project"
npm install --silent --no-audit --no-fund --prefix . ./mastermind-*.tgz
echo 'implementations: { randomGenerator: not-so-random }' >known.yaml

printf 'RRGG\nRGBY\nn\n' | node_modules/.bin/mastermind --config known.yaml >played 2>warnings
node_modules/.bin/mastermind analyse --json >analysed 2>>warnings
node_modules/.bin/mastermind analyse --json --pegs 3 \
  --config node_modules/mastermind/examples/codebreaker.yaml >measured 2>>warnings

grep 'You win! Guess 2' played
grep -Eo '"total": ?5801' analysed
grep -Eo '"secrets": ?216' measured
# A run of over a second shows its progress there too, which is no warning.
sed -E '/^(\[[=-]+\] [0-9]+% after .*)?$/d' warnings | diff /dev/null -
echo "The package works on Node $(node --version)."
