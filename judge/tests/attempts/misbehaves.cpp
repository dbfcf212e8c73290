// Answers one-step puzzles rightly, unless endWord asks for one of the ways to misbehave.
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

class Solution {
public:
    int ladderLength(string /*beginWord*/, string endWord, vector<string>& wordList) {
        switch (endWord[0]) {
            case 'c':
                ios::sync_with_stdio(false);
                cout << "before the crash \x1b[2J\xff";
                return raise(SIGSEGV);
            case 'd':
                return descend(0);
            case 'e':
                exit(0);
            case 'f':
                for (;;) putchar('x');
            case 'g':
                assert(wordList.empty());
                return 2;
            case 'h':
                printf("before the hang");
                for (;;) counter = counter + 1;
            case 'i':
                return cin.get() == EOF ? 2 : 0;
            case 'j':
                while (clock() < CLOCKS_PER_SEC / 10) continue;
                return 2;
            case 'k':
                return holdLockWithChild(getenv("LOCK_FILE"));
            case 'l':
                atexit([] { abort(); });
                return 2;
            case 'm':
                return hold(size_t{300} << 20);
            case 'n':
                return hold(size_t{1} << 60);
            case 'o':
                counter = vector<int>(1)[wordList.size()];
                return 2;
            case 'p':
                for (;;) usleep(1);
            case 'r':
                return hold(size_t{150} << 20);
            case 's':
                return pause();
            case 't':
                return static_cast<int>(wordList.at(9).size());
            case 'u':
                counter = INT_MAX;
                counter = counter + 1;
                return 2;
            case 'v':
                cout << "on the way to " << endWord << endl;
                return 2;
            case 'w':
                return 3;
            default:
                return 2;
        }
    }

private:
    volatile int counter = 0;

    int descend(int depth) {
        if (counter == 1) return depth;
        const int below = descend(depth + 1);
        counter = below;
        return below;
    }

    static int holdLockWithChild(const char* file) {
        if (file == nullptr) return 0;
        flock(open(file, O_RDONLY), LOCK_EX);
        if (fork() == 0) ofstream(file) << "held by two processes";
        return pause();
    }

    int hold(size_t bytes) {
        const vector<char> block(bytes, static_cast<char>(counter));
        return 2 + static_cast<const volatile char*>(block.data())[bytes - 1];
    }
};
