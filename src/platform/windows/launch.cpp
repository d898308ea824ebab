#include "platform/windows/launch.hpp"

#include <memory>
#include <vector>

namespace lifebreak::platform {
namespace {

/// Backslashes stand for themselves, except before a quotation mark, where each needs another.
std::wstring as_one_word(std::wstring_view word) {
    if (!word.empty() && word.find_first_of(L" \t\n\v\"") == std::wstring_view::npos) {
        return std::wstring{word};
    }
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t character : word) {
        if (character == L'"') {
            text.append(backslashes + 1, L'\\');
        }
        backslashes = character == L'\\' ? backslashes + 1 : 0;
        text += character;
    }
    return text.append(backslashes, L'\\') + L'"';
}

Handle make_job() {
    Handle job = owning(CreateJobObjectW(nullptr, nullptr));
    require(job.is_open());
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // A crash must end the process at once, rather than wait for an answer to the system's dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    require(SetInformationJobObject(native(job), JobObjectExtendedLimitInformation, &limits, sizeof limits) != FALSE);
    return job;
}

/// The extra settings of a new process. It keeps pointers to what it is given.
class Attributes {
public:
    explicit Attributes(DWORD count) {
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, count, 0, &size);
        bytes_.resize(size);
        require(InitializeProcThreadAttributeList(list(), count, 0, &size) != FALSE);
    }
    Attributes(const Attributes&) = delete;
    Attributes& operator=(const Attributes&) = delete;
    ~Attributes() { DeleteProcThreadAttributeList(list()); }

    void set(DWORD_PTR name, std::span<HANDLE> handles) {
        require(UpdateProcThreadAttribute(list(), 0, name, handles.data(), handles.size_bytes(), nullptr, nullptr) !=
                FALSE);
    }
    [[nodiscard]] LPPROC_THREAD_ATTRIBUTE_LIST list() {
        return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(bytes_.data());
    }

private:
    std::vector<std::byte> bytes_;
};

} // namespace

std::wstring command_line_of(std::span<const std::string> words) {
    std::wstring line;
    for (const std::string& word : words) {
        line.append(line.empty() ? L"" : L" ").append(as_one_word(to_wide(word)));
    }
    return line;
}

ProcessTree::ProcessTree(Launch launch) : job_{make_job()} {
    for (HANDLE stream : launch.streams) {
        require(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) != FALSE);
    }
    std::array jobs{native(job_)};
    Attributes attributes{2};
    // Without the list it would inherit the pipes that other threads are passing to their children.
    attributes.set(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, launch.streams);
    attributes.set(PROC_THREAD_ATTRIBUTE_JOB_LIST, jobs);
    STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof startup,
                                           .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                                           .hStdInput = launch.streams[0],
                                           .hStdOutput = launch.streams[1],
                                           .hStdError = launch.streams[2]},
                           .lpAttributeList = attributes.list()};
    PROCESS_INFORMATION started{};
    require(CreateProcessW(launch.program.c_str(), launch.command_line.data(), nullptr, nullptr, TRUE,
                           launch.console | EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT,
                           launch.environment ? launch.environment->data() : nullptr, nullptr, &startup.StartupInfo,
                           &started) != FALSE);
    process_ = owning(started.hProcess);
    CloseHandle(started.hThread);
    // A process inherits the cores of its parent, not those of the thread that starts it.
    if (GROUP_AFFINITY own{};
        GetActiveProcessorGroupCount() == 1 && GetThreadGroupAffinity(GetCurrentThread(), &own) != FALSE) {
        SetProcessAffinityMask(started.hProcess, own.Mask);
    }
}

bool ProcessTree::wait(DWORD milliseconds) const {
    return WaitForSingleObject(native(process_), milliseconds) == WAIT_OBJECT_0;
}

int ProcessTree::stop() const {
    // What a shell on Linux reports for a process that was killed.
    constexpr UINT killed = 137;
    DWORD code = killed;
    if (wait(0)) {
        GetExitCodeProcess(native(process_), &code);
    }
    TerminateJobObject(native(job_), killed);
    wait(INFINITE);
    return static_cast<int>(code);
}

} // namespace lifebreak::platform
