// In its usual line mode a terminal silently drops the rest of a line after 4,096 bytes (1,024 on
// macOS), and word lists are longer. So line mode is off while the paste is read.
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>

#include "process/process.h"
#include "terminal/terminal.h"

namespace {

constexpr int shortestCutLine = 1023;

termios presentMode() {
    termios mode{};
    tcgetattr(STDIN_FILENO, &mode);
    return mode;
}

class LineModeOff {
public:
    LineModeOff() { turnOff(); }
    ~LineModeOff() { restore(); }

    const termios usual = presentMode();

private:
    void turnOff() const {
        termios direct = usual;
        direct.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHOCTL);
        direct.c_cc[VMIN] = 1;
        direct.c_cc[VTIME] = 0;
        tcsetattr(STDIN_FILENO, TCSANOW, &direct);
    }

    void restore() const { tcsetattr(STDIN_FILENO, TCSANOW, &usual); }

    // During a pause the shell sets a mode of its own.
    SignalListener listener_{[this](Interruption interruption) {
        if (interruption == Interruption::Resume) turnOff();
        if (interruption == Interruption::End) restore();
    }};
};

// Without line mode, Ctrl-D and Backspace are ours to handle. An early Ctrl-D arrives as a zero.
std::string readUntilEndKey(const termios& keys) {
    std::string text;
    std::array<unsigned char, 4096> block{};
    for (;;) {
        const ssize_t size = read(STDIN_FILENO, block.data(), block.size());
        if (size <= 0) return text;
        for (size_t i = 0; i < static_cast<size_t>(size); ++i) {
            if (block[i] == keys.c_cc[VEOF] || block[i] == 0) return text;
            if (block[i] != keys.c_cc[VERASE]) {
                text += static_cast<char>(block[i]);
            } else if (!text.empty() && text.back() != '\n') {
                text.pop_back();
                eraseLastCharacter();
            }
        }
        checkSizeLimit(text.size(), "the paste");
    }
}

}  // namespace

std::string readStandardInput(const std::string& name) {
    if (isatty(STDIN_FILENO) == 0) return readText(stdin, name);

    const LineModeOff terminal;
    int typedAhead = 0;
    ioctl(STDIN_FILENO, FIONREAD, &typedAhead);
    print("Paste the case, then press Ctrl-D:");
    std::string text = readUntilEndKey(terminal.usual);
    print();
    if (typedAhead >= shortestCutLine) {
        throw InputError(
            "the paste came before the prompt, so the terminal may have cut it short; "
            "paste after the prompt, or save it in a file and give that as FROM=file");
    }
    return text;
}
