define HELP
make judge    Judge a solution
make add      Save pasted text as a case
make stress   Find and shrink a failing input
make bench    Time the solutions side by side
make cases    Write the generated cases again
make test     Run the project's tests; ONLY names a suite
make lint     Check the format and run clang-tidy
make clean    Remove build/

Variables, as in make judge SOLUTION=my-attempt.cpp:
endef
export HELP

OPTIONS := judge/commands/options.h
VARIABLES := $(filter-out CXX,$(shell sed -n 's/^ *{"\([A-Z_]*\)",.*/\1/p' $(OPTIONS)))
BUILD_VARIABLES := CXX CXXFLAGS LDFLAGS CLANG_FORMAT CLANG_TIDY ONLY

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

# A variable that a parent make hands down is none of our business.
ifeq ($(MAKELEVEL),0)
TYPED := $(foreach name,$(.VARIABLES),$(if $(findstring command,$(origin $(name))),$(name)))
UNKNOWN := $(filter-out $(BUILD_VARIABLES),$(TYPED))
$(if $(UNKNOWN),$(error $(UNKNOWN) is not one of this project's variables; see make help))
endif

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
	@awk -f judge/setup/help.awk $(OPTIONS)
