#pragma once

#include <functional>

namespace standfast {

/// Runs `work` in a process that outlives this one, and holds none of its input or output. Where there can be no such
/// process, it runs here. No other thread may be running, and no database open.
void runDetached(const std::function<void()>& work);

/// For a program that is about to allocate on two threads at once. Call it before the second starts.
void growHeapInLargeSteps();

} // namespace standfast
