# How the programs are built. The top-level Makefile runs this on all cores.

ifeq ($(origin CXX),default)
CXX := c++
endif
export CXX

# Each compiler and set of flags has a folder of its own, so their objects never mix.
FLAG_FILES := $(patsubst @%,%,$(filter @%,$(CXX) $(CXXFLAGS) $(LDFLAGS)))
OUT := build/$(shell { echo $(CXX) $(CXXFLAGS) $(LDFLAGS); cat /dev/null $(FLAG_FILES); $(CXX) --version; } 2>&1 | cksum | cut -d' ' -f1)

WARNINGS := -Wall -Wextra -Wconversion
INCLUDES := -Ijudge -iquote . -isystem build/include -idirafter /opt/homebrew/include
# The headers of macOS 26 use C's spelling, which g++ does not know.
INCLUDES += -D_Static_assert=static_assert
COMPILE = $(CXX) -std=c++17 -pthread $(WARNINGS) $(OPTIMISE) $(CXXFLAGS) $(INCLUDES)
HEADERS := $(filter-out judge/tests/%,$(wildcard judge/*/*.h judge/*/*/*.h)) judge/setup/build.mk

# Runs a compiler command so that $@ appears whole or not at all, even beside another make.
into_target = mkdir -p $(@D) && trap 'rm -f $@.$$$$' EXIT INT TERM && $(1) -o $@.$$$$ && mv -f $@.$$$$ $@

.PHONY: judge compile-commands cases install dist test lint format-check
.SECONDEXPANSION:
.SECONDARY:

# The judge compiles as four units of about equal cost. Each reads the standard headers again, so on
# two cores they are joined into two. The code that handles every word or makes many graphs is
# optimised, and only the readers include the JSON library.
sources = $(wildcard $(1:%=judge/%/*.cpp))
unit_readers := $(call sources,paste formats)
unit_puzzles := $(call sources,support problem generate) judge/mistakes/graph.cpp
unit_commands := $(filter-out $(unit_puzzles),$(call sources,mistakes run commands))
unit_tools := $(call sources,process toolchain terminal explain)
unit_core := $(unit_readers) $(unit_puzzles)
unit_judging := $(unit_commands) $(unit_tools)
unit_main := judge/main.cpp
unit_generator := $(call sources,shipped)
unit_counted := $(call sources,tests/counted)
unit_algorithm := $(call sources,tests/algorithm)
unit_runner := $(call sources,tests)
unit_unit-tests := $(call sources,tests/unit)
unit_command-tests := $(call sources,tests/commands)
unit_slow-tests := $(call sources,tests/slow)
BUILD_CORES ?= $(shell getconf _NPROCESSORS_ONLN)
JUDGE := $(if $(filter 1 2,$(BUILD_CORES)),core judging,readers commands puzzles tools)
TESTS := command-tests unit-tests runner
objects = $(1:%=$(OUT)/%.o)
$(call objects,readers puzzles core generator): OPTIMISE := -O1
$(OUT)/counted.o: OPTIMISE := -O1 -fsanitize-coverage=trace-pc

$(OUT)/%.o: $$(unit_$$*) $(HEADERS)
	@$(if $(filter-out main,$*),echo 'Compiling $*')
	$(if $(filter readers core,$*),$(call provide,json))
	$(call into_target,printf '#include "%s"\n' $(unit_$*) | $(COMPILE) -x c++ -c -)

$(OUT)/judge: $(call objects,$(JUDGE) main)
# The first copy of an inline function is kept, and the generator's are optimised.
$(OUT)/generator: $(call objects,generator $(JUDGE))
$(OUT)/tests: $(call objects,$(JUDGE) $(TESTS))
$(OUT)/more-tests: $(call objects,$(JUDGE) $(TESTS) slow-tests)
$(OUT)/all-tests: $(call objects,$(JUDGE) $(TESTS) slow-tests algorithm counted)
$(OUT)/judge $(OUT)/generator $(OUT)/tests $(OUT)/more-tests $(OUT)/all-tests:
	$(call into_target,$(COMPILE) $^ $(LDFLAGS))

judge: $(OUT)/judge compile-commands
	@[ build/judge -ef $< ] || { ln -s $(<:build/%=%) build/judge.$$$$ && mv -f build/judge.$$$$ build/judge; }

# For clangd, which needs an entry for each file in order to index it.
compile-commands:
	@sh judge/setup/compile-commands.sh build/compile_commands.json $(WARNINGS) $(INCLUDES)

cases: $(OUT)/generator
	$<

install: $(OUT)/judge
	sh judge/setup/install.sh install $<

dist:
	sh judge/setup/install.sh dist

# Only the suite "algorithm" links solution.cpp, so the others run with any solution in that file.
# Only the suite "cases" runs the generator.
wanted = $(findstring *,$(ONLY))$(findstring $(1),$(ONLY))
TEST_PROGRAM := $(if $(call wanted,algorithm),all-tests,$(if $(ONLY),more-tests,tests))

test: $(OUT)/$(TEST_PROGRAM) $(if $(call wanted,cases),$(OUT)/generator) judge
	GENERATOR=$(OUT)/generator $<

$(call objects,$(TESTS) slow-tests algorithm): judge/tests/workspace.h | $(OUT)/has-json $(OUT)/has-doctest
$(OUT)/counted.o: solution/solution.cpp

# Most of clang-tidy's time goes to the standard headers, so it takes each folder as one unit. Each
# file is also read alone, for the few checks that need that, and so that none leans on another.

CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy
SOURCES = $(shell find judge solution -name '*.cpp')
FOLDERS = $(filter judge/%,$(sort $(dir $(SOURCES))))

lint: format-check $$(patsubst %/,tidy-folder/%,$$(FOLDERS)) $$(patsubst %,tidy/%,$$(SOURCES))

format-check:
	$(CLANG_FORMAT) --dry-run -Werror $(SOURCES) $(shell find judge -name '*.h')

tidy = report=$$($(CLANG_TIDY) --quiet '--checks=$(CHECKS)' $(1) -- -std=c++17 $(WARNINGS) $(INCLUDES) $(PRELUDE) 2>&1) || \
	{ printf '%s\n' "$$report"; exit 1; }
tidy/judge/%: CHECKS := -*,clang-diagnostic-*,misc-unused-*
tidy-folder/judge/test%: CHECKS := -clang-analyzer-*

# The tests' solutions are bare classes, as on LeetCode. Each wrong one gets a namespace of its own.
BARE := judge/tests/wrong/% judge/tests/attempt%
$(BARE:%=tidy/%) $(BARE:%=tidy-folder/%): PRELUDE := -isystem judge/driver/common -include memory -include judge/driver/prelude.h
include_line = $(if $(findstring /wrong/,$(1)),namespace $(basename $(notdir $(1))) {\n\0043include "$(1)"\n},\0043include "$(1)")

# The static analyser looks into included files only in a unit that has this name.
tidy-folder/%: | $(OUT)/has-json $(OUT)/has-doctest
	mkdir -p build/lint/$*
	printf '%b\n' $(foreach file,$(wildcard $*/*.cpp),'$(call include_line,$(file))') >build/lint/$*/UnifiedSource.cpp
	$(call tidy,build/lint/$*/UnifiedSource.cpp)

tidy/%: | $(OUT)/has-json $(OUT)/has-doctest
	$(call tidy,$*)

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
