//! A command run by the system's shell, and the certain end of all that it starts.
//!
//! The command is kept from the terminal, where it could take keys or print control codes.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, PipeReader};
use std::process::{Child, Command, Stdio};

pub use system::ProcessTree;

fn start_piped(shell: &mut Command, stdin: PipeReader) -> io::Result<Child> {
    shell.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
}
