//! On Unix the command gets a session of its own, and a second shell outside it stands guard.

use std::ffi::c_int;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command, Stdio};

use super::start_piped;

const GUARD: &str = include_str!("guard.sh");

// SAFETY: `setsid` touches no memory.
unsafe extern "C" {
    safe fn setsid() -> c_int;
}

/// Dropping the tree kills the command and its descendants.
pub struct ProcessTree {
    pub shell: Child,
    guard: Child,
    /// Closing this pipe makes the guard kill the processes.
    to_guard: Option<PipeWriter>,
}

impl ProcessTree {
    pub fn start(command: &str, stdin: PipeReader) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        orphans::adopt();
        let (guards_input, to_guard) = io::pipe()?;
        // A group of its own keeps the terminal's signals from the guard.
        let mut guard = shell_running(GUARD)
            .process_group(0)
            .stdin(guards_input)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        match start_in_new_session(command, stdin, &to_guard) {
            Ok(shell) => Ok(Self { shell, guard, to_guard: Some(to_guard) }),
            Err(error) => {
                guard.kill().and_then(|()| guard.wait()).ok();
                Err(error)
            }
        }
    }
}

/// The new process gives the guard its number before the command runs, so it is never unguarded.
fn start_in_new_session(
    command: &str,
    stdin: PipeReader,
    to_guard: &PipeWriter,
) -> io::Result<Child> {
    let mut to_guard = to_guard.try_clone()?;
    let prepare = move || match setsid() {
        -1 => Err(io::Error::last_os_error()),
        _ => writeln!(to_guard, "{}", process::id()),
    };
    let mut shell = shell_running(command);
    // SAFETY: `prepare` makes only bare system calls, and neither allocates nor takes a lock.
    start_piped(unsafe { shell.pre_exec(prepare) }, stdin)
}

fn shell_running(script: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script]);
    shell
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.to_guard = None;
        let _killed = self.guard.stdout.take().and_then(|list| io::read_to_string(list).ok());
        self.guard.wait().ok();
        self.shell.kill().and_then(|()| self.shell.wait()).ok();
        #[cfg(target_os = "linux")]
        orphans::reap(&_killed.unwrap_or_default());
    }
}

/// Orphans are reaped here, since in a container with no init they would pile up as zombies.
#[cfg(target_os = "linux")]
mod orphans {
    use std::ffi::{c_int, c_ulong};
    use std::time::{Duration, Instant};

    const PR_SET_CHILD_SUBREAPER: c_int = 36;
    const WNOHANG: c_int = 1;
    const TIME_TO_DIE: Duration = Duration::from_secs(1);

    // SAFETY: `waitpid` writes only to the status, if it is given one.
    unsafe extern "C" {
        fn prctl(option: c_int, ...) -> c_int;
        safe fn waitpid(process: c_int, status: Option<&mut c_int>, options: c_int) -> c_int;
    }

    pub fn adopt() {
        // SAFETY: This option takes one number, and touches no memory.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
    }

    /// Reaps processes, listed one a line. A parent comes first, as its death frees its children.
    pub fn reap(processes: &str) {
        let deadline = Instant::now() + TIME_TO_DIE;
        for process in processes.lines().filter_map(|line| line.parse().ok()) {
            while waitpid(process, None, WNOHANG) == 0 && Instant::now() < deadline {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }
}
