# Every target sets itself up: uv is used if it is on the PATH, and installed into .tools if not.
PYTHON ?= python3
LOCAL_UV := .tools/bin/uv
ifndef UV
UV := $(or $(shell command -v uv 2>/dev/null),$(LOCAL_UV))
endif
RUN := "$(UV)" run --frozen
SETUP := $(filter $(LOCAL_UV),$(UV))
# Only `lint` and `browser` need Node.
NODE_TOOLS := node_modules/.package-lock.json

.PHONY: deck studio test slow browser lint installed bench print decks pictures references schema

deck: $(SETUP)
	$(RUN) --no-dev kameleo-cards export

studio: $(SETUP)
	$(RUN) --no-dev kameleo-cards studio

test: $(SETUP)
	$(RUN) pytest -m "not slow"

# The docs' commands, the ready-made files, and the tests that must wait.
slow: $(SETUP)
	$(RUN) pytest -m slow

# Needs Chromium or Chrome on the PATH, or named by CHROMIUM, and WebKitWebDriver and Xvfb.
browser: $(SETUP) $(NODE_TOOLS)
	$(RUN) pytest tests/browser

lint: $(SETUP) $(NODE_TOOLS)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy --strict src
	"$(UV)" lock --check
	npm run --silent lint

installed: $(SETUP)
	bash scripts/try_installed.sh "$(UV)"

bench: $(SETUP)
	$(RUN) python -m benchmarks.run --uv "$(UV)" $(ONLY)

print: $(SETUP)
	$(RUN) python -m scripts.make_print

decks: $(SETUP)
	$(RUN) python -m scripts.make_decks $(ONLY)

pictures: $(SETUP)
	$(RUN) python -m scripts.make_pictures
	$(RUN) python -m scripts.make_screenshot

references: $(SETUP)
	$(RUN) python -m scripts.make_references

schema: $(SETUP)
	$(RUN) kameleo-cards schema > docs/catalogue.schema.json
	$(RUN) kameleo-cards schema theme > docs/theme.schema.json

$(NODE_TOOLS): package.json package-lock.json
	@command -v npm >/dev/null || (echo "This needs Node 20 or later, with npm (on Debian, nodejs and npm)."; exit 1)
	npm ci --ignore-scripts

# Some systems ship Python without venv, and some without pip: either one is enough.
$(LOCAL_UV):
	($(PYTHON) -m venv .tools && .tools/bin/python -m pip install --quiet uv) \
		|| (rm -rf .tools && $(PYTHON) -m pip install --quiet --target .tools uv) \
		|| (echo "This Python has neither venv nor pip: install one (on Debian, python3-venv), or uv."; exit 1)
