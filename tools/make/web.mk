# The game in a browser; docs/browser.md explains it.

.PHONY: web web-run web-tests web-bench web-libraries web-folder

WEB = $(BUILD)/web
WEB_BUILD = $(BUILD)/wasm
WEB_LIBRARIES = $(CACHE)/web
WEB_PORT ?= 8000
WEB_CFLAGS ?= -O2
WEB_LDFLAGS ?= -O2

# emcc takes longer to start than most files take to compile, so it only names clang's flags.
WEB_CC = $(shell em-config LLVM_ROOT)/clang-$(shell em-config CLANG_ADD_VERSION) $(shell emcc --cflags)

web: ## Build the game for the browser, as the static folder build/web
	@$(SET_UP) sources web
	@$(MAKE) web-libraries
	@$(MAKE) $(PARALLEL) web-folder BUILD=$(WEB_BUILD) WEB=$(WEB) NEEDS= CC='$(WEB_CC)' \
		CFLAGS='$(WEB_CFLAGS) -msimd128' CPPFLAGS='-isystem "$(WEB_LIBRARIES)/include"' \
		DATA_CFLAGS= SDL_CFLAGS=-DSDL_MAIN_HANDLED=

web-run: web ## Build that, and serve it to this machine alone; WEB_PORT is 8000
	python3 -m http.server --bind 127.0.0.1 --directory $(WEB) $(WEB_PORT)

web-tests: web $(PROGRAM) ## Play that in headless Chromium
	@$(SET_UP) browser
	/usr/bin/python3 -B tests/web/test_page.py $(WEB) $(PROGRAM) $(BUILD)/web-screenshots

web-bench: web $(PROGRAM) $(BUILD)/bench-busiest ## Measure its speed there
	@$(SET_UP) browser
	/usr/bin/python3 -B tests/web/speed.py $(WEB) $(PROGRAM) $(BUILD)/bench-busiest

web-libraries: library-sources
	@tools/setup/web-libraries.sh "$(LIBRARY_SOURCES)" "$(WEB_LIBRARIES)"

web-folder: $(BUILD)/program.js
	/usr/bin/python3 -B tools/web/pack.py $< "$(WEB_LIBRARIES)/licences" $(WEB)

WEB_SETTINGS := ENVIRONMENT=web MODULARIZE EXPORT_ES6 INVOKE_RUN=0 ALLOW_MEMORY_GROWTH \
	INITIAL_MEMORY=64MB TOTAL_STACK=8MB WASM_BIGINT USE_SDL=0 \
	EXPORTED_FUNCTIONS=_main,_malloc,_free,_web_frame,_web_finish,_web_state,_web_language,_web_is_playing,_web_drop \
	EXPORTED_RUNTIME_METHODS=FS,ENV,callMain,ccall \
	'DEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$$autoResumeAudioContext,$$dynCall'

$(BUILD)/program.js: $(CLI) $(PLATFORM) $(LOGIC) src/platform/web/imports.js tools/make/web.mk
	NODE_PATH=/usr/share/nodejs emcc $(WEB_LDFLAGS) -o $@ $(filter %.o,$^) "$(WEB_LIBRARIES)/libraries.a" \
		--js-library src/platform/web/imports.js -Wl,--wrap=SDL_SetWindowFullscreen $(addprefix -s,$(WEB_SETTINGS))
