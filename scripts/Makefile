# The build that OpenBench asks for: make EXE=name [EVALFILE=/path/to/network].
# It leaves the program beside this file. TAGS=tune adds the tuning options.

EXE ?= tabiya
TAGS ?=

ifeq ($(OS),Windows_NT)
OUTPUT := $(EXE:.exe=).exe
else
OUTPUT := $(EXE)
endif

# An overlay embeds another network without touching the source tree.
ifdef EVALFILE
OVERLAY := $(OUTPUT).overlay.json
OVERLAY_FLAG := -overlay "$(CURDIR)/$(OVERLAY)"
endif

# OpenBench passes CC=go, which must not be taken for a C compiler.
export CGO_ENABLED := 0

.PHONY: build
build:
ifdef EVALFILE
	printf '{"Replace": {"internal/engine/nnue/builtin.nnue": "%s"}}' "$(subst \,/,$(abspath $(EVALFILE)))" > "$(OVERLAY)"
endif
	go -C .. build -tags "$(TAGS)" $(OVERLAY_FLAG) -o "$(CURDIR)/$(OUTPUT)" .
ifdef EVALFILE
	rm "$(OVERLAY)"
endif
