//! Runs the fuzz targets: on their seeds in `cargo test`, and under libFuzzer from the script `run`.

#[cfg(fuzzing)]
mod libfuzzer;
mod program;
mod targets;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::files::paths_in;
use targets::{TARGETS, Target};

/// This variable names the target of a child process, whose folders are all scratch folders.
const TARGET: &str = "CLI_GAMES_FUZZ_TARGET";

impl Target {
    fn seed_folders(&self) -> Vec<PathBuf> {
        let project = Path::new(env!("CARGO_MANIFEST_DIR"));
        let own = project.join("tests/fuzz/seeds").join(self.name);
        self.samples.iter().map(|folder| project.join(folder)).chain([own]).collect()
    }

    fn take_seeds(&self) {
        let seeds = Vec::from_iter(self.seed_folders().iter().flat_map(|it| paths_in(it)));
        assert!(!seeds.is_empty(), "{} has no seeds", self.name);
        for seed in seeds {
            eprintln!("{}", seed.display());
            (self.run)(&fs::read(seed).unwrap());
        }
    }
}

/// Each target has a process of its own, since the environment says where the records are.
#[test]
fn every_target_holds() {
    if let Ok(name) = env::var(TARGET) {
        let target = TARGETS.iter().find(|it| it.name == name).expect("there is such a target");
        target.take_seeds();
        #[cfg(fuzzing)]
        libfuzzer::drive(target);
        return;
    }
    for target in TARGETS {
        let scratch = tempfile::tempdir().unwrap();
        let mut process = Command::new(env::current_exe().unwrap());
        process.args(["fuzz::every_target_holds", "--nocapture"]).current_dir(&scratch);
        process.env("XDG_STATE_HOME", scratch.path()).env("XDG_CONFIG_HOME", scratch.path());
        let output = process.env(TARGET, target.name).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && errors.contains(target.name), "{errors}");
    }
}
