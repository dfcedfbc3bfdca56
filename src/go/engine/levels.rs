//! How each of the eleven levels finds its move.

use super::intuition::Intuition;
use crate::model::Ladder;

pub const LADDER: Ladder = Ladder { named: [1, 5, 9, 11], varies_up_to: 11 };

#[derive(Clone, Copy)]
pub enum Style {
    /// The level takes one look, and does not search.
    Glance(Intuition),
    /// The level shows at most this many positions to the network.
    Search(u32),
}

const fn glance(focus: u32, oversight_percent: usize) -> Style {
    Style::Glance(Intuition { focus, oversight_percent })
}

pub const STYLES: [Style; LADDER.top() as usize] = [
    glance(3, 50),
    glance(4, 18),
    glance(6, 7),
    glance(20, 0),
    Style::Search(20),
    Style::Search(46),
    Style::Search(135),
    Style::Search(480),
    Style::Search(2800),
    Style::Search(11_000),
    Style::Search(44_000),
];
