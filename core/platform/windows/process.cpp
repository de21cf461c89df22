#include "platform/process.h"

namespace standfast {

void runDetached(const std::function<void()>& work) {
    work(); // Windows cannot fork.
}

void growHeapInLargeSteps() {} // Windows has no such setting.

} // namespace standfast
