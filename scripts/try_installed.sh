#!/usr/bin/env bash
# Install the project outside the checkout, from a built wheel and from a git URL, and use it there.
set -euo pipefail
uv=$(command -v "${1:-uv}")
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export KAMELEO_CARDS_CONFIG="$scratch/config"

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
        kameleo-cards new --theme look
        kameleo-cards new mine.yaml
        kameleo-cards render mine.yaml --card 1
    )
done
echo "The wheel and the git URL both work."
