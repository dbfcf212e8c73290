define OTHER_TARGETS
make install    Install word-ladder under PREFIX and DESTDIR; uninstall undoes it
make dist       Write build/word-ladder.tar.gz
make cases      Write the generated cases again
make test       Run the project's tests; ONLY names a suite
make lint       Check the format and run clang-tidy
make clean      Remove build/
endef

OPTIONS := judge/commands/options.h
VARIABLES := $(filter-out CXX,$(shell sed -n 's/^ *{"\([A-Z_]*\)",.*/\1/p' $(OPTIONS)))
BUILD_VARIABLES := CXX CXXFLAGS LDFLAGS CLANG_FORMAT CLANG_TIDY ONLY PREFIX DESTDIR

# A variable that a parent make hands down is none of our business.
ifeq ($(MAKELEVEL),0)
TYPED := $(foreach name,$(.VARIABLES),$(if $(findstring command,$(origin $(name))),$(name)))
UNKNOWN := $(filter-out $(VARIABLES) $(BUILD_VARIABLES),$(TYPED))
$(if $(UNKNOWN),$(error $(UNKNOWN) is not one of this project's variables; see make help))
endif

# WSL keeps the computer's name in NAME.
ifeq ($(origin NAME),environment)
NAME :=
endif

# Values travel in the environment exactly as typed: neither make nor the shell expands them.
$(foreach name,$(VARIABLES) PREFIX DESTDIR,$(eval override $(name) := $$(value $(name))))
export $(VARIABLES) PREFIX DESTDIR
export TYPED_IN := $(value PWD)
ARGUMENTS := $(foreach name,$(filter $(VARIABLES),$(TYPED)),"$(name)=$$$(name)")

BUILD = MAKEFLAGS= $(MAKE) -s --no-print-directory -j$$(getconf _NPROCESSORS_ONLN) \
	-f judge/setup/build.mk

.PHONY: judge run debug add stress bench cases test lint install uninstall dist clean help
.NOTPARALLEL:

judge run debug add stress bench:
	@$(BUILD) judge
	@exec build/judge --make-typed-in="$$TYPED_IN" $@ $(ARGUMENTS)

cases test lint install dist:
	@$(BUILD) $@

uninstall:
	@sh judge/setup/install.sh uninstall

clean:
	@rm -rf build

export OTHER_TARGETS
help:
	@awk -f judge/setup/help.awk judge/commands/commands.h $(OPTIONS)
