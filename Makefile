define HELP
make judge    Judge a solution                  SOLUTION CASES TIME_LIMIT_MS MEMORY_LIMIT_MB
                                                SANITIZE FAIL_FAST REPORT CXX
make add      Save pasted text as a case        FROM NAME CASES
make stress   Find and shrink a failing input   SOLUTION SEED ROUNDS CASES
make bench    Time the solutions side by side   SOLUTION CASES
make cases    Write the generated cases again
make test     Run the project's tests           ONLY (a suite's name)
make lint     Check the format and run clang-tidy
make clean    Remove build/

For example: make judge SOLUTION=my-attempt.cpp
endef
export HELP

VARIABLES := SOLUTION CASES TIME_LIMIT_MS MEMORY_LIMIT_MB SANITIZE FAIL_FAST REPORT \
	FROM NAME SEED ROUNDS

# WSL keeps the computer's name in NAME.
ifeq ($(origin NAME),environment)
NAME :=
endif

# Values travel in the environment exactly as typed: neither make nor the shell expands them.
$(foreach name,$(VARIABLES),$(eval override $(name) := $$(value $(name))))
export $(VARIABLES)
ARGUMENTS := $(foreach name,$(VARIABLES),"$(name)=$$$(name)")

ifeq ($(origin CXX),default)
CXX := c++
else
ARGUMENTS += "CXX=$$CXX"
endif
export CXX CXXFLAGS LDFLAGS

GIVEN := $(foreach name,$(.VARIABLES),$(if $(findstring command,$(origin $(name))),$(name)))
$(foreach name,$(filter-out CXX CXXFLAGS LDFLAGS CLANG_FORMAT CLANG_TIDY ONLY,$(GIVEN)),\
	$(warning $(name) is not one of this project's variables; see make help))

BUILD = MAKEFLAGS= $(MAKE) -s --no-print-directory -j$$(getconf _NPROCESSORS_ONLN) \
	-f judge/setup/build.mk

.PHONY: judge add stress bench cases test lint clean help
.NOTPARALLEL:

judge add stress bench:
	@$(BUILD) judge
	@exec build/judge $@ $(ARGUMENTS)

cases test lint:
	@$(BUILD) $@

clean:
	@rm -rf build

help:
	@echo "$$HELP"
