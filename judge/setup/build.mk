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
COMPILE = $(CXX) -std=c++17 -pthread $(WARNINGS) $(INCLUDES) $(OPTIMISE) $(CXXFLAGS)
HEADERS := $(filter-out judge/tests/%,$(wildcard judge/*/*.h judge/*/*/*.h)) judge/setup/build.mk

# Runs a compiler command so that $@ appears whole or not at all, even beside another make.
into_target = mkdir -p $(@D) && trap 'rm -f $@.$$$$' EXIT INT TERM && $(1) -o $@.$$$$ && mv -f $@.$$$$ $@

.PHONY: judge compile-commands cases install dist test lint format-check
.SECONDEXPANSION:
.SECONDARY:

# The judge compiles as two units of about equal cost. The standard headers are then read only
# twice, which keeps the first build short. The code that handles every word is optimised, and only
# its unit includes the JSON library.
sources = $(wildcard $(1:%=judge/%/*.cpp))
unit_core := $(call sources,support problem generate mistakes paste formats)
unit_judging := $(call sources,process toolchain run terminal explain commands)
unit_main := judge/main.cpp
unit_generator := $(call sources,generate/shipped)
unit_counted := $(call sources,tests/counted)
unit_algorithm := $(call sources,tests/algorithm)
unit_runner := $(call sources,tests)
unit_suites := $(call sources,tests/commands tests/unit)
objects = $(1:%=$(OUT)/%.o)
$(call objects,core generator): OPTIMISE := -O1
$(OUT)/counted.o: OPTIMISE := -O1 -fsanitize-coverage=trace-pc

$(OUT)/%.o: $$(unit_$$*) $(HEADERS)
	@$(if $(filter-out main,$*),echo 'Compiling $*')
	$(if $(filter core,$*),$(call provide,json))
	$(call into_target,printf '#include "%s"\n' $(unit_$*) | $(COMPILE) -x c++ -c -)

$(OUT)/judge: $(call objects,core judging main)
$(OUT)/generator: $(call objects,core judging generator)
$(OUT)/tests: $(call objects,core judging suites runner)
$(OUT)/all-tests: $(call objects,core judging suites runner algorithm counted)
$(OUT)/judge $(OUT)/generator $(OUT)/tests $(OUT)/all-tests:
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
	mkdir -p build && work=$$(mktemp -d build/.tmp-XXXXXX) && trap 'rm -rf "$$work"' EXIT && \
	mkdir "$$work/word-ladder" && \
	cp -R Makefile README.md solution judge cases .ci .clang* .git[ai]* "$$work/word-ladder" && \
	tar -czf "$$work/draft" --exclude word-ladder/cases/added -C "$$work" word-ladder && \
	mv -f "$$work/draft" build/word-ladder.tar.gz
	echo 'Wrote build/word-ladder.tar.gz'

# Only the suite "algorithm" links solution.cpp, so the others run with any solution in that file.
WITH_ALGORITHM := $(findstring *,$(ONLY))$(findstring algorithm,$(ONLY))

test: $(OUT)/$(if $(WITH_ALGORITHM),all-tests,tests) $(OUT)/generator judge
	GENERATOR=$(OUT)/generator $<

$(call objects,runner suites algorithm): judge/tests/workspace.h | $(OUT)/has-json $(OUT)/has-doctest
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
