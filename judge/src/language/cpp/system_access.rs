//! How C++ reaches files and programs.

use crate::language::system_access::SystemAccess;

/// The names are from the standard library and from POSIX, which the standard headers include.
pub static SYSTEM_ACCESS: SystemAccess = SystemAccess {
    file_names: "fstream ifstream ofstream filebuf wfstream wofstream wfilebuf basic_fstream \
        basic_ofstream basic_filebuf stdio_filebuf filesystem FILE fopen fopen64 freopen freopen64 \
        fdopen tmpfile remove rename renameat open open64 openat creat creat64 unlink unlinkat link \
        linkat symlink symlinkat mkdir mkdirat mkfifo mknod mkstemp mkdtemp rmdir chmod chown utime \
        utimes truncate truncate64 resize_file shm_open socket extern",
    process_names: "kill killpg tgkill sigqueue system popen fork vfork clone daemon execl execle \
        execlp execv execve execvp execvpe posix_spawn posix_spawnp wordexp syscall dlopen dlsym asm \
        __asm__",
    // A header of the person's own could hold anything.
    is_unknown_import: |syntax, node| {
        let text = syntax.text(node);
        node.kind() == "preproc_include" && text.contains('"') && !text.contains("bits/")
    },
};
