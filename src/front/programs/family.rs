//! A command run by the system's shell, and the certain end of all that it starts.

use std::io;
use std::process::{Child, Command, Stdio};

/// Dropping it kills the command and its descendants.
pub struct Family {
    pub shell: Child,
    #[cfg(unix)]
    guard: Child,
}

fn start_piped(shell: &mut Command) -> io::Result<Child> {
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
}

/// The guard is a shell that kills its process group when its input ends. The system ends that
/// input however this process dies, even by a signal that cannot be caught. The guard is also told
/// the command's number, in case that makes a group of its own, as `timeout` does.
#[cfg(unix)]
const GUARD: &str = "trap '' HUP INT TERM; echo; read command; read end; \
    kill -s KILL -- \"-$command\"; kill -s KILL 0";

#[cfg(unix)]
impl Family {
    /// The command joins a guard that is there already, so that it is never without one.
    pub fn start(command: &str) -> io::Result<Self> {
        use std::io::{Read, Write};
        use std::os::unix::process::CommandExt;

        #[cfg(target_os = "linux")]
        orphans::adopt();
        let shell_in = |group, script| {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", script]).process_group(group);
            shell
        };
        let (pipe, null) = (Stdio::piped, Stdio::null);
        let mut guard = shell_in(0, GUARD).stdin(pipe()).stdout(pipe()).stderr(null()).spawn()?;
        // Under an emulator, `spawn` can return before the group exists, so the guard says when.
        guard.stdout.take().map(|mut ready| ready.read_exact(&mut [0]));
        let shell = start_piped(&mut shell_in(guard.id() as i32, command)).inspect_err(|_| {
            guard.wait().ok();
        })?;
        guard.stdin.as_mut().map(|input| writeln!(input, "{}", shell.id()));
        Ok(Self { shell, guard })
    }
}

#[cfg(windows)]
impl Family {
    pub fn start(command: &str) -> io::Result<Self> {
        use std::os::windows::process::CommandExt;

        Ok(Self { shell: start_piped(Command::new("cmd").arg("/C").raw_arg(command))? })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // Waiting for the guard closes its input first.
        #[cfg(unix)]
        self.guard.wait().ok();
        #[cfg(windows)]
        Command::new("taskkill")
            .args(["/F", "/T", "/PID", &self.shell.id().to_string()])
            .output()
            .ok();
        self.shell.kill().ok();
        self.shell.wait().ok();
        #[cfg(target_os = "linux")]
        [&self.guard, &self.shell].into_iter().for_each(|leader| orphans::reap(leader.id()));
    }
}

/// A container may have no first process that reaps, and a long match would fill it with zombies.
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

    pub fn reap(group: u32) {
        let deadline = Instant::now() + TIME_TO_DIE;
        while Instant::now() < deadline {
            match waitpid(-(group as c_int), None, WNOHANG) {
                ..0 => return,
                0 => std::thread::sleep(Duration::from_millis(1)),
                _ => {}
            }
        }
    }
}
