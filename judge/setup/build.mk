# How the programs are built. The top-level Makefile runs this on all cores.

# Each compiler and set of flags has a folder of its own, so their objects never mix.
OUT := build/$(shell { echo $(CXX) $(CXXFLAGS) $(LDFLAGS); $(CXX) --version; } 2>&1 | cksum | cut -d' ' -f1)

WARNINGS := -Wall -Wextra -Wconversion
INCLUDES := -Ijudge -iquote . -idirafter build/include -idirafter /opt/homebrew/include
COMPILE = $(CXX) -std=c++17 -O1 -pthread $(WARNINGS) $(INCLUDES) $(CXXFLAGS)
HEADERS := $(wildcard judge/*/*.h) judge/setup/build.mk

# Runs a compiler command so that $@ appears whole or not at all, even beside another make.
into_target = mkdir -p $(@D) && trap 'rm -f $@.$$$$' EXIT INT TERM && $(1) -o $@.$$$$ && mv -f $@.$$$$ $@

# Related files compile as one unit. The standard headers are then read once for all of them,
# which keeps the first build short.
as_one_unit = printf '\#include "%s"\n' $(filter judge/%.cpp,$^) | $(COMPILE) $(1) -x c++ -c -

.PHONY: judge cases test lint format-check
.SECONDEXPANSION:
.SECONDARY:

judge: $(OUT)/judge
	[ build/judge -ef $< ] || { ln -s $(<:build/%=%) build/judge.$$$$ && mv -f build/judge.$$$$ build/judge; }

$(OUT)/judge: $(patsubst %,$(OUT)/units/%.o,cases runner commands problem support)
	$(call into_target,$(COMPILE) $^ $(LDFLAGS))

$(OUT)/units/%.o: $$(wildcard judge/$$*/*.cpp) $(HEADERS)
	$(if $(filter support,$*),echo 'Building the judge')
	$(call into_target,$(call as_one_unit))

cases: $(OUT)/generator
	$<

$(OUT)/generator: $(patsubst %,$(OUT)/units/%.o,generator cases problem support)
	$(call into_target,$(COMPILE) $^ $(LDFLAGS))

# The tests, and the code that they call directly, run under sanitizers.

TEST_FLAGS := -O0 -fsanitize=address,undefined -fno-sanitize-recover=all
TEST_UNITS := tests/unit tests/commands tests cases runner problem support

test: $(OUT)/tests $(OUT)/generator judge
	GENERATOR=$(OUT)/generator $< $(if $(ONLY),--test-suite="$$ONLY")

$(OUT)/tests: $(TEST_UNITS:%=$(OUT)/tested/%.o)
	$(call into_target,$(COMPILE) $(TEST_FLAGS) $^ $(LDFLAGS))

$(OUT)/tested/%.o: $$(wildcard judge/$$*/*.cpp) $(HEADERS) | $(OUT)/has-json $(OUT)/has-doctest
	$(call into_target,$(call as_one_unit,$(TEST_FLAGS)))

$(OUT)/tested/tests/unit.o: solution/solution.cpp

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

# The libraries. An installed copy is used where there is one.

$(OUT)/units/cases.o: | $(OUT)/has-json

GITHUB := https://raw.githubusercontent.com
json := nlohmann/json.hpp nlohmann-json3-dev nlohmann-json \
	$(GITHUB)/nlohmann/json/v3.11.3/single_include/nlohmann/json.hpp \
	9bea4c8066ef4a1c206b2be5a36302f8926f7fdc6087af5d20b417d0cf103ea6
doctest := doctest/doctest.h doctest-dev doctest \
	$(GITHUB)/doctest/doctest/v2.4.12/doctest/doctest.h \
	94029a7d32da24a56249658147dbd2b33ff0b9ed665295cbbaf19aafff5b0ced

$(OUT)/has-%:
	$(CXX) --version >/dev/null
	$(COMPILE) -E -x c++ -include $(firstword $($*)) /dev/null >/dev/null 2>&1 || \
		sh judge/setup/get-header.sh build/include $($*)
	mkdir -p $(@D) && touch $@
