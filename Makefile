define HELP
make judge      Judge a solution on all cases, or several in a row each
make run        Run it on the examples or a paste, and show its prints
make debug      Open one case in a debugger, stopped in ladderLength
make add        Save pasted text as a case
make stress     Find a failing input, shrink it and save it
make bench      Time your solutions side by side with ours
make all        Only build the judge
make install    Install word-ladder in PREFIX and DESTDIR; uninstall undoes it
make dist       Write build/word-ladder.tar.gz
make cases      Write the generated cases again
make test       Run the project's tests; ONLY names a suite
make lint       Check the format and run clang-tidy
make clean      Remove build/

Variables, as in make judge SOLUTION=attempt.cpp:
  SOLUTION=FILE       Your file; default ours
  CASES=PATH          Cases to take or, for add and stress, where to save
  FROM=FILE           Pasted text; - is standard input
  TIME_LIMIT_MS=N     CPU time for a case; default 2000
  MEMORY_LIMIT_MB=N   Peak resident memory; default 256
  SANITIZE=0|1        Sanitizers; default on, but off for debug and bench
  FAIL_FAST=0|1       Stop at the first failing case
  SHOW_ALL=0|1        List every failure, fault, message, unused key or time
  REPORT=FILE         Run every case and write JSON; - is standard output
  CXX=COMMAND         Compiler and flags; default c++
  DEBUGGER=COMMAND    The debugger; default gdb or lldb
  NAME=NAME           The new file's name; default the two words
  SEED=N              The same seed gives the same run
  ROUNDS=N            How many inputs to try; default 5000
  V=1                 Show the commands that build the judge
endef

# The judge's variables are those that the help lists as NAME=value.
VARIABLES := $(filter-out CXX V,$(sort $(foreach word,$(HELP),\
	$(if $(findstring =,$(word)),$(firstword $(subst =, ,$(word)))))))
INSTALL_VARIABLES := PREFIX prefix DESTDIR
BUILD_VARIABLES := CXX CXXFLAGS LDFLAGS CLANG_FORMAT CLANG_TIDY ONLY V $(INSTALL_VARIABLES)

# A variable that a parent make hands down is none of our business.
ifeq ($(MAKELEVEL),0)
TYPED := $(foreach name,$(.VARIABLES),$(if $(findstring command,$(origin $(name))),$(name)))
UNKNOWN := $(filter-out $(VARIABLES) $(BUILD_VARIABLES),$(TYPED))
$(if $(UNKNOWN),$(error $(UNKNOWN) is not one of this project's variables; see make help))
endif

# Make would run the targets first, on our solution, and only then fail on a file's name.
COMMANDS := judge run debug add stress bench
TARGETS := $(COMMANDS) all cases test lint install uninstall dist clean help
STRAY := $(filter-out $(TARGETS),$(MAKECMDGOALS))
ifneq ($(STRAY),)
TARGET := $(firstword $(filter $(TARGETS),$(MAKECMDGOALS)) judge)
# A path with a space in it comes as several words.
PATH_TYPED := $(if $(wildcard $(firstword $(STRAY))),$(firstword $(STRAY)),$(STRAY))
NAMES_CASES := $(findstring .json,$(PATH_TYPED))$(filter shipped:% found:% cases/%,$(PATH_TYPED))\
	$(wildcard $(PATH_TYPED)/*.json)
MEANT := $(if $(filter add,$(TARGET))$(filter %.txt,$(PATH_TYPED)),FROM,$(if $(strip $(NAMES_CASES)),CASES,SOLUTION))
QUOTE := $(if $(word 2,$(PATH_TYPED)),')
ADVICE := . If it is a path, type "make $(TARGET) $(MEANT)=$(QUOTE)$(PATH_TYPED)$(QUOTE)"
ADVICE := $(ADVICE)$(if $(filter run debug,$(TARGET)),$(if $(findstring .,$(STRAY)),,. FROM=- lets you type a case))
$(error $(STRAY) is not a target (see make help)$(if $(filter $(COMMANDS),$(TARGET)),$(ADVICE)))
endif

# WSL keeps the computer's name in NAME.
ifeq ($(origin NAME),environment)
NAME :=
endif

# GNU's name for PREFIX. It counts only when it is typed, since it is a common name in scripts.
ifneq ($(origin prefix),command line)
prefix :=
endif

# Values travel in the environment exactly as typed: neither make nor the shell expands them.
$(foreach name,$(VARIABLES) $(INSTALL_VARIABLES),$(eval override $(name) := $$(value $(name))))
export $(VARIABLES) $(INSTALL_VARIABLES)
export TYPED_IN := $(value PWD)
ARGUMENTS := $(foreach name,$(filter $(VARIABLES),$(TYPED)),"$(name)=$$$(name)")

BUILD = MAKEFLAGS= $(MAKE) $(if $(filter 1,$(V)),,-s) --no-print-directory \
	-j$$(getconf _NPROCESSORS_ONLN) -f judge/setup/build.mk

.PHONY: $(TARGETS)
.NOTPARALLEL:

# Standard output may be for a report alone.
$(COMMANDS):
	@$(BUILD) judge >&2
	@exec build/judge --make-typed-in="$$TYPED_IN" $@ $(ARGUMENTS)

all:
	@$(BUILD) judge

cases test lint install dist:
	@$(BUILD) $@

uninstall:
	@sh judge/setup/install.sh uninstall

# Through make -f, the current folder may be another project's.
clean:
	@test -f judge/setup/build.mk && rm -rf build

help: export HELP := $(HELP)
help:
	@printf '%s\n' "$$HELP"
