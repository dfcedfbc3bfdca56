//! On Windows the command runs in a job object, whose processes are killed when its handle closes.
//! The system closes that handle however this process dies.

use std::io;
use std::os::windows::io::{AsHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::null;

use super::start_piped;

const CREATE_SUSPENDED: u32 = 0x4;
const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const JOB_OBJECT_EXTENDED_LIMIT_INFORMATION: i32 = 9;
const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;

/// A `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`, of which only the flags are used.
#[derive(Default)]
#[repr(C)]
struct Limits {
    _times: [i64; 2],
    flags: u32,
    _working_set: [usize; 2],
    _processes: u32,
    _affinity: usize,
    _classes: [u32; 2],
    _transfers: [u64; 6],
    _memory: [usize; 4],
}

// SAFETY: `AssignProcessToJobObject` takes only live handles.
#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(security: *const u8, name: *const u16) -> HandleOrNull;
    fn SetInformationJobObject(job: BorrowedHandle, class: i32, limits: &Limits, size: u32) -> i32;
    safe fn AssignProcessToJobObject(job: BorrowedHandle, process: BorrowedHandle) -> i32;
}

// SAFETY: `NtResumeProcess` takes only a live handle. `std` gives none for `ResumeThread`.
#[link(name = "ntdll")]
unsafe extern "system" {
    safe fn NtResumeProcess(process: BorrowedHandle) -> i32;
}

/// Dropping the tree kills the command and its descendants.
pub struct ProcessTree {
    pub shell: Child,
    job: OwnedHandle,
}

impl ProcessTree {
    /// The shell is suspended until it is in the job, so that nothing that it starts is left out.
    pub fn start(command: &str, stdin: io::PipeReader) -> io::Result<Self> {
        let (job, mut shell) = (new_job()?, Command::new("cmd"));
        // With /S, the shell removes the outer pair of quotes and leaves the command's own alone.
        shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
        shell.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW);
        let tree = Self { shell: start_piped(&mut shell, stdin)?, job };
        if AssignProcessToJobObject(tree.job.as_handle(), tree.shell.as_handle()) == 0 {
            return Err(io::Error::last_os_error());
        } else if NtResumeProcess(tree.shell.as_handle()) < 0 {
            return Err(io::Error::other("its shell could not be resumed"));
        }
        Ok(tree)
    }
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: Null asks for no name, and for a handle that no child inherits.
    let job = unsafe { CreateJobObjectW(null(), null()) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let limits = Limits { flags: JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, ..Limits::default() };
    let (class, size) = (JOB_OBJECT_EXTENDED_LIMIT_INFORMATION, size_of::<Limits>() as u32);
    // SAFETY: The class and the size are those of `limits`.
    match unsafe { SetInformationJobObject(job.as_handle(), class, &limits, size) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(job),
    }
}

/// A shell that could not join the job must be killed too.
impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.shell.kill().and_then(|()| self.shell.wait()).ok();
    }
}
