#include "platform/windows/system.hpp"

namespace lifebreak::platform {

// Only 32 bits of a handle count, and INVALID_HANDLE_VALUE is -1.
Handle owning(HANDLE handle) {
    return handle == nullptr ? Handle{} : Handle{HandleToLong(handle)};
}

HANDLE native(const Handle& handle) {
    return LongToHandle(handle.get());
}

Handle::~Handle() {
    if (is_open()) {
        CloseHandle(native(*this));
    }
}

std::wstring to_wide(std::string_view utf8) {
    std::wstring wide(utf8.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()), wide.data(),
                                    static_cast<int>(wide.size())));
    return wide;
}

std::string to_utf8(std::wstring_view wide) {
    // A unit becomes three bytes at most.
    std::string utf8(3 * wide.size(), '\0');
    utf8.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), utf8.data(),
                                    static_cast<int>(utf8.size()), nullptr, nullptr));
    return utf8;
}

std::wstring environment_variable(const wchar_t* name) {
    constexpr DWORD longest = 32768;
    std::wstring value(longest, L'\0');
    value.resize(GetEnvironmentVariableW(name, value.data(), longest));
    return value;
}

std::error_code last_error() {
    switch (const DWORD error = GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return std::make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return std::make_error_code(std::errc::file_exists);
    case ERROR_ACCESS_DENIED:
        return std::make_error_code(std::errc::permission_denied);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return std::make_error_code(std::errc::no_space_on_device);
    case ERROR_FILENAME_EXCED_RANGE:
        return std::make_error_code(std::errc::filename_too_long);
    default:
        return {static_cast<int>(error), std::system_category()};
    }
}

void require(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(last_error());
    }
}

} // namespace lifebreak::platform
