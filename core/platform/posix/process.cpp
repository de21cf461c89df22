#include "platform/process.h"

#include <fcntl.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace standfast {

void runDetached(const std::function<void()>& work) {
    const pid_t child = ::fork();
    if (child == 0) {
        ::setsid();
        const int nowhere = ::open("/dev/null", O_RDWR);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
            ::dup2(nowhere, stream);
        }
        [&]() noexcept { work(); }(); // It must never unwind into its parent's code.
        ::_exit(0);
    }
    if (child > 0) {
        return;
    }
    work();
}

void growHeapInLargeSteps() {
#ifdef __GLIBC__
    // By default a second thread's heap grows a page at a time, and each step holds up the first thread too.
    constexpr int step = 12 * 1024 * 1024;
    ::mallopt(M_TOP_PAD, step); // NOLINT(concurrency-mt-unsafe)
#endif
}

} // namespace standfast
