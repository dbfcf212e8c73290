// Alone in its unit, so that the tests can link everything else.
int runCommandLine(int count, const char* const* arguments);

int main(int count, char** arguments) { return runCommandLine(count, arguments); }
