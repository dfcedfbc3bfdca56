//! `cli-games completions SHELL`. The test below makes the scripts, so that the program needs no
//! library for them.

#[derive(clap::Args)]
#[command(after_help = "\
Add your shell's line to its start-up file:
  ~/.bashrc                    eval \"$(cli-games completions bash)\"
  ~/.zshrc, after compinit     eval \"$(cli-games completions zsh)\"
  ~/.config/fish/config.fish   cli-games completions fish | source")]
pub struct Request {
    #[arg(ignore_case = true)]
    shell: Shell,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Shell {
    Bash,
    Zsh,
    Fish,
}

impl Request {
    pub fn script(&self) -> &'static str {
        match self.shell {
            Shell::Bash => include_str!("cli-games.bash"),
            Shell::Zsh => include_str!("cli-games.zsh"),
            Shell::Fish => include_str!("cli-games.fish"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::{env, fs};

    use clap::{Arg, Command};
    use clap_complete::Shell::{Bash, Fish, Zsh};

    use crate::command_line::grammar;

    /// The generator would offer hidden commands too, and repeat every command below `help`. Below a
    /// game, of the options for all only `--seed` is of use.
    fn offered(command: &Command, shared: &[Arg], depth: usize) -> Command {
        let shown = command.get_subcommands().filter(|it| !it.is_hide_set());
        let shared_here = shared.iter().filter(|it| depth < 2 || it.get_id() == "seed");
        Command::new(&*String::leak(command.get_name().to_owned()))
            .about(command.get_about().cloned().unwrap_or_default())
            .args(command.get_arguments().filter(|_| depth > 0))
            .args(shared_here)
            .subcommands(shown.map(|it| offered(it, shared, depth + 1)))
            .disable_help_subcommand(true)
    }

    #[test]
    fn the_scripts_are_current() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/command_line/completions");
        let whole = grammar(crate::GAMES);
        let shared = Vec::from_iter(whole.get_arguments().map(|it| it.clone().global(false)));
        for shell in [Bash, Zsh, Fish] {
            let (path, mut script) = (folder.join(format!("cli-games.{shell}")), Vec::new());
            let mut command = offered(&whole, &shared, 0).version(env!("CARGO_PKG_VERSION"));
            clap_complete::generate(shell, &mut command, "cli-games", &mut script);
            // For bash, the generator spells a name with a hyphen in two ways, which must agree.
            let script =
                String::from_utf8(script).unwrap().replace("cli__subcmd__games", "cli__games");
            if env::var_os("CLI_GAMES_REWRITE").is_some() {
                fs::write(&path, &script).unwrap();
            }
            assert!(
                fs::read_to_string(path).unwrap() == script,
                "run CLI_GAMES_REWRITE=1 cargo test current"
            );
        }
    }
}
