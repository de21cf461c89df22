#include "platform/speech.h"

#include <bit>
#include <windows.h>
// This one does not compile unless it comes second.
#include <oleauto.h>

namespace standfast {

void speak(std::uintptr_t window, const std::wstring& words) {
    // MinGW does not declare these, and Windows before 10 (1709) lacks the second.
    using HostProvider = HRESULT(WINAPI*)(HWND, IUnknown**);
    using RaiseNotification = HRESULT(WINAPI*)(IUnknown*, int kind, int processing, BSTR, BSTR);
    static HMODULE automation = LoadLibraryExW(L"uiautomationcore.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    const auto hostProvider = std::bit_cast<HostProvider>(GetProcAddress(automation, "UiaHostProviderFromHwnd"));
    const auto notify = std::bit_cast<RaiseNotification>(GetProcAddress(automation, "UiaRaiseNotificationEvent"));
    IUnknown* provider = nullptr;
    if (hostProvider == nullptr || notify == nullptr || hostProvider(std::bit_cast<HWND>(window), &provider) != S_OK) {
        return;
    }
    constexpr int otherKind = 4;
    constexpr int importantMostRecent = 1;
    BSTR text = SysAllocString(words.c_str());
    BSTR activity = SysAllocString(L"Standfast");
    notify(provider, otherKind, importantMostRecent, text, activity);
    SysFreeString(activity);
    SysFreeString(text);
    provider->Release();
}

} // namespace standfast
