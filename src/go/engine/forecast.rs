//! A forecast of who will own each point, in a game that may be far from its end.

use super::life::Judgement;
use super::ownership::OwnershipEstimate;
use super::puct::best_move;
use crate::go::count::Shading;
use crate::go::points::Points;
use crate::go::state::State;
use crate::model::colour::Colour;

const VISITS: u32 = 300;
const PLAYOUTS: usize = 200;
/// The network gets most of the weight, since playouts know little of an open game.
const NETWORK_SHARE: f32 = 0.7;

pub struct Forecast {
    /// Each side's likely area, with its living stones.
    pub shading: Shading,
    /// Black's lead in points, after komi.
    pub lead: f64,
}

impl Forecast {
    pub fn new(state: &State) -> Self {
        let sign = f64::from(state.to_move().sign());
        Self::with_lead(state, &|_| sign * f64::from(best_move(state, VISITS, &mut || true).lead))
    }

    /// Makes a far quicker forecast, whose lead is only the sum of the likely owners.
    pub fn rough(state: &State) -> Self {
        Self::with_lead(state, &|estimate| {
            let owners = state.board().points().iter().map(|point| estimate.ownership[point.0]);
            f64::from(owners.sum::<f32>()) - state.area_komi()
        })
    }

    /// The count gives the lead if the game is over, and `lead` gives it otherwise.
    fn with_lead(state: &State, lead: &dyn Fn(&OwnershipEstimate) -> f64) -> Self {
        let (board, mover) = (state.board(), state.to_move());
        let estimate = OwnershipEstimate::new(board, PLAYOUTS);
        let is_crowded = 4 * board.occupied().len() > board.points().len();
        if is_crowded && estimate.is_near_the_end(mover) {
            let judgement = Judgement::new(board);
            if judgement.open_points(&estimate, mover).is_empty() {
                let Judgement { dead, .. } = judgement;
                let shading = Shading { dead, owned: board.with(dead, None).areas() };
                return Self { shading, lead: state.lead(dead) };
            }
        }
        let estimate = estimate.with_network(NETWORK_SHARE, [mover; 2]);
        let likely = Colour::BOTH.map(|colour| estimate.likely_points(colour));
        let is_lost = |&(colour, group): &(Colour, Points)| {
            2 * (group & likely[colour.other() as usize]).len() > group.len()
        };
        let dead = Points::union(board.groups().filter(is_lost).map(|(_, group)| group));
        let owned = Colour::BOTH.map(|colour| {
            let [own, enemy] = [colour, colour.other()].map(|side| board.stones(side));
            (likely[colour as usize] & board.empty()) | (own - dead) | (enemy & dead)
        });
        Self { shading: Shading { dead, owned }, lead: lead(&estimate) }
    }
}
