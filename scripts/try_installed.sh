#!/usr/bin/env bash
# Install the project outside the checkout, from a built wheel and from a git URL, and use it there.
set -euo pipefail
uv=$(command -v "${1:-uv}")
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export KAMELEO_CARDS_CONFIG="$scratch/config" KAMELEO_CARDS_STATE="$scratch/state"

"$uv" build --quiet --out-dir "$scratch/dist" "$checkout"
for source in "$scratch"/dist/*.whl "git+file://$checkout"; do
    home=$(mktemp -d "$scratch/try.XXXXXX")
    "$uv" venv --quiet "$home/env"
    "$uv" pip install --quiet --python "$home/env" "$source"
    (
        cd "$home"
        PATH="$home/env/bin:$PATH"
        kameleo-cards export | tee said
        grep -q "60 cards on 14 pages" said
        kameleo-cards kit expert --language fr --theme reef
        kameleo-cards publish course --for web --cards C1,C61 -o site
        grep -q "function startApp" site/index.html
        test -s site/service-worker.js
        kameleo-cards new --theme look
        kameleo-cards new mine.yaml
        kameleo-cards render mine.yaml --card 1
        kameleo-cards convert mine.yaml -o mine.xlsx
        kameleo-cards studio mine.xlsx --no-browser >address &
        # It may still write to its state folder as it stops, so wait before that is removed.
        trap 'kill $! 2>/dev/null && wait $! || true' EXIT
        for _ in $(seq 300); do [ -s address ] && break; sleep 0.1; done
        python -c '
import sys, urllib.request
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
assert b"Kameleo" in direct.open(sys.argv[1]).read()
for name in ("main.js", "deck/tab.js", "design/design.css", "try/tab.js", "print/tab.js"):
    assert direct.open(sys.argv[1] + name).read()
assert b"mine.xlsx" in direct.open(sys.argv[1] + "ask/start", b"{}").read()
' "$(cat address)"
    )
done
echo "The wheel and the git URL both work."
