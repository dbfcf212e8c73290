#include <algorithm>

#include "toolchain/preprocessed.h"
#include "toolchain/toolchain.h"

namespace {

std::string lineDirective(std::string_view file) {
    std::string directive = "#line 1 \"";
    for (const char byte : file) {
        if (byte == '"' || byte == '\\' || byte == '\n') directive += '\\';
        directive += byte == '\n' ? 'n' : byte;
    }
    return directive + "\"\n";
}

// The solution keeps its own file name and line numbers. After a class that lacks its semicolon,
// an empty namespace makes the compiler say just that.
std::string unitFor(const Source& solution) {
    return lineDirective(solution.path) + solution.text + "\n\n" + lineDirective(judgesCall) +
           "namespace {} const LadderJudgeEntry ladderJudgeEntry = ladderJudgeCall<Solution>;\n";
}

std::string withoutBlanks(const std::string& line) { return join(splitWords(line), ""); }

// A header that appears later could change what such a file means, so it is never cached.
bool mayLookForLocalHeader(const std::string& text) {
    const auto includesOne = [](const std::string& line) {
        const std::string squeezed = withoutBlanks(line);
        return contains(squeezed, "#include") && !contains(squeezed, "#include<");
    };
    return contains(text, "__has_include") || countIf(splitLines(text), includesOne) > 0;
}

// Whether the file means the same if only a few standard headers are included ahead of it, in place
// of all. It may not if it has an #if, which can test any header's macro. Nor if it has an #include
// after a macro or a pragma, which would then apply to that header.
bool meansTheSameWithFewHeaders(const std::string& text) {
    bool hasOtherDirective = false;
    for (const std::string& line : splitLines(text)) {
        const std::string squeezed = withoutBlanks(line);
        if (containsAny(squeezed, {"#if", "#elif"})) return false;
        if (!contains(squeezed, "#include")) {
            hasOtherDirective |= containsAny(squeezed, {"#", "_Pragma"});
        } else if (hasOtherDirective) {
            return false;
        }
    }
    return !mayLookForLocalHeader(text);
}

// macOS scans a new program as it first starts, which must not count as the solution's time. With
// no request, the program ends at once. A crash in its own code is left to the passes.
void startOnce(const fs::path& program) {
    constexpr ProcessQuota forScanning{15'000, 1024, 65536};
    const Launch launch{{program}, sanitizerSettings("symbolize=0"), program.parent_path()};
    const std::string errors = Process(launch).finish(forScanning).errors;
    if (startsWith(errors, "dyld") && hasTooLargeGlobals(errors)) throw CompileError(errors);
}

enum class Headers { All, Common };

// One kind of build of one solution.
class Builder {
public:
    Builder(const Compiler& compiler, const Source& solution, Build build, Headers headers,
            Precompile precompile, const std::function<void()>& announce)
        : compiler_(compiler),
          solution_(solution),
          build_(build),
          headers_(headers),
          announce_(announce),
          precompile_(precompile),
          isReusable_(!compiler.hasOwnIncludePath() && !mayLookForLocalHeader(solution.text)) {}

    Program build() {
        const bool isFirst = isFirstOfItsKind();
        precompiles_ = !isForDebugger(build_) && (precompile_ == Precompile::AtOnce || !isFirst);
        if (precompiles_ && isFirst) announce_();
        compileDriver();
        const bool needsPreprocessing =
            !isReusable_ || contains(splitTokens(solution_.text), std::string_view("main"));
        const Preprocessed code = needsPreprocessing ? preprocess() : Preprocessed();
        const std::optional<std::string> withoutMain = code.withoutMain();
        const CompiledFile executable =
            withoutMain ? linkEither(*withoutMain, code) : link(unitFor(solution_), code);
        rejectInitialisedArrays(executable.messages);
        if (compiler_.isForMac() && build_ != Build::Debug) startOnce(executable.file);
        return {executable, build_, solution_, {code.localHeaders(), withoutMain.has_value()}};
    }

private:
    Recipe driverRecipe() const {
        // The standard headers compile quicker as C++17.
        const Arguments arguments{"-std=c++17", "-c", driverFile("driver.cpp")};
        return {compiler_.compileFlags(build_) + arguments, "", "driver.o"};
    }

    // Each kind of build compiles the driver once, whatever the solution, and leaves it in the
    // cache.
    bool isFirstOfItsKind() const { return !compiler_.cache().has(driverRecipe()); }

    void compileDriver() {
        try {
            driver_ = compiler_.cache().compile(driverRecipe());
        } catch (const CompileError& error) {
            throw MachineError(std::string("the judge's own driver does not compile:\n") +
                               error.what());
        }
    }

    // Empty if the preprocessor fails; the compile that follows then says why.
    Preprocessed preprocess() {
        const std::string start = "ladderJudgeSolutionStarts\n";
        try {
            const CompiledFile output =
                compile({"-E", "-fpch-preprocess"}, start + unitFor(solution_), "unit.ii");
            const std::string text = readBytes(output.file);
            return Preprocessed(text.substr(text.find(start) + start.size()));
        } catch (const CompileError&) {
            return Preprocessed();
        }
    }

    // A main() may be slow to compile, or not compile at all, so it is left out. If that fails, the
    // whole file is tried, so that leaving main() out can never be the cause of an error.
    CompiledFile linkEither(const std::string& withoutMain, const Preprocessed& code) {
        try {
            return link(withoutMain, code);
        } catch (const CompileError& outsideMain) {
            try {
                return link(unitFor(solution_), code);
            } catch (const CompileError&) {
                throw outsideMain;
            }
        }
    }

    // LeetCode defines ListNode and TreeNode. So do we, unless one of the user's headers does.
    CompiledFile link(const std::string& unit, const Preprocessed& code) {
        std::string nodeTypes;
        if (!code.headerDefines("ListNode")) nodeTypes += "#include <ladder/list_node.h>\n";
        if (!code.headerDefines("TreeNode")) nodeTypes += "#include <ladder/tree_node.h>\n";
        return compile(compiler_.linkFlags(build_) + Arguments{driver_.file}, nodeTypes + unit,
                       "program");
    }

    // LeetCode's clang rejects them. g++ has no flag for that, only a warning for every such array.
    void rejectInitialisedArrays(const std::string& warnings) {
        const std::vector<VariableArray> arrays = findVariableArrays(warnings, solution_);
        if (arrays.empty()) return;
        const Preprocessed code = preprocess();
        for (const VariableArray& array : arrays) {
            if (!code.initialises(array.name, array.line)) continue;
            throw CompileError(array.place + ": error: variable-sized array '" + array.name +
                               "' may not be initialized\n");
        }
    }

    CompiledFile compile(const Arguments& arguments, const std::string& unit,
                         const std::string& name) {
        const Arguments ownFolder{"-iquote", fs::absolute(solution_.path).parent_path()};
        const Recipe recipe{flags() + ownFolder + arguments, unit, name, isReusable_};
        const bool isCached = compiler_.cache().has(recipe);
        return compiler_.cache().compile(
            recipe, {"-include", isCached ? driverFile("prelude.h") : prelude()});
    }

    // The compiler takes X.gch in place of X. One that cannot precompile reads the headers anew.
    fs::path prelude() {
        if (precompiles_ && !precompiled_) precompiled_ = precompile();
        if (!precompiled_) return driverFile("prelude.h");
        return fs::path(precompiled_->file).replace_extension();
    }

    std::optional<CompiledFile> precompile() const {
        Arguments arguments{"-c", "-x", "c++-header", driverFile("prelude.h")};
        if (compiler_.isClang()) arguments = arguments + Arguments{"-Xclang", "-fno-pch-timestamp"};
        const Recipe recipe{flags() + arguments, "", "prelude.h.gch"};
        if (!compiler_.cache().has(recipe)) announce_();
        try {
            return compiler_.cache().compile(recipe);
        } catch (const CompileError&) {
            return std::nullopt;
        }
    }

    Arguments flags() const {
        const Arguments common{"-isystem", driverFile("common")};
        return compiler_.compileFlags(build_) +
               (headers_ == Headers::Common ? common : Arguments());
    }

    fs::path driverFile(const char* name) const { return compiler_.driverFolder() / name; }

    const Compiler& compiler_;
    const Source& solution_;
    Build build_;
    Headers headers_;
    const std::function<void()>& announce_;
    Precompile precompile_;
    bool isReusable_;
    bool precompiles_ = false;
    CompiledFile driver_;
    std::optional<CompiledFile> precompiled_;
};

}  // namespace

Toolchain::Toolchain(Compiler compiler, Precompile precompile, std::function<void()> announce)
    : compiler_(std::move(compiler)), precompile_(precompile), announce_(std::move(announce)) {}

Program Toolchain::build(const Source& solution, Build build) const {
    return Builder(compiler_, solution, build, Headers::All, precompile_, announce_).build();
}

Programs Toolchain::buildBoth(const Source& solution, Build secondPass) const {
    if (secondPass == Build::Plain) {
        const Program plain = build(solution, Build::Plain);
        return {plain, plain};
    }
    Program plain;
    std::optional<Program> second;
    const Headers headers =
        meansTheSameWithFewHeaders(solution.text) ? Headers::Common : Headers::All;
    const auto tryToBuild = [&]() -> std::optional<Program> {
        try {
            return Builder(compiler_, solution, secondPass, headers, precompile_, announce_)
                .build();
        } catch (const CompileError&) {
            return std::nullopt;
        }
    };
    inParallel(2, [&](size_t index) {
        if (index == 0) plain = build(solution, Build::Plain);
        if (index == 1) second = tryToBuild();
    });
    return {plain, second ? *second : build(solution, secondPass)};
}
