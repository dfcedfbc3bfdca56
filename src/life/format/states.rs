//! Golly's History and Super rules, such as LifeHistory, have extra states that only mark cells. So
//! a pattern runs as it would under the plain rule, with the odd states alive.

/// Nothing can live beside a cell in this state, which no two-state rule can imitate.
const BOUNDARY: usize = 6;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum States {
    #[default]
    Two,
    History,
    Super,
}

impl States {
    /// Splits a rule's name into the states that its suffix stands for, and the plain rule.
    pub fn of_rule(text: &str) -> (Self, String) {
        let (name, grid) = text.split_at(text.find(':').unwrap_or(text.len()));
        let name = name.trim_end();
        let suffixes = [(Self::History, "history"), (Self::Super, "super")];
        let found = suffixes.into_iter().find(|it| name.to_ascii_lowercase().ends_with(it.1));
        found.map_or((Self::Two, text.to_owned()), |(states, suffix)| {
            (states, format!("{}{grid}", &name[..name.len() - suffix.len()]))
        })
    }

    /// Whether a state is alive. An error quotes `written`, the state as the file spells it.
    pub fn is_alive(self, state: usize, written: &str) -> Result<bool, String> {
        let highest = match self {
            Self::Two => 1,
            Self::History => BOUNDARY,
            Self::Super => 25,
        };
        if state > highest {
            Err(format!("'{written}' is a cell of a multi-state pattern, which is not supported"))
        } else if state == BOUNDARY {
            Err(format!(
                "'{written}' is a boundary that kills its neighbours, which is not supported"
            ))
        } else {
            Ok(state % 2 == 1)
        }
    }
}
