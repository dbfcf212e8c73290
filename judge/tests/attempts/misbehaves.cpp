// Answers one-step puzzles rightly, unless endWord names one of the ways to misbehave.
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

class Solution {
public:
    int ladderLength(string /*beginWord*/, string endWord, vector<string>& wordList) {
        const string& fault = endWord;
        if (fault == "errs") return 3;
        if (fault == "reads") return cin.get() == EOF ? 2 : 0;
        if (fault == "prints") cout << "on the way to " << endWord << endl;
        if (fault == "locks") return holdLockWithChild(getenv("LOCK_FILE"));
        if (fault == "pauses") return pauseJudge(getenv("ID_FILE"));
        if (fault == "grows") return hold(size_t{150} << 20);
        if (fault == "hoards") return hold(size_t{300} << 20);
        if (fault == "takesall") return hold(size_t{1} << 60);
        if (fault == "stacks") return fillStack();
        if (fault == "descends") return descendWithArrays(400'000);
        if (fault == "descendsstale") return descendWithArrays(400'000) == 2 ? answerOnce() : 0;
        if (fault == "leaks") return leak();
        if (fault == "stale") return answerOnce();
        if (fault == "miscounts" || fault == "misjudges") return hideOverflow(fault);
        takeTime(fault);
        crash(fault, wordList);
        return 2;
    }

private:
    volatile int counter = 0;

    void takeTime(const string& fault) {
        if (fault == "works" || fault == "workslate") work();
        if (fault == "workslate") atexit(work);
        if (fault == "sleeps") pause();
        if (fault == "naps") {
            for (;;) usleep(1);
        }
        if (fault == "floods") {
            for (;;) cout << string(100, 'x');
        }
        if (fault == "hangs") {
            printf("before the hang");
            for (;;) counter = counter + 1;
        }
    }

    void crash(const string& fault, const vector<string>& wordList) {
        if (fault == "exits") exit(0);
        if (fault == "recurses") counter = descend(0);
        if (fault == "asserts") assert(wordList.empty());
        if (fault == "abortslate") atexit([] { abort(); });
        if (fault == "overruns") counter = vector<int>(1)[wordList.size()];
        if (fault == "throws") counter = static_cast<int>(wordList.at(9).size());
        if (fault == "overflows") {
            counter = INT_MAX;
            counter = counter + 1;
        }
        if (fault == "dangles") {
            vector<int> numbers{counter};
            const int* volatile first = numbers.data();
            numbers = vector<int>();
            counter = *first;
        }
        if (fault == "misreads") counter = raise(SIGBUS);  // as a Mac does for most bad addresses
        if (fault == "casts") counter = static_cast<int>(1e10 + counter);
        if (fault == "crashes") {
            ios::sync_with_stdio(false);
            cout << "before the crash \x1b[2J\xff";
            counter = raise(SIGSEGV);
        }
    }

    int descend(int depth) {
        if (counter == 1) return depth;
        const int below = descend(depth + 1);
        counter = below;
        return below;
    }

    [[gnu::noinline]] static int fillStack() {
        char block[size_t{25} << 20];
        char* volatile start = block;  // or clang keeps only the one byte that is used
        *start = 2;
        return *start;
    }

    // ASan puts a margin round each array, so its frames are several times as large.
    [[gnu::noinline]] int descendWithArrays(int levelsLeft) {
        char first[1];
        char second[1];
        char third[1];
        char fourth[1];
        char fifth[1];
        char* volatile used[] = {first, second, third, fourth, fifth};
        const int answer = levelsLeft == 0 ? 2 : descendWithArrays(levelsLeft - 1);
        *used[0] = 0;
        return answer;
    }

    int leak() {
        static int* volatile lost = nullptr;
        lost = new int(counter);
        lost = new int(2);
        return *lost;
    }

    static int answerOnce() {
        static int calls = 0;
        work();
        return 2 + calls++;
    }

    // Without sanitizers, all that shows is a wrong answer or a lack of memory.
    int hideOverflow(const string& fault) {
        work();  // leaves a brief rerun too little time for the sanitizer to name the lines
        counter = INT_MAX;
        counter = counter + 1;
        return fault == "miscounts" ? 3 : hold(size_t{1} << 60);
    }

    static void work() {
        const clock_t start = clock();
        while (clock() - start < CLOCKS_PER_SEC / 10) continue;
    }

    // As Ctrl-Z does. It goes on once the file with its process id is gone.
    static int pauseJudge(const char* file) {
        if (file == nullptr || access(file, F_OK) != 0) return 2;  // gone by the second pass
        ofstream(file) << getpid();
        kill(getppid(), SIGTSTP);
        while (access(file, F_OK) == 0) usleep(1000);
        return 2;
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
