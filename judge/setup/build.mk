# How the programs are built. The top-level Makefile runs this on all cores.

ifeq ($(origin CXX),default)
CXX := c++
endif
export CXX

# Each compiler and set of flags has a folder of its own, so their objects never mix.
OUT := build/$(shell { echo $(CXX) $(CXXFLAGS) $(LDFLAGS); $(CXX) --version; } 2>&1 | cksum | cut -d' ' -f1)

WARNINGS := -Wall -Wextra -Wconversion
INCLUDES := -Ijudge -iquote . -isystem build/include -idirafter /opt/homebrew/include
COMPILE = $(CXX) -std=c++17 -pthread $(WARNINGS) $(INCLUDES) $(OPTIMISE) $(CXXFLAGS)
HEADERS := $(filter-out judge/tests/%,$(wildcard judge/*/*.h judge/*/*/*.h)) judge/setup/build.mk

# Runs a compiler command so that $@ appears whole or not at all, even beside another make.
into_target = mkdir -p $(@D) && trap 'rm -f $@.$$$$' EXIT INT TERM && $(1) -o $@.$$$$ && mv -f $@.$$$$ $@

.PHONY: judge cases install dist test lint format-check
.SECONDEXPANSION:
.SECONDARY:

# Related folders compile as one unit. The standard headers are then read once for all of them,
# which keeps the first build short. Only the code that handles every word is optimised.
unit_formats := formats paste
unit_puzzles := support problem generate
unit_judging := process toolchain run terminal explain commands
unit_main := .
unit_shipped := generate/shipped
unit_tests := tests
unit_counted := tests/counted
unit_suites := tests/commands tests/unit
objects = $(1:%=$(OUT)/%.o)
$(call objects,formats puzzles shipped): OPTIMISE := -O1
$(OUT)/counted.o: OPTIMISE := -O1 -fsanitize-coverage=trace-pc

$(OUT)/%.o: $$(wildcard $$(addprefix judge/,$$(addsuffix /*.cpp,$$(unit_$$*)))) $(HEADERS)
	$(if $(filter-out main,$*),echo 'Compiling $(unit_$*)')
	$(if $(filter formats,$*),$(call provide,json))
	$(call into_target,printf '#include "%s"\n' $(filter judge/%.cpp,$^) | $(COMPILE) -x c++ -c -)

$(OUT)/judge: $(call objects,formats judging puzzles main)
$(OUT)/generator: $(call objects,puzzles formats shipped)
$(OUT)/tests: $(call objects,formats judging puzzles suites tests counted)
$(OUT)/judge $(OUT)/generator $(OUT)/tests:
	$(call into_target,$(COMPILE) $^ $(LDFLAGS))

judge: $(OUT)/judge
	[ build/judge -ef $< ] || { ln -s $(<:build/%=%) build/judge.$$$$ && mv -f build/judge.$$$$ build/judge; }

cases: $(OUT)/generator
	$<

install: $(OUT)/judge
	sh judge/setup/install.sh install $<

dist:
	mkdir -p build && work=$$(mktemp -d build/.tmp-XXXXXX) && trap 'rm -rf "$$work"' EXIT && \
	mkdir "$$work/word-ladder" && \
	cp -R Makefile README.md solution judge cases .ci .clang* .git[ai]* "$$work/word-ladder" && \
	tar -czf "$$work/draft" --exclude word-ladder/cases/added -C "$$work" word-ladder && \
	mv -f "$$work/draft" build/word-ladder.tar.gz
	echo 'Wrote build/word-ladder.tar.gz'

test: $(OUT)/tests $(OUT)/generator judge
	GENERATOR=$(OUT)/generator $<

$(call objects,tests suites): judge/tests/workspace.h | $(OUT)/has-json $(OUT)/has-doctest
$(OUT)/counted.o: solution/solution.cpp

# Lint takes each file on its own, so none can lean on its neighbours in a unit.

CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy
SOURCES = $(shell find judge solution -name '*.cpp')

lint: format-check $$(patsubst %,tidy/%,$$(SOURCES))

format-check:
	$(CLANG_FORMAT) --dry-run -Werror $(SOURCES) $(shell find judge -name '*.h')

# The tests' solutions are bare classes, as on LeetCode.
tidy/judge/tests/wrong/% tidy/judge/tests/attempts/%: PRELUDE := -include judge/driver/prelude.h

tidy/%: | $(OUT)/has-json $(OUT)/has-doctest
	$(COMPILE) $(PRELUDE) -fsyntax-only $*
	report=$$($(CLANG_TIDY) --quiet $* -- -std=c++17 $(WARNINGS) $(INCLUDES) $(PRELUDE) 2>&1) || \
		{ printf '%s\n' "$$report"; exit 1; }

# The libraries. An installed copy is used where there is one that is new enough.

GITHUB := https://raw.githubusercontent.com
json := nlohmann/json.hpp nlohmann-json3-dev nlohmann-json \
	'NLOHMANN_JSON_VERSION_MAJOR * 10000 + NLOHMANN_JSON_VERSION_MINOR * 100 + NLOHMANN_JSON_VERSION_PATCH >= 30901' \
	$(GITHUB)/nlohmann/json/v3.11.3/single_include/nlohmann/json.hpp \
	9bea4c8066ef4a1c206b2be5a36302f8926f7fdc6087af5d20b417d0cf103ea6
doctest := doctest/doctest.h doctest-dev doctest 'DOCTEST_VERSION >= 20409' \
	$(GITHUB)/doctest/doctest/v2.4.12/doctest/doctest.h \
	94029a7d32da24a56249658147dbd2b33ff0b9ed665295cbbaf19aafff5b0ced

provide = $(CXX) --version >/dev/null && \
	sh judge/setup/get-header.sh build/include $($(1)) $(COMPILE)

$(OUT)/has-%:
	$(call provide,$*)
	mkdir -p $(@D) && touch $@
