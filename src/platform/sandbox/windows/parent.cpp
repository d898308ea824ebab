#include "platform/sandbox/parent.hpp"

#include "platform/windows/system.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdio>

namespace lifebreak::platform {

// Its name is that of its file, and it has inherited nothing but its streams.
void start_as_child(const char* /*name*/) {
    _setmode(_fileno(stdin), _O_BINARY);
}

// The parent has already put this process in a job that ends with it.
void end_with_parent() {}

void yield_to_parent() {
    // Windows otherwise raises the priority of a thread whose wait has just ended.
    SetThreadPriorityBoost(GetCurrentThread(), TRUE);
}

bool write_to_parent(std::string_view bytes) {
    DWORD written = 0;
    return WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                     nullptr) != FALSE;
}

} // namespace lifebreak::platform
