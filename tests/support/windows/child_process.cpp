#include "support/child_process.h"

#include <windows.h>

#include <stdexcept>
#include <string>

namespace standfast::test {

struct ChildProcess::Handles {
    PROCESS_INFORMATION process{};
    HANDLE output = nullptr;
};

ChildProcess::ChildProcess(const std::filesystem::path& program, const std::filesystem::path& argument)
    : handles_(std::make_unique<Handles>()) {
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    STARTUPINFOW start{.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    std::wstring line = L"child \"" + argument.native() + L"\"";
    if (CreatePipe(&handles_->output, &start.hStdOutput, &inherited, 0) == 0 ||
        CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &handles_->process) == 0) {
        throw std::runtime_error("cannot start a process: error " + std::to_string(GetLastError()));
    }
    CloseHandle(start.hStdOutput);
}

ChildProcess::~ChildProcess() {
    for (HANDLE handle : {handles_->output, handles_->process.hThread, handles_->process.hProcess}) {
        CloseHandle(handle);
    }
}

bool ChildProcess::read(std::int64_t& number) {
    DWORD size = 0;
    return ReadFile(handles_->output, &number, sizeof number, &size, nullptr) != 0 && size == sizeof number;
}

void ChildProcess::kill() {
    TerminateProcess(handles_->process.hProcess, 1);
    WaitForSingleObject(handles_->process.hProcess, INFINITE);
}

} // namespace standfast::test
