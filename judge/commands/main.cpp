// Exits with 0 when all is well, 1 when the solution is at fault, and 2 when a case file, an
// argument or the judge is.
#include <map>

#include "commands/commands.h"
#include "process/control.h"
#include "show/explain.h"
#include "show/terminal.h"
#include "support/refusal.h"

namespace {

Exit runCommand(const std::vector<std::string>& arguments) {
    const std::map<std::string, Exit (*)(const Options&)> commands{
        {"judge", runJudge}, {"add", runAdd}, {"bench", runBench}, {"stress", runStress}};
    if (arguments.empty() || commands.count(arguments[0]) == 0) {
        throw Refusal("usage: build/judge judge|add|stress|bench [NAME=value ...]; see make help");
    }
    return commands.at(arguments[0])(Options({arguments.begin() + 1, arguments.end()}));
}

}  // namespace

int main(int count, char** arguments) {
    Exit status = Exit::Refused;
    try {
        status = runCommand({arguments + 1, arguments + count});
    } catch (const Interrupted&) {
        say("Interrupted.");
    } catch (const CompileError& error) {
        status = Exit::SolutionAtFault;
        say(Verdict::CE, error.what());
    } catch (const Refusal& refusal) {
        say(Verdict::INVALID, refusal.what());
    } catch (const std::exception& error) {
        say(std::string("The judge failed: ") + error.what());
    }
    dieIfInterrupted();
    return static_cast<int>(status);
}
