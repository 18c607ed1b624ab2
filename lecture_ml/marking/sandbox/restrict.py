"""A program that gives up its rights for good, and then runs code as ``python -c`` does.

    python restrict.py '{"readable": [PATH, ...], "folder": PATH}' -c CODE ARGUMENT ...

Landlock decides which files can be opened. It leaves other ways out, such as UDP, signals and
``chmod``, so a seccomp filter refuses every system call that is not listed here. The program
imports nothing of the package: NumPy may start threads, and both limits are set for one thread
and for whatever it starts later.
"""

import errno
import json
import os
import socket
import sys
from pathlib import Path
from typing import Any

# None of these reaches a network or another process. Those that name a file pass through Landlock.
ALLOWED = """
    open openat creat close close_range read readv pread64 preadv preadv2 write writev pwrite64
    pwritev pwritev2 lseek sendfile copy_file_range ftruncate fsync fdatasync fadvise64 umask
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat
    rename renameat renameat2 link linkat symlink symlinkat flock
    dup dup2 dup3 pipe pipe2 eventfd2 poll ppoll select pselect6
    epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2
    sendto recvfrom shutdown getsockname getpeername getsockopt
    brk mmap munmap mremap mprotect madvise msync mbind get_mempolicy membarrier
    clone clone3 fork vfork execve exit exit_group wait4 waitid
    arch_prctl set_tid_address set_robust_list rseq futex sched_yield sched_getaffinity getcpu
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack pause
    restart_syscall alarm setitimer getitimer nanosleep clock_nanosleep
    clock_gettime clock_getres gettimeofday time times getrusage getrlimit setrlimit
    getpid getppid gettid getpgrp getuid geteuid getgid getegid getgroups getresuid getresgid
    uname sysinfo getrandom
""".split()  # noqa: SIM905
# Landlock does not guard these. They do nothing and report success, so that shutil.copy works.
IGNORED = "chmod", "fchmod", "fchmodat", "fchmodat2", "utimensat"
# scikit-learn reads this list. The rest of /proc shows other processes, so it stays out of reach.
OWN_LIBRARIES = "/proc/self/maps"


def limit_files(readable: list[str], folder: str) -> None:
    """Allow these paths to be read, the folder to be changed, and no other file to be opened."""
    from landlock import FSAccess, Ruleset  # like the imports below, it is for Linux alone

    rules, read = Ruleset(), FSAccess.READ_FILE | FSAccess.EXECUTE
    os.open(OWN_LIBRARIES, os.O_RDONLY)  # left open, or Linux may forget the file and its rule
    for path in [*readable, "/dev/urandom", OWN_LIBRARIES]:
        rules.allow(path, rules=read | FSAccess.READ_DIR if Path(path).is_dir() else read)
    rules.allow(os.devnull, rules=FSAccess.READ_FILE | FSAccess.WRITE_FILE)
    rules.allow(folder)
    rules.apply()


def call_filter() -> Any:
    """Return the filter. It does not allow ``setsid``, so the marker can end every process."""
    import fcntl
    import termios

    from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, Arg, SyscallFilter
    from pyseccomp import resolve_syscall as number_of
    from pyseccomp import system_arch as processor

    calls = SyscallFilter(ERRNO(errno.ENOSYS))  # programs expect this error, and do without
    for action, names in ((ALLOW, ALLOWED), (ERRNO(0), IGNORED)):
        for name in names:
            if number_of(processor(), name) >= 0:  # not every processor has every call
                calls.add_rule(action, name)
    for name in ("kill", "tgkill"):
        calls.add_rule(ALLOW, name, Arg(0, EQ, os.getpid()))
    calls.add_rule(ALLOW, "prlimit64", Arg(0, EQ, 0))  # its own limits, and no other process's
    # asyncio needs a pair of sockets. A pair of this type can talk only to each other.
    calls.add_rule(ALLOW, "socketpair", Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM))
    for request in ("DUPFD", "DUPFD_CLOEXEC", "GETFD", "SETFD", "GETFL", "SETFL"):
        calls.add_rule(ALLOW, "fcntl", Arg(1, EQ, getattr(fcntl, f"F_{request}")))
    for request in ("TCGETS", "TIOCGWINSZ", "FIONBIO", "FIONREAD", "FIOCLEX", "FIONCLEX"):
        calls.add_rule(ALLOW, "ioctl", Arg(1, EQ, getattr(termios, request)))
    return calls


if __name__ == "__main__":
    _, rules, option, code, *arguments = sys.argv
    if len(list(Path("/proc/self/task").iterdir())) > 1:
        sys.exit("Another thread is running, and would keep its rights.")
    calls = call_filter()
    limit_files(**json.loads(rules))
    calls.load()
    sys.argv = [option, *arguments]
    exec(code, {})
