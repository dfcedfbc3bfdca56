//! A command run by the system's shell, and the certain end of all that it starts.

use std::io;
use std::process::{Child, Command, Stdio};

/// Dropping it kills the command and its descendants.
pub struct Family {
    pub shell: Child,
    #[cfg(unix)]
    guard: Option<Child>,
}

impl Family {
    /// All three of its streams are piped.
    pub fn start(command: &str) -> io::Result<Self> {
        let pipe = Stdio::piped;
        Self::guarded(shell(command).stdin(pipe()).stdout(pipe()).stderr(pipe()).spawn()?)
    }

    /// The guard is a shell that kills the command's process group when its own input ends. The
    /// system ends that input however this process dies, even by a signal that cannot be caught.
    #[cfg(unix)]
    fn guarded(leader: Child) -> io::Result<Self> {
        let mut guard = shell(&format!("read line; kill -s KILL -- -{}", leader.id()));
        let mut family = Self { shell: leader, guard: None };
        guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        family.guard = Some(guard.spawn()?);
        Ok(family)
    }

    #[cfg(windows)]
    fn guarded(shell: Child) -> io::Result<Self> {
        Ok(Self { shell })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // Waiting for the guard closes its input first.
        #[cfg(unix)]
        self.guard.as_mut().map(Child::wait);
        #[cfg(windows)]
        Command::new("taskkill")
            .args(["/F", "/T", "/PID", &self.shell.id().to_string()])
            .output()
            .ok();
        self.shell.kill().ok();
        self.shell.wait().ok();
        #[cfg(target_os = "linux")]
        orphans::reap(self.shell.id());
    }
}

/// The shell leads a process group, so that all that it starts can be ended with it.
#[cfg(unix)]
fn shell(command: &str) -> Command {
    #[cfg(target_os = "linux")]
    orphans::adopt();
    let mut shell = Command::new("/bin/sh");
    std::os::unix::process::CommandExt::process_group(shell.args(["-c", command]), 0);
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(shell.arg("/C"), command);
    shell
}

/// A container may have no first process that reaps, and a long match would fill it with zombies.
#[cfg(target_os = "linux")]
mod orphans {
    use std::ffi::{c_int, c_ulong};
    use std::time::{Duration, Instant};

    const PR_SET_CHILD_SUBREAPER: c_int = 36;
    const WNOHANG: c_int = 1;
    const TIME_TO_DIE: Duration = Duration::from_secs(1);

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
